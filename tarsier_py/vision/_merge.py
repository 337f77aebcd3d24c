"""Joins detections and recognised words into one list without duplicates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarsier_py._base.geometry import Box, BoxIndex, bounds, holds, iou
from tarsier_py._layout.words import Loose, phrases_of
from tarsier_py.vision._types import Detection, ScreenElement

_SAME_THING_IOU = 0.45
# A box whose centre lies in a better box mostly leads to the same click. It may be a button in a field, so it stays.
_COVERED_FACTOR = 0.25
# A box around a better box is mostly a blur of several controls. It may be a card, so it stays.
_HOLDER_FACTOR = 0.3
# Below this score, a covered box is only an echo.
_LEAST_COVERED_SCORE = 0.1
# Words that no detection holds rank with doubtful detections. Few words are likelier to be a control than many.
_TEXT_SCORE = 0.15
_WORDS_IN_A_LABEL = 4
# A box with a lower score may not take words out of a longer phrase, which would leave prose in pieces.
_LEAST_SCORE_IN_A_PHRASE = 0.1
# In widths of the box. OCR can run several links into one word, and they must not become one box.
_WIDEST_WORD = 1.4


def merged(detections: Sequence[Detection], words: Sequence[Loose]) -> list[ScreenElement]:
    """Best first. An icon's content is still empty."""
    index = BoxIndex((word.box, word) for word in words)
    phrases = BoxIndex((phrase.box, None) for phrase in phrases_of(words))
    fitted = [_grown(each, index) for each in detections if not _is_a_scrap(each, phrases)]
    elements: list[ScreenElement] = []
    held: set[int] = set()
    for box, score in _without_duplicates(fitted):
        inside = _words_in(box, index)
        held.update(map(id, inside))
        text = _text_of(inside)
        # OCR reads an icon as a stray character.
        has_words = len(text) > 1 or text.isdigit()
        elements.append(ScreenElement(box, "icon", text if has_words else "", score, has_words))
    for phrase in phrases_of([word for word in words if id(word) not in held]):
        text = "".join(map(str, phrase.parts))
        score = _TEXT_SCORE * min(1, _WORDS_IN_A_LABEL / len(text.split()))
        elements.append(ScreenElement(phrase.box, "text", text, score, True))
    return sorted(_with_holders_lowered(elements), key=lambda element: -element.score)


def _with_holders_lowered(elements: list[ScreenElement]) -> Iterator[ScreenElement]:
    index = BoxIndex((element.box, element) for element in elements)
    for element in elements:
        # A label and the icon or swatch in it are one control, and the label says more.
        near = [other for _, other in index.overlapping(element.box) if other.has_words or not element.has_words]
        is_holder = any(other.score > element.score and holds(element.box, other.box.center) for other in near)
        yield replace(element, score=element.score * _HOLDER_FACTOR) if is_holder else element


def _words_in(box: Box, index: BoxIndex[Loose]) -> list[Loose]:
    return [word for _, word in index.overlapping(box) if holds(box, word.box.center)]


def _is_a_scrap(detection: Detection, phrases: BoxIndex[None]) -> bool:
    box, score = detection
    return score < _LEAST_SCORE_IN_A_PHRASE and any(
        holds(phrase, box.center) and phrase.width > box.width + box.height for phrase, _ in phrases.overlapping(box)
    )


def _grown(detection: Detection, index: BoxIndex[Loose]) -> Detection:
    """So that it cuts none of its words. The box of a stray character says little about an icon."""
    box, score = detection
    own = [word.box for word in _words_in(box, index) if len("".join(map(str, word.parts))) > 1]
    return Detection(bounds([box, *(each for each in own if each.width <= _WIDEST_WORD * box.width)]), score)


def _text_of(words: list[Loose]) -> str:
    phrases = sorted(phrases_of(words), key=lambda phrase: (phrase.box.top, phrase.box.left))
    return " ".join("".join(map(str, phrase.parts)) for phrase in phrases)


def _without_duplicates(detections: Sequence[Detection]) -> list[Detection]:
    kept: list[Detection] = []
    index: BoxIndex[None] = BoxIndex()
    for box, score in sorted(detections, key=lambda detection: -detection.score):
        better = [each for each, _ in index.overlapping(box)]
        if box.width <= 0 or box.height <= 0 or any(iou(box, each) >= _SAME_THING_IOU for each in better):
            continue
        if not any(holds(each, box.center) for each in better):
            kept.append(Detection(box, score))
            index.add(box, None)
        elif score >= _LEAST_COVERED_SCORE:
            kept.append(Detection(box, score * _COVERED_FACTOR))
            index.add(box, None)
    return kept
