"""A count of tokens that is never below o200k's, without a tokenizer package.

Byte-pair encoding applies its merges in order of rank, and each merge only lowers the count. So the same encoding,
stopped after the commonest merges, gives an upper bound. script/token_ranks.py writes those merges.
"""

import functools
import itertools
import lzma
import re
import unicodedata
from importlib import resources

# A longer piece is counted in parts, because merging takes quadratic time. Each cut may add a token.
_LONGEST_PIECE_BYTES = 96

# o200k's pattern for pieces, over a string that has one letter for the class of each character: U upper case,
# l lower case, o other letter, m mark, 9 number, n line break, _ other white space, . anything else.
# Space, slash and apostrophe stand for themselves.
_PIECE = re.compile(
    r"[^nUlo9]?[Uom]*[lom]+|[^nUlo9]?[Uom]+[lom]*|9{1,3}| ?[.m/']+[n/]*|[ _n]*n+|[ _n]+(?![^ _n])|[ _n]+"
)
_CONTRACTION = re.compile(r"(?i)'(?:s|t|re|ve|m|ll|d)")


class _Classes(dict[int, str]):
    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if character in " /'":
            kind = character
        elif character in "\r\n":
            kind = "n"
        elif character.isspace() and character not in "\x1c\x1d\x1e\x1f":  # only Python takes these for spaces
            kind = "_"
        else:
            kind = {"Lu": "U", "Lt": "U", "Ll": "l"}.get(category) or {"L": "o", "M": "m", "N": "9"}.get(
                category[0], "."
            )
        self[code] = kind
        return kind


_classes = _Classes()


def count_tokens(text: str) -> int:
    classes = text.translate(_classes)
    count = start = 0
    while match := _PIECE.match(classes, start):
        end = match.end()
        if classes[end - 1] in "Ulom" and (suffix := _CONTRACTION.match(text, end)):
            end = suffix.end()
        count += _count_piece(text[start:end])
        start = end
    return count


@functools.lru_cache(maxsize=20_000)
def _count_short(piece: bytes) -> int:
    ranks = _ranks()
    if piece in ranks:
        return 1
    parts = [piece[at : at + 1] for at in range(len(piece))]
    unknown = len(ranks)
    pairs = [ranks.get(a + b, unknown) for a, b in itertools.pairwise(parts)]
    while pairs and (best := min(pairs)) < unknown:
        at = pairs.index(best)
        parts[at : at + 2] = [parts[at] + parts[at + 1]]
        del pairs[at]
        for left in (at - 1, at):
            if 0 <= left < len(pairs):
                pairs[left] = ranks.get(parts[left] + parts[left + 1], unknown)
    return len(parts)


def _count_piece(piece: str) -> int:
    data = piece.encode("utf-8", "replace")
    if len(data) <= _LONGEST_PIECE_BYTES:
        return _count_short(data)
    starts = range(0, len(data), _LONGEST_PIECE_BYTES)
    return sum(_count_short(data[at : at + _LONGEST_PIECE_BYTES]) + 1 for at in starts)


@functools.cache
def _ranks() -> dict[bytes, int]:
    """The file holds each token as one byte of length and then its bytes, in order of rank."""
    data = lzma.decompress(resources.files("tarsier_py._snapshot").joinpath("ranks.xz").read_bytes())
    ranks: dict[bytes, int] = {}
    at = 0
    while at < len(data):
        ranks[data[at + 1 : at + 1 + data[at]]] = len(ranks)
        at += 1 + data[at]
    return ranks
