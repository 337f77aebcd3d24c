"""The base of the built-in engines, each of which only recognises one tile."""

import math
from abc import abstractmethod

from PIL import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.images import load_image
from tarsier_py.ocr._annotations import to_annotation
from tarsier_py.ocr._service import ImageAnnotatorResponse, OCRService
from tarsier_py.ocr._tiles import Limits, read_tiles
from tarsier_py.ocr._words import Word


class Engine(OCRService):
    _limits: Limits

    def __init__(self, name: str, timeout_s: float) -> None:
        super().__init__(name)
        if not (isinstance(timeout_s, int | float) and 0 < timeout_s < math.inf):
            raise TarsierError(f"timeout_s must be a positive number of seconds, not {timeout_s!r}.")
        self.timeout_s = timeout_s

    def annotate(self, image_file: bytes) -> ImageAnnotatorResponse:
        image = load_image(image_file)
        words = sorted(self._read(image), key=lambda word: (word.box.bottom, word.box.left))
        return [to_annotation(word, image.size) for word in words]

    def _read(self, image: Image.Image) -> list[Word]:
        return read_tiles(self, image, self._limits, self._recognise)

    @abstractmethod
    def _recognise(self, tile: Image.Image) -> list[Word]:
        """One attempt at an RGB picture that is within `_limits`."""
