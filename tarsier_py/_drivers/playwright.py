"""A Playwright page. Its sync and async objects have the same methods, so one class serves both."""

import base64
import contextlib
import itertools
import re
import weakref
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from playwright.async_api import Error
from playwright.async_api import TimeoutError as PlaywrightTimeoutError

from tarsier_py._base.bundles import bridge
from tarsier_py._base.errors import DocumentGoneError, PageClosedError, TarsierError
from tarsier_py._base.geometry import Box, intersection
from tarsier_py._drivers.base import MAIN_WORLD_WARNING, Click, Driver, Input, Json, Point, Spot, World, in_top
from tarsier_py._drivers.cdp import CdpWorld
from tarsier_py._drivers.dialogs import DialogWatch, PlaywrightDialogs
from tarsier_py._drivers.files import Upload
from tarsier_py._drivers.locate import path_to
from tarsier_py._drivers.playwright_world import HandleWorld, Run
from tarsier_py._drivers.requests import Requests
from tarsier_py._drivers.runtime import AsyncRuntime, Runtime
from tarsier_py._open.failures import explain
from tarsier_py._tree.paths import selector_for

_CHOOSER_WAIT_S = 1.5
_POLL_S = 0.02
_LONGEST_PREPARATION_S = 2.0
_LONGEST_TAB_CHANGE_S = 15.0
_CRASHED = "The page has crashed. Open a new page, and pass that."
_GONE = re.compile(r"(?i)context|navigat|detached|no (frame|node|such)|not belong|not find|been closed|disposed")


class PlaywrightDriver:
    def __init__(self, page: Any, runtime: Runtime) -> None:
        self.runtime = runtime
        self._page = page
        browser = page.context.browser
        self._has_cdp = browser is None or browser.browser_type.name == "chromium"
        self.input: Input = _Input(page, self.run, self._has_cdp, self._send_key)
        self.dialogs: DialogWatch = PlaywrightDialogs(page)
        self.limitations: tuple[str, ...] = () if self._has_cdp else (MAIN_WORLD_WARNING,)
        self.attachments: weakref.WeakKeyDictionary[object, Any] = weakref.WeakKeyDictionary()
        self.requests: Requests | None = None
        self._top: World | None = None
        self._session: _Connection | None = None
        self._top_frame_id = ""
        self._frame_sessions: dict[Any, tuple[str, _Connection]] = {}
        # So that frames which are read at once do not each connect to all the others.
        self._connecting = runtime.new_lock()
        self._has_crashed = False
        self._unanswered = 0
        page.once("crash", lambda _: self._note_crash())
        if self._has_cdp and isinstance(runtime, AsyncRuntime):
            page.on("domcontentloaded", self._prepare)
            page.on("load", self._connect_frames)

    async def _prepare(self, _page: object) -> None:
        """Readies the tagger while the rest of a page loads, since a page that was read once is read again."""
        with contextlib.suppress(TarsierError, TimeoutError):
            async with self.runtime.deadline(_LONGEST_PREPARATION_S):
                async with self.runtime.exclusive():
                    await in_top(self, lambda top: top.tagger.is_loading())
                # A call that is already waiting goes first, and the page then sees no need to rehearse.
                async with self.runtime.exclusive():
                    await in_top(self, lambda top: top.tagger.rehearse())

    def watch_requests(self) -> None:
        self.requests = self.requests or Requests(self._page)

    @contextlib.asynccontextmanager
    async def new_tab(self) -> AsyncIterator[Driver]:
        pages: list[Any] = []
        try:
            await self.runtime.uninterrupted(self._open_tab(pages), _LONGEST_TAB_CHANGE_S)
            is_async = isinstance(self.runtime, AsyncRuntime)
            yield PlaywrightDriver(pages[0], AsyncRuntime() if is_async else self.runtime)
        except KeyboardInterrupt:
            # It ends the loop of sync Playwright, where any further call would hang.
            pages.clear()
            raise
        finally:
            await self.runtime.uninterrupted(self._close_tabs(pages), _LONGEST_TAB_CHANGE_S)

    async def _open_tab(self, pages: list[Any]) -> None:
        def own(page: Any) -> None:
            pages.append(page)
            page.on("popup", own)

        # Playwright refuses a second tab in the context of `browser.new_page()`, and has no public way around that.
        context = self._page.context._impl_obj
        async with self._connecting:
            owner, context._owner_page = context._owner_page, None
            try:
                own(await self.run(self._page.context.new_page))
            finally:
                context._owner_page = owner

    async def _close_tabs(self, pages: list[Any]) -> None:
        for page in pages:
            with contextlib.suppress(TarsierError):
                await self.run(page.close)

    async def go_to(self, url: str, timeout_s: float) -> None:
        try:
            await self.runtime.result(self._page.goto(url, wait_until="domcontentloaded", timeout=1000 * timeout_s))
        except PlaywrightTimeoutError as error:
            raise TimeoutError from error
        except Error as error:
            raise TarsierError(f"The page did not open: {explain(error)}") from error

    def _note_crash(self) -> Any:
        """A crashed renderer never answers over CDP. Closing its page, which is past use, ends the wait."""
        self._has_crashed = True
        return self._page.close() if self._unanswered else None

    async def send(self, session: Any, method: str, params: Json) -> Json:
        if self._has_crashed:
            raise PageClosedError(_CRASHED)
        self._unanswered += 1
        try:
            reply: Json = await self.run(session.send, method, params)
        finally:
            self._unanswered -= 1
        return reply

    async def run(self, method: Callable[..., Any], *args: object, **options: object) -> Any:
        """Calls Playwright, and turns its errors into ours."""
        try:
            return await self.runtime.result(method(*args, **options))
        except Error as error:
            raise self._explained(error) from error

    def _explained(self, error: Error) -> TarsierError:
        cause = error.message.splitlines()[0]
        browser = self._page.context.browser
        if self._has_crashed or "crashed" in cause:
            return PageClosedError(_CRASHED)
        if self._page.is_closed() or (browser and not browser.is_connected()):
            return PageClosedError("The page is closed. Open a new page, and pass that.")
        return DocumentGoneError(cause) if _GONE.search(cause) else TarsierError(f"The browser refused: {cause}")

    async def top(self) -> World:
        if self._top is None:
            self._top = await self._new_top()
        return self._top

    def forget_top(self) -> None:
        self._top = None

    async def _new_top(self) -> World:
        if not self._has_cdp:
            return HandleWorld(self.run, self._page.main_frame)
        if self._session is None:
            # This fails at once if the page crashed before it was first passed.
            await self.run(self._page.wait_for_timeout, 0)
            self._top_frame_id, self._session = await self._connect(self._page)
        return CdpWorld(self._session, self.runtime, self._top_frame_id)

    async def _connect(self, target: Any) -> tuple[str, "_Connection"]:
        """A session with a page or an out-of-process frame, and the id of its top frame."""
        session = _Connection(self, await self.run(self._page.context.new_cdp_session, target))
        return (await session.send("Target.getTargetInfo", {}))["targetInfo"]["targetId"], session

    async def _connect_frames(self, _page: object = None) -> None:
        for frame, connection in list(self._frame_sessions.items()):
            if frame.is_detached() or connection[1].closed:
                del self._frame_sessions[frame]
        async with self._connecting:
            new = [frame for frame in self._page.frames[1:] if frame not in self._frame_sessions]
            await self.runtime.gather(map(self._connect_frame, new))

    async def world_of_target(self, owner: tuple[World, int], frame_id: str) -> World:
        if all(known_id != frame_id or session.closed for known_id, session in self._frame_sessions.values()):
            await self._connect_frames()
        for known_id, session in self._frame_sessions.values():
            if known_id == frame_id and not session.closed:
                return CdpWorld(session, self.runtime, frame_id, owner)
        raise DocumentGoneError("The frame has no document yet.")

    async def _connect_frame(self, frame: Any) -> None:
        # One that shares its parent's process has no session of its own.
        with contextlib.suppress(TarsierError):
            self._frame_sessions[frame] = await self._connect(frame)

    async def addresses(self, scope: Any) -> list[list[int]]:
        if not hasattr(scope, "element_handles") or scope.page is not self._page:
            raise TarsierError(f'scope must be "page", "viewport" or a Locator of this page, not {scope!r}.')
        if (count := await self.run(scope.count)) != 1:
            cure = "Narrow it, or pass its .first." if count else "Check it, or wait until the element is there."
            raise TarsierError(f"The scope matches {count} elements, and must match one. {cure}")
        addresses: list[list[int]] = []
        handle = await self.run(scope.element_handle)
        while handle:
            addresses.insert(0, await self.run(handle.evaluate, bridge("addressOf")))
            frame = await self.run(handle.owner_frame)
            await self.run(handle.dispose)
            handle = await self.run(frame.frame_element) if frame.parent_frame else None
        return addresses

    async def screenshot(self, area: Box, viewport: Box) -> tuple[bytes, Box]:
        # By default Playwright restyles every field to hide its caret.
        if intersection(area, viewport) != area:
            clip = {"x": area.left, "y": area.top, "width": area.width, "height": area.height}
            return await self.run(self._page.screenshot, clip=clip, full_page=True, caret="initial"), area
        if viewport.left and self._session:
            # Playwright shoots the wrong part of a right-to-left page that overflows.
            return base64.b64decode((await self._session.send("Page.captureScreenshot", {}))["data"]), viewport
        return await self.run(self._page.screenshot, caret="initial"), viewport

    async def locate(self, world: World, key: int, tag_id: int) -> Any:
        path = await path_to(world, key)
        if any(step.entry == "closed" for step in path):
            raise TarsierError(f"No locator reaches into the closed shadow root of tag {tag_id}. Act on it by its tag.")
        return self._page.locator(selector_for(path, tag_id))

    async def _send_key(self, character: str) -> None:
        """Playwright has keys only for a US keyboard. On any other, a letter has the code of some Latin one."""
        key = {"key": character, "windowsVirtualKeyCode": ord("Q")}
        if self._session:
            await self._session.send("Input.dispatchKeyEvent", key | {"type": "keyDown", "text": character})
            await self._session.send("Input.dispatchKeyEvent", key | {"type": "keyUp"})

    async def run_first(self, script: str) -> None:
        await self.run(self._page.add_init_script, script)

    async def choose_files(self, opening: Callable[[], Awaitable[None]], upload: Upload) -> bool:
        choosers: list[Any] = []

        def note(chooser: object) -> None:
            choosers.append(chooser)

        picker, picked = await self.run(self._page.evaluate_handle, bridge("replaceFilePicker")), []
        self._page.on("filechooser", note)
        try:
            await opening()
            for _ in range(round(_CHOOSER_WAIT_S / _POLL_S)):
                if choosers:
                    as_folder = await self.run(choosers[0].element.get_attribute, "webkitdirectory") is not None
                    paths = upload.paths(as_folder=as_folder, takes_many=choosers[0].is_multiple())
                    await self.run(choosers[0].set_files, paths)
                    return True
                if (takes_many := await self.run(picker.evaluate, bridge("pickerTakesMany"))) is not None:
                    upload.paths(as_folder=False, takes_many=takes_many)
                    picked = await self.runtime.offload(upload.contents)
                    return True
                await self.runtime.sleep(_POLL_S)
            return False
        except DocumentGoneError:
            return False
        finally:
            self._page.remove_listener("filechooser", note)
            with contextlib.suppress(TarsierError):
                await self.run(picker.evaluate, bridge("closeFilePicker"), picked)
                await self.run(picker.dispose)


class _Input:
    def __init__(self, page: Any, run: Run, has_cdp: bool, send_key: Callable[[str], Awaitable[None]]) -> None:
        self._send_key = send_key
        self.drags_natively = self._has_cdp = has_cdp
        self._mouse = page.mouse
        self._keyboard = page.keyboard
        self._run = run

    async def move(self, spot: Spot) -> None:
        await self._run(self._mouse.move, *spot.point)

    async def button(self, *, down: bool) -> None:
        await self._run(self._mouse.down if down else self._mouse.up)

    async def click(self, spot: Spot, how: Click) -> None:
        try:
            for key in how.modifiers:
                await self._run(self._keyboard.down, key)
            await self._run(self._mouse.click, *spot.point, button=how.button, click_count=how.times)
        finally:
            for key in how.modifiers:
                await self._run(self._keyboard.up, key)

    async def wheel(self, spot: Spot, delta: Point) -> None:
        await self.move(spot)
        await self._run(self._mouse.wheel, *delta)

    async def press(self, keys: str, world: World | None) -> None:
        await self._run(self._keyboard.press, keys)

    async def keys(self, text: str, world: World) -> None:
        for is_ascii, run in itertools.groupby(text, str.isascii):
            if is_ascii or not self._has_cdp:
                await self._run(self._keyboard.type, "".join(run))
            else:
                for character in run:
                    await self._send_key(character)
        if not self._has_cdp and not text[-1:].isascii():
            # There no key stands for it, and this one lets a page that watches keys look at its field.
            await self.press("Shift", world)

    async def type(self, text: str, world: World) -> None:
        if self._has_cdp:
            await self._run(self._keyboard.insert_text, text)
        else:
            # There Playwright sends a made-up event, and the editing command sends a real one.
            await world.tagger.insert_text(text)


class _Connection:
    def __init__(self, driver: PlaywrightDriver, session: Any) -> None:
        self._driver = driver
        self._session = session
        self.closed = False

    async def send(self, method: str, params: Json) -> Json:
        try:
            return await self._driver.send(self._session, method, params)
        except DocumentGoneError as error:
            self.closed |= "has been closed" in str(error)
            raise

    async def world_in_other_process(self, owner: tuple[World, int], frame_id: str) -> World:
        return await self._driver.world_of_target(owner, frame_id)
