"""A small BERT in NumPy, since the multilingual model is published only as weights for Torch."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require

_WORDS = "embeddings.word_embeddings.weight"
_HEADS = 12


class Bert:
    def __init__(self, path: Path) -> None:
        self._numpy, safetensors = require("numpy", "local"), require("safetensors", "local")
        try:
            self._file = safetensors.safe_open(path, "numpy")
            # Four fifths of the file are its words, of which a page needs few.
            self._words = self._file.get_slice(_WORDS)
            self._weights = {name: self._file.get_tensor(name) for name in self._file.keys() if name != _WORDS}  # noqa: SIM118
        except (safetensors.SafetensorError, OSError, TypeError) as error:
            raise TarsierError(f"{path} is not a usable model ({error}). Download it again.") from error
        self._depth = sum(name.endswith("query.bias") for name in self._weights)

    def vectors(self, texts: Sequence[Sequence[int]]) -> Any:
        """The mean state of each text's tokens, at length 1. All tokens form one matrix, so nothing is padded."""
        numpy, weights = self._numpy, self._weights
        sizes = numpy.array([len(each) for each in texts])
        starts = numpy.cumsum(sizes) - sizes
        by_size = [starts[sizes == size, None] + numpy.arange(size) for size in set(sizes.tolist())]
        states = numpy.concatenate([self._words[token : token + 1] for each in texts for token in each])
        states += weights["embeddings.position_embeddings.weight"][numpy.arange(len(states)) - starts.repeat(sizes)]
        states = self._normalised(states + weights["embeddings.token_type_embeddings.weight"][0], "embeddings")
        for layer in (f"encoder.layer.{at}" for at in range(self._depth)):
            states = self._added(self._attended(states, layer, by_size), states, f"{layer}.attention.output")
            states = self._added(
                self._gelu(self._dense(states, f"{layer}.intermediate.dense")), states, f"{layer}.output"
            )
        sums = numpy.add.reduceat(states, starts)
        return sums / numpy.linalg.norm(sums, axis=1, keepdims=True)

    def _attended(self, states: Any, layer: str, by_size: list[Any]) -> Any:
        parts = [self._dense(states, f"{layer}.attention.self.{each}") for each in ("query", "key", "value")]
        attended = self._numpy.empty_like(states)
        for places in by_size:
            query, key, value = (each[places].reshape(*places.shape, _HEADS, -1).swapaxes(1, 2) for each in parts)
            odds = query @ key.swapaxes(2, 3) / math.sqrt(key.shape[-1])
            odds = self._numpy.exp(odds - odds.max(-1, keepdims=True))
            attended[places] = (odds / odds.sum(-1, keepdims=True) @ value).swapaxes(1, 2).reshape(*places.shape, -1)
        return attended

    def _dense(self, states: Any, name: str) -> Any:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _added(self, change: Any, states: Any, name: str) -> Any:
        return self._normalised(self._dense(change, f"{name}.dense") + states, name)

    def _normalised(self, states: Any, name: str) -> Any:
        centred = states - states.mean(1, keepdims=True)
        spread = self._numpy.sqrt((centred * centred).mean(1, keepdims=True) + 1e-12)
        return centred / spread * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]

    def _gelu(self, states: Any) -> Any:
        """By the usual approximation, since NumPy has no error function."""
        return 0.5 * states * (1 + self._numpy.tanh(0.7978846 * states * (1 + 0.044715 * states * states)))
