"""Shows a language model a web page as a person sees it, and turns its answer back into the right element."""

from tarsier_py._browser.launch import find_browser
from tarsier_py._element import Element, TagSelector
from tarsier_py._errors import StaleTagError, TarsierError
from tarsier_py._geometry import Box
from tarsier_py._render.notation import LEGEND
from tarsier_py._render.style import TagStyle
from tarsier_py._snapshot import Snapshot
from tarsier_py._sync import SyncTarsier
from tarsier_py._tarsier import Tarsier
from tarsier_py.ocr import (
    AmazonTextractOCRService,
    DummyOCRService,
    GoogleVisionOCRService,
    MicrosoftAzureOCRService,
    OCRService,
    RapidOCRService,
    TesseractOCRService,
)

__all__ = [
    "LEGEND",
    "AmazonTextractOCRService",
    "Box",
    "DummyOCRService",
    "Element",
    "GoogleVisionOCRService",
    "MicrosoftAzureOCRService",
    "OCRService",
    "RapidOCRService",
    "Snapshot",
    "StaleTagError",
    "SyncTarsier",
    "TagSelector",
    "TagStyle",
    "Tarsier",
    "TarsierError",
    "TesseractOCRService",
    "find_browser",
]
