"""From --scope and --selector to the scope that the reader takes."""

import asyncio
from typing import Literal

import click
from playwright.async_api import Error as PlaywrightError
from playwright.async_api import Locator, Page

from tarsier_py._base.errors import TarsierError
from tarsier_py._cli.console import warn
from tarsier_py._open.failures import first_line

NamedScope = Literal["page", "viewport"]


def check_scope(scope: NamedScope, selector: str | None) -> None:
    if selector is not None and scope != "page":
        raise click.UsageError("--selector and --scope viewport each choose what to read. Give one of them.")


async def select(page: Page, selector: str, timeout_s: float) -> Locator:
    """Return the first element that a CSS selector or an XPath matches."""
    # Playwright takes only a double slash for XPath, but developer tools copy paths with a single one.
    matches = page.locator(f"xpath={selector}" if selector.startswith(("/", "./", "(")) else selector)
    try:
        count = await asyncio.wait_for(matches.count(), timeout_s)
    except TimeoutError as error:
        raise TarsierError(f"The page did not respond in {timeout_s:g} s. Raise --timeout if it is busy.") from error
    except PlaywrightError as error:
        raise TarsierError(f"Cannot use --selector {selector!r} ({first_line(error)}). Give CSS or XPath.") from error
    if count == 0:
        raise TarsierError(f"Nothing matches --selector {selector!r}. Check it, or leave it out to read the page.")
    if count > 1:
        warn([f"{count} elements match --selector {selector!r}. This is the first."])
    return matches.first
