"""The numbers that one Tarsier has given out on one page."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from tarsier_py._drivers.base import World
from tarsier_py._element import Element
from tarsier_py._errors import StaleTagError, TarsierError
from tarsier_py._render.notation import escaped

Tag = int | str
"""A tag as a model writes it: 14, "14", "$14" or "[$14]"."""

# Tags that no recent read has shown are forgotten beyond this many, so that a long-lived page stays level.
_MOST_UNSEEN_TAGS = 10_000
_WRITTEN_TAG = re.compile(r"""[\s"'`]*\[?\s*[#@$]?\s*([0-9]{1,15})\s*\]?[\s"'`]*""")


class Patch(NamedTuple):
    """A control that exists only as pixels of a canvas."""

    place: tuple[float, float]
    """Its centre, in shares of the canvas's width and height."""
    thumbnail: bytes


@dataclass(frozen=True, slots=True)
class Target:
    """An element as it was last read, and the way to it."""

    world: World
    key: int
    element: Element
    patch: Patch | None = None
    """If set, the key is that of the canvas."""

    def __str__(self) -> str:
        name = self.element.text or self.element.name
        return f'{self.element.tag} "{escaped(name[:60])}"' if name else self.element.tag


@dataclass(slots=True)
class Numbering:
    next: int = 0


class Tags:
    """No number is given out twice, not even after a navigation: else the old page's 14 would hit the new page's."""

    def __init__(self) -> None:
        self._numbering = Numbering()
        self._top: World | None = None
        self._numbers: dict[tuple[World, int, Patch | None], int] = {}
        self._targets: dict[int, tuple[World, int, Element, Patch | None]] = {}
        self._seen_last = 0

    def join(self, numbering: Numbering) -> None:
        numbering.next = max(numbering.next, self._numbering.next)
        self._numbering = numbering

    def start_read(self, top: World) -> None:
        if top is not self._top:
            self._top = top
            self._numbers.clear()
            self._targets.clear()
        surplus = len(self._targets) - self._seen_last - _MOST_UNSEEN_TAGS
        for number in list(self._targets)[:surplus] if surplus > 0 else ():
            world, key, _, patch = self._targets.pop(number)
            del self._numbers[world, key, patch]
        self._seen_last = 0

    def number_for(self, world: World, key: int, patch: Patch | None) -> int:
        number = self._numbers.get((world, key, patch))
        if number is None:
            number = self._numbers[world, key, patch] = self._numbering.next
            self._numbering.next += 1
        return number

    def remember(self, world: World, key: int, element: Element, patch: Patch | None) -> None:
        # Putting it last keeps the dict in the order in which tags were last seen.
        self._targets.pop(element.id, None)
        self._targets[element.id] = world, key, element, patch
        self._seen_last += 1

    def target(self, tag: Tag, top: World) -> Target:
        number = parse_tag(tag)
        if number >= self._numbering.next:
            cure = (
                "Use a tag from the latest text." if self._numbering.next else "Read the page with this Tarsier first."
            )
            raise TarsierError(f"There is no tag {number} on this page. {cure}")
        if number not in self._targets or top is not self._top:
            raise StaleTagError(
                f"Tag {number} is from an earlier page or another tab. Read the page again, and use its tags."
            )
        return Target(*self._targets[number])


def parse_tag(tag: object) -> int:
    if isinstance(tag, float) and tag.is_integer():
        tag = int(tag)
    if isinstance(tag, int | str) and (written := _WRITTEN_TAG.fullmatch(str(tag)[:100])):
        return int(written[1])
    raise TarsierError(f"{tag!r:.80} is not a tag. Pass a tag's number, such as 14 for [$14].")
