"""OCR engines: they read the words that exist only as pixels."""

from tarsier_py.ocr._azure import MicrosoftAzureOCRService
from tarsier_py.ocr._google import GoogleVisionOCRService
from tarsier_py.ocr._rapid import RapidOCRService
from tarsier_py.ocr._service import DummyOCRService, ImageAnnotation, ImageAnnotatorResponse, OCRProvider, OCRService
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
