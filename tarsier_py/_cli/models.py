"""`tarsier models`."""

from pathlib import Path

import click

from tarsier_py._cli import console


@click.group()
def models() -> None:
    """Manage the published models that vision and grounding can use."""


@models.command()
@click.argument("which", type=click.Choice(["omniparser", "grounding"]), default="omniparser")
@click.option("--to", "folder", metavar="FOLDER", type=Path, help="Copy them here too, for a machine with no network.")
def download(which: str, folder: Path | None) -> None:
    """Fetch OmniParser's weights, or the grounder's model, into the Hugging Face cache, and print their paths."""
    from tarsier_py._base.weights import copy_to
    from tarsier_py.grounding import _encoder
    from tarsier_py.vision import _weights

    source = _weights if which == "omniparser" else _encoder
    with console.reporting():
        paths = copy_to(folder.expanduser(), source.FILES, source.from_hub) if folder else source.from_hub().values()
    console.write("\n".join(map(str, paths)))
