"""Turns captures into one tree of phrases, with each frame's content in its place."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tarsier_py._base.geometry import Box, box_from, intersection
from tarsier_py._drivers.base import World
from tarsier_py._drivers.wire import (
    HEADING,
    ITEM,
    LANDMARK,
    RTL,
    UNDRAWN,
    WRAPPED,
    Capture,
    Edges,
    Options,
    WireArea,
    WireControl,
    WireFrame,
    WireRegion,
)
from tarsier_py._layout.layout import Layout
from tarsier_py._layout.notation import screens
from tarsier_py._read.capture import Document
from tarsier_py._read.fallback import fallback_content
from tarsier_py._read.numbering import CanvasPart
from tarsier_py._tree.content import STRIKE, Group, Kind, Mark, Node, Part, Phrase
from tarsier_py._tree.outline import BEHIND_A_DIALOG, UNDRAWN_AREA
from tarsier_py._tree.paths import Path, extended
from tarsier_py._tree.tables import Table

# Less than this share of a screen is a margin, and not worth scrolling to.
_LEAST_UNREAD_SCREENS = 0.04
_LARGE_CANVAS_PX = (200, 100)


@dataclass(slots=True, eq=False)
class Control(Mark):
    """A control as the tagger found it."""

    wire: WireControl = field(kw_only=True)
    path: Path = field(kw_only=True)
    world: World = field(kw_only=True)
    drawn: Box | None = field(kw_only=True)
    canvas_part: CanvasPart | None = field(default=None, kw_only=True)
    unread: bool = field(default=False, kw_only=True)
    """Whether OCR found none of its words, so that its name must stand in."""


@dataclass(slots=True, eq=False)
class Region:
    """A canvas, a picture or an embed."""

    document: Document
    index: int
    drawn: Box | None
    """The part that a screenshot of the whole page shows."""

    @property
    def wire(self) -> WireRegion:
        return self.document.wire["regions"][self.index]

    @property
    def may_hold_controls(self) -> bool:
        """Those of a picture, if it has any, are in the DOM."""
        return self.wire["kind"] != "img"

    @property
    def is_filled(self) -> bool:
        return self.index in self.document.recognised

    def fill(self, content: Node | None, tables: Sequence[Table] = ()) -> None:
        self.document.recognised[self.index] = content
        self.document.drawn_tables[self.index] = tables


@dataclass(slots=True)
class Findings:
    """What decoding comes across besides the tree."""

    warnings: list[str] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    text_boxes: list[Box] = field(default_factory=list)
    """Where a screenshot shows the page's own text. Filled only for a read that takes one."""


class Decoder:
    def __init__(
        self, document: Document, options: Options, found: Findings, frame_path: Path = (), window: Box | None = None
    ) -> None:
        self._document = document
        self._capture = capture = document.wire
        self._options = options
        self._viewport_only = options["viewportOnly"]
        self._with_pixels = options["pixels"]
        self._found = found
        self._frame_path = frame_path
        self._window = window or Box(*(capture["viewport"] if self._viewport_only else capture["page"]))

    def content(self) -> Node | None:
        """A dialog first, then bars at the top, the content, and bars at the bottom."""
        capture = self._capture
        self._found.warnings += capture["warnings"]
        viewport, page = Box(*capture["viewport"]), Box(*capture["page"])
        dialog = _by_position(self._nodes(capture["dialog"]))
        rest = [*self._layers("before"), *self._nodes([capture["content"]]), *self._layers("after")]
        if capture["modal"] and rest:
            rest.insert(0, _remark(BEHIND_A_DIALOG, viewport.top))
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

    def _phrase(
        self, first_line_bottom: float, flags: int, box: Edges, holder: Edges, wires: list[Any]
    ) -> Phrase | None:
        if self._document.signs and not (wires := self._document.signs.written_among(wires)):
            return None
        parts = [part if isinstance(part, str) else self._mark(part) for part in wires]
        has_words = self._with_pixels and any(isinstance(part, str) for part in parts)
        if has_words and not flags & UNDRAWN and (drawn := intersection(box_from(box), self._window)):
            self._found.text_boxes.append(drawn)
        return Phrase(
            parts,
            box_from(box),
            box_from(holder) if holder else None,
            first_line_bottom or None,
            bool(flags & WRAPPED),
            bool(flags & HEADING),
            bool(flags & ITEM),
        )

    def _mark(self, index: int) -> Part:
        if index < 0:
            return STRIKE
        wire = self._capture["controls"][index]
        drawn = intersection(box_from(wire["drawn"]), self._window) if "drawn" in wire else None
        if drawn and (wire.get("value") or wire.get("placeholder")):
            self._found.text_boxes.append(drawn)
        return Control(wire=wire, path=self._path(wire), world=self._document.world, drawn=drawn)

    def _path(self, wire: WireControl | WireFrame) -> Path:
        return extended(self._frame_path, wire["path"], closed="closed" in wire)

    def _group(
        self, kind: Kind, flags: int, own: Edges, holder: Edges, wires: list[Any], area: WireArea | None = None
    ) -> Node | None:
        children = self._filling(area, wires) if area else self._nodes(wires)
        if not children:
            return None
        if kind == "block" and len(children) == 1 < len(wires) and self._document.signs:
            # Without the icon that says nothing, it is no group.
            only = children[0]
            only.holder, only.item = box_from(holder), only.item or bool(flags & ITEM)
            return only
        box, rtl = box_from(own) if own else None, bool(flags & RTL)
        if box and area and "unread" in area:
            content = Group(children, rtl=rtl)
            children = [Group(_between_unread([content], box, area["unread"], " in this area"), "sequence")]
        if box and area and "undrawn" in area:
            sides = " and ".join(side if side in ("above", "below") else f"to the {side}" for side in area["undrawn"])
            note = _remark(f"{UNDRAWN_AREA} {sides}, drawn only when scrolled to or searched for", box.bottom)
            children = [Group([Group(children, "table" if kind == "table" else "block", rtl=rtl), note], "sequence")]
        return Group(children, kind, box, box_from(holder), bool(flags & ITEM), rtl, bool(flags & LANDMARK))

    def _filling(self, area: WireArea, wires: list[Any]) -> list[Node]:
        if "frame" in area:
            return self._frame(area["frame"])
        return self._region(area["region"]) if "region" in area else self._nodes(wires)

    def _region(self, index: int) -> list[Node]:
        """What was recognised in it, if its pixels have been read."""
        wire = self._capture["regions"][index]
        self._found.regions.append(Region(self._document, index, intersection(Box(*wire["drawn"]), self._window)))
        box, recognised = Box(*wire["box"]), self._document.recognised
        parts = [content] if (content := recognised.get(index)) else []
        is_large = box.width >= _LARGE_CANVAS_PX[0] and box.height >= _LARGE_CANVAS_PX[1]
        if index not in recognised and wire["kind"] == "canvas" and is_large:
            parts.append(Phrase([f"canvas of {box.width:.0f}x{box.height:.0f} px, not read"], box, remark=True))
        return [Group([*parts, *fallback_content(wire["fallback"], box)], "sequence")] if "fallback" in wire else parts

    def _frame(self, index: int) -> list[Node]:
        frame, inner = self._capture["frames"][index], self._document.frames[index]
        if isinstance(inner, str) or _has_not_loaded(frame, inner.wire):
            failure = inner if isinstance(inner, str) else "has not loaded"
            self._found.warnings.append(f"The frame {frame['source']!r} {failure}, so its content is missing.")
            return []
        drawn, first_region = Box(*frame["drawn"]), len(self._found.regions)
        window = intersection(drawn, self._window) or Box(0, 0, 0, 0)
        content = Decoder(inner, self._options, self._found, self._path(frame), window).content()
        # The browser paints a frame of another origin only while it is on screen.
        is_unpainted = inner.world is not self._document.world and not intersection(
            drawn, Box(*self._capture["viewport"])
        )
        if self._with_pixels and content and is_unpainted:
            self._found.warnings.append(f"The frame {frame['source']!r} is blank in a picture until you scroll to it.")
            del self._found.regions[first_region:]
        return [content] if content else []


def _by_position(nodes: list[Node]) -> list[Node]:
    return sorted(nodes, key=lambda node: (node.box.top, node.box.left))


def _has_not_loaded(frame: WireFrame, capture: Capture) -> bool:
    url, source = capture["url"], frame["source"]
    awaited = url == "about:blank" and bool(source) and not source.startswith(("about:", "javascript:"))
    return url.startswith(("chrome-error:", "about:neterror")) or (awaited and not capture["content"])


def _between_unread(nodes: list[Node], window: Box, unread: Sequence[float], where: str) -> list[Node]:
    above, below = unread
    before = [_remark(screens(above, f"above{where}"), window.top)] if above > _LEAST_UNREAD_SCREENS else []
    after = [_remark(screens(below, f"below{where}"), window.bottom)] if below > _LEAST_UNREAD_SCREENS else []
    return [*before, *nodes, *after]


def _remark(words: str, y: float) -> Phrase:
    return Phrase([words], Box(0, y, 0, y), remark=True)


def controls_in(layout: Layout) -> list[Control]:
    return [part for phrase in layout.phrases() for part in phrase.parts if isinstance(part, Control)]
