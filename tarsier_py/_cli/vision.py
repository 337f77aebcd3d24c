"""`tarsier parse` and `tarsier serve`."""

import json
import logging
import os
import socket
from pathlib import Path

import click

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py._base.images import load_image
from tarsier_py._cli import console
from tarsier_py._cli.parsers import LOCAL_MODELS, parser_named


@click.command()
@click.argument("image")
@click.option("--server", metavar="URL", envvar="OMNIPARSER_URL", help="Parse there. Default: OMNIPARSER_URL.")
@click.option("--models", type=click.Choice(LOCAL_MODELS), help="Parse here, with these. Default: builtin.")
@click.option("--json", "as_json", is_flag=True, help="Print the elements as OmniParser lists them.")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write the numbered PNG here.")
def parse(image: str, server: str | None, models: str | None, as_json: bool, output: Path | None) -> None:
    """Find the controls and the words in IMAGE, and print them as tagged text."""
    from tarsier_py.vision._protocol import to_item

    with console.reporting():
        picture = load_image(image)
        screen = parser_named(models or server or "builtin").parse(picture)
    if output:
        console.save(output, screen.image)
    items = [to_item(element, picture.size) for element in screen.elements]
    console.write(json.dumps(items, ensure_ascii=False) if as_json else screen.text)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option(
    "--token", envvar="TARSIER_SERVER_TOKEN", help="Require this bearer token. Default: TARSIER_SERVER_TOKEN."
)
@click.option("--models", type=click.Choice(LOCAL_MODELS), default="builtin", show_default=True)
@click.option("--queue", type=click.IntRange(min=0), default=8, show_default=True, help="Requests that may wait.")
def serve(host: str, port: int, token: str | None, models: str, queue: int) -> None:
    """Serve a screen parser over HTTP, in OmniParser's protocol."""
    with console.reporting():
        require("fastapi", "local,serve" if models == "builtin" else "serve")
        uvicorn = require("uvicorn", "serve")
        from tarsier_py._server.app import create_app, logger

        logger.addHandler(logging.StreamHandler())
        logger.setLevel(logging.INFO)
        with _listening(host, port) as listener:
            app = create_app(parser_named(models), token, queue)
            logger.info("Listening on http://%s:%d", f"[{host}]" if ":" in host else host, listener.getsockname()[1])
            uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def _listening(host: str, port: int) -> socket.socket:
    """Done first, so that a port in use is reported before the models load."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error
        raise TarsierError(f"Cannot listen on {host}:{port} ({cause}). Choose another --host or --port.") from error
