"""Text as comparable terms."""

import functools
import re
import unicodedata
from itertools import pairwise

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = re.compile(rf"[{_UNSPACED}]+|[^\W_{_UNSPACED}]+|[+×✕✖☰⋮⋯«»‹›<>^]")
IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_CAMEL_JOINT = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_ACCENT = re.compile("[\u0300-\u036f]|['’]s\\b")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ing|ed|es|(?<![su])s|e|y)$")
_LEAST_SHARED_LETTERS = 4

STOP = frozenset(
    """a an the this that these those it its is are was be been am do does of to in into on onto at for from by with as
    and or but if so than then there here which who whose what where whether i me my we our you your please want
    would like can could let just has have having s one ones some any present located positioned named called
    labelled labeled says reads der die das den dem des ein eine und zu zum zur von im le la les un une de du el los
    """.split()  # noqa: SIM905
)


@functools.lru_cache(maxsize=50_000)
def tokens(text: str) -> tuple[str, ...]:
    """Lower-case words without accents. A script without spaces gives pairs of characters."""
    plain = unicodedata.normalize("NFKC", _ACCENT.sub("", unicodedata.normalize("NFKD", _CAMEL_JOINT.sub(" ", text))))
    found: list[str] = []
    for token in _TOKEN.findall(plain.casefold()):
        found += map("".join, pairwise(token)) if len(token) > 2 and IS_UNSPACED.match(token) else [token]
    return tuple(found)


@functools.lru_cache(maxsize=50_000)
def stem(token: str) -> str:
    return _ENDING.sub("", token)


@functools.lru_cache(maxsize=50_000)
def terms(text: str) -> frozenset[str]:
    """The stems that carry meaning. A text of nothing but small words keeps those."""
    words = tokens(text)
    return frozenset(map(stem, [word for word in words if word not in STOP] or words))


def likeness(asked: str, term: str) -> float:
    """1 for the same stem, and less for a compound, an abbreviation or a slip of one letter."""
    if asked == term:
        return 1.0
    short, long = (asked, term) if len(asked) <= len(term) else (term, asked)
    if len(short) < _LEAST_SHARED_LETTERS or short.isdigit():
        return 0.0
    if long.startswith(short) or long.endswith(short):
        return 0.4 + 0.5 * len(short) / len(long)
    if len(short) > _LEAST_SHARED_LETTERS and len(long) - len(short) <= 1 and short[0] == long[0]:
        at = next(index for index, (a, b) in enumerate(zip(short, long, strict=False)) if a != b)
        return 0.6 * (long[at + 1 :] in (short[at:], short[at + 1 :]))
    return 0.0


def spoken(text: str) -> str:
    """With identifiers such as "searchButton" taken apart, as a language model of sentences expects."""
    return " ".join(_CAMEL_JOINT.sub(" ", text).replace("_", " ").split()).lower()
