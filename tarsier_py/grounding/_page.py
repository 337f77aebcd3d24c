"""The tagged elements of a snapshot as candidates, each with its label, record, headings and lists."""

import bisect
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tarsier_py._snapshot.snapshot import Snapshot
from tarsier_py._tree.context import FIELDS, TOGGLES, Context
from tarsier_py._tree.element import Element
from tarsier_py._tree.nodes import Node, common_ancestor
from tarsier_py._tree.numbers import without_numbers
from tarsier_py._tree.rows import WORDS
from tarsier_py._tree.runs import Item, Run
from tarsier_py._tree.values import Value
from tarsier_py.grounding._candidate import Candidate
from tarsier_py.grounding._ranking.scene import gap_between

_TELLING_ATTRIBUTE = re.compile(r"id|class|name|type|title|rel|alt|data-[\w-]*(?:test|action|icon)[\w-]*")
_MOST_HINTS, _LONGEST_LABEL, _LONGEST_TITLE, _LONGEST_RECORD = 160, 100, 60, 600
_MOST_TITLES = 4
_FARTHEST_LABEL_PX = (250, 40)


def candidates_of(snapshot: Snapshot) -> list[Candidate]:
    context = snapshot._structure_for("candidates").context
    nodes = context.page.by_tag
    twins: defaultdict[str, list[int]] = defaultdict(list)
    for tag in sorted(nodes.keys() & snapshot.elements.keys(), key=lambda each: nodes[each].index):
        twins[_words(snapshot.elements[tag])].append(nodes[tag].index)
    found = [
        _placed(_bare(each), each, nodes[tag], twins[_words(each)], context)
        if tag in nodes
        else _drawn(_bare(each), snapshot)
        for tag, each in snapshot.elements.items()
    ]
    sizes = Counter(key for each in found for key in each.lists)
    return [replace(each, lists=tuple(key for key in each.lists if sizes[key] > 1)) for each in found]


def _words(element: Element) -> str:
    """The same for "1 comment" and "12 comments"."""
    return element.symbol + without_numbers(element.text or element.name).removesuffix("s")


def _bare(element: Element) -> Candidate:
    telling = (value for name, value in element._attributes.items() if _TELLING_ATTRIBUTE.fullmatch(name))
    return Candidate(
        id=element.id,
        box=element.box,
        role="textbox" if element.symbol == "#" else element.role,
        text=element.text or ("" if element.symbol == "#" else element.value or ""),
        name=element.name,
        href=element.href,
        hints=" ".join(telling)[:_MOST_HINTS],
        options=element.options,
    )


def _drawn(bare: Candidate, snapshot: Snapshot) -> Candidate:
    """What was found in pixels has no markup, and so only the words of its line."""
    passages = snapshot._outline.tree.passages
    line = next((each.line for each in passages if bare.id in each.numbers), -1)
    stretches = [each for index in snapshot._outline.rows.get(line, ()) for each in passages[index].stretches]
    at = next((at for at, each in enumerate(stretches) if each.number == bare.id), 0)
    label = stretches[at - 1].text if at and stretches[at - 1].number is None and not bare.text else ""
    return replace(bare, label=label, context=" ".join(each.text for each in stretches if each.number != bare.id))


def _placed(bare: Candidate, element: Element, node: Node, twins: list[int], context: Context) -> Candidate:
    own = context.page.values_of(node)
    is_title = any(each.is_heading for each in (*node.nearest(4), *(value.holder for value in own)))
    needs_label = bare.role in FIELDS or not any(map(str.isalnum, element.text))
    return replace(
        bare,
        label=_label(bare, node, context) if needs_label else "",
        context=_words_of_its_record(node, own, twins, context),
        section=" / ".join(list(dict.fromkeys(_titles(node, context)))[:_MOST_TITLES]),
        hints=f"heading {bare.hints}" if is_title else bare.hints,
        lists=tuple(_lists(bare, node, context)),
    )


def _label(bare: Candidate, node: Node, context: Context) -> str:
    if column := context.column_of(node):
        return column
    sentence = next((each for each in context.page.values_of(node) if not node.holds(each.first)), None)
    words = sentence or context.words_beside(node, may_follow=bare.role in TOGGLES)
    if words is None:
        return ""
    # In a table of data, the cell before a field tells of its row and not of the field.
    row = common_ancestor(words.first, node)
    if row.is_row and len(row.children) > 2 and not words.text.endswith(":"):
        return ""
    # One sentence may run on past several controls.
    nodes = context.page.nodes
    follows = words.first.index > node.index or (bare.role in TOGGLES and words.last.index > node.index)
    side = nodes[node.end : words.last.end] if follows else nodes[words.first.index : node.index][::-1]
    own = [each for each in itertools.takewhile(lambda each: not each.row.tags, side) if each.name == WORDS]
    across, down = gap_between(bare.box, own[0].box if own else bare.box)
    text = " ".join(each.row.text for each in (own if follows else own[::-1]))
    return text[:_LONGEST_LABEL] if across <= _FARTHEST_LABEL_PX[0] and down <= _FARTHEST_LABEL_PX[1] else ""


def _words_of_its_record(node: Node, own: list[Value], twins: list[int], context: Context) -> str:
    """The largest record that holds none of its twins. Without twins, its row, or the least box with other words."""
    page = context.page

    def count_twins(item: Item) -> int:
        return bisect.bisect_left(twins, item.end) - bisect.bisect_left(twins, item.start)

    def is_whole(item: Item) -> bool:
        return item.nodes[0].name in ("tr", "li") or page.count_values(item.start, item.end) > len(own)

    around = list(context.records_around(node))
    alone = [item for item, is_record in around if is_record and count_twins(item) == 1] if len(twins) > 1 else []
    if not (item := alone[-1] if alone else next((each for each, _ in around if is_whole(each)), None)):
        return ""
    start = item.start
    # A title and its byline may be rows of one kind, and then only every other row has a twin.
    if alone and len(rows := context.run_of.get(item, Run([])).items) > 3:
        at = bisect.bisect_left(rows, start, key=lambda each: each.start)
        start = rows[at - 1].start if at and [*map(count_twins, rows[:4])] == [0, 1, 0, 1] else start
    values = page.values_in(start, item.end)
    return " ".join(each.text for each in values if each not in own and each in context.shown)[:_LONGEST_RECORD]


def _titles(node: Node, context: Context) -> Iterator[str]:
    """Its heading, and the short plain lines with which the boxes around it begin."""
    page = context.page
    yield from (page.text_of(each)[:_LONGEST_LABEL] for each in context.headings_over(node)[:1])
    for box in node.upwards():
        for first in page.values_in(box.index, min(node.index, box.index + 40))[:1]:
            above = first.first.nearest(4)
            is_plain = any(each.is_heading for each in above) or not any(each.row.tags for each in above)
            if is_plain and len(first.text) <= _LONGEST_TITLE and first in context.shown:
                yield first.text


def _lists(bare: Candidate, node: Node, context: Context) -> Iterator[str]:
    """Its like have the same place in the other records of a run, or the same markup, or the same column."""
    for item in (item for each in node.upwards() for item in context.items_at.get(each, ())):
        before = (each for each in context.page.nodes[max(item.start, node.index - 200) : node.index] if each.row.tags)
        first = context.run_of[item].items[0]
        yield f"run {first.start} {first.end} {node.path} {sum(each.path == node.path for each in before)}"
    yield from (f"shape {node.path}", f"column {node.path} {bare.box.left:.0f}")
    if node.classes:
        yield f"style {' '.join(sorted(node.classes))}"
