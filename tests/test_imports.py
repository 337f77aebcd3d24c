"""Imports point one way in both languages, and the outer parts use the library as anyone else would."""

import ast

import pytest

from tests.support.imports import MODULES, circle_in, names_imported_by, nodes_in, python_graph, typescript_graph

# A part may import from itself and from those after it.
TYPESCRIPT_ORDER = [
    "entry",
    "trace",
    "act",
    "faults",
    "read",
    "identity",
    "controls",
    "looks",
    "text",
    "visibility",
    "aria",
    "dom",
    "wire",
]
PYTHON_ORDER = [
    *("__main__", "_cli", "_server", "integrations", "tools"),
    *("__init__", "_old_pickles", "core", "text_format"),
    *("_sync", "_tarsier", "_session"),
    *("_actions", "grounding", "_read"),
    *("vision", "ocr", "_drivers"),
    *("_snapshot", "_extract", "_references", "_diff"),
    *("_layout", "_marks", "_tree", "_icons", "_open", "_base"),
]
OUTER_PARTS = ["_cli", "_server", "integrations"]

# Commands whose work has no public name. Shorten this list rather than add to it.
PRIVATE_IMPORTS = {
    "_cli.details": ["_extract.detail_rows.cells_of", "_extract.detail_rows.header_of"],
    "_cli.find": ["_layout.notation.summary_of"],
    "_cli.ground": ["grounding._learning", "grounding._models.coordinates.CONVENTIONS"],
    "_cli.agent_options": ["integrations._own_browser"],
    "_cli.do_server": ["integrations._own_browser"],
    "_cli.mcp": ["integrations._mcp", "integrations._mcp_http"],
    "_cli.models": ["grounding._encoder", "vision._weights"],
    "_cli.options": ["ocr._names.ENGINE_NAMES"],
    "_cli.reading": ["ocr._names.engine_named"],
    "_cli.vision": ["_server.app", "vision._protocol.to_item"],
    "integrations.replay": ["tools._proposals", "tools._replaying"],
    "_server.app": ["vision._protocol.to_item"],
}


def part_of(module):
    return f"{module}.__init__".split(".")[1]


def upward_imports(graph, order, part):
    assert {part(name) for name in graph} <= set(order), "Give each new part a place in the order."
    pairs = ((name, imported) for name in graph for imported in graph[name])
    return sorted(pair for pair in pairs if order.index(part(pair[1])) < order.index(part(pair[0])))


def test_typescript_imports_point_downwards():
    graph = typescript_graph()
    assert "wire" in graph["dom/frames"], "Imports of types must count."
    assert upward_imports(graph, TYPESCRIPT_ORDER, lambda name: name.split("/")[0]) == []


def test_typescript_has_no_circle():
    assert circle_in(typescript_graph()) is None


def test_python_imports_point_downwards():
    assert upward_imports(python_graph(), PYTHON_ORDER, part_of) == []


@pytest.mark.parametrize("part", ["_snapshot", "_extract", "_references", "_diff", "_tree"])
def test_the_pure_parts_have_no_circle(part):
    assert circle_in({name: each for name, each in python_graph().items() if part_of(name) == part}) is None


def is_within(name, prefixes):
    return any(f"{name}.".startswith(f"tarsier_py.{prefix}.") for prefix in prefixes)


def modules_of(part):
    return [module for module in MODULES if part_of(module) == part]


@pytest.mark.parametrize("part", OUTER_PARTS)
def test_an_outer_part_imports_only_public_names(part):
    private = [
        (module, name)
        for module in modules_of(part)
        for name in names_imported_by(module)
        if "._" in name
        and not is_within(name, [part, "_base", "_open", *PRIVATE_IMPORTS.get(module.partition(".")[2], ())])
    ]
    assert private == []


def test_each_excused_import_is_still_made():
    for module, prefixes in PRIVATE_IMPORTS.items():
        names = names_imported_by(f"tarsier_py.{module}")
        assert [prefix for prefix in prefixes if not any(is_within(name, [prefix]) for name in names)] == []


@pytest.mark.parametrize("part", OUTER_PARTS)
def test_an_outer_part_uses_no_private_attribute_of_the_library(part):
    used = [
        (module, ast.unparse(node))
        for module in modules_of(part)
        for node in nodes_in(module)
        if isinstance(node, ast.Attribute)
        and node.attr in ("_core", "_run", "_lines")
        and ast.unparse(node.value) != "self"
    ]
    assert used == []
