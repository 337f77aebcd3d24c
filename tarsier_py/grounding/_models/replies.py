"""Reads an action from whatever a model has written."""

import re

from tarsier_py._base.geometry import Box
from tarsier_py.grounding._models.coordinates import Coordinates
from tarsier_py.grounding._reward import ACTION_TYPES, Action, Size

_LONGEST_REPLY = 20_000
_NUMBER = r"-?\d{1,9}(?:\.\d{1,20})?(?!\d)"
_KEY = r"""\b(?:{})["']?\s{{0,9}}[:=]\s{{0,9}}["']?"""
# The two corners of a box may each have brackets of their own.
_COMMA = r"(?:[)\]]?\s{0,20},\s{0,20}[(\[]?|\s{1,20})"
_LIST = rf"[(\[]\s{{0,20}}({_NUMBER}(?:{_COMMA}{_NUMBER}){{1,3}})\s{{0,20}}[)\]]"
_ELEMENT = re.compile(_KEY.format("element|element_id|candidate|id") + r"\[?[#@$]?(\d{1,9})\b", re.IGNORECASE)
_BARE_NUMBER = re.compile(r"\[?[#@$]?(\d{1,9})\]?\.?")
_TYPE = re.compile(
    _KEY.format("action|action_type|type") + r"([a-z_]{1,20})\b|\b(click|type|select|hover)\(", re.IGNORECASE
)
_CONFIDENCE = re.compile(_KEY.format("confidence") + f"({_NUMBER})")
_PLACE = re.compile(rf"{_LIST}|<point>\s{{0,9}}({_NUMBER}[ ,]{{1,9}}{_NUMBER})")
# Qwen's markup. Further pairs are further points, not a box's corner, and the label is the page's text.
_POINTS = re.compile(
    rf"<points\s{{1,9}}{_KEY.format('x1?')}({_NUMBER})[\"',\s]{{1,9}}{_KEY.format('y1?')}({_NUMBER})"
    r"(?:[^<]{0,2000}</points>)?"
)
_REFUSAL = re.compile(r"\b(?:not|cannot|can't|unable|nowhere)\b", re.IGNORECASE)
_AXES = [re.compile(_KEY.format(axis) + f"({_NUMBER})") for axis in "xy"]


def action_in(reply: object, coordinates: Coordinates, size: Size) -> Action:
    """JSON, also broken or amid prose, and calls such as click(start_box='(x,y)'). Anything else is invalid."""
    text = reply.rpartition("</think>")[2][-_LONGEST_REPLY:].strip() if isinstance(reply, str) else ""
    if is_refusal(text):
        return Action()
    text = _POINTS.sub(r"x=\1 y=\2", text)
    places = {}
    for match in _PLACE.finditer(text):
        numbers = [float(each) for each in re.findall(_NUMBER, match[1] or match[2])]
        if len(numbers) in (2, 4):
            # The last word is the answer, and what came before it was thought.
            places[len(numbers)] = coordinates.to_pixels(numbers, size)
    if 2 not in places and all(axes := [pattern.search(text) for pattern in _AXES]):
        named = [float(axis[1]) for axis in axes if axis]
        places[2] = coordinates.to_pixels(named[::-1] if coordinates.y_first else named, size)
    box = Box(*places[4]) if 4 in places else None
    element = [_BARE_NUMBER.fullmatch(text), *_ELEMENT.finditer(text)][-1]
    said = "".join(filter(None, [(), *_TYPE.findall(text)][-1])).lower()
    confidence = _CONFIDENCE.search(text)
    return Action(
        element=int(element[1]) if element else None,
        point=(places[2][0], places[2][1]) if 2 in places else box and box.center,
        box=box,
        type=next((each for each in ACTION_TYPES if each in said.replace("tap", "click").split("_")), None),
        confidence=min(1, max(0, float(confidence[1]))) if confidence else None,
    )


def has_known_type(action: Action) -> bool:
    return action.type in ACTION_TYPES


def is_refusal(text: str) -> bool:
    """Prose that denies something may hold numbers, and none of them is an answer."""
    return bool(_REFUSAL.search(text)) and not re.search(r"[{=]", text)
