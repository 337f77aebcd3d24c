"""Turns captures into one tree of phrases, with each frame's content in its place."""

from dataclasses import dataclass, field
from typing import Any

from tarsier_py._drivers.base import Wire, World
from tarsier_py._geometry import Box, box_from, intersection
from tarsier_py._identity import Patch
from tarsier_py._paths import Path, extended
from tarsier_py._render.content import STRIKE, Group, Kind, Mark, Node, Part, Phrase
from tarsier_py._render.notation import screens

# Less than this share of a screen is a margin, and not worth scrolling to.
_LEAST_UNREAD_SCREENS = 0.04
_LARGE_CANVAS_PX = (200, 100)
# As in tagger_js/src/wire.ts.
_WRAPPED, _HEADING, _ITEM, _UNDRAWN, _RTL = 1, 2, 4, 8, 16
_PHRASE_FLAGS = [(bool(flags & _WRAPPED), bool(flags & _HEADING), bool(flags & _ITEM)) for flags in range(_RTL)]

Edges = list[float]


@dataclass(slots=True, eq=False)
class Control(Mark):
    """A control as the tagger found it."""

    wire: Wire = field(kw_only=True)
    path: Path = field(kw_only=True)
    world: World = field(kw_only=True)
    drawn: Box | None = field(kw_only=True)
    patch: Patch | None = field(default=None, kw_only=True)
    unread: bool = field(default=False, kw_only=True)
    """Whether OCR found none of its words, so that its name must stand in."""


@dataclass(slots=True, eq=False)
class Region:
    """A canvas, a picture or an embed."""

    wire: Wire
    world: World
    drawn: Box | None
    """The part that a screenshot of the whole page shows."""


@dataclass(slots=True)
class Findings:
    """What decoding comes across besides the tree."""

    warnings: list[str] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    text_boxes: list[Box] = field(default_factory=list)
    """Where a screenshot shows the page's own text. Filled only for a read that takes one."""


class Decoder:
    def __init__(
        self, capture: Wire, options: Wire, found: Findings, frame_path: Path = (), window: Box | None = None
    ) -> None:
        self._capture = capture
        self._options = options
        self._viewport_only = options["viewportOnly"]
        self._with_pixels = options["pixels"]
        self._found = found
        self._frame_path = frame_path
        self._window = window or Box(*capture["viewport" if self._viewport_only else "page"])

    def document(self) -> Node | None:
        """A dialog first, then bars at the top, the content, and bars at the bottom."""
        capture = self._capture
        self._found.warnings += capture["warnings"]
        viewport, page = Box(*capture["viewport"]), Box(*capture["page"])
        dialog = _by_position(self._nodes(capture["dialog"]))
        rest = [*self._layers("before"), *self._nodes([capture["content"]]), *self._layers("after")]
        if capture["modal"] and rest:
            rest.insert(0, _remark("behind a dialog or an overlay: no tags until it closes", viewport.top))
        nodes = dialog + rest
        if self._viewport_only and viewport.height > 0:
            above, below = viewport.top - page.top, page.bottom - viewport.bottom
            where = " in this frame" if self._frame_path else ""
            nodes = _between_unread(nodes, viewport, (above / viewport.height, below / viewport.height), where)
        return Group(nodes, "sequence") if nodes else None

    def _layers(self, place: str) -> list[Node]:
        return _by_position(self._nodes([each["node"] for each in self._capture["layers"] if each["place"] == place]))

    def _nodes(self, wires: list[Any]) -> list[Node]:
        nodes = [self._group(*wire) if isinstance(wire[0], str) else self._phrase(*wire) for wire in wires if wire]
        return [node for node in nodes if node]

    def _phrase(self, first_line_bottom: float, flags: int, box: Edges, holder: Edges, wires: list[Any]) -> Phrase:
        parts = [part if isinstance(part, str) else self._mark(part) for part in wires]
        has_words = self._with_pixels and any(isinstance(part, str) for part in parts)
        if has_words and not flags & _UNDRAWN and (drawn := intersection(box_from(box), self._window)):
            self._found.text_boxes.append(drawn)
        wrapped, heading, item = _PHRASE_FLAGS[flags]
        return Phrase(
            parts,
            box_from(box),
            box_from(holder) if holder else None,
            first_line_bottom or None,
            wrapped,
            heading,
            item,
        )

    def _mark(self, index: int) -> Part:
        if index < 0:
            return STRIKE
        wire = self._capture["controls"][index]
        drawn = intersection(wire["drawn"], self._window) if "drawn" in wire else None
        if drawn and (wire.get("value") or wire.get("placeholder")):
            self._found.text_boxes.append(drawn)
        return Control(wire=wire, path=self._path(wire), world=self._capture["world"], drawn=drawn)

    def _path(self, wire: Wire) -> Path:
        return extended(self._frame_path, wire["path"], closed="closed" in wire)

    def _group(
        self, kind: Kind, flags: int, own: Edges, holder: Edges, wires: list[Any], area: Wire | None = None
    ) -> Group | None:
        children = self._filling(area, wires) if area else self._nodes(wires)
        if not children:
            return None
        box, rtl = box_from(own) if own else None, bool(flags & _RTL)
        if box and area and "unread" in area:
            content = Group(children, rtl=rtl)
            children = [Group(_between_unread([content], box, area["unread"], " in this area"), "sequence")]
        return Group(children, kind, box, box_from(holder), bool(flags & _ITEM), rtl)

    def _filling(self, area: Wire, wires: list[Any]) -> list[Node]:
        if "frame" in area:
            return self._frame(area["frame"])
        return self._region(area["region"]) if "region" in area else self._nodes(wires)

    def _region(self, index: int) -> list[Node]:
        """What was recognised in it, if its pixels have been read."""
        wire = self._capture["regions"][index]
        self._found.regions.append(Region(wire, self._capture["world"], intersection(wire["drawn"], self._window)))
        if "content" in wire:
            return [wire["content"]] if wire["content"] else []
        box = Box(*wire["box"])
        if wire["kind"] != "canvas" or box.width < _LARGE_CANVAS_PX[0] or box.height < _LARGE_CANVAS_PX[1]:
            return []
        return [Phrase([f"canvas of {box.width:.0f}x{box.height:.0f} px, not read"], box, remark=True)]

    def _frame(self, index: int) -> list[Node]:
        frame = self._capture["frames"][index]
        if failure := _failure_of(frame):
            self._found.warnings.append(f"The frame {frame['source']!r} {failure}, so its content is missing.")
            return []
        window = intersection(frame["drawn"], self._window) or Box(0, 0, 0, 0)
        first_region = len(self._found.regions)
        content = Decoder(frame["capture"], self._options, self._found, self._path(frame), window).document()
        if self._with_pixels and content and self._is_unpainted(frame):
            self._found.warnings.append(f"The frame {frame['source']!r} is blank in a picture until you scroll to it.")
            del self._found.regions[first_region:]
        return [content] if content else []

    def _is_unpainted(self, frame: Wire) -> bool:
        """The browser paints a frame of another origin only while it is on screen."""
        is_foreign = frame["capture"]["world"] is not self._capture["world"]
        return is_foreign and not intersection(frame["drawn"], Box(*self._capture["viewport"]))


def _by_position(nodes: list[Node]) -> list[Node]:
    return sorted(nodes, key=lambda node: (node.box.top, node.box.left))


def _failure_of(frame: Wire) -> str | None:
    if frame["capture"] is None:
        return str(frame["failure"])
    url, source = frame["capture"]["url"], frame["source"]
    awaited = url == "about:blank" and source and not source.startswith(("about:", "javascript:"))
    unloaded = url.startswith(("chrome-error:", "about:neterror")) or (awaited and not frame["capture"]["content"])
    return "has not loaded" if unloaded else None


def _between_unread(nodes: list[Node], window: Box, unread: tuple[float, float], where: str) -> list[Node]:
    above, below = unread
    before = [_remark(screens(above, f"above{where}"), window.top)] if above > _LEAST_UNREAD_SCREENS else []
    after = [_remark(screens(below, f"below{where}"), window.bottom)] if below > _LEAST_UNREAD_SCREENS else []
    return [*before, *nodes, *after]


def _remark(words: str, y: float) -> Phrase:
    return Phrase([words], Box(0, y, 0, y), remark=True)
