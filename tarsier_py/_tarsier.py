"""The public face of the library for asyncio. It only delegates."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from tarsier_py._actions.choices import Files
from tarsier_py._core import Core, Visit
from tarsier_py._drivers.attach import is_webdriver
from tarsier_py._drivers.runtime import run_blocking
from tarsier_py._element import Element, TagSelector
from tarsier_py._identity import Tag
from tarsier_py._pipeline import Request
from tarsier_py._render.style import DEFAULT_STYLE, TagStyle
from tarsier_py._settings import Settings, TextSource
from tarsier_py._snapshot import Snapshot
from tarsier_py._text.budget import TokenCounter
from tarsier_py.ocr import OCRService

if TYPE_CHECKING:
    from playwright.async_api import Locator, Page
    from selenium.webdriver.remote.webdriver import WebDriver
    from selenium.webdriver.remote.webelement import WebElement

    from tarsier_py._images import ImageSource
    from tarsier_py.grounding import Candidate, Grounder, Matches
    from tarsier_py.vision._types import Parser

    Scope = Literal["page", "viewport"] | Locator | WebElement

T = TypeVar("T")


class Tarsier:
    """Shows a language model a web page, and acts on the tags that it answers with."""

    def __init__(
        self,
        ocr_service: OCRService | None = None,
        *,
        text_source: TextSource = "auto",
        vision: Parser | None = None,
        style: TagStyle = DEFAULT_STYLE,
        timeout_s: float = 30,
        count_tokens: TokenCounter | None = None,
        grounder: Grounder | None = None,
    ) -> None:
        self._core = Core(Settings(ocr_service, text_source, vision, style, timeout_s, count_tokens, grounder))

    async def _run(self, driver: object, work: Callable[[Visit], Awaitable[T]], timed: bool = True) -> T:
        if is_webdriver(driver):
            return await asyncio.to_thread(
                lambda: run_blocking(self._core.run(driver, work, blocking=True, timed=timed))
            )
        return await self._core.run(driver, work, blocking=False, timed=timed)

    async def snapshot(
        self,
        driver: Page | WebDriver,
        tag_text_elements: bool = False,
        tagless: bool = False,
        keep_tags_showing: bool = False,
        *,
        scope: Scope = "page",
        max_tokens: int | None = None,
    ) -> Snapshot:
        """Reads the page, the viewport or one element. The page is left as it was."""
        request = Request(tag_text_elements, tagless, scope, max_tokens, keep_tags_showing)
        return (await self._run(driver, lambda visit: visit.read(request), timed=False)).snapshot

    async def page_to_text(
        self,
        driver: Page | WebDriver,
        tag_text_elements: bool = False,
        tagless: bool = False,
        keep_tags_showing: bool = False,
        *,
        scope: Scope = "page",
        max_tokens: int | None = None,
    ) -> tuple[str, dict[int, TagSelector]]:
        """The page as text, and a map from each tag's number to a selector for `page.locator`."""
        snapshot = await self.snapshot(
            driver, tag_text_elements, tagless, keep_tags_showing, scope=scope, max_tokens=max_tokens
        )
        return snapshot.text, snapshot.tag_to_xpath

    async def page_to_image(
        self,
        driver: Page | WebDriver,
        tag_text_elements: bool = False,
        tagless: bool = False,
        keep_tags_showing: bool = False,
        *,
        scope: Scope = "page",
        max_tokens: int | None = None,
    ) -> tuple[bytes, dict[int, TagSelector]]:
        """A PNG with each tag's number drawn by its element, and the map of tags."""
        request = Request(
            tag_text_elements, tagless, scope, max_tokens, keep_tags_showing, picture=True, recognise=False
        )
        png, reading = await self._run(driver, lambda visit: visit.image(request), timed=False)
        return png, reading.snapshot.tag_to_xpath

    async def page_to_image_and_text(
        self,
        driver: Page | WebDriver,
        tag_text_elements: bool = False,
        tagless: bool = False,
        keep_tags_showing: bool = False,
        *,
        scope: Scope = "page",
        max_tokens: int | None = None,
    ) -> tuple[bytes, str, dict[int, TagSelector]]:
        """The tagged PNG, the text and the map, from one read."""
        request = Request(tag_text_elements, tagless, scope, max_tokens, keep_tags_showing, picture=True)
        png, reading = await self._run(driver, lambda visit: visit.image(request), timed=False)
        return png, reading.snapshot.text, reading.snapshot.tag_to_xpath

    async def find(
        self, driver: Page | WebDriver, instruction: str, limit: int = 10, *, scope: Scope = "page"
    ) -> Matches:
        """The elements that an instruction may mean, best first. Act on one by `match.element.id`."""
        return await self._run(driver, lambda visit: visit.find(instruction, limit, scope), timed=False)

    async def candidates(self, driver: Page | WebDriver, *, scope: Scope = "page") -> list[Candidate]:
        """What `find` ranks, by tag. With scope="viewport" the boxes count from the viewport's corner."""
        return await self._run(driver, lambda visit: visit.candidates(scope), timed=False)

    async def record(
        self,
        driver: Page | WebDriver,
        instruction: str,
        tag: Tag,
        path: str | os.PathLike[str],
        *,
        action: str = "click",
        group: str | None = None,
        scope: Scope = "page",
        screenshot: bool = True,
    ) -> Element:
        """Adds to a JSON Lines file the example that on this page the instruction means the tag's element."""
        request = Request(scope=scope, picture=screenshot)
        return await self._run(
            driver, lambda visit: visit.record(instruction, tag, path, action, group, request), timed=False
        )

    async def remove_tags(self, driver: Page | WebDriver) -> None:
        """Takes away what `keep_tags_showing` left on the page."""
        await self._run(driver, lambda visit: visit.remove_tags())

    async def image_to_text(self, image: ImageSource) -> str:
        """The words of a bare picture, laid out as a page's are. It takes bytes, a path or a Pillow image."""
        return await asyncio.to_thread(self._core.image_to_text, image)

    async def click(self, driver: Page | WebDriver, tag: Tag) -> None:
        """Clicks the element, and waits for any navigation that this starts."""
        await self._run(driver, lambda visit: visit.click(tag))

    async def fill(self, driver: Page | WebDriver, tag: Tag, text: str) -> None:
        """Replaces the content of a field or an editor."""
        await self._run(driver, lambda visit: visit.fill(tag, text))

    async def select(self, driver: Page | WebDriver, tag: Tag, option: str | Sequence[str]) -> None:
        """Chooses an option by its label or its value, or several from a list."""
        await self._run(driver, lambda visit: visit.select(tag, option))

    async def check(self, driver: Page | WebDriver, tag: Tag, checked: bool = True) -> None:
        """Sets a checkbox, a radio button or a switch, clicking it only if need be."""
        await self._run(driver, lambda visit: visit.check(tag, checked))

    async def hover(self, driver: Page | WebDriver, tag: Tag) -> None:
        """Rests the pointer on the element."""
        await self._run(driver, lambda visit: visit.hover(tag))

    async def press(self, driver: Page | WebDriver, tag: Tag | None, key: str) -> None:
        """Presses a key such as "Enter" or "Control+A" on the element, or with None wherever the focus is."""
        await self._run(driver, lambda visit: visit.press(tag, key))

    async def scroll(
        self, driver: Page | WebDriver, tag: Tag | None = None, *, down: float = 1.0, right: float = 0.0
    ) -> None:
        """Scrolls the page, or the area that holds a tag, by some screens. Negative amounts go up and left."""
        await self._run(driver, lambda visit: visit.scroll(tag, down, right))

    async def drag(self, driver: Page | WebDriver, tag: Tag, to: Tag) -> None:
        """Drags one element onto another."""
        await self._run(driver, lambda visit: visit.drag(tag, to))

    async def upload(self, driver: Page | WebDriver, tag: Tag, files: Files) -> None:
        """Gives files to a file input, or to the chooser that a button opens."""
        await self._run(driver, lambda visit: visit.upload(tag, files))

    async def locator(self, driver: Page | WebDriver, tag: Tag) -> Any:
        """A Locator, or under Selenium a WebElement, for where the element is now."""
        return await self._run(driver, lambda visit: visit.locator(tag))
