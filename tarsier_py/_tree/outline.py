"""The words of a page as typed passages within nested blocks, beside the lines that they were printed as.

Diffs, budgets and searches read this, and never the printed text.
"""

import bisect
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

# A larger block is a part of the page, which its heading names.
_MOST_PASSAGES_OF_A_RECORD = 24

BEHIND_A_DIALOG = "behind a dialog or an overlay: no tags until it closes"
UNDRAWN_AREA = "this area has more"


class Line(NamedTuple):
    """A line of the text, with the stretch of the page that it tells of."""

    text: str
    top: float
    bottom: float


class Note(NamedTuple):
    """What a control shows beyond its own words."""

    said: tuple[str, ...] = ()
    """Its name, its hint and its states."""
    value: str = ""
    rest: str = ""
    """Its other options, or how much of it is not drawn."""

    def pieces(self) -> list[str]:
        return [each for each in (f"({', '.join(self.said)})" if self.said else "", self.value, self.rest) if each]


class Stretch(NamedTuple):
    """A control's tag and note, and the words up to the next control. All of it is escaped."""

    text: str = ""
    tag: str = ""
    number: int | None = None
    note: Note | None = None

    @property
    def printed(self) -> str:
        return " ".join(filter(None, (self.tag, *(self.note.pieces() if self.note else ()), self.text)))


class Passage(NamedTuple):
    """Words that read on from one another, such as a paragraph or a cell."""

    stretches: list[Stretch]
    line: int
    """The index of the first line of its row."""
    place: int = 0
    """How many passages come before it in that row."""
    joint: str = " "
    """What parts it from the one before it in that row."""
    is_heading: bool = False
    is_remark: bool = False
    """Whether the words are the library's own, and not the page's."""

    @property
    def words(self) -> str:
        return " ".join([each.text for each in self.stretches if each.text])

    @property
    def numbers(self) -> list[int]:
        return [each.number for each in self.stretches if each.number is not None]

    @property
    def printed(self) -> str:
        if self.is_remark:
            return f"--- {self.words} ---"
        return " ".join(
            (each._replace(text=f"**{each.text}**") if self.is_heading and each.text else each).printed
            for each in self.stretches
        )


class Block(NamedTuple):
    """Passages that belong together. It comes before the blocks within it."""

    start: int
    end: int


class Tree(NamedTuple):
    passages: Sequence[Passage]
    """In reading order, but with those of each block together."""
    blocks: Sequence[Block] = ()


class Record(NamedTuple):
    """A small block that has words of its own: a row, a card, an entry."""

    block: Block
    name: int
    """The index of the passage that tells it from all others."""
    holder: Block | None


class Outline:
    """Nothing but its lines is worked out until it is asked for."""

    def __init__(self, lines: tuple[Line, ...], load: Callable[[], Tree], *, has_blocks: bool = True) -> None:
        self.lines = lines
        self.has_blocks = has_blocks
        """False for a snapshot that was stored as mere lines."""
        self._load = load

    def with_lines(self, lines: tuple[Line, ...], sources: Sequence[int | None]) -> "Outline":
        """A part of it. `sources` has the old line that each new one comes from, if any."""

        def load() -> Tree:
            starts, moved = list(self.rows), {}
            for line, source in reversed(list(enumerate(sources))):
                if source is not None and self.lines[source].text:
                    moved[starts[bisect.bisect_right(starts, source) - 1]] = line
            passages = self.tree.passages
            counts = [0, *itertools.accumulate(each.line in moved for each in passages)]
            blocks = (Block(counts[each.start], counts[each.end]) for each in self.tree.blocks)
            return Tree(
                [each._replace(line=moved[each.line]) for each in passages if each.line in moved],
                [each for each in blocks if each.end > each.start],
            )

        return Outline(lines, load, has_blocks=self.has_blocks)

    def __deepcopy__(self, _: object) -> "Outline":
        return self

    @cached_property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @cached_property
    def tree(self) -> Tree:
        return self._load()

    @cached_property
    def words(self) -> list[str]:
        """Those of each passage."""
        return [each.words for each in self.tree.passages]

    @cached_property
    def remarks(self) -> dict[int, str]:
        """The library's own words, by their lines."""
        return {each.line: each.words for each in self.tree.passages if each.is_remark}

    @cached_property
    def title(self) -> int | None:
        """The first heading, which everything stands under."""
        return next((index for index, each in enumerate(self.tree.passages) if each.is_heading), None)

    @cached_property
    def rows(self) -> dict[int, list[int]]:
        """The indexes of the passages of each row, by its first line."""
        rows: defaultdict[int, list[int]] = defaultdict(list)
        passages = self.tree.passages
        for index in sorted(range(len(passages)), key=lambda at: (passages[at].line, passages[at].place)):
            rows[passages[index].line].append(index)
        return dict(rows)

    @cached_property
    def records(self) -> list[Record | None]:
        """For each passage, the innermost record that holds it."""
        passages, uses = self.tree.passages, Counter(self.words)

        def fitness(index: int) -> tuple[bool, bool]:
            return not passages[index].is_heading, any(map(str.isdigit, self.words[index][:80]))

        records: list[Record | None] = [None] * len(passages)
        entry_sizes = self._entry_sizes()
        controls = [tuple(each.text for each in passage.stretches if each.tag) for passage in passages]
        for block, holder in self._holders.items():
            size = block.end - block.start
            if 1 < size <= _MOST_PASSAGES_OF_A_RECORD and size < len(passages):
                # A list is not named after one of its entries.
                own = [at for at in range(*block) if uses[self.words[at]] == 1 and entry_sizes[at] >= size]
                twins = Counter(controls[block.start : block.end])
                own = [at for at in own if not controls[at] or twins[controls[at]] == 1]
                if own := [at for at in own if any(map(str.isalnum, self.words[at]))]:
                    records[block.start : block.end] = [Record(block, min(own, key=fitness), holder)] * size
        return records

    @cached_property
    def _holders(self) -> dict[Block, Block | None]:
        holders: dict[Block, Block | None] = {}
        around: list[Block] = []
        for block in self.tree.blocks:
            while around and around[-1].end <= block.start:
                around.pop()
            holders.setdefault(block, around[-1] if around else None)
            around.append(block)
        return holders

    def _entry_sizes(self) -> list[int]:
        """For each passage, the size of the least block around it that has a sibling as large."""
        alike = Counter((holder, block.end - block.start) for block, holder in self._holders.items())
        sizes = [len(self.words)] * len(self.words)
        for (start, end), holder in self._holders.items():
            if alike[holder, end - start] > 1 and end - start <= _MOST_PASSAGES_OF_A_RECORD:
                sizes[start:end] = [end - start] * (end - start)
        return sizes

    @cached_property
    def headings(self) -> list[int | None]:
        """For each passage, the heading that it stands under. That of a card does not reach beyond the card."""
        passages = self.tree.passages
        ends = [len(passages)] * len(passages)
        own = [index for index, each in enumerate(passages) if each.is_heading]
        for start, end in self.tree.blocks:
            for index in own[bisect.bisect_left(own, start) : bisect.bisect_left(own, end)]:
                # A box that holds only the heading's own row is its head, and not its section.
                if passages[end - 1].line != passages[index].line:
                    ends[index] = end
        headings: list[int | None] = []
        open_ones: list[int] = []
        for index, passage in enumerate(passages):
            while open_ones and ends[open_ones[-1]] <= index:
                open_ones.pop()
            if passage.is_heading:
                open_ones.append(index)
            headings.append(open_ones[-1] if open_ones else None)
        return headings

    @cached_property
    def tag_places(self) -> dict[int, list[tuple[int, Stretch]]]:
        """For each line that has tags, where in its text each one stands."""
        places: defaultdict[int, list[tuple[int, Stretch]]] = defaultdict(list)
        for (line, row), end in zip(self.rows.items(), [*self.rows, len(self.lines)][1:], strict=True):
            at, start = line, 0
            for stretch in (each for each in self.stretches_of(row) if each.tag):
                # A row with a very wide cell goes on in further lines.
                for later in range(at, end):
                    if (found := self.lines[later].text.find(stretch.tag, start * (later == at))) >= 0:
                        at, start = later, found
                        places[at].append((start, stretch))
                        break
        return dict(places)

    def printed(self, indexes: Sequence[int]) -> str:
        """Passages of one row, without padding."""
        passages = [self.tree.passages[index] for index in indexes]
        return "".join(each.joint * bool(at) + each.printed for at, each in enumerate(passages))

    def stretches_of(self, row: Sequence[int]) -> Iterator[Stretch]:
        return (each for index in row for each in self.tree.passages[index].stretches)

    def spelt(self, row: Sequence[int]) -> Iterator[tuple[Stretch, str]]:
        """Each stretch of a row with all that it says but its tag, after what parts it from the one before."""
        for passage in (self.tree.passages[index] for index in row):
            for at, stretch in enumerate(() if passage.is_remark else passage.stretches):
                yield stretch, (" " if at else passage.joint) + stretch._replace(tag="").printed

    @cached_property
    def said(self) -> str:
        """All that the page says, without tags, remarks or padding."""
        return "".join(text for row in self.rows.values() for _, text in self.spelt(row))

    def around(self, number: int, most_words: int) -> str:
        """A tag with some words of its row on each side, or of the row above where none come before it."""
        rows = [list(self.stretches_of(row)) for row in self.rows.values()]
        for above, row in zip([[], *rows], rows, strict=False):
            if (at := next((at for at, each in enumerate(row) if each.number == number), None)) is not None:
                before, after = (
                    " ".join(each.printed for each in part).split() for part in (row[:at] or above, row[at:])
                )
                return " ".join([*before[-most_words:], *after[: most_words + 1]])
        return ""


EMPTY_OUTLINE = Outline((), lambda: Tree(()))
