"""Checks that a control which vision found is still drawn where it was."""

import functools

from tarsier_py._drivers.base import Driver, Point
from tarsier_py._geometry import Box
from tarsier_py._identity import Patch
from tarsier_py._pixels.picture import Picture, png_width
from tarsier_py._pixels.thumbnails import look_alike, thumbnail

# A frame of another process paints a little after it has scrolled.
_LOOKS = 3
_PAUSE_S = 0.08


async def still_shows(driver: Driver, patch: Patch, was: Box, centre: Point) -> bool:
    viewport = Box(0, 0, *await (await driver.top()).call("viewportSize"))
    x, y = centre
    box = Box(x - was.width / 2, y - was.height / 2, x + was.width / 2, y + was.height / 2)
    for _ in range(_LOOKS):
        png, _covered = await driver.screenshot(viewport, viewport)
        picture = Picture(png, (0, 0), viewport, png_width(png) / viewport.width)
        if await driver.runtime.offload(functools.partial(_matches, picture, box, patch)):
            return True
        await driver.runtime.sleep(_PAUSE_S)
    return False


def _matches(picture: Picture, box: Box, patch: Patch) -> bool:
    return look_alike(patch.thumbnail, thumbnail(picture.crop(box)))
