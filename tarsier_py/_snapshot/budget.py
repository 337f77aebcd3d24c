"""Fits text to a number of tokens."""

import bisect
import itertools
import re
from collections import deque
from collections.abc import Callable, Sequence

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box, distance_from
from tarsier_py._base.limits import SMALLEST_BUDGET
from tarsier_py._layout.content import Line
from tarsier_py._layout.notation import TAG
from tarsier_py._snapshot import tokens

TokenCounter = Callable[[str], int]

# A chunk that is fuller than this ends with its line, and an emptier one takes a part of the next.
_FULL_SHARE = 0.85
# No token is longer, so that text beyond this many characters a token need not be counted to be known too long.
_MOST_CHARACTERS_A_TOKEN = 128
_TAG_AND_ITS_START = re.compile(rf"\s*(?:{TAG.pattern}\s*)*\W*\w?")


class Budget:
    def __init__(self, max_tokens: int, count_tokens: TokenCounter | None) -> None:
        if isinstance(max_tokens, bool) or not isinstance(max_tokens, int) or max_tokens < SMALLEST_BUDGET:
            raise TarsierError(f"max_tokens must be a whole number of at least {SMALLEST_BUDGET}, not {max_tokens!r}.")
        if count_tokens is not None and not (callable(count_tokens) and isinstance(count_tokens("a"), int)):
            raise TarsierError("count_tokens must take a string and give an int: lambda text: len(encode(text)).")
        self.max_tokens = max_tokens
        self._count = count_tokens or tokens.count_tokens

    def chunks(self, lines: Sequence[Line]) -> list[str]:
        pending = deque(line.text for line in lines)
        chunks: list[str] = []
        while pending:
            taken = self._fill(pending)
            # The count of a whole can differ a little from the sum of its lines.
            while len(taken) > 1 and self._count("\n".join(taken)) > self.max_tokens:
                pending.appendleft(taken.pop())
            if chunk := "\n".join(taken).strip("\n"):
                chunks.append(chunk)
        return chunks

    def _fill(self, pending: deque[str]) -> list[str]:
        taken: list[str] = []
        room = self.max_tokens
        while pending and (cost := self._cost(pending[0] + "\n", room)) <= room:
            room -= cost if pending[0] else 0
            taken.append(pending.popleft())
        if pending and room > (1 - _FULL_SHARE) * self.max_tokens and not (any(taken) and _is_note(pending[0])):
            head, tail = self._split(pending[0], room - 1, must=not any(taken))
            if head:
                taken.append(head)
                pending.popleft()
                pending.extendleft([tail] if tail else [])
        return taken

    def _cost(self, text: str, room: int) -> int:
        """Exact if it fits the room. A long text is counted in growing parts, so that paging through it is linear."""
        length = 8 * room + 8
        while length < len(text):
            if (cost := self._count(text[:length])) > room + 4:
                return cost
            length *= 4
        return self._count(text)

    def _split(self, text: str, room: int, *, must: bool) -> tuple[str, str]:
        """The longest start that fits, and the rest. It ends before a tag, or else between words."""
        window = range(min(len(text), room * _MOST_CHARACTERS_A_TOKEN) + 1)
        end = bisect.bisect_right(window, room, key=lambda length: self._cost(text[:length], room)) - 1
        if end >= len(text):
            return text, ""
        starts = [tag.start() for tag in TAG.finditer(text, 0, end + 20) if tag.start() <= end]
        start = starts[-1] if starts else 0
        following = TAG.search(text, start + 1)
        unit = text[start : following.start() if following else None]
        # A tag and all that follows it up to the next tag stay together, if one chunk can hold them.
        if text[:start].strip() and self._cost(unit, self.max_tokens) < self.max_tokens:
            return text[:start].rstrip(), text[start:]
        if starts and not must and self._cost(unit, self.max_tokens) < self.max_tokens:
            return "", text
        label = _TAG_AND_ITS_START.match(text, start)
        label_start = label.end() if label and starts else 1
        if end < label_start and (text[:start].strip() or not must):
            return text[:start].rstrip(), text[start:]
        space = text.rfind(" ", label_start, end + 1)
        cut = space if space > end - 40 and space > 0 else max(end, 1)
        return text[:cut].rstrip(), text[cut:].lstrip()

    def nearest(self, lines: tuple[Line, ...], viewport: Box) -> tuple[Line, ...]:
        """As much as fits, nearest the viewport first, with a note at each place where something is missing."""
        if self._fits(lines):
            return lines
        short = Budget(max(SMALLEST_BUDGET, self.max_tokens // 8), self._count)
        pieces = [piece for line in lines for piece in short._pieces(line)]
        distances = [distance_from(viewport, piece.top, piece.bottom) for piece in pieces]
        ranked = sorted(range(len(pieces)), key=distances.__getitem__)

        def keeping(count: int) -> tuple[Line, ...]:
            return _with_gaps_noted(pieces, sorted(ranked[:count]))

        most = min(len(pieces), 4 * self.max_tokens)
        count = bisect.bisect_left(range(most + 1), True, key=lambda count: not self._fits(keeping(count))) - 1
        return keeping(max(count, 0))

    def _pieces(self, line: Line) -> list[Line]:
        if len(line.text) <= 4 * self.max_tokens:
            return [line]
        texts = self.chunks([line])
        step = (line.bottom - line.top) / len(texts)
        return [Line(text, line.top + n * step, line.top + (n + 1) * step) for n, text in enumerate(texts)]

    def _fits(self, lines: Sequence[Line]) -> bool:
        return self.holds("\n".join(line.text for line in lines))

    def holds(self, text: str) -> bool:
        return self._cost(text, self.max_tokens) <= self.max_tokens


def _is_note(text: str) -> bool:
    """Half of one would read as the page's own text."""
    return text.lstrip().startswith("--- ") and text.endswith(" ---")


def _with_gaps_noted(lines: list[Line], kept: list[int]) -> tuple[Line, ...]:
    result: list[Line] = []
    for before, index in itertools.pairwise([-1, *kept, len(lines)]):
        if missing := [line for line in lines[before + 1 : index] if line.text]:
            note = f"--- {len(missing)} {'line' if len(missing) == 1 else 'lines'} left out ---"
            result.append(Line(note, missing[0].top, missing[-1].bottom))
        result += lines[index : index + 1]
    return tuple(result)
