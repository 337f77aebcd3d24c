"""Keeps the tools' schemas short, since a model is sent them with every request."""

from typing import Any


def shorten(schema: dict[str, Any]) -> None:
    """A title only repeats a name, and an argument that may be left out need not say that it may be null."""
    schema.pop("title", None)
    for part in schema["properties"].values():
        kinds = [each for each in part.pop("anyOf", ()) if each != {"type": "null"}]
        part.update({"anyOf": kinds} if len(kinds) > 1 else kinds[0] if kinds else {})
        part.pop("title", None)
        if part.get("default") is None:
            part.pop("default", None)
