"""Writes the place of each value that a page is known to show."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pydantic import BaseModel

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.markup import words_in_markup
from tarsier_py._extract.details.scope import Scope
from tarsier_py._extract.templates.locating import Locator, Shown, letters, span_of
from tarsier_py._extract.templates.reading import LONGEST_LINE, Reader, as_label, following, form, stretches
from tarsier_py._extract.templates.template import Place, Template
from tarsier_py._references.candidates import shortened
from tarsier_py._tree.nodes import Node, common_ancestor
from tarsier_py._tree.rows import WORDS
from tarsier_py._tree.words import folded, mentions

_SHORTEST_PROSE = 160
_MOST_WORDS_OF_A_LABEL = 6
_BEFORE = re.compile(r"(?:[^\W\d]+\.? ){0,2}[^\W\d]+\.? ?[:：#№][\s#]*$|[^\w\s]\s*$|\n$|[^\W\d]+\s*$")
_AFTER = re.compile(r"\n|\s*[^\w\s]|\s*[^\W\d]+")


def taught(reader: Reader, scope: Scope, values: object) -> Template:
    given = dict(_flattened(values, ""))
    if not given:
        raise TarsierError("There is no value to learn from. Pass at least one that is not None or empty.")
    teacher, locator = Teacher(reader, scope, list(given.values())), Locator(reader)
    places = []
    for path, value in given.items():
        entries = value if isinstance(value, list) else [value]
        shown = [locator.all_of(each) for each in entries]
        if not all(shown):
            raise TarsierError(
                f"The page does not show {entries[shown.index([])]!r:.80}, the value of {path!r}. "
                "Give it as the page words it, or leave the field to the rules."
            )
        places.append((path, teacher.best(path, shown, is_list=isinstance(value, list))))
    return Template(tuple(places))


def _flattened(values: object, path: str) -> Iterator[tuple[str, object]]:
    if isinstance(values, BaseModel):
        values = {name: each for name, each in values if name in values.model_fields_set}
    if isinstance(values, Mapping):
        for name, each in values.items():
            yield from _flattened(each, f"{path}.{name}" if path else str(name))
    elif not path:
        raise TarsierError(f"teach takes a dict or a model's instance, or a model with ask=, not {values!r:.60}.")
    elif isinstance(values, list | tuple):
        if any(isinstance(each, Mapping | BaseModel | list) for each in values):
            raise TarsierError(f"A template holds lists of plain values only. Leave {path!r} out, to the rules.")
        yield from [(path, list(values))] * bool(values)
    elif values is not None and values != "":
        yield path, values


class Teacher:
    def __init__(self, reader: Reader, scope: Scope, values: Sequence[object]) -> None:
        self._reader, self._scope = reader, scope
        entries = (each for value in values for each in (value if isinstance(value, list) else [value]))
        own = [*map(str, entries), reader.text([reader.title]) if reader.title else ""]
        self._own_words = [f" {folded(each)} " for each in own if len(each) < _SHORTEST_PROSE]

    def best(self, path: str, shown: list[list[Shown]], *, is_list: bool) -> Place:
        """`shown` has, for the value or for each entry, all the spots that show it."""
        drafts = self._lists(shown) if is_list else (draft for each in shown[0] for draft in self._drafts(each))
        wanted = [{letters(each.text) for each in spots} for spots in shown]
        ranked: dict[Node, tuple[tuple[bool, ...], Place]] = {}
        for start, draft in drafts:
            texts = [letters(each.text) for each in self._reader.at(start, draft)]
            fits = len(texts) == len(wanted) and all(map(set.__contains__, wanted, texts))
            if fits and start not in ranked and (place := self._placed(start, draft, path)):
                ranked[start] = self._rank(start, place, path), place
        if not ranked:
            raise TarsierError(
                f"Nothing but the page's own words sets the value of {path!r} apart from those around it. "
                "Give its whole line, paragraph or list, or leave the field to the rules."
            )
        top = max(rank for rank, _ in ranked.values())
        best = sorted((each for each in ranked if ranked[each][0] == top), key=lambda each: -self._scope.nearness(each))
        places = [ranked[each][1] for each in best]
        # One value may be shown twice. But "2" under two labels, or twice in a row of like things, is two values.
        names = {folded(f"{each.label} {each.column} {each.before} {each.after}") for each in places} - {""}
        is_in_a_row = any(
            each.nth and each.markup == places[0].markup and node.parent is best[0].parent
            for node, each in zip(best[1:], places[1:], strict=True)
        )
        if len(names) > 1 or is_in_a_row:
            where = f" (by {', '.join(map(repr, sorted(names)[:4]))})" if names else ""
            raise TarsierError(
                f"The value of {path!r} stands in {len(best)} places{where} that may mean different things. "
                "Teach on a page where they differ, or name the field as the page labels it."
            )
        return places[0]

    def _rank(self, start: Node, place: Place, path: str) -> tuple[bool, ...]:
        name = set(words_in_markup(path.rpartition(".")[2]))
        said = folded(f"{place.label} {place.column} {place.before} {place.after}").split()
        is_named = not name.isdisjoint(said)
        is_whole = not (place.before or place.after) or place.before.endswith((":", "：", "#"))
        is_title = is_whole and self._scope.is_title(start) and place.reads == "words"
        is_marked = not name.isdisjoint(words_in_markup(" ".join(place.markup[:2])))
        is_own = self._scope.is_own(start)
        return is_title, is_own, not start.row.struck, is_named, is_whole, place.reads == "words", is_marked

    def _drafts(self, shown: Shown) -> Iterator[tuple[Node, Place]]:
        """The ways to read it from the node where it starts, the most general first."""
        if shown.reads != "words":
            yield shown.first, Place(markup=(), reads=shown.reads)
            return
        nodes = self._nodes(shown)
        text = self._reader.text(nodes)
        if (span := span_of(shown.text, text)) is None or (draft := self._cut(text, *span)) is None:
            return
        start, after = nodes[0], next(following(nodes[-1]), None)
        is_prose = len(shown.text) >= _SHORTEST_PROSE
        if is_prose and (len(nodes) > 1 or start.name in ("p", WORDS)):
            yield start, replace(draft, until=self._reader.kind(after) if after else "")
        elif len(nodes) > 1:
            yield start, replace(draft, through=tuple(sorted({self._reader.kind(each) for each in nodes})))
        yield start, replace(draft, siblings=len(nodes) - 1)

    def _nodes(self, shown: Shown) -> list[Node]:
        """The one node that holds it, or the siblings that do."""
        first, last = shown.first, shown.last
        # A price is read with its sign, and a number with its unit.
        around = self._reader.page.values_in(first.index - 8, first.index + 1)[-1:]
        if around and around[0].form == "price" and around[0].last.index >= last.index:
            first, last = around[0].first, around[0].last
        node = common_ancestor(first, last)
        nodes = [each for each in node.children if each.end > first.index and each.index <= last.index]
        if nodes and letters(self._reader.text(nodes)) != letters(self._reader.text([node])):
            return [nodes[0], *itertools.takewhile(lambda each: each.index <= last.index, following(nodes[0]))]
        # The next page may have more paragraphs in the same box.
        while node.name in (WORDS, "p") and node.parent and node.parent.length == node.length:
            node = node.parent
            if node.name == "p" and node.length < _SHORTEST_PROSE:
                break
        return [node]

    def _cut(self, text: str, start: int, end: int) -> Place | None:
        head, tail = text[:start], text[end:]
        opening = _BEFORE.search(head[-LONGEST_LINE:]) if head.strip(" \n\"'“‘") else None
        closing = _AFTER.match(tail) if tail.strip(" \n.!?\"'”’。") else None
        before, after = ((each[0].strip() or "\n") if each else "" for each in (opening, closing))
        if any(self._is_own(each) or shortened(each) != each.strip() for each in (before, after)):
            return None
        # A word is no label if it may be the secret of which its line speaks.
        if mentions(text, "secret") and (letters(after) or before[-1:].isalpha()):
            return None
        parts = [letters(each) for each in stretches(text, before, after)]
        if (wanted := letters(text[start:end])) not in parts:
            return None
        return Place(markup=(), before=before, after=after, part=(parts.index(wanted) + 1, len(parts)))

    def _lists(self, shown: list[list[Shown]]) -> Iterator[tuple[Node, Place]]:
        for first in shown[0]:
            node = self._nodes(first)[0] if first.reads == "words" else first.first
            above = node.nearest(6)
            entry = self._reader.step(node)
            for start in sorted(above, key=lambda each: each.name != "li") if node.name != WORDS else ():
                run = [start, *itertools.islice(following(start), len(shown) - 1)]
                kinds = tuple(sorted({self._reader.kind(each) for each in run}))
                yield start, Place(markup=(), reads=first.reads, through=kinds, entry=entry)
            for last in (each for each in shown[-1] if each.reads == "words" and each.last.index >= first.last.index):
                whole = Shown(first.first, last.last, " ".join(each[0].text for each in shown))
                for (start, draft), mark in itertools.product(self._drafts(whole), ",;|·•、，/\n"):
                    yield start, replace(draft, separator=mark)
                break

    def _placed(self, start: Node, draft: Place, path: str) -> Place | None:
        """With what tells it from its neighbours, also from those that this page happens to lack."""
        reader, above = self._reader, list(start.upwards())
        steps = [reader.step(each).split() for each in above]
        # A large box often has classes for the page's category or state, and only its first is kept.
        markup = [
            step if node.length <= start.length + LONGEST_LINE and at < 3 else [node.name]
            for at, (node, step) in enumerate(zip(above, steps, strict=True))
        ]
        for at, node in enumerate(above[:3]):
            if len(markup[at]) == 1 and node.name != "body":
                markup[at] = [node.name, *[each for each in node.row.classes.split()[:1] if each in steps[at]]]
        place = replace(draft, markup=tuple(map(" ".join, markup)), column=reader.column(start))
        if self._is_own(place.column):
            place = replace(place, column="")
        rivals = reader.starts(place)
        if self._is_labelled(start, place, path, has_rivals=len(rivals) > 1):
            rivals = reader.starts(place := replace(place, label=reader.label(start)))
        for at, step in enumerate(steps):
            for name in step[1:] if len(rivals) > 1 else ():
                left = [each for each in rivals if name in reader.step(each.nearest(at + 1)[-1]).split()]
                if len(left) < len(rivals):
                    rivals, markup[at] = left, [*markup[at], name]
        rivals = reader.starts(place := replace(place, markup=tuple(map(" ".join, markup))))
        if start not in rivals:
            return None
        nth = (rivals.index(start) + 1, len(rivals)) if len(rivals) > 1 else None
        is_known = place.label or place.column or letters(place.before) or (len(steps[0]) > 1 and not nth)
        is_one = not (place.entry or place.separator)
        return replace(place, nth=nth, form=form(reader.at(start, place)[0].text) if is_one and not is_known else None)

    def _is_labelled(self, start: Node, place: Place, path: str, *, has_rivals: bool) -> bool:
        words = self._reader.words_before(start)
        if not words or letters(place.before) or self._scope.is_title(words) or self._scope.is_title(start):
            return False
        label, shared = as_label(words.row.text), common_ancestor(words, start)
        if not 0 < len(label.split()) <= _MOST_WORDS_OF_A_LABEL or self._is_own(label) or form(words.row.text):
            return False
        value = self._reader.page.values_in(0, words.index + 1)[-1]
        is_named = not set(label.split()).isdisjoint(words_in_markup(path))
        if words.row.text.rstrip().endswith((":", "：")) or is_named:
            return True
        if place.reads != "words" or any(each.row.href for each in words.nearest(3)) or shared not in words.nearest(5):
            return False
        if value in self._reader.structure.context.labels or any(each.is_heading for each in words.nearest(3)):
            return True
        holder = words.parent or words
        opens_its_box = self._reader.page.values_in(shared.index, shared.end)[:1] == [value]
        return opens_its_box and (holder.row.bold or (has_rivals and self._reader.step(holder) != place.markup[0]))

    def _is_own(self, text: str) -> bool:
        """Whether they are words of the title or of a value, which the next page does not have."""
        words = f" {folded(text)} "
        if not words.strip() or text.endswith((":", "：")):
            return any(each in words for each in self._own_words if len(each) > 5)
        return any((len(each) > 5 and each in words) or (len(words) > 5 and words in each) for each in self._own_words)
