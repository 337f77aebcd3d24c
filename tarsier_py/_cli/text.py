"""`tarsier text`: print a page as tagged text."""

import click

from tarsier_py import Snapshot, Tarsier
from tarsier_py._browser import open_target
from tarsier_py._cli import console
from tarsier_py._cli.options import page_options, reading_options, version_option
from tarsier_py._cli.scope import NamedScope, check_scope, select


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the whole snapshot as JSON.")
@reading_options
@page_options
@version_option
def text(
    *,
    target: str,
    as_json: bool,
    tag_text_elements: bool,
    tagless: bool,
    scope: NamedScope,
    selector: str | None,
    viewport: tuple[int, int],
    timeout_s: float,
) -> None:
    """Print a page as tagged, aligned text.

    TARGET is a URL (the scheme is optional), an HTML file, an MHTML file, or about:demo for a sample page.
    """
    check_scope(scope, selector)

    async def read() -> Snapshot:
        async with open_target(target, viewport=viewport, timeout_s=timeout_s) as opened:
            console.warn(opened.warnings)
            area = scope if selector is None else await select(opened.page, selector, timeout_s)
            return await Tarsier(timeout_s=timeout_s).snapshot(opened.page, tag_text_elements, tagless, scope=area)

    snapshot = console.run(read())
    console.warn(snapshot.warnings)
    console.write(snapshot.to_json() if as_json else snapshot.text)
