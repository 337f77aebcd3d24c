"""Tarsier 0.8's `tarsier.ocr.ocr_service`, so that its imports keep working."""

from tarsier_py.ocr._azure import MicrosoftAzureOCRService
from tarsier_py.ocr._google import GoogleVisionOCRService
from tarsier_py.ocr._service import DummyOCRService, OCRProvider, OCRService

__all__ = ["DummyOCRService", "GoogleVisionOCRService", "MicrosoftAzureOCRService", "OCRProvider", "OCRService"]
