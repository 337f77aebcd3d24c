"""Finds the driver for what a user passes as a page."""

import sys
import weakref
from typing import Any

from tarsier_py._base.errors import PageClosedError, TarsierError
from tarsier_py._drivers.base import Driver
from tarsier_py._drivers.playwright import PlaywrightDriver
from tarsier_py._drivers.runtime import AsyncRuntime, BlockingRuntime, Runtime

# One driver for each open page, whichever Tarsier asks, so that a page never has more than one connection.
_by_page: dict[Any, Driver] = {}
_by_webdriver: weakref.WeakKeyDictionary[Any, Driver] = weakref.WeakKeyDictionary()


def _is_a(value: object, module: str, name: str) -> bool:
    """Imports nothing: whoever holds such an object has imported its module."""
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name))


def is_webdriver(page: object) -> bool:
    return _is_a(page, "selenium.webdriver.remote.webdriver", "WebDriver")


def driver_for(page: Any, *, blocking: bool) -> Driver:
    if is_webdriver(page):
        from tarsier_py._drivers.selenium import SeleniumDriver

        if page not in _by_webdriver:
            _by_webdriver[page] = SeleniumDriver(page)
        return _by_webdriver[page]
    _check_page(page, blocking)
    if page not in _by_page:
        _by_page[page] = PlaywrightDriver(page, _runtime_of(page, blocking))
        page.once("close", _forget)
    return _by_page[page]


def _check_page(page: Any, blocking: bool) -> None:
    is_sync, is_async = (_is_a(page, f"playwright.{api}_api", "Page") for api in ("sync", "async"))
    if not is_sync and not is_async:
        raise TarsierError(f"Expected a Playwright Page or a Selenium WebDriver, not {type(page).__name__}.")
    if is_sync != blocking:
        api, cure = ("sync", "SyncTarsier") if is_sync else ("async", "Tarsier, and await its methods")
        raise TarsierError(f"This page is from playwright.{api}_api. Use {cure}.")
    if page.is_closed():
        raise PageClosedError("The page is closed. Open a new page, and pass that.")


def _runtime_of(page: Any, blocking: bool) -> Runtime:
    # Sync Playwright delivers events only while one of its own calls is waiting.
    return BlockingRuntime(lambda seconds: page.wait_for_timeout(1000 * seconds)) if blocking else AsyncRuntime()


def _forget(page: object) -> None:
    _by_page.pop(page, None)
