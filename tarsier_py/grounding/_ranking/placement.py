"""How well each candidate lies where the instruction says: in a part of the screen, or beside something."""

import math

from tarsier_py._base.geometry import Box, shared_area
from tarsier_py.grounding._ranking.instruction import Instruction
from tarsier_py.grounding._ranking.looks import SUITABLE
from tarsier_py.grounding._ranking.scene import Column, Scene, gap_between

_MOST_ANCHORS = 4
_LEAST_ANCHOR = 0.2
# Lying out of line with the anchor counts this many times as much as lying far from it.
_OUT_OF_LINE = 4


def in_region(scene: Scene, asked: Instruction, suitable: Column) -> dict[str, Column]:
    sides = asked.sides | asked.counted_from
    if not sides:
        return {}
    extent, misses = scene.extent, []
    for box in scene.boxes:
        x = (box.center[0] - extent.left) / max(extent.width, 1)
        y = (box.center[1] - extent.top) / max(extent.height, 1)
        off = {"left": x, "right": 1 - x, "top": y, "bottom": 1 - y}
        off["middle"] = abs(x - 0.5) + (0 if sides & {"top", "bottom"} else abs(y - 0.5))
        misses.append(sum(off[side] for side in sides))
    if not asked.sides or (asked.ordinal and len(sides) == 1):
        return {"toward the start": [math.exp(-2 * miss) for miss in misses]}
    best = min((miss for miss, fit in zip(misses, suitable, strict=True) if fit >= SUITABLE), default=0)
    return {
        "in the region": [math.exp(-3 * miss) for miss in misses],
        "first in the region": [math.exp(-15 * abs(miss - best)) for miss in misses],
    }


def by_anchor(scene: Scene, asked: Instruction, anchors: Column, suitable: Column) -> dict[str, Column]:
    columns = {name: [0.0] * len(anchors) for name in ("nearest", "nearest of its kind", "near", "in line")}
    best = max(anchors)
    for anchor in sorted(range(len(anchors)), key=lambda at: -anchors[at])[:_MOST_ANCHORS]:
        if anchors[anchor] < _LEAST_ANCHOR:
            break
        trust = (anchors[anchor] / best) ** 3 * min(1, 0.3 + best)
        for at, values in _around(scene, asked, anchor, suitable).items():
            for column, value in zip(columns.values(), values, strict=True):
                column[at] = max(column[at], trust * value)
    return columns


def _around(scene: Scene, asked: Instruction, anchor: int, suitable: Column) -> dict[int, tuple[float, ...]]:
    origin = scene.boxes[anchor]
    distances = ((_distance(origin, box, asked.direction), at) for at, box in enumerate(scene.boxes) if at != anchor)
    found: dict[int, tuple[float, ...]] = {}
    kin, wanted = 0, max(asked.ordinal or 0, 0)
    for rank, (distance, at) in enumerate(sorted(pair for pair in distances if pair[0] < math.inf)):
        fits = suitable[at] >= SUITABLE
        gaps = gap_between(origin, scene.boxes[at])
        in_line = not gaps[0 if asked.direction in ("above", "below") else 1]
        near = math.exp(-8 * distance / max(scene.extent.width, 1))
        found[at] = (1 / (1 + abs(rank - wanted)), fits / (1 + abs(kin - wanted)) ** 2, near, float(in_line))
        kin += fits
    return found


def _distance(origin: Box, box: Box, direction: str) -> float:
    """Infinite for what lies another way, or lies behind the anchor."""
    if direction in ("beside", "before", "after"):
        back, forth = (_distance(origin, box, way) for way in ("left", "right"))
        up, down = (2 * _distance(origin, box, way) + 4 * origin.height for way in ("above", "below"))
        return {"before": min(back, up), "after": min(forth, down)}.get(direction, min(1.2 * back, forth, up, down))
    along = int(direction in ("above", "below"))
    ahead = (box.center[along] - origin.center[along]) * (-1 if direction in ("left", "above") else 1)
    sizes = (origin.height, box.height) if along else (origin.width, box.width)
    if ahead < 0.4 * min(sizes) or shared_area(origin, box) > 0.8 * origin.width * origin.height:
        return math.inf
    gaps = gap_between(origin, box)
    askew = min(abs(box.center[1 - along] - origin.center[1 - along]), abs(box[1 - along] - origin[1 - along]))
    return gaps[along] + (_OUT_OF_LINE * gaps[1 - along] + min(sizes[0], 40) if gaps[1 - along] else 0) + 0.3 * askew
