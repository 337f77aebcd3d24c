"""Fits text to a number of tokens."""

import bisect
import itertools
import re
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box, distance_from
from tarsier_py._base.limits import SMALLEST_BUDGET
from tarsier_py._snapshot import tokens
from tarsier_py._tree.outline import Line, Outline, Stretch

TokenCounter = Callable[[str], int]

# A chunk that is fuller than this ends with its line, and an emptier one takes a part of the next.
_FULL_SHARE = 0.85
# No token is longer, so that text beyond this many characters a token need not be counted to be known too long.
_MOST_CHARACTERS_A_TOKEN = 128
_START_OF_A_LABEL = re.compile(r"\W*\w?")


class _Piece(NamedTuple):
    """A line, or a part of one."""

    text: str
    line: int
    start: int = 0


class Budget:
    def __init__(self, max_tokens: int, count_tokens: TokenCounter | None) -> None:
        if isinstance(max_tokens, bool) or not isinstance(max_tokens, int) or max_tokens < SMALLEST_BUDGET:
            raise TarsierError(f"max_tokens must be a whole number of at least {SMALLEST_BUDGET}, not {max_tokens!r}.")
        if count_tokens is not None and not (callable(count_tokens) and isinstance(count_tokens("a"), int)):
            raise TarsierError("count_tokens must take a string and give an int: lambda text: len(encode(text)).")
        self.max_tokens = max_tokens
        self._count = count_tokens or tokens.count_tokens

    def chunks(self, outline: Outline) -> list[str]:
        pieces = [_Piece(line.text, index) for index, line in enumerate(outline.lines)]
        return [text for chunk in self._chunks(outline, pieces) if (text := _joined(chunk).strip("\n"))]

    def _chunks(self, outline: Outline, pieces: list[_Piece]) -> list[list[_Piece]]:
        pending, chunks = deque(pieces), []
        while pending:
            taken = self._fill(outline, pending)
            # The count of a whole can differ a little from the sum of its lines.
            while len(taken) > 1 and self._count(_joined(taken)) > self.max_tokens:
                pending.appendleft(taken.pop())
            chunks.append(taken)
        return chunks

    def _fill(self, outline: Outline, pending: deque[_Piece]) -> list[_Piece]:
        taken: list[_Piece] = []
        room = self.max_tokens
        while pending and (cost := self._cost(pending[0].text + "\n", room)) <= room:
            room -= cost if pending[0].text else 0
            taken.append(pending.popleft())
        is_empty = not any(each.text for each in taken)
        # Half of a remark would read as the page's own text.
        if (
            pending
            and room > (1 - _FULL_SHARE) * self.max_tokens
            and (is_empty or pending[0].line not in outline.remarks)
        ):
            text, line, start = pending[0]
            head, tail = self._split(text, _tags_in(outline, pending[0]), room - 1, must=is_empty)
            if head or tail != text:
                taken.append(pending.popleft()._replace(text=head))
                pending.extendleft([_Piece(tail, line, start + len(text) - len(tail))] if tail else [])
        return taken

    def _cost(self, text: str, room: int) -> int:
        """Exact if it fits the room. A long text is counted in growing parts, so that paging through it is linear."""
        length = 8 * room + 8
        while length < len(text):
            if (cost := self._count(text[:length])) > room + 4:
                return cost
            length *= 4
        return self._count(text)

    def _split(self, text: str, tags: dict[int, Stretch], room: int, *, must: bool) -> tuple[str, str]:
        """The longest start that fits, and the rest. It ends before a tag, or else between words."""
        window = range(min(len(text), room * _MOST_CHARACTERS_A_TOKEN) + 1)
        end = bisect.bisect_right(window, room, key=lambda length: self._cost(text[:length], room)) - 1
        if end >= len(text):
            return text, ""
        starts = list(itertools.takewhile(lambda at: at <= end, tags))
        start = starts[-1] if starts else 0
        unit = text[start : next((at for at in tags if at > start), None)]
        # A tag and all that follows it up to the next tag stay together, if one chunk can hold them.
        if text[:start].strip() and self._cost(unit, self.max_tokens) < self.max_tokens:
            return text[:start].rstrip(), text[start:]
        if starts and not must and self._cost(unit, self.max_tokens) < self.max_tokens:
            return "", text
        label = _START_OF_A_LABEL.match(text, start + len(tags[start].tag)) if starts else None
        label_start = label.end() if label else 1
        if end < label_start and (text[:start].strip() or not must):
            return text[:start].rstrip(), text[start:]
        space = text.rfind(" ", label_start, end + 1)
        cut = space if space > end - 40 and space > 0 else max(end, 1)
        return text[:cut].rstrip(), text[cut:].lstrip()

    def nearest(self, outline: Outline, viewport: Box) -> tuple[Outline, set[int]] | None:
        """As much as fits, nearest the viewport first, with the tags in it. None if all of it does."""
        if self._holds(outline.lines):
            return None
        short = Budget(max(SMALLEST_BUDGET, self.max_tokens // 8), self._count)
        placed = [each for index in range(len(outline.lines)) for each in short._pieces(outline, index)]
        lines = [line for line, _ in placed]
        ranked = sorted(range(len(lines)), key=lambda at: distance_from(viewport, lines[at].top, lines[at].bottom))

        def is_too_many(count: int) -> bool:
            return not self._holds([line for line, _ in _with_gaps_noted(lines, sorted(ranked[:count]))])

        count = bisect.bisect_left(range(min(len(lines), 4 * self.max_tokens) + 1), True, key=is_too_many) - 1
        kept = _with_gaps_noted(lines, sorted(ranked[: max(count, 0)]))
        pieces = [None if at is None else placed[at][1] for _, at in kept]
        tags = {each.number for piece in pieces if piece for each in _tags_in(outline, piece).values()}
        part = outline.with_lines(tuple(line for line, _ in kept), [piece and piece.line for piece in pieces])
        return part, {number for number in tags if number is not None}

    def _pieces(self, outline: Outline, index: int) -> list[tuple[Line, _Piece]]:
        text, top, bottom = outline.lines[index]
        pieces = [_Piece(text, index)]
        if len(text) > 4 * self.max_tokens:
            pieces = [piece for chunk in self._chunks(outline, pieces) for piece in chunk]
        step = (bottom - top) / len(pieces)
        return [(Line(each.text, top + n * step, top + (n + 1) * step), each) for n, each in enumerate(pieces)]

    def _holds(self, lines: Sequence[Line]) -> bool:
        return self._cost("\n".join(line.text for line in lines), self.max_tokens) <= self.max_tokens


def _joined(pieces: Sequence[_Piece]) -> str:
    return "\n".join(each.text for each in pieces)


def _tags_in(outline: Outline, piece: _Piece) -> dict[int, Stretch]:
    """By where in the piece they stand."""
    places = outline.tag_places.get(piece.line, [])
    first, end = (bisect.bisect_left(places, piece.start + at, key=lambda each: each[0]) for at in (0, len(piece.text)))
    return {at - piece.start: stretch for at, stretch in places[first:end]}


def _with_gaps_noted(lines: list[Line], kept: list[int]) -> list[tuple[Line, int | None]]:
    """Each line with its index, and a note at each place where something is missing."""
    result: list[tuple[Line, int | None]] = []
    for before, index in itertools.pairwise([-1, *kept, len(lines)]):
        if missing := [line for line in lines[before + 1 : index] if line.text]:
            note = f"--- {len(missing)} {'line' if len(missing) == 1 else 'lines'} left out ---"
            result.append((Line(note, missing[0].top, missing[-1].bottom), None))
        result += [(line, index) for line in lines[index : index + 1]]
    return result
