"""A list of hosts, compared as a browser spells them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tarsier_py._base.errors import TarsierError

_WRITTEN_HOST = re.compile(r"(\*\.)?([^\s/\\?#@:*\[\]]+|\[[0-9a-fA-F:.]+\])(?::(\d{1,5}))?")


class _Rule(NamedTuple):
    host: str
    port: int | None
    for_subdomains: bool


class Allowlist:
    def __init__(self, hosts: Sequence[str]) -> None:
        self._written = [hosts] if isinstance(hosts, str) else list(hosts)
        self._rules = [_rule(host) for host in self._written]

    def __str__(self) -> str:
        return ", ".join(self._written)

    def allows(self, url: str) -> bool:
        host, port = _host_and_port(url.removeprefix("blob:"))
        return any(
            (host.endswith(f".{rule.host}") if rule.for_subdomains else host == rule.host) and rule.port in (None, port)
            for rule in self._rules
        )


_REGISTRIES = frozenset({"ac", "co", "com", "edu", "go", "gob", "gov", "ne", "net", "or", "org"})


def host_of(url: str) -> str:
    return _host_and_port(url.removeprefix("blob:"))[0]


def site_of(url: str) -> str:
    """The host without its subdomains. A short label under a country, as in "co.uk", is taken for a registry's."""
    labels = host_of(url).split(".")
    if labels[-1].isdigit():
        return ".".join(labels)
    has_registry = len(labels[-1]) == 2 and labels[-2:-1] and labels[-2] in _REGISTRIES
    return ".".join(labels[-3 if has_registry else -2 :])


def _host_and_port(url: str) -> tuple[str, int | None]:
    """No host for what is not a web address."""
    # It follows the URL standard. Python's own codec turns "ß" into "ss", which is another host.
    from pydantic_core import Url

    try:
        parsed = Url(url)
    except ValueError:
        return "", None
    return ((parsed.host or "").rstrip("."), parsed.port) if parsed.scheme in ("http", "https") else ("", None)


def _rule(written: object) -> _Rule:
    parts = _WRITTEN_HOST.fullmatch(written.strip()) if isinstance(written, str) else None
    if not parts or not (host := _host_and_port(f"http://{parts[2]}:{parts[3] or 80}")[0]):
        raise TarsierError(f'{written!r} is not a host. Write "shop.example", "*.shop.example" or "localhost:8000".')
    return _Rule(host, int(parts[3]) if parts[3] else None, bool(parts[1]))
