"""Shows a language model a web page as a person sees it, and turns its answer back into the right element."""

from typing import TYPE_CHECKING

from tarsier_py import _old_pickles, ocr
from tarsier_py._actions.outcome import Outcome
from tarsier_py._actions.searching import Hit
from tarsier_py._actions.waiting import Activity
from tarsier_py._base.errors import StaleTagError, TarsierError
from tarsier_py._base.geometry import Box
from tarsier_py._base.secrets import Secret
from tarsier_py._extract.detail_rows import DetailRow
from tarsier_py._extract.record import Record
from tarsier_py._extract.records import Records
from tarsier_py._extract.sources import Source
from tarsier_py._extract.templates.template import Template
from tarsier_py._layout.notation import LEGEND
from tarsier_py._marks.style import TagStyle
from tarsier_py._open.launch import find_browser
from tarsier_py._read.faults import VisualFault
from tarsier_py._snapshot.snapshot import Snapshot
from tarsier_py._snapshot.tagged_picture import TaggedPicture
from tarsier_py._sync import SyncTarsier
from tarsier_py._tarsier import Tarsier
from tarsier_py._tree.declared import StructuredData
from tarsier_py._tree.element import Element, TagSelector
from tarsier_py._tree.tables import TableCell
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
    "Activity",
    "AmazonTextractOCRService",
    "Box",
    "DetailRow",
    "DummyOCRService",
    "Element",
    "GoogleVisionOCRService",
    "Hit",
    "MicrosoftAzureOCRService",
    "OCRService",
    "Outcome",
    "RapidOCRService",
    "Record",
    "Records",
    "Secret",
    "Snapshot",
    "Source",
    "StaleTagError",
    "StructuredData",
    "SyncTarsier",
    "TableCell",
    "TagSelector",
    "TagStyle",
    "TaggedPicture",
    "Tarsier",
    "TarsierError",
    "Template",
    "TesseractOCRService",
    "VisualFault",
    "find_browser",
]

_old_pickles.keep_old_module_names()

# The engines are loaded on first use, as in tarsier_py.ocr.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(ocr, name)

    def __dir__() -> list[str]:
        return list({*globals(), *__all__})
