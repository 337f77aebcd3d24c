"""Names common interface icons with a small model that ships in the package."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from PIL import Image

from tarsier_py._base.extras import require
from tarsier_py._base.onnx import open_session

MODEL = Path(__file__).parent / "models" / "icons.onnx"
SIDE_PX = 24
UNKNOWN = "icon"

_SURE = 0.5
_BATCH = 128
# In grey levels. Anything fainter is compression noise on a blank.
_LEAST_CONTRAST = 12
_INK_SHARE = 0.35
_MARGIN = 1.2
_LARGEST_PX = 96


class IconNamer:
    """Gives each crop a name such as "search" or "close", or "icon" when it is unsure."""

    def caption(self, crops: Sequence[Image.Image]) -> list[str]:
        return [name for start in range(0, len(crops), _BATCH) for name in self._named(crops[start : start + _BATCH])]

    def _named(self, crops: Sequence[Image.Image]) -> list[str]:
        numpy = require("numpy", "local")
        batch = numpy.stack([ink_of(crop, numpy) for crop in crops])[:, None]
        (chances,) = self._session.run(None, {"ink": batch})
        sure = (chances.max(1) >= _SURE) & batch.any((1, 2, 3))
        return [self._names[best] if known else UNKNOWN for best, known in zip(chances.argmax(1), sure, strict=True)]

    @cached_property
    def _session(self) -> Any:
        return open_session(MODEL)

    @cached_property
    def _names(self) -> list[str]:
        return str(self._session.get_modelmeta().custom_metadata_map["names"]).split(",")


def ink_of(crop: Image.Image, numpy: Any) -> Any:
    """The crop as the model sees it, in training too: trimmed and centred, with background 0 and ink near 1."""
    blank = numpy.zeros((SIDE_PX, SIDE_PX), numpy.float32)
    if not crop.width or not crop.height:
        return blank
    grey = crop.convert("L")
    if max(grey.size) > _LARGEST_PX:
        grey.thumbnail((_LARGEST_PX, _LARGEST_PX), Image.Resampling.BOX)
    levels = numpy.asarray(grey, numpy.float32)
    border = numpy.sort(numpy.concatenate((levels[0], levels[-1], levels[:, 0], levels[:, -1])))
    ink = levels - border[len(border) // 2]
    strength = abs(ink)
    peak = strength.max()
    if peak < _LEAST_CONTRAST:
        return blank
    ink /= peak if ink.sum() >= 0 else -peak
    return numpy.asarray(_centred(Image.fromarray(ink), strength > peak * _INK_SHARE))


def _centred(ink: Image.Image, inked: Any) -> Image.Image:
    columns, rows = inked.any(0).nonzero()[0], inked.any(1).nonzero()[0]
    left, top, right, bottom = int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1
    side = max(right - left, bottom - top) * _MARGIN
    x, y = (left + right - side) / 2, (top + bottom - side) / 2
    # Cropping past the edges pads with 0, which is the background.
    pad = int(side) + 1
    padded = ink.crop((-pad, -pad, ink.width + pad, ink.height + pad))
    square = (x + pad, y + pad, x + pad + side, y + pad + side)
    return padded.resize((SIDE_PX, SIDE_PX), Image.Resampling.BILINEAR, square)
