"""Cuts siblings apart along the gaps between their boxes."""

from collections.abc import Callable

from tarsier_py._geometry import Box, bounds
from tarsier_py._render.content import Node

# Boxes of text overlap a little where lines are set tight, so a cut tolerates this much.
_OVERLAP_SHARE = 0.45
_MOST_OVERLAP_PX = 24
_SIDE_OVERLAP_PX = 3


Measure = Callable[[Node], Box]


def content_box(node: Node) -> Box:
    return node.box


def room_taken(node: Node) -> Box:
    """With its padding and its pictures: a card starts at the top of its photograph."""
    a, b = node.box, node.holder
    if b is None or b[2] <= b[0] or b[3] <= b[1]:
        return a
    return b if b[0] <= a[0] and b[1] <= a[1] and b[2] >= a[2] and b[3] >= a[3] else bounds((a, b))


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
    spans = [((box := measure(node))[axis], index, box[axis + 2], node) for index, node in enumerate(nodes)]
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
