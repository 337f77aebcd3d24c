"""Whether two small pictures show the same thing."""

import statistics

from PIL import Image

_SIZE = (24, 12)
# A highlight or a line through a word stays above this. Another word or icon falls below it.
_LEAST_CORRELATION = 0.72
_FLAT_RANGE = 10
_SAME_SHADE = 24


def thumbnail(image: Image.Image) -> bytes:
    return image.convert("L").resize(_SIZE, Image.Resampling.BILINEAR).tobytes()


def is_flat(pixels: bytes) -> bool:
    return max(pixels) - min(pixels) < _FLAT_RANGE


def look_alike(a: bytes, b: bytes) -> bool:
    flat = [is_flat(each) for each in (a, b)]
    if any(flat):
        return all(flat) and abs(statistics.fmean(a) - statistics.fmean(b)) < _SAME_SHADE
    # The sign is dropped, since a pressed button is often its own negative.
    return abs(statistics.correlation(a, b)) >= _LEAST_CORRELATION
