"""Reads an action from whatever a model has written."""

import re

from tarsier_py._base.geometry import Box
from tarsier_py.grounding._models.coordinates import Coordinates
from tarsier_py.grounding._reward import ACTION_TYPES, Action, Point, Size

_LONGEST_REPLY = 20_000
_NUMBER = r"-?\d{1,9}(?:\.\d{1,20})?(?!\d)"
_KEY = r"""\b(?:{})["']?\s{{0,9}}[:=]\s{{0,9}}["']?"""
# The two corners of a box may each have brackets of their own.
_COMMA = r"(?:[)\]]?\s{0,20},\s{0,20}[(\[]?|\s{1,20})"
_LIST = rf"[(\[]\s{{0,20}}({_NUMBER}(?:{_COMMA}{_NUMBER}){{1,3}})\s{{0,20}}[)\]]"
_WHOLE = r"\[?[#@$]?(\d{1,9})\b(?!\.\d)\]?"
_BARE = re.compile(rf"[*`\"']{{0,3}}{_WHOLE}[*`\"'.]{{0,4}}")
_NAMED = re.compile(
    r"\b(?:element|element_id|candidate|id|cell|number|answer)(?:[a-z ]{0,60} is)?[\s\"':=*]{1,20}"
    rf"{_WHOLE}(?:\s?(?:,|-|to|or|and)?\s?(\d{{1,9}}))?",
    re.IGNORECASE,
)
_TYPE = re.compile(
    _KEY.format("action|action_type|type") + r"([a-z_]{1,20})\b(?!\|)|\b(click|type|select|hover)\(", re.IGNORECASE
)
_CONFIDENCE = re.compile(_KEY.format("confidence") + f"({_NUMBER})")
_PLACE = re.compile(rf"{_LIST}|<point>\s{{0,9}}({_NUMBER}[ ,]{{1,9}}{_NUMBER})")
# Qwen's markup. Further pairs are further points, not a box's corner, and the label is the page's text.
_POINTS = re.compile(
    rf"<points\s{{1,9}}{_KEY.format('x1?')}({_NUMBER})[\"',\s]{{1,9}}{_KEY.format('y1?')}({_NUMBER})"
    r"(?:[^<]{0,2000}</points>)?"
)
_REFUSAL = re.compile(r"\b(?:no|none|not|cannot|\w+n['’]t|unable|nowhere)\b", re.IGNORECASE)
_ERROR = re.compile(_KEY.format("error") + r"(?![\"']|null|false|none)\w", re.IGNORECASE)
_ACTION_LINE = re.compile(r"^\W{0,3}action\W{0,3}:", re.IGNORECASE | re.MULTILINE)
_CALL = re.compile(r"\b([a-z_]{1,20})\(\s{0,9}(?:\d|\w{1,20}=)", re.IGNORECASE)
_OTHER_ACTION = re.compile(r"scroll|drag|swipe|right|middle|double|long", re.IGNORECASE)
_AXES = [re.compile(_KEY.format(axis) + f"({_NUMBER})") for axis in "xy"]
# A denial in another language cannot be told from an answer, so a reply must have one of these forms.
_MARKED_UP = re.compile(r"[{=]|<point>|\b(?:click|type|select|hover)\(", re.IGNORECASE)
_ONLY_AN_ANSWER = re.compile(
    rf"(?:[\W_]*(?:answer|action|point|box)\W?:)?[\W\d]*|\W*(?:(?:the|answer:|it|is|in) ){{0,4}}{_NAMED.pattern}\W*",
    re.IGNORECASE,
)
# JSON that ends in a number may have lost the rest of it.
_CUT_OFF = re.compile(r"\{[^}]*\d\Z")


def action_in(reply: object, coordinates: Coordinates, size: Size) -> Action:
    """JSON, also broken or amid prose, and calls such as click(start_box='(x,y)'). Anything else is invalid.

    So is a reply that names two places, or an action such as a drag, which no Action can stand for.
    """
    text = _POINTS.sub(r"x=\1 y=\2", _answer_in(reply))
    lists = {tuple(map(float, re.findall(_NUMBER, match[1] or match[2]))) for match in _PLACE.finditer(text)}
    if all(axes := [pattern.search(text) for pattern in _AXES]):
        named = tuple(float(axis[1]) for axis in axes if axis)
        lists.add(named[::-1] if coordinates.y_first else named)
    points, boxes = ([coordinates.to_pixels(each, size) for each in lists if len(each) == count] for count in (2, 4))
    said = "".join(filter(None, [(), *_TYPE.findall(text)][-1])).lower()
    if len(points) > 1 or len(boxes) > 1 or _OTHER_ACTION.search(" ".join([said, *_CALL.findall(text)])):
        return Action()
    box = Box(*boxes[0]) if boxes else None
    point = (points[0][0], points[0][1]) if points else box and box.center
    if point and _is_corner(point, coordinates, size):
        return Action()
    confidence = _CONFIDENCE.search(text)
    return Action(
        element=number_in(reply),
        point=point,
        box=box,
        type=next((each for each in ACTION_TYPES if each in said.replace("tap", "click").split("_")), None),
        confidence=min(1, max(0, float(confidence[1]))) if confidence else None,
    )


def number_in(reply: object) -> int | None:
    """The one element or cell that a reply names. One that names several, as a copy of the list does, names none."""
    text = _answer_in(reply)
    if bare := _BARE.fullmatch(text):
        return int(bare[1])
    named = {int(each) for pair in _NAMED.findall(text) for each in pair if each}
    return named.pop() if len(named) == 1 else None


def _answer_in(reply: object) -> str:
    """A thought that never ends, and prose that denies something, may hold numbers, and none of them is an answer."""
    text = reply.rpartition("</think>")[2].partition("<think>")[0] if isinstance(reply, str) else ""
    text = text[-_LONGEST_REPLY:].strip()
    # What comes before JSON, or before a line that gives the action, is thought.
    if "{" in text:
        text = text[text.find("{") :]
    elif lines := list(_ACTION_LINE.finditer(text)):
        text = text[lines[-1].start() :]
    is_refusal = _ERROR.search(text) or (_REFUSAL.search(text) and not re.search(r"[{=]", text))
    is_answer = _MARKED_UP.search(text) or _ONLY_AN_ANSWER.fullmatch(text)
    return "" if is_refusal or not is_answer or _CUT_OFF.search(text) else text


def _is_corner(point: Point, coordinates: Coordinates, size: Size) -> bool:
    """A model that cannot point repeats the limits that it was told, and fractions of a side land there too."""
    written, limits = coordinates.from_pixels(point, size), coordinates.from_pixels(size, size)
    return all(min(abs(each), abs(each - limit)) <= 1 for each, limit in zip(written, limits, strict=True))
