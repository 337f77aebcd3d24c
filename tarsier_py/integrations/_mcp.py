"""The browser tools as an MCP server that owns its browser."""

import base64
from importlib import metadata
from typing import Any

from tarsier_py import LEGEND
from tarsier_py._base.extras import require
from tarsier_py.integrations._mcp_clients import OwnBrowser
from tarsier_py.integrations._tools.toolset import describe_tools

SESSION_HEADER = "mcp-session-id"


def server_for(browser: OwnBrowser) -> Any:
    """On the SDK's low level, since its high one reads the argument "[2]" as a list and drops unknown ones."""
    types = require("mcp.types", "mcp")
    tools = [
        types.Tool(
            name=tool.name,
            description=tool.description,
            input_schema=tool.arguments.model_json_schema(),
            annotations=types.ToolAnnotations(read_only_hint=tool.only_reads, destructive_hint=tool.may_destroy),
        )
        for tool in describe_tools(browser.options)
    ]

    async def list_tools(_context: object, _request: object) -> Any:
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, request: Any) -> Any:
        client = context.request.headers.get(SESSION_HEADER, "") if context.request else ""
        reply = await browser.call(request.name, request.arguments or {}, client)
        content = [types.TextContent(type="text", text=reply.text)]
        if reply.png:
            content.append(
                types.ImageContent(type="image", data=base64.b64encode(reply.png).decode(), mime_type="image/png")
            )
        return types.CallToolResult(content=content, is_error=reply.is_error)

    return require("mcp.server.lowlevel", "mcp").Server(
        "tarsier",
        version=metadata.version("tarsier-py"),
        instructions=LEGEND,
        lifespan=browser.lifespan,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def serve_on_stdio(server: Any) -> None:
    async with require("mcp.server.stdio", "mcp").stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())
