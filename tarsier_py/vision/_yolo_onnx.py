"""A model that Ultralytics exported, on ONNX Runtime."""

import ast
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from PIL.Image import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.onnx import device_of, open_session
from tarsier_py.vision._letterbox import SMALLEST_TILE_PX, Letterbox, check_settings, linearly_resized
from tarsier_py.vision._types import Detection
from tarsier_py.vision._yolo_decoding import decode_ultralytics

_INPUT_TYPES = {"tensor(float)": "float32", "tensor(float16)": "float16"}


class OnnxYoloDetector:
    """Runs a YOLO detection model's ONNX export. `size_px` applies only to one with dynamic shapes."""

    def __init__(self, path: str | PathLike[str], *, size_px: int | None = None, iou: float = 0.7) -> None:
        check_settings(size_px, iou)
        self._path = Path(path).expanduser()
        self._size_px = size_px
        self._iou = iou

    @property
    def device(self) -> str:
        return device_of(self._session)

    @property
    def tile_px(self) -> int:
        return max(SMALLEST_TILE_PX, *self._room[0])

    def detect(self, image: Image, confidence: float) -> list[Detection]:
        letterbox = Letterbox.fitting(image.size, *self._room)
        entry = self._session.get_inputs()[0]
        batch = letterbox.batch(linearly_resized(image, letterbox.scaled)).astype(_INPUT_TYPES[entry.type])
        if isinstance(entry.shape[0], int):
            batch = batch.repeat(entry.shape[0], 0)
        return decode_ultralytics(self._session.run(None, {entry.name: batch})[0], letterbox, confidence, self._iou)

    @cached_property
    def _session(self) -> Any:
        session = open_session(self._path)
        if fault := _fault(session):
            raise TarsierError(f"{self._path} {fault}. Export a YOLO detection model with Ultralytics.")
        return session

    @cached_property
    def _room(self) -> tuple[tuple[int, int], int | None]:
        """The input's width and height, and its stride if it may be smaller."""
        height, width = self._session.get_inputs()[0].shape[2:]
        if isinstance(height, int) and isinstance(width, int):
            return (width, height), None
        metadata = self._session.get_modelmeta().custom_metadata_map
        height, width = ast.literal_eval(metadata.get("imgsz", "[640, 640]"))
        return (self._size_px or width, self._size_px or height), int(metadata.get("stride", 32))


def _fault(session: Any) -> str | None:
    metadata, inputs = session.get_modelmeta().custom_metadata_map, session.get_inputs()
    if metadata.get("task", "detect") != "detect":
        return f"is a model for the task {metadata['task']!r}"
    if "RTDETR" in metadata.get("head", ""):
        return "is an RT-DETR model"
    if len(inputs) != 1 or len(inputs[0].shape) != 4 or inputs[0].shape[1] != 3 or inputs[0].type not in _INPUT_TYPES:
        return "does not take one RGB picture of floats"
    return None
