"""A Selenium WebDriver. Each call leaves it switched to the top document of its current tab."""

import base64
import contextlib
import functools
import re
import uuid
import weakref
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from selenium.common.exceptions import TimeoutException, UnexpectedAlertPresentException, WebDriverException
from selenium.webdriver.chromium.webdriver import ChromiumDriver
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.remote.webelement import WebElement
from urllib3.exceptions import HTTPError

from tarsier_py._base.bundles import bridge, bundle, installer
from tarsier_py._base.errors import DialogOpenError, DocumentGoneError, PageClosedError, TarsierError
from tarsier_py._base.geometry import Box, intersection
from tarsier_py._drivers.base import MAIN_WORLD_WARNING, Driver, Input, Json, World, decoded_capture
from tarsier_py._drivers.cdp import CdpWorld
from tarsier_py._drivers.dialogs import DialogWatch
from tarsier_py._drivers.files import Upload
from tarsier_py._drivers.locate import addresses_to
from tarsier_py._drivers.requests import Requests
from tarsier_py._drivers.runtime import BlockingRuntime, Runtime
from tarsier_py._drivers.selenium_dialogs import SeleniumDialogs
from tarsier_py._drivers.selenium_input import SeleniumInput
from tarsier_py._drivers.selenium_stitching import stitched_screenshot
from tarsier_py._drivers.tagger import ACTING_EXPORTS
from tarsier_py._drivers.wire import Capture, Options

_GONE = re.compile(r"(?i)context|navigat|detached|unloaded|discarded|no (frame|node|such)|not belong|not find|stale el")
_CLOSED = re.compile(r"(?i)no such window|invalid session|window already closed|not connected|context has been disc")


class SeleniumDriver:
    def __init__(self, webdriver: Any) -> None:
        # A strong reference would keep the WebDriver in the registry of drivers for ever.
        self.webdriver = weakref.proxy(webdriver)
        self._weak_webdriver = weakref.ref(webdriver)
        self.runtime: Runtime = BlockingRuntime()
        self.has_cdp = isinstance(webdriver, ChromiumDriver)
        self._dialogs = SeleniumDialogs(self.webdriver, self.script)
        self.dialogs: DialogWatch = self._dialogs
        self.input: Input = SeleniumInput(self.webdriver, self.run, self.enter, self.has_cdp, self._dialogs.answer)
        self.limitations: tuple[str, ...] = () if self.has_cdp else (MAIN_WORLD_WARNING,)
        self.attachments: weakref.WeakKeyDictionary[object, Any] = weakref.WeakKeyDictionary()
        self._top: World | None = None
        self._window = ""
        self.requests: Requests | None = None

    def watch_requests(self) -> None:
        """WebDriver reports none."""

    @contextlib.asynccontextmanager
    async def new_tab(self) -> AsyncIterator[Driver]:
        webdriver = self.webdriver
        home, known, timeouts = self.run(
            lambda: (webdriver.current_window_handle, webdriver.window_handles, webdriver.timeouts)
        )

        def go_home() -> None:
            for window in set(webdriver.window_handles) - set(known):
                with contextlib.suppress(WebDriverException):
                    webdriver.switch_to.window(window)
                    webdriver.close()
            webdriver.switch_to.window(home)
            webdriver.set_page_load_timeout(timeouts.page_load)

        try:
            self.run(lambda: webdriver.switch_to.new_window("tab"))
            yield SeleniumDriver(self._weak_webdriver())
        finally:
            self.run(go_home)

    async def go_to(self, url: str, timeout_s: float) -> None:
        def load() -> None:
            self.webdriver.set_page_load_timeout(timeout_s)
            try:
                self.webdriver.get(url)
            except TimeoutException as error:
                raise TimeoutError from error

        self.run(load)

    def run(self, call: Callable[[], Any]) -> Any:
        """Calls Selenium, and turns its errors into ours."""
        try:
            return call()
        except UnexpectedAlertPresentException as error:
            self._dialogs.note_closed(error.alert_text)
            raise DialogOpenError(f"The page has a dialog open: {error.alert_text!r}. Answer it first.") from error
        except WebDriverException as error:
            cause = (error.msg or type(error).__name__).splitlines()[0]
            if _CLOSED.search(cause):
                raise PageClosedError("The page is closed. Switch the WebDriver to an open window.") from error
            kind = DocumentGoneError if _GONE.search(error.msg or "") else TarsierError
            raise kind(f"The browser refused: {cause}") from error
        except (HTTPError, ConnectionError) as error:
            raise TarsierError("The WebDriver does not answer. It may have quit: start a new one.") from error

    async def top(self) -> World:
        window = self.run(lambda: self.webdriver.current_window_handle)
        if self._top is None or window != self._window:
            self._window = window
            self._top = await self._new_top()
        return self._top

    def forget_top(self) -> None:
        self._top = None

    async def _new_top(self) -> World:
        if not self.has_cdp:
            return _KeptWorld(self, None)
        return CdpWorld(self, self.runtime, (await self.send("Page.getFrameTree", {}))["frameTree"]["frame"]["id"])

    async def send(self, method: str, params: Json) -> Json:
        reply: Json = self.run(lambda: self.webdriver.execute_cdp_cmd(method, params))
        return reply

    async def world_in_other_process(self, owner: tuple[World, int], frame_id: str) -> World:
        return _KeptWorld(self, owner)

    def script(self, function: str, *args: object) -> Any:
        return self.run(lambda: self.webdriver.execute_script(f"return {bridge(function)}(...arguments)", *args))

    def enter(self, frames: list[list[int]]) -> None:
        self.run(self._leave_frames)
        for address in frames:
            self.run(functools.partial(self.webdriver.switch_to.frame, self.element_at(address)))

    def _leave_frames(self) -> None:
        self.webdriver.switch_to.default_content()

    def element_at(self, address: list[int]) -> Any:
        if (element := self.script("elementWithAddress", address)) is None:
            raise DocumentGoneError("The element has left the page, or lies in a closed shadow root.")
        return element

    async def addresses(self, scope: object) -> list[list[int]]:
        if not isinstance(scope, WebElement):
            raise TarsierError(f'scope must be "page", "viewport" or a WebElement, not {scope!r}.')
        self.enter([])
        try:
            return [self.script("addressOf", scope)]
        except DocumentGoneError as error:
            raise TarsierError("The scope is not in the top document. Find it again there.") from error

    async def screenshot(self, area: Box, viewport: Box) -> tuple[bytes, Box]:
        self.enter([])
        if intersection(area, viewport) == area:
            return self.run(self.webdriver.get_screenshot_as_png), viewport
        if self.has_cdp:
            clip = {"x": area.left, "y": area.top, "width": area.width, "height": area.height, "scale": 1}
            shot = await self.send("Page.captureScreenshot", {"clip": clip, "captureBeyondViewport": True})
            return base64.b64decode(shot["data"]), area
        if not hasattr(self.webdriver, "get_full_page_screenshot_as_png"):
            screenshot = functools.partial(self.run, self.webdriver.get_screenshot_as_png)
            return stitched_screenshot(self.script, screenshot, area, viewport), area
        return self.run(self.webdriver.get_full_page_screenshot_as_png), viewport._replace(
            left=0, top=0, right=max(area.right, viewport.width)
        )

    async def locate(self, world: World, key: int, tag_id: int) -> Any:
        *frames, address = await addresses_to(world, key)
        self.enter(frames)
        try:
            return self.element_at(address)
        except DocumentGoneError:
            raise TarsierError(
                f"Selenium cannot reach the closed shadow root of tag {tag_id}. Act on its tag."
            ) from None

    async def run_first(self, script: str) -> None:
        if not self.has_cdp:
            raise TarsierError("This WebDriver cannot run a script before a page's own. Use Chromium, or Playwright.")
        await self.send("Page.addScriptToEvaluateOnNewDocument", {"source": script})

    async def choose_files(self, opening: Callable[[], Awaitable[None]], upload: Upload) -> bool:
        return False  # WebDriver cannot answer one.


class _KeptWorld(World):
    """The tagger among the page's own scripts, kept on the window between calls."""

    def __init__(self, driver: SeleniumDriver, owner: tuple[World, int] | None) -> None:
        self.owner = owner
        self._driver = driver
        self._token = ""
        self._can_act = False
        self._frames: dict[int, World] = {}

    async def capture(self, options: Options) -> Capture:
        capture = decoded_capture(await self.call("capture", options, None))
        if self._driver.has_cdp:
            capture["warnings"].append(f"A frame is from another site. {MAIN_WORLD_WARNING}")
        return capture

    async def call(self, function: str, *args: object) -> Any:
        async with self._entered():
            if not self._token:
                self._token = uuid.uuid4().hex
                self._install(f"{bridge('keep')}(arguments[0], {bundle('reading')})")
            if function in ACTING_EXPORTS and not self._can_act:
                self._install(f"const kept = {bridge('kept')}(arguments[0]); if (kept) {installer('acting')}(kept)")
                self._can_act = True
            if (result := self._driver.script("callOnKept", self._token, function, list(args))) is None:
                raise DocumentGoneError("The document has been replaced.")
            return result[0]

    def _install(self, script: str) -> None:
        self._driver.run(lambda: self._driver.webdriver.execute_script(script, self._token))

    @contextlib.asynccontextmanager
    async def _entered(self) -> AsyncIterator[None]:
        frames = await addresses_to(*self.owner) if self.owner else []
        try:
            self._driver.enter(frames)
            yield
        finally:
            if frames:
                self._driver.enter([])

    async def frame(self, key: int) -> World:
        return self._frames.setdefault(key, _KeptWorld(self._driver, (self, key)))

    def forget_frame(self, key: int) -> None:
        self._frames.pop(key, None)

    async def set_files(self, key: int, files: list[str]) -> None:
        *frames, address = await addresses_to(self, key)
        try:
            self._driver.enter(frames)
            field = self._driver.element_at(address)
            self._driver.run(lambda: _send_files(field, "\n".join(files)))
        finally:
            self._driver.enter([])


def _send_files(field: WebElement, paths: str) -> None:
    try:
        field.send_keys(paths)
    except WebDriverException as error:
        if "unknown command" not in (error.msg or ""):
            raise
        # webdriver.Remote first sends the files over, which only a grid understands. A bare driver takes paths.
        with field.parent.file_detector_context(UselessFileDetector):
            field.send_keys(paths)
