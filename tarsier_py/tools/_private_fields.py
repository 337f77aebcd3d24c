"""Tells whether a text, in the field that it is meant for, is a password, a card number or a code.

A miss leaks. So what is shaped like a code is private unless its field is known to be for something else.
"""

import re
from collections.abc import Collection

from tarsier_py import Element
from tarsier_py._base.markup import words_in_markup
from tarsier_py._tree.words import folded, mentions, mentions_within_words, without

# The values of `autocomplete` and `type` that the HTML standard gives.
_PRIVATE_PURPOSES = {"current-password", "new-password", "one-time-code", "cc-number", "cc-csc"}
_PUBLIC_PURPOSE = re.compile(
    r"(?:[a-z]+-)?name|(?:user|nick)name|(?:address|bday|country|organization|tel|transaction|cc-exp)(?:-.+)?"
    r"|street-address|postal-code|email|url"
)
_PUBLIC_TYPES = {"search", "date", "datetime-local", "time", "month", "week", "email", "url"}

_NUMERIC_CODE = re.compile(r"\d{4,8}|\d{3,4}[ -]\d{3,4}|\d\d(?: \d\d){2,3}|(?:\d[ -]?){12,19}")
_MIXED_CODE = re.compile(r"(?=.*\d)(?=.*[A-Z])[A-Z\d]{5,12}|(?i:(?=.*\d[a-z]+\d|.*[a-z]\d+[a-z])[a-z\d]{5,12})")
_EXPIRY = re.compile(r"20[2-5]\d|(?:0[1-9]|1[0-2])[2-5]\d")
_LONG_NUMBER = re.compile(r"(?<![\w+])[2-6](?:[ .-]?[0-9]){12,18}(?!\w)")
_BOXES_OF_A_CODE = 4
_MOST_OTHER_WORDS = 2


def is_private(text: str, field: Element, page: Collection[Element], *, follows_a_card: bool) -> bool:
    """By what the field declares, else by its names, else by the shape of the text and of the form."""
    if field.symbol != "#":
        return False
    kind, purposes = (field._attributes.get(name, "").lower() for name in ("type", "autocomplete"))
    if kind == "password" or _PRIVATE_PURPOSES.intersection(purposes.split()):
        return True
    if kind in _PUBLIC_TYPES or any(map(_PUBLIC_PURPOSE.fullmatch, purposes.split())):
        return False
    if _is_a_box(field) and sum(_is_a_box(each) for each in page if each.symbol == "#") >= _BOXES_OF_A_CODE:
        return True
    identifiers = " ".join(words_in_markup(" ".join(field._attributes.get(name, "") for name in ("id", "name"))))
    names = f"{without(field.name, 'public')} {without(identifiers, 'public')}"
    text, bare = text.strip(), re.sub(r"[\s-]", "", text)
    is_one_word = bare.isalnum() and (" " not in text or bare.isdigit() or bare.isupper())
    if mentions_within_words(names, "secret") or (mentions(names, "secret") and (is_one_word or " " not in text)):
        return True
    if (mentions(names, "code") or mentions_within_words(names, "code")) and is_one_word and len(bare) >= 3:
        return True
    if _is_public(field.name) or (identifiers and not without(identifiers, "public")):
        return False
    if follows_a_card and bare.isdigit() and 3 <= len(bare) <= 4:
        return not _EXPIRY.fullmatch(bare)
    return bool(_NUMERIC_CODE.fullmatch(text) or _MIXED_CODE.fullmatch(text.replace("-", "")))


def _is_public(label: str) -> bool:
    """A sentence that only mentions a phone or an order may well ask for a code."""
    rest = without(label, "public")
    is_short = len(rest.split()) <= _MOST_OTHER_WORDS and len(rest) <= 2 * (len(folded(label)) - len(rest)) + 4
    return mentions(label, "public") and is_short


def _is_a_box(field: Element) -> bool:
    return field._attributes.get("maxlength") == "1" or field.box.width <= 1.2 * field.box.height


def card_numbers_in(text: str) -> list[str]:
    return [each for each in _LONG_NUMBER.findall(text) if _passes_luhn(re.sub(r"\D", "", each))]


def _passes_luhn(digits: str) -> bool:
    return sum(sum(divmod(int(digit) * (1 + at % 2), 10)) for at, digit in enumerate(reversed(digits))) % 10 == 0
