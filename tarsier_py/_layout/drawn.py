"""Lays out what a canvas draws: grids as tables, and all else in groups of what lies close together."""

import itertools
import statistics
from collections.abc import Sequence

from tarsier_py._base.geometry import Box, BoxIndex, bounds
from tarsier_py._tree.content import Group, Node, Phrase

# Distances in heights of the text.
_TALLEST_ROW = 4.0
_NEAR_ACROSS, _NEAR_DOWN = 8.0, 1.5
_LEAST_ROWS = 3

Grid = list[list[list[Phrase]]]
"""Rows of cells, each with its phrases."""


def lines_of(phrases: Sequence[Phrase]) -> list[list[Phrase]]:
    """From the top, and each from the left."""
    lines: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda each: each.box.center[1]):
        first = lines[-1][0].box if lines else None
        if first and phrase.box.center[1] - first.center[1] < 0.5 * min(first.height, phrase.box.height) + 1:
            lines[-1].append(phrase)
        else:
            lines.append([phrase])
    return [sorted(line, key=lambda each: each.box.left) for line in lines]


def grids_among(lines: list[list[Phrase]]) -> list[Grid]:
    """Runs of lines at an even pitch whose phrases stand in columns."""
    runs: list[list[list[Phrase]]] = []
    for line in lines:
        if runs and _goes_on(runs[-1], line):
            runs[-1].append(line)
        else:
            runs.append([line])
    trimmed = (list(itertools.dropwhile(lambda line: len(line) < 2, run)) for run in runs)
    return [grid for run in trimmed if (grid := _grid(run))]


def _goes_on(run: list[list[Phrase]], line: list[Phrase]) -> bool:
    height = statistics.median(each.box.height for each in (*run[-1], *line))
    pitches = [b[0].box.center[1] - a[0].box.center[1] for a, b in itertools.pairwise([*run[-2:], line])]
    # A row may be empty, or OCR may have missed its number.
    return pitches[-1] <= _TALLEST_ROW * height or (
        len(run) >= _LEAST_ROWS and pitches[-1] <= 2.2 * pitches[0] <= 9 * height
    )


def _grid(lines: list[list[Phrase]]) -> Grid | None:
    full = [line for line in lines if len(line) > 1]
    if len(full) < _LEAST_ROWS:
        return None
    columns = _columns(lines)
    filled = [column for column in columns if len(column) >= _LEAST_ROWS]
    shared = sum(len(cell) - 1 for column in columns for cell in column.values())
    if len(filled) < 2 or shared > sum(map(len, lines)) / 6:
        return None
    return [[column.get(row, []) for column in columns] for row in range(len(lines))]


def _columns(lines: list[list[Phrase]]) -> list[dict[int, list[Phrase]]]:
    """Each by its rows. A long value may run on over empty cells, so only the start of one counts."""
    columns: list[dict[int, list[Phrase]]] = []
    spans: list[list[float]] = []
    usual = 2 * statistics.median(each.box.width for line in lines for each in line)
    for row, phrase in sorted(
        ((row, each) for row, line in enumerate(lines) for each in line), key=lambda each: each[1].box.left
    ):
        left, right = phrase.box.left, phrase.box.right
        if not spans or left >= spans[-1][1] or (row in columns[-1] and len(columns[-1]) > 1):
            columns.append({})
            spans.append([left, left])
        columns[-1].setdefault(row, []).append(phrase)
        spans[-1][1] = max(spans[-1][1], right if len(lines[row]) > 2 else min(right, left + usual))
    # A centred header overlaps nothing in a column of short values.
    at = 0
    while at + 1 < len(columns):
        gap = spans[at + 1][0] - spans[at][1]
        is_nearest = (
            at + 2 == len(columns)
            or not _are_one(columns[at + 1], columns[at + 2])
            or gap <= spans[at + 2][0] - spans[at + 1][1]
        )
        if _are_one(columns[at], columns[at + 1]) and is_nearest and (gap < 3 * usual) and _is_body_beside(columns, at):
            columns[at] |= columns.pop(at + 1)
            spans[at][1] = spans.pop(at + 1)[1]
        else:
            at += 1
    return columns


def _are_one(a: dict[int, list[Phrase]], b: dict[int, list[Phrase]]) -> bool:
    return a.keys().isdisjoint(b)


def _is_body_beside(columns: list[dict[int, list[Phrase]]], at: int) -> bool:
    return any(max(each) <= 1 for each in columns[at : at + 2])


def arranged(phrases: Sequence[Phrase], grids: list[Grid]) -> Node | None:
    in_grids = {id(phrase) for grid in grids for row in grid for cell in row for phrase in cell}
    loose = [each for each in phrases if id(each) not in in_grids]
    lanes = _lanes(loose)
    in_lanes = {id(each) for lane in lanes for each in lane}
    parts: list[Node] = [
        *map(_table, grids),
        *map(Group, _clusters([each for each in loose if id(each) not in in_lanes])),
    ]
    if lanes:
        parts.append(Group([_scattered([*map(Group, _clusters(lane))]) for lane in lanes], "sequence"))
    return _scattered(parts) if parts else None


def _scattered(parts: list[Node]) -> Group:
    return Group(sorted(parts, key=lambda part: (round(part.box.top / 12), part.box.left)), "scattered")


def _lanes(phrases: list[Phrase]) -> list[list[Phrase]]:
    """The columns of a board: titles that are far apart on one of the top lines, each with what lies under it."""
    for titles in lines_of(phrases)[:2]:
        gaps = [b.box.left - a.box.right for a, b in itertools.pairwise(titles)]
        below = [each for each in phrases if each.box.top > titles[0].box.bottom]
        if below and gaps and min(gaps) > _NEAR_ACROSS / 2 * titles[0].box.height and max(gaps) < 1.6 * min(gaps):
            lanes = [[title] for title in titles]
            for phrase in below:
                min(lanes, key=lambda lane: abs(lane[0].box.left - phrase.box.left)).append(phrase)
            return lanes if len(lanes) > 2 or min(map(len, lanes)) > 1 else []
    return []


def _table(grid: Grid) -> Group:
    """Each phrase gets the box of its cell, by which columns are padded."""
    lefts = [min(phrase.box.left for cell in column for phrase in cell) for column in zip(*grid, strict=True)]
    rows: list[Node] = []
    for row in grid:
        line = bounds(phrase.box for cell in row for phrase in cell)
        cells: list[Node] = []
        for cell, left, end in zip(row, lefts, [*lefts[1:], line.right + 2], strict=True):
            box = Box(left, line.top, max(left + 1, end - 2), line.bottom)
            parts = [part for at, phrase in enumerate(cell) for part in (*[" "] * bool(at), *phrase.parts)]
            cells += [Phrase(parts, box, box)] if cell else []
        rows.append(Group(cells, "row", Box(lefts[0], line.top, max(line.right, lefts[-1] + 1), line.bottom)))
    return Group(rows, "table")


def _clusters(phrases: list[Phrase]) -> list[list[Node]]:
    index = BoxIndex((phrase.box, phrase) for phrase in phrases)
    rows = {id(each): line for line in lines_of(phrases) if _is_a_scale(line) for each in line}
    seen: set[int] = set()
    clusters: list[list[Node]] = []
    for start in phrases:
        cluster = [] if id(start) in seen else [start]
        seen.add(id(start))
        for phrase in cluster:
            left, top, right, bottom = phrase.box
            across, down = (each * min(phrase.box.height, 24) for each in (_NEAR_ACROSS, _NEAR_DOWN))
            reaches = Box(left - across, top, right + across, bottom), Box(left, top - down, right, bottom + down)
            near = [each for reach in reaches for _, each in index.overlapping(reach)] + rows.get(id(phrase), [])
            new = {id(each): each for each in near if id(each) not in seen}
            seen.update(new)
            cluster += new.values()
        clusters += [[*cluster]] if cluster else []
    return clusters


def _is_a_scale(line: list[Phrase]) -> bool:
    """The labels of an axis are far apart, and evenly so."""
    steps = [b.box.center[0] - a.box.center[0] for a, b in itertools.pairwise(line)]
    return len(steps) > 1 and max(steps) < 1.15 * min(steps)
