"""Puts recognised words where they belong: in the page's canvases and pictures, or in place of all its text."""

import time
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from tarsier_py._base.geometry import Box, BoxIndex, distance_from, holds, intersection, moved
from tarsier_py._base.images import ImageSource, load_image
from tarsier_py._drivers.wire import Options
from tarsier_py._layout.layout import Layout
from tarsier_py._layout.words import Loose, grouped
from tarsier_py._read.decode import Control, Findings, Region
from tarsier_py._read.pixels.canvas_tags import fill_with
from tarsier_py._read.pixels.picture import Picture
from tarsier_py._read.pixels.sightings import Sighting, on_the_page, phrases_among
from tarsier_py._tree.content import Node
from tarsier_py.ocr import OCRService
from tarsier_py.ocr._recognition import read_words

if TYPE_CHECKING:
    from PIL.Image import Image

# Pictures are packed onto sheets, since each call costs time and perhaps money. The margin keeps their lines apart.
_SHEET_PX = (1400, 1000)
_MARGIN_PX = 48
_FIELD_ROLES = frozenset({"textbox", "searchbox", "spinbutton", "combobox", "listbox"})

Sheet = list[tuple[Region, "Image", tuple[int, int]]]


def text_of_image(engine: OCRService, source: ImageSource) -> str:
    words = _words(engine, load_image(source), 0, 0, 1)
    return Layout(grouped(words)).outline().text


def _words(engine: OCRService, image: "Image", x: float, y: float, scale: float) -> list[Loose]:
    found = ((" ".join(word.text.split()), word.box) for word in read_words(engine, image))
    return [Loose([text], moved(box, x, y, 1 / scale)) for text, box in found if text and box.height > 0]


def whole_picture(engine: OCRService, picture: Picture, controls: Sequence[Control]) -> Node | None:
    """The words of the whole screenshot. Tags are placed by their boxes, so OCR can neither lose nor garble one."""
    area = picture.area
    words = _words(engine, picture.crop(area), area.left, area.top, picture.scale)
    index = BoxIndex((word.box, word) for word in words)
    alone: list[Loose] = []
    silenced: set[int] = set()
    for control in controls:
        if not (drawn := control.drawn and intersection(control.drawn, area)):
            continue
        inside = [word for box, word in index.overlapping(drawn) if _is_in(box, drawn) and id(word) not in silenced]
        if _is_known_better(control, drawn):
            border = [word for _, word in index.overlapping(drawn) if not any(map(str.isalnum, str(word.parts[-1])))]
            silenced.update(map(id, inside + border))
            inside = []
        own = Box(*control.wire.get("words", drawn))
        if labels := [word for word in inside if _is_in(word.box, own)] or inside:
            first = min(labels, key=lambda word: word.box.top)
            start = min((w for w in labels if w.box.top < first.box.center[1]), key=lambda word: word.box.left)
            start.parts.insert(len(start.parts) - 1, control)
        else:
            control.unread = True
            alone.append(Loose([control], drawn._replace(bottom=min(drawn.bottom, drawn.top + 32))))
    kept = [word if id(word) not in silenced else word._replace(parts=word.parts[:-1]) for word in words]
    return grouped([word for word in kept if word.parts] + alone)


def _is_in(word: Box, control: Box) -> bool:
    """OCR may join a short label to its neighbour, as in "new|past"."""
    return holds(control, word.center) or (
        holds(word, Box(*control).center) and control[3] - control[1] < 3 * word.height
    )


def _is_known_better(control: Control, drawn: Box) -> bool:
    """A field's value is exact, and masked if need be. An icon would be read as a stray letter."""
    wire = control.wire
    return not wire["text"] and (wire["role"] in _FIELD_ROLES or max(drawn.width, drawn.height) <= 48)


def fill_regions(
    engine: OCRService, picture: Picture, found: Findings, options: Options, viewport: Box, patience_s: float
) -> None:
    """Gives each region its content, nearest the viewport first, for as long as there is time."""
    drawn = [(region, region.drawn) for region in found.regions if region.drawn]
    hidden = len(found.regions) - len(drawn)
    drawn = [(region, box) for region, box in drawn if not region.is_filled]
    drawn.sort(key=lambda pair: distance_from(viewport, pair[1].top, pair[1].bottom))
    dom_text = BoxIndex((box, None) for box in found.text_boxes)
    seen: BoxIndex[None] = BoxIndex()
    give_up_at = time.monotonic() + patience_s
    for sheet in _sheets([(region, picture.crop(box)) for region, box in drawn]):
        if time.monotonic() > give_up_at:
            break
        for region, words in _read_sheet(engine, sheet, picture.scale):
            # The page's own text can lie over a picture, and so can another picture.
            new = [
                word
                for word in words
                if not dom_text.covers_centre_of(word.box) and not seen.covers_centre_of(word.box)
            ]
            for word in new:
                seen.add(word.box, None)
            if region.wire["kind"] == "canvas" and (box := region.drawn):
                fill_with(region, _phrases(new, picture, box), options, tags_all=False)
            else:
                region.fill(grouped(new))
    if unread := sum(not region.is_filled for region, _ in drawn):
        found.warnings.append(f"{unread} pictures were not read in time. Read less at once, or raise timeout_s.")
    if hidden:
        found.warnings.append(f"{hidden} pictures are scrolled out of sight in inner areas, and were not read.")


def _phrases(words: list[Loose], picture: Picture, drawn: Box) -> list[Sighting]:
    scale = picture.scale
    in_pixels = [word._replace(box=moved(word.box, -drawn.left * scale, -drawn.top * scale, scale)) for word in words]
    return on_the_page(phrases_among(in_pixels, picture.crop(drawn)), drawn, scale)


def _sheets(crops: list[tuple[Region, "Image"]]) -> Iterator[Sheet]:
    sheet: Sheet = []
    x = y = shelf = 0
    for region, crop in crops:
        if x and x + crop.width > _SHEET_PX[0]:
            x, y, shelf = 0, y + shelf + _MARGIN_PX, 0
        if sheet and y + crop.height > _SHEET_PX[1]:
            yield sheet
            sheet, x, y, shelf = [], 0, 0, 0
        sheet.append((region, crop, (x, y)))
        x, shelf = x + crop.width + _MARGIN_PX, max(shelf, crop.height)
    if sheet:
        yield sheet


def _read_sheet(engine: OCRService, sheet: Sheet, scale: float) -> Iterator[tuple[Region, list[Loose]]]:
    from PIL import Image

    size = max(x + crop.width for _, crop, (x, _) in sheet), max(y + crop.height for _, crop, (_, y) in sheet)
    image = Image.new("RGB", size, "white")
    for _, crop, corner in sheet:
        image.paste(crop, corner)
    words = _words(engine, image, 0, 0, 1)
    for region, crop, (x, y) in sheet:
        left, top, *_ = region.drawn or (0, 0)
        own = (word for word in words if holds(Box(x, y, x + crop.width, y + crop.height), word.box.center))
        yield region, [word._replace(box=moved(word.box, left - x / scale, top - y / scale, 1 / scale)) for word in own]
