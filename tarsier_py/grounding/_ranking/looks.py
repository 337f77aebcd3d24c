"""How well each candidate's kind and shape suit the noun and the verb of the instruction."""

import math
import re

from tarsier_py.grounding._ranking.instruction import Instruction
from tarsier_py.grounding._ranking.scene import Column, Scene

# From this suitability on, a candidate counts as the kind that was asked for.
SUITABLE = 0.5
# In widths of the screen.
_LARGEST_ICON = 0.2
_FIRST_SCREEN = 0.6
_WORDS_IN_A_TITLE = 6
_KIND_FOR_ACTION = {"type": "field", "look up": "field", "select": "choice", "change": "choice", "check": "toggle"}


def _is_icon(scene: Scene, index: int) -> bool:
    box = scene.boxes[index]
    is_small = max(box.width, box.height) <= max(48, _LARGEST_ICON * scene.extent.width)
    return is_small and box.width < 2.2 * box.height and len(scene.texts[index]) <= 2 and scene.kinds[index] != "field"


def title_likeness(scene: Scene) -> Column:
    """An entry of a list is opened by its title, which is long or a heading."""
    return [
        min(1, len(text.split()) / _WORDS_IN_A_TITLE + len(text) / 150 + 0.6 * ("heading" in each.hints.split()))
        for text, each in zip(scene.texts, scene.candidates, strict=True)
    ]


def suitability(scene: Scene, asked: Instruction) -> Column:
    """Whether each is the kind of thing that the instruction's noun names."""
    kind, indexes = asked.kind, range(len(scene.boxes))
    if kind == "icon":
        return [1.0 if _is_icon(scene, at) else 0.3 * (not scene.worded[at]) for at in indexes]
    if kind == "image":
        return [(not scene.worded[at]) * (1.0 if scene.kinds[at] in ("image", "link") else 0.3) for at in indexes]
    if kind == "text":
        return [1.0 if scene.worded[at] else 0.5 * (scene.kinds[at] in ("text", "field")) for at in indexes]
    if kind == "button":
        share = {"button": 1.0, "toggle": 0.8, "image": 0.8, "link": 0.5}
        return [share.get(each, 0.2) for each in scene.kinds]
    if kind == "entry":
        return title_likeness(scene)
    if kind == "field":
        return [{"field": 1.0, "choice": 0.7, "toggle": 0.6}.get(each, 0.0) for each in scene.kinds]
    return [float(kind in ("", "option", each)) for each in scene.kinds]


def columns(scene: Scene, asked: Instruction, suitable: Column) -> dict[str, Column]:
    width = max(scene.extent.width, 1)
    # People point by place or by looks at what has no words to be called by.
    pointed = " when pointed at" * bool(asked.direction or asked.sides or asked.kind in ("icon", "image", "button"))
    found = {
        "is a field": [float(kind == "field") for kind in scene.kinds],
        f"is a button{pointed}": [float("button" in each.role.lower()) for each in scene.candidates],
        f"has no words{pointed}": [float(not worded) for worded in scene.worded],
        "size": [min(1, math.sqrt(max(0, box.width * box.height)) / (0.15 * width)) for box in scene.boxes],
        "is a backdrop": [float(min(box.width, box.height) > 0.7 * width) for box in scene.boxes],
        "is a line": [
            float(min(b.width, b.height) < 8 and not text) for b, text in zip(scene.boxes, scene.texts, strict=True)
        ],
        "depth": [math.tanh((box.top - scene.extent.top) / (_FIRST_SCREEN * width) / 3) for box in scene.boxes],
        "is a repeat": _repeats(scene),
    }
    if asked.kind not in ("", "option"):
        found[f"suits {asked.kind if asked.kind in ('icon', 'image', 'text', 'button', 'entry') else 'noun'}"] = (
            suitable
        )
    if asked.kind == "image":
        found["size of an image"] = found["size"]
    if wanted := _KIND_FOR_ACTION.get(asked.action):
        found[f"suits {asked.action}"] = [float(kind == wanted) for kind in scene.kinds]
    return found


def _repeats(scene: Scene) -> Column:
    seen: set[str] = set()
    column = []
    for text, name in zip(scene.texts, scene.names, strict=True):
        key = re.sub(r"\d+", "", text or name)
        column.append(float(key in seen))
        seen.add(key)
    return column
