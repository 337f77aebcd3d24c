"""A small network that judges the built-in detector's boxes by their features. See docs/model-cards.md."""

import functools
import json
from pathlib import Path
from typing import Any, NamedTuple

from tarsier_py._base.extras import require

WEIGHTS = Path(__file__).parent / "models" / "ranker.json"


class Network(NamedTuple):
    """One hidden layer. Each of its units has a row of `inner`, a bias and a weight in `outer`."""

    inner: list[list[float]]
    biases: list[float]
    outer: list[float]
    offset: float


def chances_of(rows: Any) -> list[float]:
    """For each row of features, how likely its box is to be a control, from 0 to 1."""
    numpy, (inner, biases, outer, offset) = require("numpy", "local"), _network()
    logits = (rows @ numpy.array(inner).T + biases).clip(0) @ outer + offset
    return [float(chance) for chance in (1 + numpy.tanh(logits / 2)) / 2]


@functools.cache
def _network() -> Network:
    return Network(**json.loads(WEIGHTS.read_text()))
