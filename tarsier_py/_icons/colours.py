"""The everyday word for a colour."""

import colorsys
from collections.abc import Sequence

NEUTRALS = frozenset({"black", "grey", "white"})
# Each word holds up to this hue, in degrees.
_HUES = [
    *((14, "red"), (42, "orange"), (68, "yellow"), (166, "green"), (190, "teal")),
    *((252, "blue"), (305, "purple"), (340, "pink"), (361, "red")),
]


def colour_word(rgb: Sequence[float]) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in rgb))
    word = next(word for limit, word in _HUES if 360 * hue < limit)
    if word in ("orange", "yellow") and value > 0.7 and 0.09 < saturation < 0.35:
        return "beige"
    # The greys of most palettes lean towards blue.
    if saturation * value < (0.17 if word == "blue" else 0.1):
        return "black" if value < 0.23 else "white" if value > 0.95 else "grey"
    if word == "red" and saturation < 0.4 and value > 0.8:
        return "pink"
    return "brown" if word == "orange" and value < 0.68 else word


def shade_word(rgb: Sequence[float]) -> str:
    """What tells a colour from others of its name. Empty for a middling one."""
    lightness = (max(rgb) + min(rgb)) / 510
    return "dark" if lightness < 0.36 else "light" if lightness > 0.66 else ""
