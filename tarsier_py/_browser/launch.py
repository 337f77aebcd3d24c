"""Finding and starting a Chromium."""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from playwright.async_api import Browser, Playwright, async_playwright
from playwright.async_api import Error as PlaywrightError

from tarsier_py._browser.failures import first_line
from tarsier_py._errors import TarsierError

# script/setup.sh looks for the same commands.
_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")

# The installers for macOS and Windows put nothing on PATH.
_APPLICATIONS = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)

# Playwright passes some of these too, but does not promise to.
_QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-breakpad",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
)

# Request routing never sees DNS prefetches and preconnects. This stops them, to IP addresses as well.
_OFFLINE_FLAG = "--host-resolver-rules=MAP * ~NOTFOUND"

_CURE = "Install Chromium or Chrome, run `playwright install --with-deps chromium`, or set TARSIER_BROWSER to its path."


def find_browser(playwrights_own: str | None = None) -> str | None:
    """Return the first there is of TARSIER_BROWSER, a browser on PATH, Playwright's own and an installed app."""
    if chosen := os.environ.get("TARSIER_BROWSER"):
        if found := shutil.which(os.path.expanduser(chosen)):  # noqa: PTH111 (Path raises for an unknown user)
            return str(Path(found).absolute())
        raise TarsierError(f"TARSIER_BROWSER is {chosen!r}, which is not a program. Set it to a Chromium, or unset it.")
    candidates = filter(None, (*_COMMANDS, playwrights_own, *_APPLICATIONS))
    return next(filter(None, map(shutil.which, candidates)), None)


@asynccontextmanager
async def launch_browser(*, offline: bool = False, headless: bool = True) -> AsyncIterator[Browser]:
    """Run a Chromium for the length of the block. An `offline` one cannot connect to any host."""
    flags = [*_QUIET_FLAGS, _OFFLINE_FLAG] if offline else [*_QUIET_FLAGS]
    async with async_playwright() as playwright:
        browser = await _launch(playwright, flags, headless)
        try:
            yield browser
        finally:
            with suppress(PlaywrightError):  # a browser that crashed is closed already
                await browser.close()


async def _launch(playwright: Playwright, flags: list[str], headless: bool) -> Browser:
    # Given no path, Playwright still finds its headless shell, which can be installed without the full browser.
    path = find_browser(playwright.chromium.executable_path)
    try:
        # Ctrl-C is Python's to handle: it unwinds the block, which closes the browser.
        return await playwright.chromium.launch(
            executable_path=path, args=flags, headless=headless, handle_sigint=False
        )
    except PlaywrightError as error:
        if path is None:
            raise TarsierError(f"No browser found. {_CURE}") from error
        raise TarsierError(f"The browser {path} did not start ({first_line(error)}). {_CURE}") from error
