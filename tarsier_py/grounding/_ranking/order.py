"""Which candidates are the second, the last and so on among their like."""

import math
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from tarsier_py._base.geometry import Box
from tarsier_py.grounding._ranking.instruction import Instruction, kind_of
from tarsier_py.grounding._ranking.looks import SUITABLE, title_likeness
from tarsier_py.grounding._ranking.scene import Column, Scene, product, relative


def columns(scene: Scene, asked: Instruction, suitable: Column, named: Column) -> dict[str, Column]:
    if asked.ordinal is None and asked.row is None:
        return {}
    titles, each = title_likeness(scene), scene.candidates
    families: dict[str, Iterable[Iterable[Hashable]]] = {
        "list": [one.lists for one in each],
        "list of a section": [[(key, one.section) for key in one.lists] for one in each],
        "twins": [[(one.role, re.sub(r"\d+", "", one.name or one.text))] for one in each],
        "same size": [[(one.role, round(one.box.width / 8), round(one.box.height / 8))] for one in each],
        "kind": [[True] * (fit >= SUITABLE) for fit in suitable],
    }
    found = {}
    counted, weight = [0.0] * len(each), [0.0] * len(each)
    for name, keys in families.items():
        found[f"nth in {name}"] = column = [0.0] * len(each)
        for members in _grouped(keys):
            for at in _chosen(scene.boxes, members, asked):
                column[at] = counted[at] = 1.0
                weight[at] = max(weight[at], _prominence(scene, members, titles) * (name != "kind"))
    found |= {
        "nth": counted,
        "is asked for by its order": [1.0] * len(each),
        "nth in the main list": [value**2 for value in relative(weight)],
        "nth and its kind": product(counted, suitable),
        "nth and named": product(counted, named),
    }
    # "The fifth story" is a title, and not the fifth of any twins such as its "comments".
    is_of_entries = asked.kind == "entry" and all(map(kind_of, asked.head))
    return {f"{name}{' of entries' * is_of_entries}": column for name, column in found.items()}


def _grouped(keys: Iterable[Iterable[Hashable]]) -> set[tuple[int, ...]]:
    groups = defaultdict(list)
    for at, own in enumerate(keys):
        for key in own:
            groups[key].append(at)
    return {tuple(members) for members in groups.values() if len(members) > 1}


def _prominence(scene: Scene, members: Sequence[int], titles: Column) -> float:
    """The list that a page is about is long, has titles, starts high, and lies in the middle."""
    boxes = [scene.boxes[at] for at in members]
    width = max(scene.extent.width, 1)
    span = min(max(box.bottom for box in boxes) - (top := min(box.top for box in boxes)), 2 * width)
    size = sum(math.sqrt(max(0, box.width * box.height)) for box in boxes) / len(boxes)
    title = sum(titles[at] for at in members) / len(members)
    lateness = 1 + max(0, top - scene.extent.top) / width
    return math.sqrt(max(span, 0) * size) * math.log1p(min(len(members), 10)) * (0.3 + title) / lateness


def _chosen(boxes: Sequence[Box], members: Sequence[int], asked: Instruction) -> list[int]:
    rows = _rows(boxes, members)
    if "bottom" in asked.counted_from:
        rows.reverse()
    if asked.row is not None:
        rows = [rows[asked.row]] if -len(rows) <= asked.row < len(rows) else []
    ordered = [at for row in rows for at in (reversed(row) if "right" in asked.counted_from else row)]
    if asked.ordinal is None:
        return ordered
    return [ordered[asked.ordinal]] if -len(ordered) <= asked.ordinal < len(ordered) else []


def _rows(boxes: Sequence[Box], members: Sequence[int]) -> list[list[int]]:
    rows: list[list[int]] = []
    for at in sorted(members, key=lambda at: boxes[at].top):
        if rows and boxes[at].top < boxes[rows[-1][0]].center[1]:
            rows[-1].append(at)
        else:
            rows.append([at])
    return [sorted(row, key=lambda at: boxes[at].left) for row in rows]
