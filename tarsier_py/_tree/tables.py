"""Tables as the page writes them, and as rectangles of text."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

# Spans widen a table only this far, so that a few bytes of markup cannot fill the memory.
_MOST_COLUMNS = 1000
_MOST_CELLS = 1_000_000


class Table(NamedTuple):
    rows: list[list[str]]
    spans: list[list[int]]
    """For each cell that spans: its row, its index in that row, and the columns and rows that it covers."""
    links: Sequence[Sequence[int | str]] | None = None
    """For each link: the row and index of its cell, and its address. Format version 1 has none."""


class TableCell(NamedTuple):
    """A place in a table."""

    text: str = ""
    links: tuple[str, ...] = ()


def resolved(table: Table) -> list[list[TableCell]]:
    """The rows that hold any text, all of one length, with a cell in every place that it covers."""
    links: defaultdict[tuple[object, object], dict[str, None]] = defaultdict(dict)
    for in_row, at, address in table.links or ():
        links[in_row, at][str(address)] = None
    spans = {(row, index): (across, down) for row, index, across, down in table.spans}
    widest = max(map(len, table.rows), default=0)
    limit = max(widest, min(_MOST_COLUMNS, _MOST_CELLS // max(len(table.rows), 1)))
    grid: list[dict[int, TableCell]] = [{} for _ in table.rows]
    # Columns in which no cell starts have no width on the screen, as with colspan="100" for "all of them".
    width = 0
    for row, texts in enumerate(table.rows):
        column = 0
        for index, text in enumerate(texts):
            while column in grid[row]:
                column += 1
            if column >= limit:
                break
            width = max(width, column + 1)
            across, down = spans.get((row, index), (1, 1))
            end = max(column + 1, min(column + across, limit - (len(texts) - index - 1)))
            for covered in grid[row : row + down]:
                covered.update(dict.fromkeys(range(column, end), TableCell(text, tuple(links.get((row, index), ())))))
            column = end
    shown = (
        places
        for places, texts in zip(grid, table.rows, strict=True)
        if texts and any(cell.text for cell in places.values())
    )
    return [[places.get(column, TableCell()) for column in range(width)] for places in shown]
