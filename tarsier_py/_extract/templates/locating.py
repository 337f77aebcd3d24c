"""Finds where a page shows a value that a user has typed."""

import bisect
import contextlib
import datetime
import enum
import itertools
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from urllib.parse import urljoin

from tarsier_py._extract.templates.reading import Reader, address, exact_time
from tarsier_py._extract.templates.template import Reads
from tarsier_py._extract.title import bare
from tarsier_py._extract.typed import UnreadableError, as_type
from tarsier_py._tree.nodes import Node
from tarsier_py._tree.values import PRICE, tidied

_MOST_PLACES = 40
_LONGEST_TYPED = 160
_LABEL = re.compile(r"^[^:：\d]{1,40}(?:: |：)\s*(?=\S)")
_NUMBER = re.compile(r"(?<![\d.,])-?\d+(?:[.,'’]\d+|\s\d{3}(?!\d))*")


@dataclass(frozen=True)
class Shown:
    first: Node
    last: Node
    text: str
    reads: Reads = "words"


class Locator:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def all_of(self, value: object) -> list[Shown]:
        if isinstance(value, enum.Enum):
            value = str(value.value)
        if isinstance(value, int | float | Decimal | datetime.date | datetime.time):
            found = self._typed(Decimal(str(value)) if type(value) in (int, float) else value)
        else:
            found = itertools.chain(self._written(str(value)), self._addresses(str(value).strip()))
        return list(itertools.islice(found, _MOST_PLACES))

    @cached_property
    def _letters(self) -> tuple[str, list[int]]:
        texts = [letters(each.row.text) for each in self._reader.words]
        return "".join(texts), list(itertools.accumulate(map(len, texts)))

    def _written(self, text: str) -> Iterator[Shown]:
        whole, ends = self._letters
        for found in re.finditer(re.escape(wanted), whole) if (wanted := letters(text)) else ():
            first, last = (self._reader.words[bisect.bisect_right(ends, at)] for at in (found.start(), found.end() - 1))
            if span_of(text, self._reader.text([first, last])):
                yield Shown(first, last, text)

    def _addresses(self, text: str) -> Iterator[Shown]:
        wanted = {text}
        with contextlib.suppress(ValueError):
            wanted |= {urljoin(self._reader.structure.url, text)} if "/" in text or "." in text else set()
        kinds: tuple[Reads, ...] = ("link", "picture")
        for node, reads in itertools.product(self._reader.page.nodes, kinds):
            if (found := address(node, reads)) and found in wanted:
                yield Shown(node, node, found, reads)

    def _typed(self, wanted: object) -> Iterator[Shown]:
        def says_it(text: str) -> bool:
            with contextlib.suppress(UnreadableError):
                return as_type(text, type(wanted), self._reader.structure.declared.language, "") == wanted
            return False

        for value in self._reader.page.values:
            text = without_label(tidied(value.text))
            if len(text) > _LONGEST_TYPED or (isinstance(wanted, bool) and text.isdecimal()):
                continue
            parts = [text] if (exact := exact_time(value.last)) and says_it(exact) else []
            for part in parts or itertools.islice(filter(says_it, _parts(text, wanted)), 1):
                yield Shown(value.first, value.last, part)


def _parts(text: str, wanted: object) -> list[str]:
    """Those that may say a value of this type, the likeliest first."""
    if isinstance(wanted, Decimal):
        return [each[0].strip() for pattern in (PRICE, _NUMBER) for each in pattern.finditer(text)] + [text]
    words = text.split() if isinstance(wanted, datetime.date) and str(wanted.year) in text else []
    return [" ".join(words[at : at + size]) for size in range(1, 8) for at in range(len(words) - size + 1)] + [text]


def without_label(text: str) -> str:
    return _LABEL.sub("", text)


def letters(text: str) -> str:
    return bare(unicodedata.normalize("NFKD", text))


def span_of(wanted: str, text: str) -> tuple[int, int] | None:
    """Where the text has these whole words, however they are spaced, with the marks that `wanted` has around them."""
    origins = [at for at, each in enumerate(text) for _ in letters(each)]
    if not letters(wanted):
        return (0, len(text)) if wanted == text else None
    for found in re.finditer(f"(?=({re.escape(letters(wanted))}))", "".join(map(letters, text))):
        start, end = origins[found.start(1)], origins[found.end(1) - 1] + 1
        is_cut = any(_is_within_a_word(text, at) for at in (start, end))
        # "1299" is not "12.99".
        is_other = len({tuple(re.findall(r"\d[.,]\d\d?(?!\d)", each)) for each in (wanted, text[start:end])}) > 1
        if not is_cut and not (is_other and letters(wanted).isdecimal() and len(letters(wanted)) < 8):
            marks = re.sub(r"\w(?:.*\w)?", "", wanted.strip(), flags=re.DOTALL)
            while start and text[start - 1] in marks:
                start -= 1
            while end < len(text) and (text[end] in marks or unicodedata.category(text[end])[0] == "M"):
                end += 1
            return start, end
    return None


def _is_within_a_word(text: str, at: int) -> bool:
    pair = text[at - 1 : at + 1] if 0 < at < len(text) else " "
    in_a_number = re.search(r"\d\|[.,]\d|\d[.,]\|\d", f"{text[max(at - 2, 0) : at]}|{text[at : at + 2]}")
    # Scripts from Thai on put no spaces between words.
    return bool(in_a_number) or (pair.isalnum() and max(pair) < "\u0e00")
