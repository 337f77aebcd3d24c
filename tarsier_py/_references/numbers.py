"""Tells a number that may change, as in "Inbox 3", from one that is part of a name's meaning, as in "Pay $40"."""

import re

from tarsier_py._references.candidates import Candidate, Candidates
from tarsier_py._tree.values import form_of, holds_a_price
from tarsier_py._tree.words import is_noun_of

_NUMBER = re.compile(r"\d[\d.,:]*[kK]?")
_IN_BRACKETS = re.compile(r"[(（]\d[\d.,]*[)）]")
_A_SERIAL = re.compile(r"[#№] ?\d")


def has_live_numbers(candidates: Candidates, candidate: Candidate) -> bool:
    """Whether it stays the same thing whatever its numbers are."""
    name, kind = candidate.name, candidate.kind
    if kind == "text" and form_of(name):
        return True
    if kind not in ("text", "link", "button", "tab") or _A_SERIAL.search(name):
        return False
    only_leads = kind == "tab" or bool(candidates.fact(candidate, "to"))
    if holds_a_price(name):
        return kind == "text" or (only_leads and not is_bound_to_a_number(candidate))
    if len(_NUMBER.findall(name)) != 1:
        return False
    # "Delete (3)" says how many it will act on.
    is_harmless = kind == "text" or only_leads
    words = _NUMBER.sub(" ", name)
    if _IN_BRACKETS.search(name):
        return is_harmless or is_noun_of(words, "holder") or is_noun_of(words, "counted")
    # "3 comments" counts, whereas "Comment 3" names one.
    return is_noun_of(words, "counted" if name[0].isdecimal() else "holder")


def is_bound_to_a_number(control: Candidate) -> bool:
    """Whether another number makes it another control, even at the same address. A linked card only shows its price."""
    name = control.name
    is_an_offer = holds_a_price(name) and not form_of(name) and len(control.values) <= 1
    return is_an_offer or _A_SERIAL.search(name) is not None
