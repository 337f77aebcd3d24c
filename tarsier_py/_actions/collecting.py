"""Gathers one list through scrolling, "more" buttons and further pages."""

import re
import time
from collections.abc import Awaitable, Callable

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.scrolling import TO_THE_START, Area, area_around
from tarsier_py._actions.waiting import settle
from tarsier_py._base.errors import StaleTagError, TarsierError
from tarsier_py._read.numbering import Target
from tarsier_py._snapshot.element import Element
from tarsier_py._snapshot.records import Like, Records, Stop
from tarsier_py._snapshot.scraping.following import Kind, items_of, kind_of
from tarsier_py._snapshot.scraping.gathered import Gathered
from tarsier_py._snapshot.scraping.listing import NO_LIST, NOT_IN_A_LIST, entries_in, listing_in
from tarsier_py._snapshot.scraping.lists import Item
from tarsier_py._snapshot.scraping.pagers import ways_on
from tarsier_py._snapshot.snapshot import Snapshot

Progress = Callable[[int, int], object]
"""Takes the number of records so far, and of pages."""

_PATIENCE_S = 2.0
# Time for the page to see where it has been scrolled to.
_FRAME_S = 0.06
_MOST_WAYS_TRIED, _MOST_HANDLES_TRIED = 2, 6
_FAILURE = re.compile(r"(?i)\b(?:error|failed|went wrong|try again|retry|could ?n.t load|too many requests)\b")
_MOST_IDLE_SCROLLS = 200


class Collector:
    def __init__(
        self,
        actor: Actor,
        read: Callable[[], Awaitable[Snapshot]],
        limit: int | None,
        pages: int | None,
        progress: Progress | None,
    ) -> None:
        for name, count in (("limit", limit), ("pages", pages)):
            if count is not None and (isinstance(count, bool) or not isinstance(count, int) or count < 1):
                raise TarsierError(f"{name} must be a whole number from 1, or None, not {count!r:.40}.")
        if progress is not None and not callable(progress):
            raise TarsierError(f"progress must be a function of the counts of records and pages, not {progress!r:.40}.")
        self._actor, self._read, self._limit, self._most_pages, self._progress = actor, read, limit, pages, progress
        self._gathered = Gathered()
        self._has_clicked = False
        self._warnings: dict[str, None] = {}
        self._items: list[Item] = []
        self._pages = 1

    async def collect(self, like: Like | None) -> Records:
        self._snapshot = await self._read()
        listing = await self._actor.driver.runtime.offload(
            lambda: listing_in(self._snapshot._structure_for("records"), like)
        )
        if listing is None:
            return Records([], [*self._snapshot.warnings, NO_LIST if like is None else NOT_IN_A_LIST], "end")
        self._kind: Kind = kind_of(listing.run)
        self._take()
        try:
            stopped = await self._go_on()
        except TarsierError as error:
            stopped = "error"
            self._warnings[f"Stopped after page {self._pages}, with {self._count} records. {error}"] = None
        return Records(self._gathered.records(self._limit), self._warnings, stopped)

    @property
    def _count(self) -> int:
        return len(self._gathered.entries)

    async def _go_on(self) -> Stop:
        await self._rewind()
        while True:
            if self._progress:
                self._progress(min(self._count, self._limit or self._count), self._pages)
            if self._limit and self._count >= self._limit:
                return "limit"
            count, before = self._count, self._snapshot
            if await self._scroll_on():
                # A list that only grew has loaded another page. One that also lost rows draws a window of itself.
                if len(self._gathered.shown) == self._count:
                    if self._pages == self._most_pages:
                        self._limit = min(count, self._limit or count)
                        return "pages"
                    self._pages += 1
                continue
            news = (line for line in self._snapshot.diff(before).splitlines() if line.startswith(("+", "~")))
            if failure := next(filter(_FAILURE.search, news), None):
                raise TarsierError(f"Scrolling gave no more records, and the page now says: {failure[2:200].strip()}")
            ways = self._ways_on()
            if ways and self._pages == self._most_pages:
                return "pages"
            if not await self._click_on(ways):
                return "end"
            self._pages += 1

    def _take(self) -> bool:
        """Whether the last read has new records."""
        structure = self._snapshot._structure_for("records")
        self._warnings |= dict.fromkeys(self._snapshot.warnings)
        self._items = items_of(structure.page, self._kind)
        entries = entries_in(structure, self._items, self._gathered.labels)
        return self._gathered.take(entries, is_another_page=self._has_clicked)

    async def _look(self, *, waits: bool) -> bool:
        if waits:
            await settle(self._actor, min(self._actor.patience_s, 600), after_typing=False)
        self._snapshot = await self._read()
        return self._take()

    async def _handle(self) -> Target | None:
        """Something in one of the lowest records, by which to scroll."""
        page = self._snapshot._structure_for("records").page
        lowest = sorted(self._items, key=lambda item: -item.box.top)[:_MOST_HANDLES_TRIED]
        tag = next(
            (tag for item in lowest for node in page.nodes[item.start : item.end] for tag in node.row.tags), None
        )
        return await (self._actor.target_in([item.box for item in lowest]) if tag is None else self._actor.target(tag))

    async def _area(self) -> tuple[Area, Target] | None:
        target = await self._handle() if self._items else None
        area = target and await area_around(self._actor, target)
        return (area, target) if area and target else None

    async def _rewind(self) -> None:
        """A virtual list may have been left anywhere."""
        async with self._actor.time_limit():
            found = await self._area()
            has_moved = found and await found[0].scroll(TO_THE_START, 0)
        if has_moved:
            self._gathered = Gathered()
            await self._look(waits=True)

    async def _scroll_on(self) -> bool:
        """Brings the last record to the top, which skips nothing, and goes on from there until there are more."""
        self._has_clicked = False
        async with self._actor.time_limit():
            try:
                found = await self._area()
            except StaleTagError:
                return await self._look(waits=True)
            if not found:
                return False
            area, target = found
            await self._actor.begin(None)
            screens = await area.screens_to(target)
            before = await area.state()
        has_moved = False
        for _ in range(_MOST_IDLE_SCROLLS):
            async with self._actor.time_limit():
                if not await area.scroll(max(screens, 1), 0, redraws=False):
                    break
                await self._actor.driver.runtime.sleep(_FRAME_S)
                now = await area.state()
            has_moved, screens = True, 1
            requests = self._actor.driver.requests
            is_loading = requests is None or requests.are_pending
            if (is_loading or now["content"] != before["content"]) and await self._look(waits=is_loading):
                return True
            before = now
        if not has_moved:
            return False
        return await self._look(waits=True) or (not self._ways_on() and await self._wait_for_more())

    async def _wait_for_more(self) -> bool:
        """A page may seem to be at rest while a timer of its own runs."""
        give_up_at = time.monotonic() + _PATIENCE_S
        while time.monotonic() < give_up_at:
            if await self._look(waits=True):
                return True
        return False

    def _ways_on(self) -> list[Element]:
        page = self._snapshot._structure_for("records").page
        return ways_on(page, self._snapshot.elements, self._items, self._snapshot.url) if self._items else []

    async def _click_on(self, ways: list[Element]) -> bool:
        for element in ways[:_MOST_WAYS_TRIED]:
            before, self._has_clicked = self._snapshot, True
            async with self._actor.time_limit():
                await self._actor.begin(target := await self._actor.target(element.id))
                await self._actor.click(target)
            if await self._look(waits=True) or await self._wait_for_more():
                return True
            if not self._items:
                title = " ".join((self._snapshot.title or self._snapshot.text).split())[:80]
                raise TarsierError(
                    f'{target} led to a page without such records: "{title}" at {self._snapshot.url[:200]}'
                )
            if self._snapshot.url != before.url and element.tag not in self._snapshot.text:
                break
            if news := self._snapshot.diff(before, target=element.id):
                raise TarsierError(f"{target} gave no more records, and the page now says: {news[:200]}")
        if ways:
            name = ways[0].text or ways[0].name
            self._warnings[f'"{name}" gave no more records, so the list was taken to end.'] = None
        return False
