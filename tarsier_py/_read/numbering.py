"""The numbers that one Tarsier has given out on one page."""

import re
from dataclasses import dataclass, field, replace

from tarsier_py._base.errors import StaleTagError, TarsierError
from tarsier_py._drivers.base import World
from tarsier_py._layout.notation import escaped
from tarsier_py._tree.element import Element
from tarsier_py._tree.outline import Outline

Tag = int | str | tuple[float, float]
"""A tag as a model writes it: 14, "14", "$14" or "[$14]". Or a reference, or a pixel of the viewport's screenshot."""

# Tags that no recent read has shown are forgotten beyond this many, so that a long-lived page stays level.
_MOST_UNSEEN_TAGS = 10_000
_WRITTEN_TAG = re.compile(r"""[\s"'`]*\[?\s*[#@$]?\s*([0-9]{1,15})\s*\]?[\s"'`]*""")


@dataclass(frozen=True, slots=True)
class CanvasPart:
    """A control that exists only as pixels of a canvas."""

    identity: tuple[object, ...]
    """Its words and those of its row. It stays the same part while they do, wherever it is drawn."""
    place: tuple[float, float] = field(compare=False)
    """Its centre, in shares of the canvas's width and height."""
    is_cell: bool = field(default=False, compare=False)
    canvas_size: tuple[float, float] | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Target:
    """An element as it was last read, and the way to it."""

    world: World
    key: int
    element: Element
    canvas_part: CanvasPart | None = None
    """If set, the key is that of the canvas."""
    is_tag_shown: bool = True

    def part(self, key: int) -> "Target":
        """Another element of its widget, which errors call by the widget's tag."""
        return replace(self, key=key)

    def __str__(self) -> str:
        name = self.element.text or self.element.name
        tag = self.element.tag if self.is_tag_shown else "The entry"
        return f'{tag} "{escaped(name[:60])}"' if name else tag


@dataclass(slots=True)
class Numbering:
    next: int = 0


class Tags:
    """No number is given out twice, not even after a navigation: else the old page's 14 would hit the new page's."""

    def __init__(self, *, are_shown: bool = True) -> None:
        self.are_shown = are_shown
        """False for the numbers that an action uses for itself, which no error may name."""
        self._numbering = Numbering()
        self._top: World | None = None
        self._numbers: dict[tuple[World, int, CanvasPart | None], int] = {}
        self._targets: dict[int, tuple[World, int, Element, CanvasPart | None]] = {}
        self._seen = 0
        self._most_seen = 0
        self.last_outline: Outline | None = None
        """Of the latest read that was not an action's own, against which an action's effect shows."""
        self.last_action = ""
        self.searched_words: list[str] = []
        """Those of the last few searches, which keep their tags."""

    def join(self, numbering: Numbering) -> None:
        numbering.next = max(numbering.next, self._numbering.next)
        self._numbering = numbering

    def start_read(self, top: World) -> None:
        if top is not self._top:
            self._top = top
            self._numbers.clear()
            self.searched_words = self.searched_words[-1:] if self.last_action == "search" else []
            self._targets.clear()
            self._most_seen = self._seen = 0
        # By the largest read and not the last, since the reads of an action see only the viewport.
        self._most_seen = max(self._most_seen, self._seen)
        surplus = len(self._targets) - self._most_seen - _MOST_UNSEEN_TAGS
        for number in list(self._targets)[:surplus] if surplus > 0 else ():
            world, key, _, canvas_part = self._targets.pop(number)
            del self._numbers[world, key, canvas_part]
        self._seen = 0

    def number_for(self, world: World, key: int, canvas_part: CanvasPart | None) -> int:
        number = self._numbers.get((world, key, canvas_part))
        if number is None:
            number = self._numbers[world, key, canvas_part] = self._numbering.next
            self._numbering.next += 1
        return number

    def number_of(self, world: World, key: int, canvas_part: CanvasPart | None = None) -> int | None:
        return self._numbers.get((world, key, canvas_part))

    def remember(self, world: World, key: int, element: Element, canvas_part: CanvasPart | None) -> None:
        # Putting it last keeps the dict in the order in which tags were last seen.
        self._targets.pop(element.id, None)
        self._targets[element.id] = world, key, element, canvas_part
        self._seen += 1

    def adopt(self, others: "Tags", element: Element) -> Element:
        """Gives a number of its own to an element of another's last read."""
        world, key, _, canvas_part = others._targets[element.id]
        if others._top and others._top is not self._top:
            self.start_read(others._top)
        own = replace(element, id=self.number_for(world, key, canvas_part))
        self.remember(world, key, own, canvas_part)
        return own

    def target(self, tag: Tag, top: World) -> Target:
        number = parse_tag(tag)
        if number >= self._numbering.next:
            cure = "Use a tag from the latest text." if self._top else "Read the page with this Tarsier first."
            raise TarsierError(f"There is no tag {number} on this page. {cure}")
        if number not in self._targets or top is not self._top:
            raise StaleTagError(
                f"Tag {number} is from an earlier page or another tab. Read the page again, and use its tags."
            )
        return Target(*self._targets[number], self.are_shown)


def parse_tag(tag: object) -> int:
    if isinstance(tag, float) and tag.is_integer():
        tag = int(tag)
    if isinstance(tag, int | str) and (written := _WRITTEN_TAG.fullmatch(str(tag)[:100])):
        return int(written[1])
    raise TarsierError(f"{tag!r:.80} is not a tag. Pass a tag's number, such as 14 for [$14].")
