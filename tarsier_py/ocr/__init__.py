"""OCR engines: they read the words that exist only as pixels."""

import importlib
from typing import TYPE_CHECKING

from tarsier_py.ocr._service import DummyOCRService, ImageAnnotation, ImageAnnotatorResponse, OCRProvider, OCRService

if TYPE_CHECKING:
    from tarsier_py.ocr._azure import MicrosoftAzureOCRService
    from tarsier_py.ocr._google import GoogleVisionOCRService
    from tarsier_py.ocr._rapid import RapidOCRService
    from tarsier_py.ocr._tesseract import TesseractOCRService
    from tarsier_py.ocr._textract import AmazonTextractOCRService

__all__ = [
    "AmazonTextractOCRService",
    "DummyOCRService",
    "GoogleVisionOCRService",
    "ImageAnnotation",
    "ImageAnnotatorResponse",
    "MicrosoftAzureOCRService",
    "OCRProvider",
    "OCRService",
    "RapidOCRService",
    "TesseractOCRService",
]

# An engine loads Pillow, which a read of the DOM never needs.
_ENGINES = {
    "AmazonTextractOCRService": "_textract",
    "GoogleVisionOCRService": "_google",
    "MicrosoftAzureOCRService": "_azure",
    "RapidOCRService": "_rapid",
    "TesseractOCRService": "_tesseract",
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _ENGINES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{__name__}.{_ENGINES[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_ENGINES]
