"""Tags what a screen parser finds in a page's canvases and embeds."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from tarsier_py._capture.decode import Control, Findings, Region
from tarsier_py._geometry import Box, BoxIndex, holds, moved, shared_area
from tarsier_py._identity import Patch
from tarsier_py._pixels.picture import Picture
from tarsier_py._pixels.thumbnails import is_flat, thumbnail
from tarsier_py._render.words import Loose, grouped

if TYPE_CHECKING:
    from tarsier_py.vision._types import Parser, ScreenElement

_MOST_TAGS_IN_A_REGION = 100
# A box that the detector is surer of than this is kept even if it is blank, as the inside of an empty field is.
_SURE = 0.3


def opaque(regions: Sequence[Region]) -> list[Region]:
    """A picture is left out: its controls, if it has any, are in the DOM."""
    return [region for region in regions if region.wire["kind"] != "img"]


def tag_regions(parser: "Parser", picture: Picture, found: Findings, controls: Sequence[Control]) -> None:
    """Gives each opaque region its "content"."""
    parsed: list[Box] = []
    for region in opaque(found.regions):
        if not (drawn := region.drawn):
            continue
        # The layers of a chart or a map show in one picture, which is parsed once.
        if any(shared_area(drawn, other) > 0.95 * drawn.width * drawn.height for other in parsed):
            region.wire["content"] = None
            continue
        parsed.append(drawn)
        # The DOM's own text and controls can lie over a canvas. One that holds it is not such a control.
        half = 0.5 * drawn.width * drawn.height
        over = [each.drawn for each in controls if each.drawn and shared_area(each.drawn, drawn) < half]
        new = list(_distinct(parser.parse(picture.crop(drawn)).elements, picture, drawn, [*found.text_boxes, *over]))
        if (surplus := len(new) - _MOST_TAGS_IN_A_REGION) > 0:
            found.warnings.append(f"{surplus} doubtful boxes in a {region.wire['kind']} were left out.")
        region.wire["content"] = grouped([_loose(*each, region, picture) for each in new[:_MOST_TAGS_IN_A_REGION]])


def _distinct(
    elements: Sequence["ScreenElement"], picture: Picture, drawn: Box, known: list[Box]
) -> Iterator[tuple["ScreenElement", Box]]:
    """One tag for one thing, with its box on the page. Each spare one would cost tokens at every step."""
    taken = BoxIndex((box, None) for box in known)
    # Doubtful boxes without words come last, so that they give way.
    for element in sorted(elements, key=lambda each: each.kind == "icon" and each.score < _SURE and not each.has_words):
        box = moved(element.box, drawn.left, drawn.top, 1 / picture.scale)
        doubtful = element.kind == "icon" and element.score < _SURE
        near = [other for other, _ in taken.overlapping(box)]
        if any(holds(other, box.center) or (doubtful and holds(box, other.center)) for other in near):
            continue
        if not (doubtful and is_flat(thumbnail(picture.crop(box)))):
            taken.add(box, None)
            yield element, box


def _loose(element: "ScreenElement", box: Box, region: Region, picture: Picture) -> Loose:
    content = " ".join(element.content.split())
    words = content if element.has_words else ""
    whole = Box(*region.wire["box"])
    place = (box.center[0] - whole.left) / whole.width, (box.center[1] - whole.top) / whole.height
    wire = {"symbol": "$", "role": element.kind, "name": content, "text": words, "box": box, "reason": "vision"}
    wire |= {"html": f"<{region.wire['kind']}>"} | ({"words": box} if words else {})
    wire |= {"key": region.wire["key"]} if region.wire["usable"] else {}
    patch = Patch(place, thumbnail(picture.crop(box)))
    control = Control(wire=wire, path=(), world=region.world, drawn=box, patch=patch)
    return Loose([control, words] if words else [control], box)
