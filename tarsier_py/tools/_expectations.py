"""The lines in which a recorded step keeps its effect, and whether a page meets them. See docs/testing.md."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from tarsier_py import Snapshot, TarsierError
from tarsier_py._diff.changes import rows_of
from tarsier_py._tree.outline import Block, Passage, Stretch

SERIAL = re.compile(r"(?<!\\)<([^\s<>]+)>")
_PIECE = re.compile(r"\\.|\{\{[\w.-]+\}\}|<[^\s<>]+>|\s*\|\s*|\s+|.")
_LINE = re.compile(r"(?s)([-+=>]|at) +(.+?)(?: \[(in|above) (.+?)\])?(?: \[(\d+) (?:times|left)\])?")
# The focus, a pointer and the name of an icon say nothing of the app's data.
_STATES = frozenset(
    {
        "checked",
        "unchecked",
        "mixed",
        "selected",
        "pressed",
        "expanded",
        "ascending",
        "descending",
        "invalid",
        "disabled",
    }
)
_LARGEST_RECORD = 24
SHORTEST_SURE_SERIAL = 3
"""A shorter number may as well be a count, or another thing's serial."""


class Row(NamedTuple):
    """What one line of the page says, without tags."""

    cells: tuple[str, ...]
    words: tuple[str, ...]
    """The cells without their controls' states and values."""
    indexes: Sequence[int] = ()
    tags: frozenset[int] = frozenset()


class Expectation(NamedTuple):
    sign: str
    pattern: str
    relation: str = ""
    other: str = ""
    """The pattern of the record that it is in, or of the row that it is above."""
    times: int | None = None

    def __str__(self) -> str:
        times = f" [{self.times} {'left' if self.sign == '-' else 'times'}]" * (self.times is not None)
        return f"{self.sign} {self.pattern}" + f" [{self.relation} {self.other}]" * bool(self.relation) + times


def parsed(line: object) -> Expectation:
    found = _LINE.fullmatch(line.strip()) if isinstance(line, str) else None
    if not found or (found[1] == ">") != (found[3] == "above"):
        raise TarsierError(
            f"{line!r:.80} is not an expectation. Write '+ words', '- words', 'at /path' or '> words [above words]'."
        )
    return Expectation(found[1], found[2], found[3] or "", found[4] or "", int(found[5]) if found[5] else None)


def literal(text: str) -> str:
    return re.sub(r"[\\*|\[]|<(?=\S)", r"\\\g<0>", text)


def pieces_of(pattern: str) -> Iterator[tuple[str, str]]:
    """Each is a "letter", a "space", a "joint" between cells, a "serial" or "any" words."""
    for piece in _PIECE.findall(pattern):
        if piece == "*" or (len(piece) > 2 and "{{" in piece[:3]):
            yield "any", ""
        elif len(piece) > 2 and piece[0] == "<":
            yield "serial", piece[1:-1]
        else:
            yield {"|": "joint", "": "space"}.get(piece.strip(), "letter"), piece[-1]


def route_of(url: str) -> tuple[str, list[tuple[str, str]]]:
    """The path and the query. An app may keep both after a "#"."""
    parts = urlsplit(url)
    inner, _, query = parts.fragment.partition("?") if parts.fragment.startswith(("/", "!")) else ("", "", "")
    return unquote(parts.path + f"#{inner}" * bool(inner)), parse_qsl(parts.query) + parse_qsl(query)


class Shown:
    """A page, with the toasts, alerts and downloads that came on the way to it."""

    def __init__(
        self, snapshot: Snapshot, passing: Iterable[str] = (), serials: Mapping[str, str] | None = None
    ) -> None:
        self.snapshot, self.passages = snapshot, snapshot._outline.tree.passages
        self.passing = [Row((words,), (words,)) for each in dict.fromkeys(passing) if (words := _tidied(each))]
        self._serials = serials or {}

    @cached_property
    def rows(self) -> list[Row]:
        rows = (self.row_at(each.indexes) for each in rows_of(self.snapshot._outline))
        return [each for each in rows if each.cells]

    def row_at(self, indexes: Sequence[int]) -> Row:
        own = [self.passages[at] for at in indexes if not self.passages[at].is_remark]
        cells = tuple(filter(None, (_tidied(" ".join(map(_said, each.stretches))) for each in own)))
        words = tuple(filter(None, (_tidied(each.words) for each in own)))
        return Row(cells, words, indexes, frozenset(number for each in own for number in each.numbers))

    def meets(self, wanted: Expectation) -> bool:
        if wanted.sign == "at":
            return self._address(wanted.pattern) is not None
        rows = self.matching(wanted)
        if wanted.sign == "-":
            return len(rows) <= (wanted.times or 0)
        if wanted.sign == ">":
            lower = self.matching(Expectation("+", wanted.other))
            return bool(rows and lower) and self.rows.index(rows[0]) < self.rows.index(lower[-1])
        if wanted.times is not None or wanted.relation or rows:
            return len(rows) >= (wanted.times or 1)
        # Another font breaks a row into several lines.
        if self._compiled(wanted, may_skip=False).search("\n".join(cell for row in self.rows for cell in row.cells)):
            return True
        # A toast is told with its title and its buttons, of which a line may have one.
        part = re.compile(rf"(?<!\S){_source(wanted.pattern, self._sure_serials, '.')}(?!\S)")
        shown = " ".join(cell for row in self.rows for cell in row.words)
        gone = (row.cells[0] for row in self.passing if row.cells[0] not in shown)
        return any(part.search(each) for each in gone)

    def matching(self, wanted: Expectation) -> list[Row]:
        pattern = self._compiled(wanted)
        rows = [row for row in self.rows if _found(pattern, row)]
        if wanted.relation == "in" and rows:
            name = self._compiled(wanted._replace(pattern=wanted.other))
            names = [at for at in range(len(self.passages)) if _found(name, self.row_at([at]))]
            rows = [row for row in rows if any(self._share_a_record(row.indexes[0], at) for at in names)]
        return rows

    def serials_in(self, wanted: Expectation) -> dict[str, str]:
        """What the page has now in the place of each recorded serial. Of several rows, the newest tells."""
        names = [
            name
            for kind, name in pieces_of(wanted.pattern.partition("?")[0] if wanted.sign == "at" else wanted.pattern)
            if kind == "serial"
        ]
        if wanted.sign == "at":
            found = [self._address(wanted.pattern)]
        else:
            found = [
                _found(self._compiled(wanted), row)
                for row in (*self.rows, *self.passing)
                if names and wanted.sign == "+"
            ]
        values = max((each.groups() for each in found if each), key=lambda each: (len(str(each)), each), default=())
        return dict(zip(names, values, strict=False))

    def _address(self, pattern: str) -> re.Match[str] | None:
        path, query = route_of(self.snapshot.url)
        wanted, _, pairs = pattern.partition("?")
        given = [f"{name}={value}" for name, value in query]
        if not all(any(fits(pair, each) for each in given) for pair in filter(None, pairs.split("&"))):
            return None
        return re.fullmatch(_source(wanted, self._sure_serials, "[^/]"), path)

    @property
    def _sure_serials(self) -> dict[str, str]:
        return {old: new for old, new in self._serials.items() if len(old) >= SHORTEST_SURE_SERIAL}

    def _compiled(self, wanted: Expectation, *, may_skip: bool = True) -> re.Pattern[str]:
        """It starts and ends with a cell, so that "Saved" is not found in "Not saved", nor 25 in 125."""
        serials = self._serials if wanted.sign == "-" else self._sure_serials
        joint = r"(?:\s|\n(?:.*\n)+?)" if may_skip else r"\s"
        return re.compile(f"(?m)^{_source(wanted.pattern, serials, '.', joint)}$")

    def _share_a_record(self, one: int, other: int) -> bool:
        """They do unless the least block around both parts them into two that open alike."""
        blocks = self.snapshot._outline.tree.blocks
        own, theirs = ([each for each in blocks if each.start <= at < each.end] for at in (one, other))
        shared = [each for each in own if each in theirs]
        if not shared or shared[-1].end - shared[-1].start > _LARGEST_RECORD:
            return False
        sides: list[Block] = [each[len(shared)] for each in (own, theirs) if each[len(shared) :]]
        return len(sides) < 2 or _kind(self.passages[sides[0].start]) != _kind(self.passages[sides[1].start])


def fits(pattern: str, text: str, anything: str = ".") -> bool:
    return re.fullmatch(_source(pattern, {}, anything), text) is not None


def _source(pattern: str, serials: Mapping[str, str], anything: str, joint: str = r"\s") -> str:
    def source(kind: str, text: str) -> str:
        if kind == "serial":
            return f"({re.escape(serials[text])})" if text in serials else r"([^\s/]+?|\S+?)"
        return {"any": f"{anything}+?", "joint": joint, "space": r"\s"}.get(kind) or re.escape(text)

    return "".join(source(*each) for each in pieces_of(pattern))


def _found(pattern: re.Pattern[str], row: Row) -> re.Match[str] | None:
    return pattern.search("\n".join(row.cells)) or pattern.search("\n".join(row.words))


def _kind(passage: Passage) -> tuple[bool, str]:
    return passage.is_heading, "".join(each.tag[1:2] for each in passage.stretches)


def _said(stretch: Stretch) -> str:
    states = [each for each in stretch.note.said if each in _STATES] if stretch.note else []
    # A row of dots would tell a password's length.
    value = stretch.note.value if stretch.note and stretch.note.value.strip('"•') else ""
    return " ".join([f"({', '.join(states)})" * bool(states), value * ("{{" not in value), stretch.text])


def _tidied(text: str) -> str:
    return " ".join(re.sub(r"\\(?=[\[\]])", "", text).split())
