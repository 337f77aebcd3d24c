"""Shows a language model a web page as a person sees it, and turns its answer back into the right element."""

from typing import TYPE_CHECKING

from tarsier_py import ocr
from tarsier_py._browser.launch import find_browser
from tarsier_py._element import Element, TagSelector
from tarsier_py._errors import StaleTagError, TarsierError
from tarsier_py._geometry import Box
from tarsier_py._render.notation import LEGEND
from tarsier_py._render.style import TagStyle
from tarsier_py._snapshot import Snapshot
from tarsier_py._sync import SyncTarsier
from tarsier_py._tarsier import Tarsier
from tarsier_py.ocr import DummyOCRService, OCRService

if TYPE_CHECKING:
    from tarsier_py.ocr import (
        AmazonTextractOCRService,
        GoogleVisionOCRService,
        MicrosoftAzureOCRService,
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

# The engines are loaded on first use, as in tarsier_py.ocr.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(ocr, name)

    def __dir__() -> list[str]:
        return list({*globals(), *__all__})
