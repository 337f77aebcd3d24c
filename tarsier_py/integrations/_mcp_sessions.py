"""Which client an MCP session over HTTP belongs to."""

from collections.abc import Hashable
from dataclasses import dataclass


@dataclass
class _Session:
    caller: Hashable
    client: str
    calls: int = 0


class Sessions:
    """Some clients open a session for each call. So one that ends after a single call passes its browser on.

    It goes to the next sessions of the same caller, until one of them makes a second call and thereby keeps it.
    """

    def __init__(self) -> None:
        self._open: dict[str, _Session] = {}
        self._passed_on: dict[Hashable, str] = {}

    def client_of(self, session_id: str, caller: Hashable) -> str:
        """Counts a call."""
        session = self._open.setdefault(session_id, _Session(caller, self._passed_on.get(caller, session_id)))
        session.calls += 1
        if session.calls > 1 and self._passed_on.get(caller) == session.client:
            del self._passed_on[caller]
        return session.client

    def end(self, session_id: str) -> str | None:
        """Gives the client whose browser nobody has a use for any more."""
        if (session := self._open.pop(session_id, None)) is None:
            return None
        unused: str | None = session.client
        if session.calls == 1 and not any(each.client == unused and each.calls > 1 for each in self._open.values()):
            unused, self._passed_on[session.caller] = self._passed_on.get(session.caller), session.client
        in_use = {*self._passed_on.values(), *(each.client for each in self._open.values())}
        return None if unused in in_use else unused
