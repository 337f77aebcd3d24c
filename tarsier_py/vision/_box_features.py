"""What the pixels and the other boxes say about each of the built-in detector's boxes, as rows of numbers.

The weights in models/ranker.json belong to these columns, so train them again after any change here.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from PIL.Image import Image

from tarsier_py._base.extras import require
from tarsier_py._base.geometry import Box

# Neighbouring pixels that differ by less are a gradient, or noise from compression.
_LEAST_CONTRAST = 12
_STRONG_CONTRAST = 60
# An edge that runs straight for this long is a rule or a border, and seldom part of a letter or an icon.
_STRAIGHT_PX = 32


class Proposal(NamedTuple):
    box: Box
    heat: float
    untrimmed: Box
    is_enlarged: bool


class Edges:
    """Where a pixel differs from the one to its left, or from the one above."""

    def __init__(self, image: Image) -> None:
        numpy = require("numpy", "local")
        self.grey = numpy.asarray(image.convert("L"), dtype=numpy.int16)
        _, *hues = image.convert("RGB").convert("YCbCr").split()
        self.hues = [numpy.asarray(hue, dtype=numpy.int16) - 128 for hue in hues]
        across, down = (abs(numpy.diff(self.grey, axis=axis, prepend=self.grey.take([0], axis))) for axis in (1, 0))
        self.upright, self.level = across >= _LEAST_CONTRAST, down >= _LEAST_CONTRAST
        self.either = self.upright | self.level
        self.strong = numpy.maximum(across, down) >= _STRONG_CONTRAST


def box_features(proposals: Sequence[Proposal], edges: Edges) -> Any:
    numpy = require("numpy", "local")
    boxes, heat, untrimmed, is_enlarged = (numpy.array(each, numpy.float32) for each in zip(*proposals, strict=True))
    size, first_size = boxes[:, 2:] - boxes[:, :2], untrimmed[:, 2:] - untrimmed[:, :2]
    margins = numpy.hstack([boxes[:, :2], edges.grey.shape[::-1] - boxes[:, 2:]]).clip(0, 400)
    own = [heat, numpy.log(heat), is_enlarged, numpy.log(size), numpy.log(first_size), numpy.log(margins + 8)]
    return numpy.column_stack([*own, *_of_pixels(boxes, edges), *_of_neighbours(boxes, heat)]).astype(numpy.float32)


def _of_pixels(boxes: Any, edges: Edges) -> Iterator[Any]:
    numpy = require("numpy", "local")
    upright, level = _straight(edges.upright.T).T, _straight(edges.level)
    detail = edges.either & ~(upright | level)
    height, width = detail.shape
    left, top, right, bottom = numpy.array(_regions(*boxes.T)).transpose(1, 0, 2).round().astype(int)
    left, right, top, bottom = left.clip(0, width), right.clip(0, width), top.clip(0, height), bottom.clip(0, height)
    area = ((right - left) * (bottom - top)).clip(1)
    sums = numpy.zeros((height + 1, width + 1), numpy.int32)

    def totals(values: Any) -> Any:
        sums[1:, 1:] = values
        sums.cumsum(1, out=sums).cumsum(0, out=sums)
        return sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]

    ink = totals(detail)
    yield from numpy.sqrt(ink / area)
    for marked in (edges.strong & detail, edges.upright & edges.level, upright, level, edges.grey >= 128):
        yield from numpy.sqrt(totals(marked) / area)
    # A link in a sentence differs in colour from the words on both sides of it.
    for channel in (edges.grey - 128, *edges.hues):
        colours = totals(channel * detail) / ink.clip(1)
        contrasts = numpy.sqrt(abs(colours[-4:] - colours[0])) * (ink[-4:] > 0)
        yield from (colours[0], numpy.sqrt(abs(colours[0])), *contrasts)


def _straight(marked: Any) -> Any:
    """The marks that lie in a long run along their row."""
    steps = [2**power for power in range(_STRAIGHT_PX.bit_length() - 1)]
    runs = marked.copy(order="K")
    for step in steps:
        runs[:, :-step] &= runs[:, step:]
        runs[:, -step:] = False
    for step in steps:
        runs[:, step:] |= runs[:, :-step]
    return runs


def _regions(left: Any, top: Any, right: Any, bottom: Any) -> list[tuple[Any, Any, Any, Any]]:
    """The box, its middle, its rim, and a near and a far strip on each side."""
    x, y = (right - left) / 4, (bottom - top) / 4
    regions = [(left, top, right, bottom), (left + x, top + y, right - x, bottom - y)]
    for start, end in ((-2, 2), (2, 10), (10, 40)):
        regions += [(left - end, top, left - start, bottom), (right + start, top, right + end, bottom)]
        regions += [(left, top - end, right, top - start), (left, bottom + start, right, bottom + end)]
    return regions


def _of_neighbours(boxes: Any, heat: Any) -> Iterator[Any]:
    """Each relation is a table with a row for the box and a column for its neighbour."""
    numpy = require("numpy", "local")
    left, top, right, bottom = boxes.T
    width, height, x, y = right - left, bottom - top, (left + right) / 2, (top + bottom) / 2
    wide = numpy.minimum.outer(right, right) - numpy.maximum.outer(left, left)
    high = numpy.minimum.outer(bottom, bottom) - numpy.maximum.outer(top, top)
    shared = wide.clip(0) * high.clip(0)
    same = shared > 0.5 * (numpy.add.outer(width * height, width * height) - shared)
    inside = (abs(x - x[:, None]) < width[:, None] / 2) & (abs(y - y[:, None]) < height[:, None] / 2)
    peer = (shared == 0) & (abs(height - height[:, None]) < 0.3 * height[:, None])
    in_row = peer & (high > 0.6 * height[:, None])
    in_column = peer & (abs(left - left[:, None]) < 5) & (high > -120)
    others = heat * ~numpy.eye(len(heat), dtype=bool)
    for related in (same, inside & ~same, inside.T & ~same, in_row, in_row & (wide > -60), in_column):
        heats = others * related
        yield heats.max(1)
        yield numpy.log1p(heats.sum(1))
    yield numpy.log1p((heat > heat[:, None]).sum(1))
