"""The browser tools as an MCP server that owns its browser."""

import asyncio
import contextlib
import inspect
from collections.abc import AsyncIterator, Callable
from typing import Any

from tarsier_py._browser.launch import launch_browser
from tarsier_py._errors import TarsierError
from tarsier_py._extras import require
from tarsier_py._render.notation import LEGEND
from tarsier_py._tarsier import Tarsier
from tarsier_py.integrations._tools.browser import Reply
from tarsier_py.integrations._tools.options import ToolOptions
from tarsier_py.integrations._tools.toolset import Tool, Toolset, describe_tools


class _OwnBrowser:
    """Starts at the first call, since a client launches every server that it knows, and again after a crash."""

    def __init__(self, tarsier: Tarsier, options: ToolOptions, viewport: tuple[int, int], headless: bool) -> None:
        self._tarsier, self._options, self._viewport, self._headless = tarsier, options, viewport, headless
        self._running = contextlib.AsyncExitStack()
        self._starting = asyncio.Lock()
        self._toolset: Toolset | None = None
        self._has_a_tab: Callable[[], bool] = lambda: False

    @contextlib.asynccontextmanager
    async def lifespan(self, _server: object) -> AsyncIterator[None]:
        async with self._running:
            yield

    async def call(self, name: str, arguments: dict[str, Any]) -> Reply:
        try:
            async with self._starting:
                toolset = self._toolset if self._toolset and self._has_a_tab() else await self._start()
        except TarsierError as error:
            return Reply(str(error), is_error=True)
        return await toolset.call(name, arguments)

    async def _start(self) -> Toolset:
        await self._running.aclose()
        browser = await self._running.enter_async_context(launch_browser(headless=self._headless))
        context = await browser.new_context(viewport={"width": self._viewport[0], "height": self._viewport[1]})
        self._has_a_tab = lambda: browser.is_connected() and bool(context.pages)
        self._toolset = Toolset(await context.new_page(), self._tarsier, self._options)
        return self._toolset


def server_for(tarsier: Tarsier, options: ToolOptions, viewport: tuple[int, int], *, headless: bool) -> Any:
    sdk = require("mcp.server.mcpserver", "mcp")
    browser = _OwnBrowser(tarsier, options, viewport, headless)
    server = sdk.MCPServer("tarsier", instructions=LEGEND, lifespan=browser.lifespan, log_level="WARNING")
    for tool in describe_tools(options):
        server.tool(name=tool.name, description=tool.description, structured_output=False)(_adapted(tool, browser, sdk))
    return server


def _adapted(tool: Tool, browser: _OwnBrowser, sdk: Any) -> Callable[..., Any]:
    async def call(**arguments: Any) -> Any:
        reply = await browser.call(tool.name, arguments)
        if reply.is_error:
            raise require("mcp.server.mcpserver.exceptions", "mcp").ToolError(reply.text)
        return [reply.text, sdk.Image(data=reply.png, format="png")] if reply.png else reply.text

    # The SDK builds its schema from the function's name and signature.
    call.__name__ = tool.name
    call.__dict__["__signature__"] = inspect.signature(tool.arguments)
    return call
