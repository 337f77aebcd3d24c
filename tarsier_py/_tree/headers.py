"""The header over each cell of a list whose records are rows."""

import itertools
from collections.abc import Sequence

from tarsier_py._base.markup import words_in_markup
from tarsier_py._tree.nodes import Node, lie_side_by_side, unwrapped
from tarsier_py._tree.page import Page
from tarsier_py._tree.runs import Item
from tarsier_py._tree.values import form_of

_LONGEST_HEADER = 60
_FARTHEST_HEADER_PX = 90
_MOST_NODES_BACK = 600
_WORDS_FOR_A_HEADER = frozenset({"head", "header", "heading", "headers", "thead"})


def cells_of(item: Item) -> Sequence[Node]:
    """Nothing unless it is a row."""
    if len(item.nodes) > 1:
        return item.nodes if lie_side_by_side(item.nodes) else ()
    node = item.nodes[0]
    cells = node.children if node.is_row else unwrapped(node).children
    return cells if node.is_row or lie_side_by_side(cells) else ()


def is_header(page: Page, item: Item, below: Sequence[Item]) -> bool:
    """For the first of a list, whose markup may be like that of the rest."""
    # See test_the_first_cells_of_a_flat_grid_are_its_header.
    cells = cells_of(item)
    if not cells or not _reads_as_header(page, cells):
        return False
    if _is_marked(cells):
        return True
    rows = [each for each in map(cells_of, below[:12]) if len(each) == len(cells)]

    def has_data(cell: Node) -> bool:
        return any(map(str.isdigit, page.text_of(cell))) or bool(page.links_in(Item([cell])))

    columns = zip(cells, *rows, strict=True) if len(rows) >= 2 else ()
    differences = [all(map(has_data, rest)) for top, *rest in columns if not has_data(top)]
    return any(differences) and len(differences) == len(cells)


def header_over(page: Page, item: Item) -> Sequence[Node]:
    """The cells of the nearest row above that heads it, lowest first if there are several."""
    cells = cells_of(item)
    if not cells:
        return ()
    box = item.box
    for index in range(item.start - 1, max(item.start - _MOST_NODES_BACK, -1), -1):
        node = page.nodes[index]
        if node.end > item.start or len(node.children) < 2:
            continue
        # Rows that scroll in an area pass under their header.
        body = next(each for each in item.nodes[0].upwards() if not each.parent or each.parent.holds(node))
        top = body.box.top if box.top < body.box.top or box.top > body.box.top + _FARTHEST_HEADER_PX else box.top
        if node.box.bottom > top + 2:
            continue
        is_marked = _is_marked(node.children)
        if is_marked and node.is_row and node.parent and _spans(node, item):
            rows = [each for each in node.parent.children[:4] if each.index <= index and _is_marked(each.children)]
            return [cell for row in reversed(rows or [node]) for cell in row.children]
        is_near = top - node.box.bottom < _FARTHEST_HEADER_PX and _lines_up(node.children, cells)
        if is_near and _reads_as_header(page, node.children) and (is_marked or not page.links_in(Item([node]))):
            return node.children
    return ()


def name_over(page: Page, cell: Node, header: Sequence[Node]) -> str:
    """Under a header of several rows, such as "Price net"."""
    x = cell.box.left + min(cell.box.width / 2, 24)
    over = (
        each
        for each in reversed(header)
        if each.box.left - 1 <= x < each.box.right or abs(each.box.left - cell.box.left) < 16
    )
    names = dict.fromkeys(page.text_of(each).strip(" ▲▼↑↓⇅↕:") for each in over)
    return " ".join(filter(None, names)) or cell.row.label


def _spans(row: Node, item: Item) -> bool:
    # See test_a_header_that_is_marked_may_have_links_and_two_rows.
    return abs(row.box.left - item.box.left) < 24 and abs(row.box.width - item.box.width) < 0.1 * item.box.width


def _is_marked(cells: Sequence[Node]) -> bool:
    # See test_a_header_that_is_marked_may_have_links_and_two_rows.
    if not cells or not (row := cells[0].parent):
        return False
    if all(each.name == "th" or each.row.role == "columnheader" for each in cells[:20]):
        return True
    named = (row.row.classes, *(each.row.classes for each in cells[:1] if len(row.children) > 12))
    is_named = any(_WORDS_FOR_A_HEADER.intersection(words_in_markup(each)) for each in named)
    return is_named or (row.parent is not None and row.parent.name == "thead")


def _reads_as_header(page: Page, cells: Sequence[Node]) -> bool:
    texts = [page.text_of(each) for each in itertools.islice(cells, 60) if each.length <= _LONGEST_HEADER]
    is_plain = all(page.count_values(each.index, each.end) <= 1 or each.is_cell for each in cells[:60])
    return (
        is_plain and len(texts) == len(cells) and lie_side_by_side(cells) and not any(form_of(text) for text in texts)
    )


def _lines_up(header: Sequence[Node], cells: Sequence[Node]) -> bool:
    # See test_keys_come_from_headers_and_labels.
    def shares_an_edge(a: Node, b: Node) -> bool:
        return abs(a.box.left - b.box.left) < 16 or abs(a.box.right - b.box.right) < 16

    fitting = sum(any(shares_an_edge(top, cell) for cell in cells[:60]) for top in header[:60])
    return fitting >= max(2, 0.7 * max(len(header), len(cells)))
