"""The small control detector that ships with the package. See docs/model-cards.md."""

import math
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from PIL.Image import Image, Resampling

from tarsier_py._base.extras import require
from tarsier_py._base.geometry import Box, moved
from tarsier_py._base.onnx import device_of, open_session
from tarsier_py.vision._box_features import Edges, Proposal, box_features
from tarsier_py.vision._ranker import chances_of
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
# Its focal loss leaves the heat about this high where there is nothing, so heat is counted from here.
_HEAT_OF_NOTHING = 0.15
_LEAST_HEAT = 0.03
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
        edges = Edges(image)
        if not (proposals := self.proposals(image, edges)):
            return []
        found = map(_scored, proposals, chances_of(box_features(proposals, edges)))
        return sorted((each for each in found if each.score >= confidence), key=lambda each: -each.score)

    def proposals(self, image: Image, edges: Edges) -> list[Proposal]:
        """The peaks of the heat, before the ranker has judged them."""
        found = list(self._look(image, edges, 1))
        if image.width * image.height <= _MOST_PIXELS_TO_ENLARGE:
            found += self._look(image, edges, _ZOOM)
        return sorted(found, key=lambda proposal: -proposal.heat)[:_MOST_DETECTIONS]

    def _look(self, image: Image, edges: Edges, zoom: float) -> Iterator[Proposal]:
        numpy = require("numpy", "local")
        size = round(image.width * zoom), round(image.height * zoom)
        pixels = numpy.asarray(image.convert("RGB").resize(size, Resampling.BILINEAR))
        # A border of another colour would look like the side of a control.
        padding = ((0, -size[1] % _SIDE_STEP_PX), (0, -size[0] % _SIDE_STEP_PX), (0, 0))
        peaks, sides = self._session.run(None, {"pixels": numpy.pad(pixels, padding, mode="edge")})
        heats = (peaks - _HEAT_OF_NOTHING) / (1 - _HEAT_OF_NOTHING)
        for row, column in numpy.argwhere(heats >= _LEAST_HEAT).tolist():
            x, y = (column + 0.5) * _CELL_PX, (row + 0.5) * _CELL_PX
            left, top, right, bottom = sides[:, row, column].tolist()
            untrimmed = moved(Box(x - left, y - top, x + right, y + bottom), 0, 0, 1 / zoom)
            if box := _trimmed(untrimmed, edges.either):
                yield Proposal(box, float(heats[row, column]), untrimmed, zoom > 1)


def _scored(proposal: Proposal, chance: float) -> Detection:
    """The ranker tells a control from a bar or a grid line. The heat tells the best box of a control from the rest."""
    return Detection(
        proposal.box, math.sqrt(chance * proposal.heat * (_ENLARGED_FACTOR if proposal.is_enlarged else 1))
    )


def _trimmed(box: Box, edges: Any) -> Box | None:
    """Without its blank margins. A box around nothing, or around a mere line, is no control."""
    left, top, right, bottom = (max(0, round(side)) for side in box)
    inside = edges[top:bottom, left:right]
    (columns,), (rows,) = inside.any(axis=0).nonzero(), inside.any(axis=1).nonzero()
    if min(len(columns), len(rows)) < _LEAST_SIDE_PX:
        return None
    return Box(left + int(columns[0]), top + int(rows[0]), left + int(columns[-1]) + 1, top + int(rows[-1]) + 1)
