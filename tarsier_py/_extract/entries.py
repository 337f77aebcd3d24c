"""A record as a row of described values, before the records of its list are lined up."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tarsier_py._base.markup import words_in_markup
from tarsier_py._extract.record import Record, leads_to_a_page
from tarsier_py._tree.headers import cells_of, header_over, is_header, name_over
from tarsier_py._tree.labels import Pair, joined, pairs_in
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.page import Page
from tarsier_py._tree.rows import NAME
from tarsier_py._tree.runs import Item
from tarsier_py._tree.structure import Structure
from tarsier_py._tree.values import Value, form_of, tidied

_LEAST_SHARE_OF_A_GUESSED_LABEL = 0.5
_WORDS_FOR_AN_ENTRY = frozenset({"tag", "chip", "badge", "pill", "label", "topic", "category", "genre", "skill"})


class Slot(NamedTuple):
    """All that is known of a value but its words. Values with like slots share a column."""

    label: str = ""
    steps: tuple[str, ...] = ()
    """The names of the elements from the record down to it."""
    classes: tuple[str, ...] = ()
    """Those of these elements, the innermost first."""
    form: str = ""
    itemprop: str = ""
    is_struck: bool = False
    is_heading: bool = False
    is_control: bool = False


@dataclass(slots=True)
class Entry:
    record: Record
    """Without its fields."""
    slots: tuple[Slot, ...]
    texts: list[str]


def entries_of(structure: Structure, items: Sequence[Item], labels: frozenset[str]) -> list[Entry]:
    """`labels` are known from other pages of the list."""
    page, controls = structure.page, frozenset(tag for tag, element in structure.elements.items() if element.symbol)
    rows = list(_under_headers(page, items))
    values = [_own_values(page, item) for item, _ in rows]
    pairs = [[] if header else list(pairs_in(page, own)) for own, (_, header) in zip(values, rows, strict=True)]
    uses = Counter(label for own in pairs for label in {pair.label for pair in own})
    texts = Counter((pair.label, pair.text) for own in pairs for pair in own)

    at_place: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for pair in (pair for own in pairs for pair in own if pair.evidence == "marked"):
        at_place[pair.source.first.path][pair.label] += 1

    places = Counter(_place(value) for own in values for value in own)
    paired = Counter(_place(value) for own in pairs for pair in own for value in {pair.source, *pair.values})

    def is_label(pair: Pair, item: Item) -> bool:
        recurs = uses[pair.label] >= max(2, _LEAST_SHARE_OF_A_GUESSED_LABEL * len(rows))
        if not item.holds(pair.values[-1].last) or not item.holds(pair.values[0].first):
            return False
        # Some subjects start with "Re:", and others in the same place do not.
        if (
            _is_a_title_with_a_colon(pair)
            and pair.source.holder.classes
            and paired[_place(pair.source)] < places[_place(pair.source)]
        ):
            return False
        if pair.label in labels:
            return True
        if pair.evidence != "marked":
            return recurs and not pair.own_text and texts[pair.label, pair.text] < uses[pair.label]
        # Labels come again and again. Words that differ in each record are its name, whatever their markup.
        others = at_place[pair.source.first.path]
        is_usual = len(others) <= max(1, others.total() / 2) or (len(others) == 2 and len(rows) > 2)
        is_all = len(pair.values) + (not pair.own_text) == page.count_values(item.start, item.end)
        return recurs or (is_usual and not is_all and not _is_a_title_with_a_colon(pair))

    entries = []
    spanning: list[tuple[Node, int]] = []
    for (item, header), own, found in zip(rows, values, pairs, strict=True):
        if header:
            cells = (
                sorted([*cells_of(item), *(cell for cell, _ in spanning)], key=lambda cell: cell.box.left)
                if spanning
                else cells_of(item)
            )
            spanning = [
                (cell, left - 1)
                for cell, left in (*spanning, *((c, c.row.row_span) for c in cells_of(item)))
                if left > 1
            ]
            fields = list(_by_header(page, cells, header))
        else:
            fields = list(_by_label(item, own, [pair for pair in found if is_label(pair, item)], controls))
        record = _record(page, item, own, structure.declared.language)
        fields = fields or [(Slot(is_heading=True), record.text)] * bool(record.text)
        if record.text or record.links or record.images:
            entries.append(Entry(record, tuple(slot for slot, _ in fields), [_uncut(text, own) for _, text in fields]))
    return entries


def _uncut(text: str, values: list[Value]) -> str:
    """With the whole of words that the page has cut short, where it has them."""
    for value in values if text.endswith(("…", "...")) else ():
        holder, shown = (value.last.parent or value.last).row, tidied(value.last.row.text)
        if holder.title and not holder.image and shown and text.endswith(shown):
            return text.removesuffix(shown) + holder.title
    return text


def _place(value: Value) -> tuple[int, frozenset[str]]:
    return value.holder.path, value.holder.classes


def _own_values(page: Page, item: Item) -> list[Value]:
    return [value for start, end in item.stretches() for value in page.values_in(start, end)]


def _is_a_title_with_a_colon(pair: Pair) -> bool:
    """Such as "Dune: Part Two". See test_a_colon_in_one_title_makes_no_label."""
    return bool(pair.own_text) and not form_of(pair.own_text) and pair.source.first is pair.source.last


def _under_headers(page: Page, items: Sequence[Item]) -> Iterator[tuple[Item, Sequence[Node]]]:
    header: Sequence[Node] = ()
    for _, run in itertools.groupby(items, lambda item: item.nodes[0].parent):
        first, *rest = siblings = list(run)
        if rest and is_header(page, first, rest) and not header_over(page, first):
            header, siblings = cells_of(first), rest
        else:
            header = header_over(page, first) or header
        titles = [page.text_of(cell) for cell in header]
        for item in siblings:
            cells = cells_of(item)
            # A long table may say its header again.
            if not header or [page.text_of(cell) for cell in cells[: len(titles)]] != titles:
                yield item, header if cells else ()


def _by_header(page: Page, cells: Sequence[Node], header: Sequence[Node]) -> Iterator[tuple[Slot, str]]:
    for cell in cells:
        text = joined(page.values_in(cell.index, cell.end))
        if (name := name_over(page, cell, header)) or text:
            yield Slot(name, (cell.name, str(round(cell.box.left / 16))), form="" if name else form_of(text)), text


def _by_label(
    item: Item, values: list[Value], pairs: list[Pair], controls: frozenset[int]
) -> Iterator[tuple[Slot, str]]:
    by_source = {pair.source: pair for pair in pairs}
    labelled = {value for pair in pairs for value in pair.values}
    loose: list[Value] = []
    for value in (*values, None):
        is_loose = value is not None and value not in labelled and value not in by_source
        if loose and not (value and is_loose and _goes_on(item, loose[-1], value, controls)):
            yield _slot(item, loose[0], controls), joined(loose)
            loose = []
        if value and is_loose:
            loose.append(value)
        elif value and (pair := by_source.get(value)):
            if struck := [each for each in pair.values if each.is_struck and tidied(each.text) != pair.text]:
                yield Slot(f"old {pair.label}"), joined(struck)
            yield Slot(pair.label), pair.text


def _goes_on(item: Item, before: Value, value: Value, controls: frozenset[int]) -> bool:
    """Whether they are lines of one address, or like entries of a list in the record, such as its topics."""
    # See test_the_topics_of_a_record_are_one_field.
    slot = _slot(item, value, controls)
    if _slot(item, before, controls) != slot or slot.form:
        return False
    if before.holder is value.holder:
        return True
    own = next((each for each in value.first.upwards() if each.parent and each.parent.holds(before.first)), value.first)
    is_an_entry = own.name in ("li", "a") or not _WORDS_FOR_AN_ENTRY.isdisjoint(words_in_markup(own.row.classes))
    others = {each.name for each in own.parent.children[:20] if each.children} if own.parent else set()
    return is_an_entry and own not in item.nodes and (bool(own.classes) or others == {own.name})


def _slot(item: Item, value: Value, controls: frozenset[int]) -> Slot:
    path = list(itertools.takewhile(item.holds, value.holder.upwards()))[:12]
    cell = next((each for each in path if each.is_cell), None)
    steps = [each.name for each in reversed(path)]
    return Slot(
        label=cell.row.label if cell else "",
        steps=(*steps, str(round(cell.box.left / 16))) if cell and item.nodes[0].is_row else tuple(steps),
        classes=tuple(name for each in path if each not in item.nodes[:1] for name in sorted(each.classes)),
        form=form_of(tidied(value.text)),
        itemprop=next((each.row.itemprop for each in path[:-1] if each.row.itemprop), ""),
        is_struck=value.is_struck,
        is_heading=any(each.is_heading or each.name == "dt" for each in path),
        is_control=any(
            each.row.href or each.name == "button" or not controls.isdisjoint(each.row.tags) for each in path[:3]
        ),
    )


def _record(page: Page, item: Item, values: list[Value], language: str) -> Record:
    nodes = [node for start, end in item.stretches() for node in page.nodes[start:end]]
    text = "".join(
        ("" if not at else "\n" if value.first.box.top >= values[at - 1].last.box.bottom - 2 else " ")
        + " ".join(value.text.split())
        for at, value in enumerate(values)
    )
    around = [node for node in item.nodes[0].upwards() if node.row.href and not item.holds(node)][:1]
    links = [node for node in (*nodes, *around) if node.row.href]
    links.sort(key=lambda link: (not leads_to_a_page(link.row.href), not _is_in_a_heading(link)))
    times = [(page.text_of(node), node.row.value) for node in nodes if node.name == "time" and node.row.value]
    return Record(
        text=text or " ".join(node.row.text for node in nodes if node.name == NAME),
        links=tuple(dict.fromkeys(link.row.href for link in links)),
        images=tuple(dict.fromkeys(node.row.image for node in nodes if node.row.image)),
        tags=tuple(dict.fromkeys(tag for node in nodes for tag in node.row.tags)),
        fields={},
        box=item.box,
        _language=language,
        _times=tuple((tidied(words), exact) for words, exact in times if words),
    )


def _is_in_a_heading(link: Node) -> bool:
    # See test_the_link_of_the_title_comes_first.
    return any(each.is_heading for each in (*link.nearest(3), *link.children[:4]))


def with_fields(entry: Entry, fields: dict[str, str]) -> Record:
    return replace(entry.record, fields=fields)
