"""What is ranked, and what ranking gives."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box

if TYPE_CHECKING:
    from tarsier_py.vision import ParsedScreen


@dataclass(frozen=True, slots=True, kw_only=True)
class Candidate:
    """Something that an instruction may mean, from a DOM, a view hierarchy, OCR or a detector."""

    id: int
    box: Box
    role: str = ""
    text: str = ""
    """The words that it shows."""
    name: str = ""
    """Its accessible name, caption or identifier."""
    label: str = ""
    """The words beside it that name it."""
    context: str = ""
    """The words of its row or card."""
    href: str | None = None
    section: str = ""
    """The headings over it."""
    hints: str = ""
    """Words that nobody sees, such as class names."""
    options: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()
    """Any keys that it shares with the other entries of a list, among which "second" counts."""

    def __post_init__(self) -> None:
        if not isinstance(self.id, int):
            raise TarsierError(f"A candidate's id must be a whole number, not {self.id!r:.60}.")
        try:
            box = Box(*map(float, self.box))
        except (TypeError, ValueError):
            box = None
        if box is None or not all(map(math.isfinite, box)):
            raise TarsierError(f"The box of candidate {self.id} is {self.box!r:.60}. Give left, top, right, bottom.")
        (left, right), (top, bottom) = sorted(box[::2]), sorted(box[1::2])
        object.__setattr__(self, "box", Box(left, top, right, bottom))
        for name in ("role", "text", "name", "label", "context", "section", "hints"):
            if not isinstance(value := getattr(self, name), str):
                raise TarsierError(f"The {name} of candidate {self.id} is {value!r:.60}. Give a string, or omit it.")
        for name in ("options", "lists"):
            if not isinstance(value := getattr(self, name), tuple | list) or not all(isinstance(v, str) for v in value):
                raise TarsierError(f"The {name} of candidate {self.id} are {value!r:.60}. Give strings, or omit them.")
            object.__setattr__(self, name, tuple(value))
        if not isinstance(self.href, str | None):
            raise TarsierError(f"The href of candidate {self.id} is {self.href!r:.60}. Give a string, or omit it.")


@dataclass(frozen=True, slots=True)
class Ranked:
    candidate: Candidate
    score: float
    """About the chance that it is the one meant."""
    action: str
    """What the instruction asks of it: "click", "type", "select" or "hover"."""

    @property
    def id(self) -> int:
        return self.candidate.id


def candidates_in(screen: "ParsedScreen") -> list[Candidate]:
    """What a ScreenParser found, by the numbers that it draws."""
    if not isinstance(getattr(screen, "elements", None), tuple | list):
        raise TarsierError("candidates_in takes what ScreenParser.parse gives. For a page, use tarsier.candidates.")
    return [
        Candidate(
            id=number,
            box=each.box,
            role="button" if each.kind == "icon" and each.has_words else each.kind,
            text=each.content if each.has_words else "",
            name="" if each.has_words else each.content,
        )
        for number, each in enumerate(screen.elements)
    ]
