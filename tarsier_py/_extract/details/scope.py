"""The part of a page that tells of one thing, and how near to that thing's title each value lies."""

import bisect
import html
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tarsier_py._base.markup import words_in_markup
from tarsier_py._extract.details.concepts import Concept, concept
from tarsier_py._extract.sources import Evidence
from tarsier_py._extract.title import bare
from tarsier_py._tree.declared import StructuredData, Thing
from tarsier_py._tree.labels import Pair, is_a_button, pairs_in
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.page import ASIDE, SURROUNDINGS
from tarsier_py._tree.rows import VALUE
from tarsier_py._tree.runs import Item
from tarsier_py._tree.structure import Structure
from tarsier_py._tree.values import Value, holds_a_price
from tarsier_py._tree.words import folded

_OF_THE_SITE = frozenset(
    {"WebSite", "BreadcrumbList", "ItemList", "SiteNavigationElement", "SearchAction", "ImageObject"}
)
_OF_THE_SITE |= {"WPHeader", "WPFooter", "WPSideBar", "ListItem", "Breadcrumb", "Review", "Comment", "Answer"}
_PARTS = ("offers", "priceSpecification", "address", "aggregateRating", "reviewRating", "contactPoint")
# A value this many values after the title is half as likely to be about it.
_HALF_AS_NEAR = 40
_LONGEST_LABEL = 60


@dataclass(frozen=True, slots=True)
class Found:
    text: str
    node: Node | None
    """None for a value that the page only declares."""
    evidence: Evidence
    score: float = 0
    exact: str = ""
    """The same value as a machine writes it, such as a time's `datetime`."""


class Scope:
    def __init__(self, structure: Structure, title: Node | None, nodes: Sequence[Node] = ()) -> None:
        """With `nodes` it is one entry of a list, and otherwise the whole page."""
        self.structure, self.title = structure, title
        self.page, self.data, self.url = structure.page, structure.declared, structure.url
        self.is_entry = bool(nodes)
        self.start, self.end = (nodes[0].index, nodes[-1].end) if nodes else (0, len(self.page.nodes))
        self.anchor = title.index if title else self.start

    @cached_property
    def _foreign(self) -> bytearray:
        """Marks the nodes of menus, and of teasers for other things."""
        if self.is_entry:
            return bytearray(self.end)
        marks = bytearray(zone == SURROUNDINGS for zone in self.page.zones)
        spans = [(each.start, each.end) for run in self.page.runs if self._are_teasers(run.items) for each in run.items]
        spans += [(each.index, each.end) for each in self._lone_teasers()]
        related = concept("related").markup
        spans += [
            (each.index, each.end)
            for each in self.page.nodes
            if each.has_blocks and each.linked_length and not related.isdisjoint(words_in_markup(each.row.classes))
        ]
        for start, end in spans:
            if not start <= self.anchor < end:
                marks[start:end] = b"\1" * (end - start)
        # The title's own header is no banner.
        for each in self.title.upwards() if self.title else ():
            if marks[each.index] and each.length < 1500:
                marks[each.index : each.end] = bytes(each.end - each.index)
        return marks

    def _lone_teasers(self) -> Iterator[Node]:
        """Boxes in a later section that have a price, and a heading that leads to another page."""
        headings = [each for each in self.page.nodes[self.title.end :] if each.is_heading] if self.title else []
        for heading in headings[1:]:
            if any(map(self._leads_away, (*heading.nearest(3), *heading.children[:2]))):
                boxes = (each for each in heading.nearest(4) if each.length < 300 and not each.holds(headings[0]))
                yield from itertools.islice((each for each in boxes if holds_a_price(self.page.text_of(each))), 1)

    def _leads_away(self, link: Node) -> bool:
        here = self.url.partition("#")[0].partition("?")[0]
        return link.row.href.startswith("http") and not link.row.href.startswith(here + "#")

    def _are_teasers(self, items: Sequence[Item]) -> bool:
        def leads_away(item: Item) -> bool:
            away = list(filter(self._leads_away, (*self.page.links_in(item)[:6], *item.nodes[0].upwards())))
            values = self.page.values_in(item.start, item.end)
            has_picture = any(each.row.image for each in self.page.nodes[item.start : min(item.end, item.start + 40)])
            has_price = any(holds_a_price(each.text) for each in values[:12] if len(each.text) < 60)
            is_titled = any(node.is_heading for each in away for node in (*each.nearest(3), *each.children[:2]))
            return (
                bool(away)
                and item.length < 700
                and len(values) > 1
                and (
                    is_titled
                    or (has_picture and has_price)
                    or (has_price and len(items) > 2 and any(each.length > 6 for each in away))
                )
            )

        sample = items[:6]
        return len(items) > 1 and sum(map(leads_away, sample)) > 0.7 * len(sample)

    def is_own(self, node: Node) -> bool:
        return self.start <= node.index < self.end and not self._foreign[node.index]

    @cached_property
    def values(self) -> list[Value]:
        """Without what the fields of forms hold, such as "Please choose"."""
        values = self.page.values_in(self.start, self.end)
        return [each for each in values if self.is_own(each.first) and each.first.name != VALUE]

    @cached_property
    def _entries(self) -> bytearray:
        marks = bytearray(self.end)
        for run in () if self.is_entry else self.page.runs:
            boxes = [
                each for each in run.items if len(each.nodes) == 1 and self.page.count_values(each.start, each.end) > 1
            ]
            if len(boxes) > 1 and not any(each.start <= self.anchor < each.end for each in boxes):
                for each in boxes:
                    marks[each.start : each.end] = b"\1" * (each.end - each.start)
        return marks

    def is_in_an_entry(self, node: Node) -> bool:
        """Such as a review or a size, whose values are not those of the whole."""
        return bool(self._entries[node.index])

    @cached_property
    def nodes(self) -> list[Node]:
        return [each for each in self.page.nodes[self.start : self.end] if not self._foreign[each.index]]

    @cached_property
    def pairs(self) -> list[Pair]:
        return [each for each in pairs_in(self.page, self.values) if each.values[0].first.name != VALUE]

    @cached_property
    def labels(self) -> list[str]:
        """For each value, its words in the form of a label, if it is short enough to be one."""
        return [folded(each.text) if len(each.text) <= _LONGEST_LABEL else "" for each in self.values]

    def column_of(self, value: Value) -> str:
        """The header over it, in the form of a label."""
        is_in_a_cell = any(each.is_cell for each in value.first.nearest(6))
        return folded(self.structure.context.column_of(value.first)) if is_in_a_cell else ""

    def nearness(self, node: Node) -> float:
        """From 1 just after the title down to 0. What comes before it, or lies in a sidebar, is further off."""
        first, last = sorted((self.anchor, node.index))
        distance = self.page.count_values(first, last) * (1 if node.index >= self.anchor else 4)
        is_aside = not self.is_entry and self.page.zones[node.index] == ASIDE > self.page.zones[self.anchor]
        return (0.6 if is_aside else 1) / (1 + distance / _HALF_AS_NEAR)

    def marked(self, wanted: Concept) -> Iterator[tuple[Node, bool]]:
        """The elements that say in their markup that they hold it, and whether they do so as a property."""
        for node in self.nodes:
            if (
                node.length
                and node.row.itemprop
                and not set(wanted.properties).isdisjoint(re.split(r"[\s:/]", node.row.itemprop))
            ):
                yield node, True
            elif node.length and node.row.classes and not wanted.markup.isdisjoint(words_in_markup(node.row.classes)):
                yield node, False

    def values_of(self, node: Node) -> list[Value]:
        values = self.page.values_in(node.index, node.end)
        return [
            each for each in values if not is_a_button(each) and self.is_own(each.first) and each.first.name != VALUE
        ]

    def text_of(self, node: Node) -> str:
        words = (each.row for each in self.page.nodes[node.index : node.end] if each.length and not each.children)
        return " ".join("".join((" " if each.joint is None else each.joint) + each.text for each in words).split())

    @cached_property
    def _shown(self) -> tuple[str, list[int]]:
        texts = [bare(each.text) for each in self.values]
        return "".join(texts), list(itertools.accumulate(map(len, texts)))

    def is_of_another(self, node: Node) -> bool:
        """Whether it stands in a review of the subject, or under a few words that name the subject's assistant."""
        boxes = itertools.takewhile(lambda each: not each.index <= self.anchor < each.end, node.nearest(8))
        if any(
            {"review", "reviews"}.intersection(words_in_markup(f"{each.row.classes} {each.row.itemprop}"))
            for each in boxes
        ):
            return not self.is_entry
        before = self.page.values_in(max(self.title.end if self.title else 0, node.index - 12), node.index + 1)[-3:]
        return any(folded(each.text.partition(":")[0]) in concept("aide").labels for each in before if ":" in each.text)

    def is_title(self, node: Node) -> bool:
        return self.title is not None and (node.holds(self.title) or self.title.holds(node))

    def links_to(self, address: re.Pattern[str], longest: int) -> Iterator[Node]:
        """Those with a few words that lead to another page of this kind."""
        links = (each for each in self.nodes if 1 < each.length <= longest and address.search(each.row.href))
        return (each for each in links if each.row.href.partition("#")[0] != self.url)

    def showing(self, text: str) -> Value | None:
        """The value nearest the title in which these words start."""
        whole, ends = self._shown
        places = itertools.islice(re.finditer(re.escape(wanted), whole), 50) if (wanted := bare(text)[:200]) else ()
        values = [self.values[bisect.bisect_right(ends, each.start())] for each in places]
        return max(values, key=lambda each: self.nearness(each.first), default=None)

    @cached_property
    def things(self) -> list[Thing]:
        """Those that the page declares and that are its subject, the surest first."""
        every = [] if self.is_entry else things_in(self.data)
        title = bare(self.text_of(self.title)) if self.title else ""

        def fit(thing: Thing) -> float:
            name = bare(next(iter(texts_of(thing.get("name") or thing.get("headline") or thing.get("title"))), ""))
            if title and name and (name in title or title in name):
                return 1 + min(len(name), len(title)) / max(len(name), len(title))
            is_alone = sum(each.get("@type") == thing.get("@type") for each in every) == 1
            is_the_owner = re.search(
                "Organization|Corporation|Business|Store|WebPage|Person|Service", str(thing.get("@type"))
            )
            return 0.5 if is_alone and not is_the_owner else 0

        return [
            thing for score, thing in sorted(((fit(each), each) for each in every), key=lambda pair: -pair[0]) if score
        ]

    def declared(self, properties: Sequence[str]) -> list[str]:
        """The texts of the first of these properties that the subject has."""
        for name in properties:
            for thing in self.things:
                if texts := texts_of(property_of(thing, name)):
                    return texts
            if not self.is_entry and (texts := texts_of(self.data.open_graph.get(name) if ":" in name else None)):
                return texts
        return []


def things_in(data: StructuredData) -> list[Thing]:
    pending: list[Any] = [*data.json_ld, *data.microdata, *data.rdfa]
    things = []
    for each in pending:
        if isinstance(each, list):
            pending += each
        elif isinstance(each, dict):
            pending += (each[key] for key in ("@graph", "mainEntity") if key in each)
            kinds = {kind.rpartition("/")[2] for kind in texts_of(each.get("@type"))}
            things += [each] * bool(kinds and kinds.isdisjoint(_OF_THE_SITE))
    return things


def property_of(thing: Any, name: str) -> Any:
    """Also that of its offers, its address or its rating."""
    if isinstance(thing, list):
        return [found for each in thing if (found := property_of(each, name)) is not None] or None
    if not isinstance(thing, dict):
        return None
    own = next(
        (value for key, value in thing.items() if key.casefold() == name.casefold() and value not in ("", [])), None
    )
    parts = (
        property_of(thing[key], name) for key in _PARTS if key in thing and name not in ("name", "url", "description")
    )
    return own if own is not None else next((each for each in parts if each is not None), None)


def texts_of(value: Any) -> list[str]:
    if isinstance(value, list):
        return [text for each in value for text in texts_of(each)]
    if isinstance(value, dict):
        if parts := [
            text
            for key in ("streetAddress", "addressLocality", "addressRegion", "postalCode")
            for text in texts_of(value.get(key))
        ]:
            return [", ".join(parts)]
        return next(
            filter(None, (texts_of(value.get(key)) for key in ("value", "@value", "address", "name", "url"))), []
        )
    text = "" if value is None else " ".join(html.unescape(re.sub(r"<[^<>]*>", " ", html.unescape(str(value)))).split())
    return [text] * bool(text)
