"""Takes secrets out of what was read, before any of it is cut short or given a tag."""

import itertools
from collections.abc import Iterable
from typing import Any, cast

from tarsier_py._base.geometry import Box
from tarsier_py._base.secrets import Secrets
from tarsier_py._read.decode import Control
from tarsier_py._tree.content import Mark, Phrase

_SHOWN = ("text", "value", "placeholder")
_UNSHOWN = ("name", "href", "html", "options")


def redact(phrases: Iterable[Phrase], secrets: Secrets) -> list[Box]:
    """Changes the phrases in place, and gives the boxes in which the page shows a secret."""
    boxes: list[Box] = []
    places = [(phrase, index, part) for phrase in phrases for index, part in enumerate(phrase.parts)]
    # The keys of a keypad and the pages of a list spell many a code, so a run ends at a control.
    for is_mark, run in itertools.groupby(places, lambda place: isinstance(place[2], Mark)):
        if is_mark:
            controls = [part for _, _, part in run if isinstance(part, Control)]
            boxes += [Box(*each.wire["box"]) for each in controls if _redact_control(each, secrets)]
            continue
        words = [(phrase, index, part) for phrase, index, part in run if isinstance(part, str)]
        for (phrase, index, was), now in zip(words, secrets.hidden_across([w[2] for w in words]), strict=True):
            if now != was:
                phrase.parts[index] = now
                boxes.append(phrase.box)
    return boxes


def _redact_control(control: Control, secrets: Secrets) -> bool:
    wire = cast("dict[str, Any]", control.wire)
    shown = [wire.get(key) for key in _SHOWN]
    wire.update({key: secrets.hidden_in(wire[key]) for key in (*_SHOWN, *_UNSHOWN) if key in wire})
    return shown != [wire.get(key) for key in _SHOWN] or secrets.are_in(wire.get("value", ""))
