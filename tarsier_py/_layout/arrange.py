"""Puts a tree of phrases into rows, in the order in which a person reads them.

The tree says what belongs together, and the boxes say what comes first. The children of a group are cut into bands,
each band into columns, and each column is arranged in turn. No phrase is ever split, repeated or dropped.
"""

from typing import TypeGuard

from tarsier_py._base.geometry import bounds
from tarsier_py._layout.columns import one_after_another, side_by_side, table_cells
from tarsier_py._layout.cuts import Measure, content_box, flowed_columns, into_bands, into_columns, room_taken
from tarsier_py._layout.entries import Entry, indent, part_records
from tarsier_py._layout.fields import with_labels_by_their_fields
from tarsier_py._layout.lines import Row, has_words, leading_edge, row_of, share_a_line, zip_from_top
from tarsier_py._tree.content import Group, Node, Phrase

# A wider gap than this between two bands gets a blank line, which costs no token.
_PARAGRAPH_GAP_PX = 14
_MOST_NESTED_CUTS = 8
_PHRASES_IN_A_LOOSE_GROUP = 6


def arrange(node: Node, rtl: bool = False) -> list[Row]:
    if isinstance(node, Phrase):
        return [row_of(node, rtl)]
    if node.kind == "sequence":
        return one_after_another([arrange(child, node.rtl) for child in node.children])
    if node.kind == "scattered":
        return [row for child in node.children for row in arrange(child, node.rtl)]
    if node.kind == "row":
        return table_cells([_column(cell, node, 0) for cell in _cells(node)])
    rows = _stack(node.children, node, 0, room_taken)
    if node.kind == "table":
        for row in rows:
            if row.is_tabular and row.table is None:
                row.table = node
    elif len(rows) == 1 and len(rows[0].cells) == 1 and node.holder:
        rows[0].cells[0].room = node.holder
    return rows


def _cells(row: Group) -> list[list[Node]]:
    cells = into_columns(row.children, row.rtl, content_box)
    if len(cells) == len(row.children):
        return cells
    # Content can run on over the next cell, as an event of several days does.
    return max(cells, into_columns(row.children, row.rtl, lambda node: node.holder or node.box), key=len)


def _stack(nodes: list[Node], parent: Group, cuts: int, measure: Measure) -> list[Row]:
    if len(nodes) == 1:
        return arrange(nodes[0], parent.rtl)
    bands = into_bands(nodes, measure)
    if len(bands) == 1:
        return _band(bands[0], parent, cuts, measure)
    if len(bands) < len(nodes) and cuts < _MOST_NESTED_CUTS and (columns := flowed_columns(nodes, parent.rtl)):
        return one_after_another([_column(column, parent, cuts + 1) for column in columns])
    rows: list[Row] = []
    entries: list[Entry] = []
    rtl, has_paragraphs, bottom = parent.rtl, parent.kind != "table", 0.0
    has_bare_controls = False
    for band in bands:
        if len(band) > 1:
            lone, part, box = None, _band(band, parent, cuts, measure), bounds([node.box for node in band])
        else:
            lone = band[0]
            part, box = [row_of(lone, rtl)] if isinstance(lone, Phrase) else arrange(lone, rtl), lone.box
        if box[1] - bottom > _PARAGRAPH_GAP_PX and rows and has_paragraphs:
            is_next_entry = len(part) == 1 and (
                bool(lone and lone.item) or len(part[0].cells) == len(rows[-1].cells) > 1
            )
            part[0].gap_before |= not is_next_entry
        if len(part[0].cells) > 1 and not has_words(part[0].lead):
            has_bare_controls = True
        rows += part
        entries.append((part, lone))
        bottom = box[3]
    indent(entries, parent)
    if len(rows) > len(entries) + 1:
        part_records(entries)
    return with_labels_by_their_fields(rows) if has_bare_controls and has_paragraphs else rows


def _band(nodes: list[Node], parent: Group, cuts: int, measure: Measure) -> list[Row]:
    columns = into_columns(nodes, parent.rtl, measure)
    if len(columns) == 1 and measure is room_taken:
        # Boxes overlap where their content does not: a block runs on behind a float.
        return _stack(nodes, parent, cuts, content_box)
    if len(columns) == 1 or cuts >= _MOST_NESTED_CUTS:
        return _tangle(nodes, parent.rtl)
    return _beside(columns, parent, cuts)


def _beside(columns: list[list[Node]], parent: Group, cuts: int) -> list[Row]:
    parts = [_column(column, parent, cuts + 1) for column in columns]
    if max(map(len, parts)) == 1:
        return side_by_side(parts, [])
    for part, column in zip(parts, columns, strict=True):
        if len(part) > 1 and any(isinstance(node, Group) and node.landmark for node in column):
            return one_after_another(parts)
    return side_by_side(parts, [*map(_width, columns)])


def _width(nodes: list[Node]) -> float:
    return (room_taken(nodes[0]) if len(nodes) == 1 else bounds(map(room_taken, nodes))).width


def _column(nodes: list[Node], parent: Group, cuts: int) -> list[Row]:
    if len(nodes) == 1 and isinstance(nodes[0], Phrase):
        return [row_of(nodes[0], parent.rtl)]
    rows = _stack(nodes, parent, cuts, room_taken)
    rooms = [node.holder or node.box for node in nodes]
    edge = -max([room[2] for room in rooms]) if parent.rtl else min(rooms)[0]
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
