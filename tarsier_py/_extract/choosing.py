"""Tells which runs are lists of records, and which of those is the page's main one."""

import itertools
import math
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass

from tarsier_py._extract.threads import is_a_reply
from tarsier_py._tree.nodes import Node, lie_side_by_side, likeness
from tarsier_py._tree.page import ASIDE, SURROUNDINGS, Page
from tarsier_py._tree.runs import Item, Run

# A run whose text is mostly that of an inner list only groups that list: its items are rows of a grid, or sections.
_GROUPING_SHARE = 0.6
_MOST_LINKS_OF_A_RECORD = 8
_MOST_CHARACTERS_WEIGHED, _MOST_VALUES_WEIGHED = 160, 5
_LONGEST_MENU_ENTRY = 28
_NOT_A_LIST = 0.02
# Parts always weigh more than their wholes. Beyond this the wholes are mere sections of the page.
_MOST_GAIN_BY_SPLITTING = 6
_MOST_LEVELS = 8
_COHESIVE = 0.75

Held = list[tuple[Item, Item]]
"""Outer items, each with an inner one that it holds."""


@dataclass(slots=True, eq=False)
class Listing:
    run: Run
    values: float
    """How many an item has, typically."""
    linked: float
    """The share of its items that have an address of their own."""
    length: int
    cohesion: float
    """How alike its items are, from 0 to 1."""
    weight: float
    """How much it looks like a list of records, wherever it lies."""
    is_part: bool = False
    """Whether its items are only parts, or groups, of the records of another list."""


def listings_of(page: Page) -> list[Listing]:
    """The heaviest first."""
    listings = [_measured(page, run) for run in page.runs]
    nested = _nested(listings)
    for outer, inners in nested.items():
        grouped = [each for inner, held in inners.items() if _only_groups(page, outer, inner, held) for _, each in held]
        outer.is_part = _length_of(grouped) > _GROUPING_SHARE * outer.length
    for outer, inners in nested.items():
        for inner, held in inners.items() if not outer.is_part else ():
            inner.is_part |= (
                2 * len(held) > len(inner.run.items) and outer.weight > inner.weight / _MOST_GAIN_BY_SPLITTING
            )
    return sorted(listings, key=lambda each: (each.is_part, -each.weight))


def _measured(page: Page, run: Run) -> Listing:
    items = run.items
    counts = [page.count_values(item.start, item.end) for item in items]
    addresses = [{link.row.href for link in page.links_in(item)[:_MOST_LINKS_OF_A_RECORD]} for item in items]
    uses = Counter(address for each in addresses for address in each)
    is_linked = [any(uses[address] <= max(1, len(items) / 4) for address in each) for each in addresses]
    weight = sum(map(_weight, items, counts, is_linked))
    distinct = len({(item.length, *each) for item, each in zip(items, addresses, strict=True)})
    length = sum(item.length for item in items)
    weight *= len(items) / (len(items) + 2) * (0.5 if distinct == 1 else 1)
    cohesion = statistics.fmean([likeness(a.shape, b.shape) for a, b in itertools.pairwise(items)] or [1])
    return Listing(run, statistics.median(counts), sum(is_linked) / len(items), length, cohesion, weight * cohesion)


def _weight(item: Item, values: int, is_linked: bool) -> float:
    box = item.box
    size = math.sqrt(min(item.length, _MOST_CHARACTERS_WEIGHED) + 4) * math.pow(
        min(max(box.width * box.height, 1), 1e5), 0.25
    )
    if values < 2 and not is_linked:
        return size * (0.3 if item.nodes[0].name == "li" else _NOT_A_LIST)
    return size * (1 + 0.2 * min(values, _MOST_VALUES_WEIGHED)) * (1 if is_linked else 0.5)


def _nested(listings: list[Listing]) -> dict[Listing, dict[Listing, Held]]:
    """For each listing, those that lie in its items. The outermost come first."""
    entries = [(item, listing) for listing in listings for item in listing.run.items]
    nested: defaultdict[Listing, defaultdict[Listing, Held]] = defaultdict(lambda: defaultdict(list))
    around: list[tuple[Item, Listing]] = []
    for item, listing in sorted(entries, key=lambda each: (each[0].start, -each[0].end, -len(each[1].run.items))):
        while around and around[-1][0].end < item.end:
            around.pop()
        for holder, outer in around[-_MOST_LEVELS:]:
            nested[outer][listing].append((holder, item))
        around.append((item, listing))
    return {outer: dict(inners) for outer, inners in nested.items()}


def _length_of(items: list[Item]) -> int:
    length = end = 0
    for item in sorted(items, key=lambda each: (each.start, -each.end)):
        if item.start >= end:
            length, end = length + item.length, item.end
    return length


def _only_groups(page: Page, outer: Listing, inner: Listing, held: Held) -> bool:
    # See test_rows_of_a_grid_are_one_list_of_cards.
    holders = list(dict.fromkeys(holder for holder, _ in held))
    each_holds, length = len(held) / len(holders), sum(item.length for _, item in held)
    example = inner.run.example
    if (
        each_holds < 1.4
        or (inner.values < 2 and inner.linked < 0.5)
        or (inner.cohesion < _COHESIVE and inner.linked < 0.7)
    ):
        return False
    if is_a_reply(page, held[0][1].nodes[0], held[0][0].nodes[0]):
        return False
    if example.nodes[0].is_cell:
        return inner.values >= 2 and inner.linked > 0.8 and length > 0.9 * outer.length
    own_links = statistics.mean(_has_own_link(page, item, inner.run) for item in holders[:50])
    if own_links > 0.5:
        return inner.linked >= 0.5 and (inner.values >= 2 or each_holds > _MOST_LINKS_OF_A_RECORD)
    is_uneven = len({item.length // 20 for item in outer.run.items}) > 1
    return (
        inner.linked >= 0.5
        or (inner.values >= 3 and is_uneven)
        or (length > 0.9 * outer.length and not _are_labelled(page, inner))
    )


def _are_labelled(page: Page, inner: Listing) -> bool:
    """Whether the same first words come again and again, as the labels of each card do."""
    # See test_keys_come_from_headers_and_labels.
    firsts = [value.text for item in inner.run.items[:200] for value in page.values_in(item.start, item.end)[:1]]
    return len(set(firsts)) <= len(firsts) / 2


def _has_own_link(page: Page, item: Item, inner: Run) -> bool:
    # See test_the_topics_of_a_record_are_one_field.
    return any("#" not in link.row.href and not inner.item_of(link) for link in page.links_in(item)[:3])


def main_among(page: Page, listings: list[Listing]) -> Listing | None:
    scores = {each: each.weight * _place_factor(page, each) for each in listings if not each.is_part}
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] > 0 else None


def _place_factor(page: Page, listing: Listing) -> float:
    items = listing.run.items
    first = listing.run.example.nodes[0]
    zone = page.zones[first.index]
    is_bare = listing.values < 2
    is_short = listing.length < _LONGEST_MENU_ENTRY * len(items)
    is_a_bar = is_bare and is_short and lie_side_by_side([item.nodes[0] for item in items]) and first.box.height < 80
    if zone == SURROUNDINGS or is_a_bar or (is_bare and is_short and zone == ASIDE):
        return 0
    is_prose = first.name == "p" or (is_bare and first.name != "li" and not first.classes)
    if (is_prose and listing.linked < 0.5) or (len(items) <= 3 and listing.cohesion < _COHESIVE):
        return 0
    page_box = page.nodes[0].box
    left, right = min(item.box.left for item in items), max(item.box.right for item in items)
    is_at_the_side = right < page_box.left + 0.35 * page_box.width or left > page_box.right - 0.35 * page_box.width
    return (0.2 if zone == ASIDE else 1) * (0.3 if is_at_the_side else 1) * (0.5 if is_bare and is_short else 1)


def around(listings: list[Listing], examples: list[Node]) -> Listing | None:
    """The list that an example is most likely meant for."""
    return next((each for each in listings if any(map(each.run.item_of, examples))), None)
