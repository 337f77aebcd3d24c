"""Runs the tagger in a page and in each frame that needs a world of its own."""

from collections.abc import Iterator

from tarsier_py._drivers.base import Driver, Wire, World, in_top
from tarsier_py._errors import DocumentGoneError, TarsierError

# A frame that hangs must not use up the time of the whole read.
_FRAME_SHARE_OF_TIMEOUT = 0.3
_LONGEST_FRAME_WAIT_S = 5.0


async def fetch(driver: Driver, options: Wire, timeout_s: float) -> Wire:
    """The capture of the top document. Each capture in it gains its "world", and each unread frame a "failure"."""

    async def captured(world: World) -> tuple[Wire, World]:
        return await world.capture(options), world

    top = await in_top(driver, captured)
    await _Frames(driver, min(timeout_s * _FRAME_SHARE_OF_TIMEOUT, _LONGEST_FRAME_WAIT_S)).fill(*top)
    return top[0]


class _Frames:
    def __init__(self, driver: Driver, wait_s: float) -> None:
        self._runtime = driver.runtime
        self._wait_s = wait_s

    async def fill(self, capture: Wire, world: World) -> None:
        foreign = list(_foreign_frames(capture, world))
        if foreign:
            await self._runtime.gather(self._read(frame, world) for frame in foreign)

    async def _read(self, frame: Wire, parent: World) -> None:
        try:
            async with self._runtime.deadline(self._wait_s):
                frame["capture"], world = await _capture_frame(frame, parent)
        except TimeoutError:
            frame["failure"] = f"did not answer within {self._wait_s:g} s"
        except DocumentGoneError:
            frame["failure"] = "has not loaded"
        except TarsierError as error:
            frame["failure"] = f"failed ({error})"
        else:
            await self.fill(frame["capture"], world)


async def _capture_frame(frame: Wire, parent: World) -> tuple[Wire, World]:
    try:
        world = await parent.frame(frame["key"])
        return await world.capture(frame["options"]), world
    except DocumentGoneError:
        parent.forget_frame(frame["key"])
    world = await parent.frame(frame["key"])
    return await world.capture(frame["options"]), world


def _foreign_frames(capture: Wire, world: World) -> Iterator[Wire]:
    capture["world"] = world
    for frame in capture["frames"]:
        if frame["capture"] is None:
            yield frame
        else:
            yield from _foreign_frames(frame["capture"], world)
