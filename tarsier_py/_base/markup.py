"""An element's name and attributes, and the words in class names and ids."""

import functools
import re
from collections.abc import Mapping
from typing import NamedTuple

_ATTRIBUTE = re.compile(r' ([^ ]+?)="([^"]*)"')


class Markup(NamedTuple):
    local_name: str
    attributes: Mapping[str, str]

    @property
    def opening_tag(self) -> str:
        escaped = {name: value.replace("&", "&amp;").replace('"', "&quot;") for name, value in self.attributes.items()}
        written = "".join(f' {name}="{value}"' for name, value in escaped.items())
        return f"<{self.local_name}{written}>" if self.local_name else ""


@functools.lru_cache(maxsize=4096)
def markup_of(opening_tag: str) -> Markup:
    """The reverse of `Markup.opening_tag`, the form in which the tagger sends it and a snapshot stores it."""
    pairs = _ATTRIBUTE.findall(opening_tag)
    attributes = {name: value.replace("&quot;", '"').replace("&amp;", "&") for name, value in pairs}
    return Markup(opening_tag[1:-1].partition(" ")[0], attributes)


@functools.lru_cache(maxsize=4096)
def words_in_markup(written: str) -> tuple[str, ...]:
    """Such as ("card", "old", "price") for "card__oldPrice"."""
    return tuple(word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", written))
