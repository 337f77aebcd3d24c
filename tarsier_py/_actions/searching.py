"""Finds words anywhere on a page, and puts a tag on them."""

import re
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import NamedTuple

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.scrolling import Area, area_around
from tarsier_py._base.errors import TarsierError
from tarsier_py._layout.notation import TAG, comparable
from tarsier_py._read.numbering import Tags, Target
from tarsier_py._snapshot.element import Element
from tarsier_py._snapshot.snapshot import Snapshot

_SEARCHES_KEPT = 4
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
    if hits := list(_hits(await read(), words)):
        return hits
    top, give_up_at = await actor.driver.top(), time.monotonic() + actor.patience_s
    own = await area_around(actor, within) if within else None
    for area in [own] if own else [Area(actor, top, wire) for wire in await top.call("virtualAreas")]:
        async for _ in area.sweep(words, give_up_at):
            if hits := list(_hits(await read(), words)):
                return hits
        if not area.is_swept:
            raise TarsierError(
                f'"{text[:100]}" is not in the part of a long list that there was time for. '
                "Search again to go on from there, or use the page's own filter."
            )
    return []


def _hits(snapshot: Snapshot, words: str) -> Iterator[Hit]:
    wanted = comparable(words)
    for line in snapshot.text.splitlines():
        if line.lstrip().startswith("--- ") or not _has(line, wanted):
            continue
        # The last tag from which the words can still be read is theirs.
        starts = [tag for tag in TAG.finditer(line) if _has(line[tag.start() :], wanted)]
        ends = [*(tag.start() for tag in starts[1:]), len(line)][: len(starts)]
        own = [tag for tag, end in zip(starts, ends, strict=True) if _has(line[tag.start() : end], wanted)]
        for tag in own:
            yield Hit(snapshot.elements.get(int(tag[1])), _around(line, tag.start(), len(words)))
        if not own:
            yield Hit(None, _around(line, max(line.casefold().find(wanted), 0), len(words)))


def _has(text: str, wanted: str) -> bool:
    before, after = (r"(?<!\d)" if wanted[0].isdigit() else ""), (r"(?!\d)" if wanted[-1].isdigit() else "")
    return bool(re.search(before + re.escape(wanted) + after, comparable(text)))


def _around(line: str, at: int, length: int) -> str:
    before, after = " ".join(line[:at].split()), " ".join(line[at:].split())
    if len(before) > _CHARACTERS_AROUND:
        before = f"… {before[-_CHARACTERS_AROUND:].partition(' ')[2]}"
    if len(after) > 3 * _CHARACTERS_AROUND + length:
        after = f"{after[: 3 * _CHARACTERS_AROUND + length].rpartition(' ')[0]} …"
    return f"{before} {after}".strip()
