"""Words the changes, each with the record or the heading that it belongs to."""

import itertools
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence

from tarsier_py._diff.changes import Changes, Row
from tarsier_py._diff.noise import Word, words_of
from tarsier_py._diff.sequences import common

# What has gone needs no detail: it can no longer be acted on.
_MOST_GONE_ROWS, _LONGEST_GONE_RUN = 12, 3
_BRIEF, _BRIEF_NAME = 100, 40
_WIDEST_GAP_IN_A_RUN = 3
_CONTEXT_WORDS = 6
_WHOLE_ROW_WORDS = 24
# A longer run of like rows is a list, whose start and end show what it is.
_LONGEST_RUN, _START_OF_A_RUN = 40, 20
_DEEPEST_INDENT = 16


def printed(changes: Changes) -> list[str]:
    return [*_news(changes), *_gone(changes), *changes.noise.summary()]


def _news(changes: Changes) -> Iterator[str]:
    """The target's own row first, then each run of rows by its distance from there."""
    own = [row for row in changes.told if changes.target in row.numbers]
    runs = _runs([row for row in changes.told if row not in own], _WIDEST_GAP_IN_A_RUN)
    if (top := changes.target_top) is not None:
        runs.sort(key=lambda run: min(abs(row.top - top) for row in run))
    yield from (line for row in own for line in _lines(row, ""))
    for run in runs:
        places = _Places(changes.is_new)
        for is_shown, rows in itertools.groupby(run, _shown_in(run).__contains__):
            if is_shown:
                yield from (line for row in rows for line in _lines(row, places.of(row)))
            else:
                yield f"--- {len(list(rows))} more lines like these ---"


def _runs(rows: Sequence[Row], widest_gap: int) -> list[list[Row]]:
    runs: list[list[Row]] = []
    for row in rows:
        if not runs or row.order - runs[-1][-1].order > widest_gap:
            runs.append([])
        runs[-1].append(row)
    return runs


def _shown_in(run: list[Row]) -> set[Row]:
    """Only rows that are built alike are left out, so never the button below a list."""
    shapes = [_shape(row) for row in run]
    usual, count = Counter(shapes).most_common(1)[0]
    if len(run) <= _LONGEST_RUN or count < 0.8 * len(run):
        return set(run)
    alike = [row for row, shape in zip(run, shapes, strict=True) if shape == usual]
    return set(run) - set(alike[_START_OF_A_RUN:-1])


def _shape(row: Row) -> Hashable:
    tags = tuple((each.tag[1], each.note is None) for each in row.outline.stretches_of(row.indexes) if each.tag)
    first = row.outline.tree.passages[row.indexes[0]]
    return row.before is None, row.has_moved, tags, first.is_heading, len(first.words) > _BRIEF


class _Places:
    """Says where a row belongs, unless the row itself or the one before it has."""

    def __init__(self, is_told: Callable[[int], bool]) -> None:
        self._is_told = is_told
        self._said: set[int] = set()

    def of(self, row: Row) -> str:
        outline, first = row.outline, row.indexes[0]
        record, heading = outline.records[first], outline.headings[first]
        self._said.update(row.indexes)
        if record and row.is_card and not self._is_told(record.name):
            name, word = record.name, "under" if outline.tree.passages[record.name].is_heading else "in"
        elif heading is not None:
            name, word = heading, "under"
        else:
            return ""
        if name in self._said or self._is_told(name) or name == outline.title:
            return ""
        self._said.add(name)
        return f"{word} {_brief(words_of([outline.tree.passages[name]]), _BRIEF_NAME, with_tags=False)}"


def _lines(row: Row, place: str) -> Iterator[str]:
    whole = row.outline.printed(row.indexes)
    if row.before is not None:
        shown, was = _change(row.before, words_of(row.passages, with_options=False), whole)
        yield _line("~", row, shown, was and f"was: {was}", place)
    elif not row.has_moved:
        yield _line("+", row, whole, place)
    if row.has_moved:
        after = row.follows and _brief(words_of(row.follows.passages), _BRIEF_NAME)
        way = "moved to the top" if row.follows is row else after and f"moved after {after}"
        yield _line(">", row, whole if row.before is None else _brief(words_of(row.passages)), way or "")


def _line(mark: str, row: Row, text: str, *remarks: str) -> str:
    line = row.outline.lines[row.passages[0].line].text
    indent = line[: min(len(line) - len(line.lstrip()), _DEEPEST_INDENT)] * (row.passages[0].place == 0)
    return f"{mark} {indent}{text}" + f"  ({'; '.join(filter(None, remarks))})" * any(remarks)


def _change(old: list[Word], new: list[Word], whole: str) -> tuple[str, str]:
    """The new words with a few around each edit, and those that they replace."""
    same = common([each.text for each in old], [each.text for each in new])
    edits = [
        (old[x + 1 : next_x], y + 1, next_y)
        for (x, y), (next_x, next_y) in itertools.pairwise([(-1, -1), *same, (len(old), len(new))])
        if (next_x, next_y) != (x + 1, y + 1)
    ]
    if not edits:
        # Only the options on offer differ.
        return whole, ""
    reach = len(new) if len(new) <= _WHOLE_ROW_WORDS else _CONTEXT_WORDS
    near = {at for _, start, end in edits for at in range(max(start - reach, 0), min(end + reach, len(new)))}
    texts = [each.text for each in new]
    replaced: list[Word] = []
    for gone, start, end in edits:
        if len(gone) == end - start == 1:
            texts[start], was = _narrowed(gone[0], new[start])
            gone = [gone[0]._replace(text=was)]  # noqa: PLW2901
        # A tag that only has a successor tells nothing.
        if gone and not (end > start and all(each.is_tag for each in gone)):
            replaced += [Word("…")] * bool(replaced) + gone
    parts = itertools.groupby(range(len(new)), near.__contains__)
    shown = " ".join(" ".join(texts[at] for at in indexes) if is_near else "…" for is_near, indexes in parts)
    was = _brief(replaced)
    return shown, was[1:-1] if len(replaced) == 1 and replaced[0].is_note and was[0] + was[-1] == "()" else was


def _narrowed(old: Word, new: Word) -> tuple[str, str]:
    """In a script without spaces, a whole paragraph is one word."""
    if new.is_note or len(new.text) <= _BRIEF:
        return new.text, old.text
    start = max(_shared_start(old.text, new.text) - _BRIEF_NAME // 2, 0)
    end = max(_shared_start(old.text[start:][::-1], new.text[start:][::-1]) - _BRIEF_NAME // 2, 0)
    now, was = ("…" * bool(start) + each[start : len(each) - end] + "…" * bool(end) for each in (new.text, old.text))
    return now, was


def _shared_start(a: str, b: str) -> int:
    return next((at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def _gone(changes: Changes) -> Iterator[str]:
    """A long run is a menu, a dialog or a list, which its ends and the target's row identify."""
    rows, target = changes.gone, changes.target
    told = [
        row
        for run in _runs(rows, 1)
        for row in run
        if len(run) <= _LONGEST_GONE_RUN or row in (run[0], run[-1]) or target in row.numbers
    ]
    told = sorted(told, key=lambda row: target not in row.numbers)[:_MOST_GONE_ROWS]
    places = _Places(changes.is_lost)
    yield from (_line("-", row, _brief(words_of(row.passages)), places.of(row)) for row in told)
    if len(rows) > len(told):
        yield f"--- {len(rows) - len(told)} more lines went ---"


def _brief(words: Sequence[Word], length: int = _BRIEF, *, with_tags: bool = True) -> str:
    texts = [each.text for each in words[:length] if with_tags or not (each.is_tag or each.is_note)]
    ends = list(itertools.accumulate(len(text) + 1 for text in texts))
    count = sum(end <= length + 1 for end in ends)
    return " ".join(texts) if count == len(texts) else f"{' '.join(texts[:count]) or texts[0][:length]} …"
