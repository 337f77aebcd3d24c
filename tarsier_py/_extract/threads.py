"""Records that hold others of their kind, as comments hold their replies."""

from collections.abc import Sequence

from tarsier_py._tree.nodes import Node, likeness
from tarsier_py._tree.page import Page
from tarsier_py._tree.runs import Item

_ALIKE = 0.65


def is_a_reply(page: Page, node: Node, to: Node) -> bool:
    """The outer one must say as much before it, or it is only a box of the same class."""
    # See test_each_reply_is_a_record_without_its_replies.
    if (node.name, node.classes) != (to.name, to.classes) or not (node.classes or node.name in ("li", "article")):
        return False
    own = page.values_in(to.index, node.index)[:2]
    inner = page.values_in(node.index, node.end)[:2]
    starts_alike = [each.holder.name for each in own] == [each.holder.name for each in inner]
    return len(own) == 2 and starts_alike and likeness(node.shape, to.shape) >= _ALIKE


def with_replies(page: Page, items: Sequence[Item]) -> list[Item]:
    """Each reply as a record of its own, after the one that it answers."""
    flat = []
    waiting = list(reversed(items))
    while waiting:
        item = waiting.pop()
        replies = _replies(page, item.nodes[0]) if len(item.nodes) == 1 else []
        flat.append(Item(item.nodes, replies) if replies else item)
        waiting += reversed(replies)
    return flat


def _replies(page: Page, to: Node) -> list[Item]:
    replies, index = [], to.index + 1
    while index < to.end:
        node = page.nodes[index]
        is_one = node.name == to.name and is_a_reply(page, node, to)
        replies += [Item((node,))] if is_one else []
        index = node.end if is_one else index + 1
    return replies
