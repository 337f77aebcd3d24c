"""The public face of the library for blocking drivers. It only delegates."""

from __future__ import annotations

import copy
import os
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar

from tarsier_py._actions.forms import Value
from tarsier_py._actions.outcome import Outcome
from tarsier_py._actions.pointer import Place
from tarsier_py._actions.searching import Hit
from tarsier_py._actions.uploads import Files
from tarsier_py._actions.waiting import Activity
from tarsier_py._base.secrets import Secret, Secrets
from tarsier_py._drivers.runtime import run_blocking
from tarsier_py._extract.detail_rows import DetailRow
from tarsier_py._extract.record import Record
from tarsier_py._extract.records import Like, Model, Records
from tarsier_py._extract.templates.template import Template
from tarsier_py._marks.style import DEFAULT_STYLE, TagStyle
from tarsier_py._read.faults import VisualFault
from tarsier_py._read.numbering import Tag
from tarsier_py._read.read import Request
from tarsier_py._read.settings import Settings, TextSource
from tarsier_py._session import Core, Session
from tarsier_py._snapshot import tokens
from tarsier_py._snapshot.budget import TokenCounter
from tarsier_py._snapshot.snapshot import Snapshot
from tarsier_py._snapshot.tagged_picture import TaggedPicture
from tarsier_py._tree.element import Element, TagSelector
from tarsier_py.ocr import OCRService

if TYPE_CHECKING:
    from playwright.sync_api import Locator, Page
    from selenium.webdriver.remote.webdriver import WebDriver
    from selenium.webdriver.remote.webelement import WebElement

    from tarsier_py._base.images import ImageSource
    from tarsier_py.grounding import Candidate, Grounder, Matches
    from tarsier_py.vision._types import Parser

    Scope = Literal["page", "viewport"] | int | Locator | WebElement

T = TypeVar("T")


class SyncTarsier:
    """Tarsier without `await`, for sync Playwright and Selenium."""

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
        self._core = Core(Settings(ocr_service, text_source, vision, style, timeout_s, count_tokens), grounder)

    @property
    def timeout_s(self) -> float:
        return self._core.settings.timeout_s

    def count_tokens(self, text: str) -> int:
        """By the function that was given, or else by the library's own count."""
        return (self._core.settings.count_tokens or tokens.count_tokens)(text)

    def for_agent(
        self, secrets: Mapping[str, str | Secret] | Secrets | None = None, action_names: Mapping[str, str] | None = None
    ) -> Self:
        """A twin with the same settings and tags, whose tabs never share a number.

        Its `fill` types a secret for `{{name}}`, and nothing that it gives back shows the value. Its errors call
        each method by its entry in `action_names`, such as {"fill": "type_text"}.
        """
        twin = copy.copy(self)
        twin._core = self._core.for_agent(secrets, action_names)
        return twin

    def safe_text(self, text: str) -> str:
        """For a page's words from outside a read, such as a dialog's: no secret shows, and nothing looks like a tag."""
        return self._core.safe_text(text)

    def _run(self, driver: object, work: Callable[[Session], Awaitable[T]], timed: bool = True) -> T:
        return run_blocking(self._core.run(driver, work, blocking=True, timed=timed))

    def snapshot(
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
        return (self._run(driver, lambda session: session.read(request), timed=False)).snapshot

    def page_to_text(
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
        request = Request(tag_text_elements, tagless, scope, max_tokens, keep_tags_showing, structure=False)
        snapshot = (self._run(driver, lambda session: session.read(request), timed=False)).snapshot
        return snapshot.text, snapshot.tag_to_xpath

    def page_to_image(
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
            tag_text_elements,
            tagless,
            scope,
            max_tokens,
            keep_tags_showing,
            picture=True,
            recognise=False,
            structure=False,
        )
        picture = self._run(driver, lambda session: session.image(request), timed=False)
        return picture.png, picture.snapshot.tag_to_xpath

    def page_to_image_and_text(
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
        request = Request(
            tag_text_elements, tagless, scope, max_tokens, keep_tags_showing, picture=True, structure=False
        )
        picture = self._run(driver, lambda session: session.image(request), timed=False)
        return picture.png, picture.snapshot.text, picture.snapshot.tag_to_xpath

    def tagged_picture(
        self, driver: Page | WebDriver, tag_text_elements: bool = False, tagless: bool = False, *, scope: Scope = "page"
    ) -> TaggedPicture:
        """The tagged PNG with its whole snapshot, and where in it each tag lies."""
        request = Request(tag_text_elements, tagless, scope, picture=True)
        return self._run(driver, lambda session: session.image(request), timed=False)

    def find(self, driver: Page | WebDriver, instruction: str, limit: int = 10, *, scope: Scope = "page") -> Matches:
        """The elements that an instruction may mean, best first. Act on one by `match.element.id`."""
        return self._run(
            driver, lambda session: session.find(instruction, limit, scope, self._core.grounder), timed=False
        )

    def resolve(self, driver: Page | WebDriver, reference: str) -> Element:
        """The control or text that `Element.reference` stood for on an earlier visit. It raises rather than guess."""
        return self._run(driver, lambda session: session.resolve(reference), timed=False)

    def collect(
        self,
        driver: Page | WebDriver,
        like: Like | None = None,
        limit: int | None = None,
        *,
        pages: int | None = None,
        progress: Callable[[int, int], object] | None = None,
    ) -> Records:
        """A list's records through scrolling, "more" and next pages. `progress` gets (records, pages)."""
        return self._run(driver, lambda session: session.collect(like, limit, pages, progress), timed=False)

    def follow(
        self,
        driver: Page | WebDriver,
        records: Iterable[Record | str],
        model: type[Model],
        *,
        template: Template | None = None,
        out: str | os.PathLike[str] | None = None,
        tabs: int = 4,
        delay_s: float = 1,
        on_row: Callable[[DetailRow[Model]], object] | None = None,
        progress: Callable[[int, int], object] | None = None,
    ) -> list[DetailRow[Model]]:
        """A row for each record or address that `out` lacks, from the page behind it. `progress` gets (done, all)."""
        from tarsier_py._actions.visiting import Visits

        visits = Visits(records, model, template, out, tabs, delay_s, on_row, progress)
        return self._run(driver, lambda session: session.follow(visits), timed=False)

    def visual_faults(self, driver: Page | WebDriver) -> list[VisualFault]:
        """What is surely wrong with how the top document is drawn, such as text that is cut off."""
        return self._run(driver, lambda session: session.visual_faults(), timed=False)

    def candidates(self, driver: Page | WebDriver, *, scope: Scope = "page") -> list[Candidate]:
        """What `find` ranks, by tag. With scope="viewport" the boxes count from the viewport's corner."""
        return self._run(driver, lambda session: session.candidates(scope), timed=False)

    def record(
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
        return self._run(
            driver, lambda session: session.record(instruction, tag, path, action, group, request), timed=False
        )

    def trace_canvases(self, driver: Page | WebDriver) -> None:
        """From the next page load on, reads the exact words that 2D canvases draw. A page can see that it is done."""
        self._run(driver, lambda session: session.trace_canvases())

    def remove_tags(self, driver: Page | WebDriver) -> None:
        """Takes away what `keep_tags_showing` left on the page."""
        self._run(driver, lambda session: session.remove_tags())

    def image_to_text(self, image: ImageSource) -> str:
        """The words of a bare picture, laid out as a page's are. It takes bytes, a path or a Pillow image."""
        return self._core.image_to_text(image)

    def click(
        self,
        driver: Page | WebDriver,
        tag: Tag,
        *,
        button: Literal["left", "right", "middle"] = "left",
        count: int = 1,
        modifiers: Sequence[str] = (),
        dialog_text: str | None = None,
        accept_dialog: bool = False,
    ) -> None:
        """Clicks the element, and waits for any navigation that this starts.

        `accept_dialog` says yes to a confirmation, and `dialog_text` answers a prompt. It raises if nobody answers one.
        """
        self._run(driver, lambda session: session.click(tag, button, count, modifiers, dialog_text, accept_dialog))

    def fill(self, driver: Page | WebDriver, tag: Tag | None, text: str, *, append: bool = False) -> Outcome:
        """Replaces the content of a field or an editor, or adds to its end. With None it types at the caret."""
        return self._run(driver, lambda session: session.fill(tag, text, append))

    def fill_form(self, driver: Page | WebDriver, fields: Mapping[Tag, Value]) -> dict[Tag, Outcome]:
        """Sets fields of any kind, in order. It goes on past one that fails."""
        return self._run(driver, lambda session: session.fill_form(fields), timed=False)

    def select(self, driver: Page | WebDriver, tag: Tag, option: str | Sequence[str]) -> Outcome:
        """Chooses an option of any drop-down by its label, or several from a list."""
        return self._run(driver, lambda session: session.select(tag, option))

    def check(self, driver: Page | WebDriver, tag: Tag, checked: bool = True) -> None:
        """Sets a checkbox, a radio button or a switch, clicking it only if need be."""
        self._run(driver, lambda session: session.check(tag, checked))

    def hover(self, driver: Page | WebDriver, tag: Tag) -> None:
        """Rests the pointer on the element."""
        self._run(driver, lambda session: session.hover(tag))

    def press(self, driver: Page | WebDriver, tag: Tag | None, key: str, *, times: int = 1) -> None:
        """Presses a key such as "Enter" or "Control+A" on the element, or with None wherever the focus is."""
        self._run(driver, lambda session: session.press(tag, key, times))

    def scroll(
        self, driver: Page | WebDriver, tag: Tag | None = None, *, down: float = 1.0, right: float = 0.0
    ) -> Outcome:
        """Scrolls the page, or the area that holds a tag, by some screens. Negative amounts go up and left."""
        return self._run(driver, lambda session: session.scroll(tag, down, right))

    def drag(
        self,
        driver: Page | WebDriver,
        tag: Tag,
        to: Tag | None = None,
        *,
        place: Place = "onto",
        dx: float = 0,
        dy: float = 0,
    ) -> None:
        """Drags an element onto, before or after another, or by an offset in CSS pixels."""
        self._run(driver, lambda session: session.drag(tag, to, place, (dx, dy)))

    def upload(self, driver: Page | WebDriver, tag: Tag, files: Files) -> Outcome:
        """Gives files to a file input, to the chooser that a button opens, or to a drop zone."""
        return self._run(driver, lambda session: session.upload(tag, files))

    def search(self, driver: Page | WebDriver, text: str, tag: Tag | None = None) -> list[Hit]:
        """Where some words show, each place with a tag on them. It scrolls through virtual areas, or a tag's."""
        return self._run(driver, lambda session: session.search(text, tag))

    def settle(self, driver: Page | WebDriver, seconds: float = 4) -> Activity:
        """Waits until what the last action set off has ended. The first call on a page starts watching it."""
        return self._run(driver, lambda session: session.settle(seconds), timed=False)

    def wait_for(self, driver: Page | WebDriver, text: str, *, gone: bool = False, seconds: float = 10) -> None:
        """Waits until the page shows some words, or with `gone` until it no longer does."""
        self._run(driver, lambda session: session.wait_for(text, gone, seconds), timed=False)

    def locator(self, driver: Page | WebDriver, tag: Tag) -> Any:
        """A Locator, or under Selenium a WebElement, for where the element is now."""
        return self._run(driver, lambda session: session.locator(tag))
