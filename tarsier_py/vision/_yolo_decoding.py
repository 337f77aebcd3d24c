"""Turns what a YOLO model outputs into detections."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py._base.geometry import Box
from tarsier_py.vision._letterbox import Letterbox
from tarsier_py.vision._types import Detection

# Ultralytics stops at 300, which a busy screen exceeds.
_MOST_BOXES = 1000
_STRIDES = (8, 16, 32)


class _Candidates(NamedTuple):
    corners: Any
    scores: Any
    classes: Any


def decode_ultralytics(output: Any, letterbox: Letterbox, confidence: float, iou: float) -> list[Detection]:
    if output.ndim != 3 or output.shape[1] < 5:
        raise TarsierError(f"The model's output has the shape {output.shape}, not YOLO's. Use a YOLO detection model.")
    rows = output[0].astype("float32")
    # No input has just six anchors. These are the finished boxes of an `nms=True` or end-to-end model.
    if rows.shape[1] == 6:
        rows = rows[rows[:, 4] > confidence]
        return _detections(rows[:, :4], rows[:, 4], letterbox)
    centres, halves, scores = rows[:2].T, rows[2:4].T / 2, rows[4:]
    corners = require("numpy", "local").hstack([centres - halves, centres + halves])
    return _best(_Candidates(corners, scores.max(0), scores.argmax(0)), letterbox, confidence, iou)


def decode_maps(maps: Sequence[Any], letterbox: Letterbox, confidence: float, iou: float) -> list[Detection]:
    """For each stride, a map of class logits and one of distances from a cell's centre to a box's four sides."""
    if len(maps) != 2 * len(_STRIDES) or any(each.ndim != 4 or each.shape[1] != 4 for each in maps[1::2]):
        raise TarsierError("The model does not output OmniParser's six maps. Use its icon_detect_v3/model.pt.")
    numpy = require("numpy", "torch")
    levels = map(_level, maps[::2], maps[1::2], _STRIDES)
    return _best(_Candidates(*map(numpy.concatenate, zip(*levels, strict=True))), letterbox, confidence, iou)


def _level(logits: Any, distances: Any, stride: int) -> _Candidates:
    numpy = require("numpy", "torch")
    y, x = numpy.indices(logits.shape[2:]) + 0.5
    left, top, right, bottom = distances[0]
    corners = numpy.stack([x - left, y - top, x + right, y + bottom], -1).reshape(-1, 4) * stride
    scores = (1 + numpy.tanh(logits[0].max(0) / 2)) / 2  # a sigmoid that cannot overflow
    return _Candidates(corners, scores.ravel(), logits[0].argmax(0).ravel())


def _best(candidates: _Candidates, letterbox: Letterbox, confidence: float, iou: float) -> list[Detection]:
    """Non-maximum suppression, within each class."""
    corners, scores, classes = candidates
    waiting = (-scores).argsort(kind="stable")[: (scores > confidence).sum()]
    kept: list[int] = []
    while len(waiting) and len(kept) < _MOST_BOXES:
        best, rest = waiting[0], waiting[1:]
        kept.append(best)
        waiting = rest[(classes[rest] != classes[best]) | ~_overlapping(corners[rest], corners[best], iou)]
    return _detections(corners[kept], scores[kept], letterbox)


def _overlapping(boxes: Any, box: Any, iou: float) -> Any:
    shared = (boxes[:, 2:].clip(max=box[2:]) - boxes[:, :2].clip(min=box[:2])).clip(min=0).prod(1)
    return shared > iou * ((boxes[:, 2:] - boxes[:, :2]).prod(1) + (box[2:] - box[:2]).prod() - shared)


def _detections(corners: Any, scores: Any, letterbox: Letterbox) -> list[Detection]:
    boxes = (Box(*sides) for sides in letterbox.undo(corners).tolist())
    return [
        Detection(box, score) for box, score in zip(boxes, scores.tolist(), strict=True) if box.width and box.height
    ]
