"""Values that a model may type, by name, but never see."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import quote

from tarsier_py._errors import TarsierError
from tarsier_py._snapshot import Snapshot

_PLACEHOLDER = re.compile(r"\{\{\s*([\w.-]+)\s*\}\}")
# A name or a value that the text has cut short still gives a secret away from this length on.
_TELLING_START = 4
# What the page or the notation may put between two characters: spaces, as in a card number, and escapes.
_FILLER = r"(?:\\n|[\s\\-]){0,3}?"
_LEAST_SPACED_LENGTH = 8


class Secrets:
    def __init__(self, values: Mapping[str, str]) -> None:
        for name, value in values.items():
            if not _PLACEHOLDER.fullmatch(f"{{{{{name}}}}}") or not isinstance(value, str) or not value.strip():
                raise TarsierError(f"The secret {name!r} needs a name of letters and digits, and a text as its value.")
        self._values = dict(values)
        longest_first = sorted(values.items(), key=lambda item: -len(item[1]))
        self._patterns = [(f"{{{{{name}}}}}", _pattern_for(value)) for name, value in longest_first]

    def __repr__(self) -> str:
        return f"Secrets({self.placeholders})"

    @property
    def placeholders(self) -> str:
        return ", ".join(f"{{{{{name}}}}}" for name in self._values)

    def revealed(self, text: str) -> str:
        def value_of(placeholder: re.Match[str]) -> str:
            if placeholder[1] not in self._values:
                raise TarsierError(f"There is no secret {placeholder[0]}. Use one of {self.placeholders}.")
            return self._values[placeholder[1]]

        return _PLACEHOLDER.sub(value_of, text) if self._values else text

    def hidden(self, text: str) -> str:
        for placeholder, pattern in self._patterns:
            text = pattern.sub(placeholder, text)
        return text

    def hidden_in(self, snapshot: Snapshot) -> Snapshot:
        """Done before a diff or a budget can cut a secret in two."""
        if not self._patterns:
            return snapshot
        return replace(snapshot, _lines=tuple(line._replace(text=self.hidden(line.text)) for line in snapshot._lines))


def _pattern_for(value: str) -> re.Pattern[str]:
    characters = [_spellings(character) for character in value if not character.isspace()]
    filler = _FILLER if len(characters) >= _LEAST_SPACED_LENGTH else r"\\?"
    filler = rf"{filler}(?:\s|\+|%20)*" if len(characters) < len(value) else filler
    start, rest = filler.join(characters[:_TELLING_START]), characters[_TELLING_START:]
    # Each further character is either there, or an ellipsis has taken the place of all that remain.
    return re.compile(start + "".join(f"(?:{filler}{character}|(?= ?…))" for character in rest), re.IGNORECASE)


def _spellings(character: str) -> str:
    """As written, in an address, and in JSON."""
    percent = "".join(f"%{byte:02X}" for byte in character.encode())
    forms = dict.fromkeys([percent, quote(character), json.dumps(character)[1:-1], character])
    return f"(?:{'|'.join(map(re.escape, forms))})"
