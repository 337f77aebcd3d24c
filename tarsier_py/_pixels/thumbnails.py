"""Whether two small pictures show the same thing."""

import statistics

from PIL import Image, ImageStat

_WIDTH, _HEIGHT = 72, 12
# Each strip is compared by itself, so that one changed digit in a long label counts.
_STRIPS = 12
_LEAST_CORRELATION = 0.6
_FLAT_RANGE = 10
_INK_RANGE = 48
_SAME_SHADE = 24


def thumbnail(image: Image.Image) -> bytes:
    """Of the ink alone, since padding would shrink a label to a blot. Its bytes go column by column."""
    grey = image.convert("L")
    paper = ImageStat.Stat(grey).median[0]
    ink = grey.point([255 * (abs(shade - paper) > _INK_RANGE) for shade in range(256)]).getbbox()
    small = (grey.crop(ink) if ink and min(ink[2] - ink[0], ink[3] - ink[1]) > 4 else grey).resize((_WIDTH, _HEIGHT))
    return small.transpose(Image.Transpose.TRANSPOSE).tobytes()


def is_flat(pixels: bytes) -> bool:
    return max(pixels) - min(pixels) < _FLAT_RANGE


def look_alike(a: bytes, b: bytes) -> bool:
    if is_flat(a) or is_flat(b):
        return is_flat(a) and is_flat(b) and abs(statistics.fmean(a) - statistics.fmean(b)) < _SAME_SHADE
    size = len(a) // _STRIPS
    return all(_strips_agree(a[at : at + size], b[at : at + size]) for at in range(0, len(a), size))


def _strips_agree(a: bytes, b: bytes) -> bool:
    if all(max(strip) - min(strip) < _INK_RANGE for strip in (a, b)):
        return True
    # The sign is dropped, since a pressed button is often its own negative.
    return not is_flat(a) and not is_flat(b) and abs(statistics.correlation(a, b)) >= _LEAST_CORRELATION
