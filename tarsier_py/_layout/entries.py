"""Compares the parts of a stack: which are records of one kind, and which is a reply to, or a part of, another."""

import math
from dataclasses import dataclass
from itertools import pairwise

from tarsier_py._layout.lines import Row, has_words, leading_edge, trailing_edge
from tarsier_py._tree.content import Group, Node, Phrase

# An entry that starts between these distances from the one above it is a reply to it, or a part of it.
_LEAST_INDENT_PX, _MOST_INDENT_PX = 8, 100
# Where single lines are all the evidence, a longer step is more likely an empty cell.
_MOST_TREE_INDENT_PX = 48
_SAME_PX = 1.5
_ROUNDING_PX = 0.3
# Words that fill their box but for this much on each side are not centred in it.
_MOST_PADDING_PX = 16
# A longer entry is a section, whose paragraphs keep their blank lines.
_ROWS_IN_A_RECORD = 16
# An entry's first two lines of words lie within this many rows, after any avatar and arrows.
_OPENING_ROWS = 6

Entry = tuple[list[Row], Node | None]
"""The rows of one band, and its node. A band of several nodes has none."""


@dataclass(slots=True)
class _Step:
    """A stair of the staircase that the starts of entries form."""

    start: float
    depth: int
    first: int
    """The index of the first entry that stands on it."""


def part_records(entries: list[Entry]) -> None:
    """Sets off neighbours that open alike."""
    before: list[Row] = []
    opening_before: list[Phrase] = []
    for rows, node in entries:
        if len(rows) == 1 or not node:
            before = []
            continue
        opening = _opening(rows) if before else []
        if before and _open_alike(opening_before or _opening(before), opening):
            as_record(before)
            as_record(rows)
        before, opening_before = rows, opening


def as_record(rows: list[Row]) -> None:
    """Blank lines around it and none within, so that a blank line says where the next one starts."""
    rows[0].starts_record = rows[-1].ends_record = True
    if len(rows) <= _ROWS_IN_A_RECORD:
        for before, row in pairwise(rows):
            # The gap after a field says whose label comes next.
            if row.gap_before and (before is rows[0] or has_words(before.lead)):
                row.gap_before = False


def indent(entries: list[Entry], parent: Group) -> None:
    rtl = parent.rtl
    steps: list[_Step] = []
    least, most, depth = math.inf, math.inf, 0
    for index, (rows, node) in enumerate(entries):
        box = (rows[0] if len(rows) == 1 or has_words(rows[0].lead) else rows[1]).lead.box
        start = -box[2] if rtl else box[0]
        # Code brings its own indentation, as spaces.
        is_code = isinstance(first := rows[0].lead.parts[0], str) and first.startswith(" ")
        if not least < start < most and not is_code:
            while steps and steps[-1].start >= start + _LEAST_INDENT_PX:
                steps.pop()
            if not steps or start >= steps[-1].start + _LEAST_INDENT_PX:
                is_near = steps and node and start - steps[-1].start <= _MOST_INDENT_PX
                steps.append(_Step(start, _depth(entries, index, start, steps, parent) if is_near else 0, index))
            top = steps[-1]
            least, most, depth = top.start - _LEAST_INDENT_PX, top.start + _LEAST_INDENT_PX, top.depth
        if depth:
            for row in rows:
                row.indent += depth


def _depth(entries: list[Entry], index: int, start: float, steps: list[_Step], parent: Group) -> int:
    for step in reversed(steps):
        if start - step.start > _MOST_INDENT_PX:
            break
        outer = step.first
        if _is_nested_item(entries[outer], entries[index], parent) or _is_reply(entries, outer, index, parent.rtl):
            return step.depth + 1
    return steps[-1].depth + _is_branch(entries, index, parent.rtl)


def _is_nested_item(outer: Entry, inner: Entry, parent: Group) -> bool:
    """The markup says so: a list in a list, or a quotation in an article."""
    (_, outer_node), (rows, node) = outer, inner
    if not (node and node.item) or (parent.kind == "table" and not rows[0].table):
        return False
    is_menu = isinstance(node, Group) and len(rows) == 1 and node.kind == "block"
    return not is_menu and (parent.item or bool(outer_node and outer_node.item))


def _is_reply(entries: list[Entry], first: int, index: int, rtl: bool) -> bool:
    """It opens as the entry above it does, or as the one that holds it."""
    rows, above = entries[index][0], entries[index - 1][0]
    if len(rows) == 1 or len(opening := _opening(rows)) < 2:
        return False
    holder = [row for part, _ in entries[first : min(index, first + _OPENING_ROWS)] for row in part[:_OPENING_ROWS]]
    others = map(_opening, (holder, above))
    return any(_open_alike(other, opening) and _moved_as_one(other, opening, rtl) for other in others)


def _moved_as_one(a: list[Phrase], b: list[Phrase], rtl: bool) -> bool:
    """A writer's name may be a link in one reply and not in the next, but such titles are of two kinds."""
    if a[0].heading and isinstance(a[0].parts[0], str) != isinstance(b[0].parts[0], str):
        return False
    upper, lower = (leading_edge(y.box, rtl) - leading_edge(x.box, rtl) for x, y in zip(a, b, strict=True))
    return abs(upper - lower) < _SAME_PX


def _is_branch(entries: list[Entry], index: int, rtl: bool) -> bool:
    """It hangs from a line like its own, close under it or in a list of lines, and is not centred or set flush."""
    (above, upper), (below, lower) = entries[index - 1 : index + 1]
    if len(above) > 1 or not (upper and upper.holder and lower and lower.holder):
        return False
    is_level = abs(trailing_edge(upper.holder, rtl) - trailing_edge(lower.holder, rtl)) < _SAME_PX
    is_close = is_level and not below[0].gap_before
    if not is_close and not _may_be_a_tree(entries, index):
        return False
    a, b = above[0].lead, below[0].lead
    step = leading_edge(b.box, rtl) - leading_edge(a.box, rtl)
    shortfall = trailing_edge(a.box, rtl) - trailing_edge(b.box, rtl)
    if abs(shortfall - step) < _ROUNDING_PX or abs(shortfall) < _ROUNDING_PX or _is_centred(b):
        return False
    # A control under plain words is set in by its padding, or by a box to tick.
    is_button = isinstance(a.parts[0], str) and not isinstance(b.parts[0], str)
    return _LEAST_INDENT_PX <= step <= _MOST_TREE_INDENT_PX and _look_alike(a, b) and not is_button


def _may_be_a_tree(entries: list[Entry], index: int) -> bool:
    """Nothing but lines. If only the last one is set in, it more likely has a wider icon."""
    first = [rows for rows, _ in entries[:_ROWS_IN_A_RECORD]]
    is_only_step = index == len(entries) - 1 and not any(rows[0].indent for rows in first)
    return not is_only_step and all(len(rows) == 1 for rows in first)


def _is_centred(phrase: Phrase) -> bool:
    box, room = phrase.box, phrase.holder
    return bool(room and box.left - room.left > _MOST_PADDING_PX and abs(box.center[0] - room.center[0]) < _SAME_PX)


def _opening(rows: list[Row]) -> list[Phrase]:
    """The first words of the first two rows that have any."""
    opening: list[Phrase] = []
    for row in rows[:_OPENING_ROWS]:
        if has_words(row.lead):
            opening.append(row.lead)
            if len(opening) == 2:
                break
    return opening


def _open_alike(a: list[Phrase], b: list[Phrase]) -> bool:
    if len(a) < 2 or len(b) < 2 or not _look_alike(a[0], b[0]):
        return False
    return abs(_leading(*a) - _leading(*b)) < _SAME_PX


def _leading(upper: Phrase, lower: Phrase) -> float:
    return lower.box.top - upper.box.bottom


def _look_alike(a: Phrase, b: Phrase) -> bool:
    return a.heading == b.heading and abs(_line_height(a) - _line_height(b)) < _SAME_PX


def _line_height(phrase: Phrase) -> float:
    return (phrase.first_line_bottom or phrase.box[3]) - phrase.box[1]
