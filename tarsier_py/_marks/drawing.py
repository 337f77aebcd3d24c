"""Draws numbered boxes on a picture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tarsier_py._base.geometry import Box, moved
from tarsier_py._marks.placement import Marked, place_labels
from tarsier_py._marks.style import TagStyle

if TYPE_CHECKING:
    from PIL.Image import Image


def draw_marks(
    image: "Image", area: Box, scale: float, marked: Sequence[Marked], text_boxes: Sequence[Box], style: TagStyle
) -> None:
    """The image shows `area` at `scale` of its pixels to one unit of the boxes."""
    from PIL import ImageDraw, ImageFont

    def in_pixels(box: Box) -> tuple[int, int, int, int]:
        left, top, right, bottom = map(round, moved(box, -area.left * scale, -area.top * scale, scale))
        return left, top, max(left, right - 1), max(top, bottom - 1)

    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(style.font_size * scale)
    for each in marked if style.outline_width else ():
        width = max(1, round(style.outline_width * scale))
        pen.rectangle(in_pixels(each.box), outline=style._colours(each.symbol)[0], width=width)
    for each, label in zip(marked, place_labels(marked, text_boxes, area, style), strict=True):
        colour, ink = style._colours(each.symbol)
        left, top, right, bottom = in_pixels(label)
        x, y = (left + right) // 2, (top + bottom) // 2
        own = in_pixels(each.box)
        # A label that a crowd has pushed away is tied to its element.
        if max(own[0] - right, left - own[2], own[1] - bottom, top - own[3]) > 2 * scale:
            pen.line((x, y, min(max(x, own[0]), own[2]), min(max(y, own[1]), own[3])), colour, max(1, round(scale)))
        pen.rectangle((left, top, right, bottom), fill=colour)
        # The font has no bold, so it is written twice.
        for _ in range(2):
            pen.text(((left + right + 1) // 2, bottom - round(0.1 * (bottom - top))), str(each.number), ink, font, "ms")
