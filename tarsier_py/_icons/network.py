"""A network of two dense layers, run without NumPy."""

import json
import math
import operator
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

MODEL_PATH = Path(__file__).with_name("drawings.bin")
# A sum stays under 2**32: the inputs, times the largest of them, times 255.
_LANE_BYTES = 4
WEIGHT_OFFSET = 128
"""Weights are stored as bytes, with this added."""


@dataclass(frozen=True, slots=True)
class Layer:
    """Each input's weights lie side by side in one integer, so that one multiplication serves all the outputs."""

    rows: list[int]
    biases: list[float]
    scale: float

    def __call__(self, inputs: bytes | list[int]) -> list[float]:
        count = len(self.biases)
        packed = sum(map(operator.mul, inputs, self.rows))
        sums = struct.unpack(f"<{count}I", packed.to_bytes(count * _LANE_BYTES, "little"))
        offset = WEIGHT_OFFSET * sum(inputs)
        return [(total - offset) * self.scale + bias for total, bias in zip(sums, self.biases, strict=True)]


class Network:
    """The file is compressed, and holds a line of JSON and then each layer's weights."""

    def __init__(self, path: Path = MODEL_PATH) -> None:
        line, _, weights = zlib.decompress(path.read_bytes()).partition(b"\n")
        header = json.loads(line)
        self.names: list[str] = header["names"]
        self._layers = []
        for layer in header["layers"]:
            size = layer["inputs"] * len(layer["biases"])
            self._layers.append(Layer(_packed(weights[:size], len(layer["biases"])), layer["biases"], layer["scale"]))
            weights = weights[size:]

    def likeliest(self, features: bytes) -> tuple[str, float]:
        """A name and its probability."""
        hidden, output = self._layers
        scores = output([max(0, round(each)) for each in hidden(features)])
        best = max(scores)
        return self.names[scores.index(best)], 1 / sum(math.exp(each - best) for each in scores)


def _packed(weights: bytes, outputs: int) -> list[int]:
    lanes = bytearray(len(weights) * _LANE_BYTES)
    lanes[::_LANE_BYTES] = weights
    row = outputs * _LANE_BYTES
    return [int.from_bytes(lanes[at : at + row], "little") for at in range(0, len(lanes), row)]
