"""What can be said of each tagged element of a page: its name, its label, its record and its place."""

import re
import weakref
import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from tarsier_py._tree.context import FIELDS, TOGGLES, Context
from tarsier_py._tree.element import Element
from tarsier_py._tree.labels import Pair
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.numbers import only_measures, without_numbers
from tarsier_py._tree.page import Page
from tarsier_py._tree.structure import Structure
from tarsier_py._tree.values import Value, form_of, holds_a_price, tidied

_LONGEST_WORDS = 44
_KINDS = {"searchbox": "textbox", "spinbutton": "textbox", "generic": "button"}
_IDENTIFIERS = frozenset({"data-testid", "data-test-id", "data-test", "data-cy", "name", "id"})
_LONGEST_IDENTIFIER = 40
_GENERATED = re.compile(r"\d{2}|[:«]|\d[a-z]+\d", re.IGNORECASE)
_MAY_BE_A_TOKEN = re.compile(r"\S*(?:\?\S+=|://\S+@)\S*|(?=\S*[_0-9])[!-~]{18,}", re.ASCII)
_MOST_VALUES_OF_A_TEASER = 10


@dataclass(slots=True, eq=False)
class Candidate:
    """A control, or a value that the page shows."""

    node: Node
    kind: str
    name: str
    values: list[Value]
    tags: tuple[int, ...] = ()
    href: str = ""
    element: Element | None = None


def digest(text: str) -> str:
    return f"{zlib.crc32(text.encode()) & 0xFFFF:04x}"


def shortened(text: str) -> str:
    text = _MAY_BE_A_TOKEN.sub(lambda found: f"{found[0][:4]}…{digest(found[0])}", " ".join(text.split()))
    return text if len(text) <= _LONGEST_WORDS else f"{text[: _LONGEST_WORDS - 5]}…{digest(text.casefold())}"


class Candidates:
    def __init__(self, context: Context, elements: Mapping[int, Element], url: str) -> None:
        self.context = context
        self.page = page = context.page
        self._url = url
        self._controls = {
            tag: _candidate(page, each, page.by_tag[tag])
            for tag, each in elements.items()
            if each.symbol and tag in page.by_tag
        }
        self.texts = {value: Candidate(value.first, "text", words_of(value), [value]) for value in context.shown}
        self.by_kind: defaultdict[str, list[Candidate]] = defaultdict(list)
        self.by_name: defaultdict[tuple[str, str], list[Candidate]] = defaultdict(list)
        for each in sorted([*self._controls.values(), *self.texts.values()], key=lambda each: each.node.index):
            self.by_kind[each.kind].append(each)
            self.by_name[each.kind, without_numbers(each.name).casefold()].append(each)
        self._facts: dict[tuple[Candidate, str], str] = {}
        self._link_facts: dict[str, Counter[str]] = {}

    def fact(self, candidate: Candidate, key: str) -> str:
        if (candidate, key) not in self._facts:
            describe = {
                "label": self._label,
                "to": lambda each: _address(each.href, self._url),
                "under": lambda each: next(iter(self.titles_over(each)), ""),
                "id": _identifier,
                "like": _markup,
            }
            self._facts[candidate, key] = describe[key](candidate)
        return self._facts[candidate, key]

    def tagged(self, tag: int) -> Candidate | None:
        """A tag on plain text covers a whole line. It stands for the value in that line, if there is one."""
        node = self.page.by_tag.get(tag)
        if node is None or tag in self._controls:
            return self._controls.get(tag)
        near = self.page.values_in(0, node.index + 1)[-1:] + self.page.values_in(node.index + 1, node.index + 80)
        own = [
            self.texts[each]
            for each in near
            if each in self.texts and (tag in each.first.row.tags or each.first.index <= node.index <= each.last.index)
        ]
        return min(
            own,
            key=lambda each: (each.values[0].is_struck, not self.pair_of(each), not each.values[0].form),
            default=None,
        )

    def acts(self, candidate: Candidate) -> bool:
        """As opposed to showing something, or leading somewhere."""
        return candidate.kind not in ("text", "tab") and not self.fact(candidate, "to")

    def has_live_numbers(self, candidate: Candidate) -> bool:
        """Whether it stays the same thing whatever its numbers are."""
        name, acts = candidate.name, self.acts(candidate)
        if candidate.kind == "text" and form_of(name):
            return True
        # A linked card only shows its price, whereas "Pay $40" is an offer.
        shows_a_price = candidate.kind == "text" or (not acts and len(candidate.values) > 1)
        if shows_a_price and holds_a_price(name) and "#" not in name:
            return True
        return candidate.kind in ("text", "link", "button", "tab") and only_measures(name, acts=acts)

    def pair_of(self, candidate: Candidate) -> Pair | None:
        return self.context.pair_of(candidate.values)

    def text_of(self, candidate: Candidate) -> str:
        pair, value = self.pair_of(candidate), candidate.values[0]
        return (
            pair.text
            if pair and not value.is_struck and (pair.evidence != "guessed" or pair.own_text)
            else tidied(value.text)
        )

    def _label(self, candidate: Candidate) -> str:
        if column := self.context.column_of(candidate.node):
            return shortened(column)
        if candidate.kind in FIELDS:
            words = self.context.words_beside(candidate.node, may_follow=candidate.kind in TOGGLES)
            return words_of(words) if words and not candidate.name else ""
        pair = self.pair_of(candidate)
        is_former = pair and all(each.is_struck for each in candidate.values)
        return shortened(f"old {pair.label}" if is_former else pair.label) if pair else ""

    def titles_over(self, candidate: Candidate) -> list[str]:
        headings = self.context.headings_over(candidate.node)
        return [shortened(re.sub(r"\(\d+\)", "", self.page.text_of(each))) for each in headings]

    def is_in_a_teaser(self, candidate: Candidate) -> bool:
        """Whether it tells of another page: the least box that names it starts with a link."""
        around = self.context.records_around(candidate.node)
        item = next((each for each, _ in around if self.context.has_a_name(each, candidate.values)), None)
        values = self.page.values_in(item.start, item.end) if item else []
        is_linked = any(
            each.row.href for value in values[:2] if value not in candidate.values for each in value.first.upwards()
        )
        return is_linked and len(values) <= _MOST_VALUES_OF_A_TEASER

    @cached_property
    def values_by_words(self) -> defaultdict[str, list[Value]]:
        found: defaultdict[str, list[Value]] = defaultdict(list)
        for value, text in self.texts.items():
            found[text.name.casefold()].append(value)
        return found

    def links_with(self, key: str, fact: str) -> int:
        if key not in self._link_facts:
            self._link_facts[key] = Counter(self.fact(each, key) for each in self.by_kind["link"])
        return self._link_facts[key][fact]


_BY_STRUCTURE: "weakref.WeakKeyDictionary[Structure, Candidates]" = weakref.WeakKeyDictionary()


def candidates_in(structure: Structure) -> Candidates:
    if structure not in _BY_STRUCTURE:
        _BY_STRUCTURE[structure] = Candidates(structure.context, structure.elements, structure.url)
    return _BY_STRUCTURE[structure]


def words_of(value: Value) -> str:
    return shortened(tidied(value.text))


def _candidate(page: Page, element: Element, node: Node) -> Candidate:
    kind = "textbox" if element.symbol == "#" else _KINDS.get(element.role, re.sub(r"\W", "", element.role) or "button")
    # What a field shows is its value, which changes and may be private.
    is_value = kind in ("textbox", "combobox", "listbox") and element.name in (element.text, element.value)
    name = "" if is_value else element.name if kind in FIELDS else element.text or element.name
    is_symbol = not any(map(str.isalnum, name))
    name = shortened(element.name if is_symbol and not is_value else name)
    return Candidate(node, kind, name, page.values_of(node), (element.id,), element.href or "", element)


def _address(href: str, page_url: str) -> str:
    """Its path. The rest may hold a password or a token, and only its digest is kept."""
    if not re.match(r"(?!javascript:)\w+:.*[^#]$", href):
        return ""
    try:
        parts, own_host = urlsplit(href), urlsplit(page_url).hostname
    except ValueError:
        return digest(href)
    host = "" if parts.hostname == own_host else parts.hostname or ""
    path = parts.path if len(parts.path) <= _LONGEST_WORDS else f"…{parts.path[5 - _LONGEST_WORDS :]}"
    is_whole = path == parts.path and not (host or parts.query or parts.fragment)
    return path if is_whole else f"{path}?{digest(f'{host} {parts.path} {parts.query} {parts.fragment}')}"


def _identifier(candidate: Candidate) -> str:
    node = candidate.node
    attributes = candidate.element._attributes.items() if candidate.element else ()
    written = [value for name, value in attributes if name in _IDENTIFIERS and len(value) <= _LONGEST_IDENTIFIER]
    if candidate.kind == "text":
        own = [each for each in node.nearest(3) if each.length <= len(candidate.values[0].text) + 2]
        written += [name for each in own for name in (each.row.itemprop, each.row.classes.partition(" #")[2][:40])]
    return next((each for each in written if each and not _GENERATED.search(each)), "")


def _markup(candidate: Candidate) -> str:
    """Digests of the names of its nearest elements, of their classes, and of the names all the way up."""
    near = [each for each in candidate.node.nearest(4) if not each.name.startswith("#")][:3]
    classes = [sorted(each.classes) for each in near[:2]]
    parts = [[each.name for each in near], any(classes) and classes, near[0].path]
    return ".".join(digest(f"{part} {candidate.node.row.struck}")[:3] if part else "" for part in parts)
