"""RapidOCR, the local default."""

import threading
from typing import TYPE_CHECKING

from PIL import Image

from tarsier_py._base.extras import require
from tarsier_py.ocr._engine import Engine
from tarsier_py.ocr._tiles import Limits
from tarsier_py.ocr._words import Word

if TYPE_CHECKING:
    from tarsier_py.ocr._rapid_models import Models

_loading = threading.Lock()


class RapidOCRService(Engine):
    """Reads on this machine, with the models in RapidOCR's wheel. Needs the `local` or `local-gpu` extra."""

    _limits = Limits(width=2_600, height=1_440)

    def __init__(self, *, timeout_s: float = 120) -> None:
        super().__init__("rapidocr", timeout_s)

    def _recognise(self, tile: Image.Image) -> list[Word]:
        return _models().read(tile)


def _models() -> "Models":
    """Loaded at the first tile, off the event loop, and shared by all services."""
    with _loading:
        require("onnxruntime", "local")
        require("rapidocr", "local")
        from tarsier_py.ocr._rapid_models import load_models

        return load_models()
