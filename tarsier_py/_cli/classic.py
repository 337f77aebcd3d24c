"""The command line of Tarsier 0.8: `python -m tarsier_py CREDENTIALS URL`."""

import pprint

import click

from tarsier_py import Snapshot
from tarsier_py._cli import console
from tarsier_py._cli.reading import opened_page, tarsier_for

_TIMEOUT_S = 30


@click.command(hidden=True)
@click.argument("credentials")
@click.argument("url")
@click.option("-v", "--verbose", is_flag=True, help="Print the map of tags too.")
@click.option("--ocr_provider", type=click.Choice(["google", "microsoft"]), default="google", show_default=True)
def classic(*, credentials: str, url: str, verbose: bool, ocr_provider: str) -> None:
    """Print the text of URL. The engine reads what exists only as pixels."""
    options = {"ocr": ocr_provider, "credentials": credentials, "target": url}

    async def read() -> Snapshot:
        settings = {**options, "timeout_s": _TIMEOUT_S}
        tarsier = tarsier_for(settings)
        async with opened_page(settings) as (page, _):
            return await tarsier.snapshot(page)

    snapshot = console.run(read())
    console.warn(snapshot.warnings)
    if verbose:
        metadata = {number: dict(value.items()) for number, value in snapshot.tag_to_xpath.items()}
        console.write(f"XPaths:\n{pprint.pformat(metadata)}")
    console.write(f"Page Text:\n{snapshot.text}")
