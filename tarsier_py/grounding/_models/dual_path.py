"""Chooses among a point-native answer, a candidate-aware one and their hybrid, by OpenGUI-RL's weights."""

import math

from tarsier_py._base.geometry import Box, bounds, holds
from tarsier_py.grounding._models.replies import has_known_type
from tarsier_py.grounding._reward import Action, Size

_BOX_AROUND_A_CLICK_PX = 12
_APART_PX = 20
_CERTAIN = 0.95


def verified(pointed: Action, structured: Action, size: Size) -> Action:
    hybrid = _hybrid(pointed, structured, size)
    overruled = _is_overruled(pointed, structured)
    agreed = 0.2 * _is_in(pointed, structured)
    totals = [
        (0.85 + _merit(hybrid, [pointed, structured], size) + agreed - 1.2 * overruled, hybrid),
        (0.10 + _merit(structured, [pointed], size) + 1.5 * overruled, structured),
        (0.25 + _merit(pointed, [structured], size) - 0.15, pointed),
    ]
    # An answer that cannot be carried out never beats one that can.
    return max(totals, key=lambda pair: (pair[1].is_valid(size), pair[0]))[1]


def _is_in(clicking: Action, holding: Action) -> bool:
    return clicking.point is not None and holding.box is not None and holds(holding.box, clicking.point)


def _merit(action: Action, others: list[Action], size: Size) -> float:
    checks = (0.6, action.is_valid(size)), (0.25, has_known_type(action)), (0.4, _is_in(action, action))
    agreement = 0.35 * sum(_is_in(action, other) for other in others)
    return sum(weight if passed else -weight for weight, passed in checks) + agreement + 0.2 * (action.confidence or 0)


def _is_overruled(pointed: Action, structured: Action) -> bool:
    apart = bool(pointed.point and structured.point and math.dist(pointed.point, structured.point) >= _APART_PX)
    is_certain = (structured.confidence or 0) >= _CERTAIN
    return apart and is_certain and _is_in(structured, pointed) and not _is_in(pointed, structured)


def _hybrid(pointed: Action, structured: Action, size: Size) -> Action:
    if pointed.point is None:
        return Action()
    (x, y), margin = pointed.point, _BOX_AROUND_A_CLICK_PX
    around = Box(max(0, x - margin), max(0, y - margin), min(size[0], x + margin), min(size[1], y + margin))
    return Action(
        # The click decides, so the element is named only if the click is on it.
        element=structured.element if _is_in(pointed, structured) else None,
        point=pointed.point,
        box=bounds([structured.box, Box(x, y, x, y)]) if structured.box else around,
        type=structured.type if has_known_type(structured) else pointed.type,
        confidence=min(
            (each.confidence for each in (pointed, structured) if each.confidence is not None), default=None
        ),
    )
