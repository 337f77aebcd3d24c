"""Follows one list from read to read."""

import math
from typing import NamedTuple

from tarsier_py._tree.nodes import likeness
from tarsier_py._tree.page import Page
from tarsier_py._tree.runs import Item, Run

_ALIKE_IN_ITS_PLACE, _ALIKE_ELSEWHERE = 0.5, 0.8


class Kind(NamedTuple):
    """What the records of a list are like, on any of its pages."""

    path: int
    name: str
    classes: frozenset[str]
    shape: int
    first_shape: int
    siblings: int


def kind_of(run: Run) -> Kind:
    item, first = run.example, run.example.nodes[0]
    return Kind(first.path, first.name, first.classes, item.shape, first.shape, len(item.nodes))


def items_of(page: Page, kind: Kind) -> list[Item]:
    """The last page may have only one."""

    def fit(run: Run) -> float:
        own = kind_of(run)
        alike = likeness(own.shape, kind.shape)
        is_near = (
            own.path == kind.path and alike >= _ALIKE_IN_ITS_PLACE and (own.classes & kind.classes or not kind.classes)
        )
        is_far = (
            bool(kind.classes) and (own.name, own.classes) == (kind.name, kind.classes) and alike >= _ALIKE_ELSEWHERE
        )
        is_grouped_alike = (own.siblings > 1) == (kind.siblings > 1)
        return (2 * bool(is_near) or is_far) * is_grouped_alike * alike**2 * math.sqrt(len(run.items))

    best = max(page.all_runs, key=fit, default=None)
    if best and fit(best):
        return best.items
    heads = (
        node
        for node in page.nodes
        if node.path == kind.path and likeness(node.shape, kind.first_shape) > _ALIKE_ELSEWHERE
    )
    head = next(heads, None) if kind.siblings > 1 else None
    return (
        [Item(head.parent.children[head.parent.children.index(head) :][: kind.siblings])]
        if head and head.parent
        else []
    )
