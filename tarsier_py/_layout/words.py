"""Finds phrases, paragraphs and columns among loose words, as OCR gives them. The DOM has these for free."""

import itertools
import statistics
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from tarsier_py._base.geometry import Box, BoxIndex, bounds
from tarsier_py._layout.cuts import content_box, into_bands, into_columns
from tarsier_py._tree.content import Group, Mark, Node, Part, Phrase

# Distances in heights of the text.
_WORD_GAP = 0.9
_LINE_GAP = 0.75
_SAME_EDGE = 0.8
# A line that is shorter than this is a label or a cell, and does not wrap.
_CHARACTERS_IN_A_FULL_LINE = 28
_MOST_NESTED_COLUMNS = 3


class Loose(NamedTuple):
    """A word, with any marks that stand before it. A control without words is its mark alone."""

    parts: list[Part]
    box: Box


def grouped(words: Sequence[Loose]) -> Node | None:
    if not words:
        return None
    lines = phrases_of(words)
    rtl = _is_right_to_left("".join(map(_text, lines)))
    return Group(_in_columns(list(_paragraphs(lines)), 0, rtl), rtl=rtl)


def _is_right_to_left(text: str) -> bool:
    directions = [] if text.isascii() else list(map(unicodedata.bidirectional, text))
    return directions.count("R") + directions.count("AL") > directions.count("L")


def _joined(words: list[list[Part]]) -> list[Part]:
    """The words of a line, given from left to right, in the order in which they are read."""

    def is_rtl(word: list[Part]) -> bool:
        return _is_right_to_left("".join(part for part in word if isinstance(part, str)))

    runs = [list(run)[:: -1 if rtl else 1] for rtl, run in itertools.groupby(words, is_rtl)]
    if is_rtl([part for word in words for part in word]):
        runs.reverse()
    parts: list[Part] = []
    for word in itertools.chain(*runs):
        parts += [_space_between(parts[-1], word[0]), *word] if parts else word
    return parts


def phrases_of(words: Sequence[Loose]) -> list[Phrase]:
    phrases: list[Phrase] = []
    words_of: dict[int, list[list[Part]]] = {}
    ends: BoxIndex[Phrase] = BoxIndex()
    for parts, box in sorted(words, key=lambda word: word.box.left):
        reach = Box(box.left - _WORD_GAP * min(box.height, 40), box.top, box.left + box.width / 2 + 1, box.bottom)
        before = (
            phrase for end, phrase in ends.overlapping(reach) if end.right == phrase.box.right and _level(end, box)
        )
        if phrase := next(before, None):
            phrase.box = bounds([phrase.box, box])
        else:
            phrases.append(phrase := Phrase([], box))
        ends.add(box, phrase)
        words_of.setdefault(id(phrase), []).append(parts)
    for phrase in phrases:
        phrase.parts = _joined(words_of[id(phrase)])
    return phrases


def _level(a: Box, b: Box) -> bool:
    shared = min(a.bottom, b.bottom) - max(a.top, b.top)
    return shared > 0.5 * min(a.height, b.height) and max(a.height, b.height) < 3.5 * min(a.height, b.height)


def _space_between(before: Part, after: Part) -> str:
    is_cjk = isinstance(before, str) and isinstance(after, str) and min(before[-1:], after[:1]) >= "\u3000"
    return "" if is_cjk and not "\uac00" <= str(after)[:1] <= "\ud7a3" else " "


def _paragraphs(lines: list[Phrase]) -> list[Phrase]:
    """Joins each line to the one above if that is a full line of the same paragraph."""
    paragraphs: list[Phrase] = []
    open_ends: BoxIndex[Phrase] = BoxIndex()
    for line in sorted(lines, key=lambda line: line.box.top):
        box = line.box
        reach = Box(box.left, box.top - _LINE_GAP * box.height, box.right, box.top + 1)
        above = (each for last, each in open_ends.overlapping(reach) if _runs_on(each, last, line))
        if paragraph := next(above, None):
            paragraph.first_line_bottom = paragraph.first_line_bottom or paragraph.box.bottom
            paragraph.parts += [_space_between(paragraph.parts[-1], line.parts[0]), *line.parts]
            paragraph.box = bounds([paragraph.box, box])
            paragraph.wrapped = True
        else:
            paragraphs.append(paragraph := line)
        if len(_text(line)) >= _CHARACTERS_IN_A_FULL_LINE:
            open_ends.add(box, paragraph)
    return paragraphs


def _runs_on(paragraph: Phrase, last: Box, line: Phrase) -> bool:
    box, start = line.box, _text(line)[:1]
    if last.bottom != paragraph.box.bottom or not 0.7 < box.height / last.height < 1.4:
        return False
    in_line = abs(box.left - last.left) < _SAME_EDGE * box.height and box.right < last.right + 6 * box.height
    # The rows of a list start with a tag, a capital or a number. The lines of a sentence seldom do.
    continues = start.islower() or (paragraph.wrapped and _text(paragraph)[-1:] not in ".!?:") or start >= "\u3000"
    return in_line and continues and not (isinstance(line.parts[0], Mark) and not paragraph.wrapped)


def _text(phrase: Phrase) -> str:
    return "".join(part for part in phrase.parts if isinstance(part, str))


def _in_columns(nodes: list[Node], depth: int, rtl: bool) -> list[Node]:
    """Where a gutter runs down beside prose, each side becomes a group. Tables are left to line up by their rows."""
    if depth >= _MOST_NESTED_COLUMNS or len(nodes) < 3:
        return nodes
    line_px = statistics.median(node.box.height for node in nodes)
    stretches: list[list[Node]] = []
    for band in into_bands(nodes, content_box):
        if stretches and _has_gutter(stretches[-1] + band, line_px):
            stretches[-1] += band
        else:
            stretches.append(band)
    result: list[Node] = []
    for stretch in stretches:
        columns = into_columns(stretch, False, content_box)
        if len(columns) > 1 and not _is_table(columns) and any(isinstance(n, Phrase) and n.wrapped for n in stretch):
            result.append(Group([Group(_in_columns(each, depth + 1, rtl), rtl=rtl) for each in columns], rtl=rtl))
        else:
            result += stretch
    return result


def _has_gutter(nodes: list[Node], line_px: float) -> bool:
    spans = [bounds(node.box for node in column) for column in into_columns(nodes[-400:], False, content_box)]
    return any(after.left - before.right > line_px for before, after in itertools.pairwise(spans))


def _is_table(columns: list[list[Node]]) -> bool:
    """Three or more columns whose cells start level with those of the fullest one."""
    fullest = max(columns, key=len)
    others = [node for column in columns if column is not fullest for node in column]
    tops = {round(node.box.top / 6) + shift for node in fullest for shift in (-1, 0, 1)}
    return (
        len(columns) > 2 and len(fullest) > 2 and sum(round(n.box.top / 6) in tops for n in others) > 0.85 * len(others)
    )
