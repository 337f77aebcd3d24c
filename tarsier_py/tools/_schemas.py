"""Keeps the tools' schemas short, since a model is sent them with every request."""

from typing import Any

from pydantic import BaseModel, WithJsonSchema

_NULL = {"type": "null"}


def inline(model: type[BaseModel]) -> WithJsonSchema:
    """In place of a reference to a definition."""
    return WithJsonSchema(model.model_json_schema())


def shorten(schema: dict[str, Any]) -> None:
    """Titles and defaults add little. Gemini refuses `additionalProperties`, and a call is checked here anyway."""
    schema.pop("title", None)
    schema.pop("additionalProperties", None)
    for name, part in schema["properties"].items():
        part.pop("title", None)
        part.pop("default", None)
        if {"type": "number"} in part.get("anyOf", ()):
            part["anyOf"] = [each for each in part["anyOf"] if each != {"type": "integer"}]
        # In OpenAI's strict mode a model must give every argument, and null is its way to leave one out.
        if name not in schema.get("required", ()) and _NULL not in part.get("anyOf", ()):
            kind = {key: part.pop(key) for key in list(part)}
            part["anyOf"] = [*kind.get("anyOf", [kind]), dict(_NULL)]
