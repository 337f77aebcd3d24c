"""The public face of an engine, which is Tarsier 0.8's."""

from abc import ABC, abstractmethod
from typing import TypeAlias, TypedDict

OCRProvider: TypeAlias = str


class ImageAnnotation(TypedDict):
    """One word, in pixels. Despite its name, `midpoint` is the bottom left corner."""

    text: str
    midpoint: tuple[float, float]
    midpoint_normalized: tuple[float, float]
    width: float
    height: float


ImageAnnotatorResponse: TypeAlias = list[ImageAnnotation]


class OCRService(ABC):
    """Subclass this, and write `annotate`, to bring your own engine."""

    timeout_s: float = 60
    """The longest that one request may take, with its retries."""

    def __init__(self, ocr_provider: OCRProvider) -> None:
        self.ocr_provider = ocr_provider

    @abstractmethod
    def annotate(self, image_file: bytes) -> ImageAnnotatorResponse:
        """The words of a picture."""


class DummyOCRService(OCRService):
    """Finds no words."""

    def __init__(self) -> None:
        super().__init__("dummy")

    def annotate(self, image_file: bytes) -> ImageAnnotatorResponse:
        return []
