"""Telephone and fax numbers, mail addresses, postal addresses and places."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from tarsier_py._base.markup import words_in_markup
from tarsier_py._extract.details.concepts import Wanted, concept
from tarsier_py._extract.details.labelled import labelled
from tarsier_py._extract.details.scope import Found, Scope
from tarsier_py._extract.typed import place_names
from tarsier_py._tree.labels import is_a_button, joined
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.values import Value, form_of, tidied
from tarsier_py._tree.words import folded

_PHONE = re.compile(r"(?<![\w/.$€£-])(?:\+ ?)?\(?\d[\d ().\u2010-\u2013/-]{5,22}\d(?![\w/]|[.,]\d)")
_GROUPED_AS_A_PHONE = re.compile(
    r"\+.{8,}|\(\d{2,5}\).{6,}|(?:1[-. ])?\d{3}[-. ]\d{3}[-. ]\d{4}|0\d{1,4}[-. /]+\d[\d .-]{5,}"
)
_EMAIL = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_POSTCODE = re.compile(
    r"[^\W\d][.,]* +\d{5}(?:-\d{4})?\b(?!\d|-\d)|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b"
    r"|, (?:[A-Z]{1,2}-)?(?:\d{4,6}|\d{2,5}[- ]\d{2,3}) [^\W\d]|\b[A-Z]{2,3},? \d{4}\b|〒 ?\d{3}-?\d{4}"
)
_STREET = re.compile(
    r"\d{1,6}[A-Za-z]?(?:-\d+)?,? \w[\w.'’-]* ?[^\W\d]|[^\W\d][^\d]{3,40} \d{1,4} ?[A-Za-z]?(?:,|$)|〒"
)
_LONGEST_LINE, _MOST_LINES = 160, 7
_PAGE_OF_A_PLACE = re.compile(r"(?i)/(?:offices?|locations?|our-offices|standorte?|bureaux|oficinas)/[^/?#]")


def phones(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    key, declared = wanted.concept.key, [_digits(each)[-8:] for each in scope.declared(wanted.concept.properties)]
    for at, value in enumerate(scope.values):
        numbers = list(_PHONE.finditer(value.text)) if len(value.text) < 400 else []
        for number, said in zip(numbers, _kinds_said(scope, at, numbers), strict=True):
            marked, is_link = (
                _kind_marked(value.holder) or _kind_drawn(scope, value),
                _link_of(value.last).startswith("tel:"),
            )
            is_a_phone = said or marked or is_link or _GROUPED_AS_A_PHONE.fullmatch(number[0])
            if not is_a_phone or not 7 <= len(_digits(number[0])) <= 15 or form_of(number[0]) == "date":
                continue
            kind = said or marked or "phone"
            if kind == key or (kind, key) == ("mobile", "phone"):
                score = (
                    2 * scope.nearness(value.first)
                    + (_digits(number[0])[-8:] in declared)
                    + 0.3 * ((said == key) + is_link)
                )
                score -= 0.5 * (len(value.text) > 80)
                yield Found(
                    number[0].strip(),
                    value.last,
                    "label" if said else "markup" if marked or is_link else "place",
                    score,
                )
    for node in scope.nodes if key == "phone" else ():
        if (
            node.row.href.startswith("tel:")
            and not re.search(r"\d{3}", scope.text_of(node))
            and "fax" not in (_kind_marked(node), _kind_said(folded(scope.text_of(node))))
        ):
            yield Found(unquote(node.row.href[4:]), node, "markup", 2 * scope.nearness(node) - 0.3)


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def _kinds_said(scope: Scope, at: int, numbers: list[re.Match[str]]) -> Iterator[str]:
    """For each number in one value, by the words before it, after it or over it."""
    value = scope.values[at]
    edges = [0, *(edge for each in numbers for edge in each.span()), len(value.text)]
    gaps = [value.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    labels_follow = not _kind_said(folded(gaps[0])) and len(folded(gaps[-1]).split()) == 1
    previous = scope.labels[at - 1] if at and not re.search(r"\d", scope.values[at - 1].text) else ""
    for before, after in itertools.pairwise(gaps):
        bracketed = re.match(r"\s*\(([^\d()]+)\)", after)
        following = _kind_said(folded(bracketed[1] if bracketed else after * labels_follow))
        yield (
            following
            or _kind_said(folded(before))
            or _kind_said(scope.column_of(value))
            or _kind_said("" if folded(before) else previous)
        )


def _kind_drawn(scope: Scope, value: Value) -> str:
    """By the class of an icon just before it."""
    before = reversed(scope.page.nodes[max(value.first.index - 4, 0) : value.first.index])
    icons = (each for each in itertools.takewhile(lambda each: not each.row.text, before) if not each.length)
    return next(filter(None, (_kind_marked(each, levels=1) for each in icons)), "")


def _kind_said(words: str) -> str:
    last = " ".join(words.split()[-3:]) if len(words) < 60 else ""
    said = [key for key in ("fax", "mobile", "phone") if concept(key).is_mentioned(last)]
    # "Phone and fax" is a phone.
    is_both = said == ["fax", "phone"] and re.search(r"phone|tel", last)
    return "phone" if is_both else next(iter(said), "")


def _kind_marked(holder: Node, levels: int = 3) -> str:
    for node in itertools.takewhile(lambda each: each.length < 50, holder.nearest(levels)):
        words = words_in_markup(f"{node.row.classes} {node.row.itemprop}")
        if key := next((key for key in ("fax", "phone") if not concept(key).markup.isdisjoint(words)), ""):
            return key
    return ""


def _link_of(node: Node) -> str:
    return next((each.row.href for each in node.nearest(4) if each.row.href), "")


def emails(scope: Scope, _: Wanted) -> Iterator[Found]:
    for value in scope.values:
        if "@" in value.text and (found := _EMAIL.search(value.text[:2000])):
            yield Found(found[0], value.last, "place", scope.nearness(value.first) + 0.2 * (len(value.text) < 80))
    for node in scope.nodes:
        if node.row.href.startswith("mailto:") and (found := _EMAIL.match(unquote(node.row.href[7:]).strip(" '\""))):
            yield Found(found[0], node, "markup", scope.nearness(node))


def addresses(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    declared = {shown for each in scope.declared(["streetAddress"]) if (shown := scope.showing(each))}
    marked = [node for node, _ in scope.marked(concept("address")) if node.length < 300]
    marked += [node for node in scope.nodes if node.name == "address"]
    starts = {values[0] for node in marked if (values := scope.values_of(node))}
    for at, value in enumerate(scope.values):
        text = value.text.rpartition(": ")[2]
        is_marked = any(each.holds(value.first) for each in marked)
        if len(text) <= _LONGEST_LINE and (
            _STREET.match(text) or value in declared or (value in starts and _POSTCODE.search(text))
        ):
            lines = _lines_from(scope.values[at : at + _MOST_LINES])
            whole = ", ".join(tidied(each.text) for each in lines).rpartition(": ")[2]
            if lines and (_POSTCODE.search(whole) or value in declared):
                score = 2 * scope.nearness(value.first) + (value in declared) + 0.4 * is_marked
                yield Found(
                    whole, value.first, "declared" if value in declared else "markup" if is_marked else "place", score
                )
    for found in labelled(scope, wanted.labels | concept("address").labels):
        if re.search(r"\d", found.text) and "@" not in found.text:
            yield Found(found.text, found.node, "label", found.score)


def _lines_from(values: list[Value]) -> list[Value]:
    """Up to the line with the postcode."""
    lines: list[Value] = []
    for value in values:
        is_far = lines and value.first.box.top - lines[-1].last.box.bottom > 30
        if (
            is_far
            or len(value.text) > _LONGEST_LINE
            or value.form in ("phone", "email", "price", "date")
            or (lines and is_a_button(value))
        ):
            break
        lines.append(value)
        if _POSTCODE.search(", ".join(each.text for each in lines)):
            break
    return lines


def places(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    location = concept("location")
    found = itertools.chain(_named_places(scope, wanted), _places_by_their_form(scope))
    yield from (each for each in found if not (each.node and scope.is_title(each.node)))
    if "city" not in wanted.labels:
        yield from (replace(each, score=each.score / 3) for each in addresses(scope, Wanted(location, frozenset())))


def _named_places(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    location = concept("location")
    for found in labelled(scope, wanted.labels | location.labels):
        if form_of(found.text) in ("", "number") and not _PHONE.fullmatch(found.text):
            yield Found(found.text, found.node, "label", 2 * found.score)
    for node, is_property in scope.marked(location):
        values = [each for each in scope.values_of(node) if folded(each.text) not in location.labels]
        is_brief = node.length <= 120 * len(values) < 500 and len({each.holder.path for each in values}) <= 2
        if values and is_brief and not scope.is_title(node) and not any(each.form for each in values):
            score = 0.4 + 0.4 * is_property + scope.nearness(node) - node.length / 5000
            yield Found(joined(values), values[0].first, "markup", score)
    for text in scope.declared(location.properties):
        if (shown := scope.showing(text.partition(",")[0])) and len(shown.text) < 120:
            yield Found(tidied(shown.text), shown.first, "declared", 0.8 + scope.nearness(shown.first))


def _places_by_their_form(scope: Scope) -> Iterator[Found]:
    for node in scope.links_to(_PAGE_OF_A_PLACE, 40):
        yield Found(scope.text_of(node), node, "markup", 0.3 + scope.nearness(node))
    for value, words in zip(scope.values, scope.labels, strict=True):
        if words and not is_a_button(value) and _names_a_place(value.text, scope.data.language):
            near = scope.page.values_in(value.first.index, value.first.index + 40)
            listed = [each for each in near if each.holder.name in ("dd", "li")]
            alike = [each for each in listed if each.holder.parent is value.holder.parent]
            yield Found(joined(alike or [value]), value.first, "place", 0.3 + scope.nearness(value.first))


def _names_a_place(text: str, language: str) -> bool:
    """A country or a large city, alone or among the parts of a place's name; or a town with the code of its state."""
    parts = [folded(each) for each in re.split(r"[,/|(]| [-–] ", text)]
    has_a_code = re.fullmatch(r"[^\W\d][^\d,]{2,30}, [A-Z]{2}|[A-Z]{2}(?:,| -) [^\d,]{3,30}", text.strip())
    is_brief = all(len(each.split()) <= 4 for each in parts) and not re.search(r"\d", text)
    return bool(has_a_code) or (is_brief and not place_names(language).isdisjoint(parts))
