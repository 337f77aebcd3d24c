"""The `tarsier` command. Each subcommand has a module of its own."""

import re
from pathlib import Path

import click

from tarsier_py._cli.classic import classic
from tarsier_py._cli.do import do, skill
from tarsier_py._cli.find import find
from tarsier_py._cli.ground import ground
from tarsier_py._cli.image import image
from tarsier_py._cli.inspect import inspect
from tarsier_py._cli.mcp import mcp
from tarsier_py._cli.models import models
from tarsier_py._cli.options import version_option
from tarsier_py._cli.records import records
from tarsier_py._cli.text import text
from tarsier_py._cli.vision import parse, serve


class _Commands(click.Group):
    def parse_args(self, context: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(context, ["classic", *args] if self._is_classic(args) else args)

    def _is_classic(self, args: list[str]) -> bool:
        """Tarsier 0.8 has no subcommands: it starts with one of its options, or with the path of its credentials."""
        if len(args) < 2 or args[0] in self.commands:
            return False
        return bool(re.match(r"-v$|--verbose$|--ocr_provider|[^-]*[./\\]", args[0])) or Path(args[0]).is_file()


@click.group(
    cls=_Commands,
    commands=[text, records, image, inspect, find, ground, do, skill, mcp, parse, serve, models, classic],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@version_option
def main() -> None:
    """Show a language model a web page as a person sees it."""
