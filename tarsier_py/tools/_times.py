"""Finds dates, times of day and ages in a text of any language."""

import functools
import re
from collections.abc import Iterator
from typing import cast

from babel import Locale

from tarsier_py._tree.words import Topic, folded, languages, phrases

Span = tuple[int, int]

_IN_FIGURES = re.compile(
    r"(?<![\d.,])(?:\d{4}([-/.]) ?\d\d?\1 ?\d\d?(?:T[\d:.]+(?:Z|[-+][\d:]+)?)?|\d\d?([-/.]) ?\d\d?\2 ?\d{2}(?:\d\d)?"
    r"|\d\d/20\d\d|\d\d\.\d\d\.(?!\d)"
    r"|(?:\d{2,4} ?[年년] ?)?\d\d? ?[月월] ?\d\d? ?[日일](?: ?[(（]\w[)）])?"
    r"|\d\d?(?::\d\d){1,2}(?:[.,]\d+)?|\d\d? ?h ?\d\d|\d\d?\.\d\d\.\d\d|\d\d? ?[時时点시] ?\d\d? ?[分분]"
    r"(?: ?\d\d? ?[秒초])?"
    r"|\d\d?(?= ?(?i:[ap]\.?m)\b))(?!\d)"
)
# In a script without spaces, each sign is a word.
_TOKEN = re.compile(
    r"\d+|[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]|(?:[^\W\d\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]|[\u0900-\u09ff])+"
)
_JOINT = re.compile(r"\W*(?:[^\W\d]{1,3}\W+){0,2}")
_DAY_BEFORE = re.compile(r"(?<![\d.,])(?:\d{4}\W{1,2})?\d{1,4}(?:[^\W\d]{1,2}|\.)?[- ]?(?:[^\W\d]{2,3} )?$")
_DAY_AFTER = re.compile(r"\.?(?:[- ]\d\d?(?:[^\W\d]{2})?\b(?![.,:]\d))?(?:(?:,? (?:[^\W\d]{2,3} )?|-)\d{4}\b)?")
_ZONE = re.compile(r" ?(?:(?:UTC|GMT)(?:[-+][\d:]+)?|[A-Z]{1,3}[SDE]T|Z)\b")
_MOST_TOKENS = 16
_UNITS = frozenset({"second", "minute", "hour", "day", "week", "month", "year"})


def times_in(text: str) -> list[Span]:
    """In order and apart. A weekday, a day and an hour that stand together are one."""
    windows = list(_windows(text))
    sure = [each.span() for each in _IN_FIGURES.finditer(text)]
    sure += [span for each in windows for span in _in_words(text, *each)]
    beside = [(start, end) for start, end, words, has_number in windows if not has_number and words in _words("beside")]
    sure += [zone.span() for _, end in sure if (zone := _ZONE.match(text, end))]
    for start, end in beside:
        if any(_are_close(text, end, each[0]) or _are_close(text, each[1], start) for each in sure):
            sure.append((start, end + (text[end : end + 1] == "." and "." in text[start:end])))
    joined: list[Span] = []
    for start, end in sorted(sure):
        if joined and (start <= joined[-1][1] or _JOINT.fullmatch(text, joined[-1][1], start)):
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def _in_words(text: str, start: int, end: int, words: str, has_number: bool) -> list[Span]:
    if has_number or words in _words("just_now") or (words in _words("now") and _ends_a_clause(text, end)):
        return [(start, end)]
    if words in _words("ago"):
        # "A few minutes ago".
        article = re.search(r"\b(?:[^\W\d]{1,3} ){1,2}$", text[:start])
        return [(article.start() if article else start, end)]
    if (words in _words("months") and (len(words) > 3 or not words.isascii())) or words in _words("plain months"):
        return _day_around(text, start, end, needs_both=False)
    # "5 out of 7" holds a month of Portuguese.
    return _day_around(text, start, end, needs_both=True) if words in _words("short months") else []


def _ends_a_clause(text: str, end: int) -> bool:
    """So "Edited today" is an age, and "Today's offers" is none."""
    return re.match(r"$|[.,;)] ?| [·•|(-]| (?:\S{1,3} )?\d\d?:", text[end:]) is not None


def _are_close(text: str, end: int, start: int) -> bool:
    return end <= start and re.fullmatch(r"[ ,.]{0,3}", text[end:start]) is not None


def _windows(text: str) -> Iterator[tuple[int, int, str, bool]]:
    """Each few words in a row, with their letters and whether one number is among them."""
    tokens = [(each.start(), each.end(), _letters(each[0])) for each in _TOKEN.finditer(text)]
    for at, (start, _, _) in enumerate(tokens):
        words = ""
        for _, end, letters in tokens[at : at + _MOST_TOKENS]:
            words += letters or "0"
            if words.count("0") > 1:
                break
            if "0" not in words or words in _words("ages") or words.replace("0", "") in _words("ago"):
                yield start, end, words, "0" in words


def _day_around(text: str, start: int, end: int, *, needs_both: bool) -> list[Span]:
    before, after = _DAY_BEFORE.search(text[:start]), _DAY_AFTER.match(text, end)
    span = before.start() if before else start, after.end() if after and after[0].strip(".") else end
    numbers = re.findall(r"\d+", text[slice(*span)])
    return [span] if len(numbers) > needs_both or (numbers and re.match(r"\W+\d\d?:\d", text[span[1] :])) else []


def _letters(text: str) -> str:
    return folded(text).replace(" ", "")


@functools.cache
def _words(kind: str) -> frozenset[str]:
    locales = [Locale.parse({"tl": "fil"}.get(each, each)) for each in languages()]
    found: list[str] = []
    if kind == "months":
        found += [*phrases("months"), *(name for each in locales for name in each.months["format"]["wide"].values())]
    elif kind in ("short months", "plain months"):
        some = locales if kind == "short months" else [Locale("en"), Locale("de"), Locale("fr")]
        found += [name for each in some for name in each.months["format"]["abbreviated"].values()]
    elif kind == "beside":
        for each in locales:
            found += [name for width in ("wide", "abbreviated") for name in each.days["format"][width].values()]
            found += [
                each.day_periods["format"]["abbreviated"].get(half, "") for half in ("am", "pm", "noon", "midnight")
            ]
    elif kind == "ages":
        fields = (each for locale in locales for each in locale._data["date_fields"].items())
        units = (forms for name, forms in fields if name.partition("-")[0] in _UNITS)
        patterns = (form for unit in units for way in ("past", "future") for form in unit.get(way, {}).values())
        # The number keeps its place, since the short forms are common letters.
        return frozenset(
            "0".join(map(_letters, each.split("{0}"))) for each in patterns if not re.search("[-+−]", each)
        )
    else:
        found += phrases(cast("Topic", kind))
    return frozenset(filter(None, map(_letters, found)))
