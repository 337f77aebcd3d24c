"""Titles, people, dates, long text, and whatever else a label or a declared property names."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from tarsier_py._base.markup import words_in_markup
from tarsier_py._extract.details.concepts import Concept, Wanted, concept
from tarsier_py._extract.details.labelled import exact_of, labelled, leads_to_help
from tarsier_py._extract.details.scope import Found, Scope, texts_of
from tarsier_py._extract.main_content import Paragraph, main_content
from tarsier_py._tree.labels import is_a_button, joined
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.values import Value, form_of, tidied
from tarsier_py._tree.words import folded

_LONGEST_NAME = 60
_LEAST_ENTRIES = 3
_PAGE_OF_A_PERSON = re.compile(
    r"(?i)/(?:u|users?|members?|profiles?|authors?|people)[/.?]|member(?:list)?\.php|viewprofile"
)
_DATE = re.compile(
    r"(?:\w+,? )?(?:\w+\.? \d\d?(?:st|nd|rd|th)?,? \d{4}|\d\d?\.? (?:de )?\w+\.?,? (?:de )?\d{4}"
    r"|\d{1,4}([-/.])\d\d?\1\d{2,4})(?:,? (?:at )?\d\d?:\d\d(?: ?[AaPp][Mm])?)?"
)


def titles(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    if wanted.labels & concept("role").names and _is_about_a_person(scope):
        yield from roles(scope, Wanted(concept("role"), wanted.labels))
        return
    if wanted.concept.key != "title":
        yield from (replace(each, score=each.score + 1) for each in labelled(scope, wanted.labels))
    if scope.title:
        whole = next(
            (
                each.row.title
                for each in scope.page.nodes[scope.title.index : scope.title.end]
                if each.row.title and not each.row.image
            ),
            "",
        )
        yield Found(whole or scope.text_of(scope.title), scope.title, "place", 1.5)
    else:
        yield from labelled(scope, wanted.labels | {"name", "title"})


def _is_about_a_person(scope: Scope) -> bool:
    if kinds := {kind for thing in scope.things for kind in texts_of(thing.get("@type"))} & {"Person", "JobPosting"}:
        return kinds == {"Person"}
    return any(each.row.href.startswith("mailto:") and scope.nearness(each) > 0.8 for each in scope.nodes)


def anything(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    """What each of several entries has, as each review has a rating, is not that of the whole."""
    found = list(_named(scope, wanted))
    places = [
        (each.node.path, each.evidence) if each.node and scope.is_in_an_entry(each.node) else None for each in found
    ]
    uses = Counter(place for place, _ in set(zip(places, (each.node for each in found), strict=True)))
    return (each for each, place in zip(found, places, strict=True) if not place or uses[place] < _LEAST_ENTRIES)


def _named(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    """By the field's own words first, and then by those that pages use for it."""
    own = Concept(properties=tuple(each.replace(" ", "") for each in wanted.labels))
    yield from (replace(each, score=each.score + 1.5) for each in labelled(scope, wanted.labels))
    yield from (replace(each, score=each.score + 1) for each in labelled(scope, wanted.concept.labels))
    for text in scope.declared([*wanted.concept.properties, *own.properties])[:1]:
        shown = scope.showing(text)
        yield (
            Found(text, shown.first, "declared", 1.2 + scope.nearness(shown.first))
            if shown
            else Found(text, None, "declared", 0.9)
        )
    markup = wanted.concept.markup | {each for each in wanted.labels if " " not in each and not wanted.concept.key}
    for node, is_property in scope.marked(replace(wanted.concept, markup=frozenset(markup))):
        values = [
            each for each in scope.values_of(node) if folded(each.text) not in wanted.labels | wanted.concept.labels
        ]
        if len(values) == 1 and node.length <= 2 * _LONGEST_NAME and not scope.is_title(node):
            yield Found(
                joined(values),
                values[0].first,
                "markup",
                0.3 * is_property + scope.nearness(node),
                exact_of(values[0].first),
            )
    # "Weight (kg)" and "Item weight" are the weight if nothing else is.
    longer = [
        pair
        for pair in scope.pairs
        if pair.evidence != "guessed" and any(_is_within(each, pair.label) for each in wanted.labels)
    ]
    if len({pair.text for pair in longer}) == 1 and not leads_to_help(
        folded(longer[0].label), longer[0].values[0].first
    ):
        yield Found(longer[0].text, longer[0].values[0].first, "label", 0.9)


def _is_within(name: str, label: str) -> bool:
    words = folded(re.sub(r"\(.*\)", "", label)).split()
    own, filler = set(name.split()), concept("filler").names
    return bool(own - filler) and own - filler == set(words) - filler


def roles(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    yield from (each for each in anything(scope, wanted) if each.evidence != "markup" or each.score > 0.8)
    if not scope.title:
        return
    after = [each for each in scope.page.values_in(scope.title.end, scope.title.end + 30) if scope.is_own(each.first)][
        :2
    ]
    for order, value in enumerate(after):
        if (
            _is_plain(value, 140)
            and value.first.box.top - scope.title.box.bottom < 80
            and not re.match(r"\W|.*/\w+$", value.text)
        ):
            yield Found(tidied(value.text), value.first, "place", 0.95 - 0.2 * order)


def _is_plain(value: Value, longest: int) -> bool:
    is_linked = any(each.row.href or each.row.tags for each in value.first.nearest(3))
    return 2 < len(value.text) <= longest and not value.form and not is_linked and not is_a_button(value)


def authors(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    author = concept("author")
    declared = scope.declared(author.properties) or [
        each for each in [scope.data.open_graph.get("author")] if isinstance(each, str) and not scope.is_entry
    ]
    for text in declared[:1]:
        if "://" not in text and (shown := scope.showing(text)):
            yield Found(text, shown.first, "declared", 1.2 + scope.nearness(shown.first))
    for found in labelled(scope, wanted.labels | author.labels):
        if len(found.text) <= _LONGEST_NAME and not form_of(found.text):
            yield replace(found, score=found.score + 0.3)
    for node, is_property in scope.marked(author):
        names = [name for each in scope.values_of(node)[:3] if not each.form and (name := _without_by(each.text))]
        if names and 1 < len(names[0]) <= _LONGEST_NAME and node.length < 200 and not scope.is_title(node):
            yield Found(names[0], node, "markup", 0.3 + 0.3 * is_property + scope.nearness(node) - node.length / 1000)
    for node in scope.links_to(_PAGE_OF_A_PERSON, _LONGEST_NAME):
        yield Found(scope.text_of(node), node, "markup", 0.4 + scope.nearness(node))
    for value in scope.values:
        if (
            len(value.text) <= _LONGEST_NAME
            and (name := _without_by(value.text)) != tidied(value.text)
            and name[:1].isupper()
        ):
            yield Found(name, value.last, "label", 0.2 + scope.nearness(value.first))


def _without_by(text: str) -> str:
    words = tidied(text).split()
    count = next((count for count in (2, 1) if folded(" ".join(words[:count])) in concept("author").labels), 0)
    return " ".join(words[count:])


def dates(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    declared = next(iter(scope.declared(wanted.concept.properties)), "")
    for found in labelled(scope, wanted.labels | wanted.concept.labels):
        if len(found.text) <= _LONGEST_NAME and (
            form_of(found.text) == "date" or found.exact or found.score > 1 or _DATE.search(found.text)
        ):
            yield replace(found, score=found.score + 1)
    for at, value in enumerate(scope.values):
        exact, within = exact_of(value.last), len(value.text) < 120 and _DATE.search(value.text)
        text = (
            tidied(value.text)
            if value.form == "date" or (exact and not within)
            else within[0]
            if within and form_of(within[0]) == "date"
            else ""
        )
        # Another label makes it another date, such as the day that someone joined.
        is_labelled = (at and scope.values[at - 1].text.rstrip().endswith(":")) or ":" in value.text.partition(
            text or ":"
        )[0]
        if text:
            yield Found(
                text,
                value.last,
                "markup" if exact else "place",
                scope.nearness(value.first)
                + 0.3 * bool(exact)
                - 0.6 * bool(is_labelled)
                - 0.2 * (value.form != "date"),
                exact,
            )
    for value, words in zip(scope.values, scope.labels, strict=True):
        if (
            1 < len(said := words.split()) <= 4
            and said[0] in ("posted", "published")
            and words not in wanted.concept.labels
            and said[1] not in ("by", "in")
        ):
            yield Found(value.text, value.first, "label", 0.3 + scope.nearness(value.first))
    if declared:
        yield Found(declared, None, "declared", 0.6, declared)


def long_texts(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    nodes = scope.page.nodes
    if scope.is_entry:
        marked = [node for node, is_property in scope.marked(wanted.concept) if is_property]
        values = [each for each in scope.values if _is_plain(each, 100_000) and not scope.is_title(each.first)]
        if node := next(iter(marked), None) or (values and max(values, key=lambda each: len(each.text)).holder):
            yield Found(scope.text_of(node), node, "markup" if marked else "place", 1)
        return
    yield from (
        replace(each, score=each.score + 1)
        for each in labelled(scope, wanted.labels)
        if each.score > 1 and len(each.text) > 40 and each.node and not _follows_a_heading(scope, each.node)
    )
    content = main_content(nodes, scope.title, _first_post(scope))
    paragraphs = content.paragraphs if content.is_prose else _first_sentences(scope, content.paragraphs)
    if not any(each.worth > 0 for each in paragraphs):
        paragraphs = []
    # Short lines before a heading such as "Biography" are the page's other values.
    opening = list(itertools.takewhile(lambda each: len(each.text) < 80, paragraphs))
    heads = [at for at, each in enumerate(opening) if folded(each.text) in wanted.labels | wanted.concept.labels]
    paragraphs = paragraphs[heads[0] + 1 :] if heads else paragraphs
    if len(text := _text_of(paragraphs)) > 10:
        yield Found(text, paragraphs[0].words[0], "place", 1)


def _first_sentences(scope: Scope, paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Of a page that is mostly values."""

    def is_a_sentence(paragraph: Paragraph) -> bool:
        words = paragraph.words[0]
        is_apart = scope.is_in_an_entry(words) or any(each.is_cell for each in words.nearest(3))
        return paragraph.worth > 0 and scope.is_own(words) and not is_apart

    return next((list(run) for are_sentences, run in itertools.groupby(paragraphs, is_a_sentence) if are_sentences), [])


def _follows_a_heading(scope: Scope, node: Node) -> bool:
    before = scope.page.values_in(0, node.index)[-1:]
    return any(each.is_heading or each.name in ("b", "strong") for value in before for each in value.first.nearest(3))


def _text_of(paragraphs: list[Paragraph]) -> str:
    return "\n".join(each.text for each in paragraphs)


def _first_post(scope: Scope) -> Node | None:
    """In a thread, the box with the words that open it."""
    for text in scope.declared(["text", "articleBody"])[:1]:
        if (shown := scope.showing(text[:80])) and len(text) > 20:
            return next(
                (each for each in shown.first.upwards() if each.length >= 0.8 * len(text) and each.children), None
            )
    bodies = [each for each in scope.nodes if each.index > scope.anchor and each.length > 10 and _is_a_message(each)]
    if len(bodies) > 1 and scope.nearness(bodies[0]) > 0.55 and not _has_prose_before(scope, bodies[0].index):
        return bodies[0]
    for run in scope.page.runs:
        first = run.items[0]
        if (
            (first.start < scope.anchor and not first.holds(scope.page.nodes[scope.anchor]))
            or scope.nearness(first.nodes[0]) < 0.5
            or len(first.nodes) > 1
        ):
            continue
        if not _has_prose_before(scope, first.start) and all(
            _is_a_post(scope, each.start, each.end) for each in run.items[:3]
        ):
            return first.nodes[0]
    return None


def _has_prose_before(scope: Scope, index: int) -> bool:
    start = scope.title.end if scope.title else scope.anchor
    return sum(len(each.text) for each in scope.page.values_in(start, index) if len(each.text) > 90) > 200


def _is_a_message(node: Node) -> bool:
    names = [set(words_in_markup(each)) for each in node.row.classes.split()]
    return any(
        each & {"message", "post", "comment", "user"} and each & {"body", "content", "text"} and len(each) <= 4
        for each in names
    ) and not any(each.is_heading for each in node.children)


def _is_a_post(scope: Scope, start: int, end: int) -> bool:
    values, nodes = scope.page.values_in(start, end), scope.page.nodes[start:end]
    has_date = any(
        each.form == "date" or exact_of(each.last) or (len(each.text) < 60 and _DATE.search(each.text))
        for each in values
    )
    return (
        has_date
        and any(_PAGE_OF_A_PERSON.search(each.row.href) for each in nodes)
        and any(len(each.text) > 25 for each in values)
    )


def pictures(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    for text in scope.declared(wanted.concept.properties)[:1]:
        yield Found(text, next((each for each in scope.nodes if each.row.image == text), None), "declared", 1.2)
    for node in scope.nodes:
        if node.row.image and (scope.is_entry or min(node.box.width, node.box.height) >= 120):
            yield Found(
                node.row.image,
                node,
                "place",
                min(node.box.width * node.box.height / 90_000, 1) * 0.4 + scope.nearness(node),
            )


def links(scope: Scope, wanted: Wanted) -> Iterator[Found]:
    if not scope.is_entry:
        yield Found(scope.url, None, "place", 1)
        return
    around = [*scope.title.upwards(), *scope.page.nodes[scope.title.index : scope.title.end]] if scope.title else []
    if link := next((each for each in (*around, *scope.nodes) if each.row.href.startswith("http")), None):
        yield Found(link.row.href, link, "markup", 1)
