"""Finds everything that repeats: runs of siblings that are alike in shape."""

import bisect
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tarsier_py._base.geometry import Box, bounds
from tarsier_py._tree.nodes import Node, likeness, unwrapped
from tarsier_py._tree.rows import WORDS
from tarsier_py._tree.values import form_of

# Each node is compared with only so many kinds, which keeps the time linear.
_MOST_KINDS = 12
_ALIKE, _ALIKE_IN_ONE_CLASS, _ALIKE_APART = 0.62, 0.35, 0.72
_NEVER_RECORDS = frozenset({"html", "body", "thead", "tbody", "tfoot", "svg", "g", "text", "tspan", "option"})


@dataclass(slots=True, eq=False)
class Item:
    """One node, or several siblings that make one record."""

    nodes: Sequence[Node]
    start: int = field(init=False)
    end: int = field(init=False)
    shape: int = field(init=False, default=0)
    length: int = field(init=False)
    replies: Sequence["Item"] = ()
    """Records of its own kind that lie in it, and are no part of it."""

    def __post_init__(self) -> None:
        self.start, self.end = self.nodes[0].index, self.nodes[-1].end
        self.length = sum(node.length for node in self.nodes)
        for node in self.nodes:
            self.shape |= node.shape

    @property
    def box(self) -> Box:
        return bounds(node.box for node in self.nodes)

    def holds(self, node: Node) -> bool:
        return self.start <= node.index < self.end

    def stretches(self) -> Iterator[tuple[int, int]]:
        """The starts and ends of its own nodes."""
        edges = [self.start, *(edge for reply in self.replies for edge in (reply.start, reply.end)), self.end]
        return zip(edges[::2], edges[1::2], strict=True)


@dataclass(slots=True, eq=False)
class Run:
    """Items of one kind, in the order of the page."""

    items: list[Item]
    repeats: bool = False
    """Whether any two of them are siblings, or they stand under a header."""

    @property
    def example(self) -> Item:
        return self.items[len(self.items) // 2]

    def item_of(self, node: Node) -> Item | None:
        at = bisect.bisect_right(self.items, node.index, key=lambda item: item.start)
        return self.items[at - 1] if at and self.items[at - 1].holds(node) else None


def runs_in(nodes: Sequence[Node]) -> list[Run]:
    """The runs of different parents are one if they are alike, as the rows of a grid of cards are."""
    by_path: defaultdict[tuple[int, bool], list[Run]] = defaultdict(list)
    for parent in nodes:
        for run in _runs_among(parent.children) if parent.children else ():
            example = run.example
            known = by_path[example.nodes[0].path, len(example.nodes) > 1]
            same = next((each for each in known[: -_MOST_KINDS - 1 : -1] if _continues(each, run)), None)
            if same:
                same.items += run.items
                same.repeats |= run.repeats
            else:
                known.append(run)
    return [run for runs in by_path.values() for run in runs]


def _runs_among(siblings: list[Node]) -> Iterator[Run]:
    kinds = _grouped_by_likeness(siblings)
    for kind in kinds:
        first = kind[0]
        if first.name not in _NEVER_RECORDS and not first.name.startswith("#") and not _has_a_header(first):
            is_headed = first.is_row and len(first.children) > 1 and not _is_a_header(first)
            is_headed = is_headed and any(map(_has_a_header, first.nearest(3)))
            yield Run([Item((node,)) for node in kind], len(kind) > 1 or is_headed)
    is_row = len(siblings) < 4 or siblings[0].is_cell
    if not is_row and (groups := _lines_of_a_grid(siblings) or _groups_of_siblings(siblings, kinds)):
        yield Run([Item(group) for group in groups], repeats=True)


def _is_a_header(row: Node) -> bool:
    return row.is_row and len(row.children) > 1 and all(cell.name == "th" for cell in row.children)


def _has_a_header(table: Node) -> bool:
    # See test_a_table_of_one_row_is_a_list.
    return table.name == "table" and any(_is_a_header(row) for part in table.children[:2] for row in part.children[:1])


def _grouped_by_likeness(siblings: list[Node]) -> list[list[Node]]:
    kinds: list[list[Node]] = []
    recent: list[list[Node]] = []
    for node in siblings:
        kind = next((each for each in recent if _are_alike(each[0], node) or _are_alike(each[-1], node)), None)
        if kind is None:
            kinds.append(kind := [])
        kind.append(node)
        recent = [kind, *(each for each in recent[:_MOST_KINDS] if each is not kind)]
    return kinds


def _are_alike(node: Node, other: Node) -> bool:
    if node.name != other.name:
        return False
    if node.is_row and (len(node.children) == 1) != (len(other.children) == 1):
        return False
    if node.name in ("p", "li") and node.classes == other.classes and _is_a_link(node) and _is_a_link(other):
        return True
    is_of_one_class = node.classes == other.classes and (node.classes or node.name in ("li", "article"))
    is_of_one_class = is_of_one_class or (node.is_row and len(node.children) == len(other.children) > 2)
    return likeness(node.shape, other.shape) >= (_ALIKE_IN_ONE_CLASS if is_of_one_class else _ALIKE)


def _is_a_link(node: Node) -> bool:
    """Text that is written by hand has bold and spans in any order. See test_links_with_markup_by_hand_are_one_list."""
    return 2 * node.linked_length > node.length and not node.has_blocks


def _continues(run: Run, more: Run) -> bool:
    """Whether the later items are more of the same list: alike, and in columns of the same width."""
    # See test_rows_of_a_grid_are_one_list_of_cards.
    last, example = run.items[-1].nodes[0], more.example.nodes[0]
    if last.name == "p" and _is_a_link(last) and _is_a_link(example) and last.classes == example.classes:
        return True
    if likeness(run.example.shape, more.example.shape) < _ALIKE_APART or (
        last.classes and not last.classes & example.classes
    ):
        return False
    if last.is_row:
        return abs(len(run.example.nodes[0].children) - len(example.children)) <= 1
    if last.row.box and example.row.box and last.name != "a":
        return min(last.box.width, example.box.width) >= 0.7 * max(last.box.width, example.box.width)
    return True


def _groups_of_siblings(siblings: list[Node], kinds: list[list[Node]]) -> list[list[Node]]:
    """Groups that each start with a node of one kind, as a title and the lines after it do."""
    # See test_labels_and_values_that_take_turns_are_fields.
    kind_of = {node: number for number, kind in enumerate(kinds) for node in kind}
    for head in itertools.islice((kind for kind in kinds if len(kind) > 1), 4):
        if len(head) == len(siblings) or (head[0].name == WORDS and head[0].row.joint is not None):
            continue
        groups: list[list[Node]] = []
        for node in siblings[siblings.index(head[0]) :]:
            if kind_of[node] == kind_of[head[0]]:
                groups.append([])
            groups[-1].append(node)
        # The last must not take in whatever follows the list.
        usual = {(node.name, node.classes) for group in groups[:-1] for node in group}
        last = groups[-1][: max(map(len, groups[:-1])) + 1]
        strangers = (at for at, node in enumerate(last) if at and (node.name, node.classes) not in usual)
        groups[-1] = last[: next(strangers, len(last))]
        followers = Counter(each for group in groups for each in {kind_of[node] for node in group[1:]})
        is_regular = followers and max(followers.values()) >= max(2, 0.6 * len(groups))
        if is_regular and not any(_goes_on_a_line(group[0]) for group in groups):
            return groups
    return []


def _goes_on_a_line(node: Node) -> bool:
    # See test_the_links_of_a_line_start_no_records.
    while node.children:
        node = node.children[0]
    return node.row.joint is not None


def _lines_of_a_grid(siblings: list[Node]) -> list[list[Node]]:
    """The rows of a table whose cells are all siblings. Unlike a grid of cards, its columns differ."""
    # See test_the_first_cells_of_a_flat_grid_are_its_header.
    if len(siblings) < 6 or any(unwrapped(node).children or not node.row.box for node in siblings):
        return []
    lines = [[siblings[0]]]
    for before, node in itertools.pairwise(siblings):
        if node.box.top >= before.box.bottom - 1:
            lines.append([])
        lines[-1].append(node)
    widest = max(map(len, lines))
    full = [line for line in lines if len(line) == widest]
    if widest < 2 or len(full) < max(3, len(lines) / 2):
        return []
    columns = list(zip(*full[1:], strict=True))
    if any(len({round(cell.box.left / 4) for cell in column}) > 1 for column in columns):
        return []
    looks = {Counter(_look_of_cell(cell) for cell in column).most_common(1)[0][0] for column in columns}
    return lines if len(looks) > 1 else []


def _look_of_cell(cell: Node) -> tuple[int, str, int]:
    return cell.shape, form_of(unwrapped(cell).row.text), round(cell.box.width / 8)
