"""Pads cells so that each column starts at one position.

A fixed pitch of characters would break as soon as a tag widens a cell. So the shared edges are swept in order, and
a column starts after its longest left neighbour.
"""

import functools
import unicodedata
from collections import defaultdict

from tarsier_py._render.rows import Row

_SAME_EDGE_PX = 4
_GUTTER = 2
_INDENT = "  "
_MOST_INDENTS = 20
# A longer cell would push its column off any screen, so the rest of its row goes on the next line.
_WIDEST_CELL = 240
# This many rows of one cell, such as subheadings, can come between rows that share their columns.
_MOST_ROWS_BETWEEN = 3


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
    lines = [_unaligned(cells) for cells in texts]
    for grid in _grids(rows):
        padded = _padded([rows[index] for index in grid], [texts[index] for index in grid])
        for index, line in zip(grid, padded, strict=True):
            lines[index] = line
    return [_INDENT * min(row.indent, _MOST_INDENTS) + line for row, line in zip(rows, lines, strict=True)]


def _unaligned(cells: list[str]) -> str:
    if len(cells) == 1:
        return cells[0]
    # A tag sets its cell off well enough, and a second space would cost a token.
    return cells[0] + "".join(f" {cell}" if cell.startswith("[") else f"  {cell}" for cell in cells[1:])


def _grids(rows: list[Row]) -> list[list[int]]:
    """The indexes of rows that share columns: those of a table, and neighbours whose cells start at one edge."""
    tables: dict[int, list[int]] = defaultdict(list)
    runs: list[list[int]] = []
    known: set[int] = set()
    for index, row in enumerate(rows):
        if row.table is not None:
            tables[id(row.table)].append(index)
        elif len(row.cells) > 1 or row.hanging:
            edges = {round(cell.edge) for cell in row.cells[not row.hanging :]}
            if not runs or index - runs[-1][-1] > _MOST_ROWS_BETWEEN + 1 or known.isdisjoint(edges):
                runs.append([])
                known = set()
            runs[-1].append(index)
            known.update(edge + shift for edge in edges for shift in (-1, 0, 1))
    return [grid for grid in (*tables.values(), *runs) if len(grid) > 1]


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
    pieces: list[list[str]] = [[] for _ in rows]
    ends = [0] * len(rows)
    shared_start = 0
    for column in _columns(rows):
        start = max((ends[row] + _GUTTER for row, cell in column if cell and ends[row] >= 0), default=None)
        if start is None or len(column) > 1:
            start = shared_start = max(start or 0, shared_start)
        for row, cell in column:
            text = texts[row][cell]
            width = display_width(text)
            pieces[row].append((" " * (start - ends[row]) if ends[row] >= 0 else "\n" + " " * start) + text)
            ends[row] = start + width if width <= _WIDEST_CELL else -1
    return ["".join(row) for row in pieces]
