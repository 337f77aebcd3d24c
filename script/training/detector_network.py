"""Fits a network with one hidden layer to rows of features, in NumPy."""

import numpy as np

from tarsier_py.vision._ranker import Network

_BATCH = 256
_LEARNING_RATE = 5e-3
_DIGITS = 5


def fitted(rows: np.ndarray, wanted: np.ndarray, weights: np.ndarray, units: int, steps: int, decay: float) -> Network:
    """By AdamW on the cross entropy. `weights` say how often each row is drawn."""
    chance = np.random.default_rng(0)
    mean, spread = rows.mean(0), rows.std(0) + 1e-3
    scaled = ((rows - mean) / spread).astype(np.float32)
    inner, outer = chance.normal(0, rows.shape[1] ** -0.5, (units, rows.shape[1])), chance.normal(0, 0.05, units)
    parts = [each.astype(np.float32) for each in (inner, np.zeros(units), outer, np.array(-1.5))]
    moments = [(np.zeros_like(part), np.zeros_like(part)) for part in parts]
    for step, batch in enumerate(chance.choice(len(rows), (steps, _BATCH), p=weights / weights.sum())):
        rate = _LEARNING_RATE * min((step + 1) / 100, 1 - step / steps)
        gradients = _gradients(parts, scaled[batch], wanted[batch].astype(np.float32))
        for part, gradient, (first, second) in zip(parts, gradients, moments, strict=True):
            first[...] += 0.1 * (gradient - first)
            second[...] += 0.01 * (gradient**2 - second)
            part[...] -= rate * (first / (np.sqrt(second) + 1e-8) + decay * part * (part.ndim > 0))
    inner, biases, outer, offset = (part.astype(float) for part in parts)
    # With the scaling folded in, the library passes features as they are.
    unscaled = inner / spread, biases - inner @ (mean / spread), outer, offset
    return Network(*(np.round(part, _DIGITS).tolist() for part in unscaled))


def _gradients(parts: list[np.ndarray], rows: np.ndarray, wanted: np.ndarray) -> list[np.ndarray]:
    inner, biases, outer, offset = parts
    hidden = (rows @ inner.T + biases).clip(0)
    errors = ((1 + np.tanh((hidden @ outer + offset) / 2)) / 2 - wanted) / len(rows)
    back = np.outer(errors, outer) * (hidden > 0)
    return [back.T @ rows, back.sum(0), errors @ hidden, errors.sum()]
