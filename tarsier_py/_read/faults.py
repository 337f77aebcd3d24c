"""What is wrong with how a page is drawn, with a tag on each place."""

from collections.abc import Callable
from dataclasses import dataclass

from tarsier_py._base.geometry import Box, box_from
from tarsier_py._drivers.base import World
from tarsier_py._drivers.wire import FaultKind, WireFault
from tarsier_py._layout.notation import escaped
from tarsier_py._read.numbering import Tags
from tarsier_py._snapshot.snapshot import Snapshot
from tarsier_py._tree.element import Element
from tarsier_py._tree.paths import extended

_LONGEST_WORDS = 50


@dataclass(frozen=True, kw_only=True)
class VisualFault:
    kind: FaultKind
    element: Element
    """The control that has it, or else the element itself."""
    selector: str
    """Its tag name with its id or its first class, such as "div.price"."""
    box: Box
    message: str

    def __str__(self) -> str:
        return f"{self.element.tag} {self.message}"


async def visual_faults(
    world: World, tags: Tags, snapshot: Snapshot, hidden: Callable[[str], str]
) -> list[VisualFault]:
    """`snapshot` is of the page as it is now."""

    def fault(wire: WireFault) -> VisualFault:
        words = hidden(wire["words"])
        words = f"{words[:_LONGEST_WORDS]}…" if len(words) > _LONGEST_WORDS else words
        number = None if wire["controlKey"] is None else tags.number_of(world, wire["controlKey"])
        # A control that was tagged before it was covered keeps its number.
        element = None if number is None else snapshot.elements.get(number) or tags.target(number, world).element
        if element is None:
            element = Element(
                id=tags.number_for(world, wire["key"], None),
                symbol="",
                role="text",
                name=words,
                text=words,
                box=box_from(wire["box"]),
                reason="text",
                _path=extended((), wire["path"]["trees"], closed=wire["path"]["closed"]),
            )
            tags.remember(world, wire["key"], element, None)
        selector = hidden(wire["selector"])
        subject = f'{selector} "{escaped(words)}"' if words else selector
        message = f"{subject} {escaped(hidden(wire['detail']))}."
        return VisualFault(
            kind=wire["kind"], element=element, selector=selector, box=box_from(wire["box"]), message=message
        )

    return list(map(fault, await world.tagger.visual_faults()))
