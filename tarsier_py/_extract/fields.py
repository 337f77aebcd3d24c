"""The labels and values of a page about one thing."""

from collections import Counter

from tarsier_py._tree.context import Context
from tarsier_py._tree.labels import Pair
from tarsier_py._tree.page import SURROUNDINGS, Page
from tarsier_py._tree.rows import VALUE
from tarsier_py._tree.values import form_of

# A label that comes this often is a column of a list, such as the price of each related product.
_LEAST_USES_OF_A_COLUMN = 3
_FIELDS = ("input", "select", "textarea")


def fields_in(context: Context) -> dict[str, str]:
    fields: dict[str, str] = {}
    seen: Counter[str] = Counter()
    for label, text in dict.fromkeys((pair.label, pair.text) for pair in _details_of(context)):
        seen[label] += 1
        fields.setdefault(label if seen[label] == 1 else f"{label} {seen[label]}", text)
    return fields


def _details_of(context: Context) -> list[Pair]:
    pairs = (pair for pair in context.pairs if _is_a_detail(context.page, pair))
    places = {pair: (pair.label, pair.source.first.path, pair.source.holder.classes) for pair in pairs}
    uses = Counter(places.values())
    return [pair for pair, place in places.items() if uses[place] < _LEAST_USES_OF_A_COLUMN]


def _is_a_detail(page: Page, pair: Pair) -> bool:
    if page.zones[pair.source.first.index] == SURROUNDINGS or not pair.text.strip(" *＊:?"):
        return False
    if _labels_a_field(page, pair) and not all(each.first.name == VALUE for each in pair.values):
        return False
    if pair.evidence != "guessed":
        return True
    return form_of(pair.text) == "price" if pair.own_text else bool(form_of(pair.text))


def _labels_a_field(page: Page, pair: Pair) -> bool:
    """Then any other words by it are a hint. See test_an_empty_form_has_no_fields."""
    label = next((each for each in pair.source.first.nearest(3) if each.name == "label"), None)
    end = max(pair.values[-1].last.end + 2, label.end) if label else pair.values[0].first.index
    fields = [each for each in page.nodes[pair.source.last.index : end] if each.name in _FIELDS]
    return bool(fields) and not any(each.first.name == VALUE for each in pair.values[:1] * (len(pair.values) > 1))
