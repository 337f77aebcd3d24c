"""Rows as a tree, with what is needed to compare its branches."""

import functools
import itertools
import re
import zlib
from collections.abc import Iterator, Sequence

from tarsier_py._base.geometry import Box, bounds
from tarsier_py._tree.rows import NAME, Row

_SHAPE_BITS = 2048
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_BLOCKS = _HEADINGS | {"div", "p", "ul", "ol", "table"}
# They tell a record's place or state, and not its kind.
_PASSING_CLASS = re.compile(r"(?:^|[-_])(?:odd|even|first|last|active|selected|current|alt|hover|focus)(?:$|[-_])")
_NO_BOX = Box(0, 0, 0, 0)


class Node:
    __slots__ = (
        *("row", "index", "parent", "name", "children", "classes", "path", "end"),
        *("length", "linked_length", "has_blocks", "shape", "box"),
    )

    def __init__(self, row: Row, index: int, parent: "Node | None") -> None:
        self.row, self.index, self.parent, self.name = row, index, parent, row.name
        self.children: list[Node] = []
        self.classes = _classes(row.classes)
        self.path: int = zlib.crc32(row.name.encode(), parent.path if parent else 0)
        """The same for nodes whose ancestors have the same names, on any page."""
        self.end = index + 1
        """The index that follows all that it holds."""
        self.length = len(row.text) if row.name != NAME else 0
        self.linked_length = 0
        self.has_blocks = False
        self.shape = _shape(row.name, self.classes)
        """A bit for each kind of element in it."""
        self.box = row.box or _NO_BOX

    def holds(self, other: "Node") -> bool:
        return self.index <= other.index < self.end

    def upwards(self) -> Iterator["Node"]:
        """Itself, and then its ancestors."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def nearest(self, count: int) -> list["Node"]:
        return list(itertools.islice(self.upwards(), count))

    @property
    def is_heading(self) -> bool:
        return self.name in _HEADINGS or self.row.role == "heading"

    @property
    def is_cell(self) -> bool:
        return self.name in ("td", "th") or self.row.role in ("cell", "gridcell", "columnheader", "rowheader")

    @property
    def is_row(self) -> bool:
        return self.name == "tr" or self.row.role == "row"


def nodes_from(rows: Sequence[Row]) -> list[Node]:
    nodes: list[Node] = []
    for index, row in enumerate(rows):
        parent = nodes[row.parent] if row.parent >= 0 else None
        nodes.append(node := Node(row, index, parent))
        if parent:
            parent.children.append(node)
    for node in reversed(nodes):
        for child in node.children:
            node.length += child.length
            node.linked_length += child.length if node.row.href else child.linked_length
            node.has_blocks |= child.has_blocks or child.name in _BLOCKS
            node.shape |= child.shape | _bit(f"{node.name}>{child.name}")
        if node.children:
            node.end = node.children[-1].end
            # A box of floats has no height, and one that is drawn as its contents has no place.
            if node.box.height <= 0 or node.box.width <= 0:
                node.box = bounds(child.box for child in node.children)
    return nodes


@functools.lru_cache(maxsize=4096)
def _classes(written: str) -> frozenset[str]:
    kept = (each for each in written.split() if not each.startswith("#") and not _PASSING_CLASS.search(each))
    return frozenset(re.sub(r"\d+", "", each) for each in kept)


@functools.lru_cache(maxsize=4096)
def _bit(token: str) -> int:
    return 1 << zlib.crc32(token.encode()) % _SHAPE_BITS


@functools.lru_cache(maxsize=4096)
def _shape(name: str, classes: frozenset[str]) -> int:
    return sum({_bit(f"{name}.{each}") for each in ("", *classes)})


def likeness(shape: int, other: int) -> float:
    """From 0 to 1."""
    return 2 * (shape & other).bit_count() / (shape.bit_count() + other.bit_count())


def common_ancestor(node: Node, other: Node) -> Node:
    return next(each for each in node.upwards() if each.holds(other))


def unwrapped(node: Node) -> Node:
    """The first of its descendants that holds more than one thing, or else the last."""
    while len(node.children) == 1:
        node = node.children[0]
    return node


def lie_side_by_side(nodes: Sequence[Node]) -> bool:
    def beside(a: Box, b: Box) -> bool:
        return a.top < b.bottom and b.top < a.bottom and (a.right <= b.left + 2 or b.right <= a.left + 2)

    return len(nodes) > 1 and all(beside(a.box, b.box) for a, b in itertools.pairwise(nodes))
