"""Tells a number that measures and may change, as in "Inbox 3", from one that names, as in "Order 1042"."""

import re

from tarsier_py._tree.values import Value, form_of, holds_a_price
from tarsier_py._tree.words import is_noun_of

_NUMBER = re.compile(r"\d(?:[\d.,:]*\d)?[kK]?")
_IN_BRACKETS = re.compile(r"[(（]\d[\d.,]*[)）]")
_SERIAL = re.compile(r"[#№] ?(\d+)")
_CODE = re.compile(r"#\d+|[A-Z]{1,6}-?\d{2,}[\w-]*")
_BETWEEN_WORDS = re.compile(rf"([^\W\d]*)\W*({_NUMBER.pattern})(?=\W*([^\W\d]*))")
_LONGEST_BADGE = 3


def without_numbers(text: str) -> str:
    return re.sub(r"\d[\d.,:]*", "#", text.partition("…")[0])


def numbers_in(text: str) -> set[str]:
    """A digest may follow an ellipsis."""
    return set(_NUMBER.findall(text.partition("…")[0].casefold()))


def is_a_code(text: str) -> bool:
    return _CODE.fullmatch(text) is not None


def is_a_measure(value: Value) -> bool:
    return value.text[0].isdigit() or value.form in ("price", "rating")


def only_measures(text: str, *, acts: bool) -> bool:
    """Whether it means the same whatever its numbers are. `acts` is for a control that is no mere link."""
    if _SERIAL.search(text):
        return False
    if form_of(text) in ("price", "date", "rating") or holds_a_price(text):
        return not acts and bool(form_of(text))
    if len(_NUMBER.findall(text)) != 1:
        return False
    words = _NUMBER.sub(" ", text)
    # "Delete (3)" says how many it will act on.
    if _IN_BRACKETS.search(text):
        return not acts or is_noun_of(words, "holder") or is_noun_of(words, "counted")
    # "3 comments" counts, whereas "Comment 3" names one.
    return is_noun_of(words, "counted" if text[0].isdecimal() else "holder")


def naming_numbers(values: list[Value]) -> set[str]:
    """Those of a link, less a price, an age or a count that stands apart in it, as in a card or a badge."""
    badge = [each for each in values[1:][-1:] if each.form == "number" and len(each.text) <= _LONGEST_BADGE]
    named = (each for each in values if each not in badge and not only_measures(each.text, acts=False))
    return {number for each in named for number in numbers_in(each.text)}


def numbers_of_a_title(title: str) -> dict[str, str]:
    """Those that may name its subject, by the word before each. "120 results for lamps" has none."""
    found = _BETWEEN_WORDS.findall(_IN_BRACKETS.sub("", title.partition("…")[0]).casefold())
    return {
        before: number
        for before, number, after in found
        if not is_noun_of(before, "holder") and not is_noun_of(after, "counted")
    }


def titles_another(saved: str, titles: list[str]) -> bool:
    """Whether the titles lack the serial number of the saved one, or have another number after the same word."""
    shown = {number for each in titles for number in numbers_in(each)}
    words = {word for each in titles for word in numbers_of_a_title(each)}
    serials = _SERIAL.findall(saved)
    return any(
        number not in shown and (word in words or number in serials)
        for word, number in numbers_of_a_title(saved).items()
    )
