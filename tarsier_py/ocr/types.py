"""Tarsier 0.8's `tarsier.ocr.types`, so that its imports keep working."""

from tarsier_py.ocr._service import ImageAnnotation, ImageAnnotatorResponse

__all__ = ["ImageAnnotation", "ImageAnnotatorResponse"]
