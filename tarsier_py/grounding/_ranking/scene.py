"""The candidates of one screen, with what does not depend on the instruction."""

import functools
import re
from collections.abc import Sequence
from urllib.parse import unquote

from tarsier_py._base.geometry import Box, BoxIndex, bounds
from tarsier_py.grounding._candidate import Candidate
from tarsier_py.grounding._ranking.words import spoken, tokens

Column = list[float]
"""One measure, for each candidate."""

_KINDS_OF_ROLE = {
    "toggle": r"check|radio|switch|toggle",
    "field": r"textbox|searchbox|spinbutton|edit|input|field|autocomplete",
    "choice": r"combobox|listbox|spinner|^select$",
    "image": r"image|img|icon|picture|photo",
    "button": r"button|tab|menuitem",
    "link": r"link|^a$",
    "text": r"text|label|heading",
}
_LONGEST_TEXT = 300
# In heights of the control.
_FARTHEST_CAPTION = 1.5


class Scene:
    def __init__(self, candidates: Sequence[Candidate]) -> None:
        self.candidates = candidates
        self.boxes = [each.box for each in candidates]
        self.extent = bounds(self.boxes)
        self.kinds = [_kind_of(each.role, bool(each.options), bool(each.text)) for each in candidates]
        self.worded = [any(map(str.isalnum, each.text)) for each in candidates]
        self.texts = [each.text[:_LONGEST_TEXT] for each in candidates]
        self.names = [each.name[:_LONGEST_TEXT] if each.name != each.text else "" for each in candidates]
        self.hints = [f"{each.hints} {_telling_part(each.href)}" for each in candidates]
        self.labels = self._labels()
        self.shown = " | ".join(["", *(" ".join(tokens(text)) for text in (*self.texts, *self.names, *self.labels))])

    def sentences(self) -> list[str]:
        """What each would be called aloud."""
        parts = zip(self.texts, self.names, self.labels, self.kinds, strict=True)
        return [
            spoken(f"{label} {name or text}" if kind in ("field", "toggle", "choice") else _fuller(text, name) or label)
            for text, name, label, kind in parts
        ]

    def _labels(self) -> list[str]:
        """A control without words is named by the plain text beside it."""
        plain = zip(self.boxes, self.texts, self.kinds, self.worded, strict=True)
        index = BoxIndex((box, text) for box, text, kind, worded in plain if worded and kind == "text")
        return [
            each.label[:_LONGEST_TEXT] or ("" if worded and kind != "field" else _caption(each.box, kind, index))
            for each, kind, worded in zip(self.candidates, self.kinds, self.worded, strict=True)
        ]


def _fuller(text: str, name: str) -> str:
    return text if len(text) > 2 and any(map(str.isalpha, text)) else f"{text} {name}".strip()


@functools.lru_cache(maxsize=1000)
def _kind_of(role: str, has_options: bool, has_text: bool) -> str:
    kind = next((kind for kind, pattern in _KINDS_OF_ROLE.items() if re.search(pattern, role.lower())), "")
    if kind == "choice" and role == "combobox" and not has_options and not has_text:
        return "field"
    return kind or ("text" if has_text else "image")


def _telling_part(href: str | None) -> str:
    return " ".join(
        re.findall(r"[^\W\d_]{3,}", unquote(re.sub(r"^https?://(www\.)?|(?<=.{120})[^#]+", "", href or ""))[:200])
    )


def _caption(box: Box, kind: str, index: BoxIndex[str]) -> str:
    reach = _FARTHEST_CAPTION * min(box.height, 200)
    across = 8 * reach if kind in ("toggle", "field") else reach
    around = Box(box.left - across, box.top - reach, box.right + across, min(box.bottom, box.top + 2000) + reach)

    def distance(other: Box) -> float:
        wide, high = gap_between(box, other)
        follows_a_field = kind == "field" and (other.top >= box.bottom or other.left >= box.right)
        return wide / across + (high / reach + 0.3 if high else 0) + follows_a_field + bool(wide and high)

    near = index.overlapping(around) if reach > 0 else []
    return min(near, key=lambda pair: distance(pair[0]))[1] if near else ""


def gap_between(a: Box, b: Box) -> tuple[float, float]:
    """Across and down. It is 0 along an axis on which they overlap."""
    return max(a[0] - b[2], b[0] - a[2], 0), max(a[1] - b[3], b[1] - a[3], 0)


def relative(column: Column) -> Column:
    best = max(column)
    return [value / best for value in column] if best > 0 else column


def product(a: Column, b: Column) -> Column:
    return [x * y for x, y in zip(a, b, strict=True)]


def greatest(*columns: Column) -> Column:
    return list(map(max, *columns))
