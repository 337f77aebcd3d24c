"""Bounded waits for a page to be worth reading."""

import asyncio
from contextlib import suppress

from playwright.async_api import Error as PlaywrightError
from playwright.async_api import Page

# Once the document is parsed, what still delays `load` is mostly adverts and trackers.
_LOAD_GRACE_S = 10.0

# Tickers and polling never come to rest, so settling has a limit, and the network gets only a part of it.
_SETTLE_S = 3.0
_NETWORK_IDLE_S = 2.0
_STILL_FOR_S = 0.2


async def wait_for_load(page: Page, timeout_s: float) -> bool:
    """Return whether the page finished loading in time."""
    try:
        async with asyncio.timeout(timeout_s):
            await page.wait_for_load_state("domcontentloaded", timeout=0)
            async with asyncio.timeout(_LOAD_GRACE_S):
                await page.wait_for_load_state("load", timeout=0)
    except TimeoutError:
        return False
    return True


async def settle(page: Page, timeout_s: float) -> None:
    """Give scripts a moment to fetch and draw: until the network is idle and there is text that stays the same."""
    # Playwright raises for a document that is not HTML, such as an SVG. That one is read as it stands.
    with suppress(TimeoutError, PlaywrightError):
        async with asyncio.timeout(min(timeout_s, _SETTLE_S)):
            with suppress(PlaywrightError):
                await page.wait_for_load_state("networkidle", timeout=_NETWORK_IDLE_S * 1000)
            before = None
            while (text := await page.locator(":root").inner_text()) != before or not text.strip():
                before = text
                await asyncio.sleep(_STILL_FOR_S)
