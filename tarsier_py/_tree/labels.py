"""Pairs labels with their values."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tarsier_py._base.markup import words_in_markup
from tarsier_py._tree.nodes import Node, likeness
from tarsier_py._tree.page import Page
from tarsier_py._tree.rows import VALUE
from tarsier_py._tree.values import Value, form_of, tidied

_LONGEST_LABEL, _MOST_WORDS_OF_A_LABEL = 48, 6
_LONGEST_GUESSED_VALUE = 200
_IN_ONE_VALUE = re.compile(r"([^:：]+?) ?(?:: |：)\s*(\S.*)", re.DOTALL)
_BEFORE_A_NUMBER = re.compile(r"([^\W\d_]+(?: [^\W\d_]+){0,2}\.?) ([#№]? ?\S*\d\S*)")
_NUMBER_AND_UNIT = re.compile(r"\d[\d.,]* \S{1,4}")
_WORDS_FOR_A_LABEL = frozenset({"label", "key", "term", "lbl"})
Evidence = Literal["marked", "peers", "guessed"]
"""The page marks it as a label; or it is one of several like pairs; or it only stands before a value."""


@dataclass(slots=True, eq=False)
class Pair:
    label: str
    source: Value
    """Where the label stands."""
    values: list[Value]
    evidence: Evidence
    own_text: str = ""
    """Set if the label and its value are one."""

    @property
    def text(self) -> str:
        """A struck-out price is not the price."""
        values = [each for each in self.values if not each.is_struck] or self.values
        return self.own_text or joined(values)


def joined(values: Sequence[Value]) -> str:
    """Entries of a list have commas between them, and lines a space."""
    text = ""
    for at, value in enumerate(values):
        before = values[at - 1].holder
        is_entry = before is not value.holder and (before.path, before.classes) == (
            value.holder.path,
            value.holder.classes,
        )
        is_entry = is_entry and (before.name in ("a", "li", "dd") or bool(before.classes))
        text += ("" if not at else ", " if is_entry else " ") + tidied(value.text)
    return text


def pairs_in(page: Page, values: Sequence[Value]) -> Iterator[Pair]:
    taken = -1
    for value in values:
        if value.first.index > taken and (pair := _pair_from(page, value)):
            yield pair
            # What follows a mere guess may be a label itself.
            taken = pair.values[-1].last.index if pair.evidence != "guessed" and len(pair.values) < 3 else taken


def _pair_from(page: Page, value: Value) -> Pair | None:
    text = tidied(value.text)
    if value.first.name == VALUE:
        return None
    if (both := _IN_ONE_VALUE.fullmatch(text)) and _may_be_a_label(both[1]):
        is_title = any(each.is_heading or each.row.href for each in value.first.nearest(4))
        is_marked = value.first is not value.last and value.first.row.text.rstrip(" :：") == both[1]
        is_plain = not is_title and len(both[1].split()) <= 3
        return Pair(
            both[1], value, [value], "marked" if is_marked or is_plain or form_of(both[2]) else "guessed", both[2]
        )
    label = text.rstrip(" :：*")
    if _may_be_a_label(label) and (pair := _with_its_neighbours(page, value, label)):
        return pair
    if (both := _BEFORE_A_NUMBER.fullmatch(text)) and form_of(text) != "date":
        return Pair(both[1], value, [value], "guessed", both[2])
    return None


def _with_its_neighbours(page: Page, value: Value, label: str) -> Pair | None:
    branch = _branch(page, value)
    if not branch.parent:
        return None
    if _is_marked(value, branch):
        values = _after(page, branch, value)
        return Pair(label, value, values, "marked") if values else None
    if is_a_button(value) or any(each.name == "h1" or each.row.href for each in value.first.nearest(4)):
        return None
    parts = _parts(page, branch.parent)
    if len(parts) != 2:
        return _in_a_grid(page, value, label, branch)
    other = parts[parts[0] is branch]
    values = page.values_in(other.index, other.end)
    is_a_number = len(values) == 1 and (
        values[0].form in ("number", "price") or _NUMBER_AND_UNIT.fullmatch(values[0].text)
    )
    is_figure = is_a_number and _has_peers(page, branch.parent)
    is_the_figure = _NUMBER_AND_UNIT.fullmatch(label) and not is_a_number and not branch.parent.is_row
    has_no_value = branch.parent.is_heading or all(map(is_a_button, values)) or is_the_figure
    if (other.index < branch.index and not is_figure) or other.name == "th" == branch.name or has_no_value:
        return None
    if branch.parent.is_row and other.index > branch.index:
        return Pair(label, value, values, "peers")
    if other.length > _LONGEST_GUESSED_VALUE or len(values) > 3:
        return None
    return Pair(label, value, values, "peers" if _has_peers(page, branch.parent) else "guessed")


def _in_a_grid(page: Page, value: Value, label: str, branch: Node) -> Pair | None:
    """Labels and values that take turns among the children of one box."""
    # See test_labels_and_values_that_take_turns_are_fields.
    item = page.group_at.get(branch.index)
    if not item or len(item.nodes) != 2 or item.nodes[1].length > _LONGEST_GUESSED_VALUE:
        return None
    values = page.values_in(item.nodes[1].index, item.end)
    return Pair(label, value, values, "peers") if values else None


def _may_be_a_label(text: str) -> bool:
    is_short = len(text) <= _LONGEST_LABEL and len(text.split()) <= _MOST_WORDS_OF_A_LABEL
    return (
        is_short
        and text[:1].isalnum()
        and any(map(str.isalpha, text))
        and not form_of(text)
        and not text.endswith(("!", "http", "https"))
    )


def is_a_button(value: Value) -> bool:
    return (
        any((each.row.role or each.name) in ("button", "input") for each in value.first.nearest(4))
        and value.first.name != VALUE
    )


def _branch(page: Page, value: Value) -> Node:
    """The outermost node that holds nothing else."""
    branch = value.last
    while branch.parent and page.count_values(branch.parent.index, branch.parent.end) <= 1:
        branch = branch.parent
    return branch


def _is_marked(value: Value, branch: Node) -> bool:
    # See test_a_term_takes_all_its_definitions_and_no_button.
    if value.text.rstrip(" *").endswith((":", "：")):
        return True
    for node in value.first.upwards():
        is_row_header = (
            node.name == "th" and node.parent and any(each.name == "td" for each in node.parent.children[:4])
        )
        if is_row_header or node.name in ("dt", "label") or node.row.role in ("term", "rowheader"):
            return True
        if node is branch or node.holds(branch):
            break
    is_named = not _WORDS_FOR_A_LABEL.isdisjoint(words_in_markup(branch.row.classes)[-1:])
    return (
        is_named
        and branch.parent is not None
        and branch.parent.children[0] is branch
        and len(branch.parent.children) == 2
    )


def _after(page: Page, branch: Node, label: Value) -> list[Value]:
    """The next sibling, and those that go on with its line or its definition."""
    values: list[Value] = []
    parent = branch.parent or branch
    at = branch.end
    while at < parent.end:
        sibling = page.nodes[at]
        at = sibling.end
        own = page.values_in(sibling.index, sibling.end)
        if not own:
            continue
        is_a_pair = (
            not values
            and own[0].first.row.joint is None
            and _IN_ONE_VALUE.fullmatch(own[0].text)
            and label.text.endswith(":")
        )
        if (
            (is_a_pair or sibling.is_heading or _is_marked(own[0], _branch(page, own[0])))
            and not sibling.is_cell
            and sibling.name != "dd"
        ):
            break
        if sibling.name == "th" or (values and sibling.name != "dd" and own[0].first.row.joint is None):
            break
        values += [each for each in own if not is_a_button(each)]
    is_for_a_field = any(each.name == "label" for each in label.first.nearest(4)) and not label.text.endswith(":")
    if is_for_a_field and parent.name != "label" and len(parent.children) > 2:
        return [each for each in values if each.first.name == VALUE]
    return values


def _parts(page: Page, node: Node) -> list[Node]:
    return [each for each in node.children if page.count_values(each.index, each.end)] if len(node.children) < 6 else []


def _has_peers(page: Page, pair: Node) -> bool:
    # See test_a_colon_in_some_subjects_makes_no_column.
    while pair.parent and pair.parent.length == pair.length:
        pair = pair.parent
    siblings = pair.parent.children[:8] if pair.parent else ()
    return any(
        each is not pair
        and each.name == pair.name
        and likeness(each.shape, pair.shape) > 0.7
        and page.count_values(each.index, each.end) > 1
        for each in siblings
    )
