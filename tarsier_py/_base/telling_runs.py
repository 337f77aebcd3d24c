"""Finds the stretches of a text that give away a part of a value, however a page has spaced, cut or encoded it."""

import base64
import json
import re
from collections.abc import Iterator
from urllib.parse import unquote

# Five characters in a row tell. Of a value as short as a one-time code four do, if they stand as a word.
_TELLING_LENGTH = 5
_SHORT_VALUE, _TELLING_LENGTH_OF_SHORT = 6, 4
_NOT_ALPHANUMERIC, _SPACE = re.compile(r"[\W_]"), re.compile(r"\s")
_ENCODED_OR_PLAIN = re.compile(r"(?:%(?:25)*[0-9a-fA-F]{2})+|\\u[0-9a-fA-F]{4}|.", re.DOTALL)
_PLAIN = re.compile(r".", re.DOTALL)
_ORDINARY_WORDS = re.compile(r"(?:(?:[A-Z]?[a-z]+|[A-Z]+)(?:[ .@/-]|$))+")
_DOMAIN = re.compile(r"(?<=.)@[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,}$")
_BASE64 = re.compile(r"[A-Za-z0-9+/_-]+={0,2}")
_ELLIPSIS = re.compile(r" ?(?:…|\.\.\.)")


class TellingRuns:
    def __init__(self, value: str) -> None:
        self.was_typed = False
        self._value = value
        self._pages_own_words: set[str] = set()
        bare, whole = (ignored.sub("", value.casefold()) for ignored in (_NOT_ALPHANUMERIC, _SPACE))
        self._forms = [(_SPACE, whole)] if bare != whole else []
        if bare == whole or len(bare) >= _TELLING_LENGTH:
            self._forms.append((_NOT_ALPHANUMERIC, bare))
        # The domain of an email address is the site's and its other users' too.
        private = _DOMAIN.sub("", value.casefold())
        self._patterns = [_runs_of(form, ignored.sub("", private)) for ignored, form in self._forms]
        self._in_base64 = _in_base64(value)

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        for found in _BASE64.finditer(text) if any(each in text for each in self._in_base64) else ():
            if any(each in found[0] for each in self._in_base64):
                yield found.span()
        for units in (_PLAIN, _ENCODED_OR_PLAIN) if "%" in text or "\\u" in text else (_PLAIN,):
            for (ignored, value), pattern in zip(self._forms, self._patterns, strict=True):
                if units is _PLAIN and not pattern.search(ignored.sub("", text.casefold())):
                    continue
                kept, places = _projected(text, units, ignored)
                for first, last in _merged(found.span(1) for found in pattern.finditer(kept)):
                    start, end = places[first][0], places[last - 1][1]
                    if self._tells(text, start, end, kept[first:last], value):
                        yield start, end

    def _tells(self, text: str, start: int, end: int, run: str, value: str) -> bool:
        if len(value) <= _SHORT_VALUE and self._is_a_label(text, start, end, run == value):
            return False
        if len(run) < _TELLING_LENGTH:
            return _stands_alone(text, start, end) and (len(run) == _TELLING_LENGTH_OF_SHORT or end - start == len(run))
        words = _words_around(text, start, end)
        if not _ORDINARY_WORDS.fullmatch(words) or _ELLIPSIS.match(text, end):
            return True
        is_part_of_a_word = words.isalpha() and len(words) > len(run)
        if value in run:
            return not (is_part_of_a_word and len(value) <= _SHORT_VALUE < len(words) - 1)
        # Hiding the label "Password" for the value "Password1!" would spoil the page, and give the value away.
        if not self.was_typed and words.isalpha():
            self._pages_own_words.add(run)
        return run not in self._pages_own_words and not is_part_of_a_word

    def _is_a_label(self, text: str, start: int, end: int, is_whole: bool) -> bool:
        """Whether ordinary words spell a short value, or most of it, by chance: "User" is no echo of "osuser"."""
        words, found = _words_around(text, start, end), text[start:end]
        if not _ORDINARY_WORDS.fullmatch(words) or _ELLIPSIS.match(text, end):
            return False
        if not words.isalpha():
            return words != found and not found.isalpha()
        if not is_whole:
            return len(found) < _TELLING_LENGTH or (words.istitle() and words not in self._value)
        if not self.was_typed and words.istitle() and words != self._value:
            self._pages_own_words.add(words)
        return words != self._value and words in self._pages_own_words


def _in_base64(value: str) -> set[str]:
    """What any Base64 that holds the value has in it, for each of the three places where it can start."""
    data = value.encode(errors="replace")
    wholes = (data[skipped:][: (len(data) - skipped) // 3 * 3] for skipped in range(3))
    encoders = (base64.b64encode, base64.urlsafe_b64encode)
    return {encode(each).decode() for each in wholes if len(each) >= _SHORT_VALUE for encode in encoders}


def _words_around(text: str, start: int, end: int) -> str:
    while text[start - 1 : start].isalnum():
        start -= 1
    while text[end : end + 1].isalnum():
        end += 1
    return text[start:end]


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Whether it is no part of a longer word, or of a number such as a price."""
    before, run, after = text[max(start - 2, 0) : start], text[start:end], text[end : end + 2]
    if not any(map(str.isalpha, run)):
        return not (re.search(r"\d[.,]?$", before) or re.match(r"[.,]?\d", after) or re.search(r"\d[.,]\d", run))
    return not re.search(r"[a-zA-Z]", before[-1:] + after[:1])


def _runs_of(value: str, private: str) -> re.Pattern[str]:
    length = min(len(value), _TELLING_LENGTH if len(value) > _SHORT_VALUE else _TELLING_LENGTH_OF_SHORT)
    runs = sorted({private[at : at + length] for at in range(len(private) - length + 1)})
    return re.compile(f"(?=({'|'.join(map(re.escape, [value, *runs]))}))")


def _projected(text: str, units: re.Pattern[str], ignored: re.Pattern[str]) -> tuple[str, list[tuple[int, int]]]:
    """The characters that count, and where each one stands in the text."""
    kept, places = "", []
    for unit in units.finditer(text):
        decoded = (
            json.loads(f'"{unit[0]}"') if unit[0].startswith("\\u") else unquote(re.sub("%(25)+(?=..)", "%", unit[0]))
        )
        characters = ignored.sub("", decoded.casefold())
        kept += characters
        places += [unit.span()] * len(characters)
    return kept, places


def _merged(spans: Iterator[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in spans:
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged
