"""`tarsier image`: write a screenshot with the tags drawn in."""

from pathlib import Path
from typing import Any

import click

from tarsier_py._cli import console
from tarsier_py._cli.options import output_option, page_options, reading_options
from tarsier_py._cli.reading import opened_page, tarsier_for
from tarsier_py._pipeline import Reading, Request


@click.command()
@output_option("page.png")
@reading_options
@page_options
def image(*, output: Path, tag_text_elements: bool, tagless: bool, **options: Any) -> None:
    """Write a PNG of TARGET with each tag's number drawn by its element."""

    if output.suffix.lower() in (".jpg", ".jpeg", ".webp", ".gif"):
        raise click.UsageError(f"The picture is a PNG. Name it {output.with_suffix('.png')}.")

    async def shoot() -> tuple[bytes, Reading]:
        async with opened_page(options) as (page, scope):
            request = Request(tag_text_elements, tagless, scope, picture=True, recognise=False)
            return await tarsier_for(options)._run(page, lambda visit: visit.image(request), timed=False)

    png, reading = console.run(shoot())
    console.warn(reading.snapshot.warnings)
    console.save(output, png)
