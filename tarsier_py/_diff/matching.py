"""Says which passage of one outline became which of the next.

A tag, or words together with the name of their record, pair two passages for certain. The rest is paired only between
the same neighbours, so that words which also stand elsewhere are no evidence.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from tarsier_py._diff.sequences import common, heaviest_rising
from tarsier_py._tree.outline import Outline

_MOST_REPLACED_IN_PLACE = 3
_HEADING_WEIGHT, _TARGET_WEIGHT = 3.0, 0.5

Key = Callable[[Outline, int], Hashable]


class Matching:
    def __init__(self, old: Outline, new: Outline, target: int | None) -> None:
        self._old, self._new = old, new
        self.was: dict[int, int] = {}
        """For each new passage that is paired, the index of the old one."""
        self.became: dict[int, int] = {}
        self._pair_by_tags()
        self._pair_unique(_words_in_their_record)
        certain = sorted(self.was)
        weights = [self._weight(index, target) for index in certain]
        staying = heaviest_rising([self.was[index] for index in certain], weights)
        self.moved = {index for index in certain if self.was[index] not in staying}
        anchors = set(self.became)
        for key in (_whole, _words, _wording, None):
            for among, step in ((anchors, 1), (anchors, -1), (staying, 1)):
                self._pair_in_gaps(key, among, step)
        self._part_strangers(anchors)
        self._note_crossings(staying)

    def _note_crossings(self, staying: set[int]) -> None:
        """Lines without tags can change places between the same neighbours."""
        rest = [index for index in sorted(self.was) if index not in self.moved]
        weights = [len(rest) if self.was[index] in staying else 1 for index in rest]
        in_order = heaviest_rising([self.was[index] for index in rest], weights)
        self.moved |= {
            index
            for index in rest
            if self.was[index] not in in_order and self._new.words[index] and self._keeps_its_words(index)
        }

    def _pair(self, old: int, new: int) -> None:
        self.was[new], self.became[old] = old, new

    def _weight(self, index: int, target: int | None) -> float:
        """Of two that have changed places, the one that was acted on has moved, and a heading has not."""
        passage = self._new.tree.passages[index]
        return _HEADING_WEIGHT if passage.is_heading else _TARGET_WEIGHT if target in passage.numbers else 1

    def _pair_by_tags(self) -> None:
        holders = {number: at for at, each in enumerate(self._old.tree.passages) for number in each.numbers}
        for index, passage in enumerate(self._new.tree.passages):
            for number in passage.numbers:
                if number in holders and holders[number] not in self.became:
                    self._pair(holders[number], index)
                    break

    def _pair_unique(self, key: Key) -> None:
        old, new = (
            _unique({index: key(outline, index) for index in _unpaired(outline, paired) if outline.words[index]})
            for outline, paired in ((self._old, self.became), (self._new, self.was))
        )
        for each in old.keys() & new.keys():
            self._pair(old[each], new[each])

    def _pair_in_gaps(self, key: Key | None, anchors: set[int], step: int) -> None:
        """With no key, a few passages that stand in the place of as many others have replaced those."""
        if len(self.was) in (len(self._old.words), len(self._new.words)):
            return
        if key is None:
            anchors = set(self.became)
        old_gaps = _gaps(self._old, self.became, lambda index: index if index in anchors else None, step)
        new_gaps = _gaps(self._new, self.was, lambda index: at if (at := self.was[index]) in anchors else None, step)
        for anchor in old_gaps.keys() & new_gaps.keys():
            old, new = old_gaps[anchor], new_gaps[anchor]
            if key:
                for x, y in common([key(self._old, at) for at in old], [key(self._new, at) for at in new]):
                    self._pair(old[x], new[y])
            elif len(old) == len(new) <= _MOST_REPLACED_IN_PLACE:
                for x, y in zip(old, new, strict=True):
                    if _kind(self._old, x) == _kind(self._new, y) and not self._old.tree.passages[x].numbers:
                        self._pair(x, y)

    def _part_strangers(self, anchors: set[int]) -> None:
        """Where a list shows other records than before, a cell that happens to read the same is new as well."""
        records = self._new.records
        known = {records[index] for index, was in self.was.items() if was in anchors}
        known |= {each for each in set(records) if each and self._keeps_its_words(each.name)}
        strangers = Counter(each.holder for each in set(records) - known if each)
        for index, record in enumerate(records):
            if record and record not in known and strangers[record.holder] > 1 and index in self.was:
                del self.became[self.was.pop(index)]

    def _keeps_its_words(self, index: int) -> bool:
        return index in self.was and self._old.words[self.was[index]] == self._new.words[index]


def _unpaired(outline: Outline, paired: dict[int, int]) -> Iterable[int]:
    return (index for index in range(len(outline.words)) if index not in paired)


def _unique(keys: dict[int, Hashable]) -> dict[Hashable, int]:
    uses = Counter(keys.values())
    return {key: index for index, key in keys.items() if uses[key] == 1}


def _gaps(
    outline: Outline, paired: dict[int, int], anchor_at: Callable[[int], int | None], step: int
) -> dict[int, Sequence[int]]:
    """The unpaired passages, by the anchor before them or, with a step of -1, after them."""
    gaps: defaultdict[int, list[int]] = defaultdict(list)
    anchor = -1
    for index in range(len(outline.words))[::step]:
        if index not in paired:
            gaps[anchor].append(index)
        elif (found := anchor_at(index)) is not None:
            anchor = found
    return {anchor: gap[::step] for anchor, gap in gaps.items()}


def _words_in_their_record(outline: Outline, index: int) -> Hashable:
    record = outline.records[index]
    return outline.words[index], outline.words[record.name] if record and record.name != index else None


def _whole(outline: Outline, index: int) -> Hashable:
    return outline.tree.passages[index].printed


def _words(outline: Outline, index: int) -> Hashable:
    """A control without words is known by its note."""
    return outline.words[index] or tuple(
        each.note and each.note.pieces()[0] for each in outline.tree.passages[index].stretches
    )


def _wording(outline: Outline, index: int) -> Hashable:
    words = outline.words[index]
    return (re.sub(r"\d+", "", words[:40])[:24], _kind(outline, index)) if words else object()


def _kind(outline: Outline, index: int) -> tuple[bool, ...]:
    passage = outline.tree.passages[index]
    return passage.is_heading, passage.is_remark, bool(passage.numbers)
