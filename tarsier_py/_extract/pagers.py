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
from tarsier_py._tree.values import form_of
from tarsier_py._tree.words import folded, has_currency, is_noun_of, label_of, mentions, phrases

_SINGLE_ARROWS, _DOUBLE_ARROWS = {"›", ">", "→", "❯", "▶", "right arrow"}, {"»", ">>"}
# These words are those of classes and addresses, which are English whatever the page's language.
_NAMED_NEXT = re.compile(r"(?i)(?<![a-z])next(?![a-z])")
_NAMED_MORE = re.compile(r"(?i)(?<![a-z])load[-_]?more(?![a-z])")
_OF_A_SLIDE_SHOW = re.compile(r"(?i)slide|carousel")
_OF_A_PAGER = re.compile(r"(?i)pagina[nt]|pager|paging|page-?(?:nav|link|numbers)")
_OF_A_WIZARD = frozenset({"wizard", "step", "steps", "stepper", "checkout", "onboarding", "survey", "quiz"})
_GREYED_OUT = re.compile(r"(?i)disabled(?!\S)")
_PAGE_IN_AN_ADDRESS = re.compile(r"(?i)[?&/](?:page|paged|pg)[=/](\d{1,6})/?")
_RANGE = re.compile(r"\d ?[-–~〜] ?\d[\d.,]*\D{1,12}\d|\d\D{1,8}\d+ ?[-–~〜] ?\d")
_POSITION = re.compile(r"\d{1,4}(?:(?: ?/ ?| \w{1,4} )\d{1,5})?")
_LAST_POSITION = re.compile(r"(?<![\d.,])(\d[\d.,]*)(?: ?/ ?| \w{1,4} )\1(?![\d.,])")
_WHOLE_NUMBER = re.compile(r"(?<![\d.,:])\d{1,9}(?:[.,\u00a0\u202f ]\d{3}){0,3}(?![.,:]?\d)")
_PART_OF_A_WHOLE = re.compile(r"(?<![\d.,/])(\d{1,4})(?: ?/ ?|(?: [^\W\d]{1,4}){1,2} )(\d{1,5})(?![.,/]?\d)")
# In values between the list and the control. What lies further off belongs to another list.
_FARTHEST_WORDS, _FARTHEST_SIGN, _FARTHEST_NOTE, _FARTHEST_UNKNOWN = 60, 25, 10, 3
_LONGEST_NOTE = 50


class _Sign(enum.IntEnum):
    """What shows that a control gives more, the surest first."""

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
        self._signs = signs = {node: sign for node in self._controls if (sign := self._sign(node))}
        ranked = sorted(
            (node for node in signs if not self._is_off(node)), key=lambda each: self._rank(each, signs[each])
        )
        self.sure = [self._controls[node] for node in ranked if self._is_placed_to_page(node, signs[node])]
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
        return [] if self.is_at_its_end else [each for each in below if self._may_give_more(each)]

    def _may_give_more(self, element: Element) -> bool:
        """A link to a place on this page only scrolls, and one to another site leaves the list."""
        if self._leads_away(element):
            return urlsplit(element.href or "").netloc == urlsplit(self._url).netloc
        return not re.search(r"#\w", element.href or "")

    def note_of_more(self, count: int) -> str:
        """Words by the list that tell of more than `count` records, or of further pages."""
        page, start, end = self._page, self._first.index, self._last.end
        near = page.values_in(0, start)[-_FARTHEST_NOTE:] + page.values_in(end, len(page.nodes))[:_FARTHEST_NOTE]
        for value in near if not self.is_at_its_end else ():
            # Its numbers may be in elements of their own, or in a select.
            lines = itertools.takewhile(lambda each: each.length <= _LONGEST_NOTE, value.holder.upwards())
            texts = [page.text_of(each) for each in lines if each.end <= start or each.index >= end]
            is_linked = any(each.row.href for each in value.first.upwards())
            for note in () if is_linked else _notes([value.text, *texts]):
                if _tells_of_more(note, len(self._run.items), count):
                    return note
        return ""

    @cached_property
    def is_at_its_end(self) -> bool:
        """Whether "next" is switched off, or a note beside it reads like "3 of 3" or "21-30 of 30"."""
        # A disabled button has no tag.
        off = (each for each in self._page.nodes if each.name == "button" and not each.row.tags and self._is_near(each))
        labels = (label_of(self._page.text_of(each)) for each in off)
        notes = (note for node in self._signs for note in _notes(self._beside(node)))
        return (
            any(map(self._is_off, self._signs))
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
        is_here = element.href == self._url and "#" not in self._url and element._attributes.get("href") != ""
        return is_grey or is_here or "disabled" in element.state

    def _rank(self, node: Node, sign: _Sign) -> tuple[int, ...]:
        around = common_ancestor(node, self._last)
        return self._distance(node) // 30, sign, node.index < self._last.index, around.end - around.index

    def _beside(self, node: Node) -> dict[str, Node]:
        values = self._page.values_in(node.index - 14, node.end + 8)
        return {each.text.strip(): each.first for each in values if not self._run.item_of(each.first)}

    def _control_around(self, words: Node) -> Element | None:
        return next((self._controls[each] for each in words.upwards() if each in self._controls), None)

    def _sign(self, node: Node) -> _Sign | None:
        element = self._controls[node]
        is_a_slide = _OF_A_SLIDE_SHOW.search(f"{element.name} {node.row.classes}")
        if is_a_slide or element.role in ("tab", "combobox", "menuitem") or has_currency(element.text + element.name):
            return None
        topics = self._topics(element)
        if "more" in topics or _NAMED_MORE.search(_class_and_id(element)):
            return _Sign.MORE if node.index > self._last.index and "collapsed" not in element.state else None
        if "next" in topics:
            return _Sign.NEXT
        if self._distance(node) > _FARTHEST_SIGN:
            return None
        is_wordless = not any(map(str.isalnum, element.text))
        # "Next month" and "Next photo" have the same markup as a pager.
        if (label := label_of(element.name)) and label.noun and not element.href:
            return None
        if self._is_marked_as_next(element) or (is_wordless and _NAMED_NEXT.search(_class_and_id(element))):
            return _Sign.MARKUP
        near = self._beside(node)
        if element.text.isdecimal() and (before := near.get(str(int(element.text[:9]) - 1))):
            own = self._control_around(before)
            is_current = own is None or own.href == self._url or not own.state.isdisjoint({"current", "selected"})
            return _Sign.NUMBER if is_current else None
        glyphs = {element.text.strip(), element.name}
        # Beside a single arrow, a double one goes to the last page.
        is_arrow = glyphs & _SINGLE_ARROWS or (glyphs & _DOUBLE_ARROWS and _SINGLE_ARROWS.isdisjoint(near))
        has_no_other_name = is_wordless and (element.name in _SINGLE_ARROWS or not folded(element.name))
        return _Sign.ARROW if is_arrow and (has_no_other_name or glyphs & _SINGLE_ARROWS) else None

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
        return bool(is_this_list or "next" in element._attributes.get("rel", "").lower().split())

    def _leads_away(self, element: Element) -> bool:
        """As opposed to running a script, which may do anything."""
        href = element.href or ""
        is_a_route = urldefrag(href).url != urldefrag(self._url).url or href.partition("#")[2].startswith(("/", "!"))
        return href.startswith(("http", "file")) and is_a_route

    def _has_next_address(self, element: Element) -> bool:
        """Whether only a number or the query tells it from this page's."""
        there, here = (re.sub(r"[\d/]+$", "", urlsplit(each).path) for each in (element.href or "", self._url))
        return self._leads_away(element) and there == here and bool(re.search(r"\?|\d/?$", element.href or ""))

    def _is_placed_to_page(self, node: Node, sign: _Sign) -> bool:
        """A "Next" may also send an order or a form on to its next step."""
        element = self._controls[node]
        if sign == _Sign.MORE:
            # A class is also borrowed for its looks, so it does not outweigh words that say something else.
            says_more = any(label and "more" in label.topics for label in map(label_of, (element.text, element.name)))
            return says_more or self._leads_away(element) or not folded(element.text + element.name)
        if self._is_in_a_wizard(node):
            return False
        near = self._beside(node)
        is_numbered = any(text.isdecimal() and self._control_around(words) for text, words in near.items())
        if is_numbered or _is_in_a_pager(node) or any(map(_RANGE.search, _notes(near))):
            return True
        topics = self._topics(element)
        says_so = "page" in topics or (sign == _Sign.NEXT and any(map(str.isdecimal, element.text)))
        says_so = says_so or any(mentions(each, "page") for each in _notes(near))
        if self._leads_away(element):
            address = urlsplit(element.href or "")
            has_number = bool(address.query) or any(map(str.isdecimal, address.path + address.fragment))
            has_position = any(map(_POSITION.fullmatch, _notes(near)))
            return says_so or has_position or has_number or self._is_marked_as_next(element)
        # A wizard has "1 / 3" too.
        return says_so and not any(each.name == "form" for each in node.upwards())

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


def _tells_of_more(note: str, shown: int, count: int) -> bool:
    """Such as "6 of 120", "1-6 of 120", "120 results" or "Page 1 of 3"."""
    # See test_a_control_is_pressed_only_if_its_label_and_place_say_so.
    numbers = [int(re.sub(r"\D", "", each)) for each in _WHOLE_NUMBER.findall(note)]
    if not numbers or has_currency(note) or form_of(note) in ("date", "price", "phone"):
        return False
    if _RANGE.search(note):
        ends = [last for first, last in itertools.pairwise(numbers) if last - first + 1 in (shown, count)]
        return bool(ends) and max(numbers) > max(ends)
    if len(numbers) == 1:
        return numbers[0] > count and note[0].isdecimal() and is_noun_of(note, "counted")
    if {shown, count} & set(numbers):
        return max(numbers) > count
    part = _PART_OF_A_WHOLE.search(note)
    is_a_position = part and (part[0] == note or mentions(note, "page") or part[1] == "1")
    return bool(part and is_a_position and int(part[1]) < int(part[2]))


def _is_in_a_pager(node: Node) -> bool:
    # See test_a_control_is_pressed_only_if_its_label_and_place_say_so.
    return any(_OF_A_PAGER.search(each.row.classes) for each in node.nearest(5))


def _without_its_page(address: str) -> tuple[str, ...]:
    parts = urlsplit(address)
    query = sorted(each for each in parts.query.split("&") if each and not _PAGE_IN_AN_ADDRESS.match(f"?{each}"))
    return parts.netloc, _PAGE_IN_AN_ADDRESS.sub("", parts.path).rstrip("/"), *query


def _class_and_id(element: Element) -> str:
    return " ".join(element._attributes.get(name, "") for name in ("class", "id"))
