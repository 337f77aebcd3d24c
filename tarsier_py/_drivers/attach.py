"""Finds the driver for what a user passes as a page."""

from typing import Any

from playwright.async_api import Page

from tarsier_py._drivers.base import Driver
from tarsier_py._drivers.playwright import PlaywrightDriver
from tarsier_py._drivers.runtime import AsyncRuntime
from tarsier_py._errors import TarsierError

# One driver for each open page, whichever Tarsier asks, so that a page never has more than one connection.
_drivers: dict[Any, Driver] = {}


def driver_for(page: object) -> Driver:
    if not isinstance(page, Page):
        raise TarsierError(f"Expected a Page of playwright.async_api, not {type(page).__name__}. Pass an open page.")
    if page.is_closed():
        raise TarsierError("The page is closed. Open a new page, and pass that.")
    if page not in _drivers:
        _drivers[page] = PlaywrightDriver(page, AsyncRuntime())
        page.once("close", _forget)
    return _drivers[page]


def _forget(page: object) -> None:
    _drivers.pop(page, None)
