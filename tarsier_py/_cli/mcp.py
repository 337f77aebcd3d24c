"""`tarsier mcp`: serve the browser tools over stdio."""

import os
from pathlib import Path
from typing import Any

import click

from tarsier_py._cli.options import ocr_options, window_options
from tarsier_py._cli.reading import tarsier_for
from tarsier_py._errors import TarsierError
from tarsier_py._text.budget import SMALLEST_BUDGET

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.option("--allow-host", "hosts", metavar="HOST", multiple=True, help="Open only these hosts. Repeat it for each.")
@click.option("--upload-dir", type=_FOLDER, help="The only folder that upload_file reads.")
@click.option("--download-dir", type=_FOLDER, help="Where downloads are saved.")
@click.option("--secret", "names", metavar="VARIABLE", multiple=True, help="An environment variable to type by name.")
@click.option(
    "--max-tokens", type=click.IntRange(min=SMALLEST_BUDGET), default=4000, show_default=True, help="For each result."
)
@click.option("--dismiss-dialogs", is_flag=True, help="Answer no to confirmations and prompts.")
@click.option("--headed", is_flag=True, help="Show the browser's window.")
@ocr_options
@window_options
def mcp(*, hosts: tuple[str, ...], names: tuple[str, ...], dismiss_dialogs: bool, headed: bool, **options: Any) -> None:
    """Serve the browser tools to an MCP client over stdio."""
    from tarsier_py.integrations._mcp import server_for
    from tarsier_py.integrations._tools.hosts import HostGuard
    from tarsier_py.integrations._tools.options import ToolOptions

    if unset := [name for name in names if not os.environ.get(name)]:
        raise click.ClickException(f"The variable {unset[0]} is not set. Set it in the server's environment.")
    tool_options = ToolOptions(
        allowed_hosts=hosts or None,
        upload_dir=options["upload_dir"],
        download_dir=options["download_dir"],
        secrets={name: os.environ[name] for name in names},
        max_tokens=options["max_tokens"],
        accept_dialogs=not dismiss_dialogs,
    )
    try:
        # The browser starts only at the first call, and a mistyped host should fail before that.
        HostGuard(hosts, lambda _: None)
        server = server_for(tarsier_for(options), tool_options, options["viewport"], headless=not headed)
    except TarsierError as error:
        raise click.ClickException(str(error)) from error
    server.run()
