"""How a reference is written.

    ref1 button "Delete" in "Kettle" ~ under "Your cart" like "3f9a.71c2"

After the version come a role and a name. The facts before the "~" must hold, and those after it choose among equals.
"""

import json
import re
from dataclasses import dataclass, field

from tarsier_py._base.errors import TarsierError

VERSION = 1
FACTS = ("label", "in", "to", "under", "id", "like", "nth")
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_FACTS = rf"((?: (?:{'|'.join(FACTS)}) {_QUOTED})*)"
_REFERENCE = re.compile(rf"ref{VERSION} (\w+)(?: ({_QUOTED}))?{_FACTS}(?: ~{_FACTS})?")
_START = re.compile(r"\s*ref([0-9]{1,6}) ")


@dataclass(frozen=True)
class Reference:
    kind: str
    name: str | None
    """None for a value, whose words may be any."""
    needs: dict[str, str] = field(default_factory=dict)
    hints: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        name = [] if self.name is None else [_quoted(self.name)]
        hints = ["~", *_written(self.hints)] if self.hints else []
        return " ".join([f"ref{VERSION}", self.kind, *name, *_written(self.needs), *hints])

    @property
    def summary(self) -> str:
        readable = {key: value for key, value in self.needs.items() if key in ("label", "in", "under") and value}
        return str(Reference(self.kind, self.name, readable)).partition(" ")[2]


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _written(facts: dict[str, str]) -> list[str]:
    return [f"{key} {_quoted(facts[key])}" for key in FACTS if key in facts]


def is_reference(text: object) -> bool:
    return isinstance(text, str) and _START.match(text) is not None


def parsed(text: object) -> Reference:
    if not isinstance(text, str) or not (start := _START.match(text)):
        raise TarsierError(f"{text!r:.80} is not a reference. Pass the string that Element.reference gave.")
    if int(start[1]) > VERSION:
        raise TarsierError(
            f"The reference has version {start[1]}, and this release reads up to {VERSION}. Upgrade tarsier-py."
        )
    try:
        if parts := _REFERENCE.fullmatch(text.strip()):
            return Reference(parts[1], parts[2] and json.loads(parts[2]), _facts(parts[3]), _facts(parts[4] or ""))
    except ValueError:
        pass
    raise TarsierError(f"The reference {text!r:.200} is damaged or cut short. Pass the whole of Element.reference.")


def _facts(written: str) -> dict[str, str]:
    return {key: json.loads(value) for key, value in re.findall(rf"(\w+) ({_QUOTED})", written)}
