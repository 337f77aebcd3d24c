"""First choice, reranked and oracle, with intervals."""

import io
import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py.grounding._learning.pools import Pool
from tarsier_py.grounding._learning.reranker import Progress, Reranker, fit

Report = dict[str, Any]
_Z_95 = 1.96


def folds_of(groups: Sequence[str], count: int) -> list[int]:
    """The fold of each example. A group stays together."""
    names = sorted(set(groups))
    if len(names) < count:
        raise TarsierError(f"{count} folds need as many examples, and there are {len(names)}. Record more.")
    place = {name: at % count for at, name in enumerate(names)}
    return [place[group] for group in groups]


def cross_validated(pools: Sequence[Pool], count: int, progress: Progress) -> list[Reranker]:
    """For each pool, a reranker that has not seen its group."""
    folds = folds_of([pool.group or pool.id for pool in pools], count)
    paired = list(zip(pools, folds, strict=True))
    trained = []
    for fold in range(count):
        trained.append(fit([pool.shortlist for pool, own in paired if own != fold]))
        progress(fold + 1, count)
    return [trained[fold] for fold in folds]


def evaluate(pools: Sequence[Pool], rerankers: Sequence[Reranker] | None) -> Report:
    depth = max(len(pool.entries) for pool in pools)
    picks = {"first choice": [0] * len(pools)}
    if rerankers:
        picks["reranked"] = list(map(_reranked_pick, pools, rerankers))
    picks[f"oracle of {depth}"] = [_best_of(pool, depth) for pool in pools]
    return {
        "version": 1,
        "examples": len(pools),
        "methods": {name: _summary(pools, chosen) for name, chosen in picks.items()},
        "oracle_by_k": [_summary(pools, [_best_of(p, k) for p in pools])["accuracy"] for k in range(1, depth + 1)],
        "kinds": {
            kind: {name: _summary_of_kind(pools, chosen, kind) for name, chosen in picks.items()}
            for kind in sorted({pool.kind for pool in pools} - {""})
        },
    }


def _reranked_pick(pool: Pool, reranker: Reranker) -> int:
    instruction, ranked, _ = pool.shortlist
    return [each.candidate for each in ranked].index(reranker.rerank(instruction, ranked)[0].candidate) if ranked else 0


def _best_of(pool: Pool, count: int) -> int:
    entries = pool.entries[:count]
    return max(range(len(entries)), key=lambda at: (entries[at].hit, entries[at].reward), default=0)


def _summary_of_kind(pools: Sequence[Pool], picks: list[int], kind: str) -> Report:
    own = [at for at, pool in enumerate(pools) if pool.kind == kind]
    return _summary([pools[at] for at in own], [picks[at] for at in own])


def _summary(pools: Sequence[Pool], picks: list[int]) -> Report:
    chosen = [pool.entries[at] if pool.entries else None for pool, at in zip(pools, picks, strict=True)]
    hits = [bool(entry and entry.hit) for entry in chosen]
    return {
        "examples": len(pools),
        "accuracy": sum(hits) / len(hits),
        "interval": interval(hits, [pool.group or pool.id for pool in pools]),
        "reward": sum(entry.reward for entry in chosen if entry) / len(chosen),
    }


def interval(hits: Sequence[bool], groups: Sequence[str]) -> tuple[float, float]:
    """Wilson's 95% interval, widened as far as the examples of one group succeed or fail together."""
    share = sum(hits) / len(hits)
    surplus: defaultdict[str, float] = defaultdict(float)
    for hit, group in zip(hits, groups, strict=True):
        surplus[group] += hit - share
    independent = len(hits) * share * (1 - share)
    count = len(hits) / (max(1, sum(each**2 for each in surplus.values()) / independent) if independent else 1)
    spread = _Z_95 * math.sqrt(share * (1 - share) / count + _Z_95**2 / (4 * count**2))
    low, high = ((share + _Z_95**2 / (2 * count) + sign * spread) / (1 + _Z_95**2 / count) for sign in (-1, 1))
    return max(0, min(low, share)), min(1, max(high, share))


def table_of(report: Report) -> str:
    lines = [f"{'':28}{'examples':>8}{'accuracy':>10}{'95% interval':>17}{'reward':>8}"]
    for kind, methods in {"": report["methods"], **report["kinds"]}.items():
        for name, row in methods.items():
            span = "{:.1%} to {:.1%}".format(*row["interval"])
            title = f"{kind:.12}: {name}" if kind else name
            lines.append(f"{title:28}{row['examples']:8}{row['accuracy']:10.1%}{span:>17}{row['reward']:8.2f}")
    return "\n".join(lines)


def plot_of(report: Report) -> bytes:
    figure = require("matplotlib.figure", "eval").Figure((8, 3.2), layout="constrained")
    bars, curve = figure.subplots(1, 2, sharey=True)
    for name, row in report["methods"].items():
        share, (low, high) = 100 * row["accuracy"], (100 * each for each in row["interval"])
        drawn = bars.bar(name, share, yerr=[[share - low], [high - share]], capsize=4)
        bars.bar_label(drawn, fmt="%.1f", label_type="center", color="white")
    bars.set(ylim=(0, 100), ylabel="Accuracy, %", title=f"{report['examples']} examples, 95% intervals")
    shares = [100 * each for each in report["oracle_by_k"]]
    curve.plot(range(1, len(shares) + 1), shares, marker="o")
    curve.set(xlabel="k", title="Oracle, best of k")
    curve.xaxis.get_major_locator().set_params(integer=True)
    figure.savefig(png := io.BytesIO(), format="png", dpi=110)
    return png.getvalue()
