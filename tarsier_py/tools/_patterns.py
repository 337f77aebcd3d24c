"""Writes a page's words as a pattern that leaves out what changes by itself: times, serial numbers and random ids."""

import datetime
import re
from collections.abc import Callable, Collection, Iterator

from tarsier_py._tree.values import PRICE
from tarsier_py.tools._credentials import is_private_name
from tarsier_py.tools._expectations import literal, route_of
from tarsier_py.tools._times import Span, times_in

# A number with its groups and its fraction, or a word with its hyphens.
TOKEN = re.compile(
    r"\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:[.,]\d+)+|[A-Za-z\d]+(?:[-_][A-Za-z\d]+|(?<=\d)/\d{3,})*"
)
_WITH_A_UNIT = re.compile(r"\d+(?:x\d+)?(?![a-f]+$)[A-Za-z]{1,3}|\d\d?-[a-z]+|[A-Z]?[a-z]+-\d\d?|\d{1,3}-\d{1,3}")
_DURATION = re.compile(r"\d[\d.,]* ?(?:ms|µs)\b|\d+[.,]\d+ ?s\b")
_UNSPEAKABLE = re.compile(r"(?i)[bcdfghjklmnpqrstvwxz]{4}")
_SHORTEST_CODE, _LONGEST_CELL = 5, 120

Verdict = Callable[[re.Match[str]], str]
"""For a token: "" to keep it, "*" for anything, or itself in angle brackets."""


def is_a_code(token: str) -> bool:
    """As in "INV-0042", "9f3a7c" or "KXQPLM"."""
    if len(token) < _SHORTEST_CODE or token.isdigit() or re.search(r"[ '.,]", token) or _WITH_A_UNIT.fullmatch(token):
        return False
    is_mixed = len(re.findall(r"[a-z][A-Z]", token)) > 2
    return any(map(str.isdigit, token)) or is_mixed or (token.isupper() and bool(_UNSPEAKABLE.search(token)))


def pattern_of(text: str, typed: Collection[str], verdict: Verdict) -> str:
    """What was typed stays, and so does a price."""
    kept = list(typed_in(text, typed))
    spans = [each for each in times_in(text) if not _is_a_typed_day(text[slice(*each)], typed)]
    holes = {
        each: "*" for each in [*spans, *(each.span() for each in _DURATION.finditer(text))] if not _within(each, kept)
    }
    kept += [*times_in(text), *holes, *(each.span() for each in re.finditer(r"\{\{[\w.-]+\}\}", text))]
    kept += [each.span() for each in PRICE.finditer(text)]
    for token in TOKEN.finditer(text):
        if not _within(token.span(), kept) and (hole := verdict(token)):
            holes[token.span()] = hole
    if len(text) > _LONGEST_CELL:
        cut = max(text.rfind(" ", 0, _LONGEST_CELL), _LONGEST_CELL // 2)
        holes[text.rfind("{{", 0, cut + 2) if "{{" in text[: cut + 2] else cut, len(text)] = "*"
    written, at = "", 0
    for (start, end), hole in sorted(holes.items()):
        written += literal(text[at:start]) + hole if start >= at else "*" * (end > at and not written.endswith("*"))
        at = max(at, end)
    return written + literal(text[at:])


def typed_in(text: str, typed: Collection[str]) -> Iterator[Span]:
    for each in typed:
        alone = rf"(?i)(?<![A-Za-z\d])(?<!\d[.,:/-]){re.escape(each)}(?![A-Za-z\d]|[.,:/-]\d)"
        yield from (found.span() for found in re.finditer(alone, text))


def address_pattern(url: str, typed: Collection[str]) -> str:
    path, query = route_of(url)

    def is_lasting(words: str) -> bool:
        looks_random = re.search(r"\d|[a-z][A-Z].*[a-z][A-Z]|\{\{", words) or _UNSPEAKABLE.search(words)
        return words in typed or not looks_random

    segments = (
        literal(each) if is_lasting(each) else "*" if re.search(r"[\s<>{?]", each) else f"<{each}>"
        for each in path.split("/")
    )
    pairs = [
        literal(f"{name}={value}")
        for name, value in query
        if is_lasting(value) and not is_private_name(name, value) and "&" not in name + value and "\n" not in value
    ]
    return "/".join(segments).replace("?", "*") + f"?{'&'.join(pairs)}" * bool(pairs)


def fault_pattern(line: str) -> str:
    """It keeps a request's status."""
    words, status = re.split(r"(?= \d{3}$)|$", line, maxsplit=1)
    pattern = pattern_of(words, (), lambda _: "")
    return re.sub(r"(?<!\{)\b[A-Za-z]*\d[A-Za-z\d]*(?:-[\da-f]+\b)*", "*", pattern).replace("_*", "*") + status


def _within(span: Span, others: Collection[Span]) -> bool:
    return any(start <= span[0] and span[1] <= end for start, end in others)


def _is_a_typed_day(shown: str, typed: Collection[str]) -> bool:
    """In the page's own spelling. Today's date may as well be the page's own stamp."""
    days = (each for each in typed if re.fullmatch(r"\d{4}-\d\d-\d\d", each))
    numbers, today = {int(each) for each in re.findall(r"\d+", shown)}, datetime.datetime.now().astimezone().date()
    return ":" not in shown and any({int(day[:4]), int(day[8:])} <= numbers and day != str(today) for day in days)
