"""Words to and from the dicts of `OCRService.annotate`."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box
from tarsier_py.ocr._service import ImageAnnotation
from tarsier_py.ocr._words import Word

_CURE = "It must return a list of dicts with text, midpoint (x, y), width and height."


def to_annotation(word: Word, size: tuple[int, int]) -> ImageAnnotation:
    box = word.box
    return {
        "text": word.text,
        "midpoint": (box.left, box.bottom),
        "midpoint_normalized": (box.left / size[0], box.bottom / size[1]),
        "width": box.width,
        "height": box.height,
    }


def from_annotations(reply: object, engine: str) -> list[Word]:
    if not isinstance(reply, Iterable) or isinstance(reply, str | bytes | Mapping):
        raise TarsierError(f"{engine}.annotate returned {type(reply).__name__}. {_CURE}")
    words: list[Word] = []
    for item in reply:
        try:
            words.append(_to_word(item))
        except (LookupError, TypeError, ValueError) as error:
            problem = f"has no {error}" if isinstance(error, KeyError) else "is malformed"
            raise TarsierError(f"Item {len(words)} from {engine}.annotate {problem}. {_CURE}") from None
    return words


def _to_word(item: Any) -> Word:
    left, bottom = map(float, item["midpoint"])
    # The size is negative for turned text when an engine subtracts one corner from another.
    box = Box(left, bottom - abs(float(item["height"])), left + abs(float(item["width"])), bottom)
    if not isinstance(item["text"], str) or not all(map(math.isfinite, box)):
        raise ValueError
    return Word(item["text"], box)
