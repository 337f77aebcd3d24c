"""Gives pages in a fresh browser, in one with the user's profile, or in the one that the user has open."""

import inspect
import os
import re
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from playwright.async_api import Browser, BrowserContext, Error, Page, Playwright

from tarsier_py._base.errors import TarsierError
from tarsier_py._open.browser_options import BrowserOptions
from tarsier_py._open.everyday_chrome import everyday_address, not_allowed
from tarsier_py._open.failures import first_line
from tarsier_py._open.launch import launched, running_playwright
from tarsier_py._open.session_cookies import keeping_session_cookies

_LONGEST_CONNECTION_MS = 15_000
_LONGEST_CONSENT_MS = 60_000


class Guest:
    """The pages of one command or one client. In a context that others use too, it touches only its own."""

    def __init__(self, context: BrowserContext, options: BrowserOptions) -> None:
        self._context, self._options = context, options
        self.shares_its_context = bool(options.is_attached or options.profile)
        self._pages: list[Page] = []

    async def new_page(self) -> Page:
        self._own(page := await self._context.new_page())
        if self._options.is_attached and self._options.viewport:
            await page.set_viewport_size({"width": self._options.viewport[0], "height": self._options.viewport[1]})
        return page

    def _own(self, page: Page) -> None:
        self._pages.append(page)
        page.on("popup", self._own)

    async def leave(self) -> None:
        for each in list(self._pages) if self.shares_its_context else [self._context]:
            with suppress(Error):
                await each.close()


class Browsers:
    """`source` makes a context for each guest, or is the one context that they share."""

    def __init__(self, playwright: Playwright, source: Browser | BrowserContext, options: BrowserOptions) -> None:
        self._playwright, self._source, self._options = playwright, source, options
        self._has_closed = False
        if isinstance(source, BrowserContext):
            source.on("close", self._note_closing)

    def _note_closing(self, _: BrowserContext) -> None:
        self._has_closed = True

    @property
    def is_running(self) -> bool:
        return self._source.is_connected() if isinstance(self._source, Browser) else not self._has_closed

    async def new_guest(self, **more: Any) -> Guest:
        if isinstance(self._source, BrowserContext):
            return Guest(self._source, self._options)
        try:
            context = await self._source.new_context(**self._options.for_a_context(self._playwright.devices), **more)
            # A wrong time zone shows only once there is a page.
            if self._options.timezone:
                await (await context.new_page()).close()
        except Error as error:
            raise TarsierError(
                f"The browser refused its options ({first_line(error)}). Check them, and any storage state."
            ) from None
        return Guest(context, self._options)


@asynccontextmanager
async def open_browsers(options: BrowserOptions, *, offline: bool = False) -> AsyncIterator[Browsers]:
    """An attached browser is only disconnected from, as Playwright stops."""
    async with AsyncExitStack() as running:
        playwright = await running.enter_async_context(running_playwright())
        if options.is_attached:
            browser = await _attached(playwright, options.cdp)
            yield Browsers(playwright, browser.contexts[0], options)
        elif options.profile:
            _check_is_free(folder := _as_a_folder(options.profile))
            start, given = playwright.chromium.launch_persistent_context, options.for_a_context(playwright.devices)
            context = await running.enter_async_context(
                launched(playwright, start, offline=offline, headless=not options.headed, user_data_dir=folder, **given)
            )
            await running.enter_async_context(keeping_session_cookies(context, folder))
            yield Browsers(playwright, context, options)
        else:
            own = launched(playwright, playwright.chromium.launch, offline=offline, headless=not options.headed)
            yield Browsers(playwright, await running.enter_async_context(own), options)


async def _attached(playwright: Playwright, given: str | None) -> Browser:
    address = given or everyday_address()
    url = f"http://127.0.0.1:{address}" if address.isdecimal() else address if "://" in address else f"http://{address}"
    connect = playwright.chromium.connect_over_cdp
    # Otherwise the user's own downloads and colour scheme would be taken over.
    gently: dict[str, Any] = {"no_defaults": True} if "no_defaults" in inspect.signature(connect).parameters else {}
    try:
        browser = await connect(url, timeout=_LONGEST_CONNECTION_MS if given else _LONGEST_CONSENT_MS, **gently)
    except Error as error:
        if not given:
            raise not_allowed() from None
        # A hosted browser's address holds its key, as a query or a password.
        public = re.sub(r"(?<=//)[^/]*@", "", url.partition("?")[0])
        raise TarsierError(
            f"No browser answers at {public} ({first_line(error).replace(url, public)}). "
            "Start Chrome with --remote-debugging-port=9222 and a --user-data-dir, and pass that port."
        ) from None
    # Playwright dismisses any dialog that nobody listens for, also in the user's own tabs.
    browser.contexts[0].on("dialog", lambda _: None)
    return browser


def _as_a_folder(profile: Path) -> Path:
    """Given anything else, Chromium silently takes the user's default profile."""
    try:
        (folder := profile.expanduser()).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise TarsierError(
            f"The profile {profile} cannot be a folder ({error.strerror}). Name a folder, or for a saved sign-in "
            "use --storage-state."
        ) from None
    return folder


def _check_is_free(profile: Path) -> None:
    """Chromium's lock is a link to its host and process, and outlives a crash."""
    try:
        host, _, process = str((profile / "SingletonLock").readlink()).rpartition("-")
        if host == socket.gethostname():
            os.kill(int(process), 0)
    except PermissionError:
        pass
    except (OSError, ValueError):
        return
    raise TarsierError(
        f"The profile {profile} is in use by another browser. Close that, attach to it with --cdp, or use a copy."
    )
