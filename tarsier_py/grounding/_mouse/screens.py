"""What a mouse moves on: a Playwright page of either kind, the desktop, or a screen of the user's."""

import asyncio
import inspect
from collections.abc import Callable, Coroutine
from typing import Any, Protocol, TypeVar

from PIL import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py._base.images import ImageSource, load_image
from tarsier_py._drivers.runtime import run_blocking

T = TypeVar("T")


class Screen(Protocol):
    def screenshot(self) -> ImageSource: ...

    def move(self, x: float, y: float) -> None:
        """To a point in pixels of the screenshot."""


class Desktop:
    """One monitor, from 1. It needs the `desktop` extra."""

    def __init__(self, monitor: int = 1) -> None:
        self._monitor = monitor
        self._area: dict[str, int] = {}
        self._scale = 1.0

    def screenshot(self) -> Image.Image:
        mss = require("mss", "desktop")
        try:
            with getattr(mss, "MSS", mss.mss)() as camera:
                if self._monitor not in range(1, len(camera.monitors)):
                    raise TarsierError(f"There is no monitor {self._monitor}. Use 1 to {len(camera.monitors) - 1}.")
                self._area = camera.monitors[self._monitor]
                shot = camera.grab(self._area)
        except TarsierError:
            raise
        except Exception as error:  # each platform has errors of its own
            raise TarsierError(f"The desktop cannot be seen ({error}). Set DISPLAY, or allow recording.") from error
        # A dense display has more pixels than the pointer has places.
        self._scale = self._area["width"] / shot.width
        return Image.frombytes("RGB", tuple(shot.size), shot.rgb)

    def move(self, x: float, y: float) -> None:
        if not self._area:
            self.screenshot()
        place = self._area["left"] + int(x * self._scale), self._area["top"] + int(y * self._scale)
        require("pynput.mouse", "desktop").Controller().position = place


class Surface:
    """One way to drive them all. Its results are awaitable exactly when the screen's are."""

    def __init__(self, screen: Any) -> None:
        self._screen, self._is_page = screen, hasattr(screen, "mouse")
        if (
            isinstance(screen, type)
            or not hasattr(screen, "screenshot")
            or not (self._is_page or hasattr(screen, "move"))
        ):
            raise TarsierError(f"screen must be a Playwright Page or Desktop(), not {screen!r:.60}.")
        self._is_async = inspect.iscoroutinefunction(screen.screenshot)

    def run(self, work: Coroutine[Any, Any, Any]) -> Any:
        return work if self._is_async else run_blocking(work)

    async def offload(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work) if self._is_async else work()

    async def screenshot(self) -> Image.Image:
        # In CSS pixels, which are the mouse's.
        shot = self._screen.screenshot(scale="css", caret="initial") if self._is_page else self._screen.screenshot()
        return load_image(await shot if self._is_async else shot)

    async def move(self, x: float, y: float) -> None:
        moving = (self._screen.mouse if self._is_page else self._screen).move(x, y)
        if self._is_async:
            await moving
