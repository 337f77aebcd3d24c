"""From the structure of a page to the records of one of its lists."""

import itertools
from collections.abc import Sequence

from tarsier_py._base.garbage import collector_paused
from tarsier_py._extract.choosing import Listing, around, listings_of, main_among
from tarsier_py._extract.entries import Entry, entries_of
from tarsier_py._extract.examples import examples_for
from tarsier_py._extract.keys import lined_up
from tarsier_py._extract.records import Like, Records
from tarsier_py._extract.threads import with_replies
from tarsier_py._tree.runs import Item
from tarsier_py._tree.structure import Structure

NO_LIST = "The page has no list, apart from menus. If it has, pass an example from it as `like`."
NOT_IN_A_LIST = "The example is in nothing that repeats. Give one from inside a card, a row or an item."


def records_in(structure: Structure, like: Like | None, warnings: Sequence[str]) -> Records:
    with collector_paused():
        listing = listing_in(structure, like)
        if listing is None:
            return Records([], [*warnings, NO_LIST if like is None else NOT_IN_A_LIST])
        return Records(lined_up(entries_in(structure, listing.run.items)), warnings)


def listing_in(structure: Structure, like: Like | None) -> Listing | None:
    listings = listings_of(structure.page)
    if like is None:
        return main_among(structure.page, listings)
    return around(listings, examples_for(structure, like))


def entries_in(structure: Structure, items: Sequence[Item], labels: frozenset[str] = frozenset()) -> list[Entry]:
    entries = entries_of(structure, with_replies(structure.page, items), labels)
    # A virtual list reuses its elements, so that only their places give the order.
    by_top = sorted(entries, key=lambda entry: entry.record.box.top)
    is_one_column = all(a.record.box.bottom <= b.record.box.top + 2 for a, b in itertools.pairwise(by_top))
    return by_top if is_one_column else entries
