"""Joins the structure of a capture and of its frames into one list of rows."""

import functools
import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from tarsier_py._base.geometry import box_from
from tarsier_py._base.secrets import Secrets
from tarsier_py._drivers.wire import Edges, WireControl, WireMarkup
from tarsier_py._read.capture import Document
from tarsier_py._read.decode import Control
from tarsier_py._read.looks.signs import TICK, Signs
from tarsier_py._read.tables_and_links import FOLLOWABLE
from tarsier_py._tree.declared import declared_from
from tarsier_py._tree.element import Element
from tarsier_py._tree.rows import NAME, VALUE, WORDS, Row
from tarsier_py._tree.structure import Structure


class _Source(NamedTuple):
    """What is kept of a document. It holds nothing of the browser."""

    nodes: str
    controls: list[WireControl]
    tags: list[int | None]
    signs: Signs | None
    frames: "list[_Source | None]"


def structure_of(document: Document, tagged: Sequence[tuple[Control, Element]], secrets: Secrets) -> Structure | None:
    if "structure" not in document.wire and document.wire["content"]:
        return None
    source = _source(document, {id(control.wire): element.id for control, element in tagged})
    elements = {element.id: element for _, element in tagged}
    declared = functools.partial(declared_from, document.wire.get("declared", "{}"), secrets.hidden)
    return Structure(
        functools.partial(_rows, source, secrets), elements, secrets.hidden(document.wire["url"]), declared
    )


def _source(document: Document, tags: dict[int, int]) -> _Source:
    controls = document.wire["controls"]
    frames = [_source(each, tags) if isinstance(each, Document) else None for each in document.frames]
    nodes = document.wire.get("structure", "[]")
    return _Source(nodes, controls, [tags.get(id(each)) for each in controls], document.signs, frames)


def _rows(source: _Source, secrets: Secrets) -> list[Row]:
    rows: list[Row] = []
    _add_document(rows, source, -1)
    return _redacted(rows, secrets) if secrets else rows


def _add_document(rows: list[Row], source: _Source, frame: int) -> None:
    places = {-1: frame}
    for index, (parent, *node) in enumerate(json.loads(source.nodes)):
        places[index] = len(rows)
        if isinstance(node[-1], dict):
            _add_element(rows, source, places[parent], *node)
        else:
            rows.append(_words(source, places[parent], *node))


def _words(source: _Source, parent: int, box: Edges, text: str, joint: str | None, struck: int, control: int) -> Row:
    tag = source.tags[control] if control >= 0 else None
    return Row(parent, WORDS, box_from(box), _encodable(text), joint, bool(struck), () if tag is None else (tag,))


def _add_element(
    rows: list[Row], source: _Source, parent: int, edges: Edges, name: str, classes: str, markup: WireMarkup
) -> None:
    own, box, href = len(rows), box_from(edges) if edges else None, markup.get("href", "")
    controls = markup.get("controls", ())
    rows.append(
        Row(
            parent,
            name,
            box,
            tags=tuple(tag for index in controls if (tag := source.tags[index]) is not None),
            classes=_encodable(classes),
            role=_encodable(markup.get("role", "")),
            href=_encodable(href) if FOLLOWABLE.match(href) else "",
            image=markup.get("image", ""),
            itemprop=_encodable(markup.get("itemprop", "")),
            label=_encodable(markup.get("label", "")),
            row_span=markup.get("rowSpan", 1),
            floats="floats" in markup,
            value=_encodable(markup.get("value", "")),
            title=_encodable(markup.get("title", "")),
            size=markup.get("size", 0),
            bold="bold" in markup,
        )
    )
    for wire in (source.controls[index] for index in controls):
        tick = TICK if "checked" in wire.get("state", ()) and "labelled" not in wire else ""
        if not wire["text"] and (text := wire.get("value") or (wire["name"] if href else tick)):
            rows.append(Row(own, NAME if href else VALUE, box_from(wire["box"]), text))
    if "sign" in markup and source.signs and (text := source.signs.written_in(markup["sign"])):
        rows.append(Row(own, WORDS, box, text.removeprefix("(").removesuffix(")")))
    if "frame" in markup and (frame := source.frames[markup["frame"]]):
        _add_document(rows, frame, own)


def _encodable(text: str) -> str:
    """Without halves of surrogate pairs, which no file can hold."""
    return text if text.isascii() else text.encode(errors="ignore").decode()


def _redacted(rows: list[Row], secrets: Secrets) -> list[Row]:
    texts = iter(secrets.hidden_across([row.text for row in rows if row.text]))

    def hidden(row: Row) -> dict[str, Any]:
        return {
            name: secrets.hidden(text)
            for name in ("classes", "href", "image", "label", "value", "title")
            if (text := getattr(row, name))
        }

    return [row._replace(text=row.text and next(texts), **hidden(row)) for row in rows]
