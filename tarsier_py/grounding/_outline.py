"""Reads from a page's tree of phrases what surrounds a control."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tarsier_py._base.geometry import Box
from tarsier_py._tree.content import Group, Mark, Node, Phrase
from tarsier_py.grounding._ranking.scene import gap_between

_LONGEST_ROW = 400
_LONGEST_TITLE = 60
_LONGEST_LABEL = 100
_MOST_TITLES = 3
_MOST_HEADINGS = 20
_FARTHEST_LABEL_PX = (250, 40)
# How many neighbours without a control of their own may join a row.
_MOST_JOINED = 3


@dataclass(slots=True, eq=False)
class _Span:
    """A node, and the pieces of text that it holds."""

    node: Node
    parent: "_Span | None"
    index: int
    start: int
    end: int = 0
    children: list["_Span"] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Place:
    phrase: Phrase
    span: _Span
    order: int
    """The index of the control's own piece."""
    headings: int
    """How many headings come before it."""


@dataclass(slots=True)
class _Piece:
    text: str
    span: _Span
    is_plain: bool


class Outline:
    def __init__(self, content: Node, own_texts: Mapping[str, str]) -> None:
        self.places: dict[str, Place] = {}
        self._own_texts = own_texts
        self._pieces: list[_Piece] = []
        self._headings: list[_Span] = []
        self._add(content, None, 0)

    def _add(self, node: Node, parent: _Span | None, index: int) -> _Span:
        span = _Span(node, parent, index, len(self._pieces))
        if isinstance(node, Phrase):
            self._add_phrase(node, span)
        else:
            span.children = [self._add(child, span, at) for at, child in enumerate(node.children)]
        span.end = len(self._pieces)
        return span

    def _add_phrase(self, phrase: Phrase, span: _Span) -> None:
        own = 0
        for part in () if phrase.remark else phrase.parts:
            if isinstance(part, Mark):
                self.places[part.tag] = Place(phrase, span, len(self._pieces), len(self._headings))
                self._pieces.append(_Piece("", span, is_plain=False))
                own = len(self._own_texts.get(part.tag, ""))
            elif isinstance(part, str):
                words = part.strip()
                if own:
                    self._pieces[-1].text += words[:own]
                if any(map(str.isalnum, words[own:])):
                    self._pieces.append(_Piece(words[own:].strip(), span, is_plain=True))
                own = 0
        if phrase.heading:
            self._headings.append(span)

    def _text(self, start: int, end: int) -> str:
        return " ".join(piece.text for piece in self._pieces[start:end] if piece.text)

    def label_of(self, place: Place, box: Box, *, follows: bool) -> str:
        """The plain words just before a control, or with `follows` for choice those just after it."""
        for at in (place.order + 1, place.order - 1) if follows else (place.order - 1, place.order + 1):
            piece = self._pieces[at] if 0 <= at < len(self._pieces) else None
            if not piece or not piece.is_plain:
                continue
            across, down = gap_between(box, piece.span.node.box)
            is_before = at < place.order
            if _is_in_another_cell(piece.span, place.span):
                continue
            if across <= _FARTHEST_LABEL_PX[0] / (1 if is_before else 8) and down <= _FARTHEST_LABEL_PX[1] * is_before:
                return piece.text[-_LONGEST_LABEL:] if is_before else piece.text[:_LONGEST_LABEL]
        return ""

    def section_of(self, place: Place) -> str:
        """The headings over it, and the short plain lines with which the boxes around it begin."""
        earlier = self._headings[max(0, place.headings - _MOST_HEADINGS) : place.headings]
        over = [each for each in earlier if place.order < _headed_by(each).end][-1:]
        titles = [self._text(each.start, each.end)[:_LONGEST_LABEL] for each in over]
        span: _Span | None = place.span
        while span and len(titles) <= _MOST_TITLES:
            first = self._pieces[span.start]
            is_heading = isinstance(first.span.node, Phrase) and first.span.node.heading
            if (first.is_plain or is_heading) and span.start < place.order and len(first.text) <= _LONGEST_TITLE:
                titles += [first.text] * (first.text not in titles)
            span = span.parent
        return " / ".join(filter(None, titles))

    def row_of(self, place: Place, kin: Sequence[Place]) -> str:
        """The words of the largest part of the page that holds the control and none of its like."""
        others = [each.order for each in kin]
        span = place.span
        if any(span.start <= at < span.end for at in others):
            start = max((at + 1 for at in others if span.start <= at < place.order), default=span.start)
            return self._near(place.order, start, place.order + 1)
        while span.parent and not any(span.parent.start <= at < span.parent.end for at in others):
            if not others and span.end - span.start > 1:
                break
            span = span.parent
        first, last = (self._joined(span, others, way) for way in (-1, 1)) if others else (span, span)
        return self._near(place.order, first.start, last.end)

    def _joined(self, span: _Span, others: Sequence[int], way: int) -> _Span:
        """An entry may be several siblings, as a title and its byline are. The widest gap parts it from the next."""
        siblings = span.parent.children if span.parent else [span]
        run = [span]
        while 0 <= run[-1].index + way < len(siblings) and len(run) <= _MOST_JOINED + 1:
            run.append(siblings[run[-1].index + way])
            if any(run[-1].start <= at < run[-1].end for at in others):
                gaps = [sum(gap_between(a.node.box, b.node.box)) for a, b in zip(run, run[1:], strict=False)]  # noqa: RUF007
                # Where the gaps are equal, words belong to the control that follows them.
                ties = [at for at, gap in enumerate(gaps) if gap >= max(gaps) - 1]
                return run[ties[-1] if way < 0 else ties[0]]
        return self._joined_at_an_end(span, others, way, run)

    def _joined_at_an_end(self, span: _Span, others: Sequence[int], way: int, run: list[_Span]) -> _Span:
        """The first or last entry has no neighbour on one side, and is taken to be built like the one on the other."""
        siblings = span.parent.children if span.parent else [span]
        for step in range(1, _MOST_JOINED + 2):
            if not 0 <= span.index - way * step < len(siblings):
                break
            other = siblings[span.index - way * step]
            if any(other.start <= at < other.end for at in others):
                return run[min(len(run) - 1, abs(self._joined(other, [span.start], way).index - other.index))]
        return span

    def _near(self, order: int, start: int, end: int) -> str:
        """Of a long stretch, its beginning and what leads up to the control."""
        before, after = self._text(start, min(order, start + 40)), self._text(order + 1, min(end, order + 40))
        if len(before) > _LONGEST_ROW or order > start + 40:
            before = (
                f"{before[: _LONGEST_ROW // 2]} … {self._text(max(start, order - 20), order)[-_LONGEST_ROW // 2 :]}"
            )
        return f"{before} {after[: _LONGEST_ROW // 2]}".strip()


def _headed_by(heading: _Span) -> _Span:
    """The smallest box around a heading that holds more than the heading's own line."""
    span, line = heading, heading.node.box
    while span.parent and span.node.box.bottom < line.bottom + 8:
        span = span.parent
    return span


def _is_in_another_cell(words: _Span, control: _Span) -> bool:
    """In a table of data, the cell before a field tells of its row and not of the field."""
    row = control.parent
    if not row or words is control or not isinstance(row.node, Group) or row.node.kind != "row":
        return False
    cells = [each.node for each in row.children]
    return len(cells) > 2 and isinstance(words.node, Phrase) and not str(words.node.parts[-1]).rstrip().endswith(":")
