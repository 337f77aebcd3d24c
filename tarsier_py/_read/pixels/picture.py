"""A screenshot that knows which part of the page it shows."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box, bounds, intersection, moved
from tarsier_py._base.images import crop, load_image, png_bytes
from tarsier_py._drivers.base import Driver, Point
from tarsier_py._drivers.wire import Capture, Options
from tarsier_py._marks.drawing import draw_marks
from tarsier_py._marks.placement import Marked
from tarsier_py._marks.style import TagStyle
from tarsier_py._read.capture import Document
from tarsier_py._read.decode import Findings
from tarsier_py._read.settings import TextSource

if TYPE_CHECKING:
    from PIL.Image import Image

# A page of 1280 by 60,000 at device scale 2 just fits.
_MOST_PIXELS = 320_000_000
_MOST_VIEWPORTS_WIDE = 4
# Glyphs can reach a little beyond their box.
_MARGIN_PX = 3


@dataclass(frozen=True)
class Picture:
    png: bytes
    origin: Point
    """Where the PNG's top left corner lies on the page. The PNG can cover more than the area."""
    area: Box
    scale: float

    @cached_property
    def _whole(self) -> "Image":
        return load_image(self.png)

    def crop(self, box: Box) -> "Image":
        x, y = self.origin
        left, top, right, bottom = map(round, moved(box, -x * self.scale, -y * self.scale, self.scale))
        width, height = self._whole.size
        return crop(self._whole, (left, top, max(left + 1, min(right, width)), max(top + 1, min(bottom, height))))

    def blacked_out(self, boxes: Sequence[Box]) -> "Picture":
        if not boxes:
            return self
        image, (x, y) = self._whole.copy(), self.origin
        for box in boxes:
            left, top, right, bottom = map(round, moved(box, -x * self.scale, -y * self.scale, self.scale))
            image.paste("black", (left - _MARGIN_PX, top - _MARGIN_PX, right + _MARGIN_PX, bottom + _MARGIN_PX))
        return replace(self, png=png_bytes(image))

    def marked_png(self, marked: Sequence[Marked], text_boxes: Sequence[Box], style: TagStyle) -> bytes:
        image = self.crop(self.area)
        shown = [each for each in marked if intersection(each.box, self.area)]
        draw_marks(image, self.area, self.scale, shown, text_boxes, style)
        return png_bytes(image)


def png_width(png: bytes) -> int:
    return int.from_bytes(png[16:20])


async def picture_for(
    driver: Driver, document: Document, options: Options, found: Findings, source: TextSource, *, is_whole: bool
) -> Picture | None:
    """Of all that was read, or only of the regions that will be recognised."""
    if is_whole or source == "ocr":
        area = _area_of_scope(document, options, found.warnings)
    else:
        drawn = [each.drawn for each in found.regions if each.drawn and (source == "auto" or each.may_hold_controls)]
        area = bounds(drawn) if drawn else None
    return await _take(driver, document.wire, area, found.warnings) if area else None


def _area_of_scope(document: Document, options: Options, warnings: list[str]) -> Box | None:
    viewport, page = Box(*document.wire["viewport"]), Box(*document.wire["page"])
    if options["viewportOnly"]:
        return viewport
    if options["scope"]:
        return next(filter(None, (intersection(box, page) for box in _scope_boxes(document))), None)
    if page.width > _MOST_VIEWPORTS_WIDE * viewport.width:
        warnings.append("The page is very wide, so the picture has the viewport's width. Scroll sideways for the rest.")
        return Box(viewport.left, page.top, viewport.right, page.bottom)
    return page


def _scope_boxes(document: Document) -> Iterator[Box]:
    if "scope" in document.wire:
        yield Box(*document.wire["scope"])
    for frame, inner in zip(document.wire["frames"], document.frames, strict=True):
        boxes = _scope_boxes(inner) if isinstance(inner, Document) else ()
        yield from filter(None, (intersection(box, Box(*frame["drawn"])) for box in boxes))


async def _take(driver: Driver, capture: Capture, wanted: Box, warnings: list[str]) -> Picture:
    viewport, page, scale = Box(*capture["viewport"]), Box(*capture["page"]), capture["pixelRatio"]
    area = Box(math.floor(wanted.left), math.floor(wanted.top), math.ceil(wanted.right), math.ceil(wanted.bottom))
    if intersection(wanted, viewport) == wanted:
        area = intersection(area, viewport) or viewport
    elif capture["lazy"]:
        warnings.append("Parts of this page are drawn only once scrolled to, and may be blank in the picture.")
    if area.width * area.height * scale**2 > _MOST_PIXELS:
        raise TarsierError(
            f"A picture of {area.width:.0f}x{area.height:.0f} px at scale {scale:g} is past the limit of "
            f'{_MOST_PIXELS:,} pixels. Pass scope="viewport" and scroll, or a Locator.'
        )
    # A right-to-left page overflows to the left of 0, and a screenshot counts from its left edge.
    png, covered = await driver.screenshot(moved(area, -page.left, 0), moved(viewport, -page.left, 0))
    # A phone shrinks a wide page to fit. A difference as small as a scroll bar is no change of scale.
    measured = png_width(png) / covered.width
    scale = scale if abs(measured / scale - 1) < 0.04 else measured
    return Picture(png, (covered.left + page.left, covered.top), area, scale)
