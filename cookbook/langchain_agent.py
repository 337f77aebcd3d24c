"""A LangChain agent buys a lamp in the demo shop."""

import asyncio
from typing import Any, Self
from urllib.parse import urlsplit

from langchain.agents import create_agent
from langchain.chat_models import BaseChatModel, init_chat_model
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from playwright.async_api import async_playwright

from purchase import Call, command_line, model_failure, scripted_reply, shop_at, task
from tarsier_py import find_browser
from tarsier_py.integrations.langchain import TarsierToolkit


async def run_agent(model: BaseChatModel, url: str, prompt: str) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_browser())
        toolkit = TarsierToolkit(await browser.new_page(), allowed_hosts=[urlsplit(url).netloc])
        agent = create_agent(model, toolkit.get_tools())
        async for state in agent.astream({"messages": [prompt]}, stream_mode="values"):
            state["messages"][-1].pretty_print()


class ScriptedModel(BaseChatModel):
    """Stands in for a model, so that the recipe runs without a key."""

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, *_: Any, **__: Any) -> Self:
        return self

    def _generate(self, messages: list[BaseMessage], *_: Any, **__: Any) -> ChatResult:
        reply = scripted_reply(messages[0].text, [each.text for each in messages if each.type == "tool"])
        if isinstance(reply, Call):
            message = AIMessage(
                "", tool_calls=[{"name": reply.tool, "args": reply.arguments, "id": str(len(messages))}]
            )
        else:
            message = AIMessage(reply)
        return ChatResult(generations=[ChatGeneration(message=message)])


def model_named(name: str) -> BaseChatModel:
    try:
        return ScriptedModel() if name == "scripted" else init_chat_model(name)
    except Exception as error:  # each provider has its own error for a missing key
        raise model_failure(name, error) from error


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("--model", default="scripted", help="such as openai:gpt-5; the default needs no key")
    options = parser.parse_args()
    chosen = model_named(options.model)
    with shop_at(options.shop) as address:
        asyncio.run(run_agent(chosen, address, task(address)))
