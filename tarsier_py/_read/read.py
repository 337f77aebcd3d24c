"""One read: capture the page, recognise what exists only as pixels, lay it out, and number its controls."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from tarsier_py._base.errors import PageTooLargeError, StaleTagError, TarsierError
from tarsier_py._base.garbage import collector_paused
from tarsier_py._base.geometry import Box
from tarsier_py._base.secrets import Secrets
from tarsier_py._diff.noise import Covered
from tarsier_py._drivers.base import Driver
from tarsier_py._drivers.locate import addresses_to
from tarsier_py._drivers.wire import Options
from tarsier_py._layout.layout import Layout
from tarsier_py._marks.placement import Marked
from tarsier_py._read.capture import Document, capture
from tarsier_py._read.decode import Decoder, Findings, controls_in
from tarsier_py._read.elements import marked, numbered
from tarsier_py._read.numbering import Tags, Target
from tarsier_py._read.redaction import redact
from tarsier_py._read.settings import Settings
from tarsier_py._read.structure import structure_of
from tarsier_py._read.tables_and_links import links_of, tables_of
from tarsier_py._references.lazy import with_references
from tarsier_py._snapshot.snapshot import Snapshot

if TYPE_CHECKING:
    from tarsier_py._read.pixels.picture import Picture

T = TypeVar("T")

# Fewer are laid out in a few milliseconds, and a thread would only add to that.
_MOST_CONTROLS_ON_THE_LOOP = 300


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
    structure: bool = True
    """False where nobody will ask for records, fields or references."""
    weak_controls: bool = True
    internal: bool = False
    """Set for the reads that an action makes, which need no pixels and leave an overlay as it is."""


@dataclass(frozen=True, slots=True)
class Reading:
    snapshot: Snapshot
    picture: "Picture | None"
    marked: list[Marked]
    text_boxes: list[Box]
    page: Box


async def read(driver: Driver, tags: Tags, request: Request, settings: Settings) -> Reading:
    source = settings.effective_source if request.recognise and not request.internal else "dom"
    vision = None if request.internal else settings.vision
    recognises = source != "dom" or vision is not None
    found, picture = Findings(list(driver.limitations)), None
    async with settings.time_limit(driver.runtime):
        options = await _options(
            driver, request, tags, settings, pixels=recognises or request.picture or request.keep_tags_showing
        )
        try:
            document = await capture(driver, options, settings.timeout_s)
        except PageTooLargeError:
            if not settings.is_for_agent:
                raise
            found.warnings.append("The page is too large to read whole, so this is the screen. Scroll for the rest.")
            options["viewportOnly"] = True
            document = await capture(driver, options, settings.timeout_s)
        content = await _off_the_loop(driver, document, lambda: Decoder(document, options, found).content())
        if request.picture or recognises:
            from tarsier_py._read.pixels.picture import picture_for

            picture = await picture_for(driver, document, options, found, source, is_whole=request.picture)
    # Recognition has time limits of its own, for each request to its engine.
    is_traced = not request.internal and any(each.wire.get("words") for each in found.regions)
    if is_traced or (picture and recognises):
        from tarsier_py._read.pixels.recognition import recognised

        content = await driver.runtime.offload(
            lambda: recognised(content, document, options, found, picture, settings, source, parses=vision is not None)
        )
    layout = await _off_the_loop(driver, document, lambda: Layout(content))
    with collector_paused():
        return _reading(layout, document, found, picture, tags, request, settings.secrets)


async def _off_the_loop(driver: Driver, document: Document, work: Callable[[], T]) -> T:
    """Only pure work, since a thread runs on after its task is cancelled."""
    paused = collector_paused()(work)
    return (
        await driver.runtime.offload(paused)
        if len(document.wire["controls"]) > _MOST_CONTROLS_ON_THE_LOOP
        else paused()
    )


async def _options(driver: Driver, request: Request, tags: Tags, settings: Settings, *, pixels: bool) -> Options:
    scope = request.scope
    if isinstance(scope, str) and scope not in ("page", "viewport"):
        raise TarsierError(f'scope must be "page", "viewport" or a Locator, such as page.locator({scope!r}).')
    return {
        "viewportOnly": isinstance(scope, str) and scope == "viewport",
        "tagText": bool(request.tag_text_elements and not request.tagless),
        "tagWords": [] if request.tagless else tags.searched_words,
        "onHover": settings.tags_hover_buttons,
        "weakControls": request.weak_controls,
        "pixels": bool(pixels),
        "clearOverlay": not request.internal,
        "structure": request.structure,
        "scope": await _addresses(driver, scope),
        "placement": None,
        "window": None,
        "scrolls": True,
        "blocked": False,
    }


async def _addresses(driver: Driver, scope: object) -> list[list[int]] | None:
    if isinstance(scope, Target):
        region = await scope.world.tagger.region_around(scope.key)
        if not isinstance(region, int):
            raise StaleTagError(f"{scope} has changed or left the page. Read the page again, and use its tags.")
        return await addresses_to(scope.world, region)
    return None if isinstance(scope, str) else await driver.addresses(scope)


def _reading(
    layout: Layout,
    document: Document,
    found: Findings,
    picture: "Picture | None",
    tags: Tags,
    request: Request,
    secrets: Secrets,
) -> Reading:
    tables = tables_of(document)
    if secrets:
        secret_boxes = redact(layout.phrases(), secrets)
        picture = picture and picture.blacked_out(secret_boxes)
        tables = (
            each._replace(rows=secrets.hidden_in(each.rows), links=secrets.hidden_in(each.links)) for each in tables
        )
    controls = controls_in(layout)
    tags.start_read(document.world)
    tagged = numbered(controls, None if request.tagless else tags)
    structure = structure_of(document, tagged, secrets)
    outline = layout.outline(text_has_tags=request.tag_text_elements)
    snapshot = Snapshot(
        url=secrets.hidden(document.wire["url"]),
        title=secrets.hidden(document.wire["title"]),
        elements=with_references({element.id: element for _, element in tagged}, structure),
        viewport=Box(*document.wire["viewport"]),
        warnings=tuple(dict.fromkeys(map(secrets.hidden, found.warnings))),
        _lines=outline.lines,
        _outline=outline,
        _tables=tuple(tables),
        _links=tuple(map(secrets.hidden, links_of(document, controls))),
        _structure=structure,
        _covered=_covered(document, tags, secrets),
    )
    # A screenshot between two actions must not shrink what the next one is compared with.
    if not request.internal and not (request.picture and request.scope == "viewport" and tags.last_outline):
        tags.last_outline = snapshot._outline
    return Reading(snapshot, picture, marked(tagged), found.text_boxes, Box(*document.wire["page"]))


def _covered(document: Document, tags: Tags, secrets: Secrets) -> Covered:
    entries = [(each.world, entry) for each in document.and_its_frames() for entry in each.wire["covered"]]
    numbers = (tags.number_of(world, entry) for world, entry in entries if isinstance(entry, int))
    words = secrets.hidden(" ".join(entry for _, entry in entries if isinstance(entry, str)))
    return Covered(frozenset(each for each in numbers if each is not None), frozenset(words.split()))
