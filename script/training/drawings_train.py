"""Trains the network that names drawings, and measures it on the sets that are left out. Needs NumPy and Pillow."""

# ruff: noqa: T201
import argparse
import json
import random
import zlib
from collections import Counter
from pathlib import Path

import numpy as np
from drawings_names import NAMES, OTHER
from drawings_variety import plain_shape, varied
from PIL import Image

from tarsier_py._icons.features import FEATURE_COUNT, features_of
from tarsier_py._icons.naming import LEAST_PROBABILITY
from tarsier_py._icons.network import MODEL_PATH, WEIGHT_OFFSET, Network

LEFT_OUT = ["heroicons", "carbon", "ion"]
COPIES_OF_NAMED, COPIES_OF_OTHERS, PLAIN_SHAPES = 20, 5, 20_000
HIDDEN, EPOCHS, BATCH, RATE, DECAY, DROPOUT = 320, 24, 256, 3e-3, 0.05, 0.15
INPUT_SCALE = 1 / 64
HIDDEN_STEPS = 64
"""The hidden layer's values are rounded to this many steps a unit."""


def examples(masks: np.ndarray, labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    chance = random.Random(0)
    sources = [(Image.fromarray(mask), NAMES[label]) for mask, label in zip(masks, labels, strict=True)]
    sources = [each for each in sources for _ in range(COPIES_OF_OTHERS if each[1] == OTHER else COPIES_OF_NAMED)]
    sources += [plain_shape(chance) for _ in range(PLAIN_SHAPES)]
    pictures = (varied(mask, name, chance) for mask, name in sources)
    pairs = [(features, NAMES.index(name)) for picture, name in pictures if (features := features_of(picture))]
    inputs = np.frombuffer(b"".join(features for features, _ in pairs), np.uint8).reshape(-1, FEATURE_COUNT)
    return inputs, np.array([label for _, label in pairs])


def gradients(parameters: list[np.ndarray], x: np.ndarray, y: np.ndarray, chance: np.random.Generator) -> list:
    """Of the cross-entropy."""
    first, first_bias, second, second_bias = parameters
    before = x @ first + first_bias
    gate = ((before > 0) & (chance.random(before.shape, np.float32) > DROPOUT)) / np.float32(1 - DROPOUT)
    hidden = before * gate
    scores = hidden @ second + second_bias
    error = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -30))
    error /= error.sum(1, keepdims=True)
    error[np.arange(len(y)), y] -= 1
    back = error @ second.T * gate
    return [x.T @ back, back.sum(0), hidden.T @ error, error.sum(0)]


def trained(inputs: np.ndarray, labels: np.ndarray) -> list[np.ndarray]:
    """By AdamW, with a rate that falls to nothing."""
    chance = np.random.default_rng(0)
    shapes = [(FEATURE_COUNT, HIDDEN), (HIDDEN,), (HIDDEN, len(NAMES)), (len(NAMES),)]
    parameters = [chance.normal(0, 0.04, shape).astype(np.float32) for shape in shapes]
    means, squares = ([np.zeros_like(each) for each in parameters] for _ in range(2))
    centre = (inputs.mean(0) * INPUT_SCALE).astype(np.float32)
    batches = [
        batch for _ in range(EPOCHS) for batch in np.array_split(chance.permutation(len(labels)), len(labels) // BATCH)
    ]
    for step, batch in enumerate(batches):
        rate = RATE * min(step / 300, 1 - step / len(batches))
        found = gradients(parameters, inputs[batch] * np.float32(INPUT_SCALE) - centre, labels[batch], chance)
        for parameter, gradient, mean, square in zip(parameters, found, means, squares, strict=True):
            mean[:] += 0.1 * (gradient - mean)
            square[:] += 0.01 * (gradient**2 - square)
            parameter[:] -= rate * (mean / (np.sqrt(square) + 1e-6) + DECAY * parameter)
    parameters[1] -= centre @ parameters[0]
    return parameters


def save(parameters: list[np.ndarray], path: Path) -> None:
    first, first_bias, second, second_bias = parameters
    scaled = [(first * INPUT_SCALE * HIDDEN_STEPS, first_bias * HIDDEN_STEPS), (second / HIDDEN_STEPS, second_bias)]
    layers, stored = [], b""
    for weights, biases in scaled:
        scale = float(np.abs(weights).max()) / 127
        layers.append({"inputs": len(weights), "scale": scale, "biases": [round(float(b), 3) for b in biases]})
        stored += (np.round(weights / scale) + WEIGHT_OFFSET).astype(np.uint8).tobytes()
    path.write_bytes(zlib.compress(json.dumps({"names": NAMES, "layers": layers}).encode() + b"\n" + stored, 9))


def measure(network: Network, masks: np.ndarray, labels: np.ndarray) -> str:
    counts: Counter[tuple[str, str]] = Counter()
    for mask, label in zip(masks, labels, strict=True):
        features = features_of(Image.fromarray(mask))
        name, probability = network.likeliest(features) if features else (OTHER, 1)
        is_silent = name == OTHER or probability < LEAST_PROBABILITY
        outcome = "no name" if is_silent else "right" if name == NAMES[label] else "wrong"
        counts["other" if NAMES[label] == OTHER else "named", outcome] += 1
    return ", ".join(f"{kind} {outcome} {count}" for (kind, outcome), count in sorted(counts.items()))


def main(rendered: Path, output: Path) -> None:
    stored = np.load(rendered)
    masks, labels, families = stored["masks"], stored["labels"], stored["families"]
    is_taught = ~np.isin(families, LEFT_OUT)
    inputs, answers = examples(masks[is_taught], labels[is_taught])
    print(f"{is_taught.sum()} icons, {(labels[is_taught] > 0).sum()} of them named, {len(answers)} examples")
    save(trained(inputs, answers), output)
    for family in LEFT_OUT:
        print(family, measure(Network(output), masks[families == family], labels[families == family]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rendered", type=Path, help="the .npz file of drawings_render.py")
    parser.add_argument("output", type=Path, nargs="?", default=MODEL_PATH)
    main(**vars(parser.parse_args()))
