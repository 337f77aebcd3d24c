"""What surrounds a node: its records and their names, its label, and the headings over it."""

import bisect
import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property

from tarsier_py._tree.element import Element
from tarsier_py._tree.headers import header_over, name_over
from tarsier_py._tree.labels import Pair, is_a_button, pairs_in
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.numbers import is_a_code, is_a_measure
from tarsier_py._tree.page import Page
from tarsier_py._tree.rows import VALUE
from tarsier_py._tree.runs import Item, Run
from tarsier_py._tree.values import Value, tidied

TOGGLES = frozenset({"checkbox", "radio", "switch"})
FIELDS = TOGGLES | {"textbox", "combobox", "listbox", "slider", "file", "color"}
_LONE_ITEMS = frozenset({"tr", "li", "row", "listitem", "treeitem"})
_MOST_VALUES_OF_A_RECORD, _MOST_VALUES_OF_A_LABEL = 150, 4
_MOST_USES_OF_A_NAME = 3
_MOST_HEADINGS_BACK = 200


class Context:
    def __init__(self, page: Page, elements: Mapping[int, Element]) -> None:
        self.page = page
        fields = (page.by_tag[tag] for tag, each in elements.items() if each.symbol == "#" and tag in page.by_tag)
        typed = {value for node in fields for value in page.values_of(node)}
        self.shown = dict.fromkeys(each for each in page.values if each.first.name != VALUE and each not in typed)
        """All values but what fields hold."""
        self.run_of: dict[Item, Run] = {item: run for run in page.runs for item in run.items}
        self.items_at: defaultdict[Node, list[Item]] = defaultdict(list)
        """The records that each node is, or is one of the siblings of. Those of one node come first."""
        for item in sorted(self.run_of, key=lambda each: len(each.nodes)):
            for node in item.nodes:
                self.items_at[node].append(item)
        self._headings = [node for node in page.nodes if node.is_heading and node.length]
        self._headers: dict[Node, list[Node]] = {}

    def records_around(self, inner: Node) -> Iterator[tuple[Item, bool]]:
        """From the innermost, each with whether it is a record for certain, and not a mere box around it."""
        for node in inner.upwards():
            if self.page.count_values(node.index, node.end) > _MOST_VALUES_OF_A_RECORD:
                return
            items = self.items_at.get(node, ())
            if not items or len(items[0].nodes) > 1:
                yield Item([node]), (node.row.role or node.name) in _LONE_ITEMS
            yield from ((item, True) for item in items)

    def has_a_name(self, item: Item, own: Collection[Value]) -> bool:
        """Whether it holds other words than one's own, those of buttons, and figures."""
        others = (each for each in self.page.values_in(item.start, item.end) if each not in own)
        return any(each in self.shown and not each.form and not is_a_button(each) for each in others)

    def names_among(self, values: Iterable[Value]) -> list[tuple[Value, ...]]:
        """What may name the record that shows these, best first. A name of two values needs both."""

        def rank(value: Value) -> tuple[bool, ...]:
            above = value.first.nearest(5)
            is_worded = sum(map(str.isalpha, value.text)) > 2 and not value.form
            is_title, is_link = any(each.is_heading for each in above), any(each.row.href for each in above)
            return self._uses_of(value) > 1, not is_worded, not is_title, is_a_measure(value), not is_link

        shown = [each for each in values if each in self.shown]
        names = [each for each in sorted(shown, key=rank) if self._uses_of(each) <= _MOST_USES_OF_A_NAME]
        if not shown or (first := shown[0]) not in names or not _opens_a_row(first):
            return [(each,) for each in names]
        return [(first, each) for each in names if self._uses_of(first) > 1 and each.text != first.text] + [(first,)]

    def _uses_of(self, value: Value) -> int:
        return self._uses[tidied(value.text)]

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(tidied(each.text) for each in self.page.values)

    @cached_property
    def pairs(self) -> list[Pair]:
        return list(pairs_in(self.page, self.page.values))

    @cached_property
    def _pair_by_value(self) -> dict[Value, Pair]:
        pairs = sorted(self.pairs, key=lambda pair: pair.evidence != "guessed")
        return {value: pair for pair in pairs for value in pair.values if len(pair.values) <= _MOST_VALUES_OF_A_LABEL}

    @cached_property
    def labels(self) -> set[Value]:
        pairs = self._pair_by_value.values()
        return {pair.source for pair in pairs if not pair.own_text and pair.evidence != "guessed"}

    def pair_of(self, values: Iterable[Value]) -> Pair | None:
        return next(filter(None, map(self._pair_by_value.get, values)), None)

    def column_of(self, node: Node) -> str:
        """The header over its cell, if it is in one."""
        cell = next((each for each in node.nearest(6) if each.is_cell), None)
        if not cell or not (row := cell.parent) or not (body := row.parent):
            return ""
        if body not in self._headers:
            first = next((each for each in body.children if any(own.name != "th" for own in each.children)), row)
            self._headers[body] = list(header_over(self.page, Item([first])))
        header = self._headers[body]
        return name_over(self.page, cell, header if header and header[0].index <= row.index else [])

    def words_beside(self, control: Node, *, may_follow: bool) -> Value | None:
        """The plain words just before a control, or for choice those just after it."""
        before = [each for each in self.page.values_in(control.index - 30, control.index) if each in self.shown][-1:]
        after = [each for each in self.page.values_in(control.end, control.end + 12) if each in self.shown][:1]
        for words in (after * may_follow + before)[:1]:
            if not any(each.row.tags for each in words.first.upwards() if each.children and not each.holds(control)):
                return words
        return None

    def headings_over(self, node: Node) -> list[Node]:
        """The last before it and then those of higher rank, leaving out those of cards that it is not in."""
        found: list[Node] = []
        at = bisect.bisect_left(self._headings, node.index, key=lambda each: each.index)
        for heading in reversed(self._headings[max(0, at - _MOST_HEADINGS_BACK) : at]):
            if (not found or heading.name < found[-1].name) and self._heads(heading, node):
                found.append(heading)
        return found

    def _heads(self, heading: Node, node: Node) -> bool:
        holder = heading
        while holder.parent and not holder.parent.holds(node) and holder.parent.length < 2 * heading.length + 20:
            holder = holder.parent
        if heading.holds(node) or not holder.parent or not holder.parent.holds(node):
            return False
        around = itertools.takewhile(lambda each: not each.holds(node), heading.upwards())
        items = (item for each in around for item in self.items_at.get(each, ()))
        return not any(item.length > heading.length and not item.holds(node) for item in items)


def _opens_a_row(value: Value) -> bool:
    """A row's first cell, or a code such as "#1041", names it whatever else is unique today, such as its status."""
    # See test_what_took_its_place_is_refused.
    is_a_name = not value.form or (value.text.isdecimal() and len(value.text) > 2)
    return is_a_code(value.text) or (is_a_name and any(each.is_cell for each in value.first.nearest(4)))
