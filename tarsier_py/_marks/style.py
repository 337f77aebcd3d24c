"""How tags look in a picture."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

from tarsier_py._base.errors import TarsierError

Placement = Literal["auto", "left", "right", "above", "below", "inside"]


@dataclass(frozen=True, kw_only=True)
class TagStyle:
    """Colours are CSS names or hex codes, and sizes are CSS pixels."""

    input_color: str = "#00732f"
    link_color: str = "#0046d5"
    control_color: str = "#c80032"
    text_color: str = "#6a3d9a"
    font_size: int = 11
    outline_width: int = 1
    placement: Placement = "auto"
    """Where a label goes. It goes elsewhere only if another label is there."""

    def __post_init__(self) -> None:
        if not isinstance(self.font_size, int) or not 6 <= self.font_size <= 100:
            raise TarsierError(f"font_size must be a whole number from 6 to 100, not {self.font_size!r}.")
        if not isinstance(self.outline_width, int) or not 0 <= self.outline_width <= 20:
            raise TarsierError(f"outline_width must be a whole number from 0 to 20, not {self.outline_width!r}.")
        if self.placement not in get_args(Placement):
            raise TarsierError(f"placement must be one of {', '.join(get_args(Placement))}, not {self.placement!r}.")
        for symbol in ("#", "@", "$", ""):
            self._colours(symbol)

    def _colours(self, symbol: str) -> tuple[str, str]:
        """A kind's colour as a hex code, and black or white to write on it."""
        given = {"#": self.input_color, "@": self.link_color, "$": self.control_color, "": self.text_color}[symbol]
        red, green, blue = _rgb(given)
        is_light = 0.299 * red + 0.587 * green + 0.114 * blue > 140
        return f"#{red:02x}{green:02x}{blue:02x}", "#000000" if is_light else "#ffffff"


def _rgb(colour: str) -> tuple[int, ...]:
    if isinstance(colour, str) and re.fullmatch("#[0-9a-f]{6}", colour):
        return tuple(bytes.fromhex(colour[1:]))  # The defaults, which must not load Pillow.
    from PIL import ImageColor

    try:
        return ImageColor.getrgb(colour)[:3]
    except (ValueError, TypeError, AttributeError):
        raise TarsierError(f'{colour!r} is not a colour. Give a name or a code, such as "red" or "#c80032".') from None


DEFAULT_STYLE = TagStyle()
