"""`tarsier inspect`: one HTML file with the screenshot and the text side by side."""

import base64
import hashlib
import re
from html import escape
from importlib import resources
from pathlib import Path
from string import Template
from typing import Any

import click

from tarsier_py._cli import console
from tarsier_py._cli.options import ocr_options, output_option, page_options, reading_options
from tarsier_py._cli.reading import opened_page, tarsier_for
from tarsier_py._drivers.base import bundle
from tarsier_py._element import Element
from tarsier_py._geometry import Box, intersection
from tarsier_py._pipeline import Reading, Request
from tarsier_py._render.notation import TAG
from tarsier_py._snapshot import Snapshot

_WHY = {
    "native": "it is a native control",
    "editable": "it is editable",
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

    async def read() -> tuple[bytes, Reading]:
        tarsier = tarsier_for(options)
        async with opened_page(options) as (page, scope):
            request = Request(tag_text_elements, tagless, scope, picture=True)
            return await tarsier._run(page, lambda visit: visit.image(request), timed=False)

    png, reading = console.run(read())
    console.warn(reading.snapshot.warnings)
    console.save(output, report(png, reading).encode())


def report(png: bytes, reading: Reading) -> str:
    snapshot = reading.snapshot
    script = f"{bundle('inspector')}.start()"
    return Template(resources.files("tarsier_py._cli").joinpath("inspector.html").read_text("utf-8")).substitute(
        title=escape(snapshot.title or "Untitled page"),
        url=escape(snapshot.url[:300]),
        warnings="".join(f"\nWarning: {escape(warning)}" for warning in snapshot.warnings),
        png=base64.b64encode(png).decode(),
        boxes=_boxes(reading, reading.picture.area) if reading.picture else "",
        text=_text(snapshot),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _boxes(reading: Reading, area: Box) -> str:
    """Large ones first, so that a button lies over its row."""
    divs = []
    for each in sorted(reading.marked, key=lambda each: -each.box.width * each.box.height):
        if box := intersection(each.box, area):
            corner = f"left:{(box.left - area.left) / area.width:.4%};top:{(box.top - area.top) / area.height:.4%}"
            size = f"width:{box.width / area.width:.4%};height:{box.height / area.height:.4%}"
            divs.append(f'<div data-tag="{each.number}" style="{corner};{size}"></div>')
    return "".join(divs)


def _text(snapshot: Snapshot) -> str:
    def span(tag: re.Match[str]) -> str:
        element = snapshot.elements.get(int(tag[1]))
        if element is None or element.tag != tag[0]:
            return tag[0]
        return f'<span tabindex="0" data-tag="{element.id}" data-details="{escape(_details(element))}">{tag[0]}</span>'

    return TAG.sub(span, escape(snapshot.text))


def _details(element: Element) -> str:
    why = _WHY.get(element.reason, element.reason)
    return f'{element.tag} {element.role} "{element.name}"\nSelector: {element.xpath}\nTagged because {why}.'
