"""Targets that exist only as pixels: what a canvas draws, and a point of a screenshot."""

import math
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box
from tarsier_py._drivers.base import Driver, Point
from tarsier_py._read.numbering import CanvasPart, Tags, Target
from tarsier_py._read.read import Request, read
from tarsier_py._read.settings import Settings
from tarsier_py._tree.element import Element

_POINT = re.compile(r"\s*[(\[]?\s*(-?\d+(?:\.\d+)?)\s*,\s*(-?\d+(?:\.\d+)?)\s*[)\]]?\s*")
_LOOKS = 3
# A look that took longer has parsed something, and the canvas may have changed again meanwhile.
_FRESH_S = 1.0
# A frame of another process paints a little after it has scrolled.
_PAUSE_S = 0.1


async def as_drawn_now(
    target: Target, driver: Driver, settings: Settings, aim: Callable[[Target], Awaitable[object]]
) -> Target | None:
    """The same words in the same row, wherever the canvas has them now."""
    await aim(target)
    found = None
    for _ in range(_LOOKS):
        own, start = Tags(), time.monotonic()
        await read(driver, own, Request(tag_text_elements=True, structure=False), settings)
        number = own.number_of(target.world, target.key, target.canvas_part)
        found = None if number is None else own.target(number, await driver.top())
        if found and time.monotonic() - start < _FRESH_S:
            break
        await driver.runtime.sleep(0 if found else _PAUSE_S)
    return found and replace(found, element=replace(target.element, box=found.element.box))


def point_in(tag: object) -> Point | None:
    if isinstance(tag, str) and (written := _POINT.fullmatch(tag[:100])):
        return float(written[1]), float(written[2])
    if (
        isinstance(tag, tuple)
        and len(tag) == 2
        and all(isinstance(each, int | float) and math.isfinite(each) for each in tag)
    ):
        return tag[0], tag[1]
    return None


class _Point(Element):
    @property
    def tag(self) -> str:
        return "The point"


async def target_at_point(driver: Driver, point: Point) -> Target:
    top = await driver.top()
    key, across, down = await top.tagger.element_at_pixel(point)
    if key < 0:
        raise TarsierError(
            f"{point[0]:g},{point[1]:g} is outside the screenshot, which has {across:.0f} by {down:.0f} pixels."
        )
    element = _Point(id=-1, symbol="$", role="point", name=f"{point[0]:g},{point[1]:g}", box=Box(0, 0, 0, 0))
    return Target(top, key, element, CanvasPart(point, (across, down)))
