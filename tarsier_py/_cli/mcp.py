"""`tarsier mcp`: serve the browser tools over stdio or HTTP."""

import asyncio
import os
from typing import Any

import click

from tarsier_py._cli import console
from tarsier_py._cli.agent_options import agent_options, own_browser


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help="Serve streamable HTTP at /mcp, in place of stdio.")
@click.option("--host", default="127.0.0.1", show_default=True, help="For --port. Any other needs TARSIER_MCP_TOKEN.")
@agent_options
def mcp(*, port: int | None, host: str, **options: Any) -> None:
    """Serve the browser tools to MCP clients."""
    from tarsier_py.integrations._mcp import serve_on_stdio, server_for
    from tarsier_py.integrations._mcp_http import serve_on_http

    with console.reporting():
        browser = own_browser(options)
        if port is None:
            asyncio.run(serve_on_stdio(server_for(browser)))
        else:
            asyncio.run(serve_on_http(browser, host, port, os.environ.get("TARSIER_MCP_TOKEN"), _announce))


def _announce(url: str) -> None:
    click.echo(f"Serving at {url}", err=True)
