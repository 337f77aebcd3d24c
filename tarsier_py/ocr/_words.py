"""What every engine yields."""

from collections.abc import Iterable
from dataclasses import dataclass

from tarsier_py._base.geometry import Box, bounds


@dataclass(frozen=True)
class Word:
    text: str
    box: Box  # in pixels of the image that was read
    confidence: float = 1.0  # from 0 to 1


def box_around(points: Iterable[tuple[float, float]]) -> Box:
    return bounds(Box(x, y, x, y) for x, y in points)
