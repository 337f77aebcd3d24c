"""Gathers one list through scrolling, "more" buttons and further pages."""

import asyncio
import contextlib
import re
import time
from collections.abc import Awaitable, Callable

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.replies import Replies, described, seconds_to_wait
from tarsier_py._actions.scrolling import TO_THE_START, Area, area_around
from tarsier_py._actions.waiting import settle
from tarsier_py._base.errors import DocumentGoneError, StaleTagError, TarsierError
from tarsier_py._drivers.base import in_top
from tarsier_py._extract.following import Kind, items_of, kind_of
from tarsier_py._extract.gathered import Gathered, View
from tarsier_py._extract.listing import NO_LIST, NOT_IN_A_LIST, entries_in, listing_in
from tarsier_py._extract.pagers import Pager, may_page
from tarsier_py._extract.records import Like, Records, Stop
from tarsier_py._read.numbering import Target
from tarsier_py._snapshot.snapshot import Snapshot
from tarsier_py._tree.element import Element
from tarsier_py._tree.runs import Item
from tarsier_py._tree.words import mentions

Progress = Callable[[int, int], object]
"""Takes the number of records so far, and of pages."""

_PATIENCE_S = 2.0
# Time for the page to see where it has been scrolled to.
_FRAME_S = 0.06
_MOST_CONTROLS_TRIED, _MOST_HANDLES_TRIED = 2, 6
_MOST_IDLE_SCROLLS = 200
_MOST_RETRIES, _LONGEST_RETRY_WAIT_S = 3, 120


class _UnsureError(TarsierError):
    """The list may go on."""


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
        self._replies = Replies(actor.driver)
        self._warnings: dict[str, None] = {}
        self._items: list[Item] = []
        self._kind: Kind | None = None
        self._scroller: Area | None = None
        self._has_clicked = self._has_paged = self._has_wheeled = False
        self._is_at_rest = True
        self._pages = 1

    async def collect(self, like: Like | None) -> Records:
        with self._replies.watched():
            self._snapshot = await self._read()
            await self._replies.start(self._snapshot.url)
            if failure := self._replies.failure:
                return Records([], [f"{described(failure)}, so the page shows no records. Load it again."], "error")
            listing = await self._actor.driver.runtime.offload(
                lambda: listing_in(self._snapshot._structure_for("records"), like)
            )
            if listing is None:
                return Records([], [*self._snapshot.warnings, NO_LIST if like is None else NOT_IN_A_LIST], "end")
            self._kind = kind_of(listing.run)
            self._take(0)
            try:
                return self._result(await self._go_on())
            except TarsierError as error:
                return self._result("unsure" if isinstance(error, _UnsureError) else "error", str(error))
            except (asyncio.CancelledError, KeyboardInterrupt) as interruption:
                vars(interruption)["records"] = self._result("error", "It was interrupted.")
                raise

    def _result(self, stopped: Stop, cause: str = "") -> Records:
        if not cause and (gap := next(iter(self._replies.gaps.values()), None)):
            stopped, cause = "unsure", f"{described(gap)} on the way, so some may be missing."
        why = f"Stopped after page {self._pages}, with {self._count} records. {self._actor.secrets.hidden(cause)}"
        warnings = [*self._warnings, *self._gathered.warnings, *[why] * bool(cause)]
        return Records(self._gathered.records(self._limit), warnings, stopped)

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
            self._replies.note_progress()
            count, before = self._count, self._snapshot
            if await self._scroll_on() or (not self._pager_controls() and await self._retry(self._scroll_again)):
                # A list that only grew has loaded another page. One that also lost rows draws a window of itself.
                if len(self._gathered.shown) == self._count:
                    if self._pages == self._most_pages:
                        self._limit = min(count, self._limit or count)
                        return "pages"
                    self._pages += 1
                continue
            if not self._pager_controls():
                await self._check_end(before)
                return "end"
            if self._pages == self._most_pages:
                return "pages"
            if not await self._click_on():
                return "end"
            self._pages += 1
            self._has_paged = True

    async def _check_end(self, before: Snapshot) -> None:
        """Raises if there is a sign that the list goes on."""
        self._check_news(before)
        if not (pager := self._pager()):
            raise _UnsureError("The list has left the page.")
        if await self._is_covered():
            raise _UnsureError("A dialog or an overlay covers the list or its pager. Close it, and collect again.")
        if doubtful := pager.doubtful or ([] if self._has_paged else pager.unknown):
            raise _UnsureError(
                f"{_named(doubtful[0])} may give more or may do something else, so it was not pressed. "
                "If it gives more, click it and collect again."
            )
        if note := pager.note_of_more(self._count):
            raise _UnsureError(f'The page says "{note}", but no control was found that gives the rest.')
        if not self._is_at_rest:
            raise _UnsureError("The page was still loading. Collect again with a longer timeout_s.")

    async def _is_covered(self) -> bool:
        # The text gives a dialog first, and what lies behind it has no tags.
        behind, last = self._snapshot.text.partition("--- behind a dialog")[2], self._gathered.entries[-1].record
        if behind and not last.tags and all(word in behind for word in re.findall(r"\w+", last.text)[:3]):
            return True
        async with self._actor.time_limit():
            # A bar covers a pager for good only if no scrolling gets it clear.
            if self._scroller:
                await self._scroller.scroll(-TO_THE_START, 0, redraws=False)
            return any(map(may_page, await in_top(self._actor.driver, lambda top: top.tagger.covered_labels())))

    def _check_news(self, before: Snapshot) -> None:
        news = (line for line in self._snapshot.diff(before).splitlines() if line.startswith(("+", "~")))
        known = {line for each in self._gathered.entries for line in each.record.text.splitlines()}
        for line in news:
            if (mentions(line, "failure") or mentions(line, "retry")) and not any(each in line for each in known):
                raise TarsierError(f"No more records came, and the page now says: {line[2:200].strip()}")

    def _take(self, scrolled: float | None) -> bool:
        """Whether the last read has new records."""
        structure, url = self._snapshot._structure_for("records"), self._snapshot.url
        self._warnings |= dict.fromkeys(self._snapshot.warnings)
        self._items = items_of(structure.page, self._kind) if self._kind else []
        entries = entries_in(structure, self._items, self._gathered.labels)
        # A page that tells of a failure often offers other products in the list's place.
        if (failure := self._replies.failure) and (
            failure.is_page
            or (self._has_clicked and self._gathered.is_replaced_by(entries, url) and not self._pager_controls())
        ):
            return False
        return self._gathered.take(entries, View(url, scrolled, self._has_clicked))

    async def _look(self, *, waits: bool) -> bool:
        if waits:
            activity = await settle(self._actor, min(self._actor.patience_s, 600))
            requests = self._actor.driver.requests
            self._is_at_rest = activity.is_at_rest or (requests is not None and not requests.are_pending)
        self._snapshot = await self._read()
        await self._replies.update(self._snapshot.url)
        return self._take(await self._scrolled())

    async def _scrolled(self) -> float | None:
        """The places of rows are on the page, so only the scrolling of a box inside it moves them."""
        has_wheeled, self._has_wheeled = self._has_wheeled, False
        with contextlib.suppress(StaleTagError, DocumentGoneError):
            async with self._actor.time_limit():
                position = (await self._scroller.state())["position"][1] if self._scroller else 0
            return None if has_wheeled else 0 if abs(position - self._snapshot.viewport.top) < 2 else position
        return 0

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
        self._scroller = area = await area_around(self._actor, target) if target else None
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
            if found:
                await self._actor.begin(None)
        has_moved = False
        if found:
            area, target = found
            # A batch that lands above a tall footer leaves the list's new end above the screen.
            has_moved = await self._return_to(area, target)
            async with self._actor.time_limit():
                screens, before = await area.screens_to(target), await area.state()
            for step in range(_MOST_IDLE_SCROLLS):
                async with self._actor.time_limit():
                    if not await area.scroll(max(screens, 1), 0, redraws=False):
                        break
                    await self._actor.driver.runtime.sleep(_FRAME_S)
                    now = await area.state()
                has_moved, screens = True, 1
                self._has_wheeled |= now["position"] == before["position"]
                requests = self._actor.driver.requests
                is_loading = requests is None or requests.are_pending
                # A virtual list may have drawn other rows with the same words.
                may_differ = now["content"] != before["content"] or step == 0
                if (is_loading or may_differ) and await self._look(waits=is_loading):
                    return True
                before = now
            else:
                raise _UnsureError(f"The page still scrolls after {_MOST_IDLE_SCROLLS} screens without a new record.")
        if has_moved and await self._look(waits=True):
            return True
        if self._pager_controls() or (self._has_paged and not has_moved):
            return False
        if found and not self._replies.failure:
            await self._return_to(*found)
        return await self._wait_for_more()

    async def _return_to(self, area: Area, target: Target) -> bool:
        """If the last record has been passed, brings it to the middle of the screen."""
        async with self._actor.time_limit():
            screens = await area.screens_to(target)
            has_moved = screens < 0 and await area.scroll(screens - 0.5, 0, redraws=False)
        await self._actor.driver.runtime.sleep(_FRAME_S if has_moved else 0)
        return bool(has_moved)

    async def _scroll_again(self) -> bool:
        """A page asks for more when the list's end comes into view."""
        if self._scroller:
            async with self._actor.time_limit():
                await self._scroller.scroll(-2, 0, redraws=False)
            await self._actor.driver.runtime.sleep(2 * _FRAME_S)
        return await self._scroll_on()

    async def _wait_for_more(self) -> bool:
        """A page may seem to be at rest while a timer of its own runs."""
        give_up_at = time.monotonic() + _PATIENCE_S
        while time.monotonic() < give_up_at and not self._replies.failure:
            if await self._look(waits=True):
                return True
        return False

    async def _retry(self, ask_again: Callable[[], Awaitable[bool]]) -> bool:
        """Waits for a busy server, and says whether more came. It raises if a request has failed for good."""
        for attempt in range(_MOST_RETRIES + 1):
            if not (failure := self._replies.failure):
                break
            seconds = seconds_to_wait(failure, attempt)
            if seconds is None or attempt == _MOST_RETRIES or seconds > _LONGEST_RETRY_WAIT_S:
                advice = f" Try again in {seconds:.0f} s." if seconds and failure.retry_after else ""
                title = f' The page is "{self._title}".' if failure.is_page else ""
                raise TarsierError(f"{described(failure)}.{title}{advice}")
            await self._actor.driver.runtime.sleep(seconds)
            # The page may have asked again by itself.
            if await self._look(waits=True):
                return True
            pager = self._pager()
            if failure.is_page:
                has_more = await self._reload()
            else:
                has_more = await (self._press(pager.retries[0]) if pager and pager.retries else ask_again())
            if has_more:
                return True
        return False

    async def _reload(self) -> bool:
        async with self._actor.time_limit():
            await self._actor.begin(None)
            async with self._actor.following_navigation(None):
                with contextlib.suppress(DocumentGoneError):
                    await (await self._actor.driver.top()).tagger.ask_for_page_again()
        return await self._look(waits=True) or await self._wait_for_more()

    @property
    def _title(self) -> str:
        return " ".join((self._snapshot.title or self._snapshot.text).split())[:80]

    def _pager(self) -> Pager | None:
        page = self._snapshot._structure_for("records").page
        return Pager(page, self._snapshot.elements, self._items, self._snapshot.url) if self._items else None

    def _pager_controls(self) -> list[Element]:
        return pager.sure if (pager := self._pager()) else []

    async def _press(self, element: Element) -> bool:
        async with self._actor.time_limit():
            target = await self._actor.target(element.id)
            if await self._actor.ask(target, target.world.tagger.sends_changes):
                raise _UnsureError(f"{_named(element)} sends a form that may change something, so it was not pressed.")
            self._has_clicked = True
            await self._actor.begin(target)
            await self._actor.click(target)
        return await self._look(waits=True) or await self._wait_for_more()

    async def _press_again(self) -> bool:
        controls = self._pager_controls()
        return bool(controls) and await self._press(controls[0])

    async def _click_on(self) -> bool:
        """False if the list has ended after all."""
        controls = self._pager_controls()
        # What failed while scrolling is not this click's doing.
        self._replies.note_progress()
        for element in controls[:_MOST_CONTROLS_TRIED]:
            before = self._snapshot
            if await self._press(element) or await self._retry(self._press_again):
                return True
            if not self._items:
                there = f'"{self._title}" at {self._snapshot.url[:200]}'
                raise TarsierError(f"{_named(element)} led to a page without such records: {there}")
            if not self._pager_controls():
                await self._check_end(before)
                return False
            if self._snapshot.url != before.url and element.id not in self._snapshot.elements:
                break
            if news := self._snapshot.diff(before, target=element.id):
                raise TarsierError(f"{_named(element)} gave no more records, and the page now says: {news[:200]}")
        if (pager := self._pager()) and pager.is_at_its_end:
            return False
        raise _UnsureError(f"{_named(controls[0])} gave no more records.")


def _named(element: Element) -> str:
    return f'"{(element.text or element.name)[:80]}"'
