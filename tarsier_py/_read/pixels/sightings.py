"""What shows in a canvas: phrases, and wordless things that look like controls."""

import itertools
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from tarsier_py._base.geometry import Box, BoxIndex, bounds, holds, moved
from tarsier_py._layout.words import Loose, phrases_of

if TYPE_CHECKING:
    from PIL.Image import Image

    from tarsier_py.vision._types import ParsedScreen, ScreenElement

# A wordless box that the detector is less sure of is mostly a bar, an empty cell or a corner of something.
_LEAST_SCORE = {"named": 0.3, "unnamed": 0.4}
_SURE = 0.6
_UNNAMED = "icon"
_READ_INTO_ICONS = frozenset("XxQO+=×十一二三口")
_LEAST_CONTRAST_OF_A_RULE = 14
_TOUCHING = 0.3
_SLACK_PX = 5


class Sighting(NamedTuple):
    box: Box
    text: str = ""
    caption: str = ""
    pixels: int = 0
    """For a thing with neither words nor a name: a digest of its looks."""


def sightings_in(screen: "ParsedScreen", image: "Image") -> list[Sighting]:
    """No word is left out, and none is given twice."""
    words = list(screen._words) if screen._words is not None else list(_words_of(screen.elements))
    index = BoxIndex((word.box, word) for word in words)
    icons: list[Sighting] = []
    for element in sorted(screen.elements, key=lambda each: -each.score):
        caption = " ".join(element.content.split()) or _UNNAMED
        if element.has_words or element.score < _LEAST_SCORE["unnamed" if caption == _UNNAMED else "named"]:
            continue
        if caption in (_UNNAMED, "minus") and element.score < _SURE and _is_on_a_rule(element.box, image):
            continue
        inside = [
            word
            for _, word in index.overlapping(element.box)
            if holds(element.box, word.box.center) or holds(word.box, element.box.center)
        ]
        is_misread = caption != _UNNAMED and all(_is_an_icon(str(word.parts[0])) for word in inside)
        if (is_misread or not inside) and not any(
            holds(each.box, element.box.center) or holds(element.box, each.box.center) for each in icons
        ):
            words = [word for word in words if word not in inside]
            pixels = zlib.crc32(image.crop(_rounded(element.box)).tobytes()) if caption == _UNNAMED else 0
            icons.append(Sighting(element.box, caption=caption, pixels=pixels))
    return [*phrases_among(words, image), *icons]


def on_the_page(sightings: Iterable[Sighting], drawn: Box, scale: float) -> list[Sighting]:
    return [each._replace(box=moved(each.box, drawn.left, drawn.top, 1 / scale)) for each in sightings]


def _is_on_a_rule(box: Box, image: "Image") -> bool:
    """A line that runs on above and below a box, as between two cells, is all that the detector has seen there."""
    strips = (Box(box.left - 1, y, box.right + 1, y + 2) for y in (box.top - _SLACK_PX - 2, box.bottom + _SLACK_PX))
    return all(_is_uneven(image, _rounded(strip)) for strip in strips)


def _is_an_icon(text: str) -> bool:
    return text in _READ_INTO_ICONS or not any(map(str.isalnum, text))


def _rounded(box: Box) -> tuple[int, int, int, int]:
    return round(box.left), round(box.top), round(box.right), round(box.bottom)


def _words_of(elements: "Sequence[ScreenElement]") -> Iterator[Loose]:
    """For a parser that gives only its elements, of which a card may repeat the words of its button."""
    taken: BoxIndex[str] = BoxIndex()
    for element in sorted(
        (each for each in elements if each.has_words), key=lambda each: each.box.width * each.box.height
    ):
        text = " ".join(element.content.split())
        for box, inner in taken.overlapping(element.box):
            text = " ".join(text.replace(inner, "", 1).split()) if holds(element.box, box.center) else text
        if text:
            taken.add(element.box, text)
            yield Loose([text], element.box)


def phrases_among(words: Sequence[Loose], image: "Image | None") -> Iterator[Sighting]:
    """A line between two words parts them, as between cells. Without an image, any gap does."""
    index = BoxIndex((word.box, word) for word in words)
    seen: set[int] = set()
    for phrase in phrases_of(words):
        own = [
            word
            for _, word in index.overlapping(phrase.box)
            if holds(phrase.box, word.box.center) and id(word) not in seen
        ]
        seen.update(map(id, own))
        own.sort(key=lambda word: word.box.left)
        groups = [own[:1]] if own else []
        for before, word in itertools.pairwise(own):
            if _are_apart(before.box, word.box, image):
                groups.append([])
            groups[-1].append(word)
        yield from (
            Sighting(bounds(word.box for word in group), _text(group, is_exact=image is None)) for group in groups
        )


def _text(words: list[Loose], *, is_exact: bool) -> str:
    if is_exact:
        joints = ("" if b.box.left - a.box.right < 0.2 * a.box.height else " " for a, b in itertools.pairwise(words))
        return "".join(joint + str(word.parts[0]) for joint, word in zip(("", *joints), words, strict=True))
    return " ".join("".join(map(str, phrase.parts)) for phrase in phrases_of(words))


def _are_apart(before: Box, after: Box, image: "Image | None") -> bool:
    if image is None:
        return after.left - before.right > _TOUCHING * before.height + 1
    top, bottom = min(before.top, after.top), max(before.bottom, after.bottom)
    left, right = min(before.right, after.left) - _SLACK_PX, max(before.right, after.left) + _SLACK_PX
    # No letter reaches this far, so whatever is there beside the gap is a rule or the edge of a button.
    return any(_is_uneven(image, _rounded(Box(left, y, right, y + 2))) for y in (top - 2, bottom))


def _is_uneven(image: "Image", strip: tuple[int, int, int, int]) -> bool:
    if min(strip) < 0 or strip[2] > image.width or strip[3] > image.height:
        return False
    shades = image.crop(strip).convert("L").resize((strip[2] - strip[0], 1)).tobytes()
    return max(shades) - min(shades) >= _LEAST_CONTRAST_OF_A_RULE
