"""A run as a test that needs no model."""

import itertools
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tarsier_py import Secret
from tarsier_py._base.secrets import TYPED_PLACEHOLDER
from tarsier_py.tools._expectations import SERIAL
from tarsier_py.tools._options import ToolOptions

_START = '''"""An agent's run, to repeat with pytest.

After each step the page must meet the lines of `expect`, which you may edit: "at" its address, "+" words that show,
"=" words that stay, "-" words that are gone. "|" parts cells, "*" is anything, and "<7>" is a serial number.
{variables}"""

from tarsier_py.integrations.replay import Replay


def test_run():
    with {replay} as run:
'''
_WIDTH = 120
_LONGEST_SERIAL = 12


@dataclass
class Step:
    name: str
    arguments: dict[str, Any]
    expect: list[str] = field(default_factory=list)
    gap: str = ""
    """Why it cannot be repeated."""
    plain_action: list[str] = field(default_factory=list)
    plain_checks: dict[str, list[str]] = field(default_factory=dict)
    """The step, and each of its expectations, in Playwright's own calls."""


class Script:
    """Page text enters a file only through `repr`, and so stays text."""

    def __init__(self, options: ToolOptions) -> None:
        self._options: Mapping[str, Any] = options
        self.steps: list[Step] = []
        self.browser: dict[str, Any] = {}
        self.known_faults: list[str] = []
        self._written: set[Path] = set()

    def hide(self, in_arguments: Callable[[str], str], in_text: Callable[[str], str]) -> None:
        """In the steps so far, since a code is often read before it is typed."""
        self.known_faults = [*map(in_text, self.known_faults)]
        for step in self.steps:
            step.arguments, step.gap = with_strings(step.arguments, in_arguments), in_arguments(step.gap)
            step.expect = [*map(in_text, step.expect)]
            # A check that held the value goes, since its line has changed.
            step.plain_checks = {line: each for line, each in step.plain_checks.items() if line in step.expect}
            step.plain_action = [*map(in_arguments, step.plain_action)]

    def text(self) -> str:
        lines = [
            f"raise NotImplementedError({step.gap!r})"
            if step.gap
            else call_of(
                f"run.{step.name}", step.arguments | ({"expect": self._lines_of(step)} if step.expect else {}), 8
            )
            for step in self.steps
        ]
        steps = "".join(f"        {line}\n" for line in lines)
        kept = [
            "allowed_hosts",
            "trace_canvases",
            *["upload_dir"] * any(each.name == "upload_file" for each in self.steps),
        ]
        options = {key: _plain(self._options[key]) for key in kept if self._options.get(key) not in (None, False)}
        hosts = {
            name: _plain(each.hosts) if isinstance(each, Secret) else None
            for name, each in (self._options.get("secrets") or {}).items()
        }
        given = str([each.arguments for each in self.steps])
        names = [*hosts, *TYPED_PLACEHOLDER.findall(given)]
        if secrets := {name: hosts.get(name, ["*"]) for name in names if f"{{{{{name}}}}}" in given}:
            options["secrets"] = secrets
        options |= {"accept_dialogs": self._options.get("accept_dialogs"), "known_faults": self.known_faults}
        variables = f"\nSet {', '.join(map(variable_for, secrets))} in the environment.\n" * bool(secrets)
        return _START.format(variables=variables, replay=call_of("Replay", self.browser | options, 4)) + steps

    def _lines_of(self, step: Step) -> list[str]:
        """A serial number is written down only if another step needs it. A long one may be a key."""
        others = [each for each in self.steps if each is not step]
        arguments, lines = str([each.arguments for each in others]), str([each.expect for each in others])

        def written(serial: re.Match[str]) -> str:
            is_needed = re.search(rf"(?<![A-Za-z\d]){re.escape(serial[1])}(?![A-Za-z\d])", arguments)
            return serial[0] if is_needed or (len(serial[1]) <= _LONGEST_SERIAL and serial[0] in lines) else "*"

        return list(dict.fromkeys(SERIAL.sub(written, each) for each in step.expect))

    def write(self, file: Path, text: str) -> None:
        if file not in self._written and file.exists():
            # Its owner may have added to it.
            backups = (file.with_name(f"{file.name}.{number}") for number in itertools.count(1))
            file.rename(next(each for each in backups if not each.exists()))
        self._written.add(file)
        # A crash between the two steps leaves the last whole file.
        draft = file.with_name(f".{file.name}.part")
        draft.write_text(text, "utf-8")
        draft.replace(file)


def variable_for(secret: str) -> str:
    # Without a prefix, "user" and "pwd" would be the shell's own.
    return "TARSIER_SECRET_" + re.sub(r"\W", "_", secret).upper()


class Source(str):
    """Code that is written as it is."""

    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)


def call_of(name: str, arguments: Mapping[str, object], indent: int) -> str:
    """On one line if it fits, and else with a line for each argument and each entry of a list."""
    whole = f"{name}({', '.join(f'{key}={value!r}' for key, value in arguments.items())})"
    if indent + len(whole) <= _WIDTH - len("with  as run:") and len(arguments.get("expect", ())) <= 1:  # type: ignore[arg-type]
        return whole
    lines = []
    for key, value in arguments.items():
        if isinstance(value, list) and len(value) > 1:
            lines += [f"{key}=[", *(f"    {each!r}," for each in value), "],"]
        else:
            lines.append(f"{key}={value!r},")
    return f"\n{' ' * indent}".join([f"{name}(", *(f"    {each}" for each in lines), ")"])


def with_strings(given: Any, change: Callable[[str], str]) -> Any:
    if isinstance(given, Mapping):
        return {key: with_strings(each, change) for key, each in given.items()}
    if isinstance(given, list):
        return [with_strings(each, change) for each in given]
    return change(given) if isinstance(given, str) else given


def _plain(value: object) -> object:
    return str(value) if isinstance(value, Path) else list(value) if isinstance(value, tuple | set) else value
