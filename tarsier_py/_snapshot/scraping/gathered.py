"""The records of one list so far, each once, over many reads."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from tarsier_py._snapshot.records import Record
from tarsier_py._snapshot.scraping.entries import Entry
from tarsier_py._snapshot.scraping.keys import lined_up

_AGE = re.compile(r"(?i)\b\d+ ?(?:s|sec|second|m|min|minute|h|hr|hour)s? ago\b|\bjust now\b")


class Gathered:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.shown: list[int] = []
        """The indexes of those in the last read."""
        self._places: dict[Hashable, int] = {}

    @property
    def labels(self) -> frozenset[str]:
        return frozenset(slot.label for at in self.shown for slot in self.entries[at].slots)

    def take(self, entries: Sequence[Entry], *, is_another_page: bool) -> bool:
        """Whether any is new. One that is seen again is renewed, since its pictures may have loaded."""
        count, twins = len(self.entries), Counter[Hashable]()
        outlines = _outlines([self.entries[at].record for at in self.shown])
        earlier = (
            {} if is_another_page and len(entries) <= len(self.shown) else dict(zip(outlines, self.shown, strict=True))
        )
        self.shown = []
        for entry, outline in zip(entries, _outlines([each.record for each in entries]), strict=True):
            record = entry.record
            twins[words := (record.links, _AGE.sub("", record.text) or record.images)] += 1
            at = self._places.setdefault(
                (words, twins[words]), earlier.get(outline, len(self.entries)) if outline else len(self.entries)
            )
            self.entries[at : at + 1] = [entry]
            self.shown.append(at)
        return len(self.entries) > count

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


def _outlines(records: Sequence[Record]) -> list[Hashable]:
    """Its figures may have moved on since the last read. It is the same if its address and its neighbour's are."""
    uses = Counter(record.links for record in records)
    neighbours = [(), *(record.links for record in records)]
    return [
        (record.links, before, re.sub(r"[\d\s]+", "", record.text))
        if record.links and uses[record.links] == 1
        else None
        for record, before in zip(records, neighbours, strict=False)
    ]
