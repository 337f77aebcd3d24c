"""RapidOCR's two models, run for screen text: no enlarged page, no padded batches and no angle classifier."""

import functools
import itertools
import math
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py._base.geometry import Box
from tarsier_py._base.onnx import open_session
from tarsier_py.ocr._words import Word, box_around

_STRIDE = 32  # the detector's sides are multiples of this
_LINE_HEIGHT = 48  # of the recogniser's input
_MIN_CONFIDENCE = 0.5


class Models:
    def __init__(self) -> None:
        rapidocr = require("rapidocr", "local")
        folder = Path(rapidocr.__path__[0]) / "models"
        self._detector = _session(folder / "PP-OCRv6_det_small.onnx")
        self._recogniser = _session(folder / "PP-OCRv6_rec_small.onnx")
        self._outline = require("rapidocr.ch_ppocr_det.utils", "local").DBPostProcess(
            thresh=0.3, box_thresh=0.5, max_candidates=10_000, unclip_ratio=1.6, use_dilation=True
        )
        characters = self._recogniser.get_modelmeta().custom_metadata_map["character"].splitlines()
        self._alphabet = ["", *characters, " "]

    def read(self, image: Image.Image) -> list[Word]:
        return [word for corners in self._find_lines(image) for word in self._read_line(image, corners)]

    def _find_lines(self, image: Image.Image) -> list[Any]:
        """The corners of each line, clockwise from the top left."""
        margins = [(0, -image.height % _STRIDE), (0, -image.width % _STRIDE), (0, 0)]
        pixels = np.pad(np.asarray(image), margins, mode="edge")
        lines, _ = self._outline(_run(self._detector, pixels), pixels.shape[:2])
        return [np.asarray(corners, float) for corners in lines]

    def _read_line(self, image: Image.Image, corners: Any) -> list[Word]:
        across, down = math.dist(corners[0], corners[1]), math.dist(corners[0], corners[3])
        # Upright text, such as the title of a chart's axis, runs either way, and a narrow digit only looks upright.
        turns = (0, 1, 3) if down > 1.5 * across else (0,)
        readings = [self._read_strip(image, np.roll(corners, turn, axis=0)) for turn in turns]
        return max(readings, key=lambda words: sum(len(word.text) * word.confidence**4 for word in words))

    def _read_strip(self, image: Image.Image, corners: Any) -> list[Word]:
        scores = _run(self._recogniser, np.asarray(_straighten(image, corners)))[0]
        best, sure = scores.argmax(axis=1), scores.max(axis=1)
        # Each step is a slice of the strip. A character repeats over its steps, and 0 separates equal ones.
        steps = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0)).tolist()
        if not steps or sure[steps].mean() < _MIN_CONFIDENCE:
            return []
        words = []
        for is_space, group in itertools.groupby(steps, lambda step: self._alphabet[best[step]].isspace()):
            if not is_space:
                run = list(group)
                box = _slice(corners, (run[0] - 0.7) / len(best), (run[-1] + 1.7) / len(best))
                words.append(Word("".join(self._alphabet[best[step]] for step in run), box, float(sure[run].mean())))
        return words


@functools.cache
def load_models() -> Models:
    return Models()


def _session(path: Path) -> Any:
    if not path.is_file():
        raise TarsierError(f'RapidOCR lacks {path.name}. In the folder of tarsier-py, run: pip install ".[local]"')
    # Each line has its own width, so a search for the best kernel would be repeated for each.
    return open_session(path, cudnn_conv_algo_search="HEURISTIC")


def _run(session: Any, rgb: Any) -> Any:
    """Both models take a batch of BGR planes, from -1 to 1."""
    planes = np.ascontiguousarray(rgb.transpose(2, 0, 1)[None, ::-1], np.float32) / 127.5 - 1
    return session.run(None, {session.get_inputs()[0].name: planes})[0]


def _straighten(image: Image.Image, corners: Any) -> Image.Image:
    ratio = math.dist(corners[0], corners[1]) / max(1, math.dist(corners[0], corners[3]))
    size = max(2, round(_LINE_HEIGHT * ratio / 8)) * 8, _LINE_HEIGHT  # a whole number of steps, which are 8 px wide
    quad = corners[[0, 3, 2, 1]].ravel().tolist()
    return image.transform(size, Image.Transform.QUAD, quad, Image.Resampling.BICUBIC, fillcolor="white")


def _slice(corners: Any, start: float, end: float) -> Box:
    """The part of a line between two shares of its length."""
    edges = (corners[0], corners[1]), (corners[3], corners[2])
    shares = max(0, start), min(1, end)
    return box_around((first + (last - first) * share).tolist() for first, last in edges for share in shares)
