"""What one walk leaves: a tree of phrases with their boxes."""

from dataclasses import dataclass, field
from typing import Literal

from tarsier_py._base.geometry import Box, bounds
from tarsier_py._tree.outline import Note


class Strike:
    """Starts or ends struck-out text."""


STRIKE = Strike()


@dataclass(slots=True, eq=False)
class Mark:
    """The place of a control in a phrase. It is written once the controls have their numbers."""

    tag: str = ""
    note: Note | None = None
    """What follows the tag: a name, a state, a value. It is page text, and is escaped as such."""
    number: int | None = None


Part = str | Mark | Strike
Kind = Literal["block", "table", "row", "area", "sequence", "scattered"]


@dataclass(slots=True)
class Phrase:
    """Words that read on from one another. A paragraph that wraps is one phrase."""

    parts: list[Part]
    box: Box
    holder: Box | None = None
    """The outermost box that holds nothing else, such as its cell."""
    first_line_bottom: float | None = None
    wrapped: bool = False
    heading: bool = False
    item: bool = False
    """Whether it is an entry of a list or a thread, so that its indentation has a meaning."""
    remark: bool = False
    """Whether the words are the library's own, and not the page's."""


@dataclass(slots=True)
class Group:
    """Content that belongs together.

    An area is a scrolling box or a frame, whose content can outgrow its box. A sequence keeps its children's order.
    So does a scattered group, whose children never share a line.
    """

    children: list["Phrase | Group"]
    kind: Kind = "block"
    own_box: Box | None = None
    holder: Box | None = None
    item: bool = False
    rtl: bool = False
    landmark: bool = False
    """Whether it is the page's main part, a menu or a sidebar, which shares no lines with another column."""
    box: Box = field(init=False)

    def __post_init__(self) -> None:
        self.box = self.own_box or bounds([child.box for child in self.children])


Node = Phrase | Group
