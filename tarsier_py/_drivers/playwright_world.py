"""The tagger under Playwright, in a browser without the DevTools protocol."""

from collections.abc import Awaitable, Callable
from typing import Any

from tarsier_py._base.bundles import bridge, bundle, installer
from tarsier_py._base.errors import DocumentGoneError
from tarsier_py._drivers.base import World, decoded_capture
from tarsier_py._drivers.tagger import ACTING_EXPORTS
from tarsier_py._drivers.wire import Capture, Options

Run = Callable[..., Awaitable[Any]]
"""Calls a method of Playwright with some arguments."""


class HandleWorld(World):
    """The tagger among the page's own scripts. Only a handle leads to it, so it leaves no global name."""

    def __init__(self, run: Run, frame: Any, owner: tuple[World, int] | None = None) -> None:
        self.owner = owner
        self._run = run
        self._frame = frame
        self._tagger: Any = None
        self._can_act = False
        self._frames: dict[int, World] = {}

    async def capture(self, options: Options) -> Capture:
        return decoded_capture(await self.call("capture", options, None))

    async def call(self, function: str, *args: object) -> Any:
        if self._tagger is None:
            self._tagger = await self._run(self._frame.evaluate_handle, bundle("reading"))
        if function in ACTING_EXPORTS and not self._can_act:
            await self._run(self._tagger.evaluate, installer("acting"))
            self._can_act = True
        return await self._run(self._tagger.evaluate, bridge("callOnHandle"), [function, list(args)])

    async def frame(self, key: int) -> World:
        if key not in self._frames:
            handle = await self._handle(key)
            element = handle.as_element()
            frame = await self._run(element.content_frame) if element else None
            await self._run(handle.dispose)
            # Evaluating in a frame that has not started to load would wait for ever.
            if frame is None or not frame.url:
                raise DocumentGoneError("The frame has no document yet.")
            self._frames[key] = HandleWorld(self._run, frame, (self, key))
        return self._frames[key]

    def forget_frame(self, key: int) -> None:
        self._frames.pop(key, None)

    async def set_files(self, key: int, files: list[str]) -> None:
        handle = await self._handle(key)
        await self._run(handle.as_element().set_input_files, files)
        await self._run(handle.dispose)

    async def _handle(self, key: int) -> Any:
        return await self._run(self._tagger.evaluate_handle, bridge("callOnHandle"), ["elementOf", [key]])
