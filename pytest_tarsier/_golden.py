"""Compares text with a file that is kept beside the test."""

import difflib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

import pytest

from pytest_tarsier._names import file_name
from tarsier_py import Snapshot

Mask = str | re.Pattern[str]

_FORMAT = "# tarsier-golden "
_HEADER = f"{_FORMAT}1"
_UPDATE = "run pytest with --update-golden"
_COLUMN_GAP = re.compile(r" {3,}")


class Golden:
    def __init__(self, test: pytest.Item, *, update: bool) -> None:
        self._test = test
        self._update = update
        self._compared: dict[Path, str] = {}

    def __call__(self, actual: Snapshot | str, name: str | None = None, *, mask: Mask | Iterable[Mask] = ()) -> None:
        text, path = _masked(_text_of(actual), mask), self._path(name)
        # Otherwise an update would keep only the last of the texts, and the next run would fail.
        if self._compared.setdefault(path, text) != text:
            _fail(f'This test compares two different texts with {path}. Give each a name: name="cart".')
        if self._update:
            _write(path, text)
        elif (expected := _read(path)) != text:
            diff = difflib.unified_diff(expected.split("\n"), text.split("\n"), "golden", "actual", lineterm="")
            _fail("\n".join([f"The text differs from {path}. If the change is right, {_UPDATE}.", *diff]))

    def _path(self, name: str | None) -> Path:
        classes = [node.name for node in self._test.listchain() if isinstance(node, pytest.Class)]
        function, bracket, parameters = self._test.name.partition("[")
        stem = file_name(".".join([*classes, function]), bracket + parameters + (f".{name}" if name else ""))
        return self._test.path.parent / "golden" / self._test.path.stem / f"{stem}.txt"


def _fail(message: str) -> NoReturn:
    raise pytest.fail.Exception(message, pytrace=False) from None


def _text_of(actual: object) -> str:
    if isinstance(actual, Snapshot):
        return actual.text
    if not isinstance(actual, str):
        _fail(f"assert_golden takes a Snapshot or a str, not {type(actual).__name__}. Pass tarsier.snapshot(page).")
    return actual


def _masked(text: str, mask: Mask | Iterable[Mask]) -> str:
    patterns = [mask] if isinstance(mask, str | re.Pattern) else list(mask)
    for pattern in patterns:
        try:
            text = re.sub(pattern, lambda match: "<masked>" if match[0] else "", text)
        except re.error as error:
            _fail(f"The mask {pattern!r} is not a regular expression ({error}). For plain text, use re.escape.")
    # The length of a masked value would still show in the padding of its column.
    return _normalised(_COLUMN_GAP.sub("  ", text) if patterns else text)


def _normalised(text: str) -> str:
    """Without what editors and git change unasked: line endings, and space at the end of a line or a file."""
    return "\n".join(line.rstrip() for line in re.split(r"\r\n?|\n", text)).rstrip()


def _read(path: Path) -> str:
    try:
        header, _, text = _normalised(path.read_text("utf-8-sig")).partition("\n")
    except FileNotFoundError:
        _fail(f"There is no golden file {path}. To write it, {_UPDATE}.")
    except UnicodeDecodeError:
        _fail(f"{path} is not UTF-8. Save it as UTF-8, or {_UPDATE}.")
    if not header.startswith(_FORMAT):
        _fail(f"{path} does not start with {_HEADER!r}. Restore that line, or {_UPDATE}.")
    if header != _HEADER:
        _fail(f"{path} has format version {header.removeprefix(_FORMAT)}, not 1. Upgrade tarsier-py.")
    return text


def _write(path: Path, text: str) -> None:
    content = f"{_HEADER}\n{text}"
    if path.exists() and _normalised(path.read_text("utf-8-sig", "replace")) == content.rstrip():
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{content}\n", "utf-8", newline="\n")
