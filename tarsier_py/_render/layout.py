"""From a tree of phrases to lines of text, in two steps so that tags can be numbered in reading order."""

from tarsier_py._render.align import align
from tarsier_py._render.arrange import arrange
from tarsier_py._render.content import Line, Mark, Node
from tarsier_py._render.notation import cell_text


class Layout:
    def __init__(self, content: Node | None) -> None:
        self._rows = arrange(content) if content else []

    def marks(self) -> list[Mark]:
        """The marks in reading order."""
        phrases = [phrase for row in self._rows for cell in row.cells for phrase in cell.phrases]
        return [part for phrase in phrases for part in phrase.parts if isinstance(part, Mark)]

    def lines(self, *, text_has_tags: bool = False) -> tuple[Line, ...]:
        """The text, with whatever tags and notes the marks hold by now."""
        texts = [[cell_text(cell.phrases, text_has_tags) for cell in row.cells] for row in self._rows]
        lines: list[Line] = []
        gap = False
        for row, text in zip(self._rows, align(self._rows, texts), strict=True):
            gap |= row.gap_before
            if not text.strip():
                continue
            if gap and lines:
                lines.append(Line("", row.top, row.top))
            gap = False
            bottom = max(row.bottom, row.cells[0].phrases[0].box[3])
            for part in text.split("\n"):
                lines.append(tuple.__new__(Line, (part.rstrip(), row.top, bottom)))
        return tuple(lines)
