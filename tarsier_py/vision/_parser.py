"""Detect, read, caption, number."""

import threading
from dataclasses import replace
from os import PathLike
from typing import Self

from PIL.Image import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box, intersection
from tarsier_py._base.images import ImageSource, crop, load_image
from tarsier_py._layout.words import Loose
from tarsier_py.ocr import OCRService, RapidOCRService
from tarsier_py.ocr._recognition import read_words
from tarsier_py.vision._builtin_detector import BuiltinDetector
from tarsier_py.vision._icon_namer import IconNamer
from tarsier_py.vision._merge import merged
from tarsier_py.vision._omniparser import published_models
from tarsier_py.vision._tiles import detect_in_tiles
from tarsier_py.vision._types import Captioner, Detection, Detector, ParsedScreen, ScreenElement

# A box hugs its ink or cuts it, and a captioner must see the ground around an icon to tell the two apart.
_CAPTION_MARGIN_PX = 2


class ScreenParser:
    """Finds the controls and the words in a picture. With no arguments it works offline on a CPU."""

    def __init__(
        self,
        detector: Detector | None = None,
        captioner: Captioner | None = None,
        ocr: OCRService | None = None,
        *,
        confidence: float = 0.05,
    ) -> None:
        if not isinstance(confidence, int | float) or not 0 < confidence < 1:
            raise TarsierError(f"confidence must lie between 0 and 1, not {confidence!r}.")
        parts = ("detector", detector, "detect"), ("captioner", captioner, "caption"), ("ocr", ocr, "annotate")
        for name, part, method in parts:
            if part is not None and not callable(getattr(part, method, None)):
                raise TarsierError(f"{name} must be an object with the method {method}, not {type(part).__name__}.")
        self._detector = detector or BuiltinDetector()
        self._captioner = captioner or IconNamer()
        self._ocr = ocr or RapidOCRService()
        self._confidence = confidence
        # Models load on first use, and not all of them may be shared between threads.
        self._lock = threading.Lock()

    @classmethod
    def omniparser(
        cls, folder: str | PathLike[str] | None = None, *, ocr: OCRService | None = None, confidence: float = 0.05
    ) -> Self:
        """With OmniParser's weights: those in `folder` or in TARSIER_MODELS, or else from the Hugging Face hub."""
        return cls(*published_models(folder), ocr, confidence=confidence)

    @property
    def device(self) -> str:
        """Where the detector really runs: "cuda" or "cpu"."""
        with self._lock:
            return self._detector.device

    def parse(self, image: ImageSource) -> ParsedScreen:
        """Takes bytes, a path or a Pillow image."""
        picture = load_image(image)
        words = [Loose([word.text], word.box) for word in read_words(self._ocr, picture) if word.text.strip()]
        return self._parse(picture, words)

    def _parse(self, picture: Image, words: list[Loose]) -> ParsedScreen:
        with self._lock:
            elements = merged(self._detect(picture), words)
            return ParsedScreen(tuple(self._captioned(elements, picture)), picture, words)

    def _detect(self, picture: Image) -> list[Detection]:
        whole = Box(0, 0, *picture.size)
        found = detect_in_tiles(self._detector, picture, self._confidence)
        clipped = ((intersection(Box(*map(float, box)), whole), float(score)) for box, score in found)
        return [Detection(box, score) for box, score in clipped if box and min(box.width, box.height) >= 2]

    def _captioned(self, elements: list[ScreenElement], picture: Image) -> list[ScreenElement]:
        crops = [_with_margin(picture, element.box) for element in elements if not element.has_words]
        given = self._captioner.caption(crops) if crops else ()
        if len(given) != len(crops):
            raise TarsierError(f"The captioner gave {len(given)} captions for {len(crops)} crops. Give one for each.")
        captions = iter(given)
        return [each if each.has_words else replace(each, content=next(captions) or "icon") for each in elements]


def _with_margin(picture: Image, box: Box) -> Image:
    left, top, right, bottom = map(round, box)
    margin, (width, height) = _CAPTION_MARGIN_PX, picture.size
    sides = max(0, left - margin), max(0, top - margin), min(width, right + margin), min(height, bottom + margin)
    return crop(picture, sides)
