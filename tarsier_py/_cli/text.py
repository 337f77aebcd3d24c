"""`tarsier text`: print a page, or a picture, as text."""

import os
import re
from pathlib import Path
from typing import Any

import click

from tarsier_py._base.limits import SMALLEST_BUDGET
from tarsier_py._cli import console
from tarsier_py._cli.options import ocr_options, page_options, reading_options, version_option
from tarsier_py._cli.reading import opened_page, tarsier_for

_PICTURE_START = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|II\*\x00|MM\x00\*|BM....\x00\x00", re.DOTALL)
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".tif", ".tiff", ".bmp")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the whole snapshot as JSON.")
@click.option("--markdown", is_flag=True, help="Print Markdown, without tags.")
@click.option("--main", is_flag=True, help="Print the main content alone, as Markdown.")
@click.option(
    "--max-tokens",
    type=click.IntRange(min=SMALLEST_BUDGET),
    help="Keep what is nearest the viewport, within this many tokens.",
)
@reading_options
@ocr_options
@page_options
@version_option
def text(*, as_json: bool, markdown: bool, main: bool, max_tokens: int | None, **options: Any) -> None:
    """Print a page as tagged, aligned text.

    TARGET is a URL (the scheme is optional), an HTML file, an MHTML file, a picture, or about:demo for a sample page.
    """
    is_picture = _is_picture(options["target"])
    markdown = markdown or main
    if is_picture and (as_json or markdown or options["selector"] or max_tokens):
        raise click.UsageError("--json, --markdown, --selector and --max-tokens are for pages, and this is a picture.")
    if markdown and (as_json or max_tokens or options["tag_text_elements"]):
        raise click.UsageError("Markdown is not JSON, and has no tags and no token budget. Leave one option out.")

    async def read() -> str:
        tarsier = tarsier_for(options)
        if is_picture:
            words = await tarsier.image_to_text(options["target"])
            console.warn([] if words else ["No words were found in the picture."])
            return words
        async with opened_page(options) as (page, scope):
            tags = options["tag_text_elements"], options["tagless"]
            snapshot = await tarsier.snapshot(page, *tags, scope=scope, max_tokens=max_tokens)
        console.warn(snapshot.warnings)
        return snapshot.to_json() if as_json else snapshot.markdown(main=main) if markdown else snapshot.text

    console.write(console.run(read()))


def _is_picture(target: str) -> bool:
    # Path's own test raises for an overlong name, which a URL can be.
    if not os.path.isfile(target) or not os.access(target, os.R_OK):  # noqa: PTH113
        return False
    with Path(target).open("rb") as file:
        return bool(_PICTURE_START.match(file.read(16))) or target.lower().endswith(_PICTURE_SUFFIXES)
