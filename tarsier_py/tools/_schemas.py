"""Keeps the tools' schemas short, since a model is sent them with every request."""

from typing import Any

_NULL = {"type": "null"}


def shorten(schema: dict[str, Any]) -> None:
    """A title only repeats a name. Gemini refuses `additionalProperties`, and a call is checked here anyway."""
    schema.pop("title", None)
    schema.pop("additionalProperties", None)
    for name, part in schema["properties"].items():
        part.pop("title", None)
        if part.get("default") is None:
            part.pop("default", None)
        # In OpenAI's strict mode a model must give every argument, and null is its way to leave one out.
        if name not in schema.get("required", ()) and _NULL not in part.get("anyOf", ()):
            kind = {key: part.pop(key) for key in list(part) if key != "default"}
            part["anyOf"] = [*kind.get("anyOf", [kind]), dict(_NULL)]
