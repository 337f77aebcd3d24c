"""Parses only what is new in a picture.

A picture is cut into bands where its rows repeat, as between two lines of text. What a band shows is kept by the
digest of its pixels, so it also serves once the band has scrolled or the row above it has gone.
"""

import hashlib
import itertools
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator

from PIL import Image

from tarsier_py._base.geometry import moved
from tarsier_py._read.pixels.sightings import Sighting

_LEAST_QUIET_ROWS = 4
_TALLEST_BAND_PX = 128
# A band's words may reach into its neighbours. These margins are for its digest, and for parsing it.
_DIGEST_MARGIN_PX, _PARSE_MARGIN_PX = 6, 18
_MOST_BANDS_KEPT = 2000

Span = tuple[int, int]


class Bands:
    def __init__(self) -> None:
        self._known: OrderedDict[bytes, list[Sighting]] = OrderedDict()
        self._lock = threading.Lock()

    def sightings(
        self, image: Image.Image, scale: float, look: Callable[[Image.Image], list[Sighting]]
    ) -> list[Sighting]:
        pixels, stride = image.tobytes(), len(image.getbands()) * image.width
        margin = round(_DIGEST_MARGIN_PX * scale)
        digests = {
            (top, bottom): hashlib.sha256(
                b"%d %d " % (stride, min(top, margin))
                + pixels[max(0, top - margin) * stride : (bottom + margin) * stride]
            ).digest()
            for top, bottom in _bands(pixels, stride, round(_TALLEST_BAND_PX * scale))
        }
        with self._lock:
            found = {band: self._known[digest] for band, digest in digests.items() if digest in self._known}
        if new := [band for band in digests if band not in found]:
            found |= _parsed(image, new, round(_PARSE_MARGIN_PX * scale), look)
        with self._lock:
            for band, digest in digests.items():
                found[band] = self._known.setdefault(digest, found[band])
                self._known.move_to_end(digest)
            while len(self._known) > _MOST_BANDS_KEPT:
                self._known.popitem(last=False)
        return [each._replace(box=moved(each.box, 0, band[0])) for band in digests for each in found[band]]


def _bands(pixels: bytes, stride: int, tallest: int) -> Iterator[Span]:
    rows = [pixels[at : at + stride] for at in range(0, len(pixels), stride)]
    cuts, top = [0], 0
    for _, run in itertools.groupby(rows):
        count = len(list(run))
        cuts += [top + count // 2] if count >= _LEAST_QUIET_ROWS else []
        top += count
    for start, end in itertools.pairwise([*cuts, len(rows)]):
        yield from ((at, min(at + tallest, end)) for at in range(start, end, tallest))


def _parsed(
    image: Image.Image, bands: list[Span], margin: int, look: Callable[[Image.Image], list[Sighting]]
) -> dict[Span, list[Sighting]]:
    """In one call, on a sheet that holds them all. Each box counts from the top of its band."""
    stretches: list[list[int]] = []
    for top, bottom in bands:
        if not stretches or top - margin > stretches[-1][1]:
            stretches.append([max(0, top - margin), 0])
        stretches[-1][1] = min(image.height, bottom + margin)
    offsets = [0, *itertools.accumulate(bottom - top for top, bottom in stretches)]
    sheet = Image.new(image.mode, (image.width, offsets[-1]))
    for (top, bottom), offset in zip(stretches, offsets, strict=False):
        sheet.paste(image.crop((0, top, image.width, bottom)), (0, offset))
    seen = look(sheet)
    found = {}
    for top, bottom in bands:
        shift = next(
            offset - start for (start, end), offset in zip(stretches, offsets, strict=False) if start <= top < end
        )
        own = (each for each in seen if top <= each.box.center[1] - shift < bottom)
        found[top, bottom] = [each._replace(box=moved(each.box, 0, -shift - top)) for each in own]
    return found
