"""Pads cells so that each column starts at one position.

A fixed pitch of characters would break as soon as a tag widens a cell. So the shared edges are swept in order, and
a column starts after its longest left neighbour.
"""

import bisect
import functools
import math
import unicodedata
from dataclasses import dataclass, field

from tarsier_py._layout.lines import Row

_SAME_EDGE_PX = 4
_GUTTER = 2
_INDENT = "  "
_MOST_INDENTS = 20
# A longer cell would push its column off any screen, so the rest of its row goes on the next line.
_WIDEST_CELL = 240
# This many rows of one cell, such as subheadings, can come between rows that share their columns.
_MOST_ROWS_BETWEEN = 3
# A row may push a column this many characters beyond where the usual share of the rows needs it.
_MOST_PADDING = 24
_USUAL_ROWS_SHARE = 0.75


def display_width(text: str) -> int:
    """The cells that a terminal gives the text: two for CJK and emoji, none for a combining mark."""
    return len(text) if text.isascii() else sum(map(_character_width, text))


@functools.lru_cache(maxsize=8192)
def _character_width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def align(rows: list[Row], texts: list[list[str]]) -> list[str]:
    """One string for each row, given the text of each of its cells."""
    padded: dict[int, str] = {}
    for grid in _grids(rows):
        lines = _padded([rows[index] for index in grid], [texts[index] for index in grid])
        padded.update(zip(grid, lines, strict=True))
    return [
        padded.get(index) or (_unaligned(cells, row.indent) if len(cells) > 1 or row.indent else cells[0])
        for index, (row, cells) in enumerate(zip(rows, texts, strict=True))
    ]


def indented(text: str, steps: int) -> str:
    return _INDENT * min(steps, _MOST_INDENTS) + text if steps else text


def _unaligned(cells: list[str], steps: int) -> str:
    # A tag sets its cell off well enough, and a second space would cost a token.
    rest = [f" {cell}" if cell.startswith("[") else f"  {cell}" for cell in cells[1:]]
    return indented(cells[0], steps) + "".join(rest)


@dataclass(slots=True)
class _Grid:
    indexes: list[int] = field(default_factory=list)
    edges: set[int] = field(default_factory=set)
    """Where its columns after the first start, give or take a pixel."""


def _grids(rows: list[Row]) -> list[list[int]]:
    """The indexes of rows that share columns: those of a table, and neighbours whose cells start at one edge."""
    grids: list[_Grid] = []
    of_table: dict[int, _Grid] = {}
    last = None
    for index, row in enumerate(rows):
        if row.table is None and len(row.cells) == 1 and not row.hanging:
            continue
        if last and row.table is None and last.indexes[-1] == index - 1:
            _hang_from_neighbour(rows[index - 1], row)
            _hang_from_neighbour(row, rows[index - 1])
        edges = {round(cell.edge) for cell in row.cells[not row.hanging :]}
        grid = of_table.get(id(row.table))
        if grid is None:
            grid = last if last and _continues(last, rows, index, edges) else _Grid()
            if not grid.indexes:
                grids.append(grid)
            if row.table is not None:
                of_table[id(row.table)] = grid
        grid.indexes.append(index)
        if not edges <= grid.edges:
            grid.edges.update(edge + shift for edge in edges for shift in (-1, 0, 1))
        last = grid
    return [grid.indexes for grid in grids if len(grid.indexes) > 1]


def _hang_from_neighbour(row: Row, neighbour: Row) -> None:
    """A row whose first cells are empty starts in a later column."""
    if not row.hanging and (edge := row.cells[0].edge) > neighbour.cells[0].edge - _SAME_EDGE_PX:
        row.hanging = any(abs(cell.edge - edge) <= 1 for cell in neighbour.cells[not neighbour.hanging :])


def _continues(grid: _Grid, rows: list[Row], index: int, edges: set[int]) -> bool:
    between = index - grid.indexes[-1] - 1
    if rows[index].table is None and rows[grid.indexes[-1]].table is None:
        # One edge in common among many is chance.
        fewest = min(len(edges), len(rows[grid.indexes[-1]].cells) - 1) / 2
        return between <= _MOST_ROWS_BETWEEN and len(edges & grid.edges) >= max(fewest, 1)
    # A head that stays in place while the body scrolls is often a table of its own.
    return not between and bool(edges) and edges <= grid.edges


def _columns(rows: list[Row]) -> list[list[tuple[int, int]]]:
    """In reading order, the (row, cell) pairs that start at each shared edge."""
    starts: list[tuple[float, int, int]] = []
    for row_index, row in enumerate(rows):
        edge = -float("inf")
        for cell_index, cell in enumerate(row.cells):
            if cell_index or row.hanging or row.table is not None:
                edge = max(cell.edge, edge + _SAME_EDGE_PX + 1)
            starts.append((edge, row_index, cell_index))
    columns: list[list[tuple[int, int]]] = []
    column_edge = 0.0
    for edge, row_index, cell_index in sorted(starts):
        if not columns or edge > column_edge + _SAME_EDGE_PX:
            columns.append([])
            column_edge = edge
        columns[-1].append((row_index, cell_index))
    return columns


def _padded(rows: list[Row], texts: list[list[str]]) -> list[str]:
    pieces = [[indented("", row.indent)] for row in rows]
    ends = [len(row[0]) for row in pieces]
    shared_start = 0
    before: list[tuple[int, int]] = []
    usual_cells = sorted([len(row.cells) for row in rows])[len(rows) // 2]
    for column in _columns(rows):
        needs = sorted([ends[row] + _GUTTER for row, cell in column if cell and ends[row] >= 0])
        start = _start_for(needs, len(rows))
        if needs and needs[-1] > start:
            # Only its place says which column a cell is in, if its row has empty ones.
            sparse = [ends[row] + _GUTTER for row, cell in column if cell and len(rows[row].cells) < usual_cells]
            start = max([start, *sparse])
        if not needs or len(column) > 1:
            if len(column) < len(rows) and len(rows[column[0][0]].cells) > 1:
                # Words that reach into an empty cell would seem to be in its column.
                edge = rows[column[0][0]].cells[column[0][1]].edge
                reaches = [ends[row] + _GUTTER for row, cell in before if _ends_before(rows[row], cell, edge)]
                start = max([start, *(reach for reach in reaches if reach <= start + _MOST_PADDING)])
            start = shared_start = max(start, shared_start)
        before = column
        for row, cell in column:
            text, end = texts[row][cell], ends[row]
            width = len(text) if text.isascii() else display_width(text)
            earliest = end + _GUTTER if cell else end
            own_start = start if start > earliest else earliest  # noqa: FURB136
            pieces[row].append((" " * (own_start - end) if end >= 0 else "\n" + " " * start) + text)
            ends[row] = own_start + width if width <= _WIDEST_CELL else -1
    return ["".join(row) for row in pieces]


def _ends_before(row: Row, index: int, edge: float) -> bool:
    cell = row.cells[index]
    return len(row.cells) > 1 and cell.edge + cell.room.width <= edge + _SAME_EDGE_PX


def _start_for(needs: list[int], row_count: int) -> int:
    """Where a column starts, given the sorted places where it could. A few far longer rows pad no others."""
    if len(needs) < _USUAL_ROWS_SHARE * row_count:
        return max(needs, default=0)
    limit = needs[math.ceil(_USUAL_ROWS_SHARE * len(needs)) - 1] + _MOST_PADDING
    return needs[bisect.bisect_right(needs, limit) - 1]
