"""The ways in which models write a place in a picture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tarsier_py._base.errors import TarsierError
from tarsier_py.grounding._reward import Size

_MOST_ASPECT = 200


@dataclass(frozen=True, slots=True)
class Coordinates:
    """`unit` is "pixels", "thousandths" of each side, or the pixels of the picture as Qwen2.5-VL has "resized" it."""

    unit: Literal["pixels", "thousandths", "resized"] = "pixels"
    y_first: bool = False
    factor: int = 28
    min_pixels: int = 4 * 28 * 28
    max_pixels: int = 1280 * 28 * 28

    def __post_init__(self) -> None:
        if self.unit not in ("pixels", "thousandths", "resized"):
            raise TarsierError(f'unit must be "pixels", "thousandths" or "resized", not {self.unit!r}.')
        if not 0 < self.factor**2 <= self.min_pixels <= self.max_pixels:
            raise TarsierError("factor squared, min_pixels and max_pixels must be positive, and rise in that order.")

    def shown_size(self, size: Size) -> tuple[int, int]:
        """The size at which the picture is sent, which leaves the server nothing to resize."""
        width, height = size
        if self.unit != "resized":
            return round(width), round(height)
        if max(size) > _MOST_ASPECT * min(size):
            raise TarsierError(f"The picture's sides differ by more than {_MOST_ASPECT} times. Send a part of it.")
        step = self.factor
        wide, high = (max(1, round(side / step)) * step for side in size)
        if wide * high > self.max_pixels:
            scale = math.sqrt(self.max_pixels / (width * height))
            wide, high = (max(1, math.floor(side * scale / step)) * step for side in size)
        elif wide * high < self.min_pixels:
            scale = math.sqrt(self.min_pixels / (width * height))
            wide, high = (math.ceil(side * scale / step) * step for side in size)
        return wide, high

    def _range(self, size: Size) -> Size:
        return {"pixels": size, "thousandths": (1000, 1000)}.get(self.unit) or self.shown_size(size)

    def to_pixels(self, numbers: Sequence[float], size: Size) -> tuple[float, ...]:
        """A model's point or box, as x and y in pixels of the original picture."""
        whole = self._range(size)
        return tuple(numbers[at ^ self.y_first] * size[at % 2] / whole[at % 2] for at in range(len(numbers)))

    def from_pixels(self, numbers: Sequence[float], size: Size) -> tuple[float, ...]:
        whole = self._range(size)
        scaled = [number * whole[at % 2] / size[at % 2] for at, number in enumerate(numbers)]
        return tuple(scaled[at ^ self.y_first] for at in range(len(scaled)))

    def _explained(self, size: Size) -> str:
        width, height = self._range(size)
        order = "y before x" if self.y_first else "x before y"
        return f"Write {order}, with x from 0 to {width:.0f} and y from 0 to {height:.0f}, from the top left."


CONVENTIONS = {
    "pixels": Coordinates(),
    "resized": Coordinates("resized"),
    "thousandths": Coordinates("thousandths"),
    "thousandths-yx": Coordinates("thousandths", y_first=True),
}
