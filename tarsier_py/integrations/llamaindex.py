"""The browser tools for LlamaIndex."""

from typing import TYPE_CHECKING, Any, Unpack

from playwright.async_api import Page

from tarsier_py import Tarsier
from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py.tools import PICTURE_CAPTION, Tool, ToolOptions, Toolset

if TYPE_CHECKING:
    from llama_index.core.tools import FunctionTool

__all__ = ["TarsierToolSpec"]

# Where a FunctionAgent keeps the messages of its present run.
_TURNS = "scratchpad"


class TarsierToolSpec:
    def __init__(self, page: Page, tarsier: Tarsier | None = None, **options: Unpack[ToolOptions]) -> None:
        self._tools = require("llama_index.core.tools", "llamaindex")
        self._blocks = require("llama_index.core.base.llms.types", "llamaindex")
        self._toolset = Toolset(page, tarsier, **options)

    def to_tool_list(self) -> "list[FunctionTool]":
        return [self._adapted(tool) for tool in self._toolset.tools]

    def _adapted(self, tool: Tool) -> Any:
        async def call(_context: Any = None, **arguments: Any) -> Any:
            reply = await self._toolset.call(tool.name, arguments)
            if reply.png is None:
                return f"Error: {reply.text}" if reply.is_error else reply.text
            return await self._with_picture(reply.text, reply.png, _context)

        metadata = self._tools.ToolMetadata(name=tool.name, description=tool.description, fn_schema=tool.arguments)
        # The default keeps the tool callable outside an agent, where nobody has a context to give.
        adapted = self._tools.FunctionTool(_refuse_sync_call, metadata, call, partial_params={"_context": None})
        adapted.requires_context, adapted.ctx_param_name = True, "_context"
        return adapted

    async def _with_picture(self, text: str, png: bytes, context: Any) -> Any:
        """OpenAI's chat API takes a picture only from the user, and nothing between a call and its result."""
        image = self._blocks.ImageBlock(image=png, image_mimetype="image/png")
        picture = self._blocks.ChatMessage(role="user", blocks=[self._blocks.TextBlock(text=PICTURE_CAPTION), image])
        if context and (turns := await context.store.get(_TURNS, default=[])):
            await context.store.set(_TURNS, [*turns[:-1], picture, turns[-1]])
            return f"{text}\nThe picture stands just before this call."
        # A ReActAgent keeps only the text of a result, but sends its memory with each request.
        if context and (memory := await context.store.get("memory", default=None)) is not None:
            await memory.aput(picture)
            return f"{text}\nThe picture is the last one in the conversation above."
        return [self._blocks.TextBlock(text=text), image]


def _refuse_sync_call(**_: Any) -> None:
    raise TarsierError("The browser tools are async. Run them in an agent, or with `await tool.acall(...)`.")
