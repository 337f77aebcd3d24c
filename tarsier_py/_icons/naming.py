"""From a drawing as the page sends it to a name, or to none."""

import functools
from typing import NamedTuple

from tarsier_py._icons.network import Network

LEAST_PROBABILITY = 0.7
_LEVELS = bytes.maketrans(b"0123456789abcdef", bytes(range(0, 256, 17)))


class Guess(NamedTuple):
    name: str = ""
    probability: float = 0.0


@functools.lru_cache(maxsize=2048)
def guess_for(drawing: str) -> Guess:
    """A drawing is rows of hexadecimal digits with a space between them, and "f" is full ink."""
    from PIL import Image

    from tarsier_py._icons.features import features_of

    rows = drawing.split()
    levels = "".join(rows).encode().translate(_LEVELS)
    features = features_of(Image.frombytes("L", (len(rows[0]), len(rows)), levels))
    guess = Guess(*_network().likeliest(features)) if features else Guess()
    return guess if guess.name and guess.probability >= LEAST_PROBABILITY else Guess()


_network = functools.cache(Network)
