"""Where the label of each tag goes in a picture: touching its element, and over as little as can be."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypedDict

from tarsier_py._base.geometry import Box, BoxIndex, shared_area
from tarsier_py._marks.style import TagStyle

# The costs of covering one label's area of each thing.
_OVER_LABEL, _OVER_OWN_WORDS, _OVER_TEXT, _OVER_CONTROL = 400.0, 200.0, 10.0, 2.0
# Each later place in the order of preference costs this much more.
_NEXT_BEST = 0.12
_UNWANTED_SIDE = 100.0
# A label that does not touch its element could be another's, which is worse than covering some text.
_DETACHED = 25.0
_RINGS = 4
# A control up to this size is an icon or a checkbox, all of which is as good as its words.
_ICON_PX = 40
_DIGIT_WIDTH_EM = 0.6


@dataclass(frozen=True, slots=True)
class Marked:
    number: int
    symbol: str
    box: Box
    words: Box | None = None


def place_labels(marked: Sequence[Marked], text_boxes: Sequence[Box], within: Box, style: TagStyle) -> list[Box]:
    """The box of each label. Small elements choose first, since they have the fewest places."""
    obstacles = BoxIndex((box, _OVER_TEXT) for box in text_boxes)
    for each in marked:
        if each.box.height <= 2 * _ICON_PX:
            obstacles.add(each.box, _OVER_TEXT if _is_icon(each) else _OVER_CONTROL)
    labels: dict[int, Box] = {}
    for index in sorted(range(len(marked)), key=lambda index: marked[index].box.width * marked[index].box.height):
        labels[index] = _best_place(marked[index], obstacles, within, style)
        obstacles.add(_grown(labels[index], 1), _OVER_LABEL)
    return [labels[index] for index in range(len(marked))]


def _is_icon(marked: Marked) -> bool:
    return marked.words is None and max(marked.box.width, marked.box.height) <= _ICON_PX


def _best_place(marked: Marked, obstacles: BoxIndex[float], within: Box, style: TagStyle) -> Box:
    width = math.ceil(len(str(marked.number)) * _DIGIT_WIDTH_EM * style.font_size) + 2
    height = style.font_size
    own = marked.box if _is_icon(marked) else marked.words
    near = obstacles.overlapping(_grown(marked.box, (_RINGS + 1) * (max(width, height) + 1)))
    best, least = marked.box, math.inf
    for rank, (side, x, y) in enumerate(_places(marked.box, width, height)):
        cost = rank * _NEXT_BEST + _UNWANTED_SIDE * (style.placement not in ("auto", side))
        cost += _DETACHED * (side == "away")
        if cost >= least:
            continue
        left = round(max(within.left, min(x, within.right - width)))
        top = round(max(within.top, min(y, within.bottom - height)))
        label = Box(left, top, left + width, top + height)
        cost += _covering_cost(label, near if own is None else [*near, (own, _OVER_OWN_WORDS)])
        if cost < least:
            best, least = label, cost
    return best


def _covering_cost(label: Box, obstacles: list[tuple[Box, float]]) -> float:
    cost = 0.0
    for box, weight in obstacles:
        if shared := shared_area(label, box):
            # Touching another label at all makes one number of two.
            cost += weight if weight == _OVER_LABEL else weight * shared / (label.width * label.height)
    return cost


def _places(box: Box, width: float, height: float) -> Iterator[tuple[str, float, float]]:
    left, top, right, bottom = box
    level = top + max(0, (min(box.height, _ICON_PX) - height) / 2)
    yield "left", left - width, level
    if box.height >= 2 * height and box.width >= 2 * width:
        yield "inside", left, top
    yield "above", left, top - height
    yield "below", left, bottom
    yield "right", right, level
    yield "inside", right - width, top
    for share in (1, 0.5, 0.25, 0.75):
        x = left + share * (box.width - width)
        yield "above", x, top - height
        yield "below", x, bottom
    # In a crowd, the corners and then ever further out.
    for ring in range(_RINGS):
        for x in (left - width * (ring + 1) - ring, right + ring * (width + 1), left):
            yield "away", x, top - (height + 1) * (ring + 1)
            yield "away", x, bottom + ring * (height + 1)


def _grown(box: Box, margin: float) -> Box:
    return Box(box.left - margin, box.top - margin, box.right + margin, box.bottom + margin)


class OverlayMark(TypedDict):
    text: str
    colour: str
    ink: str
    outline: list[float]
    label: list[float]


def overlay_of(
    marked: Sequence[Marked], text_boxes: Sequence[Box], page: Box, style: TagStyle
) -> tuple[list[OverlayMark], float, float]:
    """The arguments of the tagger's showOverlay."""
    marks: list[OverlayMark] = []
    for each, label in zip(marked, place_labels(marked, text_boxes, page, style), strict=True):
        colour, ink = style._colours(each.symbol)
        marks.append(
            {"text": str(each.number), "colour": colour, "ink": ink, "outline": [*each.box], "label": [*label]}
        )
    return marks, style.font_size, style.outline_width
