"""How well each candidate answers the instruction in meaning, whatever the language of either."""

from collections import Counter
from typing import Any

from tarsier_py.grounding._encoder import Encoder
from tarsier_py.grounding._ranking.anchors import ORDINALS, shipped_anchors
from tarsier_py.grounding._ranking.instruction import Instruction, kind_of
from tarsier_py.grounding._ranking.scene import Column, Scene
from tarsier_py.grounding._ranking.words import spoken, tokens

_MOST_WORDS = 10
_LONGEST_ROW = 70
_SURELY_AN_ORDINAL = 0.8
_KIND_FOR_INTENT = {"type": "field", "look up": "field", "select": "choice", "check": "toggle"}


class Meaning:
    """The instruction counts whole, and word by word: one word may name the control, and another its row."""

    def __init__(self, scene: Scene, asked: Instruction, encoder: Encoder) -> None:
        self._scene, self._asked, self._encoder = scene, asked, encoder
        self._anchors, self._numpy = shipped_anchors(), encoder.numpy
        telling = " ".join(word for word in (asked.head if asked.direction else asked.words) if not kind_of(word))
        self._words = encoder.words_of(telling if asked.direction else asked.text)[:_MOST_WORDS]
        said = encoder.vectors([telling if asked.direction else asked.text, *self._words])
        self._whole, self._said = said[0], self._anchors.evened(said)
        self._intents, self._purposes = self._anchors.nearness(self._said)
        self._sentences = scene.sentences()
        self._plain = encoder.vectors(self._sentences)
        self._own = self._anchors.evened(self._plain)

    def of(self, text: str) -> Column:
        cosines: Column = (self._plain @ self._encoder.vectors([text])[0]).tolist()
        return cosines

    def ordinal(self) -> int | None:
        """Unless the page has the word itself, as in "Primer apellido"."""
        scored = [
            (self._intents[name][at], place)
            for name, place in ORDINALS.items()
            for at, word in enumerate(self._words, 1)
            if f" {' '.join(tokens(word))} " not in self._scene.shown and len(self._words) > 1
        ]
        cosine, place = max(scored, default=(0, 0))
        return place if cosine >= _SURELY_AN_ORDINAL else None

    def intent(self) -> str:
        best = max(_KIND_FOR_INTENT, key=self._strength_of)
        return best if self._strength_of(best) > 0.5 else "click"

    def _strength_of(self, intent: str) -> float:
        return float(_ramp(self._intents[intent], 0.45, 0.9).max())

    def columns(self, matched: Column) -> dict[str, Column]:
        """`matched` says how far words or listed purposes already explain each candidate."""
        numpy = self._numpy
        cosines = self._said @ self._own.T
        ordinals = numpy.max([self._intents[each] for each in ORDINALS], axis=0)
        weights = (1 - _ramp(numpy.maximum(self._intents["small"], ordinals), 0.5, 0.85))[:, None]
        weights[0] = 1
        own, rows = _ramp(cosines, 0.2, 0.9) * weights, _ramp(self._said @ self._rows().T, 0.15, 0.7) * weights
        # A word that names a row does not name the control too.
        beside = 1 - rows.max(1, keepdims=True) * (numpy.arange(len(rows)) > 0)[:, None]
        wanted = (_ramp(self._purposes, 0.3, 0.85) * weights * beside).max(0)
        offered = _ramp(self._anchors.nearness(self._own)[1], 0.35, 0.85)
        purpose, word, row = (offered * wanted).max(1), (own * beside).max(0), rows.max(0)
        whole, telling = cosines[0], weights[1:].sum() + 0.5
        is_twin = numpy.array([bool(each) for each in self._row_texts()])
        unexplained = 1 - max(matched)
        found = {
            "meaning": self._plain @ self._whole,
            "distinct meaning": whole,
            "best meaning": numpy.exp(10 * (whole - whole.max())) * (whole.max() > 0),
            "meaning of a word": word,
            "meaning of all words": numpy.maximum(own, rows)[1:].sum(0) / telling,
            "purpose by meaning": purpose,
            "purpose of the whole": (offered * _ramp(self._purposes[0], 0.2, 0.8)).max(1),
            "row by meaning": row,
            "row and control by meaning": row * numpy.maximum(word, purpose),
            "is a twin in no named row": is_twin * (1 - row) * (self._asked.ordinal is None),
            "has a word unexplained": (weights - numpy.maximum(own, rows))[1:].max(0, initial=0)
            * (1 - numpy.array(matched)),
            "is vague": self._plain @ self._anchors.mean,
        }
        kinds = numpy.array(self._scene.kinds)
        found |= {f"means {name}": self._strength_of(name) * (kinds == kind) for name, kind in _KIND_FOR_INTENT.items()}
        # Where no word or purpose is shared with any candidate, meaning is all there is to go by.
        found |= {f"{name} alone": unexplained * column for name, column in found.items()}
        return {name: column.tolist() for name, column in found.items()}

    def _row_texts(self) -> list[str]:
        """Only twins need their rows, and encoding all would take many times as long."""
        keys = ["".join(filter(str.isalpha, each)) for each in self._sentences]
        uses = Counter(keys)
        pairs = zip(self._scene.candidates, keys, strict=True)
        return [spoken(each.context[:_LONGEST_ROW]) if key and uses[key] > 1 else "" for each, key in pairs]

    def _rows(self) -> Any:
        return self._anchors.evened(self._encoder.vectors(self._row_texts()))


def _ramp(cosines: Any, low: float, high: float) -> Any:
    return ((cosines - low) / (high - low)).clip(0, 1)
