"""`tarsier inspect`: one HTML file with the screenshot and the text side by side."""

import base64
import hashlib
from html import escape
from importlib import resources
from pathlib import Path
from string import Template
from typing import Any

import click

from tarsier_py import Box, Element, Snapshot, TaggedPicture
from tarsier_py._base.bundles import bundle
from tarsier_py._base.geometry import intersection
from tarsier_py._cli import console
from tarsier_py._cli.options import ocr_options, output_option, page_options, reading_options
from tarsier_py._cli.reading import opened_page, tarsier_for

_WHY = {
    "native": "it is a native control",
    "editable": "it is editable",
    "editor": "it is a code editor",
    "hidden-field": "it shows a drop-down whose own field is hidden",
    "cross": "it is the cross of a chip or a tab",
    "hover": "it shows when the pointer is over its row",
    "backdrop": "it lies around a dialog, which a click on it may close",
    "role": "it has the role of a widget",
    "label": "it is the label of a hidden input",
    "area": "it is an area of an image map",
    "cursor": "a pointer cursor starts here",
    "listener": "it listens for clicks",
    "toggle": "an attribute says that it opens something",
    "focusable": "it takes the focus inside something that listens",
    "vision": "the screen parser found it in the pixels",
    "text": "it is plain text, and text tags were asked for",
}


@click.command()
@output_option("inspect.html")
@reading_options
@ocr_options
@page_options
def inspect(*, output: Path, tag_text_elements: bool, tagless: bool, **options: Any) -> None:
    """Write one HTML file that shows the screenshot of TARGET beside its text."""

    async def read() -> TaggedPicture:
        tarsier = tarsier_for(options)
        async with opened_page(options) as (page, scope):
            return await tarsier.tagged_picture(page, tag_text_elements, tagless, scope=scope)

    picture = console.run(read())
    console.warn(picture.snapshot.warnings)
    console.save(output, report(picture).encode())


def report(picture: TaggedPicture) -> str:
    snapshot = picture.snapshot
    script = f"{bundle('inspector')}.start()"
    return Template(resources.files("tarsier_py._cli").joinpath("inspector.html").read_text("utf-8")).substitute(
        title=escape(snapshot.title or "Untitled page"),
        url=escape(snapshot.url[:300]),
        warnings="".join(f"\nWarning: {escape(warning)}" for warning in snapshot.warnings),
        png=base64.b64encode(picture.png).decode(),
        boxes=_record_boxes(picture) + _boxes(picture),
        text=_text(snapshot),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _boxes(picture: TaggedPicture) -> str:
    """Large ones first, so that a button lies over its row."""
    boxes = sorted(picture.boxes.items(), key=lambda each: -each[1].width * each[1].height)
    return "".join(f'<div data-tag="{number}" style="{_place(box, picture.area)}"></div>' for number, box in boxes)


def _record_boxes(picture: TaggedPicture) -> str:
    divs = []
    for number, record in enumerate(picture.snapshot.records(), 1):
        fields = " | ".join(f"{key}: {value[:200]}" for key, value in record.fields.items() if value)
        details = escape(f"Record {number}\n{fields}")
        if box := intersection(record.box, picture.area):
            place = _place(box, picture.area)
            divs.append(f'<div class="record" data-tag="r{number}" data-details="{details}" style="{place}"></div>')
    return "".join(divs)


def _place(box: Box, area: Box) -> str:
    corner = f"left:{(box.left - area.left) / area.width:.4%};top:{(box.top - area.top) / area.height:.4%}"
    return f"{corner};width:{box.width / area.width:.4%};height:{box.height / area.height:.4%}"


def _text(snapshot: Snapshot) -> str:
    outline, pieces = snapshot._outline, []
    for index, line in enumerate(outline.lines):
        end = 0
        for start, stretch in outline.tag_places.get(index, ()):
            if element := snapshot.elements.get(-1 if stretch.number is None else stretch.number):
                span = f'<span tabindex="0" data-tag="{element.id}" data-details="{escape(_details(element))}">'
                pieces += [escape(line.text[end:start]), f"{span}{element.tag}</span>"]
                end = start + len(element.tag)
        pieces += [escape(line.text[end:]), "\n"]
    return "".join(pieces[:-1])


def _details(element: Element) -> str:
    why = _WHY.get(element.reason, element.reason)
    return f'{element.tag} {element.role} "{element.name}"\nSelector: {element.xpath}\nTagged because {why}.'
