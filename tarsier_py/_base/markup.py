"""The words in class names and ids."""

import functools
import re


@functools.lru_cache(maxsize=4096)
def words_in_markup(written: str) -> tuple[str, ...]:
    """Such as ("card", "old", "price") for "card__oldPrice"."""
    return tuple(word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", written))
