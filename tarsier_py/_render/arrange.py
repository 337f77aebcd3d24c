"""Puts a tree of phrases into rows, in the order in which a person reads them.

The tree says what belongs together, and the boxes say what comes first. The children of a group are cut into bands,
each band into columns, and each column is arranged in turn. No phrase is ever split, repeated or dropped.
"""

from typing import TypeGuard

from tarsier_py._geometry import bounds
from tarsier_py._render.columns import one_after_another, side_by_side, table_cells
from tarsier_py._render.content import Group, Node, Phrase
from tarsier_py._render.cuts import Measure, content_box, into_bands, into_columns, room_taken
from tarsier_py._render.rows import Row, leading_edge, row_of, share_a_line, zip_from_top

# A wider gap than this between two bands gets a blank line, which costs no token.
_PARAGRAPH_GAP_PX = 14
# An entry that starts between these distances from the one above it is a reply to it, or a part of it.
_LEAST_INDENT_PX, _MOST_INDENT_PX = 8, 100
_MOST_NESTED_CUTS = 8
_PHRASES_IN_A_LOOSE_GROUP = 6


def arrange(node: Node, rtl: bool = False) -> list[Row]:
    if isinstance(node, Phrase):
        return [row_of(node, rtl)]
    if node.kind == "sequence":
        return one_after_another([arrange(child, node.rtl) for child in node.children])
    if node.kind == "row":
        return table_cells([_column(cell, node, 0) for cell in into_columns(node.children, node.rtl, content_box)])
    rows = _stack(node.children, node, 0, room_taken)
    if node.kind == "table":
        for row in rows:
            row.table = row.table or node
    return rows


def _stack(nodes: list[Node], parent: Group, cuts: int, measure: Measure) -> list[Row]:
    rows: list[Row] = []
    steps: list[float] = []
    bottom = 0.0
    for band in into_bands(nodes, measure):
        lone = band[0] if len(band) == 1 else None
        part = arrange(lone, parent.rtl) if lone else _band(band, parent, cuts, measure)
        box = lone.box if lone else bounds([node.box for node in band])
        if lone and (lone.item or parent.item) and (parent.kind != "table" or part[0].table):
            _indent(part, lone, steps, parent.rtl)
        if rows and parent.kind != "table" and box.top - bottom > _PARAGRAPH_GAP_PX:
            is_next_entry = len(part) == 1 and (
                bool(lone and lone.item) or len(part[0].cells) == len(rows[-1].cells) > 1
            )
            part[0].gap_before |= not is_next_entry
        rows += part
        bottom = box.bottom
    return rows


def _indent(rows: list[Row], node: Node, steps: list[float], rtl: bool) -> None:
    """Indents an entry by its place on the staircase that the entries above it form."""
    start = leading_edge(rows[0].cells[0].phrases[0].box, rtl)
    while steps and steps[-1] > start - _LEAST_INDENT_PX:
        steps.pop()
    is_menu = isinstance(node, Group) and len(rows) == 1 and node.kind == "block"
    if steps and not (node.item and not is_menu and start - steps[-1] <= _MOST_INDENT_PX):
        return
    if steps:
        for row in rows:
            row.indent += len(steps)
    steps.append(start)


def _band(nodes: list[Node], parent: Group, cuts: int, measure: Measure) -> list[Row]:
    columns = into_columns(nodes, parent.rtl, measure)
    if len(columns) == 1 and measure is room_taken:
        # Boxes overlap where their content does not: a block runs on behind a float.
        return _stack(nodes, parent, cuts, content_box)
    if len(columns) == 1 or cuts >= _MOST_NESTED_CUTS:
        return _tangle(nodes, parent.rtl)
    return side_by_side([_column(column, parent, cuts + 1) for column in columns])


def _column(nodes: list[Node], parent: Group, cuts: int) -> list[Row]:
    if len(nodes) == 1 and isinstance(nodes[0], Phrase):
        return [row_of(nodes[0], parent.rtl)]
    rows = arrange(nodes[0], parent.rtl) if len(nodes) == 1 else _stack(nodes, parent, cuts, room_taken)
    edge = min([leading_edge(node.holder or node.box, parent.rtl) for node in nodes])
    for row in rows:
        if row.table is not None:
            row.column_edge = edge
        elif not row.hanging:
            row.cells[0].edge = edge
    return rows


def _tangle(nodes: list[Node], rtl: bool) -> list[Row]:
    """Boxes that no straight cut parts, such as text around a float, go by their tops."""
    loose = [phrase for node in nodes for phrase in (node.children if _is_loose(node) else [node])]
    lines: list[list[list[Row]]] = []
    for node in sorted(loose, key=lambda node: (node.box.top, isinstance(node, Group))):
        part = arrange(node, rtl)
        first = lines[-1][0] if lines else []
        if len(part) == len(first) == 1 and share_a_line(first[0], part[0]):
            lines[-1].append(part)
        else:
            lines.append([part])
    rows: list[Row] = []
    after_block = False
    for line in lines:
        line.sort(key=lambda part: leading_edge(part[0].cells[0].phrases[0].box, rtl))
        part = line[0] if len(line) == 1 else zip_from_top(line)
        part[0].gap_before |= len(part) > 1 or after_block
        after_block = len(part) > 1
        rows += part
    return rows


def _is_loose(node: Node) -> TypeGuard[Group]:
    if not isinstance(node, Group) or node.kind != "block" or len(node.children) > _PHRASES_IN_A_LOOSE_GROUP:
        return False
    return all(isinstance(child, Phrase) and not child.wrapped for child in node.children)
