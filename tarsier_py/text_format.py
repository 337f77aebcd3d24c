"""Tarsier 0.8's `tarsier.text_format`, so that its imports keep working."""

from tarsier_py._layout.layout import Layout
from tarsier_py._layout.words import Loose, grouped
from tarsier_py.ocr._annotations import from_annotations
from tarsier_py.ocr._service import ImageAnnotatorResponse

__all__ = ["format_text"]


def format_text(ocr_text: ImageAnnotatorResponse) -> str:
    """Lays out the words that `OCRService.annotate` gave, as `Tarsier.image_to_text` would."""
    found = ((" ".join(word.text.split()), word.box) for word in from_annotations(ocr_text, "OCRService"))
    words = [Loose([text], box) for text, box in found if text and box.height > 0]
    return Layout(grouped(words)).outline().text
