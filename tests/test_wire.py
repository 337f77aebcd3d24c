"""tagger_js/src/wire.ts and tarsier_py/_drivers/wire.py say the same, as do the bundles and their proxy.

Both sides are reduced to one spelling of types.
"""

import inspect
import re
import types
import typing

import pytest

from tarsier_py._base.bundles import installer
from tarsier_py._drivers import tagger, wire
from tarsier_py._read.decode import Decoder
from tarsier_py._tree.content import Kind
from tests.support.imports import TAGGER

SOURCE = re.sub(r"/\*.*?\*/|//[^\n]*", "", (TAGGER / "wire.ts").read_text("utf-8"), flags=re.DOTALL)
INTERFACES = dict(re.findall(r"export interface (\w+) \{(.*?)\n\}", SOURCE, re.DOTALL))
ALIASES = dict(re.findall(r"export type (\w+) =(.*?);", SOURCE, re.DOTALL)) | {"Point": "number[]", "void": "null"}
TYPED_DICTS = {name: value for name, value in vars(wire).items() if typing.is_typeddict(value)}
BASIC = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null", typing.Any: "any"}


def split(text, separator):
    """At the separators that are outside all brackets."""
    parts, depth = [""], 0
    for character in text:
        depth += (character in "[(<") - (character in "])>")
        if character == separator and not depth:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts if part.strip()]


def either(spellings):
    return " | ".join(sorted({member for each in spellings for member in split(each, "|")}))


def from_typescript(text):
    text = re.sub(r"^Promise<(.*)>$", r"\1", text.strip().removeprefix("readonly "))
    if len(members := split(text, "|")) > 1:
        return either(map(from_typescript, members))
    if text in ("WireNode", "WireThing"):
        return "list<any>"
    if text.endswith("[]"):
        return f"list<{from_typescript(text[:-2])}>"
    if text.startswith("("):
        return from_typescript(text[1:-1])
    if text.startswith("["):
        return f"list<{either(from_typescript(place.split(':')[-1]) for place in split(text[1:-1], ','))}>"
    return from_typescript(ALIASES[text]) if text in ALIASES else members[0]


def from_python(hint):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        return either(map(from_python, arguments))
    if origin is typing.Literal:
        return either("true" if value is True else f'"{value}"' for value in arguments)
    if origin in (list, tuple):
        return f"list<{either(map(from_python, arguments))}>"
    return BASIC.get(hint) or hint.__name__


def test_both_have_the_same_interfaces():
    assert "Capture" in INTERFACES
    assert set(INTERFACES) == set(TYPED_DICTS)


@pytest.mark.parametrize("name", INTERFACES)
def test_fields_agree_in_name_optionality_and_type(name):
    fields = (field.split(":", 1) for field in split(INTERFACES[name], ";"))
    typescript = {key: from_typescript(kind) for key, kind in fields}
    optional = TYPED_DICTS[name].__optional_keys__
    hints = typing.get_type_hints(TYPED_DICTS[name])
    python = {key + "?" * (key in optional): from_python(hint) for key, hint in hints.items()}
    if name == "Refusal":
        # Python only looks the reason up, so any string will do there.
        typescript["refused"] = python["refused"] = "string"
    assert python == typescript


def test_flags_have_the_same_values():
    flags = re.findall(r"(\w+): (\d+)", re.search(r"const Flag = \{(.*?)\}", SOURCE, re.DOTALL)[1])
    constants = {name: value for name, value in vars(wire).items() if name.isupper() and isinstance(value, int)}
    assert constants == {name.upper(): int(value) for name, value in flags}


def test_layout_knows_each_kind_of_group():
    assert set(re.findall(r'"(\w+)"', ALIASES["GroupKind"])) <= set(typing.get_args(Kind))


@pytest.mark.parametrize(("alias", "decode"), [("WirePhrase", Decoder._phrase), ("WireGroup", Decoder._group)])
def test_the_decoder_takes_each_place_of_a_node(alias, decode):
    assert len(split(ALIASES[alias].strip()[1:-1], ",")) == len(inspect.signature(decode).parameters) - 1


FUNCTION = re.compile(
    r"export (?:(?:async )?function|const) (\w+)(?: = (?:async )?)?\(([^()]*)\): (.+?) (?:\{|=>)", re.DOTALL
)
# Only drivers call these, since they take or give the page's own objects.
FOR_DRIVERS = {"capture", "takeSuspectHosts", "addClosedRoots", "elementOf"}


def exports_in(file):
    """Each name, with its parameters and its result if it is a function that declares them."""
    source = file.read_text("utf-8")
    exports = dict.fromkeys(re.findall(r"export (?:(?:async )?function|const) (\w+)", source))
    exports |= {name: signature for name, *signature in FUNCTION.findall(source)}
    for names, path in re.findall(r'export (?:\{([^}]*)\}|\*) from "(.*?)"', source):
        theirs = exports_in(file.parent / f"{path}.ts")
        exports |= {name: theirs[name] for name in split(names, ",") or theirs}
    return exports


@pytest.mark.parametrize("calls", [tagger.Reading, tagger.Acting])
def test_the_proxy_has_each_export_with_its_types(calls):
    exports = exports_in(TAGGER / "entry" / f"{calls.__name__.lower()}.ts")
    assert set(tagger.exports_of(calls).values()) == exports.keys() - FOR_DRIVERS
    for method, export in tagger.exports_of(calls).items():
        parameters, result = exports[export]
        typescript = [*(each.split(":", 1)[1] for each in split(parameters, ",")), result]
        python = typing.get_type_hints(getattr(calls, method)).values()
        assert [export, *map(from_python, python)] == [export, *map(from_typescript, typescript)]


def test_a_read_installs_no_action_code_and_an_action_does(tab, monkeypatch):
    installed = []
    for driver in ("cdp", "playwright_world", "selenium"):
        monkeypatch.setattr(
            f"tarsier_py._drivers.{driver}.installer", lambda name: installed.append(name) or installer(name)
        )
    tab.show("<ul><li><button onclick=note(1)>Go</button></ul>")
    tab.snapshot(scope=0)
    assert installed == []
    tab.click(0)
    assert (installed, tab.log) == (["acting"], ["1"])
    assert ["beforeinput" in installer(name) for name in ("reading", "acting")] == [False, True]
