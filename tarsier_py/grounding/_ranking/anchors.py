"""English phrases of known meaning. A phrase in any language means what the anchors that lie close to it mean."""

import functools
import itertools
from importlib import resources
from typing import Any

from tarsier_py._base.extras import require
from tarsier_py.grounding._ranking.purposes import names_of_purposes

ORDINALS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "sixth": 5, "last": -1}
INTENTS = {
    "type": "type, enter, write, fill in, input, insert, put in, specify, indicate, type in",
    "look up": "search, search for, look for, find, look up, seek",
    "select": "choose, select, pick, sort, set, switch",
    "check": "tick, check, turn on, enable, activate, mark, disable, turn off",
    "small": "the, a, my, me, to, of, for, in, on, from, with, this, that, it, and, is, one, about, please, click, go, "
    "open, show, see, want, do, make, page, button, link, i, at, as, by, them, what, where, how",
    **{word: f"{word}, the {word}, the {word} one" for word in ORDINALS},
}
# Short phrases share much of their direction. Evening out the strongest directions leaves what tells them apart.
_EVENED_DIRECTIONS = 40
_LARGEST_BYTE = 127


def groups() -> list[list[str]]:
    return [*(names.split(", ") for names in INTENTS.values()), *names_of_purposes()]


class Anchors:
    def __init__(self, vectors: Any) -> None:
        numpy = self._numpy = require("numpy", "local")
        self.mean = vectors.mean(0)
        spreads, directions = numpy.linalg.eigh(numpy.cov(vectors.T))
        self._evening = (directions / numpy.sqrt(spreads + spreads[-_EVENED_DIRECTIONS])).astype("float32")
        self._vectors = self.evened(vectors)
        self._starts = [0, *itertools.accumulate(map(len, groups()))][:-1]

    def evened(self, vectors: Any) -> Any:
        moved = (vectors - self.mean) @ self._evening
        return moved / self._numpy.linalg.norm(moved, axis=1, keepdims=True) * vectors.any(1, keepdims=True)

    def nearness(self, evened: Any) -> tuple[dict[str, Any], Any]:
        """For each text, its best cosine with each intent, and with each purpose."""
        best = self._numpy.maximum.reduceat(evened @ self._vectors.T, self._starts, axis=1)
        return dict(zip(INTENTS, best.T, strict=False)), best[:, len(INTENTS) :]


def packed(vectors: Any) -> Any:
    return (vectors * _LARGEST_BYTE / abs(vectors).max(1, keepdims=True)).round().astype("int8")


@functools.cache
def shipped_anchors() -> Anchors:
    """Encoding them would take seconds in each process, so script/training/grounder.py stores them."""
    numpy = require("numpy", "local")
    with resources.files(__package__).joinpath("anchors.npy").open("rb") as file:
        vectors = numpy.load(file).astype("float32")
    return Anchors(vectors / numpy.linalg.norm(vectors, axis=1, keepdims=True))
