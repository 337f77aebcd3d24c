"""Finding and starting a Chromium."""

import asyncio
import functools
import os
import re
import shutil
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TypeVar

from playwright.async_api import Browser, BrowserContext, Playwright, async_playwright
from playwright.async_api import Error as PlaywrightError

from tarsier_py._base.errors import TarsierError
from tarsier_py._open.failures import first_line

Launched = TypeVar("Launched", Browser, BrowserContext)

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
    return next((path for path in map(shutil.which, candidates) if path and not _only_asks_for_a_snap(path)), None)


def _only_asks_for_a_snap(path: str) -> bool:
    """Ubuntu's chromium-browser is a script that starts the snap, or says how to install it."""
    with suppress(OSError), Path(path).open("rb") as file:
        script = file.read(4096).decode(errors="replace")
        if script.startswith("#!") and "snap install" in script and (snap := re.search(r"/snap/bin/[\w-]+", script)):
            return not shutil.which(snap[0])
    return False


@asynccontextmanager
async def running_playwright() -> AsyncIterator[Playwright]:
    """Playwright leaves its process running if it is cancelled while it starts, so the start is seen through."""
    start = asyncio.ensure_future(async_playwright().start())
    try:
        yield await asyncio.shield(start)
    finally:
        await (await start).stop()


@asynccontextmanager
async def launched(
    playwright: Playwright,
    launch: Callable[..., Awaitable[Launched]],
    *,
    offline: bool,
    headless: bool,
    **options: object,
) -> AsyncIterator[Launched]:
    """Runs a Chromium for the length of the block. An `offline` one cannot connect to any host."""
    # Given no path, Playwright still finds its headless shell, which can be installed without the full browser.
    path = find_browser(playwright.chromium.executable_path)
    flags = [*_QUIET_FLAGS, _OFFLINE_FLAG] if offline else [*_QUIET_FLAGS]
    # Ctrl-C is Python's to handle: it unwinds the block, which closes the browser.
    start = functools.partial(
        launch, executable_path=path, args=flags, headless=headless, handle_sigint=False, **options
    )
    try:
        running = await _sandboxed_if_possible(start)
    except PlaywrightError as error:
        raise _not_started(error, path) from error
    try:
        yield running
    finally:
        with suppress(PlaywrightError):  # a browser that crashed is closed already
            await running.close()


async def _sandboxed_if_possible(start: Callable[..., Awaitable[Launched]]) -> Launched:
    """The sandbox never starts for root, nor where the system forbids user namespaces, as many containers do."""
    if sys.platform != "linux" or os.geteuid() != 0:
        try:
            return await start(chromium_sandbox=True)
        except PlaywrightError as error:
            if not re.search(r"(?i)sandbox|namespace", error.message):
                raise
    return await start(chromium_sandbox=False)


def _not_started(error: PlaywrightError, path: str | None) -> TarsierError:
    if re.search(r"(?i)X ?server|\$DISPLAY", error.message):
        return TarsierError(
            "There is no display for the browser's window. Leave --headed out, or use xvfb-run. "
            'An MCP client passes DISPLAY and XAUTHORITY on only if they are under "env" in its configuration.'
        )
    if "ProcessSingleton" in error.message or "existing browser session" in error.message:
        return TarsierError("The profile is in use by another browser. Close that, or attach to it with --cdp.")
    if path is None:
        return TarsierError(f"No browser found. {_CURE}")
    return TarsierError(f"The browser {path} did not start ({first_line(error)}). {_CURE}")
