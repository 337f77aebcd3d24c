"""One read: capture the page, lay it out, number its controls, and freeze the result."""

from dataclasses import dataclass

from tarsier_py._capture.decode import Control, Decoder
from tarsier_py._capture.fetch import fetch
from tarsier_py._drivers.base import Driver, Wire
from tarsier_py._element import Element
from tarsier_py._errors import TarsierError
from tarsier_py._geometry import Box
from tarsier_py._identity import Tags
from tarsier_py._render.layout import Layout
from tarsier_py._render.notation import note_for
from tarsier_py._snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Request:
    tag_text_elements: bool = False
    tagless: bool = False
    scope: object = "page"

    @property
    def viewport_only(self) -> bool:
        return isinstance(self.scope, str) and self.scope == "viewport"


async def read(driver: Driver, tags: Tags, request: Request, timeout_s: float) -> Snapshot:
    capture = await fetch(driver, await _options(driver, request), timeout_s)
    warnings = list(driver.limitations)
    layout = Layout(Decoder(capture, request.viewport_only, warnings).document())
    controls = [mark for mark in layout.marks() if isinstance(mark, Control)]
    elements: dict[int, Element] = {}
    tags.start_read(capture["world"])
    for control in controls:
        control.note = _note(control.wire)
        if "key" in control.wire and not request.tagless:
            element = _element(control, tags.number_for(control.world, control.wire["key"]))
            elements[element.id] = element
            tags.remember(control.world, control.wire["key"], element)
            control.tag = element.tag
    return Snapshot(
        url=capture["url"],
        title=capture["title"],
        elements=elements,
        viewport=Box(*capture["viewport"]),
        warnings=tuple(dict.fromkeys(warnings)),
        _lines=layout.lines(text_has_tags=request.tag_text_elements),
    )


async def _options(driver: Driver, request: Request) -> Wire:
    scope = request.scope
    if isinstance(scope, str) and scope not in ("page", "viewport"):
        raise TarsierError(f'scope must be "page", "viewport" or a Locator, such as page.locator({scope!r}).')
    return {
        "viewportOnly": request.viewport_only,
        "tagText": bool(request.tag_text_elements and not request.tagless),
        "scope": None if isinstance(scope, str) else await driver.addresses(scope),
        "placement": None,
        "window": None,
        "scrolls": True,
        "blocked": False,
    }


def _note(wire: Wire) -> str:
    return note_for(
        role=wire["role"],
        name=wire["name"],
        text=wire["text"],
        labelled="labelled" in wire,
        value=wire.get("value"),
        placeholder=wire.get("placeholder", ""),
        state=wire.get("state", ()),
        options=wire.get("options", ()),
    )


def _element(control: Control, tag_id: int) -> Element:
    wire = control.wire
    return Element(
        id=tag_id,
        symbol=wire["symbol"],
        role=wire["role"],
        name=wire["name"] or wire.get("placeholder", ""),
        text=wire["text"],
        value=wire["text"] if wire["reason"] == "editable" else wire.get("value"),
        state=frozenset(wire.get("state", ())),
        href=wire.get("href"),
        options=tuple(wire.get("options", ())),
        box=Box(*wire["box"]),
        reason=wire["reason"],
        _path=control.path,
        _opening_tag=wire["html"],
        _text_node_index=wire.get("textNodeIndex"),
    )
