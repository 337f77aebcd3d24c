"""The public face of the library."""

from typing import Literal

from playwright.async_api import Locator, Page

from tarsier_py._drivers.attach import driver_for
from tarsier_py._element import TagSelector
from tarsier_py._errors import TarsierError
from tarsier_py._pipeline import Request, read
from tarsier_py._snapshot import Snapshot

Scope = Literal["page", "viewport"] | Locator


class Tarsier:
    """Shows a language model a web page as tagged text."""

    def __init__(self, *, timeout_s: float = 30) -> None:
        if not isinstance(timeout_s, int | float) or not timeout_s > 0:
            raise TarsierError(f"timeout_s must be a positive number of seconds, not {timeout_s!r}.")
        self._timeout_s = timeout_s

    async def snapshot(
        self, driver: Page, tag_text_elements: bool = False, tagless: bool = False, *, scope: Scope = "page"
    ) -> Snapshot:
        """Reads the page, the viewport or one element. The page is left as it was."""
        attached = driver_for(driver)
        try:
            async with attached.runtime.deadline(self._timeout_s), attached.runtime.exclusive():
                return await read(attached, Request(tag_text_elements, tagless, scope), self._timeout_s)
        except TimeoutError:
            raise TarsierError(
                f"The page did not answer within {self._timeout_s:g} s. It may be busy or have a dialog open. "
                "Close the dialog, or raise timeout_s."
            ) from None

    async def page_to_text(
        self, driver: Page, tag_text_elements: bool = False, tagless: bool = False, *, scope: Scope = "page"
    ) -> tuple[str, dict[int, TagSelector]]:
        """The page as text, and a map from each tag's number to a selector for `page.locator`."""
        snapshot = await self.snapshot(driver, tag_text_elements, tagless, scope=scope)
        return snapshot.text, snapshot.tag_to_xpath
