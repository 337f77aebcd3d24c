"""The browser tools as an MCP server that owns its browser."""

import asyncio
import contextlib
import itertools
import os
import threading
from collections.abc import AsyncIterator
from importlib import metadata
from typing import Any

from tarsier_py import LEGEND
from tarsier_py._base.extras import require
from tarsier_py.integrations._mcp_sessions import Sessions
from tarsier_py.integrations._own_browser import OwnBrowser
from tarsier_py.tools import describe_tools

SESSION_HEADER = "mcp-session-id"
# Clients give up on a call that has been silent for about a minute.
_PROGRESS_EVERY_S = 5.0


def server_for(browser: OwnBrowser, sessions: Sessions | None = None) -> Any:
    """On the SDK's low level, since its high one reads the argument "[2]" as a list and drops unknown ones."""
    types = require("mcp.types", "mcp")
    tools = [
        types.Tool(
            name=tool.name,
            description=tool.description,
            input_schema=tool.arguments.model_json_schema(),
            annotations=types.ToolAnnotations(read_only_hint=tool.only_reads, destructive_hint=tool.may_destroy),
        )
        for tool in describe_tools(**browser.options)
    ]

    async def list_tools(_context: object, _request: object) -> Any:
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, request: Any) -> Any:
        client = (
            sessions.client_of(context.request.headers.get(SESSION_HEADER, ""), _caller(context)) if sessions else ""
        )
        reporting = asyncio.create_task(_report_progress(context.session))
        try:
            reply = await browser.call(request.name, request.arguments or {}, client)
        finally:
            reporting.cancel()
        content = [types.TextContent(type="text", text=reply.text)]
        if reply.png:
            content.append(types.ImageContent(type="image", data=reply.png_base64, mime_type="image/png"))
        return types.CallToolResult(content=content, is_error=reply.is_error)

    return require("mcp.server.lowlevel", "mcp").Server(
        "tarsier",
        version=metadata.version("tarsier-py"),
        instructions=LEGEND,
        lifespan=browser.lifespan,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _caller(context: Any) -> tuple[str, ...]:
    """All that stays the same from one session of a program to its next."""
    request, hello = context.request, context.session.client_params
    host = request.client.host if request.client else ""
    headers = (request.headers.get(name, "") for name in ("user-agent", "authorization", "x-forwarded-for"))
    return host, request.url.query, hello.client_info.name if hello else "", *headers


async def _report_progress(session: Any) -> None:
    for count in itertools.count(1):
        await asyncio.sleep(_PROGRESS_EVERY_S)
        await session.report_progress(count * _PROGRESS_EVERY_S, message="The browser is still at work.")


async def serve_on_stdio(server: Any) -> None:
    async with require("mcp.server.stdio", "mcp").stdio_server(stdin=_lines_of_stdin()) as streams:
        await server.run(*streams, server.create_initialization_options())


async def _lines_of_stdin() -> AsyncIterator[str]:
    """The SDK's own reader cannot be cancelled, so Ctrl-C would wait for the client's next line."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str]()

    def read() -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            try:
                # Not sys.stdin, whose lock Python needs as it exits.
                for line in os.fdopen(0, encoding="utf-8", errors="replace", closefd=False):
                    loop.call_soon_threadsafe(lines.put_nowait, line)
            finally:
                loop.call_soon_threadsafe(lines.put_nowait, "")

    threading.Thread(target=read, daemon=True).start()
    while line := await lines.get():
        yield line
