"""The `tarsier` command. Each subcommand has a module of its own."""

import click

from tarsier_py._cli.options import version_option
from tarsier_py._cli.text import text


@click.group(commands=[text], context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@version_option
def main() -> None:
    """Show a language model a web page as a person sees it."""
