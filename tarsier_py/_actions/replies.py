"""Tells from a page's requests whether a list was cut off, and how long its server asks to be left alone."""

import contextlib
import email.utils
import re
import time
from collections.abc import Iterator
from urllib.parse import urlsplit

from tarsier_py._base.allowlist import site_of
from tarsier_py._drivers.base import Driver, in_top
from tarsier_py._drivers.requests import Reply

# Many servers answer so when asked for a batch past the last.
_PAST_THE_END = (404, 410, 416)
_BUSY = (429, 503)


class Replies:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._unread: list[Reply] = []
        self._working: set[str] = set()
        self._page_status = 200
        self.failures: dict[str, Reply] = {}
        """Those of this step that no later answer has made good, by their address."""
        self.gaps: dict[str, Reply] = {}
        """Those of earlier steps, after which the list went on."""
        self._unrelated: set[str] = set()

    @contextlib.contextmanager
    def watched(self) -> Iterator[None]:
        self._driver.watch_requests()
        if requests := self._driver.requests:
            requests.replies = self._unread
        try:
            yield
        finally:
            if requests:
                requests.replies = None

    async def start(self, url: str) -> None:
        """Some hosts serve every page of an app as "not found", so only a server's own failure counts at first."""
        status = await in_top(self._driver, lambda top: top.tagger.page_status())
        if status in _BUSY or status >= 500:
            self.failures[url] = Reply(url, status, is_page=True)
        else:
            self._page_status = status
        await self.update(url)

    async def update(self, url: str) -> None:
        if self._driver.requests is None:
            self._unread += [Reply(*each) for each in await in_top(self._driver, lambda top: top.tagger.new_replies())]
        for reply in self._unread:
            if 0 < reply.status < 400 or (reply.is_page and reply.status == self._page_status):
                self._working.add(_endpoint(reply))
                self.gaps.pop(reply.url, None)
                self.failures = {
                    key: each
                    for key, each in self.failures.items()
                    if key != reply.url and not (each.is_page and reply.is_page)
                }
            elif reply.is_page or self._may_be_for_the_list(reply, url):
                self.failures[reply.url] = reply
        self._unread.clear()

    def _may_be_for_the_list(self, reply: Reply, url: str) -> bool:
        """Trackers and advertisements are blocked or refused all the time."""
        if reply.status in _PAST_THE_END or _endpoint(reply) in self._unrelated - self._working:
            return False
        is_own = site_of(reply.url) == site_of(url) or _endpoint(reply) in self._working
        return is_own or reply.status in _BUSY or reply.status >= 500

    def note_progress(self) -> None:
        """More records came even so. What has never worked is not their source."""
        self.gaps |= {key: each for key, each in self.failures.items() if self._is_a_source(each)}
        self._unrelated |= set(map(_endpoint, self.failures.values()))
        self.failures = {}

    def _is_a_source(self, reply: Reply) -> bool:
        return not reply.is_page and (_endpoint(reply) in self._working or reply.status in _BUSY)

    @property
    def failure(self) -> Reply | None:
        """The page's own before any other, and the latest."""
        return max(reversed(self.failures.values()), key=lambda each: each.is_page, default=None)


def described(reply: Reply) -> str:
    """Without the query, which may hold a token."""
    parts = urlsplit(reply.url)
    answer = f"status {reply.status}" if reply.status else "no answer"
    return f"The request for {parts.hostname or ''}{parts.path[:120]} got {answer}"


def seconds_to_wait(reply: Reply, attempt: int) -> float | None:
    """None if asking again would not help."""
    if reply.status not in _BUSY:
        return None
    if re.fullmatch(r"\s*[0-9]{1,9}(?:\.[0-9]+)?\s*", reply.retry_after):
        return float(reply.retry_after)
    try:
        return max(0.0, email.utils.parsedate_to_datetime(reply.retry_after).timestamp() - time.time())
    except ValueError:
        return 2.0**attempt


def _endpoint(reply: Reply) -> str:
    parts = urlsplit(reply.url)
    return parts.netloc + re.sub(r"\d+", "", parts.path)
