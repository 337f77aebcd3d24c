"""A picture larger than the viewport, from a WebDriver that has only the standard screenshot."""

import math
from collections.abc import Callable
from typing import Any

from PIL import Image

from tarsier_py._base.geometry import Box
from tarsier_py._base.images import load_image, png_bytes


def stitched_screenshot(script: Callable[..., Any], screenshot: Callable[[], bytes], area: Box, viewport: Box) -> bytes:
    """Scrolls over the area and back. Resizing the window instead would move elements away from their tags."""
    start_x, start_y, width, height, scale = script("viewportMeasures")
    # The scroll position that shows the area's corner. On a right-to-left page it is negative.
    left, top = start_x + area.left - viewport.left, start_y + area.top - viewport.top
    whole = Image.new("RGB", (round(area.width * scale), round(area.height * scale)), "white")

    def paste(to_x: float, to_y: float, skipped: float = 0) -> None:
        x, y = script("scrollToPoint", to_x, to_y)
        shot = load_image(screenshot())
        tile = shot.crop((0, round(skipped * scale), round(width * scale), round(height * scale)))
        whole.paste(tile, (round((x - left) * scale), round((y - top) * scale) + round(skipped * scale)))

    try:
        # Only the middle half of each screen is kept, so that fixed headers and footers hide nothing.
        for row in range(max(1, math.ceil(2 * area.height / height) - 1)):
            for column in range(math.ceil(area.width / width)):
                paste(left + column * width, top + row * height / 2, height / 4 if row else 0)
        paste(start_x, start_y)  # last, since the tags of fixed elements belong to this position
    finally:
        script("scrollToPoint", start_x, start_y)
    return png_bytes(whole)
