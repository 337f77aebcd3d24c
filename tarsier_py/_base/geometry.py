"""Rectangles. The origin is the top left corner, and y grows downwards."""

import functools
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Box(NamedTuple):
    """A rectangle. For a page, it is in CSS pixels of the top document."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


box_from: Callable[[Iterable[float]], Box] = functools.partial(tuple.__new__, Box)
"""From exactly four edges, at half the cost of `Box(*edges)`."""


def bounds(boxes: Iterable[Box]) -> Box:
    """The smallest box around one or more boxes."""
    each = iter(boxes)
    left, top, right, bottom = next(each)
    for x0, y0, x1, y1 in each:
        # Calls of min and max would take three times as long.
        left, top = x0 if x0 < left else left, y0 if y0 < top else top  # noqa: FURB136
        right, bottom = x1 if x1 > right else right, y1 if y1 > bottom else bottom  # noqa: FURB136
    return box_from((left, top, right, bottom))


def intersection(a: Box, b: Box) -> Box | None:
    shared = Box(max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3]))
    return shared if shared[2] > shared[0] and shared[3] > shared[1] else None


def shared_area(a: Box, b: Box) -> float:
    wide, high = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
    return wide * high if wide > 0 and high > 0 else 0.0


def iou(a: Box, b: Box) -> float:
    shared = shared_area(a, b)
    return min(1.0, shared / max(shared, a.width * a.height + b.width * b.height - shared)) if shared else 0.0


def holds(box: Box, point: tuple[float, float]) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def distance_from(viewport: Box, top: float, bottom: float) -> float:
    """How far above or below the viewport a stretch of the page lies."""
    return max(viewport.top - bottom, top - viewport.bottom, 0)


def moved(box: Box, x: float, y: float, scale: float = 1) -> Box:
    """Scaled about the origin, and then shifted."""
    return Box(box[0] * scale + x, box[1] * scale + y, box[2] * scale + x, box[3] * scale + y)


class BoxIndex(Generic[T]):
    """Finds what lies near a box without looking at everything."""

    _BAND_PX = 48

    def __init__(self, items: Iterable[tuple[Box, T]] = ()) -> None:
        self._bands: dict[int, list[tuple[Box, T]]] = {}
        for box, item in items:
            self.add(box, item)

    def _span(self, box: Box) -> range:
        return range(int(box[1] // self._BAND_PX), int(box[3] // self._BAND_PX) + 1)

    def add(self, box: Box, item: T) -> None:
        entry = (box, item)
        for band in self._span(box):
            self._bands.setdefault(band, []).append(entry)

    def overlapping(self, box: Box) -> list[tuple[Box, T]]:
        near = {id(entry): entry for band in self._span(box) for entry in self._bands.get(band, ())}
        return [entry for entry in near.values() if shared_area(entry[0], box)]

    def covers_centre_of(self, box: Box) -> bool:
        return any(holds(other, box.center) for other, _ in self.overlapping(box))
