"""Reads the canvases and embeds of a page: by their trace if they have one, and by a screen parser."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tarsier_py._base.geometry import Box, BoxIndex, holds, shared_area
from tarsier_py._drivers.wire import Options
from tarsier_py._layout.words import Loose
from tarsier_py._read.decode import Control, Findings, Region
from tarsier_py._read.pixels.canvas_tags import fill_with
from tarsier_py._read.pixels.picture import Picture
from tarsier_py._read.pixels.sightings import Sighting, on_the_page, phrases_among, sightings_in
from tarsier_py._read.settings import Settings
from tarsier_py.vision._parser import ScreenParser
from tarsier_py.vision._types import UnparsedPictureError

if TYPE_CHECKING:
    from PIL.Image import Image


def read_canvases(
    picture: Picture | None,
    found: Findings,
    controls: Sequence[Control],
    options: Options,
    settings: Settings,
    *,
    parses: bool,
) -> None:
    words = BoxIndex((box, None) for box in found.text_boxes)
    for region, *others in _stacks(found.regions):
        drawn = region.drawn or Box(0, 0, 0, 0)
        traced = [
            Loose([word["text"]], Box(*word["box"]))
            for each in (region, *others)
            for word in each.wire.get("words", ())
        ]
        exact = list(
            phrases_among(list({(str(w.parts), w.box): w for w in traced if holds(drawn, w.box.center)}.values()), None)
        )
        if not exact and not (parses and picture):
            continue
        try:
            seen = _parsed(picture, drawn, settings, reads=not exact) if parses and picture else []
        except UnparsedPictureError as error:
            found.warnings.append(f"A {region.wire['kind']} was not parsed, so its controls have no tags. {error}")
            continue
        # The DOM's own text and controls can lie over a canvas. One that holds it is not such a control.
        over = [
            each.drawn
            for each in controls
            if each.drawn and shared_area(each.drawn, drawn) < drawn.width * drawn.height / 2
        ]
        taken = BoxIndex((box, None) for box in (*found.text_boxes, *over, *(each.box for each in exact)))
        own = [each for each in seen if not (words if each.text else taken).covers_centre_of(each.box)]
        fill_with(region, [*exact, *(each for each in own if not (exact and each.text))], options, tags_all=True)
        for other in others:
            other.fill(None)


def _stacks(regions: Sequence[Region]) -> list[list[Region]]:
    """The layers of a chart or a map show in one picture, which is parsed once."""
    stacks: list[tuple[Box, list[Region]]] = []
    for region in regions:
        if region.may_hold_controls and (drawn := region.drawn):
            below = (stack for box, stack in stacks if shared_area(drawn, box) > 0.95 * drawn.width * drawn.height)
            if stack := next(below, None):
                stack.append(region)
            else:
                stacks.append((drawn, [region]))
    return [stack for _, stack in stacks]


def _parsed(picture: Picture, drawn: Box, settings: Settings, *, reads: bool) -> list[Sighting]:
    look = functools.partial(_look, settings, reads)
    found = settings.bands[reads].sightings(picture.crop(drawn), picture.scale, look)
    return on_the_page(found, drawn, picture.scale)


def _look(settings: Settings, reads: bool, image: "Image") -> list[Sighting]:
    parser = settings.vision
    if not parser or image.getcolors(1):
        return []
    return sightings_in(
        parser._parse(image, []) if not reads and isinstance(parser, ScreenParser) else parser.parse(image), image
    )
