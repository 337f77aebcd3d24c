"""Works out, from the page before and after a step, the lines that a replay is to expect."""

import itertools
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from tarsier_py import Snapshot
from tarsier_py._diff.changes import Changes
from tarsier_py._tree.words import is_noun_of, mentions
from tarsier_py.tools._credentials import is_private_name
from tarsier_py.tools._expectations import SERIAL, SHORTEST_SURE_SERIAL, Expectation, Row, Shown, pieces_of, route_of
from tarsier_py.tools._patterns import TOKEN, address_pattern, is_a_code, pattern_of, typed_in
from tarsier_py.tools._view import Seen

_MOST_NEW, _MOST_GONE, _MOST_FIGURES = 12, 4, 8
_LONGEST_BUSY_SIGN = 30
_LONGEST_COUNT = 5
_AROUND = frozenset({"aside", "nav", "footer", "complementary", "navigation", "contentinfo", "banner", "marquee"})


class Effects:
    """It remembers what the run has typed, made and seen."""

    def __init__(self) -> None:
        self.typed: set[str] = set()
        self.serials: set[str] = set()
        self.notices: set[str] = set()
        self._visits: dict[tuple[str, str], Shown] = {}
        self._made: dict[Expectation, None] = {}

    def note_input(self, arguments: Mapping[str, Any]) -> None:
        fields = [each.get("value") for each in arguments.get("fields") or () if isinstance(each, Mapping)]
        for given in (*map(arguments.get, ("text", "option", "dialog_text")), *fields):
            values = given if isinstance(given, list) else [given]
            words = (" ".join(str(each).split()) for each in values if type(each) in (str, int, float))
            self.typed.update(each for each in words if each and "{{" not in each)

    def of(self, name: str, before: Snapshot, seen: Seen) -> list[Expectation]:
        old, new = Shown(before), Shown(seen.snapshot, seen.passing)
        self.notices.update(each.cells[0] for each in new.passing)
        self._visits[_identity(old)] = old
        keeps_tags = not before.elements.keys().isdisjoint(seen.snapshot.elements)
        has_stayed = _identity(old) == _identity(new) or (before.url == seen.snapshot.url and keeps_tags)
        earlier = old if has_stayed else self._visits.get(_identity(new))
        if not earlier and seen.has_sent_data and _identity(new)[1]:
            # A list may have one address at the start and another after a form.
            alike = (each for key, each in self._visits.items() if key[1] == _identity(new)[1] and each is not old)
            earlier = next((each for each in alike if len(_surplus(new.rows, each.rows)) <= len(new.rows) / 2), None)
        step = _Step(self, old, earlier, new, seen)
        address = Expectation("at", address_pattern(seen.snapshot.url, self.typed))
        lines = [address] * (name == "go_to" or route_of(before.url) != route_of(seen.snapshot.url))
        if name == "go_to" or not has_stayed:
            lines += step.heading()
        if name not in ("scroll", "set_window"):
            lines += step.changes() if earlier else step.results(is_opening=name == "go_to")
        # A page that is drawn anew shows whether what the run made was kept.
        if not has_stayed or not keeps_tags or name == "go_to":
            lines += [each for each in self._made if each.sign == "+" or earlier]
        lines = [each for each in dict.fromkeys(lines) if new.meets(each)]
        self._made |= {each: None for each in lines if step.is_the_runs_own(each)}
        self.serials.update(serial for each in lines for serial in SERIAL.findall(each.pattern))
        return lines


class _Step:
    """`earlier` is the same page as it was last seen, which need not be the one just before."""

    def __init__(self, run: Effects, before: Shown, earlier: Shown | None, after: Shown, seen: Seen) -> None:
        self._run, self._before, self._earlier, self._after, self._seen = run, before, earlier, after, seen
        self._old = earlier or before
        self._fresh, self._lost = _surplus(after.rows, self._old.rows), _surplus(self._old.rows, after.rows)

    def is_the_runs_own(self, line: Expectation) -> bool:
        is_set = re.search(r'\((?:un)?checked|\(pressed|"', line.pattern) or any(
            typed_in(line.pattern, self._run.typed)
        )
        return line.sign == "-" or (line.sign == "+" and bool(is_set) and self._earlier is not None)

    def heading(self) -> list[Expectation]:
        title = _title(self._after)
        return [] if title is None else self._lines("+", [self._after.row_at([title])])

    def results(self, *, is_opening: bool) -> list[Expectation]:
        """Of a page that is all new: what was typed, the figures, and the first words of an answer to a form."""
        rows = [each for each in self._fresh if each.words or self._holds_input(each)]
        lines = self._lines("+", [each for each in rows if self._holds_input(each)][:_MOST_NEW])
        if is_opening:
            return lines
        title = _title(self._after) or 0
        own = [each for each in rows if not self._is_around(each, self._after)]
        below = [each for each in own if min(each.indexes) > title]
        # An order's sum may well stand aside.
        aside = [each for each in rows if each not in own and len(each.words) > 1 and not each.tags]
        figures = [line for line in self._lines("+", [*below[:200], *aside]) if _has_figures(line)]
        first = [each for each in below[:1] if self._seen.has_sent_data and not each.tags]
        # A sum comes last.
        ends = [*figures[: _MOST_FIGURES // 2], *figures[-_MOST_FIGURES // 2 :]]
        return [*self._passing(), *lines, *self._lines("+", first), *ends]

    def changes(self) -> list[Expectation]:
        changes = self._after.snapshot._changes_since(self._old.snapshot, None, self._seen.restless_words)
        told = {index for row in changes.told for index in row.indexes}
        fresh = [each for each in self._fresh if not told.isdisjoint(each.indexes)]
        fresh = self._telling(fresh, self._after)
        ranked = sorted(fresh, key=lambda row: (not self._holds_input(row), _outline_of(row) not in self._counters))
        chosen = ranked[:_MOST_NEW]
        came = [line for each in fresh if each in chosen for line in self._if_news(each)]
        return [*self._passing(), *came, *self._gone(), *self._order(changes)]

    def _passing(self) -> list[Expectation]:
        shown = "".join("".join(cell for row in self._after.rows for cell in row.words).split())
        return self._lines("+", [each for each in self._after.passing if "".join(each.cells[0].split()) not in shown])

    def _if_news(self, row: Row) -> Iterator[Expectation]:
        for line in self._lines("+", [row]):
            was, now = len(self._old.matching(line)), len(self._after.matching(line))
            if now > was:
                yield line._replace(times=now) if was else line
            # A page that is drawn anew says again that it has saved.
            elif self._seen.has_sent_data and SERIAL.search(line.pattern):
                yield line

    def _gone(self) -> Iterator[Expectation]:
        covered, tags = self._after.snapshot._covered, self._after.snapshot.elements.keys()
        staying, changed = Counter(each.words for each in self._after.rows), set(map(_outline_of, self._fresh))
        had = Counter(each.words for each in self._old.rows)
        rows = [
            row
            for row in self._lost
            if (words := " ".join(row.words))
            and not any(words in each for each in self._run.notices)
            and had[row.words] > staying[row.words]
            and row.tags.isdisjoint(tags)
            and not (covered.words.issuperset(words.split()) or self._seen.restless_words.issuperset(words.split()))
            and (_outline_of(row) not in changed or row.tags)
            and not self._is_around(row, self._old)
            # A message of the last visit says nothing of this step.
            and (self._earlier is self._before or self._neighbour(row))
        ]
        for row in rows[:_MOST_GONE]:
            for line in self._lines("-", [row]):
                if (left := len(self._after.matching(line))) < len(self._old.matching(line)):
                    yield line._replace(times=left or None)
        if rows and (neighbour := self._neighbour(rows[0])) and not self._fresh_like(neighbour):
            yield from (each._replace(sign="=") for each in self._lines("+", [neighbour]))
        for row in self._lost[:_MOST_NEW]:
            # A button that is no longer pressed has no word for that.
            if (
                row.words
                and row.words != row.cells
                and any(each.cells == row.words and each.tags for each in self._fresh)
            ):
                yield from self._lines("-", [row] * ('"' not in "".join(row.cells)))

    def _fresh_like(self, row: Row) -> bool:
        return any(_shape(each) == _shape(row) for each in self._fresh)

    def _neighbour(self, row: Row) -> Row | None:
        """A like row of the same list that has stayed."""
        at, staying = self._old.rows.index(row), {each.cells: each for each in self._after.rows}
        near = self._old.rows[at + 1 : at + 2] + self._old.rows[max(at - 1, 0) : at]
        alike = (each for each in near if _shape(each) == _shape(row) and (row.tags or len(row.cells) > 1))
        return next((staying[each.cells] for each in alike if each.cells in staying), None)

    def _order(self, changes: Changes) -> Iterator[Expectation]:
        """Only where that is all that the step did, as for a sort or a drag."""
        old, new = ([each.words for each in side.rows] for side in (self._old, self._after))
        moved = [each for each in changes.told if each.has_moved]
        if self._earlier is not self._before or not moved or abs(len(old) - len(new)) > 0:
            return
        once = [each for each in self._after.rows if new.count(each.words) == old.count(each.words) == 1]
        if len(once) < len(new) - 1 and Counter(old) != Counter(new):
            return
        for upper, lower in itertools.pairwise(once):
            if old.index(upper.words) > old.index(lower.words):
                lines = self._lines("+", [upper, lower])
                if len(lines) == 2:
                    yield Expectation(">", lines[0].pattern, "above", lines[1].pattern)
                return

    def _telling(self, rows: list[Row], page: Shown) -> list[Row]:
        """An advertisement is drawn anew with the rest. A count in a menu is news."""
        kept = [
            each
            for each in rows
            if not self._is_around(each, page)
            or self._holds_input(each)
            or _outline_of(each) in self._counters
            or each.cells != each.words
        ]
        return kept or (rows if any(each.tags for each in rows[1:]) else [])

    def _holds_input(self, row: Row) -> bool:
        return any(typed_in(" ".join(row.cells), self._run.typed))

    def _is_around(self, row: Row, page: Shown) -> bool:
        margins = self._margins if page is self._after else self._old_margins
        return bool(row.words) and all(_squeezed(each) in margins for each in row.words)

    @cached_property
    def _margins(self) -> set[str]:
        return _texts_within(self._after.snapshot, _AROUND)

    @cached_property
    def _old_margins(self) -> set[str]:
        return _texts_within(self._old.snapshot, _AROUND)

    @cached_property
    def _counters(self) -> set[str]:
        """The rows in which only a number has moved."""
        lost = (each for each in self._lost if self._earlier and not self._has_a_serial(each))
        outlines = {_outline_of(each) for each in lost if re.search(r"\d", "".join(each.cells))}
        return outlines.intersection(map(_outline_of, self._fresh))

    def _has_a_serial(self, row: Row) -> bool:
        return any(len(each) >= SHORTEST_SURE_SERIAL and each in self._run.serials for each in _tokens(row))

    def _lines(self, sign: str, rows: Sequence[Row]) -> list[Expectation]:
        page, lines = self._old if sign == "-" else self._after, []
        for row in rows:
            words = " ".join(row.words)
            if len(words) <= _LONGEST_BUSY_SIGN and mentions(words, "busy"):
                continue
            line = Expectation(sign, " | ".join(self._pattern(row, at, page) for at in range(len(row.cells))))
            if _says_something(line.pattern):
                lines.append(self._in_its_record(line, row, page))
        return lines

    def _in_its_record(self, line: Expectation, row: Row, page: Shown) -> Expectation:
        """A line of a card is told from that of the next card by the card's name."""
        records = page.snapshot._outline.records
        record = records[row.indexes[0]] if row.indexes else None
        if (
            not record
            or record.name in row.indexes
            or record.name > row.indexes[0]
            or record.name == page.snapshot._outline.title
        ):
            return line
        size = record.block.end - record.block.start
        others = {each for each in records if each and each != record and each.holder == record.holder}
        name = page.row_at([record.name])
        if not any(abs(each.block.end - each.block.start - size) <= 1 for each in others) or not name.words:
            return line
        placed = line._replace(relation="in", other=self._pattern(name._replace(cells=name.words), 0, page))
        return placed if _says_something(placed.other) and row in page.matching(placed) else line

    def _pattern(self, row: Row, at: int, page: Shown) -> str:
        cell = row.cells[at]
        if page is self._after and _squeezed(cell) in self._times:
            return "*"

        def verdict(token: re.Match[str]) -> str:
            if not self._is_a_serial(token, row, at, page):
                return ""
            if is_private_name(" ".join(row.words)[:80]):
                return "*"
            if token[0] in self._run.serials or token[0] not in self._old_tokens:
                return f"<{token[0]}>"
            # One that was there before names its row, unless something else does.
            return "*" * any(self._old_cells[each] == 1 and not re.search(r"\d", each) for each in row.words)

        return pattern_of(cell, self._run.typed, verdict)

    def _is_a_serial(self, token: re.Match[str], row: Row, at: int, page: Shown) -> bool:
        text, before, after = token[0], token.string[: token.start()], token.string[token.end() :]
        if not text.isdigit():
            return is_a_code(text)
        if re.search(r"(?:#|№|\bN[°º]) ?$", before) or len(text) > _LONGEST_COUNT or re.match(r"0\d\d", text):
            return True
        if len(text) >= SHORTEST_SURE_SERIAL and text in self._run.serials:
            return True
        if (
            _outline_of(row) in self._counters
            or re.match(r" ?[%°]", after)
            or is_noun_of(" ".join(after.split()[:1]), "counted")
        ):
            return False
        if self._is_an_id(text, row, page) or (text in self._new_ids and before.strip()):
            return True
        if text in route_of(page.snapshot.url)[0].split("/") and re.search(r"[^\W\d] ?\(?$", before):
            return True
        if not before and not after and len(row.cells) > 2:
            return self._goes_on_counting(row, at, page)
        return len(text) > SHORTEST_SURE_SERIAL or (
            len(text) == SHORTEST_SURE_SERIAL and bool(before.strip() and after)
        )

    def _is_an_id(self, number: str, row: Row, page: Shown) -> bool:
        links = [page.snapshot.elements[tag].href or "" for tag in row.tags if tag in page.snapshot.elements]
        return any(number in route_of(each)[0].split("/") for each in links)

    def _goes_on_counting(self, row: Row, at: int, page: Shown) -> bool:
        """Whether a cell is in a column of serial numbers."""
        if not any(re.search(r"\w", re.sub(r"\(.*?\)", "", each)) for each in row.cells[:at]):
            return True
        column = [each.cells[at] for each in page.rows if len(each.cells) == len(row.cells)]
        numbers = [int(each) for each in column if each.isdecimal()]
        is_sorted = numbers in (sorted(set(numbers)), sorted(set(numbers), reverse=True))
        is_dense = len(numbers) > 2 and max(numbers) < 1.2 * min(numbers)
        return len(row.cells[at]) > SHORTEST_SURE_SERIAL and is_sorted and (is_dense or len(numbers) == 1)

    @cached_property
    def _new_ids(self) -> set[str]:
        """The numbers that the address has gained by a form, and those that open a new row of a table."""
        old, new = (set(re.findall(r"[/=](\d+)\b", each.snapshot.url)) for each in (self._before, self._after))
        rows = (each for each in self._fresh if len(each.words) > 2 and _outline_of(each) not in self._counters)
        firsts = {each.words[0].lstrip("#") for each in rows if self._earlier}
        return (new - old if self._seen.has_sent_data else set()) | firsts

    @cached_property
    def _old_tokens(self) -> set[str]:
        return {token for each in self._old.rows for token in _tokens(each)}

    @cached_property
    def _old_cells(self) -> Counter[str]:
        return Counter(cell for each in self._old.rows for cell in each.words)

    @cached_property
    def _times(self) -> set[str]:
        return _texts_within(self._after.snapshot, {"time", "relative-time"})


def _texts_within(snapshot: Snapshot, kinds: Collection[str]) -> set[str]:
    """The words of each element of these names or roles, and of each element in it."""
    nodes = snapshot._structure.nodes if snapshot._structure else []
    marked = (node for node in nodes if node.name in kinds or node.row.role in kinds)
    inner = (each for node in marked for each in nodes[node.index : node.end])
    return {_squeezed("".join(part.row.text for part in nodes[each.index : each.end])) for each in inner}


def _title(page: Shown) -> int | None:
    """The heading of the page itself, and not that of a menu or a banner before it."""
    headings = [at for at, each in enumerate(page.passages) if each.is_heading]
    for kinds in ({"h1"}, {"main"}):
        own = _texts_within(page.snapshot, kinds) - _texts_within(page.snapshot, _AROUND)
        if found := [at for at in headings if _squeezed(page.passages[at].words) in own]:
            return found[-1] if kinds == {"h1"} and len(found) == 2 else found[0]
    margins = _texts_within(page.snapshot, _AROUND)
    return next((at for at in headings if _squeezed(page.passages[at].words) not in margins), None)


def _identity(page: Shown) -> tuple[str, str]:
    title = _title(page)
    return route_of(page.snapshot.url)[0], "" if title is None else re.sub(r"\d+", "", page.passages[title].words)


def _surplus(rows: Sequence[Row], others: Sequence[Row]) -> list[Row]:
    """Those that say what fewer of the others do."""
    own, theirs = (Counter(each.cells for each in side) for side in (rows, others))
    return [each for each in rows if own[each.cells] > theirs[each.cells]]


def _outline_of(row: Row) -> str:
    return re.sub(r"\d(?:[\d.,' ]*\d)?", "0", "|".join(row.cells))


def _shape(row: Row) -> tuple[int, int]:
    return len(row.cells), len(row.tags)


def _tokens(row: Row) -> list[str]:
    return TOKEN.findall("\n".join(row.cells))


def _squeezed(text: str) -> str:
    return "".join(text.split()).casefold()


def _says_something(pattern: str) -> bool:
    return any(kind == "letter" and text.isalnum() for kind, text in pieces_of(pattern))


def _has_figures(line: Expectation) -> bool:
    return any(kind == "letter" and text.isdigit() for kind, text in pieces_of(line.pattern))
