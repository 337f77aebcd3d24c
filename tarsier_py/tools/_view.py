"""What the model is shown of the present tab."""

import asyncio
import contextlib
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from playwright.async_api import Page

from tarsier_py import Activity, Box, Element, Snapshot, Tarsier, TarsierError, VisualFault
from tarsier_py._tree.outline import BEHIND_A_DIALOG, EMPTY_OUTLINE, UNDRAWN_AREA, Line, Outline
from tarsier_py.tools._listing import table_of
from tarsier_py.tools._tabs import Tabs

_POLL_S = 0.05
_PATIENCE_AT_THE_START = 3
_MOST_WARNINGS = 2
_MOST_MATCHES = 5
_MOST_HITS = 20
_DOUBTFUL = 0.25
_WORDS_AROUND, _CHARACTERS_AROUND = 14, 200


class Seen(NamedTuple):
    """What the last action has led to."""

    snapshot: Snapshot
    passing: Sequence[str]
    """Toasts, alerts and downloads."""
    restless_words: frozenset[str]
    has_sent_data: bool


class View:
    def __init__(self, tarsier: Tarsier, tabs: Tabs, max_tokens: int, settle_s: float) -> None:
        self._tarsier = tarsier
        self._tabs = tabs
        self._max_tokens = max_tokens
        self._settle_s = settle_s
        self._shown: tuple[Page, Snapshot] | None = None
        self.elements: dict[int, Element] = {}
        """What the tags that the model may use stood for when it saw them."""
        self._shown_tags: frozenset[int] = frozenset()
        self._notices: dict[str, bool] = {}
        """Whether each was seen to go."""
        self._ticker_words: frozenset[str] = frozenset()
        self._effects: list[str] = []
        self._movement: list[str] = []
        self.latest = self.snapshot
        """The last whole read, whether or not the model was shown it."""
        self._restless_words: frozenset[str] = frozenset()

    def seen(self) -> Seen:
        log = self._tabs.log
        return Seen(
            self.latest, [*map(self._tarsier.safe_text, log.happenings)], self._restless_words, log.has_sent_data
        )

    @property
    def snapshot(self) -> Snapshot:
        """The last whole read."""
        return self._shown[1] if self._shown else Snapshot(url="", title="", elements={}, viewport=Box(0, 0, 0, 0))

    @contextlib.contextmanager
    def as_one_step(self) -> Iterator[None]:
        """The model is shown nothing of the block, so the next changes are those since its start."""
        shown = self._shown, self._shown_tags
        try:
            yield
        finally:
            self._shown, self._shown_tags = shown

    def line_of(self, element: Element) -> str:
        return self._line_of(element, self.snapshot._outline)

    async def settle(self, *, is_starting: bool = False) -> None:
        """In whichever tab the action leads to, and until its downloads are saved. An app takes longer to start."""
        give_up_at = time.monotonic() + self._settle_s * (_PATIENCE_AT_THE_START if is_starting else 1)
        settled, is_at_rest = None, False
        while (left_s := give_up_at - time.monotonic()) > 0:
            if (page := await self._tabs.page()) is not settled:
                settled, is_at_rest = page, (await self._watch(page, left_s)).is_at_rest
            elif self._tabs.busy:
                await asyncio.sleep(_POLL_S)
            else:
                break
        if self._settle_s and not is_at_rest:
            self._tabs.note("The page was still changing. Call wait_for or read_page to see more.")

    async def _watch(self, page: Page, seconds: float) -> Activity:
        activity = await self._tarsier.settle(page, seconds)
        self._notices |= {each: each in activity.gone_notices for each in activity.notices}
        self._ticker_words |= activity.restless_words
        self._restless_words = activity.restless_words or self._restless_words
        self._tabs.log.happenings += activity.notices
        self._effects += activity.effects
        self._movement += activity.movement
        return activity

    async def _remembered(self) -> Snapshot:
        page = await self._tabs.page()
        snapshot = await self._tarsier.snapshot(page)
        await self._watch(page, 0)
        # A counter in a live region says the same thing many times, and its last words stand for all.
        for notice, has_gone in {_letters(each): (each, gone) for each, gone in self._notices.items()}.values():
            if has_gone or _letters(notice) not in _letters(" ".join(snapshot._outline.words)):
                self._tabs.note(f'A message came and went: "{self._tarsier.safe_text(notice)}"')
        self._notices.clear()
        self._effects, self._movement = [], []
        # A control may get its number in the midst of many steps, and be covered before it was ever shown.
        self._shown_tags = self._shown_tags.union(snapshot.elements)
        covered = snapshot._covered
        snapshot = replace(snapshot, _covered=covered._replace(tags=covered.tags & self._shown_tags))
        self._shown, self.latest = (page, snapshot), snapshot
        first = min(snapshot.elements, default=0)
        self.elements = {tag: each for tag, each in self.elements.items() if not each.symbol and tag >= first}
        self.elements |= snapshot.elements
        return snapshot

    async def whole(self, part: int | None = None, around: int | None = None, *, with_links: bool = False) -> str:
        if around is None:
            snapshot = await self._remembered()
            self._ticker_words = frozenset()
        else:
            snapshot = await self._tarsier.snapshot(await self._tabs.page(), scope=around)
        text = self._fitted(snapshot) if part is None else self._part(snapshot, part)
        shown = (each for each in snapshot.elements.values() if with_links and each.href and each.tag in text)
        addresses = "\n".join(f"{each.tag} {self._tarsier.safe_text(each.href or '')[:300]}" for each in shown)
        return f"{text}\n\nAddresses:\n{self._start_of(addresses)}" if addresses else text

    async def markdown(self, part: int, around: int | None, *, main: bool) -> str:
        # It shows no tags, so the next diff still starts from what the model last saw with them.
        snapshot = await self._tarsier.snapshot(await self._tabs.page(), scope="page" if around is None else around)
        text = self._tarsier.safe_text(snapshot.markdown(main=main)) or "(The page is empty.)"
        lines = tuple(Line(each, 0, 0) for each in text.split("\n"))
        untagged = replace(snapshot, _outline=EMPTY_OUTLINE.with_lines(lines, [None] * len(lines)))
        return self._part(untagged, part) + self._warnings(snapshot.warnings)

    def _part(self, snapshot: Snapshot, part: int) -> str:
        chunks = snapshot.chunks(self._max_tokens, self._tarsier.count_tokens) or [""]
        if not 1 <= part <= len(chunks):
            raise TarsierError(f"There is no part {part}. The page has parts 1 to {len(chunks)}.")
        return f"{self._heading(snapshot)}\nPart {part} of {len(chunks)}\n\n{chunks[part - 1]}"

    async def searched(self, text: str, tag: int | str | None) -> str:
        hits = await self._tarsier.search(await self._tabs.page(), text, tag)
        # The new tags, and the rows that it scrolled to, are no effect of the next action.
        await self._remembered()
        lines = list(dict.fromkeys(hit.line for hit in hits))
        if not lines:
            return f'"{self._tarsier.safe_text(text)[:100]}" does not show. Try fewer words, or open what hides it.'
        more = [f"--- {len(lines) - _MOST_HITS} more lines have it ---"] if len(lines) > _MOST_HITS else []
        return self._start_of("\n".join(lines[:_MOST_HITS] + more))

    async def records(self, like: int | str | None, part: int, *, with_links: bool) -> str:
        snapshot = await self._remembered()
        # A model writes a tag without its brackets too.
        if (
            isinstance(like, str)
            and re.fullmatch(r"[#@$]?[0-9]{1,15}", like)
            and int(like.lstrip("#@$")) in snapshot.elements
        ):
            like = f"[{like}]"
        records = snapshot.records(None if like == "" else like)
        table = table_of(
            records, snapshot, self._tarsier, part=part, with_links=with_links, max_tokens=self._max_tokens
        )
        undrawn = {
            f"--- {each} ---": None for each in snapshot._outline.remarks.values() if each.startswith(UNDRAWN_AREA)
        }
        return "\n".join([table, *undrawn]) + self._warnings(snapshot.warnings)

    async def screen(self) -> str:
        await self._remembered()
        return self._fitted(await self._tarsier.snapshot(await self._tabs.page(), scope="viewport"))

    async def faults(self) -> str:
        """Faults of one kind on elements of one class are one mistake."""
        alike: dict[object, list[VisualFault]] = {}
        for each in await self._tarsier.visual_faults(await self._tabs.page()):
            key = each.element.id if each.selector.isalnum() and each.kind != "no-name" else each.selector
            alike.setdefault((each.kind, key), []).append(each)
        self.elements |= {first.element.id: first.element for first, *_ in alike.values()}
        lines = [f"{first}{f' ({len(rest)} more like it)' * bool(rest)}" for first, *rest in alike.values()]
        return self._start_of("\n".join(lines)) or "No visual fault was found."

    async def found(self, description: str) -> str:
        """Each match with the line that it stands in, since a score cannot tell one "Delete" from another."""
        page = await self._tabs.page()
        matches = await self._tarsier.find(page, description, _MOST_MATCHES)
        snapshot = await self._tarsier.snapshot(page)
        self.elements |= {**snapshot.elements, **{each.element.id: each.element for each in matches}}
        shown = [each for each in matches if each.score >= matches[0].score / 20]
        lines = [
            f"{each.element.tag} {each.score:.0%}: {self._line_of(each.element, snapshot._outline)}" for each in shown
        ]
        if not matches or matches[0].score < _DOUBTFUL:
            lines.insert(0, "Nothing fits well. Try other words, or call read_page.")
        return "\n".join(lines) + self._warnings(matches.warnings)

    def _line_of(self, element: Element, outline: Outline) -> str:
        if element.symbol:
            return outline.around(element.id, _WORDS_AROUND) or "(gone meanwhile)"
        words = self._tarsier.safe_text(element.text[:300])
        rows = [row for row in outline.rows.values() if any(words in outline.words[index] for index in row)]
        line = outline.printed(rows[0]) if len(rows) == 1 else words
        return line if len(line) <= len(words) + _CHARACTERS_AROUND else words

    async def changes(self, target: int | None = None, *, with_tickers: bool = False) -> str:
        """What has changed, in words or otherwise. Empty if nothing has."""
        effects, movement = self._effects, self._movement
        diff = await self._diff(target, with_tickers)
        return "\n".join([*effects, *([diff] if diff else movement)])

    async def _diff(self, target: int | None, with_tickers: bool) -> str:
        """Unless the page itself is the shorter way to say it."""
        before, snapshot = self._shown, await self._remembered()
        ticker_words, self._ticker_words = self._ticker_words, frozenset()
        if not before or before[0] is not self._tabs.current or _is_another_page(before[1], snapshot):
            return self._fitted(snapshot)
        changes = snapshot._changes_since(before[1], target, () if with_tickers else ticker_words)
        # An app that shows its next record keeps its tags, and the values that happen to be the same.
        if changes.has_another_heading and (before[1].url, before[1].title) != (snapshot.url, snapshot.title):
            return self._fitted(snapshot)
        if not (diff := snapshot._told(before[1], changes)):
            return "Nothing changed, apart from what changes by itself." if changes.noise.has_ticked else ""
        if len(diff) > len(snapshot.text) + len(self._heading(snapshot)):
            return self._fitted(snapshot)
        return f"Changes:\n{self._start_of(diff)}"

    def _start_of(self, diff: str) -> str:
        lines, room = diff.split("\n"), self._max_tokens
        for count, line in enumerate(lines):
            if (room := room - self._tarsier.count_tokens(line) - 1) < 0:
                return "\n".join(
                    [*lines[:count], f"--- {len(lines) - count} more lines were left out: call read_page ---"]
                )
        return diff

    def _fitted(self, snapshot: Snapshot) -> str:
        fitted = snapshot.fitted(self._max_tokens, self._tarsier.count_tokens)
        more = "" if fitted is snapshot else "\nScroll, or call read_page with part=1, 2, ... for the rest."
        text = fitted.text or "(The page is empty.)"
        return f"{self._heading(snapshot)}{self._warnings(snapshot.warnings)}\n\n{text}{more}"

    async def picture(self) -> tuple[str, bytes]:
        picture = await self._tarsier.tagged_picture(await self._tabs.page(), scope="viewport")
        return self._heading(picture.snapshot), picture.png

    def _warnings(self, warnings: Sequence[str]) -> str:
        return "".join(f"\nWarning: {self._tarsier.safe_text(each)}" for each in warnings[:_MOST_WARNINGS])

    def _heading(self, snapshot: Snapshot) -> str:
        title, url = (text if len(text) <= 200 else f"{text[:200]}…" for text in (snapshot.title, snapshot.url))
        return self._tarsier.safe_text(f"Page: {title} ({url})" if title else f"Page: {url}")


def _letters(text: str) -> str:
    """Without the names in brackets, which a notice's own words lack."""
    return re.sub(r"\([^()]*\)|[\W\d_]", "", text).casefold()


def _is_another_page(before: Snapshot, after: Snapshot) -> bool:
    shares_no_tag = before.elements.keys().isdisjoint(after.elements)
    # A dialog takes every tag away too.
    has_dialog = any(BEHIND_A_DIALOG in each._outline.remarks.values() for each in (before, after))
    return shares_no_tag and (before.url != after.url or (not has_dialog and bool(before.elements and after.elements)))
