"""Finds words anywhere on a page, and puts a tag on them."""

import bisect
import itertools
import re
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import NamedTuple

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.scrolling import Area, area_around
from tarsier_py._base.errors import TarsierError
from tarsier_py._layout.notation import comparable
from tarsier_py._read.numbering import Tags, Target
from tarsier_py._snapshot.snapshot import Snapshot
from tarsier_py._tree.element import Element

_SEARCHES_KEPT = 4
_LONGEST_REST_S = 1.2
_CHARACTERS_AROUND = 160


class Hit(NamedTuple):
    """A place where some words show."""

    element: Element | None
    """What their tag stands for. Words behind a dialog, or in a disabled control, have none."""
    line: str


async def search(
    actor: Actor, tags: Tags, read: Callable[[], Awaitable[Snapshot]], text: str, within: Target | None
) -> list[Hit]:
    if not isinstance(text, str) or not (words := " ".join(text.lower().split())) or not comparable(words):
        raise TarsierError(f"Give the words to search for, not {text!r:.40}.")
    earlier = [each for each in tags.searched_words if each != words]
    tags.searched_words = [*earlier[1 - _SEARCHES_KEPT :], words]
    hits: list[Hit] = []

    async def look() -> list[Hit]:
        hits[:] = _hits(await read(), words)
        return hits

    async def is_tagged() -> bool:
        return any(hit.element for hit in await look())

    if await look():
        return hits
    top, give_up_at = await actor.driver.top(), time.monotonic() + actor.patience_s
    own = await area_around(actor, within) if within else None
    for area in [own] if own else [Area(actor, top, wire) for wire in await top.tagger.virtual_scrollers()]:
        async for _ in area.sweep(words, give_up_at):
            # Many lists let the pointer through their rows until the scrolling has stopped.
            if await look() and not any(hit.element for hit in hits):
                await actor.until(is_tagged, _LONGEST_REST_S)
            if hits:
                return hits
        if not area.is_swept:
            raise TarsierError(
                f'"{text[:100]}" is not in the part of a long list that there was time for. '
                "Search again to go on from there, or use the page's own filter."
            )
    return []


def _hits(snapshot: Snapshot, words: str) -> Iterator[Hit]:
    wanted, outline = comparable(words), snapshot._outline
    pattern = re.compile(r"(?<!\d)" * wanted[0].isdigit() + re.escape(wanted) + r"(?!\d)" * wanted[-1].isdigit())
    for row in outline.rows.values():
        spelt = [(stretch, " " * text.startswith(" ") + comparable(text)) for stretch, text in outline.spelt(row)]
        texts = [text if text.strip() else "" for _, text in spelt]
        ends = list(itertools.accumulate(map(len, texts)))
        hits: dict[int | None, Hit] = {}
        for found in pattern.finditer("".join(texts)):
            at = bisect.bisect_right(ends, found.start())
            # The last tag before the words is theirs.
            number = next((each.number for each, _ in reversed(spelt[: at + 1]) if each.number is not None), None)
            if number not in hits:
                element = None if number is None else snapshot.elements.get(number)
                hits[number] = Hit(
                    element, _around(outline.printed(row), element.tag if element else words, len(words))
                )
        yield from hits.values()


def _around(line: str, start: str, length: int) -> str:
    at = max(line.lower().find(start), 0)
    before, after = " ".join(line[:at].split()), " ".join(line[at:].split())
    if len(before) > _CHARACTERS_AROUND:
        before = f"… {before[-_CHARACTERS_AROUND:].partition(' ')[2]}"
    if len(after) > 3 * _CHARACTERS_AROUND + length:
        after = f"{after[: 3 * _CHARACTERS_AROUND + length].rpartition(' ')[0]} …"
    return f"{before} {after}".strip()
