"""The browser of an MCP server or of a shell session, and the tools of each of its clients."""

import asyncio
import contextlib
import os
import re
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from playwright.async_api import Page

from tarsier_py import Tarsier
from tarsier_py._base.errors import TarsierError
from tarsier_py._open.browser_options import BrowserOptions
from tarsier_py._open.browsers import Browsers, Guest, open_browsers
from tarsier_py.tools import Reply, ToolOptions, Toolset

_LONGEST_IDLE_S = 1800


class OwnBrowser:
    """Starts at the first call, since a client launches every server that it knows, and again after a crash."""

    def __init__(self, tarsier: Tarsier, options: ToolOptions, browser: BrowserOptions) -> None:
        self.tarsier, self.options, self._browser = tarsier, options, browser
        self._running = contextlib.AsyncExitStack()
        self._start: asyncio.Task[Browsers] | None = None
        self._clients: dict[str, _Client] = {}
        self._count = 0

    @contextlib.asynccontextmanager
    async def lifespan(self, _server: object = None) -> AsyncIterator[None]:
        async with self._running:
            try:
                yield
            finally:
                if self._start:
                    await asyncio.wait([self._start])
                for client in list(self._clients):
                    await self.forget(client)

    async def call(self, name: str, arguments: dict[str, Any], client: str = "") -> Reply:
        try:
            toolset = await self.toolset(client)
        except TarsierError as error:
            return Reply(str(error), is_error=True)
        return await toolset.call(name, arguments)

    async def toolset(self, client: str = "") -> Toolset:
        # A client over HTTP may vanish without a word.
        for idle in [key for key, each in self._clients.items() if key not in ("", client) and each.is_idle]:
            await self.forget(idle)
        if client not in self._clients:
            self._count += 1
            self._clients[client] = _Client(self, self.options | {"record_to": _numbered(self.options, self._count)})
        return await self._clients[client].toolset()

    async def forget(self, client: str) -> None:
        if (known := self._clients.pop(client, None)) and known.guest:
            await known.guest.leave()

    async def browsers(self) -> Browsers:
        start = self._start
        if start is None or (start.done() and (start.exception() or not start.result().is_running)):
            start = self._start = asyncio.create_task(self._started())
        # A client may cancel its call. The start then goes on, for the next call to use and the lifespan to end.
        return await asyncio.shield(start)

    async def _started(self) -> Browsers:
        await self._running.aclose()
        return await self._running.enter_async_context(open_browsers(self._browser))


def _numbered(options: ToolOptions, count: int) -> list[Path]:
    given = options.get("record_to") or []
    files = map(Path, [given] if isinstance(given, str | os.PathLike) else given)
    return [
        each.with_stem(re.sub(r"(_playwright)?$", rf"_{count}\1", each.stem, count=1)) if count > 1 else each
        for each in files
    ]


class _Client:
    def __init__(self, server: OwnBrowser, options: ToolOptions) -> None:
        self._server, self._options = server, options
        self._first_call = asyncio.Lock()
        self._browsers: Browsers | None = None
        self.guest: Guest | None = None
        # One for the client's whole life, so that a new browser's tags go on from the old one's.
        self._toolset: Toolset | None = None
        self._last_call = time.monotonic()

    @property
    def is_idle(self) -> bool:
        return time.monotonic() - self._last_call > _LONGEST_IDLE_S

    async def toolset(self) -> Toolset:
        self._last_call = time.monotonic()
        async with self._first_call:
            if not self._toolset:
                page = await self._new_page()
                shares = bool(self.guest and self.guest.shares_its_context)
                self._toolset = Toolset(
                    page, self._server.tarsier, new_page=self._new_page, shares_context=shares, **self._options
                )
        return self._toolset

    async def _new_page(self) -> Page:
        browsers = await self._server.browsers()
        if browsers is not self._browsers or not self.guest:
            self._browsers, self.guest = browsers, await browsers.new_guest()
        return await self.guest.new_page()
