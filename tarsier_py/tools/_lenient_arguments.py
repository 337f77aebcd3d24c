"""Reads a call that breaks its schema but can mean only one thing, as small models write them."""

import contextlib
import json
import re
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from tarsier_py import Element

_WRAPPERS = ("properties", "arguments", "parameters")
_OTHER_NAMES = {
    "tag": ("id", "ref", "element", "target"),
    "text": ("value", "query"),
    "option": ("value", "label", "text"),
    "description": ("query", "text"),
    "url": ("address", "link"),
}
_CHOICES = ("direction", "button", "place")
_TAG_AND_LABEL = re.compile(r"(?:\[[#@$]?([0-9]{1,15})\] *)?(.+)")


def tidied(given: Mapping[str, Any], schema: type[BaseModel], shown: Mapping[int, Element]) -> dict[str, Any]:
    """What it cannot read stays as it is, and is refused with the reason."""
    arguments, takes = dict(given), schema.model_fields
    for wrapper in _WRAPPERS:
        if arguments.keys() == {wrapper} and isinstance(arguments[wrapper], dict):
            arguments = dict(arguments[wrapper])
    for name in takes.keys() - arguments.keys():
        if len(others := (arguments.keys() - takes.keys()).intersection(_OTHER_NAMES.get(name, ()))) == 1:
            arguments[name] = arguments.pop(others.pop())
    if "fields" in takes:
        arguments = _with_fields(arguments, shown)
    if "steps" in takes and "steps" in arguments:
        arguments["steps"] = _as_steps(arguments["steps"])
    for name, value in list(arguments.items()):
        is_left_out = value is None or (value == "" and name in ("tag", "to"))
        if is_left_out and name in takes and not takes[name].is_required():
            del arguments[name]
        elif isinstance(value, str):
            arguments[name] = _read(name, value, takes[name].annotation if name in takes else str, shown)
    return arguments


def _as_its_type(value: str, kind: Any) -> Any:
    """A recording gets the arguments unchecked, and must not take "false" for true."""
    with contextlib.suppress(ValidationError):
        if isinstance(found := TypeAdapter(kind).validate_python(value), int | float):
            return found
    return value


def _read(name: str, value: str, kind: Any, shown: Mapping[int, Element]) -> Any:
    if name in _CHOICES:
        return value.strip().lower()
    if name == "modifiers":
        return [value] if value else []
    return _tag_for(value, shown) if name in ("tag", "to") else _as_its_type(value, kind)


def _as_steps(steps: Any) -> Any:
    with contextlib.suppress(TypeError, ValueError):
        steps = json.loads(steps)
    return [_as_step(each) if isinstance(each, dict) else each for each in steps] if isinstance(steps, list) else steps


def _as_step(given: dict[str, Any]) -> dict[str, Any]:
    """It may use the names of its tool's own arguments, or give a label as its tag."""
    step = {key: value for key, value in given.items() if value is not None and (value != "" or key == "text")}
    for name, others in (("tool", ("do", "action", "name")), ("text", ("option", "key", "url", "value"))):
        if name not in step and len(used := step.keys() & others) == 1:
            step[name] = step.pop(used.pop())
    if step.get("text") == "" and step.get("tool") != "type_text":
        del step["text"]
    tag = step.get("tag")
    if (
        isinstance(tag, str)
        and "label" not in step
        and re.search(r"[^\W\d_]", tag)
        and not re.match(r"each$|ref\d+ ", tag)
    ):
        step["label"] = step.pop("tag")
    return step


def _with_fields(arguments: dict[str, Any], shown: Mapping[int, Element]) -> dict[str, Any]:
    if arguments.keys() == {"tag", "value"}:
        arguments = {"fields": arguments}
    fields = arguments.get("fields")
    with contextlib.suppress(TypeError, ValueError):
        fields = json.loads(fields)  # type: ignore[arg-type]
    if isinstance(fields, dict):
        fields = [fields] if "tag" in fields else [{"tag": tag, "value": value} for tag, value in fields.items()]
    if not isinstance(fields, list):
        return arguments
    tagged = [
        {**each, "tag": _tag_for(each["tag"], shown)} if isinstance(each, dict) and "tag" in each else each
        for each in fields
    ]
    return {**arguments, "fields": tagged}


def _tag_for(written: object, shown: Mapping[int, Element]) -> object:
    """The number of the one control that reads "Kettle", or of "[@17] Kettle" if 17 does. Digits are a tag already."""
    parts = _TAG_AND_LABEL.fullmatch(written.strip()) if isinstance(written, str) else None
    if not parts or not re.search(r"[^\W\d_]", parts[2]):
        return written
    fitting = [
        number
        for number, each in shown.items()
        if parts[2].casefold() in (each.text.casefold(), each.name.casefold(), f"({each.name.casefold()})")
        and parts[1] in (None, str(number))
    ]
    return fitting[0] if len(fitting) == 1 else written
