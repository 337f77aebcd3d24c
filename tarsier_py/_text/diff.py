"""What differs between two texts of one page. Tags are stable, so they say which line became which."""

import re
from collections import Counter

from tarsier_py._render.notation import TAG

# What has gone needs no detail: it can no longer be acted on.
_MOST_GONE_LINES = 12
_LONGEST_GONE_LINE = 100
_CONTEXT_WORDS = 6
_OTHER_OPTIONS = re.compile(r'(?<=") \(or [^()]*\)')


def changes(old_text: str, new_text: str) -> list[str]:
    old, new = _lines(old_text), _lines(new_text)
    gone, appeared = _missing_from(new, old), _missing_from(old, new)
    if not gone and not appeared:
        return [] if old == new else ["--- the same lines, in another order ---"]
    earlier = _Earlier(gone)
    told = [_change(was, line) if (was := earlier.take(line)) else f"+ {line}" for line in appeared]
    return told + _summary(earlier.rest())


def _lines(text: str) -> list[str]:
    """Without padding, which shifts whenever another row's cell grows."""
    return [" ".join(words) for line in text.split("\n") if (words := line.split())]


def _missing_from(others: list[str], lines: list[str]) -> list[str]:
    left = Counter(others)
    missing = []
    for line in lines:
        left[line] -= 1
        if left[line] < 0:
            missing.append(line)
    return missing


class _Earlier:
    """The lines that have gone, each of which may turn out to have only changed."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = dict(enumerate(lines))
        self._by_clue: dict[str, list[int]] = {}
        for index, line in enumerate(lines):
            for clue in _clues(line):
                self._by_clue.setdefault(clue, []).append(index)

    def take(self, line: str) -> str | None:
        for clue in _clues(line):
            candidates = self._by_clue.get(clue, [])
            if len(candidates) == 1 and candidates[0] in self._lines:
                return self._lines.pop(candidates[0])
        return None

    def rest(self) -> list[str]:
        return list(self._lines.values())


def _clues(line: str) -> list[str]:
    """Its tags; or for plain text, its words without their numbers, and its first few words."""
    if tags := TAG.findall(line):
        return tags
    wording = "".join(character for character in line if not character.isdigit())
    return [f"wording {wording}", f"start {line[:24]}"]


def _change(old: str, new: str) -> str:
    # The other options of a select change with its choice, and say nothing new.
    before, after = _OTHER_OPTIONS.sub("", old).split(), _OTHER_OPTIONS.sub("", new).split()
    if before == after:
        return f"~ {new}"
    head = _shared_start(before, after)
    tail = _shared_start(before[head:][::-1], after[head:][::-1])
    start, end = max(head - _CONTEXT_WORDS, 0), len(after) - max(tail - _CONTEXT_WORDS, 0)
    shown = " ".join(["…"] * (start > 0) + after[start:end] + ["…"] * (end < len(after)))
    replaced = " ".join(before[head : len(before) - tail])
    return f"~ {shown}" + (f"  (was: {_brief(replaced)})" if replaced else "")


def _shared_start(a: list[str], b: list[str]) -> int:
    return next((n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def _summary(gone: list[str]) -> list[str]:
    rest = len(gone) - _MOST_GONE_LINES
    return [f"- {_brief(line)}" for line in gone[:_MOST_GONE_LINES]] + [f"--- {rest} more lines went ---"] * (rest > 0)


def _brief(text: str) -> str:
    return text if len(text) <= _LONGEST_GONE_LINE else text[:_LONGEST_GONE_LINE].rsplit(" ", 1)[0] + " …"
