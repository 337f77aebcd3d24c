"""An Ultralytics checkpoint, on Torch.

Ultralytics only loads the network. Its predictor sends analytics, prints and changes Torch's number of threads,
and its switches for those come too late if the application imported it first.
"""

import os
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import PIL.Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py.vision._letterbox import SMALLEST_TILE_PX, Letterbox, check_settings, linearly_resized
from tarsier_py.vision._torch import working_device
from tarsier_py.vision._types import Detection
from tarsier_py.vision._yolo_decoding import decode_ultralytics

_QUIET_AND_OFFLINE = {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_VERBOSE": "false"}


class _Model(NamedTuple):
    network: Any
    device: str
    trained_px: int


class UltralyticsDetector:
    """Runs a YOLO detection model's .pt checkpoint. `size_px` defaults to the size that it was trained at."""

    def __init__(self, path: str | os.PathLike[str], *, size_px: int | None = None, iou: float = 0.7) -> None:
        check_settings(size_px, iou)
        self._path = Path(path).expanduser()
        self._size_px = size_px
        self._iou = iou

    @property
    def device(self) -> str:
        return self._model.device

    @property
    def tile_px(self) -> int:
        return max(SMALLEST_TILE_PX, self._size_px or self._model.trained_px)

    def detect(self, image: PIL.Image.Image, confidence: float) -> list[Detection]:
        network, device, trained_px = self._model
        torch, side = require("torch", "ultralytics"), self._size_px or trained_px
        letterbox = Letterbox.fitting(image.size, (side, side), int(network.stride.max()))
        batch = torch.from_numpy(letterbox.batch(linearly_resized(image, letterbox.scaled)))
        with torch.inference_mode():
            output = network(batch.to(device))[0]
        return decode_ultralytics(output.cpu().numpy(), letterbox, confidence, self._iou)

    @cached_property
    def _model(self) -> _Model:
        # Ultralytics would download a missing file that has the name of one of its own.
        if not self._path.is_file():
            raise TarsierError(f"There is no model at {self._path}. Pass the path of a .pt file.")
        tasks = _import_tasks()
        try:
            checkpoint, _ = tasks.torch_safe_load(str(self._path), safe_only=True)
            network = (checkpoint.get("ema") or checkpoint["model"]).float().fuse(verbose=False).eval()
        except Exception as error:  # unpickling can raise anything
            raise TarsierError(
                f"{self._path} is not an Ultralytics checkpoint that loads without running code ({error}). "
                "Download it again, or export it to ONNX for OnnxYoloDetector."
            ) from error
        if type(network) is not tasks.DetectionModel:
            raise TarsierError(f"{self._path} holds a {type(network).__name__}. Use a YOLO detection model.")
        size, device = (checkpoint.get("train_args") or {}).get("imgsz", 640), working_device()
        return _Model(network.to(device), device, size if isinstance(size, int) else max(size))


def _import_tasks() -> ModuleType:
    """Importing Ultralytics replaces Pillow's `open` and limits OpenMP to one thread, for the whole process."""
    require("torch", "ultralytics")  # first, so that it has counted its threads
    os.environ.update(_QUIET_AND_OFFLINE)
    open_image, had_threads = PIL.Image.open, "OMP_NUM_THREADS" in os.environ
    try:
        return require("ultralytics.nn.tasks", "ultralytics")
    finally:
        PIL.Image.open = open_image
        if not had_threads:
            os.environ.pop("OMP_NUM_THREADS", None)
