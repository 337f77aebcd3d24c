"""The small control detector that ships with the package. See docs/model-card-detector.md."""

from functools import cached_property
from pathlib import Path
from typing import Any

from PIL.Image import Image, Resampling

from tarsier_py._extras import require
from tarsier_py._geometry import Box, moved
from tarsier_py._onnx import device_of, open_session
from tarsier_py.vision._types import Detection

_MODEL = Path(__file__).parent / "models" / "detector.onnx"
_CELL_PX = 4
# The network halves the picture five times.
_SIDE_STEP_PX = 32
_TILE_PX = 1920
_MOST_DETECTIONS = 1000
# A small picture has small controls, which a second, closer look parts from their neighbours. It counts for less.
_MOST_PIXELS_TO_ENLARGE = 1280 * 800
_ZOOM = 1.5
_ENLARGED_FACTOR = 0.7
# Its focal loss leaves the heat about this high where there is nothing, so scores start from here.
_HEAT_OF_NOTHING = 0.15
# Neighbouring pixels that differ by less are a gradient, or noise from compression.
_LEAST_CONTRAST = 12
_LEAST_SIDE_PX = 5


class BuiltinDetector:
    """Finds buttons, links, fields and icons. It never shrinks a picture."""

    @cached_property
    def _session(self) -> Any:
        return open_session(_MODEL)

    @property
    def device(self) -> str:
        return device_of(self._session)

    @property
    def tile_px(self) -> int:
        return _TILE_PX

    def detect(self, image: Image, confidence: float) -> list[Detection]:
        found = self._look(image, confidence)
        if image.width * image.height <= _MOST_PIXELS_TO_ENLARGE:
            enlarged = image.resize((round(image.width * _ZOOM), round(image.height * _ZOOM)), Resampling.BILINEAR)
            closer = self._look(enlarged, confidence / _ENLARGED_FACTOR)
            found += [Detection(moved(box, 0, 0, 1 / _ZOOM), score * _ENLARGED_FACTOR) for box, score in closer]
        return sorted(found, key=lambda detection: -detection.score)[:_MOST_DETECTIONS]

    def _look(self, image: Image, confidence: float) -> list[Detection]:
        numpy = require("numpy", "local")
        pixels = numpy.asarray(image.convert("RGB"))
        # A border of another colour would look like the side of a control.
        padding = ((0, -image.height % _SIDE_STEP_PX), (0, -image.width % _SIDE_STEP_PX), (0, 0))
        peaks, sides = self._session.run(None, {"pixels": numpy.pad(pixels, padding, mode="edge")})
        scores = (peaks - _HEAT_OF_NOTHING) / (1 - _HEAT_OF_NOTHING)
        edges = _edges_of(image)
        found = []
        for row, column in numpy.argwhere(scores >= confidence).tolist():
            x, y = (column + 0.5) * _CELL_PX, (row + 0.5) * _CELL_PX
            left, top, right, bottom = sides[:, row, column].tolist()
            if box := _trimmed(Box(x - left, y - top, x + right, y + bottom), edges):
                found.append(Detection(box, float(scores[row, column])))
        return found


def _edges_of(image: Image) -> Any:
    """Whether each pixel differs from the one to its left or the one above."""
    numpy = require("numpy", "local")
    grey = numpy.asarray(image.convert("L"), dtype=numpy.int16)
    across, down = (abs(numpy.diff(grey, axis=axis, prepend=grey.take([0], axis))) for axis in (1, 0))
    return numpy.maximum(across, down) >= _LEAST_CONTRAST


def _trimmed(box: Box, edges: Any) -> Box | None:
    """Without its blank margins. A box around nothing, or around a mere line, is no control."""
    left, top, right, bottom = (max(0, round(side)) for side in box)
    inside = edges[top:bottom, left:right]
    (columns,), (rows,) = inside.any(axis=0).nonzero(), inside.any(axis=1).nonzero()
    if min(len(columns), len(rows)) < _LEAST_SIDE_PX:
        return None
    return Box(left + int(columns[0]), top + int(rows[0]), left + int(columns[-1]) + 1, top + int(rows[-1]) + 1)
