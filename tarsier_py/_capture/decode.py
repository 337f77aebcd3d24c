"""Turns captures into one tree of phrases, with each frame's content in its place."""

from dataclasses import dataclass, field

from tarsier_py._drivers.base import Wire, World
from tarsier_py._geometry import Box
from tarsier_py._paths import Path, extended
from tarsier_py._render.content import STRIKE, Group, Mark, Node, Part, Phrase
from tarsier_py._render.notation import screens

# Less than this share of a screen is a margin, and not worth scrolling to.
_LEAST_UNREAD_SCREENS = 0.04


@dataclass(slots=True, eq=False)
class Control(Mark):
    """A control as the tagger found it."""

    wire: Wire = field(kw_only=True)
    path: Path = field(kw_only=True)
    world: World = field(kw_only=True)


class Decoder:
    def __init__(self, capture: Wire, viewport_only: bool, warnings: list[str], frame_path: Path = ()) -> None:
        self._capture = capture
        self._viewport_only = viewport_only
        self._warnings = warnings
        self._frame_path = frame_path

    def document(self) -> Node | None:
        """A dialog first, then bars at the top, the content, and bars at the bottom."""
        capture = self._capture
        self._warnings += capture["warnings"]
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

    def _nodes(self, wires: list[Wire | None]) -> list[Node]:
        nodes = (self._phrase(wire) if "parts" in wire else self._group(wire) for wire in wires if wire)
        return [node for node in nodes if node]

    def _phrase(self, wire: Wire) -> Phrase:
        parts = [part if isinstance(part, str) else self._mark(part) for part in wire["parts"]]
        flags = "wrapped" in wire, "heading" in wire, "item" in wire
        holder = Box(*wire["holder"]) if "holder" in wire else None
        return Phrase(parts, Box(*wire["box"]), holder, wire.get("firstLineBottom"), *flags)

    def _mark(self, index: int) -> Part:
        if index < 0:
            return STRIKE
        wire = self._capture["controls"][index]
        return Control(wire=wire, path=self._path(wire), world=self._capture["world"])

    def _path(self, wire: Wire) -> Path:
        return extended(self._frame_path, wire["path"], closed="closed" in wire)

    def _group(self, wire: Wire) -> Group | None:
        children = self._frame(wire["frame"]) if "frame" in wire else self._nodes(wire["children"])
        if not children:
            return None
        box = Box(*wire["box"]) if "box" in wire else None
        if box and "unread" in wire:
            content = Group(children, rtl="rtl" in wire)
            children = [Group(_between_unread([content], box, wire["unread"], " in this area"), "sequence")]
        return Group(children, wire["kind"], box, Box(*wire["holder"]), "item" in wire, "rtl" in wire)

    def _frame(self, index: int) -> list[Node]:
        frame = self._capture["frames"][index]
        if failure := _failure_of(frame):
            self._warnings.append(f"The frame {frame['source']!r} {failure}, so its content is missing.")
            return []
        content = Decoder(frame["capture"], self._viewport_only, self._warnings, self._path(frame)).document()
        return [content] if content else []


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
