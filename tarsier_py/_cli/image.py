"""`tarsier image`: write a screenshot with the tags drawn in."""

from pathlib import Path
from typing import Any

import click

from tarsier_py import TaggedPicture
from tarsier_py._cli import console
from tarsier_py._cli.options import output_option, page_options, reading_options
from tarsier_py._cli.reading import opened_page, tarsier_for


@click.command()
@output_option("page.png")
@reading_options
@page_options
def image(*, output: Path, tag_text_elements: bool, tagless: bool, **options: Any) -> None:
    """Write a PNG of TARGET with each tag's number drawn by its element."""

    if output.suffix.lower() in (".jpg", ".jpeg", ".webp", ".gif"):
        raise click.UsageError(f"The picture is a PNG. Name it {output.with_suffix('.png')}.")

    async def shoot() -> TaggedPicture:
        async with opened_page(options) as (page, scope):
            return await tarsier_for(options).tagged_picture(page, tag_text_elements, tagless, scope=scope)

    picture = console.run(shoot())
    console.warn(picture.snapshot.warnings)
    console.save(output, picture.png)
