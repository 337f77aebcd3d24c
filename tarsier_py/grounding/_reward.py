"""A structured action, and the verifier that scores it against a label. The weights are OpenGUI-RL's."""

import math
from dataclasses import dataclass

from tarsier_py._base.geometry import Box, holds, intersection, iou
from tarsier_py.grounding._candidate import Ranked

Point = tuple[float, float]
Size = tuple[float, float]

ACTION_TYPES = ("click", "type", "select", "hover")
# A model may overshoot the picture's edge a little.
_MOST_OVERSHOOT = 1.05


@dataclass(frozen=True, slots=True, kw_only=True)
class Action:
    """What to do and where, in pixels of the picture. One with neither a point nor a box is invalid."""

    element: int | None = None
    point: Point | None = None
    box: Box | None = None
    type: str | None = None
    confidence: float | None = None

    def is_valid(self, size: Size) -> bool:
        numbers = [*(self.point or ()), *(self.box or ())]
        inverted = self.box is not None and (self.box[2] < self.box[0] or self.box[3] < self.box[1])
        within = (math.isfinite(n) and 0 <= n <= _MOST_OVERSHOOT * size[at % 2] for at, n in enumerate(numbers))
        return bool(numbers) and not inverted and all(within)


def action_of(ranked: Ranked, size: Size) -> Action:
    """The click is at the centre of the part that lies in the picture."""
    box = Box(*(min(max(side, 0), size[at % 2]) for at, side in enumerate(ranked.candidate.box)))
    if not intersection(ranked.candidate.box, Box(0, 0, *size)):
        return Action(element=ranked.id, type=ranked.action, confidence=ranked.score)
    return Action(element=ranked.id, point=box.center, box=box, type=ranked.action, confidence=ranked.score)


@dataclass(frozen=True, slots=True, kw_only=True)
class Target:
    """The label. Each of its boxes, and each of its elements, is equally right."""

    boxes: tuple[Box, ...] = ()
    elements: frozenset[int] = frozenset()
    type: str | None = None


@dataclass(frozen=True, slots=True)
class Reward:
    element: bool
    iou: float
    click: bool
    type: bool
    invalid: bool

    @property
    def total(self) -> float:
        """From -0.5 to 2."""
        return self.element + 0.5 * self.iou + 0.3 * self.click + 0.2 * self.type - 0.5 * self.invalid


def reward(action: Action, target: Target, size: Size) -> Reward:
    """A term for which either side lacks a value is 0."""
    box, point = action.box, action.point
    return Reward(
        element=action.element in target.elements,
        iou=max((iou(box, each) for each in target.boxes), default=0.0) if box else 0.0,
        click=point is not None and any(holds(each, point) for each in target.boxes),
        type=bool(action.type and target.type and action.type.casefold() == target.type.casefold()),
        invalid=not action.is_valid(size),
    )
