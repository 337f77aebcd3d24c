"""A run as a test that needs no model."""

import ast
import itertools
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from tarsier_py import Secret
from tarsier_py._base.secrets import TYPED_PLACEHOLDER
from tarsier_py.tools._options import ToolOptions

_START = '''"""An agent's run, to repeat with pytest. Add `run.wait_for(text=...)` for each result that matters."""

from tarsier_py.integrations.replay import Replay


def test_run():
    with Replay({options}) as run:
'''
_STRING = re.compile(r"""(['"])(?:\\.|(?!\1)[^\\])*\1""")
_KEPT_OPTIONS = ("allowed_hosts", "upload_dir", "trace_canvases")


class Script:
    """Page text enters it only through `repr`, and so stays text."""

    def __init__(self, file: Path, options: ToolOptions) -> None:
        self._file = file
        given: Mapping[str, Any] = options
        self._options = {key: _plain(given[key]) for key in _KEPT_OPTIONS if given.get(key) not in (None, False)}
        self._options["accept_dialogs"] = given.get("accept_dialogs")
        self._hosts = {
            name: _plain(each.hosts) if isinstance(each, Secret) else None
            for name, each in (options.get("secrets") or {}).items()
        }
        self._lines: list[str] = []

    @property
    def is_empty(self) -> bool:
        return not self._lines

    def add(self, name: str, arguments: Mapping[str, object]) -> None:
        self._lines.append(f"run.{name}({_written(arguments)})")
        self._write()

    def add_gap(self, why: str) -> None:
        self._lines.append(f"raise NotImplementedError({why!r})")
        self._write()

    def hide(self, hidden: Callable[[str], str]) -> None:
        """In the strings of the steps so far."""
        lines = [_STRING.sub(lambda string: repr(hidden(ast.literal_eval(string[0]))), each) for each in self._lines]
        if lines != self._lines:
            self._lines = lines
            self._write(is_again=True)

    def _write(self, *, is_again: bool = False) -> None:
        if len(self._lines) == 1 and not is_again and self._file.exists():
            # Its owner may have added to it.
            backups = (self._file.with_name(f"{self._file.name}.{number}") for number in itertools.count(1))
            self._file.rename(next(each for each in backups if not each.exists()))
        steps = "".join(f"        {line}\n" for line in self._lines)
        names = [*self._hosts, *TYPED_PLACEHOLDER.findall(steps)]
        secrets = {name: self._hosts.get(name, ["*"]) for name in names if f"{{{{{name}}}}}" in steps}
        options = self._options | ({"secrets": secrets} if secrets else {})
        # A crash between the two steps leaves the last whole file.
        draft = self._file.with_name(f".{self._file.name}.part")
        draft.write_text(_START.format(options=_written(options)) + steps, "utf-8")
        draft.replace(self._file)


def _written(arguments: Mapping[str, object]) -> str:
    return ", ".join(f"{key}={value!r}" for key, value in arguments.items())


def _plain(value: object) -> object:
    return str(value) if isinstance(value, Path) else list(value) if isinstance(value, tuple | set) else value
