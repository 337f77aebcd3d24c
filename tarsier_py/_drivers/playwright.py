"""A Playwright page. Its sync and async objects have the same methods, so one class serves both."""

import json
import re
from collections.abc import Callable
from typing import Any

from playwright.async_api import Error

from tarsier_py._drivers.base import Wire, World, bridge, bundle
from tarsier_py._drivers.cdp import CdpWorld
from tarsier_py._drivers.runtime import Runtime
from tarsier_py._errors import DocumentGoneError, TarsierError

MAIN_WORLD_WARNING = (
    "Outside Chromium the reader runs in the page's own world: it cannot see closed shadow roots or listeners added "
    "by script, and a page that replaces built-in functions can mislead it."
)
_GONE = re.compile(r"(?i)context|navigat|detached|no (frame|node|such)|not belong|not find|been closed|disposed")


class PlaywrightDriver:
    def __init__(self, page: Any, runtime: Runtime) -> None:
        self.runtime = runtime
        self._page = page
        browser = page.context.browser
        self._has_cdp = browser is None or browser.browser_type.name == "chromium"
        self.limitations: tuple[str, ...] = () if self._has_cdp else (MAIN_WORLD_WARNING,)
        self._top: World | None = None
        self._session: _Session | None = None
        self._top_frame_id = ""
        self._frame_sessions: dict[Any, tuple[str, _Session]] = {}

    async def run(self, method: Callable[..., Any], *args: object, **options: object) -> Any:
        """Calls Playwright, and turns its errors into ours."""
        try:
            return await self.runtime.result(method(*args, **options))
        except Error as error:
            raise self._explained(error) from error

    def _explained(self, error: Error) -> TarsierError:
        cause = error.message.splitlines()[0]
        browser = self._page.context.browser
        if self._page.is_closed() or (browser and not browser.is_connected()):
            return TarsierError("The page is closed. Open a new page, and pass that.")
        if "crashed" in cause:
            return TarsierError("The page has crashed. Open a new page, and pass that.")
        return DocumentGoneError(cause) if _GONE.search(cause) else TarsierError(f"The browser refused: {cause}")

    async def top(self) -> World:
        if self._top is None:
            self._top = await self._new_top()
        return self._top

    def forget_top(self) -> None:
        self._top = None

    async def _new_top(self) -> World:
        if not self._has_cdp:
            return _MainWorld(self, self._page.main_frame)
        if self._session is None:
            self._top_frame_id, self._session = await self._connect(self._page)
        return CdpWorld(self._session, self.runtime, self._top_frame_id)

    async def _connect(self, target: Any) -> tuple[str, "_Session"]:
        """A session with a page or an out-of-process frame, and the id of its top frame."""
        session = _Session(self, await self.run(self._page.context.new_cdp_session, target))
        return (await session.send("Target.getTargetInfo", {}))["targetInfo"]["targetId"], session

    async def world_of_target(self, frame_id: str) -> World:
        for frame, (known_id, session) in list(self._frame_sessions.items()):
            if frame.is_detached() or session.closed:
                del self._frame_sessions[frame]
            elif known_id == frame_id:
                return CdpWorld(session, self.runtime, frame_id)
        for frame in self._page.frames[1:]:
            if frame in self._frame_sessions:
                continue
            try:
                known_id, session = self._frame_sessions[frame] = await self._connect(frame)
            except TarsierError:
                continue  # It shares its parent's process.
            if known_id == frame_id:
                return CdpWorld(session, self.runtime, frame_id)
        raise DocumentGoneError("The frame has no document yet.")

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


class _Session:
    def __init__(self, driver: PlaywrightDriver, session: Any) -> None:
        self._driver = driver
        self._session = session
        self.closed = False

    async def send(self, method: str, params: Wire) -> Wire:
        try:
            reply: Wire = await self._driver.run(self._session.send, method, params)
        except DocumentGoneError as error:
            self.closed |= "has been closed" in str(error)
            raise
        return reply

    async def world_in_other_process(self, parent: CdpWorld, key: int, frame_id: str) -> World:
        return await self._driver.world_of_target(frame_id)


class _MainWorld:
    """The tagger among the page's own scripts. Only a handle leads to it, so it leaves no global name."""

    def __init__(self, driver: PlaywrightDriver, frame: Any) -> None:
        self._run = driver.run
        self._driver = driver
        self._frame = frame
        self._tagger: Any = None
        self._frames: dict[int, World] = {}

    async def capture(self, options: Wire) -> Wire:
        capture: Wire = json.loads(await self.call("capture", options, None))
        return capture

    async def call(self, function: str, *args: object) -> Any:
        if self._tagger is None:
            self._tagger = await self._run(self._frame.evaluate_handle, bundle("tagger"))
        return await self._run(self._tagger.evaluate, bridge("callOnHandle"), [function, list(args)])

    async def frame(self, key: int) -> World:
        if key not in self._frames:
            handle = await self._run(self._tagger.evaluate_handle, bridge("callOnHandle"), ["elementOf", [key]])
            element = handle.as_element()
            frame = await self._run(element.content_frame) if element else None
            await self._run(handle.dispose)
            # Evaluating in a frame that has not started to load would wait for ever.
            if frame is None or not frame.url:
                raise DocumentGoneError("The frame has no document yet.")
            self._frames[key] = _MainWorld(self._driver, frame)
        return self._frames[key]

    def forget_frame(self, key: int) -> None:
        self._frames.pop(key, None)
