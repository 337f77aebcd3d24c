"""The options of the commands that keep a browser for an agent."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tarsier_py._base.limits import SMALLEST_BUDGET
from tarsier_py._base.secrets import Secret
from tarsier_py._cli.options import browser_options_in, decorated, ocr_options, window_options
from tarsier_py._cli.reading import tarsier_for

if TYPE_CHECKING:
    from tarsier_py.integrations._own_browser import OwnBrowser

_Command = TypeVar("_Command", bound=Callable[..., Any])
_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


def agent_options(command: _Command) -> _Command:
    return decorated(
        command,
        click.option("--allow-host", "hosts", metavar="HOST", multiple=True, help="Open only these hosts. Repeat it."),
        click.option("--upload-dir", type=_FOLDER, help="The only folder that upload_file reads."),
        click.option(
            "--download-dir", type=_FOLDER, help="Where downloads are saved. The default is a private folder."
        ),
        click.option("--max-download-mb", type=click.FloatRange(0, min_open=True), default=1000, show_default=True),
        click.option(
            "--secret",
            "secret_names",
            metavar="VARIABLE[@HOST,...]",
            multiple=True,
            help="An environment variable to type by name: on these hosts, on any for @*, or else on the first.",
        ),
        click.option(
            "--max-tokens",
            type=click.IntRange(min=SMALLEST_BUDGET),
            default=4000,
            show_default=True,
            help="For each result.",
        ),
        click.option(
            "--accept-dialogs/--dismiss-dialogs",
            default=None,
            help="Answer every confirmation so, and do not ask the model.",
        ),
        click.option(
            "--trace-canvases", is_flag=True, help="Read the exact words that canvases draw. Pages can see it."
        ),
        click.option(
            "--record-to",
            metavar="FILE",
            type=click.Path(resolve_path=True),
            multiple=True,
            help="Write the run as a report (.html), a test (.py) or a plain Playwright test (_playwright.py).",
        ),
        ocr_options,
        window_options,
    )


def own_browser(options: Mapping[str, Any]) -> "OwnBrowser":
    from tarsier_py.integrations._own_browser import OwnBrowser
    from tarsier_py.tools import ToolOptions, describe_tools

    tool_options = ToolOptions(
        allowed_hosts=options["hosts"] or None,
        upload_dir=options["upload_dir"],
        download_dir=options["download_dir"],
        max_download_mb=options["max_download_mb"],
        secrets=dict(map(_secret, options["secret_names"])),
        max_tokens=options["max_tokens"],
        accept_dialogs=options["accept_dialogs"],
        trace_canvases=options["trace_canvases"],
        record_to=options["record_to"],
    )
    describe_tools(**tool_options)
    return OwnBrowser(tarsier_for(options), tool_options, browser_options_in(options))


def _secret(written: str) -> tuple[str, Secret]:
    name, tied, hosts = written.partition("@")
    if not os.environ.get(name):
        raise click.ClickException(
            f"The variable {name} is not set. Export it. An MCP client passes it on only if it is under "
            '"env" in the client\'s configuration.'
        )
    return name, Secret(os.environ[name], hosts.split(",") if tied else None)
