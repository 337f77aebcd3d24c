"""Engines by the names that the command line uses."""

from collections.abc import Callable

from tarsier_py._base.errors import TarsierError
from tarsier_py.ocr._azure import MicrosoftAzureOCRService
from tarsier_py.ocr._credentials import Credentials
from tarsier_py.ocr._google import GoogleVisionOCRService
from tarsier_py.ocr._rapid import RapidOCRService
from tarsier_py.ocr._service import DummyOCRService, OCRService
from tarsier_py.ocr._tesseract import TesseractOCRService
from tarsier_py.ocr._textract import AmazonTextractOCRService

_LOCAL: dict[str, Callable[[], OCRService]] = {
    "rapidocr": RapidOCRService,
    "tesseract": TesseractOCRService,
    "dummy": DummyOCRService,
}
_CLOUD: dict[str, Callable[[Credentials], OCRService]] = {
    "google": GoogleVisionOCRService,
    "azure": MicrosoftAzureOCRService,
    "microsoft": MicrosoftAzureOCRService,
    "textract": AmazonTextractOCRService,
}
ENGINE_NAMES = (*_LOCAL, *_CLOUD)


def engine_named(name: str, credentials: Credentials = None) -> OCRService:
    """A local engine has no use for credentials, and ignores them."""
    if name in _LOCAL:
        return _LOCAL[name]()
    if name in _CLOUD:
        return _CLOUD[name](credentials)
    raise TarsierError(f"There is no OCR engine named {name!r}. Choose from: {', '.join(ENGINE_NAMES)}.")
