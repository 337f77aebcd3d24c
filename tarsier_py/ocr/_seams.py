"""Joins the words of two overlapping tiles, with none lost or doubled."""

from difflib import SequenceMatcher
from typing import NamedTuple

from tarsier_py._base.geometry import Box, bounds
from tarsier_py.ocr._words import Word

_SLACK = 12  # how far two readings of one word may disagree about its place


class Seam(NamedTuple):
    """The band that both tiles show. The axis is 0 for tiles side by side, and 1 for one above the other."""

    axis: int
    start: float
    end: float


def join(first: list[Word], second: list[Word], seam: Seam) -> list[Word]:
    """Each tile answers for its half of the band, far from the edge that cuts words. Twins then become one."""
    axis, middle = seam.axis, (seam.start + seam.end) / 2
    kept = [word for word in first if word.box.center[axis] < middle + _SLACK]
    shared = [word for word in kept if word.box[axis + 2] > seam.start]
    replaced: set[Word] = set()
    added = []
    for word in second:
        if word.box.center[axis] < middle - _SLACK:
            continue
        twins = [other for other in shared if _same_place(word.box, other.box, seam)]
        if not twins:
            added.append(word)
        elif word.box[axis + 2] > seam.end:  # the first tile saw only a part of it
            replaced.update(twins)
            head = min(twins, key=lambda twin: twin.box[axis])
            added.append(_mend(head, word, axis) if head.box[axis] < seam.start else word)
    return [word for word in kept if word not in replaced] + added


def _same_place(one: Box, other: Box, seam: Seam) -> bool:
    for axis in (0, 1):
        spans = [(box[axis], box[axis + 2]) for box in (one, other)]
        if axis == seam.axis:
            spans = [(max(low, seam.start), min(high, seam.end)) for low, high in spans]
        common = min(high for _, high in spans) - max(low for low, _ in spans)
        if common <= 0 or common < min(high - low for low, high in spans) / 2:
            return False
    return True


def _mend(head: Word, tail: Word, axis: int) -> Word:
    """One word from its two ends, when it is larger than the band: a URL, or a line of Chinese."""
    text = _splice(head, tail) if axis == 0 else max(head, tail, key=lambda word: word.box.height).text
    return Word(text, bounds([head.box, tail.box]), min(head.confidence, tail.confidence))


def _splice(head: Word, tail: Word) -> str:
    share = (head.box.right - tail.box.left) / head.box.width
    reach = round(len(head.text) * share) + 3  # a match further away than the band is a coincidence
    start = max(0, len(head.text) - reach)
    matcher = SequenceMatcher(None, head.text, tail.text, autojunk=False)
    match = matcher.find_longest_match(start, len(head.text), 0, min(reach, len(tail.text)))
    return head.text[: match.a] + tail.text[match.b :] if match.size else head.text + tail.text
