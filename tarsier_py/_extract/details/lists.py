"""Finds the list that a field's name heads, or that the markup names so."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from tarsier_py._base.markup import words_in_markup
from tarsier_py._extract.details.concepts import Wanted, concept
from tarsier_py._extract.details.scope import Scope
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.page import SURROUNDINGS
from tarsier_py._tree.runs import Item, Run
from tarsier_py._tree.words import folded

_MOST_NODES_AFTER_A_HEADING = 80
_MOST_HEADINGS = 8


def list_named(scope: Scope, wanted: Wanted, *, is_of_models: bool) -> Sequence[Item]:
    words = {word for label in wanted.labels for word in label.split()}
    stems = {each.removesuffix("s") if len(each) > 3 else each for each in words}
    stems -= concept("filler").names - {"review", "post", "question", "offer", "product", "item"}

    def is_named(words: Iterable[str]) -> bool:
        return any(word.startswith(stem) and len(word) <= len(stem) + 2 for word in words for stem in stems)

    def is_marked(item: Item, levels: int) -> bool:
        above = [each for each in item.nodes[0].nearest(levels) if not (scope.title and each.holds(scope.title))]
        return any(is_named(words_in_markup(f"{each.row.classes} {each.row.itemprop}")) for each in above)

    headings = [each for each in scope.page.nodes[scope.start : scope.end] if each.is_heading and each.length]
    named = [each for each in headings if not scope.is_title(each) and is_named(folded(scope.text_of(each)).split())]

    def lists_in(run: Run) -> Iterator[tuple[float, list[Item]]]:
        """Like lists under different headings are one run, so each item must be named."""
        own = [each for each in run.items if scope.start <= each.start < scope.end and each.length]
        own = [each for each in own if scope.is_entry or scope.page.zones[each.start] != SURROUNDINGS]
        # A whole list is not one text.
        own = [each for each in own if is_of_models or not any(node.name in ("ul", "ol") for node in each.nodes)]
        for heading in named[:_MOST_HEADINGS]:
            items = _under(heading, headings, run, own)
            if len(items) > 1 or (items and (is_marked(items[0], 1) or items[0].nodes[0].name == "li")):
                yield 1, items
        if len(items := [each for each in own if is_marked(each, 4)]) > 1:
            yield 1 if is_marked(items[0], 1) else 0.5, items

    lists = [
        each for run in scope.page.all_runs if not (scope.title and run.item_of(scope.title)) for each in lists_in(run)
    ]
    return max(
        lists, key=lambda each: (len(each[1]) > 1, each[0], sum(item.length for item in each[1])), default=(0, [])
    )[1]


def _under(heading: Node, headings: Sequence[Node], run: Run, items: Sequence[Item]) -> list[Item]:
    """Those up to the next heading that is not a lesser one, nor that of an entry."""
    later = [each for each in items if each.start >= heading.end]
    if not later or later[0].start - heading.index > _MOST_NODES_AFTER_A_HEADING or run.item_of(heading):
        return []
    ends = (each for each in headings if each.index >= heading.end and _level(each) <= _level(heading))
    # Entries that do not start at once may be the next sections.
    starts_at_once = later[0].start - heading.end < 3
    end = next((each.index for each in ends if not (starts_at_once and run.item_of(each))), None)
    return list(itertools.takewhile(lambda each: end is None or each.end <= end, later))


def _level(heading: Node) -> str:
    return heading.row.value or (heading.name[1:] if len(heading.name) == 2 else "2")


def title_of(scope: Scope, item: Item) -> Node | None:
    nodes = scope.page.nodes[item.start : item.end]
    named = (each for each in nodes if each.length and (each.is_heading or each.row.itemprop in ("name", "headline")))
    return next(named, None) or next((each for each in nodes if each.length and each.row.href.startswith("http")), None)
