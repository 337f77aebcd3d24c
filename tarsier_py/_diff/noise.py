"""Changes that are no news: a popup lies over the page, the focus moves, or something ticks by itself."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from tarsier_py._tree.outline import Passage, Stretch

_CLOCK = re.compile(r"(\d{1,2}):(\d\d):(\d\d)(?:[.,]\d+)?\W*")
_LONGEST_TICK_S = 600
# An age that this does not know is told like any other change.
_AGE = re.compile(r"(?i)\b(?:just now|(?:\d+|an?|a few) ?(?:s|m|h|sec|min|second|minute|hour)s? ago)\b")


class Covered(NamedTuple):
    """What something lay over in one read."""

    tags: frozenset[int] = frozenset()
    words: frozenset[str] = frozenset()


NOTHING_COVERED = Covered()


class Word(NamedTuple):
    """A word of the page, a tag, or a note, which is never cut."""

    text: str
    control: int | None = None
    """Set for a tag and for its note."""
    is_tag: bool = False
    is_note: bool = False


def without_focus(stretch: Stretch) -> Stretch:
    if stretch.note and stretch.note.said and stretch.note.said[-1] == "focused":
        note = stretch.note._replace(said=stretch.note.said[:-1])
        return stretch._replace(note=note if any(note) else None)
    return stretch


def words_of(passages: Iterable[Passage], *, with_options: bool = True) -> list[Word]:
    words = []
    for stretch in (each for passage in passages for each in passage.stretches):
        if stretch.tag:
            words.append(Word(stretch.tag, stretch.number, is_tag=True))
        if note := stretch.note:
            words += (
                Word(each, stretch.number, is_note=True)
                for each in (note if with_options else note._replace(rest="")).pieces()
            )
        words += map(Word, stretch.text.split())
    return words


class Noise:
    def __init__(self, was: Covered, now: Covered, last_old_tag: int, ignoring: Collection[str]) -> None:
        self._was, self._now, self._last_old_tag, self._ignoring = was, now, last_old_tag, ignoring
        self._covered: list[Word] = []
        self._uncovered: list[Word] = []
        self.has_ticked = False

    def explains(self, old: list[Word], new: list[Word], *, is_target: bool) -> bool:
        lost, gained = _surplus(old, new), _surplus(new, old)
        if not lost and not gained:
            return False
        # A control that comes or goes is always told, since the evidence that words are restless can mislead.
        is_restless = all(not each.is_tag and each.text.strip("~") in self._ignoring for each in lost + gained)
        if not is_target and (is_restless or _only_time_has_passed(old, new)):
            self.has_ticked = True
            return True
        # A tag that is higher than all before may never have been shown.
        is_unseen = any(each.is_tag and (each.control or 0) > self._last_old_tag for each in gained)
        if is_unseen or not (_lie_under(lost, self._now) and _lie_under(gained, self._was)):
            return False
        self._covered += lost
        self._uncovered += gained
        return True

    def summary(self) -> Iterator[str]:
        for words, what in (
            (self._covered, "covered by a dialog or a popup"),
            (self._uncovered, "no longer covered, with the same tags as before"),
        ):
            count = sum(each.is_tag for each in words)
            if words:
                yield f"--- {f'{count} controls' if count > 1 else '1 control' if count else 'some text'} {what} ---"


def _surplus(words: list[Word], others: list[Word]) -> list[Word]:
    left = Counter(each.text for each in others)
    surplus = []
    for word in words:
        left[word.text] -= 1
        if left[word.text] < 0:
            surplus.append(word)
    return surplus


def _only_time_has_passed(old: list[Word], new: list[Word]) -> bool:
    before, after = (_AGE.sub("…", " ".join(each.text for each in words)).split() for words in (old, new))
    return len(before) == len(after) and all(a == b or _is_a_tick(a, b) for a, b in zip(before, after, strict=True))


def _is_a_tick(old: str, new: str) -> bool:
    """A time with seconds that has moved on a little. One that has jumped may have been set."""
    times = [_CLOCK.fullmatch(each) for each in (old, new)]
    seconds = [3600 * int(each[1]) + 60 * int(each[2]) + int(each[3]) for each in times if each]
    return len(seconds) == 2 and 0 <= seconds[1] - seconds[0] <= _LONGEST_TICK_S


def _lie_under(words: list[Word], covered: Covered) -> bool:
    return all(each.control in covered.tags or each.text.strip("~") in covered.words for each in words)
