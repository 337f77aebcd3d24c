"""The public names, and the direction of imports."""

import ast
from pathlib import Path

import tarsier_py

PACKAGE = Path(tarsier_py.__file__).parent
# A module may import from its own layer and from those below it.
LAYERS = [
    {"__main__", "_cli"},
    {"integrations"},
    {"__init__", "_browser"},
    {"_tarsier", "_sync"},
    {"_core"},
    {"_actions"},
    {"_pipeline", "_capture", "_identity", "_pixels", "_settings"},
    {"_drivers", "ocr"},
    {"_snapshot", "_stored"},
    {"_render", "_text"},
    {"_tables", "_element", "_paths", "_geometry", "_errors", "_images", "_extras"},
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
