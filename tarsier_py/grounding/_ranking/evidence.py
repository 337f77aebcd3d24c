"""Gathers all the evidence, and weighs it. script/training/grounder.py fits the weights."""

import functools
import json
import math
from collections.abc import Mapping, Sequence
from importlib import resources
from typing import NamedTuple

from tarsier_py.grounding._candidate import Candidate
from tarsier_py.grounding._encoder import Encoder
from tarsier_py.grounding._ranking import looks, order, placement
from tarsier_py.grounding._ranking.instruction import EMPTY_VERBS, Instruction, parse
from tarsier_py.grounding._ranking.meaning import Meaning
from tarsier_py.grounding._ranking.scene import Column, Scene, greatest
from tarsier_py.grounding._ranking.wording import Wording

Weights = Mapping[str, Mapping[str, float]]
"""Under "rank", what orders the candidates. Under "trust", what says whether the first of them is right."""


class Evidence(NamedTuple):
    columns: dict[str, Column]
    actions: list[str]


def gather(instruction: str, candidates: Sequence[Candidate], encoder: Encoder | None) -> Evidence:
    scene = Scene(candidates)
    asked = parse(instruction, scene.shown)
    meaning = Meaning(scene, asked, encoder) if encoder else None
    if meaning and asked.ordinal is None and asked.row is None:
        asked.ordinal = meaning.ordinal()
    wording, suitable = Wording(scene, asked), looks.suitability(scene, asked)
    columns = wording.columns() | looks.columns(scene, asked, suitable) | placement.in_region(scene, asked, suitable)
    if asked.direction:
        columns |= placement.by_anchor(scene, asked, wording.as_anchor(meaning.of if meaning else None), suitable)
    if meaning:
        columns |= meaning.columns(greatest(columns["recall"], columns["label"], columns["purpose"]))
    named = greatest(columns["head"], columns.get("purpose by meaning", columns["head"]))
    columns |= order.columns(scene, asked, suitable, named)
    verb = meaning.intent() if meaning and asked.action == "click" and not _is_parsed(asked) else asked.action
    return Evidence(columns, [_action(verb, kind) for kind in scene.kinds])


def _is_parsed(asked: Instruction) -> bool:
    return asked.text.partition(" ")[0] in EMPTY_VERBS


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
    # Among few candidates, one leads even if none fits.
    whole = {"bias": 1, "share": share, "logit": best / 10, "count": math.log(len(ranks)) / 5}
    return {name: column[first] for name, column in columns.items()} | whole


def scores(columns: Mapping[str, Column], weights: Weights) -> Column:
    ranks = logits(columns, weights["rank"])
    odds = sum(weights["trust"].get(name, 0) * value for name, value in signs_of_trust(columns, ranks).items())
    trust, best = (1 + math.tanh(odds / 2)) / 2, max(ranks)
    return [trust * math.exp(rank - best) for rank in ranks]
