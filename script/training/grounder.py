"""Fits the default grounder's weights, and reports them under cross-validation by site or screen. Needs SciPy.

Each data file is FORMAT:PATH, such as refexp:labels.jsonl or tarsier:examples.jsonl.
"""

import argparse
import json
import random
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import numpy as np
from grounder_apps import from_apps
from grounder_templates import absent_from_templates, from_templates
from scipy.optimize import minimize
from scipy.special import expit

from tarsier_py.grounding import Example, load_examples
from tarsier_py.grounding._encoder import Encoder, default_encoder
from tarsier_py.grounding._learning.evaluation import folds_of, interval
from tarsier_py.grounding._ranking import anchors, evidence, wording

FOLDS = 7
RANK_DECAY, TRUST_DECAY = 0.05, 0.5
LOW_SCORE = 0.25
BANDS = (0, 0.25, 0.5, 0.75, 0.9)
# Acting on what is not there costs more than asking again.
SHARE_OF_ABSENT = 4
SMALL_PAGES = 0.3
UNLISTED = "without purposes"
SHARES = {"templates": 0.4, "refexp": 0.7, "apps, same": 0.4, "apps, across": 0.4}
MAY_COUNT_AGAINST = ("is ", "has ", "size", "depth", "label is ")


class Case(NamedTuple):
    source: str
    example: Example
    columns: dict[str, list[float]]
    right: np.ndarray
    """All false where the instruction is another page's."""


def cases_of(source: str, examples: list[Example], encoder: Encoder | None) -> list[Case]:
    def case(name: str, example: Example, *, is_absent: bool = False) -> Case:
        right = np.array([each.id in example.target.elements and not is_absent for each in example.candidates])
        return Case(name, example, evidence.gather(example.instruction, example.candidates, encoder).columns, right)

    chooser, cases = random.Random(0), [case(source, each) for each in examples]
    for example in (each for each in examples if each.kind):
        # Any page has a "second link", and most have a search box.
        named = [each for each in examples if each.group != example.group and each.kind not in ("position", "field")]
        few = tuple(chooser.sample(example.candidates, min(len(example.candidates), chooser.randint(1, 8))))
        shown = few if chooser.random() < SMALL_PAGES else example.candidates
        foreign = replace(example, instruction=chooser.choice(named).instruction, candidates=shown)
        cases.append(case(f"{source}, absent", foreign, is_absent=True))
        # The list of purposes was written with these instructions in sight, and will know fewer of the next.
        if example.kind in ("paraphrase", "icon"):
            with mock.patch.object(wording, "purposes_in", return_value={}):
                cases.append(case(UNLISTED, replace(example, kind="")))
    return cases


def fit_rank(cases: list[Case]) -> dict[str, float]:
    """Softmax over each example's candidates."""
    cases = [case for case in cases if case.right.any()]
    names = sorted({name for case in cases for name in case.columns})
    rows = np.concatenate([np.array([c.columns.get(n) or [0] * len(c.right) for n in names]).T for c in cases])
    right, sizes = np.concatenate([case.right for case in cases]), [len(case.right) for case in cases]
    starts, sources = np.cumsum([0, *sizes[:-1]]), [case.source for case in cases]
    shares = np.array([SHARES.get(source, 1.0) for source in sources])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits = rows @ weights
        odds = np.exp(logits - np.repeat(np.maximum.reduceat(logits, starts), sizes)) + 1e-12
        whole, good = np.add.reduceat(odds, starts), np.add.reduceat(odds * right, starts)
        slopes = (odds / np.repeat(whole, sizes) - odds * right / np.repeat(good, sizes)) * np.repeat(shares, sizes)
        penalty = RANK_DECAY * weights @ weights
        return shares @ np.log(whole / good) + penalty, slopes @ rows + 2 * RANK_DECAY * weights

    # A better match must never lower a score, or features that overlap would learn to cancel out.
    bounds = [(None if name.startswith(MAY_COUNT_AGAINST) else 0, None) for name in names]
    return dict(zip(names, minimize(loss, np.zeros(len(names)), jac=True, bounds=bounds).x.tolist(), strict=True))


def is_mislabelled(case: Case) -> bool:
    """Another site's "log in" is not absent from a page that has one too."""
    return (
        case.source.endswith(", absent") and max(case.columns["recall and precision"] + case.columns["purpose"]) > 0.9
    )


def fit_trust(cases: list[Case], rank: dict[str, float]) -> dict[str, float]:
    cases = [case for case in cases if case.source not in ("templates", UNLISTED) and not is_mislabelled(case)]
    ranks = [evidence.logits(case.columns, rank) for case in cases]
    signs = [evidence.signs_of_trust(case.columns, own) for case, own in zip(cases, ranks, strict=True)]
    names = sorted({name for each in signs for name in each})
    rows = np.array([[each.get(name, 0) for name in names] for each in signs])
    right = np.array([case.right[np.argmax(own)] for case, own in zip(cases, ranks, strict=True)])
    shares = np.array([1 if case.right.any() else SHARE_OF_ABSENT for case in cases])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits = rows @ weights
        total = shares @ (np.logaddexp(0, logits) - right * logits) + TRUST_DECAY * weights @ weights
        return total, (shares * (expit(logits) - right)) @ rows + 2 * TRUST_DECAY * weights

    return dict(zip(names, minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x.tolist(), strict=True))


def fit(cases: list[Case]) -> dict[str, dict[str, float]]:
    rank = fit_rank(cases)
    parts = {"rank": rank, "trust": fit_trust(cases, rank)}
    return {part: {name: round(value, 3) for name, value in weights.items()} for part, weights in parts.items()}


def held_out_scores(cases: list[Case]) -> list[np.ndarray]:
    folds = folds_of([case.example.group for case in cases], FOLDS)
    fitted = [fit([case for case, own in zip(cases, folds, strict=True) if own != fold]) for fold in range(FOLDS)]
    return [np.array(evidence.scores(case.columns, fitted[fold])) for case, fold in zip(cases, folds, strict=True)]


def report(cases: list[Case], scores: list[np.ndarray]) -> str:
    rows, bands = defaultdict(list), defaultdict(list)
    for case, own in zip(cases, scores, strict=True):
        hits = case.right[np.argsort(-own, kind="stable")]
        bands[max(each for each in BANDS if own.max() >= each)] += [hits[0]] * (
            case.source not in ("templates", UNLISTED)
        )
        source = case.source if hits.any() or "absent" in case.source else f"{case.source}, absent"
        for name in {source, f"{case.source}: {case.example.kind}" if hits.any() and case.example.kind else ""} - {""}:
            rows[name].append((hits[0], hits[:10].any(), own.max() < LOW_SCORE, case.example.group))
    lines = []
    for name, results in sorted(rows.items()):
        first, ten, low, groups = zip(*results, strict=True)
        span = "{:.0%}-{:.0%}".format(*interval(first, groups))
        shares = f"top-1 {np.mean(first):.1%} ({span}), top-10 {np.mean(ten):.1%}, under {LOW_SCORE} {np.mean(low):.0%}"
        lines.append(f"{name:30} {len(first):4}  {shares}")
    lines += [f"scores from {band}: {np.mean(hits):.0%} of {len(hits)} right" for band, hits in sorted(bands.items())]
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+")
    parser.add_argument("--out", type=Path, help="weights.json, fitted on all of the data")
    args = parser.parse_args()
    sets = {each: load_examples(each.partition(":")[2], each.partition(":")[0]).examples for each in args.data}
    sets["templates"] = from_templates([each for examples in sets.values() for each in examples])
    sets["absent rows"] = absent_from_templates(sets["templates"])
    if args.out:
        names = [name for group in anchors.groups() for name in group]
        np.save(args.out.with_name("anchors.npy"), anchors.packed(default_encoder().vectors(names)))
    weights = {}
    for name, encoder in {"model": default_encoder(), "words": None}.items():
        # Words alone cannot cross languages, and would learn noise from the apps.
        own = sets | (from_apps() if encoder else {})
        cases = [c for key, examples in own.items() for c in cases_of(Path(key).stem, examples, encoder)]
        sys.stdout.write(f"{name}\n{report(cases, held_out_scores(cases))}\n")
        weights[name] = fit(cases)
    if args.out:
        args.out.write_text(json.dumps(weights, indent=1) + "\n")


if __name__ == "__main__":
    main()
