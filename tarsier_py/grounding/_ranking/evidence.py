"""Gathers all the evidence, and weighs it. script/training/grounder.py fits the weights."""

import functools
import json
import math
from collections.abc import Mapping, Sequence
from importlib import resources
from typing import NamedTuple

from tarsier_py.grounding._candidate import Candidate
from tarsier_py.grounding._ranking import looks, order, placement
from tarsier_py.grounding._ranking.instruction import parse
from tarsier_py.grounding._ranking.scene import Column, Scene
from tarsier_py.grounding._ranking.wording import Similarity, Wording

Weights = Mapping[str, Mapping[str, float]]
"""Under "rank", what orders the candidates. Under "trust", what says whether the first of them is right."""


class Evidence(NamedTuple):
    columns: dict[str, Column]
    actions: list[str]


def gather(instruction: str, candidates: Sequence[Candidate], similarity: Similarity | None) -> Evidence:
    scene = Scene(candidates)
    asked = parse(instruction, scene.shown)
    wording, suitable = Wording(scene, asked, similarity), looks.suitability(scene, asked)
    columns = wording.columns() | looks.columns(scene, asked, suitable) | placement.in_region(scene, asked, suitable)
    if asked.direction:
        columns |= placement.by_anchor(scene, asked, wording.as_anchor(), suitable)
    columns |= order.columns(scene, asked, suitable)
    return Evidence(columns, [_action(asked.action, kind) for kind in scene.kinds])


def _action(verb: str, kind: str) -> str:
    if verb == "hover":
        return verb
    if kind == "field" and verb in ("type", "select", "change", "look up"):
        return "type"
    return "select" if kind == "choice" and verb != "click" else "click"


@functools.cache
def shipped_weights(name: str) -> Weights:
    weights: Weights = json.loads(resources.files(__package__).joinpath("weights.json").read_text("utf-8"))[name]
    return weights


def logits(columns: Mapping[str, Column], weights: Mapping[str, float]) -> Column:
    weighed = ([weights[name] * value for value in column] for name, column in columns.items() if name in weights)
    return list(map(sum, zip(*weighed, strict=True)))


def signs_of_trust(columns: Mapping[str, Column], ranks: Column) -> dict[str, float]:
    """The first candidate's own evidence, and how far it leads."""
    best = max(ranks)
    first = ranks.index(best)
    share = 1 / sum(math.exp(rank - best) for rank in ranks)
    return {name: column[first] for name, column in columns.items()} | {"bias": 1, "share": share, "logit": best / 10}


def scores(columns: Mapping[str, Column], weights: Weights) -> Column:
    ranks = logits(columns, weights["rank"])
    odds = sum(weights["trust"].get(name, 0) * value for name, value in signs_of_trust(columns, ranks).items())
    trust, best = (1 + math.tanh(odds / 2)) / 2, max(ranks)
    return [trust * math.exp(rank - best) for rank in ranks]
