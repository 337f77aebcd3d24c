"""Finds and names the controls in a picture, for screens that have no DOM."""

from tarsier_py.vision._florence import Florence2Captioner
from tarsier_py.vision._parser import ScreenParser
from tarsier_py.vision._remote import RemoteScreenParser
from tarsier_py.vision._types import Captioner, Detection, Detector, ParsedScreen, ScreenElement
from tarsier_py.vision._yolo_onnx import OnnxYoloDetector
from tarsier_py.vision._yolo_torchscript import OmniParserDetector
from tarsier_py.vision._yolo_ultralytics import UltralyticsDetector

__all__ = [
    "Captioner",
    "Detection",
    "Detector",
    "Florence2Captioner",
    "OmniParserDetector",
    "OnnxYoloDetector",
    "ParsedScreen",
    "RemoteScreenParser",
    "ScreenElement",
    "ScreenParser",
    "UltralyticsDetector",
]
