"""Finds what stands at a template's place on a page, or nothing."""

import bisect
import itertools
import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from tarsier_py._extract.details.scope import Found
from tarsier_py._extract.templates.template import Place, Reads
from tarsier_py._extract.title import bare
from tarsier_py._references.candidates import shortened
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.rows import WORDS
from tarsier_py._tree.structure import Structure
from tarsier_py._tree.values import form_of, holds_a_price, tidied
from tarsier_py._tree.words import folded

LONGEST_LINE = 60
_OPENING_LABEL = re.compile(r"([^:：\n]{1,30})[:：](?!\S{2})")


class Reader:
    def __init__(self, structure: Structure, title: Node | None) -> None:
        self.structure, self.page, self.title = structure, structure.page, title
        self.words = [each for each in self.page.nodes if each.name == WORDS and each.row.text.strip()]
        self.own_name = bare(self.text([title])) if title else ""

    def read(self, place: Place) -> list[Found]:
        """One value, or the entries of a list."""
        starts = self.starts(place)
        if place.nth:
            starts = starts[place.nth[0] - 1 : place.nth[0]] if len(starts) == place.nth[1] else []
        readings = [self.at(each, place) for each in starts]
        # A page may show one value twice, as in a bar that stays on the screen.
        return readings[0] if len({tuple(each.text for each in found) for found in readings}) == 1 else []

    def starts(self, place: Place) -> list[Node]:
        name = place.markup[0].partition(" ")[0]
        nodes = [each for each in self.page.nodes if each.name == name and self._has_markup(each, place.markup)]
        nodes = [
            each
            for each in nodes
            if (not place.label or self.label(each) == place.label)
            and (not place.column or self.column(each) == place.column)
            and (not bare(place.before + place.after) or self.at(each, place))
        ]
        if not place.through and place.until is None:
            return nodes
        starts, end = [], 0
        for node in nodes:
            if node.index >= end:
                starts.append(node)
                end = self.extent(node, place)[-1].end
        return starts

    def _has_markup(self, node: Node, markup: Sequence[str]) -> bool:
        above = node.nearest(len(markup) + 1)
        return (
            len(above) == len(markup)
            and all(each.name == step.partition(" ")[0] for each, step in zip(above, markup, strict=True))
            and self.step(node) == markup[0]
            and all(
                set(step.split()) <= set(self.step(each).split())
                for each, step in zip(above, markup, strict=True)
                if " " in step
            )
        )

    def step(self, node: Node) -> str:
        """Its name and classes, but for those that repeat its words or the title, such as "in-stock"."""
        written = node.row.classes.split()
        names = [each for each in written if re.fullmatch(r"#\D+", each)]
        names += sorted(node.classes) + [f"@{each}" for each in node.row.itemprop.split()]
        if names:
            said = bare(self.text([node])) if node.length <= LONGEST_LINE else ""
            echoes = [each for each in (said, self.own_name) if len(each) > 3]
            names = [each for each in names if not any(echo in bare(each) for echo in echoes)]
        return " ".join([node.name, *["~"] * node.row.struck, *map(shortened, filter(None, names))])

    def kind(self, node: Node) -> str:
        """What tells a line of an address from the "Phone: …" after it."""
        text = self.text([node]) if node.length <= LONGEST_LINE else ""
        label = _OPENING_LABEL.match(text)
        return f"{self.step(node)} {f'{as_label(label[1])}:' if label else form(text)}".strip()

    def words_before(self, node: Node) -> Node | None:
        at = bisect.bisect_left(self.words, node.index, key=lambda each: each.index)
        return next((each for each in reversed(self.words[max(at - 3, 0) : at]) if bare(each.row.text)), None)

    def label(self, node: Node) -> str:
        words = self.words_before(node)
        return as_label(words.row.text) if words else ""

    def column(self, node: Node) -> str:
        return as_label(self.structure.context.column_of(node))

    def extent(self, start: Node, place: Place) -> list[Node]:
        if place.until is None and not (place.through or place.siblings):
            return [start]
        rest = following(start)
        if place.until is not None:
            # The next section ends it too, whichever that is.
            words = self.words_before(start) if place.label else None
            head = next((each.name for each in words.nearest(3) if each.is_heading), "") if words else ""
            rest = itertools.takewhile(lambda each: self.kind(each) != place.until and each.name != head, rest)
        elif place.through:
            rest = itertools.takewhile(lambda each: self.kind(each) in place.through, rest)
        return [start, *itertools.islice(rest, max(place.siblings, 0) or None)]

    def at(self, start: Node, place: Place) -> list[Found]:
        nodes = self.extent(start, place)
        if place.entry:
            inside = (self.page.nodes[each.index : each.end] for each in nodes)
            entries = (next((each for each in own if self.step(each) == place.entry), None) for own in inside)
            texts = [(self.text([each], place.reads), each) for each in entries if each]
        else:
            parts = stretches(self.text(nodes, place.reads), place.before, place.after)
            text = "".join(parts[place.part[0] - 1 : place.part[0]]) if len(parts) == place.part[1] else ""
            texts = [(each, start) for each in (text.split(place.separator) if place.separator else [text])]
        return [
            Found(text.strip(), node, "template", 1, exact_time(node))
            for text, node in texts
            if text.strip() and place.form in (None, form(text.strip()))
        ]

    def text(self, nodes: Sequence[Node], reads: Reads = "words") -> str:
        if reads != "words":
            return address(nodes[0], reads)
        first, end = (
            bisect.bisect_left(self.words, index, key=lambda each: each.index)
            for index in (nodes[0].index, nodes[-1].end)
        )
        words = [each for each in self.words[first:end] if not each.row.struck] or self.words[first:end]
        if not words:
            return ""
        # A value has the point before its raised cents.
        values = self.page.values_in(words[0].index, words[0].index + 1)
        if values and values[0].last is words[-1]:
            return tidied(values[0].text)
        text = "".join(("\n" if each.row.joint is None else each.row.joint) + each.row.text for each in words)
        return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n")))).strip(" |·•,;")


def following(node: Node) -> Iterator[Node]:
    """Its later siblings, without the commas and bars between them."""
    siblings = node.parent.children if node.parent else []
    at = bisect.bisect_right(siblings, node.index, key=lambda each: each.index)
    return (each for each in itertools.islice(siblings, at, None) if each.name != WORDS or bare(each.row.text))


def stretches(text: str, before: str, after: str) -> list[str]:
    """Each part of the text that these words or marks enclose. Without `before` it starts the text."""
    if not before and not after:
        return [text]

    def pattern(words: str) -> str:
        opens, closes = (bool(re.fullmatch("[A-Za-z]", each)) for each in (words[:1], words[-1:]))
        return r"\b" * opens + r"\s*".join(map(re.escape, words.split())) + r"\b" * closes

    starts = [each.end() for each in re.finditer(pattern(before), text, re.IGNORECASE)] if before else [0]
    ending = re.compile(pattern(after) if after else r"\Z", re.IGNORECASE)
    return [text[at : end.start()] for at in starts[:LONGEST_LINE] if (end := ending.search(text, at))]


def address(node: Node, reads: Reads) -> str:
    if reads == "picture":
        return node.row.image
    person = re.match(r"(?:mailto|tel):([^?]*)", node.row.href)
    return unquote(person[1]) if person else node.row.href


def as_label(text: str) -> str:
    return folded(shortened(text))


def form(text: str) -> str:
    if len(text) <= LONGEST_LINE and holds_a_price(text):
        return "price"
    return found if (found := form_of(text)) in ("email", "phone", "date") else ""


def exact_time(node: Node) -> str:
    return next((each.row.value for each in node.nearest(2) if each.name == "time"), "")
