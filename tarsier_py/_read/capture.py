"""Runs the tagger in a page and in each frame that needs a world of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tarsier_py._base.errors import DocumentGoneError, TarsierError
from tarsier_py._drivers.base import Driver, World, in_top
from tarsier_py._drivers.runtime import Runtime
from tarsier_py._drivers.wire import Capture, Options, WireFrame
from tarsier_py._read.looks.recognition import recognise_looks
from tarsier_py._read.looks.signs import Signs
from tarsier_py._tree.content import Node
from tarsier_py._tree.tables import Table

# A frame that hangs must not use up the time of the whole read.
_FRAME_SHARE_OF_TIMEOUT = 0.3
_LONGEST_FRAME_WAIT_S = 5.0


@dataclass(slots=True, eq=False)
class Document:
    wire: Capture
    world: World
    frames: "list[Document | str]"
    """For each frame its document, or why that could not be read."""
    recognised: dict[int, Node | None] = field(default_factory=dict)
    """What OCR or vision has found in its regions, by their indexes."""
    drawn_tables: dict[int, Sequence[Table]] = field(default_factory=dict)
    signs: Signs | None = field(init=False)

    def __post_init__(self) -> None:
        self.signs = recognise_looks(self.wire)

    def and_its_frames(self) -> "Iterator[Document]":
        yield self
        for frame in self.frames:
            if isinstance(frame, Document):
                yield from frame.and_its_frames()


async def capture(driver: Driver, options: Options, timeout_s: float) -> Document:
    async def captured(world: World) -> tuple[Capture, World]:
        return await world.capture(options), world

    wait_s = min(timeout_s * _FRAME_SHARE_OF_TIMEOUT, _LONGEST_FRAME_WAIT_S)
    return await _with_frames(*await in_top(driver, captured), driver.runtime, wait_s)


async def _with_frames(wire: Capture, world: World, runtime: Runtime, wait_s: float) -> Document:
    async def document_in(frame: WireFrame) -> Document | str:
        if frame["capture"]:
            return await _with_frames(frame["capture"], world, runtime, wait_s)
        try:
            async with runtime.deadline(wait_s):
                own = await _capture_frame(frame, world)
        except TimeoutError:
            return f"did not answer within {wait_s:g} s"
        except DocumentGoneError:
            return "has not loaded"
        except TarsierError as error:
            return f"failed ({error})"
        return await _with_frames(*own, runtime, wait_s)

    return Document(wire, world, await runtime.gather(map(document_in, wire["frames"])))


async def _capture_frame(frame: WireFrame, parent: World) -> tuple[Capture, World]:
    try:
        world = await parent.frame(frame["key"])
        return await world.capture(frame["options"]), world
    except DocumentGoneError:
        parent.forget_frame(frame["key"])
    world = await parent.frame(frame["key"])
    return await world.capture(frame["options"]), world
