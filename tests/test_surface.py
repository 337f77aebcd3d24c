"""The public names."""

import importlib
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

import tarsier_py
from tarsier_py.grounding._data.loading import FORMATS
from tarsier_py.grounding._models.coordinates import CONVENTIONS
from tarsier_py.grounding._reward import ACTION_TYPES

PACKAGE = Path(tarsier_py.__file__).parent


def test_public_names():
    engines = ["", "AmazonTextract", "Dummy", "GoogleVision", "MicrosoftAzure", "Rapid", "Tesseract"]
    core = "Activity Box DetailRow Element Hit Outcome LEGEND Record Records TableCell Secret Snapshot Source StructuredData StaleTagError SyncTarsier TagSelector TagStyle TaggedPicture Tarsier TarsierError Template VisualFault find_browser"
    assert set(tarsier_py.__all__) == {*core.split(), *(f"{engine}OCRService" for engine in engines)}


def test_both_facades_have_the_same_methods():
    def signatures(facade):
        return {name: inspect.signature(method) for name, method in vars(facade).items() if inspect.isfunction(method)}

    assert signatures(tarsier_py.SyncTarsier) == signatures(tarsier_py.Tarsier)


def test_import_loads_no_heavy_package():
    code = "import sys, tarsier_py, tarsier_py.vision, tarsier_py.grounding; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "onnxruntime", "torch", "cv2", "pydantic", "click", "selenium", "boto3"} & set(loaded)


def test_the_command_offers_what_grounding_has():
    ground = importlib.import_module("tarsier_py._cli.ground")
    offered = ground._FORMATS, ground._CONVENTIONS, ground._ACTIONS
    assert list(map(set, offered)) == list(map(set, (FORMATS, CONVENTIONS, ACTION_TYPES)))


@pytest.mark.parametrize("module", ["", ".ocr", ".vision", ".grounding", ".tools", ".core", ".text_format"])
def test_the_api_page_lists_every_public_name(module):
    page = (PACKAGE.parent / "docs" / "api.md").read_text("utf-8")
    methods = [name for name in vars(tarsier_py.Tarsier) if not name.startswith("_")]
    names = [*importlib.import_module(f"tarsier_py{module}").__all__, *methods]
    assert [name for name in names if not re.search(rf"`{name}\b", page)] == []


def test_plain_import_leaves_pillow_and_the_engines_until_they_are_used():
    code = """import sys, tarsier_py
tarsier_py.Tarsier()
print("PIL" in sys.modules, "RapidOCRService" in dir(tarsier_py), hasattr(tarsier_py, "Misspelt"))
from tarsier_py import *
print(RapidOCRService is tarsier_py.ocr.RapidOCRService)"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        "False",
        "True",
        "False",
        "True",
    ]
