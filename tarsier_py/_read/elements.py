"""Gives each control of a read its tag, its note and its Element."""

from tarsier_py._base.geometry import Box, box_from
from tarsier_py._layout.notation import note_for
from tarsier_py._marks.placement import Marked
from tarsier_py._read.decode import Control
from tarsier_py._read.numbering import Tags
from tarsier_py._read.repeats import shortened_names
from tarsier_py._tree.element import Element, element_from
from tarsier_py._tree.outline import Note


def numbered(controls: list[Control], tags: Tags | None) -> list[tuple[Control, Element]]:
    """Those that can be used. Without `tags` the controls get only their notes."""
    tagged = []
    names = shortened_names([control.wire for control in controls])
    for index, control in enumerate(controls):
        control.note = _note(control, names.get(index))
        if tags and "key" in control.wire:
            key = control.wire["key"]
            element = _element(control, tags.number_for(control.world, key, control.canvas_part))
            tags.remember(control.world, key, element, control.canvas_part)
            control.tag, control.number = element.tag, element.id
            tagged.append((control, element))
        # A snapshot keeps the control's place in the tree, and must not keep the browser alive through it.
        del control.world
    return tagged


def marked(tagged: list[tuple[Control, Element]]) -> list[Marked]:
    return [
        Marked(element.id, element.symbol, each.drawn, Box(*each.wire["words"]) if "words" in each.wire else None)
        for each, element in tagged
        if each.drawn
    ]


def _note(control: Control, name: str | None) -> Note | None:
    wire = control.wire
    return note_for(
        role=wire["role"],
        name=wire["name"] if name is None or control.unread else name,
        text="" if control.unread else wire["text"],
        labelled="labelled" in wire,
        value=wire.get("value"),
        placeholder=wire.get("placeholder", ""),
        state=wire.get("state", ()),
        options=wire.get("options", ()),
        ends=wire.get("range", ()),
        undrawn_lines=wire.get("undrawnLines", 0),
    )


def _element(control: Control, tag_id: int) -> Element:
    wire = control.wire
    href = wire.get("href")
    return element_from(
        {
            "id": tag_id,
            "symbol": wire["symbol"],
            "role": wire["role"],
            "name": wire["name"] or wire.get("placeholder", ""),
            "box": box_from(wire["box"]),
            "text": wire["text"],
            "value": wire["text"] if wire["reason"] == "editable" else wire.get("value"),
            "state": frozenset(wire.get("state", ())),
            # A script is no address, and its arguments may hold a token.
            "href": "javascript:" if href and href.startswith("javascript:") else href,
            "options": tuple(wire.get("options", ())),
            "source": "vision" if control.canvas_part else "dom",
            "reason": wire["reason"],
            "_path": control.path,
            "_opening_tag": wire["html"],
            "_text_node_index": wire.get("textNodeIndex"),
        }
    )
