"""Snapshots of formats 1 and 2 hold only the printed text, from which this recovers an outline without blocks."""

import re

from tarsier_py._layout.notation import TAG
from tarsier_py._tree.outline import Line, Note, Outline, Passage, Stretch, Tree

_BRACKETS = r"\(((?:[^()]|\([^()]*\))*)\)"
_NOTE = re.compile(
    rf'(?: ?(?!\(or |\(options: ){_BRACKETS})?(?: ?("(?:[^"\\]|\\.)*"))?(?: (\((?:or|options:) [^()]*\)))?'
)


def outline_of_lines(lines: tuple[Line, ...]) -> Outline:
    def load() -> Tree:
        return Tree([_passage(line.text.strip(), index) for index, line in enumerate(lines) if line.text.strip()])

    return Outline(lines, load, has_blocks=False)


def _passage(text: str, line: int) -> Passage:
    if text.startswith("--- ") and text.endswith(" ---"):
        return Passage([Stretch(text[4:-4])], line, is_remark=True)
    tags = list(TAG.finditer(text))
    starts = [*(tag.start() for tag in tags), len(text)]
    start = " ".join(text[: starts[0]].split())
    disabled = Note(("disabled",)) if start.startswith("(disabled) ") else None
    stretches = [Stretch(start.removeprefix("(disabled) "), note=disabled)] * bool(start)
    for tag, end in zip(tags, starts[1:], strict=True):
        found = _NOTE.match(text, tag.end(), end)
        said, value, rest = found.groups("") if found else ("", "", "")
        note = Note(tuple(said.split(", ")) if said else (), value, rest) if said or value or rest else None
        words = " ".join(text[found.end() if found else tag.end() : end].split())
        stretches.append(Stretch(words, tag[0], int(tag[1]), note))
    return Passage(stretches, line)
