"""Runs a detector over a picture that is larger than it can see."""

import math
from collections.abc import Iterator

from PIL.Image import Image

from tarsier_py._base.geometry import Box, moved
from tarsier_py._base.images import crop
from tarsier_py.vision._types import Detection, Detector

# Anything smaller than the overlap lies whole in some tile.
_OVERLAP_PX = 128
_AT_EDGE_PX = 2
# Seen whole, a picture that is shrunk further than this shows nothing more.
_MOST_SHRINKING = 4


def detect_in_tiles(detector: Detector, image: Image, confidence: float) -> list[Detection]:
    side = max(detector.tile_px, 2 * _OVERLAP_PX)
    if max(image.size) <= side:
        return list(detector.detect(image, confidence))
    found: list[Detection] = []
    for top, bottom in _spans(image.height, side):
        for left, right in _spans(image.width, side):
            for box, score in detector.detect(crop(image, (left, top, right, bottom)), confidence):
                placed = moved(box, left, top)
                # A larger thing may lie whole in no tile, and a part of it is better than nothing.
                is_large = max(placed.width, placed.height) > _OVERLAP_PX
                if is_large or not _is_cut(placed, Box(left, top, right, bottom), image.size):
                    found.append(Detection(placed, score))
    shrinking = max(image.size) / side
    if shrinking <= _MOST_SHRINKING:
        small = image.resize((max(1, round(image.width / shrinking)), max(1, round(image.height / shrinking))))
        whole = (Detection(moved(box, 0, 0, shrinking), score) for box, score in detector.detect(small, confidence))
        found += [each for each in whole if max(each.box.width, each.box.height) > _OVERLAP_PX]
    return found


def _spans(length: int, side: int) -> Iterator[tuple[int, int]]:
    count = max(1, math.ceil((length - _OVERLAP_PX) / (side - _OVERLAP_PX)))
    size = math.ceil((length + (count - 1) * _OVERLAP_PX) / count)
    for index in range(count):
        start = index * (size - _OVERLAP_PX)
        yield start, min(start + size, length)


def _is_cut(box: Box, tile: Box, size: tuple[int, int]) -> bool:
    picture = Box(0, 0, *size)
    return any(
        abs(own - edge) < _AT_EDGE_PX and edge != outer for own, edge, outer in zip(box, tile, picture, strict=True)
    )
