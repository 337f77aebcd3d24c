"""The records of one list so far, each once, over many reads. Equal words alone never make two rows one."""

import difflib
import re
import statistics
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tarsier_py._extract.entries import Entry
from tarsier_py._extract.keys import lined_up
from tarsier_py._extract.record import Record

_Key = tuple[tuple[str, ...], str | tuple[str, ...]]
_SHARE_OF_THE_SAME_PAGE, _ALIKE_AFTER_TICKING = 0.8, 0.6


class View(NamedTuple):
    """How a read came about."""

    url: str
    scrolled: float | None
    """How far the list's own box is scrolled. None if it has moved by a distance that is not known."""
    follows_a_click: bool


class Gathered:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.shown: list[int] = []
        """The indexes of those in the last read."""
        self._view = View("", 0, False)
        self._reads: dict[tuple[_Key, ...], list[int]] = {}
        self._by_links: dict[tuple[str, ...], int] = {}
        self._links_identify = True
        """Whether no two records have been seen to share their links."""
        self.warnings: dict[str, None] = {}

    @property
    def labels(self) -> frozenset[str]:
        return frozenset(slot.label for at in self.shown for slot in self.entries[at].slots)

    def is_replaced_by(self, entries: Sequence[Entry], url: str) -> bool:
        """Whether they are another page, and not the last one again or grown."""
        has_grown, has_moved = len(entries) > len(self.shown), url != self._view.url

        def is_same(before: Record, now: Record) -> bool:
            if before.links != now.links:
                return False
            if now.links and self._links_identify and (has_grown or not has_moved):
                return True
            return _key(before) == _key(now) or (has_grown and _words(before) == _words(now))

        same = sum(map(is_same, self._last_read, (each.record for each in entries)))
        return same < len(self.shown) * (1 if has_moved and not has_grown else _SHARE_OF_THE_SAME_PAGE)

    def take(self, entries: Sequence[Entry], view: View) -> bool:
        """Whether any is new. One that is seen again is renewed, since its pictures may have loaded."""
        if not entries:
            return False
        count, records = len(self.entries), [each.record for each in entries]
        links = [record.links for record in records if record.links]
        self._links_identify &= len(set(links)) == len(links)
        keys = tuple(map(_key, records))
        if is_another_page := view.follows_a_click and self.is_replaced_by(entries, view.url):
            known = dict(enumerate(self._reads.get(keys, ())))
        else:
            known = self._still_shown(records, view)
        self.shown = []
        for index, entry in enumerate(entries):
            at = known[index] if index in known else self._place_of(entry, is_another_page)
            self.entries[at : at + 1] = [entry]
            self._by_links[entry.record.links] = at
            self.shown.append(at)
        if view.follows_a_click or not count:
            self._reads[keys] = self.shown
        self._view = view
        return len(self.entries) > count

    def _place_of(self, entry: Entry, is_on_another_page: bool) -> int:
        """A record comes again if it is pinned, or if the list moves on between pages. So does a second, equal fare."""
        record = entry.record
        at = self._by_links.get(record.links) if record.links and self._links_identify else None
        if at is None or _key(self.entries[at].record) != _key(record):
            self._links_identify &= at is None
            return len(self.entries)
        if not is_on_another_page:
            return at
        is_one = _is_titled_by_a_link(entry)
        verdict = "once, since its title links to the same address" if is_one else "twice, since they may be two"
        self.warnings[f'"{" ".join(record.text.split())[:80]}" is on two pages. It was kept {verdict}.'] = None
        return at if is_one else len(self.entries)

    @property
    def _last_read(self) -> list[Record]:
        return [self.entries[at].record for at in self.shown]

    def _still_shown(self, records: Sequence[Record], view: View) -> dict[int, int]:
        """For each record that the last read had too, its index among all."""
        before = dict(zip(self.shown, self._last_read, strict=True))
        shift, is_measured = self._shift(records, view)
        top = min(record.box.top for record in records)
        # What now lies above the first row has been scrolled out, so a row with the same words is another.
        left = {at: each for at, each in before.items() if each.box.center[1] + shift >= top}
        waiting: defaultdict[_Key, deque[int]] = defaultdict(deque)
        for at, each in left.items():
            waiting[_key(each)].append(at)
        known = {index: queue.popleft() for index, each in enumerate(records) if (queue := waiting[_key(each)])}
        changed = {at: before[at] for queue in waiting.values() for at in queue}
        for index, record in enumerate(records):
            alike = (at for at, each in changed.items() if self._has_ticked(each, record, shift, is_measured))
            if index not in known and (same := next(alike, None)) is not None:
                known[index] = same
                del changed[same]
        return known

    def _shift(self, records: Sequence[Record], view: View) -> tuple[float, bool]:
        """How far down the rows of the last read have moved, and whether that is known."""
        before, now = _tops_of_unique(self._last_read), _tops_of_unique(records)
        shifts = [now[key] - before[key] for key in before if key in now]
        if view.scrolled is None or self._view.scrolled is None:
            return (statistics.median(shifts), True) if shifts else (0, view.scrolled is not None)
        # One row in common may be a twin.
        return statistics.median(shifts) if len(shifts) > 1 else self._view.scrolled - view.scrolled, True

    def _has_ticked(self, before: Record, now: Record, shift: float, is_measured: bool) -> bool:
        """Whether it is the same record, whose age or count has moved on."""
        if before.links != now.links or (now.links and self._links_identify):
            return before.links == now.links
        is_in_its_place = is_measured and now.box.top <= before.box.center[1] + shift <= now.box.bottom
        return is_in_its_place and difflib.SequenceMatcher(None, before.text, now.text).ratio() > _ALIKE_AFTER_TICKING

    def records(self, count: int | None) -> list[Record]:
        """A tag of an earlier page, or of a row that has been drawn anew, would lead nowhere."""
        shown = set(self.shown)
        entries = self.entries[:count]
        return lined_up(
            [
                each if at in shown else replace(each, record=replace(each.record, tags=()))
                for at, each in enumerate(entries)
            ]
        )


def _is_titled_by_a_link(entry: Entry) -> bool:
    """A link in a cell, or after other words, may be that of a payee or an author, which many records share."""
    return any(slot.is_control and (slot.is_heading or not at) for at, slot in enumerate(entry.slots))


def _key(record: Record) -> _Key:
    return record.links, record.text or record.images


def _words(record: Record) -> str:
    return re.sub(r"[\d\s]+", "", record.text)


def _tops_of_unique(records: Sequence[Record]) -> dict[_Key, float]:
    uses = Counter(map(_key, records))
    return {_key(each): each.box.top for each in records if uses[_key(each)] == 1}
