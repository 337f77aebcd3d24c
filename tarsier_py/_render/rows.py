"""Rows of cells, and the ways of putting columns of rows side by side."""

from dataclasses import dataclass

from tarsier_py._geometry import Box
from tarsier_py._render.content import Phrase

# Neighbours nearer than this many line heights read on as one cell.
_WORD_GAP = 0.55
_TALLEST_LINE_PX = 24


@dataclass(slots=True)
class Cell:
    phrases: list[Phrase]
    edge: float
    """Where its column starts. Right-to-left edges are negated, so that edges always grow along a row."""


@dataclass(slots=True)
class Row:
    cells: list[Cell]
    top: float
    bottom: float
    """Of its first line."""
    wrapped: bool = False
    indent: int = 0
    gap_before: bool = False
    hanging: bool = False
    """Whether its first cell lies in a later column."""
    table: object = None
    """Rows with the same value here share their columns."""
    column_edge: float | None = None
    """For a row of a table within a column: where that column starts."""


def row_of(phrase: Phrase, rtl: bool) -> Row:
    box = phrase.box
    cell = Cell([phrase], leading_edge(phrase.holder or box, rtl))
    return Row([cell], box[1], phrase.first_line_bottom or box[3], phrase.wrapped)


def leading_edge(box: Box, rtl: bool) -> float:
    return -box.right if rtl else box.left


def share_a_line(a: Row, b: Row) -> bool:
    return min(a.bottom, b.bottom) - max(a.top, b.top) > 0.45 * min(a.bottom - a.top, b.bottom - b.top)


def zip_from_top(columns: list[list[Row]], *, keep_cells: bool = False) -> list[Row]:
    """Puts the first rows of all columns on one line, the second rows on the next, and so on."""
    longest = max(map(len, columns))
    if longest == 1:
        return [_joined([(index, column[0]) for index, column in enumerate(columns) if column], keep_cells)]
    lines: list[list[tuple[int, Row]]] = [[] for _ in range(longest)]
    for index, column in enumerate(columns):
        for line, row in zip(lines, column, strict=False):
            line.append((index, row))
    return [_joined(line, keep_cells) for line in lines]


def zip_by_height(columns: list[list[Row]]) -> list[Row]:
    """Puts rows that lie at one height on one line."""
    lines: list[list[tuple[int, Row]]] = []
    placed = sorted(((index, row) for index, column in enumerate(columns) for row in column), key=lambda p: p[1].top)
    for index, row in placed:
        if lines and share_a_line(lines[-1][0][1], row) and all(index != other for other, _ in lines[-1]):
            lines[-1].append((index, row))
        else:
            lines.append([(index, row)])
    return [_joined(sorted(line, key=lambda pair: pair[0]), keep_cells=False) for line in lines]


def _joined(line: list[tuple[int, Row]], keep_cells: bool) -> Row:
    column, head = line[0]
    wrapped = False
    for _, row in line:
        wrapped |= row.wrapped
        if row.column_edge is not None:
            row.cells[0].edge = row.column_edge
    cells = head.cells
    for _, row in line[1:]:
        reads_on = not keep_cells and _reads_on(cells[-1].phrases[-1], row.cells[0].phrases[0])
        if reads_on:
            cells[-1].phrases += row.cells[0].phrases
        cells += row.cells[reads_on:]
    indent = 0 if column or keep_cells else head.indent
    return Row(cells, head.top, head.bottom, wrapped, indent, hanging=head.hanging or column > 0)


def _reads_on(before: Phrase, after: Phrase) -> bool:
    a, b = before.box, after.box
    gap = max(b.left - a.right, a.left - b.right)
    if gap >= _WORD_GAP * _TALLEST_LINE_PX or before.wrapped or after.wrapped:
        return False
    line_px = min(a.height, b.height)
    on_one_line = max(a.height, b.height) < 3 * line_px and a.top < b.bottom and b.top < a.bottom
    return on_one_line and gap < _WORD_GAP * line_px
