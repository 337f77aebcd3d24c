"""`tarsier models`."""

from pathlib import Path

import click

from tarsier_py._cli import console


@click.group()
def models() -> None:
    """Manage the published models that a screen parser can use."""


@models.command()
@click.option("--to", "folder", metavar="FOLDER", type=Path, help="Copy them here too, for a machine with no network.")
def download(folder: Path | None) -> None:
    """Fetch OmniParser's weights into the Hugging Face cache, and print their paths."""
    from tarsier_py.vision._weights import copy_from_hub, from_hub

    with console.reporting():
        paths = copy_from_hub(folder.expanduser()) if folder else from_hub()
    console.write("\n".join(map(str, paths.values())))
