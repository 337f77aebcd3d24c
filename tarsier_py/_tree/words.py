"""Looks a page's words up in words.toml, the one table for all languages."""

import functools
import re
import tomllib
import unicodedata
from importlib import resources
from typing import Literal, NamedTuple

Topic = Literal[
    "next",
    "more",
    "show",
    "page",
    "filler",
    "ambiguous",
    "step",
    "confirm",
    "retry",
    "failure",
    "holder",
    "counted",
    "secret",
    "out_of",
    "by_a_price",
    "months",
    "ago",
    "now",
    "just_now",
    "busy",
    "code",
    "public",
    "multiplier",
    "day_and_month",
]
_OF_A_LABEL: tuple[Topic, ...] = ("next", "more", "show", "page", "filler")
# Accents, and the vowel points of Hebrew and Arabic.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u05b0-\u05c7\u064b-\u065f]")
# Thai, Chinese, Japanese and Korean put no spaces between these words.
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]")
_LONGEST_LABEL, _LONGEST_UNSPACED_NOUN = 60, 4
_SHORTEST_PART = 4


class Label(NamedTuple):
    """What the whole label of a control says."""

    topics: frozenset[Topic]
    noun: str = ""
    """Its one word that the table lacks."""


def folded(text: str) -> str:
    """Its words, without case, accents, digits or punctuation."""
    bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFKD", text.casefold())).replace("\u0131", "i")
    kept = (each if unicodedata.category(each)[0] in "LM" else " " for each in unicodedata.normalize("NFC", bare))
    return " ".join("".join(kept).split())


def has_currency(text: str) -> bool:
    return any(unicodedata.category(each) == "Sc" for each in text)


@functools.cache
def _table() -> dict[str, dict[str, str]]:
    return tomllib.loads(resources.files(__package__).joinpath("words.toml").read_text("utf-8"))


def languages() -> list[str]:
    return list(_table())


@functools.cache
def _languages() -> list[dict[str, set[str]]]:
    return [{topic: set(map(folded, cell.split(","))) for topic, cell in row.items()} for row in _table().values()]


@functools.cache
def phrases(topic: Topic) -> frozenset[str]:
    return frozenset(phrase for language in _languages() for phrase in language.get(topic, ()))


@functools.cache
def _pattern(wanted: frozenset[str], *, are_stems: bool = False) -> re.Pattern[str]:
    ordered = sorted(wanted, key=len, reverse=True)
    spaced = "|".join(each for each in ordered if not _UNSPACED.match(each))
    end = r"\S*" if are_stems else r"(?!\S)"
    return re.compile("|".join([*filter(_UNSPACED.match, ordered), *[rf"(?<!\S)(?:{spaced}){end}"] * bool(spaced)]))


def mentions(text: str, topic: Topic) -> bool:
    return _pattern(phrases(topic)).search(folded(text)) is not None


def mentions_within_words(text: str, topic: Topic) -> bool:
    """As in "Einmalpasswort". A shorter phrase would be found in too many other words."""
    words = folded(text)
    return any(each in words for each in phrases(topic) if len(each) >= _SHORTEST_PART or _UNSPACED.match(each))


def without(text: str, topic: Topic) -> str:
    """Its other words, folded."""
    return " ".join(_pattern(phrases(topic)).sub(" ", folded(text)).split())


def is_noun_of(text: str, topic: Topic) -> bool:
    """Whether its words are one noun with such a start, and no more."""
    return _pattern(phrases(topic), are_stems=True).fullmatch(folded(text)) is not None


@functools.lru_cache(maxsize=1024)
def label_of(text: str) -> Label | None:
    """None unless it says "next" or "more", with at most one word that the table lacks."""
    if len(text) > _LONGEST_LABEL or has_currency(text) or (words := folded(text)) in phrases("ambiguous"):
        return None
    readings = []
    for language in _languages():
        pattern = _pattern(frozenset().union(*(language[topic] for topic in _OF_A_LABEL)))
        found, unknown = set(pattern.findall(words)), pattern.sub(" ", words).split()
        topics = frozenset(topic for topic in _OF_A_LABEL if found & language[topic])
        noun = "".join(unknown)
        is_a_word = len(unknown) <= 1 and not (_UNSPACED.match(noun) and len(noun) > _LONGEST_UNSPACED_NOUN)
        if topics & {"next", "more"} and is_a_word:
            readings.append(Label(topics, noun))
    return min(readings, key=lambda each: len(each.noun), default=None)
