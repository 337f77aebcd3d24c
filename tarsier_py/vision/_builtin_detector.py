"""The small control detector that ships with the package. See docs/model-cards.md."""

from functools import cached_property
from pathlib import Path
from typing import Any

from PIL.Image import Image

from tarsier_py._base.extras import require
from tarsier_py._base.geometry import Box
from tarsier_py._base.onnx import device_of, open_session
from tarsier_py.vision._types import Detection

_MODEL = Path(__file__).parent / "models" / "detector.onnx"
_CELL_PX = 4
# The network halves the picture six times.
_SIDE_STEP_PX = 64
_TILE_PX = 1920
_MOST_DETECTIONS = 1000
# Training teaches the chance only at the hotter peaks.
_LEAST_HEAT = 0.1
_LEAST_SIDE_PX = 5
# Neighbouring pixels that differ by less are a gradient, or noise from compression.
_LEAST_CONTRAST = 12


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
        numpy = require("numpy", "local")
        # A border of another colour would look like the side of a control.
        padding = ((0, -image.height % _SIDE_STEP_PX), (0, -image.width % _SIDE_STEP_PX), (0, 0))
        pixels = numpy.pad(numpy.asarray(image.convert("RGB")), padding, mode="edge")
        peaks, chances, sides = self._session.run(None, {"pixels": pixels})
        # Where the net doubts that anything is a control, the heat still tells the likelier places.
        scores = numpy.maximum(chances, peaks / 2)
        edges, found = _edges_in(image), []
        for row, column in numpy.argwhere((peaks >= _LEAST_HEAT) & (scores >= confidence)).tolist():
            x, y = (column + 0.5) * _CELL_PX, (row + 0.5) * _CELL_PX
            left, top, right, bottom = sides[:, row, column].tolist()
            if box := _trimmed(Box(x - left, y - top, x + right, y + bottom), edges):
                found.append(Detection(box, float(scores[row, column])))
        return sorted(found, key=lambda each: -each.score)[:_MOST_DETECTIONS]


def _edges_in(image: Image) -> Any:
    """Where a pixel differs from the one to its left, or from the one above."""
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
