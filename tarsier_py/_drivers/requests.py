"""The requests that a Playwright page has under way."""

import re
import time
from typing import Any, NamedTuple
from urllib.parse import urlsplit

DATA_TYPES = frozenset({"document", "xhr", "fetch"})
_AWAITED_TYPES = DATA_TYPES | {"script"}
# Requests that start this soon after an action, or after the end of one that it started, are its work.
_AFTER_ACTION_S, _AFTER_REQUEST_S = 1.2, 0.15
_LONGEST_CHAIN = 4
# The end of a worker's script is never reported, and a stream has none.
_LONGEST_SCRIPT_S, _LONGEST_BODY_S = 1.0, 0.5
# A page opens its long polls as it loads, where nothing tells them from a slow answer.
_LONGEST_AFTER_LOAD_S = 1.5


class _Awaited(NamedTuple):
    until: float
    depth: int


class Reply(NamedTuple):
    url: str
    status: int
    """Zero if no answer came."""
    retry_after: str = ""
    is_page: bool = False


class Requests:
    def __init__(self, page: Any) -> None:
        self._open: dict[Any, float] = {}
        """When each one started."""
        self._awaited: dict[Any, _Awaited] = {}
        self._long_polls: set[tuple[str, str]] = set()
        self._accepting_until = time.monotonic() + _AFTER_ACTION_S
        self._last_end = _Awaited(0, 0)
        self._is_loading = False
        self._page = page
        self._has_streams = True
        """Whether the server may have a way to push. Of a document that was there before, that is not known."""
        self._has_asked = self._has_loose_ends = False
        self.replies: list[Reply] | None = None
        """While this is a list, the answers to requests for pages and data are added to it."""
        page.on("request", self._on_start)
        page.on("websocket", self._on_stream)
        page.on("response", self._on_response)
        page.on("requestfinished", self._on_end)
        page.on("requestfailed", self._on_failure)

    def note_action(self) -> None:
        now = time.monotonic()
        self._long_polls = {_endpoint(each) for each, start in self._open.items() if now - start > _LONGEST_SCRIPT_S}
        self._awaited.clear()
        self._has_streams |= bool(self._long_polls)
        self._has_asked = self._has_loose_ends = False
        self._accepting_until, self._is_loading = now + _AFTER_ACTION_S, False

    @property
    def are_pending(self) -> bool:
        """Whether one that the last action or navigation set off is unanswered, or has only just been answered."""
        now = time.monotonic()
        return now < self._last_end.until or any(now < each.until for each in self._awaited.values())

    @property
    def may_answer_unseen(self) -> bool:
        """Whether the action may get an answer that is not waited for: a file, a push, or a worker's message."""
        return self._has_loose_ends or (self._has_asked and self._has_streams) or bool(self._page.workers)

    @property
    def is_navigating(self) -> bool:
        return any(each.resource_type == "document" for each in self._awaited)

    def _on_start(self, request: Any) -> None:
        kind, now = request.resource_type, time.monotonic()
        if kind not in _AWAITED_TYPES:
            self._has_loose_ends = True
            self._has_streams |= kind == "eventsource"
            return
        self._has_asked = True
        if _is_top_navigation(request):
            self._open.clear()
            self.note_action()
            self._is_loading, self._has_streams = True, False
        self._open[request] = now
        depth = 0 if now < self._accepting_until else self._last_end.depth + 1
        follows = depth == 0 or (now < self._last_end.until and depth < _LONGEST_CHAIN)
        if follows and _endpoint(request) not in self._long_polls:
            is_capped = self._is_loading and not _is_top_navigation(request)
            longest_s = _LONGEST_SCRIPT_S if kind == "script" else _LONGEST_AFTER_LOAD_S if is_capped else float("inf")
            self._awaited[request] = _Awaited(now + longest_s, depth)

    def _on_stream(self, _socket: object) -> None:
        self._has_streams = self._has_loose_ends = True

    def _note_reply(self, request: Any, status: int, retry_after: str = "") -> None:
        if self.replies is not None and request.resource_type in DATA_TYPES:
            self.replies.append(Reply(request.url, status, retry_after, _is_top_navigation(request)))

    def _on_failure(self, request: Any) -> None:
        if self.replies is not None and not was_called_off(request):
            self._note_reply(request, 0)
        self._on_end(request)

    def _on_response(self, response: Any) -> None:
        if self.replies is not None:
            self._note_reply(response.request, response.status, response.headers.get("retry-after", ""))
        if (awaited := self._awaited.get(response.request)) and response.request.resource_type != "document":
            until = min(awaited.until, time.monotonic() + _LONGEST_BODY_S)
            self._awaited[response.request] = awaited._replace(until=until)

    def _on_end(self, request: Any) -> None:
        self._open.pop(request, None)
        if awaited := self._awaited.pop(request, None):
            now = time.monotonic()
            self._last_end = _Awaited(now + _AFTER_REQUEST_S, awaited.depth)
            if request.resource_type == "document" and self._is_loading:
                self._accepting_until = now + _AFTER_ACTION_S


def was_called_off(request: Any) -> bool:
    """By the page itself, or by the user's blocker."""
    return bool(re.search(r"(?i)abort|cancel|blocked", request.failure or ""))


def _endpoint(request: Any) -> tuple[str, str]:
    return request.method, urlsplit(request.url).path


def _is_top_navigation(request: Any) -> bool:
    return bool(
        request.resource_type == "document" and request.is_navigation_request() and not request.frame.parent_frame
    )
