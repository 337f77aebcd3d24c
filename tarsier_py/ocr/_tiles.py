"""A picture of any size, read in overlapping tiles that an engine accepts."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from tarsier_py._base.geometry import Box
from tarsier_py._base.images import crop
from tarsier_py.ocr._attempts import attempt
from tarsier_py.ocr._cache import cached
from tarsier_py.ocr._seams import Seam, join
from tarsier_py.ocr._service import OCRService
from tarsier_py.ocr._words import Word

Recognise = Callable[[Image.Image], list[Word]]

# Enough for one of two neighbouring tiles to hold a large heading, or a long word, whole.
_OVERLAP_X = 400
_OVERLAP_Y = 128


@dataclass(frozen=True)
class Limits:
    width: int  # of a tile, before it is enlarged
    height: int
    min_side: int = 64
    scale: int = 1  # for an engine that needs text taller than a screen's


def read_tiles(service: OCRService, image: Image.Image, limits: Limits, recognise: Recognise) -> list[Word]:
    def read(tile: Image.Image) -> list[Word]:
        return attempt(service, partial(recognise, _fit(tile, limits)))

    words: list[Word] = []
    for top, bottom in _spans(image.height, limits.height, _OVERLAP_Y):
        row: list[Word] = []
        for left, right in _spans(image.width, limits.width, _OVERLAP_X):
            tile = crop(image, (left, top, right, bottom))
            found = [] if _is_blank(tile) else cached(service, tile, limits, read)
            placed = [_place(word, left, top, limits.scale) for word in found if word.text.strip()]
            row = join(row, placed, Seam(0, left, left + _OVERLAP_X)) if left else placed
        words = join(words, row, Seam(1, top, top + _OVERLAP_Y)) if top else row
    return words


def _spans(length: int, limit: int, overlap: int) -> list[tuple[int, int]]:
    """Counted from the start, so that a page that grows keeps its earlier tiles in the cache."""
    step = limit - overlap
    count = max(1, math.ceil((length - overlap) / step))
    return [(index * step, min(index * step + limit, length)) for index in range(count)]


def _is_blank(tile: Image.Image) -> bool:
    return tile.getcolors(1) is not None


def _fit(tile: Image.Image, limits: Limits) -> Image.Image:
    if limits.scale != 1:
        tile = tile.resize((tile.width * limits.scale, tile.height * limits.scale), Image.Resampling.BICUBIC)
    if min(tile.size) >= limits.min_side:
        return tile
    size = max(tile.width, limits.min_side), max(tile.height, limits.min_side)
    padded = Image.new("RGB", size, tile.getpixel((tile.width - 1, tile.height - 1)))
    padded.paste(tile)
    return padded


def _place(word: Word, x: int, y: int, scale: int) -> Word:
    left, top, right, bottom = (edge / scale for edge in word.box)
    return Word(word.text.strip(), Box(left + x, top + y, right + x, bottom + y), word.confidence)
