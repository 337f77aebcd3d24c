"""Makes one answer of a point and a chosen candidate."""

from dataclasses import replace

from tarsier_py._base.geometry import holds
from tarsier_py.grounding._reward import Action, Size


def verified(pointed: Action, chosen: Action, size: Size) -> Action:
    """The click decides, so the element is named only if the click is on it."""
    if not pointed.is_valid(size):
        return chosen
    if chosen.is_valid(size) and chosen.box and pointed.point and holds(chosen.box, pointed.point):
        return replace(chosen, point=pointed.point)
    return replace(pointed, type=chosen.type or pointed.type)
