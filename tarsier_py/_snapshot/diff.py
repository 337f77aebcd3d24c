"""What differs between two texts of one page. Tags are stable, so they say which line became which."""

import bisect
import difflib
import itertools
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tarsier_py._layout.content import Line
from tarsier_py._layout.notation import TAG

# What has gone needs no detail: it can no longer be acted on.
_MOST_GONE_LINES, _LONGEST_GONE_RUN = 12, 3
_LONGEST_GONE_LINE = 100
_WIDEST_GAP_IN_A_RUN = 3
_CONTEXT_WORDS = 6
# A longer run of new or moved lines is a list, whose start shows what it is.
_LONGEST_RUN, _START_OF_A_RUN = 40, 20
_OTHER_OPTIONS = re.compile(r'(?<=") \(or (?:[^()]|\([^()]*\))*\)')
# A note or a value is one word, so that no bracket is cut.
_VALUE = r'(?<=[\])] )"(?:[^"\\]|\\.)*"'
_WORD = re.compile(rf"{_VALUE}(?!\S)|" r'(?:\((?:[^()]|\([^()]*\)){0,200}\)|"(?:[^"\\]|\\.){0,60}")(?!\S)|\S+')
_CLOCK = re.compile(
    r'(?i)(?<!")\b(?:\d{1,2}:\d\d:\d\d(?:\.\d+)?|just now'
    r"|(?:\d+|an?|a few) ?(?:s|m|h|sec|min|second|minute|hour)s? ago)\b"
)
_FOCUSED_TAG = re.compile(r"\[#(\d+)\] \((?:[^()]|\([^()]*\))*?focused\)")
_FOCUS = re.compile(r"(?<=\]) \(focused\)|, focused(?=\))")
_DIALOG_NOTE = "--- behind a dialog"


class Covered(NamedTuple):
    """What something lay over in one read."""

    tags: frozenset[int] = frozenset()
    words: frozenset[str] = frozenset()


NOTHING_COVERED = Covered()


class Side(NamedTuple):
    lines: Sequence[Line]
    covered: Covered


@dataclass(slots=True, eq=False)
class _Row:
    index: int
    words: str
    """Without padding, which shifts whenever another row's cell grows."""
    indent: str
    top: float
    tags: list[int] = field(init=False)

    def __post_init__(self) -> None:
        self.tags = [int(number) for number in TAG.findall(self.words)]


class _Told(NamedTuple):
    row: _Row
    text: str


def without_clocks(text: str) -> str:
    return _CLOCK.sub("", text)


def changes(old: Side, new: Side, target: int | None, ignoring: Collection[str]) -> list[str]:
    # Each action moves the focus. That is news only where it lands on another field than the one acted on.
    is_focus_news = _focused(new.lines) not in (target, _focused(old.lines))
    before, after = _rows(old.lines, with_focus=False), _rows(new.lines, with_focus=is_focus_news)
    gone, appeared, kept = _matched(before, after)
    noise = _Noise(old.covered, new.covered, {tag for row in before for tag in row.tags}, ignoring)
    earlier = _Earlier(gone)
    told: list[_Told] = []
    for row in appeared:
        was = earlier.take(row)
        if was:
            kept.append((was, row))
        is_target = target in row.tags
        if not noise.explains(was.words if was else "", row.words, is_target=is_target):
            told.append(_Told(row, _change(was.words, row) if was else f"+ {row.indent}{row.words}"))
    told += _moves(kept, after, {each.row for each in told})
    went = [row for row in earlier.rest() if not noise.explains(row.words, "", is_target=False)]
    anchor = next((row for row in (*after, *before) if target in row.tags), None)
    return [*_in_order(told, anchor, target), *_gone(went, target), *noise.summary()]


def _focused(lines: Sequence[Line]) -> int | None:
    found = (_FOCUSED_TAG.search(line.text) for line in lines if "focused)" in line.text)
    return next((int(each[1]) for each in found if each), None)


def _rows(lines: Sequence[Line], *, with_focus: bool) -> list[_Row]:
    shown = [line for line in lines if line.text.strip() and not line.text.startswith(_DIALOG_NOTE)]
    return [
        _Row(
            index,
            " ".join(_WORD.findall(text if with_focus else _FOCUS.sub("", text))),
            text[: min(len(text) - len(text.lstrip()), 16)],
            top,
        )
        for index, (text, top, _) in enumerate(shown)
    ]


def _matched(before: list[_Row], after: list[_Row]) -> tuple[list[_Row], list[_Row], list[tuple[_Row, _Row]]]:
    """The rows that have gone, those that have appeared, and the pairs that are unmistakably one row."""
    old_counts, new_counts = (Counter(row.words for row in rows) for rows in (before, after))
    by_words = {row.words: row for row in before if old_counts[row.words] == new_counts[row.words] == 1}
    kept = [(by_words[row.words], row) for row in after if row.words in by_words]
    return _surplus(before, new_counts), _surplus(after, old_counts), kept


def _surplus(rows: list[_Row], others: Counter[str]) -> list[_Row]:
    left = others.copy()
    surplus = []
    for row in rows:
        left[row.words] -= 1
        if left[row.words] < 0:
            surplus.append(row)
    return surplus


class _Noise:
    """Changes that a popup has made by lying over the page, or that the page makes by itself."""

    def __init__(self, was: Covered, now: Covered, old_tags: set[int], ignoring: Collection[str]) -> None:
        self._was, self._now, self._ignoring = was, now, ignoring
        self._last_old_tag = max(old_tags, default=-1)
        self._covered: set[str] = set()
        self._uncovered: set[str] = set()

    def explains(self, old: str, new: str, *, is_target: bool) -> bool:
        before, after = (Counter(_WORD.findall(line if is_target else without_clocks(line))) for line in (old, new))
        lost, gained = list(before - after), list(after - before)
        # A control that comes or goes is always told, since the evidence that words are restless can mislead.
        if not is_target and all(word.strip("*") in self._ignoring for word in lost + gained):
            return bool(lost or gained) or without_clocks(old).split() == without_clocks(new).split()
        if not (lost or gained) or not (_lie_under(lost, self._now) and _lie_under(gained, self._was)):
            return False
        # A tag that is higher than all before may never have been shown.
        if any(int(number) > self._last_old_tag for word in gained for number in TAG.findall(word)):
            return False
        self._covered.update(lost)
        self._uncovered.update(gained)
        return True

    def summary(self) -> Iterator[str]:
        for words, what in (
            (self._covered, "covered by a dialog or a popup"),
            (self._uncovered, "no longer covered, with the same tags as before"),
        ):
            count = sum(bool(TAG.fullmatch(word)) for word in words)
            if words:
                yield f"--- {f'{count} controls' if count > 1 else '1 control' if count else 'some text'} {what} ---"


def _lie_under(words: list[str], covered: Covered) -> bool:
    tags = [int(tag[1]) for word in words if (tag := TAG.fullmatch(word))]
    rest = [word for word in words if not TAG.fullmatch(word) and not (tags and word[0] in '("')]
    return covered.tags.issuperset(tags) and all(word.strip("*~") in covered.words for word in rest)


class _Earlier:
    """The lines that have gone, each of which may turn out to have only changed."""

    def __init__(self, rows: list[_Row]) -> None:
        self._left = dict.fromkeys(rows)
        self._by_clue: dict[str, list[_Row]] = {}
        for row in rows:
            for clue in _clues(row):
                self._by_clue.setdefault(clue, []).append(row)

    def take(self, row: _Row) -> _Row | None:
        for clue in _clues(row):
            candidates = [each for each in self._by_clue.get(clue, []) if each in self._left]
            # Rows that read alike but for their tags keep their order.
            if len(candidates) == 1 or (candidates and clue.startswith("words")):
                del self._left[candidates[0]]
                return candidates[0]
        return None

    def rest(self) -> list[_Row]:
        return list(self._left)


def _clues(row: _Row) -> list[str]:
    """Its tags; its words, with and without notes; for plain text, also without numbers, and the first few."""
    untagged = [word for word in _WORD.findall(without_clocks(row.words)) if not TAG.fullmatch(word)]
    words = " ".join(word for word in untagged if word[0] != "(")
    clues = [*map(str, row.tags), *(f"words {each}" for each in (" ".join(untagged), words) if each)]
    return clues if row.tags else [*clues, f"wording {re.sub(r'[0-9]', '', words)}", f"start {words[:24]}"]


def _change(old: str, row: _Row) -> str:
    # The other options of a select change with its choice, and say nothing new.
    before, after = (_WORD.findall(_OTHER_OPTIONS.sub("", line)) for line in (old, row.words))
    edits = [each for each in difflib.SequenceMatcher(None, before, after, False).get_opcodes() if each[0] != "equal"]
    if not edits:
        return f"~ {row.indent}{row.words}"
    start, end = max(edits[0][3] - _CONTEXT_WORDS, 0), edits[-1][4] + _CONTEXT_WORDS
    shown = " ".join(["…"] * (start > 0) + after[start:end] + ["…"] * (end < len(after)))
    # A tag that only has a successor tells nothing.
    replaced = [
        before[first:last]
        for _, first, last, new_first, new_last in edits
        if last > first and not (new_last > new_first and all(map(TAG.fullmatch, before[first:last])))
    ]
    was = " … ".join(" ".join(words) for words in replaced)
    if len(replaced) == len(replaced[0] if replaced else "") == 1 and was[0] + was[-1] == "()":
        was = was[1:-1]
    return f"~ {row.indent}{shown}" + (f"  (was: {_brief(was)})" if was else "")


def _moves(pairs: list[tuple[_Row, _Row]], after: list[_Row], changed: set[_Row]) -> Iterator[_Told]:
    """The fewest rows whose moving explains the new order."""
    pairs = sorted(pairs, key=lambda pair: pair[1].index)
    staying = _longest_rising([was.index for was, _ in pairs])
    for was, row in pairs:
        if was.index not in staying and not row.words.startswith("---"):
            place = f"after {_brief(after[row.index - 1].words, 40)}" if row.index else "to the top"
            yield _Told(row, f"> {row.indent}{_brief(row.words) if row in changed else row.words}  (moved {place})")


def _longest_rising(numbers: list[int]) -> set[int]:
    ends: list[int] = []
    previous: dict[int, int | None] = {}
    for number in numbers:
        length = bisect.bisect_left(ends, number)
        previous[number] = ends[length - 1] if length else None
        ends[length : length + 1] = [number]
    rising, at = set(), ends[-1] if ends else None
    while at is not None:
        rising.add(at)
        at = previous[at]
    return rising


def _in_order(told: list[_Told], anchor: _Row | None, target: int | None) -> Iterator[str]:
    """The target's own line first, then each run of lines by its distance from there."""
    yield from (each.text for each in told if target in each.row.tags)
    runs: list[list[_Told]] = []
    for each in sorted((each for each in told if target not in each.row.tags), key=lambda each: each.row.index):
        if runs and each.row.index - runs[-1][-1].row.index <= _WIDEST_GAP_IN_A_RUN:
            runs[-1].append(each)
        else:
            runs.append([each])
    if anchor:
        runs.sort(key=lambda run: min(abs(each.row.top - anchor.top) for each in run))
    for run in runs:
        shown = run[:_START_OF_A_RUN] if _is_a_long_list(run) else run
        yield from (each.text for each in shown)
        if shown is not run:
            yield f"--- {len(run) - len(shown)} more lines like these ---"


def _is_a_long_list(run: list[_Told]) -> bool:
    shapes = Counter((each.text[0], len(each.row.tags), len(each.row.words) > _LONGEST_GONE_LINE) for each in run)
    return len(run) > _LONGEST_RUN and shapes.most_common(1)[0][1] > 0.8 * len(run)


def _gone(rows: list[_Row], target: int | None) -> Iterator[str]:
    """A long run is a menu, a dialog or a list, which its ends and the target's line identify."""
    told = []
    for _, numbered in itertools.groupby(enumerate(rows), lambda each: each[1].index - each[0]):
        run = [row for _, row in numbered]
        told += [row for row in run if len(run) <= _LONGEST_GONE_RUN or row in (run[0], run[-1]) or target in row.tags]
    told = sorted(told, key=lambda row: target not in row.tags)[:_MOST_GONE_LINES]
    yield from (f"- {row.indent}{_brief(row.words)}" for row in told)
    if len(rows) > len(told):
        yield f"--- {len(rows) - len(told)} more lines went ---"


def _brief(text: str, length: int = _LONGEST_GONE_LINE) -> str:
    if len(text) <= length:
        return text
    ends = [word.end() for word in _WORD.finditer(text) if word.end() <= length]
    return f"{text[: ends[-1] if ends else length]} …"
