"""Works out which rows are new, gone, changed or moved."""

import itertools
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tarsier_py._diff.matching import Matching
from tarsier_py._diff.noise import Covered, Noise, Word, without_focus, words_of
from tarsier_py._tree.outline import BEHIND_A_DIALOG, Outline, Passage, Tree

# So many records on one line are cards side by side. Two may be a column of labels and one of values.
_LEAST_CARDS = 3


class Side(NamedTuple):
    outline: Outline
    covered: Covered


@dataclass(slots=True, eq=False)
class Row:
    """The passages of one line, or of one card's part of it."""

    outline: Outline
    indexes: Sequence[int]
    order: int = 0
    """Among the rows of its page."""
    is_card: bool = False
    before: list[Word] | None = None
    """For a row that has changed, what it said."""
    has_moved: bool = False
    follows: "Row | None" = None
    numbers: list[int] = field(init=False)
    passages: list[Passage] = field(init=False)

    def __post_init__(self) -> None:
        self.passages = [self.outline.tree.passages[index] for index in self.indexes]
        self.numbers = [number for each in self.passages for number in each.numbers]

    @property
    def top(self) -> float:
        return self.outline.lines[self.passages[0].line].top


class Changes:
    def __init__(self, old: Side, new: Side, target: int | None, ignoring: Collection[str]) -> None:
        self.target = target
        # Each action moves the focus. That is news only where it lands on another field than the one acted on.
        is_focus_news = _focused(new.outline) not in (target, _focused(old.outline))
        self._old = _unfocused(old.outline)
        self._new = new.outline if is_focus_news else _unfocused(new.outline)
        self._matching = Matching(self._old, self._new, target)
        last_old_tag = max((number for each in self._old.tree.passages for number in each.numbers), default=-1)
        self.noise = Noise(old.covered, new.covered, last_old_tag, ignoring)
        self._touched, self._lost = self._differences()
        self.told = list(self._told())
        """The new page's rows that are new, changed or moved."""
        self.gone = list(self._gone())

    @property
    def target_top(self) -> float | None:
        places = ((side, each) for side in (self._new, self._old) for each in side.tree.passages)
        return next((side.lines[each.line].top for side, each in places if self.target in each.numbers), None)

    @property
    def has_another_heading(self) -> bool:
        """Whether a heading has given way to another."""
        had = {words for each, words in zip(self._old.tree.passages, self._old.words, strict=True) if each.is_heading}
        has = {words for each, words in zip(self._new.tree.passages, self._new.words, strict=True) if each.is_heading}
        return bool(had - has and has - had)

    def _differences(self) -> tuple[set[int], set[int]]:
        """The new passages that are news, and the old ones that have gone."""
        old, new, was = self._old.tree.passages, self._new.tree.passages, self._matching.was
        touched = {at for at, each in enumerate(new) if at not in was or old[was[at]].stretches != each.stretches}
        lost = set(range(len(old))) - self._matching.became.keys()
        self._drop_rewrapped(touched, lost)

        def is_noise(before: int | None, now: int | None) -> bool:
            sides = [[passages[at]] if at is not None else [] for passages, at in ((old, before), (new, now))]
            is_target = any(self.target in each.numbers for each in sides[1])
            words = [words_of(each) for each in sides]
            # The summary of what is covered stands for this remark.
            if any(each.is_remark and each.words == BEHIND_A_DIALOG for side in sides for each in side):
                return True
            return words[0] == words[1] or self.noise.explains(*words, is_target=is_target)

        return (
            {at for at in sorted(touched) if not is_noise(was.get(at), at)},
            {at for at in sorted(lost) if not is_noise(at, None)},
        )

    def _drop_rewrapped(self, touched: set[int], lost: set[int]) -> None:
        """Boxes that fit on one line are one passage, and several once they wrap."""
        old, new, was = self._old.tree.passages, self._new.tree.passages, self._matching.was
        for run in _runs(sorted(touched)):
            start, end = was.get(run[0] - 1, -1) + 1, was.get(run[-1] + 1, len(old))
            if (
                len(run) != end - start
                and all(at in lost or self._matching.became.get(at) in touched for at in range(start, end))
                and words_of(old[start:end]) == words_of(new[run[0] : run[-1] + 1])
            ):
                touched.difference_update(run)
                lost.difference_update(range(start, end))

    def _told(self) -> Iterator[Row]:
        old, was, moved = self._old.tree.passages, self._matching.was, self._matching.moved
        if not self._touched and not moved:
            return
        rows = rows_of(self._new)
        for above, row in zip([None, *rows], rows, strict=False):
            earlier = [was[index] for index in row.indexes if index in was]
            row.has_moved = not moved.isdisjoint(row.indexes) and not row.passages[0].is_remark
            if row.has_moved and not (above and above.has_moved and was.get(max(above.indexes)) == min(earlier) - 1):
                row.follows = above or row
            is_touched = not self._touched.isdisjoint(row.indexes)
            if is_touched and earlier:
                # What has gone from a row that stays is a change of that row.
                beside = {at for index in earlier for at in self._lost_beside(index)}
                self._lost -= beside
                row.before = words_of((old[at] for at in sorted({*earlier, *beside})), with_options=False)
            if is_touched or row.has_moved:
                yield row

    def _lost_beside(self, index: int) -> Iterator[int]:
        passages, records = self._old.tree.passages, self._old.records
        for step in (-1, 1):
            at = index + step
            while at in self._lost and passages[at].line == passages[index].line and records[at] == records[index]:
                yield at
                at += step

    def _gone(self) -> Iterator[Row]:
        for row in rows_of(self._old) if self._lost else ():
            if own := [index for index in row.indexes if index in self._lost]:
                yield Row(self._old, own, row.order, row.is_card or len(own) < len(row.indexes))

    def is_new(self, index: int) -> bool:
        return index not in self._matching.was

    def is_lost(self, index: int) -> bool:
        return index in self._lost


def rows_of(outline: Outline) -> list[Row]:
    rows: list[Row] = []
    for indexes in outline.rows.values():
        parts = [list(each) for _, each in itertools.groupby(indexes, outline.records.__getitem__)]
        records = [record for each in parts if (record := outline.records[each[0]])]
        # Unlike a cell, a card goes on in other lines.
        tall = [each for each in records if len({p.line for p in outline.tree.passages[slice(*each.block)]}) > 1]
        is_titled = len(tall) > 1 and all(outline.tree.passages[each.name].is_heading for each in tall)
        are_cards = len(tall) == len(parts) and (len(tall) >= _LEAST_CARDS or is_titled)
        rows += [
            Row(outline, each, is_card=are_cards or len(parts) == 1) for each in (parts if are_cards else [indexes])
        ]
    rows.sort(key=lambda row: min(row.indexes))
    for order, row in enumerate(rows):
        row.order = order
    return rows


def _runs(numbers: list[int]) -> Iterator[list[int]]:
    for _, run in itertools.groupby(enumerate(numbers), lambda each: each[1] - each[0]):
        yield [number for _, number in run]


def _focused(outline: Outline) -> int | None:
    stretches = (each for passage in outline.tree.passages for each in passage.stretches)
    return next((each.number for each in stretches if each.tag[1:2] == "#" and without_focus(each) != each), None)


def _unfocused(outline: Outline) -> Outline:
    passages = [
        each._replace(stretches=[*map(without_focus, each.stretches)]) if any(s.note for s in each.stretches) else each
        for each in outline.tree.passages
    ]
    return Outline(outline.lines, lambda: Tree(passages, outline.tree.blocks))
