"""The requests, console messages and uncaught errors of an agent's tabs, and which of them are faults."""

import asyncio
import contextlib
import itertools
import re
import weakref
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

from playwright.async_api import BrowserContext, ConsoleMessage, Error, Frame, Page, Request, Response

from tarsier_py import Element
from tarsier_py._base.allowlist import Allowlist, host_of, site_of
from tarsier_py._base.secrets import Secrets
from tarsier_py._drivers.requests import DATA_TYPES, was_called_off
from tarsier_py.tools import _credentials
from tarsier_py.tools._errors import ToolError
from tarsier_py.tools._private_fields import is_private

_MOST_ENTRIES, _MOST_LISTED, _MOST_TOLD = 1000, 60, 5
_LONGEST_LINE, _LONGEST_BODY, _LONGEST_READ = 200, 2000, 50_000
_LONGEST_WAIT_S = 3.0
_SHORTEST_COOKIE = 8
_PLACE_IN_A_STACK = re.compile(r"(?m)^(?:\s+at |\S*@).*?([a-z-]+://[^\s()]+?):(\d+):\d+\)?$")


@dataclass(eq=False)
class Entry:
    """Its words are the page's own, and have yet to be made safe."""

    step: int
    words: str
    """For a request, how it ended."""
    place: str = ""
    request: Request | None = None
    number: int = 0
    has_host: bool = False
    is_late: bool = False
    """Whether it came between two calls."""
    is_told: bool = False
    """Whether the answer has it in other words."""
    answer: asyncio.Task[tuple[bytes, str] | None] | None = None
    """That of a failure is fetched at once, since the browser drops it with the page."""


class Log:
    def __init__(self, secrets: Secrets, safe_text: Callable[[str], str], hosts: Allowlist | None) -> None:
        self._secrets, self._safe_text, self._hosts = secrets, safe_text, hosts
        self._watched: weakref.WeakSet[Page | BrowserContext] = weakref.WeakSet()
        self._entries: deque[Entry] = deque(maxlen=_MOST_ENTRIES)
        self._open: dict[Request, Entry] = {}
        self._numbers = itertools.count(1)
        self._steps = ["the start"]
        self._is_in_a_call = False
        self._typed: list[tuple[str, Element | None, Collection[Element]]] = []
        self._sent: deque[Request] = deque(maxlen=_MOST_ENTRIES)
        self._private: set[str] = set()
        self._told: set[str] = set()
        self._untold: deque[Entry] = deque(maxlen=_MOST_ENTRIES)
        self._untaken: deque[Entry] = deque(maxlen=_MOST_ENTRIES)
        self.happenings: list[str] = []
        """The toasts, alerts and downloads since the last action began."""
        self.has_sent_data = False
        self.fault_count = 0

    def watch(self, page: Page) -> None:
        self._watched.add(page)
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self._on_error(page, error))
        page.on("download", lambda each: self.happenings.append(f"Download: {each.suggested_filename}"))
        page.on("dialog", lambda each: self.happenings.extend([f"Alert: {each.message}"] * (each.type == "alert")))
        # A new tab's first request comes before anyone can listen to that tab.
        if (context := page.context) not in self._watched:
            self._watched.add(context)
            context.on("request", self._on_request)
            context.on("response", self._on_response)
            context.on("requestfailed", self._on_failure)

    def start_call(self, action: str | None) -> None:
        self._is_in_a_call = True
        if action:
            self._steps.append(action)
            self.happenings, self.has_sent_data = [], False

    def note_typing(self, text: str, field: Element | None, page: Collection[Element]) -> None:
        """A password is sent under whatever name the app likes."""
        self._typed.append((text, field, page))

    def note_blocked(self, url: str) -> None:
        self._add(Entry(0, f"Blocked: {host_of(url)}", is_told=True), is_fault=True)

    def end_call(self) -> list[str]:
        """The faults that the model has yet to hear of."""
        self._is_in_a_call = False
        new = [each for each in self._untold if not each.is_told]
        self._untold.clear()
        counts = Counter((self.line_of(each), each.is_late) for each in new)
        lines = [
            "Before this call: " * is_late + _counted(line, count)
            for (line, is_late), count in counts.items()
            # A poll that keeps failing is news once.
            if not (is_late and line in self._told)
        ]
        self._told.update(line for line, _ in counts)
        if len(lines) > _MOST_TOLD:
            lines[_MOST_TOLD - 1 : -1] = [f"{len(lines) - _MOST_TOLD} more failures. Call read_log."]
        return lines

    def take_faults(self) -> list[Entry]:
        """For a test: all since the last time."""
        faults = list(self._untaken)
        self._untaken.clear()
        return faults

    def line_of(self, entry: Entry, *, with_query: bool = False, with_place: bool = True) -> str:
        if not entry.request:
            file, _, line = entry.place.rpartition(":")
            return self._short(entry.words) + f" ({self._short(file)}:{line})" * bool(line and with_place)
        address = _credentials.in_address(
            entry.request.url, self._hide, with_host=entry.has_host, with_query=with_query
        )
        return f"{entry.request.method} {self._short(address)} {entry.words}"

    async def listing(self, context: BrowserContext, since: int) -> str:
        if since >= len(self._steps):
            raise ToolError(f"There is no step {since}. The last was step {len(self._steps) - 1}.")
        await self._learn_cookies(context)
        rows: dict[tuple[int, str], list[Entry]] = {}
        for each in [each for each in self._entries if each.step >= since]:
            rows.setdefault((each.step, self.line_of(each, with_query=True)), []).append(each)
        shown = list(rows.items())[-_MOST_LISTED:]
        lines = [f"--- {len(rows) - len(shown)} earlier lines were left out ---"] * (len(rows) > len(shown))
        for step, group in itertools.groupby(shown, lambda row: row[0][0]):
            lines.append(f"Step {step}, {self._steps[step]}:")
            for (_, line), alike in group:
                lines.append(f"request {alike[-1].number}: " * bool(alike[-1].request) + _counted(line, len(alike)))
        return "\n".join(lines) or "There were no requests, console messages or errors."

    async def bodies(self, context: BrowserContext, number: int) -> str:
        entry = next((each for each in self._entries if each.number == number), None)
        if not entry or not (request := entry.request):
            raise ToolError(f"There is no request {number}. Call read_log without it to list them.")
        await self._learn_cookies(context)
        sent = self._body(request.post_data_buffer, request.headers.get("content-type", ""))
        kept = await asyncio.shield(entry.answer) if entry.answer else None
        answer = kept or await _answer_to(request)
        received = self._body(*answer) if answer else "(not known: none came, or the page did not read it or has left)"
        return f"{self.line_of(entry, with_query=True)}\nSent: {sent}\nReceived: {received}"

    def _body(self, body: bytes | None, content_type: str) -> str:
        if not body:
            return "(nothing)"
        text = body.decode(errors="replace")
        if "multipart/" not in content_type and re.search("[\0-\x08]", text[:1000]):
            return f"({len(body):,} bytes that are not text)"
        is_data = "json" in content_type or "multipart/" in content_type
        text = _credentials.in_body(text if is_data else text[:_LONGEST_READ], content_type, self._hide)
        return _cut(self._safe_text(text[:_LONGEST_READ]), _LONGEST_BODY)

    def _short(self, text: str) -> str:
        hidden = _credentials.in_text(text[: 10 * _LONGEST_LINE], self._hide)
        return _cut(" ".join(self._safe_text(hidden).split()), _LONGEST_LINE)

    def _hide(self, text: str) -> str:
        return _credentials.without_values(self._secrets.hidden(text), self._known())

    def _known(self) -> set[str]:
        """Learnt only when something is to be shown, so that a step that goes well pays nothing."""
        for name, value in {header for request in self._sent for header in request.headers.items()}:
            if len(value) >= _SHORTEST_COOKIE and _credentials.is_private_name(name):
                self._private.add(value.rpartition(" ")[2])
        self._sent.clear()
        for text, field, page in self._typed:
            fields: Iterable[Element] = [field] if field else page
            if "{{" not in text and any(is_private(text, each, page, follows_a_card=False) for each in fields):
                self._private.add(text)
        self._typed.clear()
        return self._private

    async def _learn_cookies(self, context: BrowserContext) -> None:
        values = (each["value"] for each in await context.cookies())
        self._private.update(each for each in values if len(each) >= _SHORTEST_COOKIE)

    def _add(self, entry: Entry, *, is_fault: bool = False) -> None:
        entry.step = len(self._steps) - 1
        self._entries.append(entry)
        if is_fault:
            self._fail(entry)

    def _fail(self, entry: Entry) -> None:
        entry.is_late = not self._is_in_a_call
        self.fault_count += 1
        self._untold.append(entry)
        self._untaken.append(entry)

    def _is_own(self, url: str, page: Page) -> bool:
        return site_of(url) == site_of(page.url) or bool(self._hosts and self._hosts.allows(url))

    def _entry_for(self, request: Request) -> Entry | None:
        """None for a request of someone else's tab, or of a third party's frame."""
        frame = frame_of(request)
        if frame is None:
            is_ours = request.is_navigation_request() and self._is_in_a_call
        else:
            is_embedded = frame.parent_frame and frame.url.startswith("http")
            is_ours = frame.page in self._watched and not (is_embedded and not self._is_own(frame.url, frame.page))
        if not is_ours or not request.url.startswith("http"):
            return None
        here = urlsplit(frame.page.url).netloc if frame else ""
        has_host = bool(here) and urlsplit(request.url).netloc != here and not _is_for_a_page(request)
        return Entry(0, "unanswered", request=request, has_host=has_host)

    def _on_request(self, request: Request) -> None:
        if request.resource_type in DATA_TYPES and (entry := self._entry_for(request)):
            entry.number, self._open[request] = next(self._numbers), entry
            if len(self._open) > _MOST_ENTRIES:
                del self._open[next(iter(self._open))]
            self._add(entry)
            self._sent.append(request)
            self.has_sent_data |= request.method != "GET" and self._is_the_apps(request, was_answered=True)

    def _on_response(self, response: Response) -> None:
        self._on_end(response.request, str(response.status), has_failed=response.status >= 400, was_answered=True)

    def _on_failure(self, request: Request) -> None:
        cause, is_off = (request.failure or "").removeprefix("net::"), was_called_off(request)
        if request.resource_type in DATA_TYPES and request not in self._open:
            return
        if not (is_off and request.resource_type not in DATA_TYPES):
            has_failed = not is_off and "AUTH_CREDENTIALS" not in cause
            self._on_end(request, "called off" if is_off else f"failed ({cause})", has_failed=has_failed)

    def _on_end(self, request: Request, how: str, *, has_failed: bool, was_answered: bool = False) -> None:
        entry = self._open.pop(request, None)
        is_fault = has_failed and self._is_the_apps(request, was_answered=was_answered)
        if not entry and is_fault and (entry := self._entry_for(request)):
            entry.number = next(self._numbers)
            self._add(entry)
        if entry:
            entry.words = how
            # A page's own status is told with the page, and go_to says why one did not load.
            entry.is_told = _is_for_a_page(request) and (was_answered or self._steps[-1] == "go_to")
            if is_fault:
                self._fail(entry)
                if was_answered and request.resource_type in DATA_TYPES:
                    entry.answer = asyncio.create_task(_answer_to(request))

    def _is_the_apps(self, request: Request, *, was_answered: bool) -> bool:
        """Another site is the app's own API if it is sent credentials or asked to change something, or answers JSON."""
        frame, headers = frame_of(request), request.headers
        if not frame or _is_for_a_page(request) or self._is_own(request.url, frame.page):
            return True
        speaks_json = was_answered and "json" in headers.get("content-type", "")
        is_an_api = speaks_json or "authorization" in headers or request.method in ("PUT", "PATCH", "DELETE")
        return is_an_api and request.resource_type in ("xhr", "fetch")

    def _on_error(self, page: Page, error: Error) -> None:
        places = _PLACE_IN_A_STACK.findall(error.stack or "")
        own = [each for each in places if self._is_own(each[0], page)]
        # An app's error may be thrown in a library from another site, but a tracker's blocked request is none.
        is_a_trackers = own[:1] != places[:1] and "Failed to fetch" in error.message
        if (own or not places) and not is_a_trackers:
            words = ": ".join(filter(None, (error.name, error.message)))
            self._add(
                Entry(0, f"Uncaught {words.removeprefix('Uncaught ')}", _place(*own[0]) if own else ""), is_fault=True
            )

    def _on_console(self, message: ConsoleMessage) -> None:
        url, line = message.location["url"], message.location["lineNumber"]
        is_own = not url or not message.page or self._is_own(url, message.page)
        # The browser repeats each failed request here.
        if is_own and not message.text.startswith("Failed to load resource"):
            words = f"console {message.type}, {message.text[: 10 * _LONGEST_LINE]}"
            self._add(Entry(0, words, _place(url, line + 1) if url else ""))


async def _answer_to(request: Request) -> tuple[bytes, str] | None:
    with contextlib.suppress(Error, TimeoutError):
        async with asyncio.timeout(_LONGEST_WAIT_S):
            if response := await request.response():
                return await response.body(), response.headers.get("content-type", "")
    return None


def frame_of(request: Request) -> Frame | None:
    """A new tab has none while its first request is under way."""
    with contextlib.suppress(Error):
        return request.frame
    return None


def _is_for_a_page(request: Request) -> bool:
    return request.is_navigation_request() and not ((frame := frame_of(request)) and frame.parent_frame)


def _place(url: str, line: object) -> str:
    path = urlsplit(url).path
    return f"{path.rpartition('/')[2] or path}:{line}"


def _counted(line: str, count: int) -> str:
    return line + f" ({count} times)" * (count > 1)


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest]}… (cut short)"
