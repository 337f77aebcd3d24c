"""Values that a label names."""

import itertools
import re
from collections.abc import Collection, Iterator

from tarsier_py._extract.details.concepts import is_a_known_label
from tarsier_py._extract.details.scope import Found, Scope
from tarsier_py._tree.labels import is_a_button, joined
from tarsier_py._tree.nodes import Node, common_ancestor
from tarsier_py._tree.values import Value, tidied
from tarsier_py._tree.words import folded

_FARTHEST_BELOW_PX = 60
_LONGEST_VALUE = 600
_LABEL_AND_VALUE = re.compile(
    r"(?:^|[|•·,;] )([^\d:：|•·]{1,40}?)\s*(?:[:：]\s*#?|#\s*|(?<=[ .])(?=\S*\d))\s*([^|•·]+)"
)


def labelled(scope: Scope, labels: Collection[str]) -> Iterator[Found]:
    """Each with the nearness of its place as its score."""
    paired = {pair.source: pair for pair in scope.pairs if pair.evidence != "guessed" and not pair.own_text}
    for at, (value, label) in enumerate(zip(scope.values, scope.labels, strict=True)):
        if label in labels and not re.search(r"\d", value.text):
            pair = paired.get(value)
            values = pair.values if pair else _after(scope, at)
            values, pair = (own, None) if (own := _in_a_table(scope, value)) is not None else (values, pair)
            if (
                values
                and not _is_a_field_of_a_form(scope, value, values[0])
                and not leads_to_help(label, values[0].first)
            ):
                text = pair.text if pair else joined(values)
                if tidied(text) and len(text) <= _LONGEST_VALUE and not text.endswith((":", "：")):
                    yield Found(
                        text.lstrip(":：# "),
                        values[0].first,
                        "label",
                        scope.nearness(value.first) + 0.3 * bool(pair),
                        exact_of(values[0].first),
                    )
        elif len(value.text) <= _LONGEST_VALUE and not is_a_button(value):
            for found in _LABEL_AND_VALUE.finditer(value.text):
                if folded(found[1]) in labels and not leads_to_help(folded(found[1]), value.last):
                    yield Found(
                        tidied(found[2]), value.last, "label", scope.nearness(value.first), exact_of(value.last)
                    )


def exact_of(words: Node) -> str:
    return next((each.row.value for each in words.nearest(4) if each.name in ("time", "data")), "")


def _in_a_table(scope: Scope, label: Value) -> list[Value] | None:
    """Under a header, the only row. In a row that compares things, the column of the subject. None for other rows."""
    cell = next((each for each in label.first.nearest(4) if each.is_cell), None)
    row = cell and cell.parent
    table = next((each for each in row.nearest(3) if each.name == "table"), None) if row else None
    if not row or not table or len(row.children) < 2:
        return None
    if all(each.name == "th" for each in row.children) and scope.page.count_values(row.end, table.end) <= len(
        row.children
    ):
        return [
            each for each in scope.page.values_in(row.end, table.end) if scope.column_of(each) == folded(label.text)
        ]
    later = scope.page.values_in(label.last.end, row.end)
    columns = [scope.column_of(each) for each in later] if len(row.children) > 2 and scope.title else []
    own = folded(scope.text_of(scope.title)) if scope.title else ""
    # Headers that differ only in their numbers read alike.
    if own and own in columns:
        return [later[columns.index(own)]] * (columns.count(own) == 1)
    return None


def _after(scope: Scope, at: int) -> list[Value]:
    """The label's words are known, so whatever stands just after or under them is its value."""
    label, following = scope.values[at], scope.values[at + 1 : at + 2]
    if not following or is_a_button(label) or is_a_button(value := following[0]):
        return []
    above = label.first.nearest(4)
    is_a_column = any(each.name == "th" or each.row.role in ("columnheader", "tab") for each in above)
    is_under = -4 <= value.first.box.top - label.last.box.bottom <= _FARTHEST_BELOW_PX
    is_beside = value.first.box.top < label.last.box.bottom and label.last.box.top < value.first.box.bottom
    if is_a_column or any(each.row.href for each in above) or not (is_under or is_beside):
        return []
    shared = common_ancestor(label.first, value.first)
    # Headings of columns and entries of a menu stand side by side as well.
    if is_a_known_label(scope.labels[at + 1]) or value.holder.is_heading or value.holder.name in ("dt", "th", "label"):
        return []
    rest = scope.page.values_in(value.first.index, shared.end)
    is_its_box = scope.page.values_in(shared.index, shared.end)[0] is label and len(rest) <= 12
    alike = itertools.takewhile(
        lambda each: (each.holder.path, each.holder.classes) == (value.holder.path, value.holder.classes), rest
    )
    return [each for each in alike if not each.text.endswith(":")] if is_its_box else [value]


def _is_a_field_of_a_form(scope: Scope, label: Value, value: Value) -> bool:
    """An empty field lies between them, so the words after it are not its value."""
    between = scope.page.nodes[label.last.index : value.first.index]
    return any(each.name in ("input", "textarea", "select") and not each.holds(value.first) for each in between)


def leads_to_help(label: str, words: Node) -> bool:
    """Such as "Size guide" after "Size"."""
    said = folded(words.row.text)
    is_a_control = any(each.row.href or each.row.tags for each in words.nearest(3))
    return is_a_control and len(label) > 2 and said.startswith(label) and 0 < len(said) - len(label) < 12
