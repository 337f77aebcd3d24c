"""A linear model over a shortlist, which learns one user's habits and vocabulary."""

import json
import math
import os
import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

from tarsier_py._base.errors import TarsierError
from tarsier_py.grounding._candidate import Ranked
from tarsier_py.grounding._data.fields import check_version, numbers_of
from tarsier_py.grounding._data.records import blamed_on, text_in

_FORMAT, _VERSION = "tarsier-reranker", 1
_EPOCHS, _RATE, _DECAY = 12, 0.25, 0.02
_LEAST_SCORE, _LEAST_DOUBT = 1e-4, 0.05
# Choosing nothing is better than a wrong element, which earns 0.2 for its action, and worse than a right one.
_REWARD_OF_NONE = 0.5
_MOST_WORDS = 8

Progress = Callable[[int, int], object]
Features = dict[str, float]
Shortlist = tuple[str, Sequence[Ranked], Sequence[float]]
"""An instruction, the grounder's best candidates for it, and the reward of each."""


class Reranker:
    """Reorders the first `depth` candidates. `tarsier ground train` makes one."""

    def __init__(self, weights: Mapping[str, float], depth: int) -> None:
        self._weights = dict(weights)
        self._depth = depth

    def rerank(self, instruction: str, ranked: Sequence[Ranked]) -> list[Ranked]:
        head = ranked[: self._depth]
        logits = [self._logit(each) for each in _features(instruction, head)]
        odds = [math.exp(logit - max(logits)) for logit in logits]
        moved = sorted(
            (replace(each, score=own / sum(odds)) for each, own in zip(head, odds, strict=False)),
            key=lambda each: -each.score,
        )
        return [*moved, *(replace(each, score=min(each.score, moved[-1].score)) for each in ranked[self._depth :])]

    def _logit(self, features: Features) -> float:
        return features["score"] + sum(self._weights.get(name, 0) * value for name, value in features.items())

    def save(self, path: str | os.PathLike[str]) -> None:
        stored = {"format": _FORMAT, "version": _VERSION, "depth": self._depth, "weights": self._weights}
        partial = Path(f"{path}.partial")
        try:
            if Path(path).is_file() and Path(path).stat().st_size and _FORMAT.encode() not in Path(path).read_bytes():
                raise TarsierError(f"{path} holds something other than a reranker. Choose another name.")
            partial.write_text(json.dumps(stored, indent=0, sort_keys=True))
            partial.replace(path)
        except OSError as error:
            raise TarsierError(f"Cannot write {path} ({error.strerror}). Choose another place.") from error

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        text = text_in(Path(path).expanduser())
        with blamed_on(str(path)):
            stored = json.loads(text)
            if stored["format"] != _FORMAT:
                raise ValueError("it is not a reranker")
            check_version(stored, _VERSION)
            weights = dict(
                zip(stored["weights"], numbers_of([*stored["weights"].values()], len(stored["weights"])), strict=True)
            )
            return cls(weights, max(1, int(stored["depth"])))


def fit(shortlists: Sequence[Shortlist], progress: Progress | None = None) -> Reranker:
    """Logistic loss on each pair of unequal rewards, weighed by their difference. It starts from the first order."""
    lessons = [
        (_features(instruction, ranked), preferences([*rewards, _REWARD_OF_NONE]))
        for instruction, ranked, rewards in shortlists
    ]
    if not any(preferences(rewards) for *_, rewards in shortlists):
        raise TarsierError("No pool has one candidate better than another. Export examples that have a right one.")
    reranker = Reranker({}, max(len(ranked) for _, ranked, _ in shortlists))
    weights, shuffler = reranker._weights, random.Random(0)
    for epoch in range(_EPOCHS):
        shuffler.shuffle(lessons)
        for features, pairs in lessons:
            for name, slope in _slopes(features, pairs, [*map(reranker._logit, features)]).items():
                # Pairs of words are each seen seldom, and the rest in every lesson.
                rate = _RATE / math.sqrt(1 + epoch) * (1 if "→" in name else 0.05)
                weights[name] = weights.get(name, 0) * (1 - rate * _DECAY) + rate * slope
        if progress:
            progress(epoch + 1, _EPOCHS)
    return Reranker({name: round(value, 4) for name, value in weights.items() if abs(value) > 1e-3}, reranker._depth)


def preferences(rewards: Sequence[float]) -> list[tuple[int, int, float]]:
    """The better, the worse and the margin. Less than a click is worth is no preference."""
    indexed = list(enumerate(rewards))
    return [(a, b, high - low) for a, high in indexed for b, low in indexed if high - low > 0.25]


def _slopes(features: list[Features], pairs: list[tuple[int, int, float]], logits: list[float]) -> Features:
    pulls = [0.0] * len(features)
    for better, worse, margin in pairs:
        pull = margin / (1 + math.exp(min(30, logits[better] - logits[worse]))) / math.sqrt(len(pairs))
        pulls[better] += pull
        pulls[worse] -= pull
    slopes: Features = {}
    for pull, own in zip(pulls, features, strict=True):
        for name, value in own.items():
            slopes[name] = slopes.get(name, 0) + pull * value
    return slopes


def _words(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"[^\W\d_]+", text.casefold())))[:_MOST_WORDS]


def _features(instruction: str, ranked: Sequence[Ranked]) -> list[Features]:
    """A last row stands for none of them. Stored weights depend on these, so a change takes a new format version."""
    asked, rows = _words(instruction), []
    for place, each in enumerate(ranked):
        candidate, score = each.candidate, each.score
        own = _words(f"{candidate.text} {candidate.name} {candidate.label}")
        row = {
            "score": math.log(max(score, _LEAST_SCORE)),
            "first": float(place == 0),
            f"role {candidate.role}": 1.0,
            "wordless": float(not candidate.text),
            "size": math.log1p(abs(candidate.box.width * candidate.box.height)) / 10,
            "shared": len({*asked} & {*own}) / max(1, len(own)),
        }
        share = 1 / math.sqrt(max(1, len(asked) * len(own)))
        rows.append(row | {f"{a} → {b}": share for a in asked for b in own})
    return [*rows, {"score": math.log(max(1 - sum(each.score for each in ranked), _LEAST_DOUBT)), "none": 1.0}]
