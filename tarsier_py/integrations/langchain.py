"""The browser tools for LangChain."""

import base64
from typing import TYPE_CHECKING, Any, Unpack

from playwright.async_api import Page

from tarsier_py._errors import TarsierError
from tarsier_py._extras import require
from tarsier_py._tarsier import Tarsier
from tarsier_py.integrations._tools.options import ToolOptions
from tarsier_py.integrations._tools.toolset import Tool, Toolset, advice_for

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

__all__ = ["TarsierToolkit"]


class TarsierToolkit:
    def __init__(self, page: Page, tarsier: Tarsier | None = None, **options: Unpack[ToolOptions]) -> None:
        self._tools = require("langchain_core.tools", "langchain")
        self._toolset = Toolset(page, tarsier, options)

    def get_tools(self) -> "list[BaseTool]":
        return [self._adapted(tool) for tool in self._toolset.tools]

    def _adapted(self, tool: Tool) -> Any:
        async def call(**arguments: Any) -> str | list[dict[str, str]]:
            reply = await self._toolset.call(tool.name, arguments)
            if reply.is_error:
                raise self._tools.ToolException(reply.text)
            if reply.png is None:
                return reply.text
            image = {"type": "image", "base64": base64.b64encode(reply.png).decode(), "mime_type": "image/png"}
            return [{"type": "text", "text": reply.text}, image]

        return self._tools.StructuredTool(
            name=tool.name,
            description=tool.description,
            args_schema=tool.arguments,
            func=_refuse_sync_call,
            coroutine=call,
            handle_tool_error=True,
            handle_validation_error=advice_for,
        )


def _refuse_sync_call(**_: object) -> None:
    raise TarsierError("The browser tools are async. Run the agent with `await agent.ainvoke(...)`.")
