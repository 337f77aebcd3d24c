"""A page's nodes, values and lists, each worked out once."""

import bisect
from functools import cached_property

from tarsier_py._base.markup import words_in_markup
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.runs import Item, Run, runs_in
from tarsier_py._tree.values import Value, joined_values, tidied

_AROUND_THE_CONTENT = frozenset({"nav", "navigation", "menu", "menubar", "tablist", "banner", "contentinfo", "toolbar"})
_WORDS_FOR_SURROUNDINGS = frozenset(
    {"nav", "navbar", "navigation", "menu", "submenu", "footer", "sidebar", "breadcrumb", "breadcrumbs", "pagination"}
    | {"pager", "facet", "facets", "filters", "social", "share", "cookie", "related", "tabs", "toc"}
)
CONTENT, ASIDE, SURROUNDINGS = 0, 1, 2


class Page:
    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        self.all_runs = runs_in(self.nodes)
        self.runs = [run for run in self.all_runs if run.repeats]
        starts = frozenset(item.start for run in self.runs if _has_boxed_items(run) for item in run.items)
        self.values = [value for value in joined_values(self.nodes, starts) if tidied(value.text)]
        self._value_starts = [value.first.index for value in self.values]
        self._links = [node for node in self.nodes if node.row.href]
        self._link_starts = [node.index for node in self._links]

    def values_in(self, start: int, end: int) -> list[Value]:
        return self.values[bisect.bisect_left(self._value_starts, start) : bisect.bisect_left(self._value_starts, end)]

    def values_of(self, node: Node) -> list[Value]:
        """Those in it, or else the sentence that it is a part of."""
        around = (each for each in self.values_in(node.index - 40, node.index)[-1:] if each.last.index > node.index)
        return self.values_in(node.index, node.end) or list(around)

    def count_values(self, start: int, end: int) -> int:
        return bisect.bisect_left(self._value_starts, end) - bisect.bisect_left(self._value_starts, start)

    def links_in(self, item: Item) -> list[Node]:
        first, end = (bisect.bisect_left(self._link_starts, index) for index in (item.start, item.end))
        return self._links[first:end]

    def text_of(self, node: Node) -> str:
        return " ".join(tidied(value.text) for value in self.values_in(node.index, node.end))

    @cached_property
    def by_tag(self) -> dict[int, Node]:
        """A control's element, or the first words of a tag on plain text."""
        return {tag: node for node in reversed(self.nodes) for tag in node.row.tags}

    @cached_property
    def group_at(self) -> dict[int, Item]:
        """The records of several siblings, by the index of their first."""
        return {item.start: item for run in self.runs for item in run.items if len(item.nodes) > 1}

    @cached_property
    def zones(self) -> list[int]:
        """For each node: whether it is of the content, may be an aside, or is of a menu, the header or the footer."""
        zones: list[int] = []
        in_article: list[bool] = []
        for node in self.nodes:
            outer = node.parent.index if node.parent else None
            is_inside = outer is not None and in_article[outer]
            is_main = (node.row.role or node.name) == "main"
            in_article.append(is_inside or is_main or node.name in ("article", "section", "li"))
            inherited = CONTENT if outer is None or is_main else zones[outer]
            zones.append(max(inherited, self._zone_of(node, is_inside)))
        return zones

    def _zone_of(self, node: Node, is_in_article: bool) -> int:
        kind = node.row.role or node.name
        # A wrapper of the whole page is often named after the sidebar that it has, or is a header left unclosed.
        is_most = node.length > 0.7 * self.nodes[0].length
        if kind in _AROUND_THE_CONTENT or (kind in ("header", "footer") and not is_in_article):
            has_title = is_most and any(each.name == "h1" for each in self.nodes[node.index : node.end])
            return CONTENT if has_title else SURROUNDINGS
        if is_most:
            return CONTENT
        is_named = not _WORDS_FOR_SURROUNDINGS.isdisjoint(words_in_markup(node.row.classes))
        return ASIDE if is_named or node.row.floats or kind in ("aside", "complementary") else CONTENT


def _has_boxed_items(run: Run) -> bool:
    """Items that are boxes of their own, as opposed to the links or the bold words of a sentence."""
    # See test_inline_records_keep_their_own_words.
    return run.example.nodes[0].row.box is not None and len(run.example.nodes[0].children) > 1
