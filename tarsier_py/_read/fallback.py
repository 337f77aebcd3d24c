"""What a canvas says of itself to those who cannot see it."""

import itertools
from collections.abc import Iterator

from tarsier_py._base.geometry import Box
from tarsier_py._tree.content import Group, Node, Phrase
from tarsier_py._tree.tables import Table

_CELL_PX = 100


def fallback_content(lines: list[list[str]], canvas: Box) -> Iterator[Node]:
    """It has no boxes, so it gets made-up ones within the canvas."""
    high = canvas.height / len(lines)

    def cells(row: int, line: list[str]) -> list[Node]:
        top = canvas.top + row * high
        boxes = (Box(left, top, left + _CELL_PX / 2, top + high / 2) for left in itertools.count(canvas.left, _CELL_PX))
        return [Phrase([text], box, box) for text, box in zip(line, boxes, strict=False) if text]

    yield Phrase(
        ["the canvas describes itself, in words that are not drawn"], canvas._replace(bottom=canvas.top), remark=True
    )
    for is_table, run in itertools.groupby(enumerate(lines), lambda each: len(each[1]) > 1):
        rows = [cells(*each) for each in run]
        yield from [Group([Group(row, "row") for row in rows], "table")] if is_table else (row[0] for row in rows)
    yield Phrase(["end of its description"], canvas._replace(top=canvas.bottom), remark=True)


def fallback_tables(lines: list[list[str]]) -> list[Table]:
    return [
        Table(list(run), [], []) for is_table, run in itertools.groupby(lines, lambda line: len(line) > 1) if is_table
    ]
