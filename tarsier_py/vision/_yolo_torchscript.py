"""OmniParser's TorchScript detector, a YOLOv9-E."""

import warnings
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from PIL.Image import Image, Resampling

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py.vision._letterbox import SMALLEST_TILE_PX, Letterbox, check_settings
from tarsier_py.vision._torch import working_device
from tarsier_py.vision._types import Detection
from tarsier_py.vision._yolo_decoding import decode_maps


class OmniParserDetector:
    """Runs `icon_detect_v3/model.pt`. The defaults are OmniParser's."""

    def __init__(self, path: str | PathLike[str], *, size_px: int = 640, iou: float = 0.1) -> None:
        check_settings(size_px, iou)
        self._path = Path(path).expanduser()
        self._size_px = size_px
        self._iou = iou

    @property
    def device(self) -> str:
        return self._model[1]

    @property
    def tile_px(self) -> int:
        return max(SMALLEST_TILE_PX, self._size_px)

    def detect(self, image: Image, confidence: float) -> list[Detection]:
        network, device = self._model
        torch = require("torch", "torch")
        letterbox = Letterbox.fitting(image.size, (self._size_px, self._size_px))
        batch = torch.from_numpy(letterbox.batch(image.convert("RGB").resize(letterbox.scaled, Resampling.LANCZOS)))
        # The optimiser would spend the first calls on profiling and compiling.
        with torch.inference_mode(), torch.jit.optimized_execution(False):
            maps = [each.float().cpu().numpy() for each in network(batch.to(device))]
        return decode_maps(maps, letterbox, confidence, self._iou)

    @cached_property
    def _model(self) -> tuple[Any, str]:
        if not self._path.is_file():
            raise TarsierError(f"There is no model at {self._path}. Fetch it with: tarsier models download --to FOLDER")
        torch, device = require("torch", "torch"), working_device()
        try:
            # Torch deprecates TorchScript, but the weights are published in no other form.
            with warnings.catch_warnings(action="ignore"):
                return torch.jit.load(str(self._path), map_location=device).eval(), device
        except (RuntimeError, ValueError) as error:
            raise TarsierError(
                f"{self._path} is not a usable TorchScript model. Download it again, "
                "or use UltralyticsDetector if it is an Ultralytics checkpoint."
            ) from error
