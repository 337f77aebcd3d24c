"""Names the columns of a list."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence

from tarsier_py._base.markup import words_in_markup
from tarsier_py._extract.columns import Column, columns_of
from tarsier_py._extract.entries import Entry, with_fields
from tarsier_py._extract.record import Record

# Most classes are about looks, or made by a bundler. Only these words in them tell what a value is.
_TELLING_WORDS = """
    address age amount author availability badge brand category city code color colour comments company count
    country date department description discount distance duration email fax hours level location model name
    number phone position price publisher quantity rank rating region reviews role salary score seller shipping
    site size sku source specialty status stock subject subtitle summary tags time title topic type user venue
    views votes year
"""
_OTHER_SPELLINGS = {"desc": "description", "excerpt": "summary", "snippet": "summary", "tag": "tags", "qty": "quantity"}
_MEANINGS = {word: word for word in _TELLING_WORDS.split()} | _OTHER_SPELLINGS
_WORDS_FOR_FORMER = frozenset({"old", "was", "original", "previous"})
_TAGS = {"time": "date", "address": "address"}
_LEAST_USES_OF_A_BUTTON = 2


def lined_up(entries: Sequence[Entry]) -> list[Record]:
    columns = [column for column in columns_of(entries) if not _is_a_button(column)]
    joining = {after: before for before, after in itertools.pairwise(columns) if _is_a_particle(before, len(entries))}
    columns = [column for column in columns if column not in joining.values()]
    title = max(columns, key=lambda column: _title_score(column, len(entries)), default=None)
    title = title if title and _title_score(title, len(entries)) > 0 else None
    names = {column: "title" if column is title else _name(column) for column in columns}
    names |= {
        after: next(iter(before.texts.values())) for after, before in joining.items() if names.get(after) == "text"
    }
    keys: dict[Column, str] = {}
    # The fullest column gets the name without a number, so that a rare one on another page does not move it.
    for column in sorted(
        columns, key=lambda each: (not each.usual.label, each is not title, 2 * len(each.texts) < len(entries))
    ):
        taken = set(keys.values())
        numbered = (f"{names[column]} {count}" for count in range(2, len(columns) + 2))
        keys[column] = next(key for key in (names[column], *numbered) if key not in taken)
    table: dict[str, dict[int, str]] = {}
    for column in columns:
        table[keys[column]] = column.texts
        exact = {index: entries[index].record._datetime_of(text) for index, text in column.texts.items()}
        key = "datetime" if keys[column] == "date" else f"{keys[column]} datetime"
        if any(exact.values()) and exact != column.texts and key not in keys.values():
            table[key] = exact
    return [
        with_fields(entry, {key: texts.get(index, "") for key, texts in table.items()})
        for index, entry in enumerate(entries)
    ]


def _is_a_button(column: Column) -> bool:
    """Such as "Add to cart", which says nothing of its record. See test_a_button_of_every_record_is_no_field."""
    is_constant = len(set(column.texts.values())) == 1 and len(column.texts) >= _LEAST_USES_OF_A_BUTTON
    return is_constant and column.usual.is_control and not column.usual.is_heading and not _word_in_classes(column)


def _is_a_particle(column: Column, count: int) -> bool:
    """Such as the "by" before each author. See test_a_word_before_each_value_names_its_column."""
    texts = set(column.texts.values())
    is_constant = len(texts) == 1 and len(column.texts) >= max(3, count / 2) and not column.usual.label
    is_small = is_constant and (text := texts.pop()).islower() and re.fullmatch(r"[^\W\d]+(?: [^\W\d]+)?", text)
    return bool(is_small) and not _word_in_classes(column)


def _title_score(column: Column, count: int) -> float:
    slot, texts = column.usual, list(column.texts.values())
    if slot.label or (slot.form and not slot.is_heading) or 2 * len(texts) < count:
        return 0
    is_named = _word_in_classes(column) in ("title", "name")
    length = sum(map(len, texts)) / len(texts)
    kind = 4 if slot.is_heading else 3 if is_named else 0 if _word_in_classes(column) else 2 if slot.is_control else 1
    return (
        kind * len(set(texts)) / count * (1 if 3 < length < 110 else 0.4)
        + bool(kind) * slot.is_control * min(length, 40) / 80
    )


def _name(column: Column) -> str:
    slot = column.usual
    forms: Counter[str] = Counter()
    for each, uses in column.slots.items():
        forms[each.form] += uses
    form = forms.most_common(1)[0][0]
    if slot.label:
        return slot.label
    tag = next((_TAGS[step] for step in slot.steps if step in _TAGS), "")
    meaning = _word_in_classes(column)
    name = (
        " ".join(words_in_markup(slot.itemprop))
        or (form if form == "price" and meaning in ("title", "name") else meaning)
        or form
        or tag
        or "text"
    )
    is_former = slot.is_struck or (
        name == "price" and any(_WORDS_FOR_FORMER.intersection(words_in_markup(each)) for each in slot.classes)
    )
    return f"old {name}" if is_former else name


def _word_in_classes(column: Column) -> str:
    """The last word of a class names the part, and those before it the whole."""
    for name in column.usual.classes[:6]:
        words = words_in_markup(name.partition("--")[0])
        found = next((_MEANINGS[word] for word in words[:-3:-1] if word in _MEANINGS), None)
        if found and not _is_about_looks(words):
            return found
    return ""


def _is_about_looks(words: Sequence[str]) -> bool:
    """Such as "font-size", or "color-grey", in which the word is a property and the last one its value."""
    # See test_a_class_about_looks_names_no_column.
    return words[0] in ("font", "text", "bg", "has", "is") or not {"size", "color", "position"}.isdisjoint(words[:-1])
