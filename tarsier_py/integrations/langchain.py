"""The browser tools for LangChain."""

from typing import TYPE_CHECKING, Any, Unpack

from playwright.async_api import Page

from tarsier_py import Tarsier
from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py.integrations._langchain_turns import CallOrder, appends_messages, turn_of
from tarsier_py.tools import PICTURE_CAPTION, Reply, Tool, ToolOptions, Toolset

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

__all__ = ["TarsierToolkit"]


class TarsierToolkit:
    def __init__(self, page: Page, tarsier: Tarsier | None = None, **options: Unpack[ToolOptions]) -> None:
        self._tools = require("langchain_core.tools", "langchain")
        self._toolset = Toolset(page, tarsier, **options)
        self._order = CallOrder({tool.name for tool in self._toolset.tools})

    def get_tools(self) -> "list[BaseTool]":
        return [self._adapted(tool) for tool in self._toolset.tools]

    def _adapted(self, tool: Tool) -> Any:
        # An agent fills an argument of this name, and leaves it out of what the model is told.
        async def call(runtime: Any = None, **arguments: Any) -> Any:
            if turn := turn_of(runtime):
                await self._order.wait_for_earlier_calls(turn, runtime.tool_call_id)
            reply = await self._toolset.call(tool.name, arguments)
            if reply.is_error:
                raise self._tools.ToolException(reply.text)
            return reply.text if reply.png is None else self._with_picture(tool.name, reply, runtime)

        return self._tools.StructuredTool(
            name=tool.name,
            description=tool.description,
            # Given a model, LangChain would drop the arguments that it does not know.
            args_schema=tool.arguments.model_json_schema(),
            func=_refuse_sync_call,
            coroutine=call,
            handle_tool_error=True,
        )

    def _with_picture(self, name: str, reply: Reply, runtime: Any) -> Any:
        """OpenAI's chat API takes a picture only from the user, and only after all of a turn's tool results."""
        image = {"type": "image", "base64": reply.png_base64, "mime_type": "image/png"}
        if not (turn := turn_of(runtime)) or not appends_messages(runtime, turn):
            return [{"type": "text", "text": reply.text}, image]
        if turn.open_calls[-1]["id"] != runtime.tool_call_id:
            raise self._tools.ToolException(f"A picture can only come last. Call {name} again, alone.")
        messages = require("langchain_core.messages", "langchain")
        result = messages.ToolMessage(
            f"{reply.text}\nThe picture follows.", name=name, tool_call_id=runtime.tool_call_id
        )
        picture = messages.HumanMessage([{"type": "text", "text": PICTURE_CAPTION}, image])
        update = [result, picture] if turn.key is None else {turn.key: [result, picture]}
        return require("langgraph.types", "langchain").Command(update=update)


def _refuse_sync_call(runtime: object = None, **_: object) -> None:
    raise TarsierError("The browser tools are async. Run the agent with `await agent.ainvoke(...)`.")
