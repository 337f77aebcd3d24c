"""Puts what OCR and vision find in a screenshot into the content of a read."""

from tarsier_py._base.geometry import Box
from tarsier_py._drivers.wire import Options
from tarsier_py._layout.layout import Layout
from tarsier_py._read.capture import Document
from tarsier_py._read.decode import Decoder, Findings, controls_in
from tarsier_py._read.pixels.canvases import read_canvases
from tarsier_py._read.pixels.ocr_words import fill_regions, whole_picture
from tarsier_py._read.pixels.picture import Picture
from tarsier_py._read.settings import Settings, TextSource
from tarsier_py._tree.content import Node


def recognised(
    content: Node | None,
    document: Document,
    options: Options,
    found: Findings,
    picture: Picture | None,
    settings: Settings,
    source: TextSource,
    *,
    parses: bool,
) -> Node | None:
    controls = controls_in(Layout(content)) if parses else []
    read_canvases(picture, found, controls, options, settings, parses=parses)
    if picture and source == "auto":
        fill_regions(settings.engine, picture, found, options, Box(*document.wire["viewport"]), settings.timeout_s)
    if any(region.is_filled for region in found.regions):
        content = Decoder(document, options, Findings()).content()
    return (
        whole_picture(settings.engine, picture, controls_in(Layout(content)))
        if picture and source == "ocr"
        else content
    )
