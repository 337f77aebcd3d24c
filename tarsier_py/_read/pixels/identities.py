"""What a tag on a canvas stands for, so that it never passes to a look-alike."""

import re
import zlib
from collections import Counter
from collections.abc import Sequence

from tarsier_py._read.pixels.sightings import Sighting

Identity = tuple[object, ...]
Rows = list[list[list[Sighting]]]
"""A grid: rows of cells."""

# It means nothing without what it is for, even where it shows only once.
_AN_ACTION = re.compile(r"(?i)\W*(?:delete|remove|edit|open|view|close|cancel|approve|reject|pay|add|save|select|ok)\b")
_A_KEY = re.compile(r".*[^\W\d].*|#?\d{3,}")
# In heights of its own text.
_FARTHEST_TITLE = 8
_PLACE_PX = 8


def identities_of(lines: list[list[Sighting]], grids: Sequence[Rows]) -> dict[Sighting, Identity]:
    """A thing is its words and what names its row or its card."""
    everything = [each for line in lines for each in line]
    uses = Counter(each.text for each in everything)
    names = [
        each
        for each in everything
        if uses[each.text] == 1 and _A_KEY.fullmatch(each.text) and not _AN_ACTION.match(each.text)
    ]
    contexts: dict[Sighting, Identity] = {}
    for grid in grids:
        for row in grid:
            name = _name_of_row([each.text for cell in row for each in cell if each.text], uses)
            for cell, top in zip(row, grid[0], strict=True):
                header = " ".join(each.text for each in top if any(map(str.isalpha, each.text)))
                contexts |= dict.fromkeys(cell, (name, header))
    stands_alone = set(names)
    for each in everything:
        if each not in contexts:
            contexts[each] = () if each in stands_alone else _names_near(each, names)
    identities = {
        each: (each.text, each.caption, each.pixels, contexts[each], () if each.text else _place(each))
        for each in everything
    }
    # Twins that only their places tell apart last only while nothing else changes.
    alike, whole = Counter(identities.values()), zlib.crc32(repr([each.text for each in everything]).encode())
    return {each: (*own, _place(each), whole) if alike[own] > 1 else own for each, own in identities.items()}


def _name_of_row(texts: list[str], uses: Counter[str]) -> tuple[str, ...]:
    """Its first two keys, if the first is its own. Otherwise all of it. The number of the row is no part of it."""
    cells = texts[1:] if len(texts) > 1 and re.fullmatch(r"\d\d?", texts[0]) else texts
    keys = [text for text in cells if _A_KEY.fullmatch(text)]
    return tuple(keys[:2] if keys and keys[0] == cells[0] and uses[keys[0]] == 1 else cells)


def _names_near(thing: Sighting, names: list[Sighting]) -> Identity:
    """The nearest before it on its line, and the nearest over it."""
    box, reach = thing.box, _FARTHEST_TITLE * thing.box.height
    before = [
        each for each in names if each.box.top < box.center[1] < each.box.bottom and each.box.right <= box.left + 2
    ]
    above = [
        each
        for each in names
        if 0 < box.center[1] - each.box.bottom < reach
        and box.left - reach < each.box.right
        and each.box.left < box.right
    ]
    nearest = max(before, key=lambda each: each.box.right, default=None)
    title = min(above, key=lambda each: box.top - each.box.bottom + max(0, box.left - each.box.right), default=None)
    return nearest and nearest.text, title and title.text


def _place(thing: Sighting) -> tuple[int, int]:
    return round(thing.box.left / _PLACE_PX), round(thing.box.top / _PLACE_PX)
