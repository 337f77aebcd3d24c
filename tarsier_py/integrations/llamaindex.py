"""The browser tools for LlamaIndex."""

from typing import TYPE_CHECKING, Any, Unpack

from playwright.async_api import Page

from tarsier_py._errors import TarsierError
from tarsier_py._extras import require
from tarsier_py._tarsier import Tarsier
from tarsier_py.integrations._tools.options import ToolOptions
from tarsier_py.integrations._tools.toolset import Tool, Toolset

if TYPE_CHECKING:
    from llama_index.core.tools import FunctionTool

__all__ = ["TarsierToolSpec"]


class TarsierToolSpec:
    def __init__(self, page: Page, tarsier: Tarsier | None = None, **options: Unpack[ToolOptions]) -> None:
        self._tools = require("llama_index.core.tools", "llamaindex")
        self._blocks = require("llama_index.core.base.llms.types", "llamaindex")
        self._toolset = Toolset(page, tarsier, options)

    def to_tool_list(self) -> "list[FunctionTool]":
        return [self._adapted(tool) for tool in self._toolset.tools]

    def _adapted(self, tool: Tool) -> Any:
        async def call(**arguments: Any) -> Any:
            reply = await self._toolset.call(tool.name, arguments)
            if reply.png is None:
                return f"Error: {reply.text}" if reply.is_error else reply.text
            image = self._blocks.ImageBlock(image=reply.png, image_mimetype="image/png")
            return [self._blocks.TextBlock(text=reply.text), image]

        metadata = self._tools.ToolMetadata(name=tool.name, description=tool.description, fn_schema=tool.arguments)
        return self._tools.FunctionTool(fn=_refuse_sync_call, async_fn=call, metadata=metadata)


def _refuse_sync_call(**_: Any) -> None:
    raise TarsierError("The browser tools are async. Run them in an agent, or with `await tool.acall(...)`.")
