"""`tarsier mcp`: serve the browser tools over stdio or HTTP."""

import asyncio
import os
from pathlib import Path
from typing import Any

import click

from tarsier_py._base.limits import SMALLEST_BUDGET
from tarsier_py._base.secrets import Secret
from tarsier_py._cli import console
from tarsier_py._cli.options import browser_options_in, ocr_options, window_options
from tarsier_py._cli.reading import tarsier_for

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.option("--allow-host", "hosts", metavar="HOST", multiple=True, help="Open only these hosts. Repeat it for each.")
@click.option("--upload-dir", type=_FOLDER, help="The only folder that upload_file reads.")
@click.option("--download-dir", type=_FOLDER, help="Where downloads are saved. The default is a private folder.")
@click.option("--max-download-mb", type=click.FloatRange(0, min_open=True), default=1000, show_default=True)
@click.option(
    "--secret",
    "names",
    metavar="VARIABLE[@HOST,...]",
    multiple=True,
    help="An environment variable to type by name: on these hosts, on any for @*, or else where it is first typed.",
)
@click.option(
    "--max-tokens", type=click.IntRange(min=SMALLEST_BUDGET), default=4000, show_default=True, help="For each result."
)
@click.option(
    "--accept-dialogs/--dismiss-dialogs", default=None, help="Answer every confirmation so, and do not ask the model."
)
@click.option("--trace-canvases", is_flag=True, help="Read the exact words that canvases draw. Pages can see it.")
@click.option("--record-to", metavar="FILE", multiple=True, help="Write the run as a report (.html) or a test (.py).")
@click.option("--port", type=click.IntRange(0, 65535), help="Serve streamable HTTP at /mcp, in place of stdio.")
@click.option("--host", default="127.0.0.1", show_default=True, help="For --port. Any other needs TARSIER_MCP_TOKEN.")
@ocr_options
@window_options
def mcp(*, hosts: tuple[str, ...], names: tuple[str, ...], **options: Any) -> None:
    """Serve the browser tools to MCP clients."""
    from tarsier_py.integrations._mcp import serve_on_stdio, server_for
    from tarsier_py.integrations._mcp_clients import OwnBrowser
    from tarsier_py.integrations._mcp_http import serve_on_http
    from tarsier_py.tools import ToolOptions

    tool_options = ToolOptions(
        allowed_hosts=hosts or None,
        upload_dir=options["upload_dir"],
        download_dir=options["download_dir"],
        max_download_mb=options["max_download_mb"],
        secrets=dict(map(_secret, names)),
        max_tokens=options["max_tokens"],
        accept_dialogs=options["accept_dialogs"],
        trace_canvases=options["trace_canvases"],
        record_to=options["record_to"],
    )
    with console.reporting():
        browser = OwnBrowser(tarsier_for(options), tool_options, browser_options_in(options))
        if options["port"] is None:
            asyncio.run(serve_on_stdio(server_for(browser)))
        else:
            token = os.environ.get("TARSIER_MCP_TOKEN")
            asyncio.run(serve_on_http(browser, options["host"], options["port"], token, _announce))


def _announce(url: str) -> None:
    click.echo(f"Serving at {url}", err=True)


def _secret(written: str) -> tuple[str, Secret]:
    name, tied, hosts = written.partition("@")
    if not os.environ.get(name):
        raise click.ClickException(
            f"The variable {name} is not set. An MCP client passes it on only if it is under "
            '"env" in the client\'s configuration.'
        )
    return name, Secret(os.environ[name], hosts.split(",") if tied else None)
