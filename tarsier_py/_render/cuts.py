"""Cuts siblings apart along the gaps between their boxes."""

from tarsier_py._render.content import Node

# Boxes of text overlap a little where lines are set tight, so a cut tolerates this much.
_OVERLAP_SHARE = 0.45
_MOST_OVERLAP_PX = 24
_SIDE_OVERLAP_PX = 3


def into_bands(nodes: list[Node]) -> list[list[Node]]:
    """Top to bottom: the sets of nodes that no horizontal line separates."""
    bands: list[list[Node]] = []
    bottom = lowest_height = 0.0
    for node in sorted(nodes, key=lambda node: node.box.top):
        _, top, _, node_bottom = node.box
        height = node_bottom - top
        if not bands or bottom - top <= min(_OVERLAP_SHARE * min(height, lowest_height), _MOST_OVERLAP_PX):
            bands.append([node])
            bottom, lowest_height = node_bottom, height
        else:
            bands[-1].append(node)
            if node_bottom > bottom:
                bottom, lowest_height = node_bottom, height
    return bands


def into_columns(nodes: list[Node], rtl: bool) -> list[list[Node]]:
    """In reading order: the sets of nodes that no vertical line separates."""
    columns: list[list[Node]] = []
    right = 0.0
    for node in sorted(nodes, key=lambda node: node.box.left):
        if not columns or node.box.left >= right - _SIDE_OVERLAP_PX:
            columns.append([node])
            right = node.box.right
        else:
            columns[-1].append(node)
            right = max(right, node.box.right)
    return columns[::-1] if rtl else columns
