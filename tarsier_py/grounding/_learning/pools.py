"""Shortlists with a reward for each entry, and the folder that keeps them."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple

from tarsier_py._base.errors import TarsierError
from tarsier_py.grounding._candidate import Candidate, Ranked
from tarsier_py.grounding._data.example import Example, candidate_of, candidate_record
from tarsier_py.grounding._data.fields import Record, check_version, numbers_of, text_of
from tarsier_py.grounding._data.records import blamed_on, records_in, text_in
from tarsier_py.grounding._learning.reranker import Shortlist, preferences
from tarsier_py.grounding._reward import Action, reward

_FORMAT, _VERSION = "tarsier-pool", 1
_POOLS, _PAIRS, _SETTINGS = "pools.jsonl", "pairs.jsonl", "settings.json"


class Entry(NamedTuple):
    ranked: Ranked
    reward: float
    hit: bool


class Pool(NamedTuple):
    id: str
    group: str
    kind: str
    instruction: str
    entries: list[Entry]

    @property
    def shortlist(self) -> Shortlist:
        return self.instruction, [each.ranked for each in self.entries], [each.reward for each in self.entries]


def without_words(candidate: Candidate) -> Candidate:
    return Candidate(id=candidate.id, box=candidate.box)


def pool_record(example: Example, proposals: Sequence[tuple[Ranked, Action]]) -> dict[str, Any]:
    """Only here does a label meet a proposal."""
    entries = []
    for ranked, action in proposals:
        earned = reward(action, example.target, example.size)
        entries.append(
            {
                "candidate": candidate_record(replace(ranked.candidate, lists=())),
                "score": ranked.score,
                "action": asdict(action),
                "reward": round(earned.total, 4),
                "terms": asdict(earned),
                # Where the label names elements, a click on something that lies over one is not a hit.
                "hit": earned.element if example.target.elements and action.element is not None else earned.click,
            }
        )
    names = {"id": example.id, "group": example.group, "kind": example.kind, "instruction": example.instruction}
    return {"format": _FORMAT, "version": _VERSION, **names, "entries": entries}


def _pool_of(record: Record) -> Pool:
    if record.get("format") != _FORMAT:
        raise ValueError("this is not a pool, which `tarsier ground export` makes from examples")
    check_version(record, _VERSION)
    entries = []
    for each in record["entries"]:
        score, earned = numbers_of([each["score"], each["reward"]], 2)
        ranked = Ranked(candidate_of(each["candidate"]), score, each["action"]["type"])
        entries.append(Entry(ranked, earned, bool(each["hit"])))
    return Pool(str(record["id"]), str(record["group"]), str(record["kind"]), text_of(record, "instruction"), entries)


def read_pools(folder: Path) -> list[Pool]:
    pools = list(_pools_in(folder / _POOLS if folder.is_dir() else folder))
    if not pools:
        raise TarsierError(f"{folder} holds no pools. Make them with `tarsier ground export`.")
    return pools


def _pools_in(file: Path) -> Iterator[Pool]:
    for place, record in records_in(file):
        with blamed_on(place):
            pool = _pool_of(record)
        yield pool


class Export:
    """A folder that an interrupted run goes on with."""

    def __init__(self, folder: Path, settings: dict[str, Any], examples: Sequence[Example]) -> None:
        self._folder, file, kept = folder, folder / _POOLS, folder / _SETTINGS
        wanted = json.dumps({"version": _VERSION, **settings}, indent=1)
        folder.mkdir(parents=True, exist_ok=True)
        if file.exists() and file.stat().st_size and not (kept.exists() and text_in(kept) == wanted):
            raise TarsierError(f"{folder} holds pools made with other options. Choose another folder, or empty it.")
        kept.write_text(wanted)
        with file.open("a+b") as lines:
            lines.seek(0)
            # An interruption may have left half a line.
            lines.truncate(lines.read().rfind(b"\n") + 1)
        done = {(pool.id, pool.instruction) for pool in _pools_in(file)}
        if not done <= {(each.id, each.instruction) for each in examples}:
            raise TarsierError(f"{folder} holds pools of other examples. Choose another folder, or empty it.")
        self.done = {name for name, _ in done}

    def add(self, record: dict[str, Any]) -> None:
        with (self._folder / _POOLS).open("a", newline="\n") as lines:
            lines.write(json.dumps(record) + "\n")

    def write_pairs(self) -> int:
        count = 0
        with (self._folder / _PAIRS).open("w", newline="\n") as lines:
            for _, pool in records_in(self._folder / _POOLS):
                entries, names = pool["entries"], {key: pool[key] for key in ("version", "id", "instruction")}
                for better, worse, margin in preferences([each["reward"] for each in entries]):
                    pair = {"chosen": entries[better], "rejected": entries[worse], "margin": round(margin, 4)}
                    count += bool(lines.write(json.dumps(names | pair) + "\n"))
        return count
