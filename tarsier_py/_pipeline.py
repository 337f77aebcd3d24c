"""One read: capture the page, recognise what exists only as pixels, lay it out, and number its controls."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tarsier_py._capture.data import links_of, tables_of
from tarsier_py._capture.decode import Control, Decoder, Findings
from tarsier_py._capture.fetch import fetch
from tarsier_py._collector import collector_paused
from tarsier_py._drivers.base import Driver, Wire
from tarsier_py._element import Element, element_from
from tarsier_py._errors import TarsierError
from tarsier_py._geometry import Box, box_from
from tarsier_py._identity import Tags
from tarsier_py._render.content import Node
from tarsier_py._render.layout import Layout
from tarsier_py._render.marks import Marked
from tarsier_py._render.notation import note_for
from tarsier_py._settings import Settings, TextSource
from tarsier_py._snapshot import Snapshot

if TYPE_CHECKING:
    from tarsier_py._pixels.picture import Picture
    from tarsier_py.vision._types import Parser

_DETAILS = frozenset({"value", "placeholder", "state", "options"})
_NO_STATE: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Request:
    tag_text_elements: bool = False
    tagless: bool = False
    scope: object = "page"
    max_tokens: int | None = None
    keep_tags_showing: bool = False
    picture: bool = False
    recognise: bool = True
    """False where nobody will read the text."""
    internal: bool = False
    """Set for the reads that an action makes, which need no pixels and leave an overlay as it is."""


@dataclass(frozen=True, slots=True)
class Reading:
    snapshot: Snapshot
    picture: "Picture | None"
    marked: list[Marked]
    text_boxes: list[Box]
    page: Box
    content: Node | None


async def read(driver: Driver, tags: Tags, request: Request, settings: Settings) -> Reading:
    source = settings.effective_source if request.recognise and not request.internal else "dom"
    vision = None if request.internal else settings.vision
    async with settings.time_limit(driver.runtime):
        options = await _options(
            driver, request, pixels=source != "dom" or bool(vision) or request.picture or request.keep_tags_showing
        )
        capture = await fetch(driver, options, settings.timeout_s)
        found = Findings(list(driver.limitations))
        with collector_paused():
            content = Decoder(capture, options, found).document()
        picture = None
        if request.picture or source != "dom" or vision:
            picture = await _picture(driver, capture, options, found, source, is_whole=request.picture)
    # Recognition has time limits of its own, for each request to its engine.
    if picture and (source != "dom" or vision):
        content = await driver.runtime.offload(
            lambda: _recognised(content, capture, options, found, picture, settings, source, vision)
        )
    with collector_paused():
        return _reading(content, capture, found, picture, tags, request)


async def _picture(
    driver: Driver, capture: Wire, options: Wire, found: Findings, source: TextSource, *, is_whole: bool
) -> "Picture | None":
    from tarsier_py._pixels.picture import area_of_regions, area_of_scope, take_picture
    from tarsier_py._pixels.sight import opaque

    if is_whole or source == "ocr":
        area = area_of_scope(capture, options, found.warnings)
    else:
        area = area_of_regions(found.regions if source == "auto" else opaque(found.regions))
    return await take_picture(driver, capture, area, found.warnings) if area else None


def _reading(
    content: Node | None, capture: Wire, found: Findings, picture: "Picture | None", tags: Tags, request: Request
) -> Reading:
    layout = Layout(content)
    controls = _controls_in(layout)
    tags.start_read(capture["world"])
    tagged = _numbered(controls, tags, request.tagless)
    snapshot = Snapshot(
        url=capture["url"],
        title=capture["title"],
        elements={element.id: element for _, element in tagged},
        viewport=Box(*capture["viewport"]),
        warnings=tuple(dict.fromkeys(found.warnings)),
        _lines=layout.lines(text_has_tags=request.tag_text_elements),
        _tables=tuple(tables_of(capture)),
        _links=links_of(capture, controls),
    )
    marked = [_marked(control, element, control.drawn) for control, element in tagged if control.drawn]
    return Reading(snapshot, picture, marked, found.text_boxes, Box(*capture["page"]), content)


def _recognised(
    content: Node | None,
    capture: Wire,
    options: Wire,
    found: Findings,
    picture: "Picture",
    settings: Settings,
    source: TextSource,
    vision: "Parser | None",
) -> Node | None:
    from tarsier_py._pixels.recognise import fill_regions, whole_picture
    from tarsier_py._pixels.sight import tag_regions

    if vision:
        tag_regions(vision, picture, found, _controls_in(Layout(content)))
    if source == "auto":
        fill_regions(settings.engine, picture, found, Box(*capture["viewport"]), settings.timeout_s)
    if any("content" in region.wire for region in found.regions):
        content = Decoder(capture, options, Findings()).document()
    return whole_picture(settings.engine, picture, _controls_in(Layout(content))) if source == "ocr" else content


def _controls_in(layout: Layout) -> list[Control]:
    return [mark for mark in layout.marks() if isinstance(mark, Control)]


def _numbered(controls: list[Control], tags: Tags, tagless: bool) -> list[tuple[Control, Element]]:
    tagged = []
    for control in controls:
        wire = control.wire
        control.note = _note(wire, control.unread)
        if "key" in wire and not tagless:
            number = tags.number_for(control.world, wire["key"], control.patch)
            element = _element(control, number)
            tags.remember(control.world, wire["key"], element, control.patch)
            control.tag = element.tag
            tagged.append((control, element))
    return tagged


def _marked(control: Control, element: Element, drawn: Box) -> Marked:
    return Marked(element.id, element.symbol, drawn, Box(*control.wire["words"]) if "words" in control.wire else None)


async def _options(driver: Driver, request: Request, *, pixels: bool) -> Wire:
    scope = request.scope
    if isinstance(scope, str) and scope not in ("page", "viewport"):
        raise TarsierError(f'scope must be "page", "viewport" or a Locator, such as page.locator({scope!r}).')
    return {
        "viewportOnly": isinstance(scope, str) and scope == "viewport",
        "tagText": bool(request.tag_text_elements and not request.tagless),
        "pixels": bool(pixels),
        "clearOverlay": not request.internal,
        "scope": None if isinstance(scope, str) else await driver.addresses(scope),
        "placement": None,
        "window": None,
        "scrolls": True,
        "blocked": False,
    }


def _note(wire: Wire, unread: bool) -> str:
    if wire["role"] == "link" and wire["name"] == wire["text"] and not unread and _DETAILS.isdisjoint(wire):
        return ""
    return note_for(
        role=wire["role"],
        name=wire["name"],
        text="" if unread else wire["text"],
        labelled="labelled" in wire,
        value=wire.get("value"),
        placeholder=wire.get("placeholder", ""),
        state=wire.get("state", ()),
        options=wire.get("options", ()),
    )


def _element(control: Control, tag_id: int) -> Element:
    wire = control.wire
    return element_from(
        {
            "id": tag_id,
            "symbol": wire["symbol"],
            "role": wire["role"],
            "name": wire["name"] or wire.get("placeholder", ""),
            "box": box_from(wire["box"]),
            "text": wire["text"],
            "value": wire["text"] if wire["reason"] == "editable" else wire.get("value"),
            "state": frozenset(wire["state"]) if "state" in wire else _NO_STATE,
            "href": wire.get("href"),
            "options": tuple(wire["options"]) if "options" in wire else (),
            "source": "vision" if control.patch else "dom",
            "reason": wire["reason"],
            "_path": control.path,
            "_opening_tag": wire["html"],
            "_text_node_index": wire.get("textNodeIndex"),
        }
    )
