"""From a tree of phrases to lines of text, in two steps so that tags can be numbered in reading order."""

from functools import partial

from tarsier_py._layout.align import align, indented
from tarsier_py._layout.arrange import arrange
from tarsier_py._layout.lines import Cell
from tarsier_py._layout.notation import cell_text, escaped
from tarsier_py._layout.outlining import place_of, tree_of
from tarsier_py._layout.rulers import place_under_rulers
from tarsier_py._tree.content import Node, Phrase
from tarsier_py._tree.outline import Line, Outline

# Several times as fast as calling the class.
_line = partial(tuple.__new__, Line)


class Layout:
    def __init__(self, content: Node | None) -> None:
        self._content = content
        self._rows = arrange(content) if content else []
        place_under_rulers(self._rows)

    def phrases(self) -> list[Phrase]:
        """In reading order."""
        return [phrase for row in self._rows for cell in row.cells for phrase in cell.phrases]

    def outline(self, *, text_has_tags: bool = False) -> Outline:
        """The text, with whatever tags and notes the marks hold by now."""
        texts: list[list[str]] = []
        for row in self._rows:
            texts.append(cells := [])
            for cell in row.cells:
                text = cell_text(cell.phrases, text_has_tags)
                cells.append(_placed(text, cell) if cell.spans or cell.indent else text)
        lines: list[Line] = []
        first_lines: list[int | None] = []
        gap = False
        for row, text in zip(self._rows, align(self._rows, texts), strict=True):
            gap = gap or row.gap_before or row.starts_record
            if text := text.rstrip():
                top, bottom = row.top, row.cells[0].phrases[0].box[3]
                bottom = bottom if bottom > row.bottom else row.bottom  # noqa: FURB136
                if gap and lines:
                    lines.append(_line(("", top, top)))
                gap = False
                first_lines.append(len(lines))
                if "\n" in text:
                    lines += [Line(part.rstrip(), top, bottom) for part in text.split("\n")]
                else:
                    lines.append(_line((text, top, bottom)))
            else:
                first_lines.append(None)
            gap = gap or row.ends_record
        return Outline(tuple(lines), partial(tree_of, self._content, self._rows, first_lines, text_has_tags))


def _placed(text: str, cell: Cell) -> str:
    if cell.spans and text:
        text += escaped(place_of(cell))
    return indented(text, cell.indent)
