"""Values that a model may type, by name, but never see."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tarsier_py._base.allowlist import Allowlist
from tarsier_py._base.errors import TarsierError
from tarsier_py._base.telling_runs import TellingRuns

_PLACEHOLDER = re.compile(r"\{\{\s*([\w.-]+)\s*\}\}")

Span = tuple[int, int, str]
"""A start, an end, and the placeholder that goes there."""


@dataclass(frozen=True)
class Secret:
    """A value that may be typed only into documents of some hosts, such as ["shop.example", "*.shop.example"]."""

    value: str = field(repr=False)
    hosts: Sequence[str] | None = None


class Secrets:
    def __init__(self, given: Mapping[str, str | Secret] | None = None) -> None:
        if not isinstance(given, Mapping | None):
            raise TarsierError('secrets must map names to values, as in {"password": value}.')
        secrets = {name: _checked(name, secret) for name, secret in (given or {}).items()}
        self._values = {name: secret.value for name, secret in secrets.items()}
        self._hosts = {name: Allowlist(each.hosts) for name, each in secrets.items() if each.hosts is not None}
        self._runs = {name: TellingRuns(value) for name, value in self._values.items()}
        self._own_placeholder = re.compile("|".join(re.escape(_placeholder(name)) for name in secrets))

    def __bool__(self) -> bool:
        return bool(self._values)

    def __repr__(self) -> str:
        return f"Secrets({list(self._values)})"

    def are_in(self, text: str) -> bool:
        """Whether a text to be typed holds a placeholder."""
        return bool(self and _PLACEHOLDER.search(text))

    def revealed(self, text: str, url: str) -> str:
        """The text to type into the document at this address."""

        def value_of(placeholder: re.Match[str]) -> str:
            name = placeholder[1]
            if name not in self._values:
                known = ", ".join(map(_placeholder, self._values))
                raise TarsierError(f"There is no secret {placeholder[0]}. Use one of {known}.")
            if name in self._hosts and not self._hosts[name].allows(url):
                raise TarsierError(
                    f"{placeholder[0]} was not typed: it belongs to {self._hosts[name] or 'no host'}, "
                    f"and this field to {url[:200]}. Go to the right site, or tell the user."
                )
            self._runs[name].was_typed = True
            return self._values[name]

        return _PLACEHOLDER.sub(value_of, text)

    def hidden(self, text: str) -> str:
        return self.hidden_across([text])[0] if self else text

    def hidden_in(self, data: Any) -> Any:
        """Plain data with each of its strings hidden."""
        if isinstance(data, list | tuple):
            return [self.hidden_in(each) for each in data]
        return self.hidden(data) if isinstance(data, str) else data

    def hidden_across(self, pieces: list[str]) -> list[str]:
        """For words that stand side by side. A value that runs through several leaves its placeholder in the first."""
        text = " ".join(pieces)
        spans = list(self._spans(text))
        result, start = [], 0
        for piece in pieces if spans else ():
            end, at, kept = start + len(piece), start, ""
            for left, right, placeholder in spans:
                if left < end and right > start:
                    kept += text[at:left] + placeholder if left >= start else ""
                    at = right
            result.append(kept + text[at:end])
            start = end + 1
        return result or pieces

    def _spans(self, text: str) -> Iterator[Span]:
        """In order, and apart. Of those that overlap, the longest gives its name."""
        # A placeholder is never hidden in its turn, so hiding twice does no more than hiding once.
        text = self._own_placeholder.sub(lambda found: "ꙮ" * len(found[0]), text)
        found = sorted((*span, _placeholder(name)) for name, runs in self._runs.items() for span in runs.spans(text))
        while found:
            group, end = [found[0]], found.pop(0)[1]
            while found and found[0][0] < end:
                group.append(found.pop(0))
                end = max(end, group[-1][1])
            yield group[0][0], end, max(group, key=lambda span: span[1] - span[0])[2]


def _placeholder(name: str) -> str:
    return f"{{{{{name}}}}}"


def _checked(name: str, given: object) -> Secret:
    value = given.value if isinstance(given, Secret) else given
    if not _PLACEHOLDER.fullmatch(_placeholder(name)) or not isinstance(value, str) or not value.strip():
        raise TarsierError(f"The secret {name!r} needs a name of letters and digits, and a text as its value.")
    return given if isinstance(given, Secret) else Secret(value)
