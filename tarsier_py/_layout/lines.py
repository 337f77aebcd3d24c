"""Rows of cells, and the ways of putting columns of rows side by side."""

import re
from dataclasses import dataclass

from tarsier_py._base.geometry import Box
from tarsier_py._tree.content import Phrase

# Neighbours nearer than this many line heights read on as one cell.
_WORD_GAP = 0.55
_TALLEST_LINE_PX = 24
_WORD = re.compile(r"\w")


@dataclass(slots=True)
class Cell:
    phrases: list[Phrase]
    edge: float
    """Where its column starts. Right-to-left edges are negated, so that edges always grow along a row."""
    room: Box
    """The outermost box that holds nothing else."""
    indent: int = 0
    spans: "tuple[Cell, Cell] | None" = None
    """For an event or a bar: the cells that name its first and its last column."""


@dataclass(slots=True)
class Row:
    cells: list[Cell]
    lead: Phrase
    """Its first phrase with words, or else its first. An arrow or a box before the words is missing from some rows."""
    top: float
    bottom: float
    """Of its first line."""
    wrapped: bool = False
    indent: int = 0
    gap_before: bool = False
    starts_record: bool = False
    ends_record: bool = False
    """The blank lines around a record stay, whatever holds it."""
    hanging: bool = False
    """Whether its first cell lies in a later column."""
    is_tabular: bool = False
    """Whether it is a line of a table's row. A table that only lays out the page has other lines too."""
    table: object = None
    """Rows with the same value here share their columns."""
    column_edge: float | None = None
    """For a row of a table within a column: where that column starts."""


def row_of(phrase: Phrase, rtl: bool) -> Row:
    box = phrase.box
    room = phrase.holder or box
    cell = Cell([phrase], -room[2] if rtl else room[0], room)
    return Row([cell], phrase, box[1], phrase.first_line_bottom or box[3], phrase.wrapped)


def has_words(phrase: Phrase) -> bool:
    for part in phrase.parts:  # noqa: SIM110  A generator would take twice as long.
        if isinstance(part, str) and (part[:1].isalnum() or _WORD.search(part)):
            return True
    return False


def words_of(cell: Cell) -> str:
    return "".join([part for phrase in cell.phrases for part in phrase.parts if isinstance(part, str)]).strip()


def words_in(row: Row) -> str:
    return words_of(row.cells[0]) if len(row.cells) == 1 else "".join(map(words_of, row.cells))


def leading_edge(box: Box, rtl: bool) -> float:
    return -box.right if rtl else box.left


def trailing_edge(box: Box, rtl: bool) -> float:
    return -box.left if rtl else box.right


def share_a_line(a: Row, b: Row) -> bool:
    return min(a.bottom, b.bottom) - max(a.top, b.top) > 0.45 * min(a.bottom - a.top, b.bottom - b.top)


def zip_from_top(columns: list[list[Row]], *, keep_cells: bool = False) -> list[Row]:
    """Puts the first rows of all columns on one line, the second rows on the next, and so on."""
    longest = max(map(len, columns))
    if longest == 1:
        return [_joined([(0, column[0]) for column in columns], keep_cells)]
    lines: list[list[tuple[int, Row]]] = [[] for _ in range(longest)]
    for index, column in enumerate(columns):
        for line, row in zip(lines, column, strict=False):
            line.append((index, row))
    return [_joined(line, keep_cells) for line in lines]


def zip_by_height(columns: list[list[Row]], *, keep_cells: bool = False) -> list[Row]:
    """Puts rows that lie at one height on one line."""
    lines: list[list[tuple[int, Row]]] = []
    placed = sorted(((index, row) for index, column in enumerate(columns) for row in column), key=lambda p: p[1].top)
    for index, row in placed:
        if lines and share_a_line(lines[-1][0][1], row) and all(index != other for other, _ in lines[-1]):
            lines[-1].append((index, row))
        else:
            lines.append([(index, row)])
    return [_joined(sorted(line, key=lambda pair: pair[0]), keep_cells) for line in lines]


def _joined(line: list[tuple[int, Row]], keep_cells: bool) -> Row:
    column, head = line[0]
    cells, wrapped, lead = head.cells, False, None
    for _, row in line:
        wrapped |= row.wrapped
        if lead is None and has_words(row.lead):
            lead = row.lead
        if row.column_edge is not None:
            row.cells[0].edge = row.column_edge
        if row is head:
            continue
        reads_on = not keep_cells and _reads_on(cells[-1].phrases[-1], row.cells[0].phrases[0])
        if reads_on:
            cells[-1].phrases += row.cells[0].phrases
        elif row.indent:
            row.cells[0].indent += row.indent
        cells += row.cells[reads_on:]
    if column:
        cells[0].indent += head.indent
    joined = Row(cells, lead or head.lead, head.top, head.bottom, wrapped, 0 if column else head.indent)
    joined.hanging = head.hanging or column > 0
    return joined


def _reads_on(before: Phrase, after: Phrase) -> bool:
    a, b = before.box, after.box
    gap = b[0] - a[2] if b[0] + b[2] > a[0] + a[2] else a[0] - b[2]
    if gap >= _WORD_GAP * _TALLEST_LINE_PX or before.wrapped or after.wrapped:
        return False
    line_px = min(a.height, b.height)
    on_one_line = max(a.height, b.height) < 3 * line_px and a.top < b.bottom and b.top < a.bottom
    return on_one_line and gap < _WORD_GAP * line_px
