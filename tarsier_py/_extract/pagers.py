"""Finds the control that gives more of a list, and those of which that cannot be told."""

import enum
import itertools
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from urllib.parse import parse_qsl, urldefrag, urlsplit

from tarsier_py._base.markup import words_in_markup
from tarsier_py._tree.element import Element
from tarsier_py._tree.nodes import Node, common_ancestor
from tarsier_py._tree.page import Page
from tarsier_py._tree.runs import Item, Run
from tarsier_py._tree.words import folded, has_currency, label_of, mentions, phrases

_SINGLE_ARROWS, _DOUBLE_ARROWS = {"›", ">", "→", "❯", "▶", "right arrow"}, {"»", ">>"}
# These words are those of classes and addresses, which are English whatever the page's language.
_NAMED_NEXT = re.compile(r'(?i) (?:class|id)="[^"]*(?<![a-z])next(?![a-z])')
_NAMED_MORE = re.compile(r'(?i) (?:class|id)="[^"]*(?<![a-z])load[-_]?more(?![a-z])')
_RELATED_AS_NEXT = re.compile(r'(?i) rel="(?:[^"]* )?next[ "]')
_OF_A_SLIDE_SHOW = re.compile(r"(?i)slide|carousel|swiper")
_OF_A_PAGER = re.compile(r"(?i)pagina[nt]|pager|paging|page-?(?:nav|link|numbers)")
_OF_A_WIZARD = frozenset({"wizard", "step", "steps", "stepper", "checkout", "onboarding", "survey", "quiz"})
_GREYED_OUT = re.compile(r"(?i)disabled(?!\S)")
_PAGE_IN_AN_ADDRESS = re.compile(r"(?i)[?&/](?:page|paged|pg)[=/](\d{1,6})/?")
_RANGE = re.compile(r"\d ?[-–~〜] ?\d[\d.,]*\D{1,12}\d|\d\D{1,8}\d+ ?[-–~〜] ?\d")
_POSITION = re.compile(r"\d{1,4}(?:(?: ?/ ?| \w{1,4} )\d{1,5})?")
_LAST_POSITION = re.compile(r"(?<![\d.,])(\d[\d.,]*)(?: ?/ ?| \w{1,4} )\1(?![\d.,])")
# In values between the list and the control. What lies further off belongs to another list.
_FARTHEST_WORDS, _FARTHEST_SIGN, _FARTHEST_UNKNOWN = 60, 25, 3
_MOST_UNKNOWN_BUTTONS, _LONGEST_NOTE = 2, 50


class _Way(enum.IntEnum):
    """The surest first."""

    NEXT = enum.auto()
    MORE = enum.auto()
    MARKUP = enum.auto()
    NUMBER = enum.auto()
    ARROW = enum.auto()


class Pager:
    """The controls around one list."""

    def __init__(self, page: Page, elements: Mapping[int, Element], items: Sequence[Item], url: str) -> None:
        self._page, self._run, self._url = page, Run(list(items)), url
        self._first, self._last = items[0].nodes[0], items[-1].nodes[-1]
        self._controls = {
            node: each
            for tag, each in elements.items()
            if each.symbol in ("@", "$") and (node := page.by_tag.get(tag)) and self._is_near(node)
        }
        self._ways = ways = {node: way for node in self._controls if (way := self._way(node))}
        ranked = sorted(
            (node for node in ways if not self._is_off(node)), key=lambda each: self._rank(each, ways[each])
        )
        self.sure = [self._controls[node] for node in ranked if self._is_placed_to_page(node, ways[node])]
        """Those that give more of the list, the likeliest first."""
        self.doubtful = [self._controls[node] for node in ranked if not self.is_at_its_end]
        """Those that say "next" or "more", wherever that leads."""

    @property
    def retries(self) -> list[Element]:
        return [each for each in self._controls.values() if folded(each.text or each.name) in phrases("retry")]

    @property
    def unknown(self) -> list[Element]:
        """What stands where a pager would, and may be one in words that the table lacks."""
        zones = self._page.zones
        below = [
            each
            for node, each in self._controls.items()
            if node.index > self._last.index
            and each.role in ("button", "link", "generic")
            and each.state.isdisjoint({"current", "selected"})
            and not self._is_off(node)
            and self._distance(node) <= _FARTHEST_UNKNOWN
            and (zones[node.index] <= zones[self._last.index] or _is_in_a_pager(node) or self._has_next_address(each))
        ]
        # A link to a place on this page only scrolls.
        buttons = [each for each in below if not self._leads_away(each) and not re.search(r"#\w", each.href or "")]
        links = [each for each in below if self._has_next_address(each)]
        return [] if self.is_at_its_end else links + buttons * (len(buttons) <= _MOST_UNKNOWN_BUTTONS)

    @cached_property
    def is_at_its_end(self) -> bool:
        """Whether "next" is switched off, or a note beside it reads like "3 of 3" or "21-30 of 30"."""
        # A disabled button has no tag.
        off = (each for each in self._page.nodes if each.name == "button" and not each.row.tags and self._is_near(each))
        labels = (label_of(self._page.text_of(each)) for each in off)
        notes = (note for node in self._ways for note in _notes(self._beside(node)))
        return (
            any(map(self._is_off, self._ways))
            or any(label and not label.noun for label in labels)
            or any(map(_LAST_POSITION.search, notes))
        )

    def _distance(self, node: Node) -> int:
        edge = self._last.end if node.index > self._last.index else self._first.index
        return self._page.count_values(*sorted((node.index, edge)))

    def _is_near(self, node: Node) -> bool:
        return not self._run.item_of(node) and self._distance(node) <= _FARTHEST_WORDS

    def _is_off(self, node: Node) -> bool:
        """Many pagers only grey their last link out, or let it lead to the page itself."""
        element = self._controls[node]
        is_grey = any(_GREYED_OUT.search(each.row.classes) for each in (node, node.parent) if each)
        is_here = element.href == self._url and "#" not in self._url and ' href=""' not in element._opening_tag
        return is_grey or is_here or "disabled" in element.state

    def _rank(self, node: Node, way: _Way) -> tuple[int, ...]:
        around = common_ancestor(node, self._last)
        return self._distance(node) // 30, way, node.index < self._last.index, around.end - around.index

    def _beside(self, node: Node) -> dict[str, Node]:
        values = self._page.values_in(node.index - 14, node.end + 8)
        return {each.text.strip(): each.first for each in values if not self._run.item_of(each.first)}

    def _control_around(self, words: Node) -> Element | None:
        return next((self._controls[each] for each in words.upwards() if each in self._controls), None)

    def _way(self, node: Node) -> _Way | None:
        element = self._controls[node]
        is_a_slide = _OF_A_SLIDE_SHOW.search(f"{element.name} {node.row.classes}")
        if is_a_slide or element.role in ("tab", "combobox", "menuitem") or has_currency(element.text + element.name):
            return None
        topics = self._topics(element)
        if "more" in topics or _NAMED_MORE.search(element._opening_tag):
            return _Way.MORE if node.index > self._last.index and "collapsed" not in element.state else None
        if "next" in topics:
            return _Way.NEXT
        if self._distance(node) > _FARTHEST_SIGN:
            return None
        is_wordless = not any(map(str.isalnum, element.text))
        # "Next month" and "Next photo" have the same markup as a pager.
        if (label := label_of(element.name)) and label.noun and not element.href:
            return None
        if self._is_marked_as_next(element) or (is_wordless and _NAMED_NEXT.search(element._opening_tag)):
            return _Way.MARKUP
        near = self._beside(node)
        if element.text.isdecimal() and (before := near.get(str(int(element.text[:9]) - 1))):
            own = self._control_around(before)
            is_current = own is None or own.href == self._url or not own.state.isdisjoint({"current", "selected"})
            return _Way.NUMBER if is_current else None
        signs = {element.text.strip(), element.name}
        # Beside a single arrow, a double one goes to the last page.
        is_arrow = signs & _SINGLE_ARROWS or (signs & _DOUBLE_ARROWS and _SINGLE_ARROWS.isdisjoint(near))
        has_no_other_name = is_wordless and (element.name in _SINGLE_ARROWS or not folded(element.name))
        return _Way.ARROW if is_arrow and (has_no_other_name or signs & _SINGLE_ARROWS) else None

    def _topics(self, element: Element) -> frozenset[str]:
        """A word that the table lacks must name the list: the label only shows it, or the page's title has it."""
        for label in filter(None, map(label_of, (element.text, element.name))):
            is_shown = {"show", "more"} <= label.topics
            if not label.noun or is_shown or ("filler" in label.topics and label.noun in self._headings):
                return label.topics
        return frozenset()

    @cached_property
    def _headings(self) -> str:
        return folded(" ".join(self._page.text_of(node) for node in self._page.nodes if node.is_heading))

    def _is_marked_as_next(self, element: Element) -> bool:
        if not self._leads_away(element):
            return False
        there, here = (_PAGE_IN_AN_ADDRESS.search(each) for each in (element.href or "", self._url))
        is_one_more = there and int(there[1]) == (int(here[1]) if here else 1) + 1
        is_this_list = is_one_more and _without_its_page(element.href or "") == _without_its_page(self._url)
        return bool(is_this_list or _RELATED_AS_NEXT.search(element._opening_tag))

    def _leads_away(self, element: Element) -> bool:
        """As opposed to running a script, which may do anything."""
        href = element.href or ""
        is_a_route = urldefrag(href).url != urldefrag(self._url).url or href.partition("#")[2].startswith(("/", "!"))
        return href.startswith(("http", "file")) and is_a_route

    def _has_next_address(self, element: Element) -> bool:
        """Whether only a number or the query tells it from this page's."""
        there, here = (re.sub(r"[\d/]+$", "", urlsplit(each).path) for each in (element.href or "", self._url))
        return self._leads_away(element) and there == here and bool(re.search(r"\?|\d/?$", element.href or ""))

    def _is_placed_to_page(self, node: Node, way: _Way) -> bool:
        """A "Next" may also send an order or a form on to its next step."""
        element = self._controls[node]
        if way == _Way.MORE:
            return True
        if self._is_in_a_wizard(node):
            return False
        near = self._beside(node)
        is_numbered = any(text.isdecimal() and self._control_around(words) for text, words in near.items())
        if is_numbered or _is_in_a_pager(node) or any(map(_RANGE.search, _notes(near))):
            return True
        topics = self._topics(element)
        says_so = "page" in topics or (way == _Way.NEXT and any(map(str.isdecimal, element.text)))
        has_position = any(_POSITION.fullmatch(each) or mentions(each, "page") for each in _notes(near))
        if self._leads_away(element):
            address = urlsplit(element.href or "")
            has_number = bool(address.query) or any(map(str.isdecimal, address.path + address.fragment))
            return says_so or has_position or has_number or self._is_marked_as_next(element)
        return (says_so or has_position) and not any(each.name == "form" for each in node.upwards())

    def _is_in_a_wizard(self, node: Node) -> bool:
        address = urlsplit(self._controls[node].href or self._url)
        markup = [*(each.row.classes for each in node.upwards()), *dict(parse_qsl(address.query))]
        parts = [re.sub(r"[-_]?\d+$", "", each) for each in address.path.lower().split("/")]
        words = itertools.chain(parts, *map(words_in_markup, markup))
        return self._counts_steps or not _OF_A_WIZARD.isdisjoint(words)

    @cached_property
    def _counts_steps(self) -> bool:
        outside = (each for each in self._page.values if not self._run.item_of(each.first))
        texts = (each.text for each in outside if not any(node.row.href for node in each.first.upwards()))
        return any(mentions(each, "step") for each in _notes(texts))


def may_page(label: str) -> bool:
    """Whether a label alone may be a pager's."""
    return bool(label_of(label)) or label.isdecimal() or label in _SINGLE_ARROWS | _DOUBLE_ARROWS


def _notes(texts: Iterable[str]) -> list[str]:
    """Those that may say where in a sequence the page is."""
    return [each for each in texts if len(each) <= _LONGEST_NOTE and any(map(str.isdecimal, each))]


def _is_in_a_pager(node: Node) -> bool:
    return any(_OF_A_PAGER.search(each.row.classes) for each in itertools.islice(node.upwards(), 5))


def _without_its_page(address: str) -> tuple[str, ...]:
    parts = urlsplit(address)
    query = sorted(each for each in parts.query.split("&") if each and not _PAGE_IN_AN_ADDRESS.match(f"?{each}"))
    return parts.netloc, _PAGE_IN_AN_ADDRESS.sub("", parts.path).rstrip("/"), *query
