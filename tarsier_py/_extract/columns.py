"""Lines the values of records up in columns, although some records lack some of them."""

import functools
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from tarsier_py._extract.entries import Entry, Slot

# Values beyond these join the last, and columns beyond these take whatever comes: each alignment costs their product.
_MOST_VALUES, _MOST_COLUMNS = 60, 120
_MOST_SLOTS_COMPARED = 3
_NO_FIT = -1.0
# Less than any difference in markup or form.
_WEIGHT_OF_WORDS = 0.25


@dataclass(slots=True, eq=False)
class Column:
    slots: Counter[Slot] = field(default_factory=Counter)
    texts: dict[int, str] = field(default_factory=dict)
    """By the index of the record."""

    @property
    def usual(self) -> Slot:
        return self.slots.most_common(1)[0][0]


def columns_of(entries: Sequence[Entry]) -> list[Column]:
    """The usual records go first, so that the odd ones find their columns made."""
    uses = Counter(entry.slots[:_MOST_VALUES] for entry in entries)
    columns: list[Column] = []
    places: dict[tuple[Slot, ...], list[Column]] = {}
    for slots in sorted(uses, key=lambda each: -uses[each] * len(each) ** 2):
        places[slots] = _placed(slots, columns)
        for slot, column in zip(slots, places[slots], strict=True):
            column.slots[slot] += uses[slots]
    fits = {slots: _fits(slots, columns) for slots in uses}
    unsure = {slots for slots in uses if _has_a_rival(fits[slots], [each in places[slots] for each in columns])}
    for index, entry in enumerate(entries):
        if entry.slots not in unsure:
            _put(index, entry, places[entry.slots[:_MOST_VALUES]])
    known = [Counter(trait for text in each.texts.values() for trait in _traits(text)) for each in columns if unsure]
    for index, entry in enumerate(entries):
        if entry.slots in unsure:
            matched = _in_order(list(map(functools.partial(_with_words, known), fits[entry.slots], entry.texts)))
            is_whole = len(matched) == len(entry.slots)
            _put(index, entry, [columns[at] for at in matched.values()] if is_whole else places[entry.slots])
    return [column for column in columns if column.texts]


def _put(index: int, entry: Entry, own: list[Column]) -> None:
    for at, text in enumerate(entry.texts):
        texts = own[min(at, len(own) - 1)].texts
        texts[index] = f"{texts[index]} {text}" if index in texts else text


def _has_a_rival(fits: list[list[float]], are_taken: list[bool]) -> bool:
    """Whether a value fits a column that its record leaves empty as well as it fits any."""
    return any(
        0 < fit == max(own) and not is_taken for own in fits for fit, is_taken in zip(own, are_taken, strict=True)
    )


def _traits(text: str) -> list[tuple[str, str]]:
    words = text.casefold().split()
    shape = re.sub(r"\d+", "9", re.sub(r"[^\W\d]+", lambda word: "A" if word[0].istitle() else "a", text))
    return [("any", ""), ("all", text), ("shape", shape), *(("word", each) for each in set(words))]


def _with_words(known: list[Counter[tuple[str, str]]], fits: list[float], text: str) -> list[float]:
    """Of columns with like markup, a value is in the one with like words. See test_a_missing_value_shifts_none."""
    count, whole, shape, *words = _traits(text)

    def likeness(seen: Counter[tuple[str, str]]) -> float:
        shared = sum(seen[each] > 0 for each in words) / (len(words) or 1)
        return (2 * (seen[whole] > 0) + shared + seen[shape] / (seen[count] or 1)) / 4

    return [fit + _WEIGHT_OF_WORDS * likeness(seen) * (fit > 0) for fit, seen in zip(fits, known, strict=True)]


def _fits(slots: Sequence[Slot], columns: list[Column]) -> list[list[float]]:
    known = [[slot for slot, _ in column.slots.most_common(_MOST_SLOTS_COMPARED)] for column in columns]
    return [[max(_fit(slot, other) for other in each) for each in known] for slot in slots]


def _placed(slots: Sequence[Slot], columns: list[Column]) -> list[Column]:
    """Adds a column for each slot that fits none."""
    fits = _fits(slots, columns)
    matched = {at: columns[column] for at, column in _in_order(fits).items()}
    # A badge may stand before the title in one record, and after it in another.
    free = [at for at, column in enumerate(columns) if column not in matched.values()]
    for at in (at for at in range(len(slots)) if at not in matched):
        best = max(free, key=fits[at].__getitem__, default=None)
        if best is not None and fits[at][best] >= (4 if slots[at].label or slots[at].classes else 9):
            matched[at] = columns[best]
            free.remove(best)
    placed: list[Column] = []
    for at in range(len(slots)):
        if at not in matched and len(columns) >= _MOST_COLUMNS:
            matched[at] = columns[-1]
        elif at not in matched:
            matched[at] = Column()
            columns.insert(columns.index(placed[-1]) + 1 if placed else 0, matched[at])
        placed.append(matched[at])
    return placed


def _in_order(fits: list[list[float]]) -> dict[int, int]:
    """The pairs of a slot and a column that fit best without crossing, as in a diff. Of equals, the earliest."""
    width = len(fits[0]) if fits else 0
    best = [[0.0] * (width + 1) for _ in range(len(fits) + 1)]
    for at in reversed(range(len(fits))):
        row, below = best[at], best[at + 1]
        for column in reversed(range(width)):
            row[column] = max(below[column], row[column + 1], below[column + 1] + fits[at][column])
    pairs, at, column = {}, 0, 0
    while at < len(fits) and column < width:
        if fits[at][column] > 0 and best[at][column] == best[at + 1][column + 1] + fits[at][column]:
            pairs[at] = column
            at, column = at + 1, column + 1
        elif best[at][column] == best[at][column + 1]:
            column += 1
        else:
            at += 1
    return pairs


@functools.lru_cache(maxsize=50_000)
def _fit(slot: Slot, other: Slot) -> float:
    """Positive if they may share a column."""
    if slot.label or other.label:
        return 9.0 if slot.label.casefold() == other.label.casefold() else _NO_FIT
    if slot.is_struck != other.is_struck or slot.itemprop != other.itemprop:
        return _NO_FIT
    if slot.steps[-1:] != other.steps[-1:] and "".join(slot.steps[-1:]).isdigit():
        return _NO_FIT
    classes = _shared(slot.classes, other.classes) if slot.classes or other.classes else 0.6
    steps = 1.0 if slot.steps == other.steps else 0.5 * _shared(slot.steps, other.steps)
    form = (1.5 if slot.form else 0.5) if slot.form == other.form else -0.3
    return 3 * classes + 1.5 * steps + form - 1.5 * (slot.is_heading != other.is_heading) - 1.3 + (classes == 1) * 0.5


def _shared(names: tuple[str, ...], others: tuple[str, ...]) -> float:
    return 2 * len(set(names) & set(others)) / (len(set(names)) + len(set(others)) or 1)
