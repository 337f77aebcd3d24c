"""Recognises common purposes, such as signing in, under any of their names."""

import functools
from collections import defaultdict
from importlib import resources

from tarsier_py.grounding._ranking.instruction import EMPTY_VERBS, kind_of
from tarsier_py.grounding._ranking.words import STOP, stem, tokens


def names_of_purposes() -> list[list[str]]:
    lines = resources.files(__package__).joinpath("purposes.txt").read_text("utf-8").splitlines()
    return [line.split(", ") for line in lines if not line.startswith("#")]


@functools.cache
def _names_by_first_stem() -> dict[str, list[tuple[tuple[str, ...], int]]]:
    index = defaultdict(list)
    for purpose, names in enumerate(names_of_purposes()):
        for stems in (tuple(map(stem, tokens(name))) for name in names):
            index[stems[0]].append((stems, purpose))
    return dict(index)


@functools.lru_cache(maxsize=50_000)
def purposes_in(text: str) -> dict[int, float]:
    """Each purpose that the text names, with the share of its telling words that name it."""
    stems, index = tuple(map(stem, tokens(text))), _names_by_first_stem()
    found = [
        (at, at + len(name), purpose)
        for at, first in enumerate(stems)
        for name, purpose in index.get(first, ())
        if stems[at : at + len(name)] == name
    ]
    small = [word in STOP or word in EMPTY_VERBS or bool(kind_of(word)) for word in tokens(text)]
    shares: dict[int, float] = {}
    for start, end, purpose in found:
        # "Log back in" is not about going back.
        if not any(a <= start and end <= b and b - a > end - start for a, b, _ in found):
            others = small[:start].count(False) + small[end:].count(False)
            shares[purpose] = min(1, shares.get(purpose, 0) + (end - start) / (end - start + others))
    return shares
