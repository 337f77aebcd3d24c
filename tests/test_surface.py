"""The public names, and the direction of imports."""

import ast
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
# A module may import from its own layer and from those below it.
LAYERS = [
    {"__main__", "_cli"},
    {"integrations", "_server"},
    {"__init__", "_browser"},
    {"_tarsier", "_sync"},
    {"_core"},
    {"_actions", "_finding"},
    {"_pipeline", "_capture", "_identity", "_pixels", "_settings"},
    {"grounding"},
    {"_drivers", "ocr", "vision"},
    {"_snapshot", "_stored"},
    {"_render", "_text"},
    {"_hub", "_onnx"},
    {"_tables", "_element", "_paths", "_geometry", "_errors", "_images", "_extras", "_collector"},
]


def test_public_names():
    engines = ["", "AmazonTextract", "Dummy", "GoogleVision", "MicrosoftAzure", "Rapid", "Tesseract"]
    core = (
        "Box Element LEGEND Snapshot StaleTagError SyncTarsier TagSelector TagStyle Tarsier TarsierError find_browser"
    )
    assert set(tarsier_py.__all__) == {*core.split(), *(f"{engine}OCRService" for engine in engines)}


def imported_parts(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("tarsier_py."):
            yield node.module.split(".")[1]


def test_imports_point_downwards():
    depth = {name: index for index, layer in enumerate(LAYERS) for name in layer}
    for file in PACKAGE.rglob("*.py"):
        part = file.relative_to(PACKAGE).parts[0].removesuffix(".py")
        assert [name for name in imported_parts(file) if depth[name] < depth[part]] == [], file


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


@pytest.mark.parametrize("module", ["", ".ocr", ".vision", ".grounding"])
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
