"""What a page declares for programs, whether or not it shows it."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

Thing = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class StructuredData:
    """Items of all three syntaxes have the shape of JSON-LD: a dict with "@type", and a list where a name repeats."""

    json_ld: list[Thing] = field(default_factory=list)
    microdata: list[Thing] = field(default_factory=list)
    rdfa: list[Thing] = field(default_factory=list)
    open_graph: dict[str, str | list[str]] = field(default_factory=dict)
    """With the other meta tags that describe the page, such as "description"."""
    language: str = ""
    warnings: tuple[str, ...] = ()


def declared_from(wire: str, hidden: Callable[[str], str]) -> StructuredData:
    given = json.loads(wire)
    json_ld, warnings = [], []
    for number, script in enumerate(given.get("jsonLd", ()), 1):
        try:
            found = _each_string(json.loads(_unwrapped(script) or "[]", strict=False), hidden)
        except (ValueError, RecursionError) as error:
            warnings.append(f"The page's JSON-LD script {number} is broken ({error}), and was skipped.")
        else:
            json_ld += [each for each in (found if isinstance(found, list) else [found]) if isinstance(each, dict)]
    given = _each_string(given | {"jsonLd": []}, hidden)
    return StructuredData(
        json_ld=json_ld,
        microdata=[_thing(*each) for each in given.get("microdata", ())],
        rdfa=[_thing(*each) for each in given.get("rdfa", ())],
        open_graph=_gathered(given.get("meta", ())),
        language=given.get("language", ""),
        warnings=tuple(warnings),
    )


def _unwrapped(script: str) -> str:
    """Old pages wrap a script's content in a comment or in CDATA."""
    start = re.search(r"\{|\[(?!CDATA)", script)
    return (
        re.sub(r"\]\]>[\s*/]*\Z|[\s;/*]*-->\s*\Z", "", script[start.start() :]).rstrip("/*; \t\r\n")
        if start
        else script.strip()
    )


def _each_string(data: Any, change: Callable[[str], str]) -> Any:
    if isinstance(data, dict):
        return {_each_string(key, str): _each_string(value, change) for key, value in data.items()}
    if isinstance(data, list):
        return [_each_string(each, change) for each in data]
    # No file can hold half of a surrogate pair.
    return change(data.encode(errors="ignore").decode()) if isinstance(data, str) else data


def _thing(kind: str, properties: list[Any]) -> Thing:
    own = [(_local(name), value if isinstance(value, str) else _thing(*value)) for name, value in properties]
    return _gathered([*(("@type", _local(each)) for each in kind.split()), *own])


def _local(name: str) -> str:
    """Such as "Product" for "https://schema.org/Product" or "schema:Product"."""
    return re.split(r"[/#:]", name.rstrip("/"))[-1]


def _gathered(pairs: Any) -> dict[str, Any]:
    values: dict[str, list[Any]] = {}
    for name, value in pairs:
        values.setdefault(name, []).append(value)
    return {name: each[0] if len(each) == 1 else each for name, each in values.items()}
