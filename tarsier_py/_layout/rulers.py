"""Places what lies under a ruler: a row of short labels at an even pitch, such as weekdays or the months of a plan.

Shared edges are not enough here. Days are centred or set to the right, and a bar covers several of them.
"""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tarsier_py._layout.lines import Cell, Row, words_of
from tarsier_py._tree.content import Mark

_FEWEST_LABELS = 5
_LONGEST_LABEL = 12
# In pitches: how far a label may lie from its even place, and the end of a bar from the border of a slot.
_UNEVENNESS = 0.05
_BAR_MARGIN = 0.2
_SHORTEST_MONTH_DAYS = 28
_OVERHANG_PX = 2
# The first of a month can bear the month's name.
_DAY = re.compile(r"(?P<number>\d\d?)|[^\W\d]+\.? 1|1\.? [^\W\d]+\.?")
_NUMBER = re.compile(r"\d{1,2}(?!\d)")
_ABBREVIATION = re.compile(r"[^\W\d]{1,4}\.?")


class _Ruler(NamedTuple):
    row: Row
    labels: list[Cell]
    origin: float
    """Where the first slot starts."""
    pitch: float
    """Negative from right to left."""


class _Placed(NamedTuple):
    cell: Cell
    first: int
    last: int


_Under = tuple[Row, list[_Placed]]


def place_under_rulers(rows: list[Row]) -> None:
    end = 0
    for index, row in enumerate(rows):
        if len(row.cells) < _FEWEST_LABELS or index < end:
            continue
        if ruler := _ruler(row, row.cells) or _ruler(row, row.cells[1:]):
            under = list(_rows_under(ruler, rows, index + 1))
            _snap(under, ruler)
            _name_spans(under, ruler)
            end = index + 1 + len(under)


def _ruler(row: Row, cells: list[Cell]) -> _Ruler | None:
    middles = [(cell.room[0] + cell.room[2]) / 2 for cell in cells]
    pitch = (middles[-1] - middles[0]) / (len(cells) - 1)
    if len(cells) < _FEWEST_LABELS or not pitch:
        return None
    if any(abs((b - a) / pitch - 1) > _UNEVENNESS for a, b in pairwise(middles)):
        return None
    # Tabs and page numbers are evenly spaced too, and measure nothing.
    is_menu = row.table is None and any(isinstance(cell.phrases[0].parts[0], Mark) for cell in cells)
    are_labels = not is_menu and all(0 < len(words_of(cell)) <= _LONGEST_LABEL for cell in cells)
    return _Ruler(row, cells, middles[0] - pitch / 2, pitch) if are_labels else None


def _rows_under(ruler: _Ruler, rows: list[Row], start: int) -> Iterator[_Under]:
    """Each row with the slots of its cells, until one has nothing to do with the ruler."""
    for row in map(rows.__getitem__, range(start, len(rows))):
        placed: list[_Placed] = []
        for cell in row.cells:
            slots = _slots(cell, ruler)
            if slots is None or slots[1] >= len(ruler.labels) or (placed and slots[0] <= placed[-1].first):
                return
            if slots[0] >= 0:
                placed.append(_Placed(cell, *slots))
        yield row, placed


def _slots(cell: Cell, ruler: _Ruler) -> tuple[int, int] | None:
    """The first and the last that it covers. Those of a row's own label, which lies before the ruler, are negative."""
    start, end = sorted(((cell.room[0] - ruler.origin) / ruler.pitch, (cell.room[2] - ruler.origin) / ruler.pitch))
    if end < _BAR_MARGIN:
        return -1, -1
    if end - start < 1 + _BAR_MARGIN:
        return (math.floor((start + end) / 2),) * 2
    is_bar = max(abs(start - round(start)), abs(end - round(end))) < _BAR_MARGIN and not cell.phrases[0].heading
    return (round(start), round(end) - 1) if is_bar and round(start) >= 0 else None


def _snap(under: list[_Under], ruler: _Ruler) -> None:
    for row, placed in under:
        for cell, first, _ in placed:
            cell.edge = ruler.labels[first].edge
        if placed and placed[0].cell is row.cells[0]:
            row.hanging |= placed[0].first > 0


def _name_spans(under: list[_Under], ruler: _Ruler) -> None:
    """Counting spaces is hard for a model, so an event names its days, and a bar in a plan its months."""
    weeks = [(index, days) for index, (_, placed) in enumerate(under) if (days := _days(placed))]
    are_dates = _count_up(ruler.labels)
    if weeks and (are_dates or any(len(days) >= _FEWEST_LABELS for _, days in weeks)):
        _name_days(under, weeks, ruler)
        return
    is_scale = are_dates or all(_ABBREVIATION.fullmatch(words_of(cell)) for cell in ruler.labels)
    for row, placed in under:
        for cell, first, last in placed:
            is_bar = 0 < last - first < len(ruler.labels) - 1
            if is_bar and (is_scale or (row.table and cell is not row.cells[0])):
                cell.spans = ruler.labels[first], ruler.labels[last]
            elif first == last and are_dates and len(placed) < len(ruler.labels):
                cell.spans = ruler.labels[first], ruler.labels[first]


def _name_days(under: list[_Under], weeks: list[tuple[int, dict[int, Cell]]], ruler: _Ruler) -> None:
    tops = [under[index][0].top for index, _ in weeks]
    # What lies further under the last week than a week is tall is a footer, or the next month's title.
    week_px = max((b - a for a, b in pairwise(tops)), default=math.inf)
    for (start, days), (end, _) in pairwise([*weeks, (len(under), {})]):
        week, events = under[start][0], under[start + 1 : end]
        week.indent, week.starts_record = ruler.row.indent, False
        week.gap_before = start > 0 and not _days(under[start - 1][1])
        for row, placed in events:
            row.indent = ruler.row.indent
            is_within = row.bottom - week.top <= week_px + _OVERHANG_PX
            for cell, first, last in placed:
                is_bar = 0 < last - first < len(ruler.labels) - 1
                if first in days and last in days and (is_bar or is_within) and len(placed) < len(days):
                    cell.spans = days[first], days[last]


def _days(placed: list[_Placed]) -> dict[int, Cell]:
    """The days of the month by their slots, if the row holds nothing else but the number of its week."""
    found = [_DAY.fullmatch(words_of(each.cell)) for each in placed]
    days = [int(day["number"] or 1) for day in found if day and (day["number"] or len(placed) > 1)]
    if len(days) < len(placed):
        return {}
    if not _run_on(days):
        placed = placed[1:] if placed[0].first == 0 and _run_on(days[1:]) else []
    return {first: cell for cell, first, _ in placed}


def _count_up(labels: list[Cell]) -> bool:
    """As "Mon 5", "10/5", "9:00" and "Week 3" do."""
    numbers = [_NUMBER.findall(words_of(cell)) for cell in labels]
    return all(numbers) and any(_run_on([int(each[place]) for each in numbers]) for place in (0, -1))


def _run_on(days: list[int]) -> bool:
    return all(b == a + 1 or (b == 1 and a >= _SHORTEST_MONTH_DAYS) for a, b in pairwise(days))
