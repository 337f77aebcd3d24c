"""Cuts siblings apart along the gaps between their boxes."""

from collections.abc import Callable
from itertools import pairwise

from tarsier_py._base.geometry import Box, bounds
from tarsier_py._tree.content import Node, Phrase

# Boxes of text overlap a little where lines are set tight, so a cut tolerates this much.
_OVERLAP_SHARE = 0.45
_MOST_OVERLAP_PX = 24
_SIDE_OVERLAP_PX = 3


Measure = Callable[[Node], Box]


def content_box(node: Node) -> Box:
    return node.box


def room_taken(node: Node) -> Box:
    """With its padding and its pictures: a card starts at the top of its photograph."""
    if (holder := node.holder) is None:
        return node.box
    left, top, right, bottom = holder
    if right <= left or bottom <= top:
        return node.box
    x0, y0, x1, y1 = node.box
    return holder if left <= x0 and top <= y0 and right >= x1 and bottom >= y1 else bounds((node.box, holder))


def into_bands(nodes: list[Node], measure: Measure) -> list[list[Node]]:
    """Top to bottom: the sets of nodes that no horizontal line separates."""
    bands: list[list[Node]] = []
    bottom = lowest_height = 0.0
    for top, _, node_bottom, node in _along(nodes, measure, 1):
        height, overlap = node_bottom - top, bottom - top
        if overlap <= 0 or not bands or overlap <= min(_OVERLAP_SHARE * min(height, lowest_height), _MOST_OVERLAP_PX):
            bands.append([node])
            bottom, lowest_height = node_bottom, height
        else:
            bands[-1].append(node)
            if node_bottom > bottom:
                bottom, lowest_height = node_bottom, height
    return bands


def _along(nodes: list[Node], measure: Measure, axis: int) -> list[tuple[float, int, float, Node]]:
    """Each node's start, index and end on an axis, in the order of the starts."""
    spans = []
    for index, node in enumerate(nodes):
        box = measure(node) if node.holder else node.box
        spans.append((box[axis], index, box[axis + 2], node))
    spans.sort()
    return spans


def into_columns(nodes: list[Node], rtl: bool, measure: Measure) -> list[list[Node]]:
    """In reading order: the sets of nodes that no vertical line separates."""
    columns: list[list[Node]] = []
    right = 0.0
    for left, _, node_right, node in _along(nodes, measure, 0):
        if not columns or left >= right - _SIDE_OVERLAP_PX:
            columns.append([node])
            right = node_right
        else:
            columns[-1].append(node)
            right = max(right, node_right)
    return columns[::-1] if rtl else columns


def flowed_columns(nodes: list[Node], rtl: bool) -> list[list[Node]]:
    """The columns of a list or of prose that runs down one and on at the top of the next, if the nodes do so."""
    columns = [[nodes[0]]]
    for before, node in pairwise(nodes):
        a, b = before.box, node.box
        is_beside = b.right <= a.left if rtl else b.left >= a.right
        if b.top > a.top and not is_beside and b.top >= a.bottom - _SIDE_OVERLAP_PX:
            columns[-1].append(node)
        elif b.top < a.top and is_beside and len(columns[-1]) > 1:
            columns.append([node])
        else:
            return []
    flows = all(node.item for node in nodes) or sum(isinstance(n, Phrase) and n.wrapped for n in nodes) > len(columns)
    return columns if flows and len(columns) > 1 else []
