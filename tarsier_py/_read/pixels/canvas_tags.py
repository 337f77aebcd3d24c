"""Gives what shows in a canvas its layout and its tags."""

from collections.abc import Sequence

from tarsier_py._base.geometry import Box
from tarsier_py._drivers.wire import Options, WireControl
from tarsier_py._layout.drawn import arranged, grids_among, lines_of
from tarsier_py._read.decode import Control, Region
from tarsier_py._read.numbering import CanvasPart
from tarsier_py._read.pixels.identities import Identity, identities_of
from tarsier_py._read.pixels.sightings import Sighting
from tarsier_py._tree.content import Group, Phrase
from tarsier_py._tree.tables import Table

_MOST_TAGS = 150


def fill_with(region: Region, sightings: Sequence[Sighting], options: Options, *, tags_all: bool) -> None:
    """Without `tags_all`, only words that were searched for get a tag."""
    phrases = [Phrase([each.text] if each.text else [], each.box) for each in sightings]
    seen = {id(phrase): each for phrase, each in zip(phrases, sightings, strict=True)}
    lines = lines_of(phrases)
    grids = grids_among(lines)
    in_a_grid = {id(phrase) for grid in grids for row in grid for cell in row for phrase in cell}
    rows = [[[[seen[id(each)] for each in cell] for cell in row] for row in grid] for grid in grids]
    tables = [
        Table([[" ".join(each.text for each in cell).strip() for cell in row] for row in grid], [], []) for grid in rows
    ]
    identities = identities_of([[seen[id(each)] for each in line] for line in lines], rows)
    untagged = 0
    for count, phrase in enumerate(
        sorted((each for line in lines for each in line), key=lambda each: id(each) in in_a_grid)
    ):
        sighting = seen[id(phrase)]
        is_wanted = options["tagText"] or any(_may_hold(sighting.text.lower(), words) for words in options["tagWords"])
        if is_wanted or (tags_all and count < _MOST_TAGS) or not sighting.text:
            phrase.parts.insert(0, _control(region, sighting, identities[sighting], id(phrase) in in_a_grid, tags_all))
        else:
            untagged += tags_all
    content = arranged(phrases, grids)
    if content and untagged:
        note = f"{untagged} cells have no tag until their words are searched for"
        content = Group(
            [content, Phrase([note], content.box._replace(top=content.box.bottom), remark=True)], "sequence"
        )
    region.fill(content, tables)


def _may_hold(text: str, words: str) -> bool:
    return bool(text) and (words in text or words.startswith(f"{text} "))


def _control(region: Region, sighting: Sighting, identity: Identity, is_cell: bool, is_control: bool) -> Control:
    box, whole = sighting.box, Box(*region.wire["box"])
    wire = WireControl(
        symbol="$" if is_control else "",
        role="text" if sighting.text else "icon",
        name=sighting.text or sighting.caption,
        text=sighting.text,
        box=[*box],
        path=[],
        html=f"<{region.wire['kind']}>",
        reason="vision",
    )
    if sighting.text:
        wire["words"] = [*box]
    if region.wire["usable"]:
        wire["key"] = region.wire["key"]
    place = (box.center[0] - whole.left) / whole.width, (box.center[1] - whole.top) / whole.height
    return Control(
        wire=wire,
        path=(),
        world=region.document.world,
        drawn=box,
        canvas_part=CanvasPart(identity, place, is_cell, (whole.width, whole.height)),
    )
