"""What the files of both languages import. Imports inside functions and imports of types count too."""

import ast
import graphlib
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "tarsier_py"
TAGGER = ROOT / "tagger_js" / "src"


def module_name(file):
    return ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


MODULES = {module_name(file): file for file in sorted(PACKAGE.rglob("*.py"))}


def nodes_in(module):
    return ast.walk(ast.parse(MODULES[module].read_text("utf-8")))


def names_imported_by(module):
    """In full, such as "tarsier_py._base.geometry.Box"."""
    names = []
    for node in nodes_in(module):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return [name for name in names if name.split(".")[0] == PACKAGE.name]


def python_graph():
    return {
        module: {name if name in MODULES else name.rpartition(".")[0] for name in names_imported_by(module)}
        for module in MODULES
    }


def typescript_graph():
    def name_of(file):
        return file.resolve().relative_to(TAGGER.resolve()).as_posix().removesuffix(".ts")

    specifier = re.compile(r'\b(?:from|import)\s*\(?"(\.[^"]+)"')
    return {
        name_of(file): {name_of(file.parent / each) for each in specifier.findall(file.read_text("utf-8"))}
        for file in TAGGER.rglob("*.ts")
    }


def circle_in(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None
