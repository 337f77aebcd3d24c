"""Values that a model may type, by name, but never see."""

import contextlib
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tarsier_py._base.allowlist import Allowlist, host_of
from tarsier_py._base.errors import TarsierError
from tarsier_py._base.telling_runs import TellingRuns

TYPED_PLACEHOLDER = re.compile(r"\{\{(typed\d+)\}\}")
_PLACEHOLDER = re.compile(r"\{\{\s*([\w.-]+)\s*\}\}")
_ANY_HOST = "*"
_SHORTEST_CODE = 3

Span = tuple[int, int, str]
"""A start, an end, and the placeholder that goes there."""


@dataclass(frozen=True)
class Secret:
    """A value that may be typed only into documents of some hosts, such as ["shop.example", "*.shop.example"].

    With no `hosts` it belongs to the host where it is first typed. ["*"] allows any.
    """

    value: str = field(repr=False)
    hosts: Sequence[str] | None = None


class Secrets:
    def __init__(self, given: Mapping[str, str | Secret] | None = None) -> None:
        if not isinstance(given, Mapping | None):
            raise TarsierError('secrets must map names to values, as in {"password": value}.')
        secrets = {name: _checked(name, secret) for name, secret in (given or {}).items()}
        self._is_given = given is not None
        self._values = {name: secret.value for name, secret in secrets.items()}
        self._hosts = {name: _allowlist(each.hosts) for name, each in secrets.items() if each.hosts is not None}
        """None for a secret that may go anywhere."""
        self._first_hosts: dict[str, str] = {}
        self._runs = {name: TellingRuns(value) for name, value in self._values.items() if _tells_anything(value)}
        self._known_to_the_model: dict[str, str] = {}
        self._their_runs: dict[str, TellingRuns] = {}

    def __bool__(self) -> bool:
        return bool(self._values or self._known_to_the_model)

    def __repr__(self) -> str:
        return f"Secrets({list(self._values)})"

    def inherit(self, older: "Secrets") -> None:
        """Unless it was given secrets of its own. What another model has written itself is not passed on."""
        if not self._is_given:
            self._values, self._runs, self._first_hosts = older._values, older._runs, older._first_hosts
            self._hosts = older._hosts

    def trust_every_host(self) -> None:
        """For an agent that can reach only allowed hosts. A secret's own hosts still hold."""
        self._hosts = dict.fromkeys(self._values) | self._hosts

    def learn(self, value: str) -> str:
        """Gives a placeholder for what a model wrote itself. A field shows that; other places only `for_the_record`."""
        known = self._known_to_the_model
        # Equal digits of a code get different names, since the pattern would tell.
        name = next((name for name in self._their_runs if known[name] == value), None)
        if name is None:
            names = (f"typed{number}" for number in itertools.count(1))
            known[name := next(each for each in names if each not in self._values | known)] = value
            if len(value) >= _SHORTEST_CODE:
                self._their_runs[name] = TellingRuns(value)
        return _placeholder(name)

    @contextlib.contextmanager
    def for_the_record(self) -> Iterator[None]:
        """Within the block, what was learnt is hidden like any secret."""
        declared, self._runs = self._runs, self._runs | self._their_runs
        try:
            yield
        finally:
            self._runs = declared

    def are_in(self, text: str) -> bool:
        """Whether a text to be typed holds a placeholder."""
        return any(self._values or name in self._known_to_the_model for name in _PLACEHOLDER.findall(text))

    def revealed(self, text: str, url: str) -> str:
        """The text to type into the document at this address."""

        def value_of(placeholder: re.Match[str]) -> str:
            name = placeholder[1]
            if name in self._values:
                self._check_host(name, url)
            elif name not in self._known_to_the_model:
                known = ", ".join(map(_placeholder, self._values | self._known_to_the_model))
                raise TarsierError(f"There is no secret {placeholder[0]}. Use one of {known}.")
            if runs := self._runs.get(name) or self._their_runs.get(name):
                runs.was_typed = True
            return (self._values | self._known_to_the_model)[name]

        return _PLACEHOLDER.sub(value_of, text)

    def _check_host(self, name: str, url: str) -> None:
        if name not in self._hosts:
            host = host_of(url).removeprefix("www.")
            if (first := self._first_hosts.setdefault(name, host)) == host:
                return
            owner, cure = f"{first or 'a page with no host'}, where it was first typed", " to list the secret's hosts"
        elif (hosts := self._hosts[name]) is None or hosts.allows(url):
            return
        else:
            owner, cure = str(hosts) or "no host", ""
        raise TarsierError(
            f"{_placeholder(name)} was not typed: it belongs to {owner}, and this field to {url[:200]}. "
            f"Go to the right site, or tell the user{cure}."
        )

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
        for name in (*self._values, *self._known_to_the_model) if "{{" in text else ():
            text = text.replace(_placeholder(name), "ꙮ" * len(_placeholder(name)))
        found = sorted((*span, _placeholder(name)) for name, runs in self._runs.items() for span in runs.spans(text))
        while found:
            group, end = [found[0]], found.pop(0)[1]
            while found and found[0][0] < end:
                group.append(found.pop(0))
                end = max(end, group[-1][1])
            yield group[0][0], end, max(group, key=lambda span: span[1] - span[0])[2]


def _placeholder(name: str) -> str:
    return f"{{{{{name}}}}}"


def _allowlist(hosts: Sequence[str]) -> Allowlist | None:
    return None if _ANY_HOST in ([hosts] if isinstance(hosts, str) else hosts) else Allowlist(hosts)


def _tells_anything(value: str) -> bool:
    """One digit of a code that is typed box by box stands on any page. Only its field hides it."""
    return len(value) > 1 or not value.isdigit()


def _checked(name: str, given: object) -> Secret:
    value = given.value if isinstance(given, Secret) else given
    if not _PLACEHOLDER.fullmatch(_placeholder(name)) or not isinstance(value, str) or not value.strip():
        raise TarsierError(f"The secret {name!r} needs a name of letters and digits, and a text as its value.")
    return given if isinstance(given, Secret) else Secret(value)
