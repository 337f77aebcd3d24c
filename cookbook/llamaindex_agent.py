"""A LlamaIndex agent buys a lamp in the demo shop."""

import asyncio
import importlib
import os
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from llama_index.core.agent.workflow import FunctionAgent, ToolCallResult
from llama_index.core.base.llms.types import ToolCallBlock
from llama_index.core.llms import LLM, ChatMessage
from llama_index.core.llms.mock import MockFunctionCallingLLM
from playwright.async_api import async_playwright

from purchase import Call, command_line, model_failure, scripted_reply, shop_at, task
from tarsier_py import find_browser
from tarsier_py.integrations.llamaindex import TarsierToolSpec

# LlamaIndex has no look-up by name. For each provider: its class in llama_index.llms.<provider>, and its key.
PROVIDERS = {
    "openai": ("OpenAI", "OPENAI_API_KEY"),
    "anthropic": ("Anthropic", "ANTHROPIC_API_KEY"),
    "google_genai": ("GoogleGenAI", "GOOGLE_API_KEY"),
    "ollama": ("Ollama", None),
}


async def run_agent(llm: LLM, url: str, prompt: str) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_browser())
        spec = TarsierToolSpec(await browser.new_page(), allowed_hosts=[urlsplit(url).netloc])
        run = FunctionAgent(llm=llm, tools=spec.to_tool_list()).run(user_msg=prompt, max_iterations=40)
        async for event in run.stream_events():
            if isinstance(event, ToolCallResult):
                print(f"> {event.tool_name} {event.tool_kwargs}\n{event.tool_output.content}\n")
        print(await run)


def scripted_message(messages: Sequence[ChatMessage], **_: Any) -> ChatMessage:
    """Stands in for a model, so that the recipe runs without a key."""
    prompt = next(each.content or "" for each in messages if each.role == "user")
    reply = scripted_reply(prompt, [each.content or "" for each in messages if each.role == "tool"])
    if not isinstance(reply, Call):
        return ChatMessage(role="assistant", content=reply)
    call = ToolCallBlock(tool_call_id=str(len(messages)), tool_name=reply.tool, tool_kwargs=reply.arguments)
    return ChatMessage(role="assistant", blocks=[call])


def provider_model(provider: str, model: str) -> LLM:
    if provider not in PROVIDERS or not model:
        raise ValueError(f"Write provider:model, where the provider is one of {', '.join(PROVIDERS)}.")
    class_name, key = PROVIDERS[provider]
    if key and not os.environ.get(key):
        raise ValueError(f"Set {key}.")
    try:
        module = importlib.import_module(f"llama_index.llms.{provider}")
    except ImportError as error:
        raise ValueError(f"Run `pip install llama-index-llms-{provider.replace('_', '-')}`.") from error
    return getattr(module, class_name)(model=model)


def model_named(name: str) -> LLM:
    if name == "scripted":
        return MockFunctionCallingLLM(response_generator=scripted_message, is_chat_model=True)
    provider, _, model = name.partition(":")
    try:
        return provider_model(provider, model)
    except ValueError as error:
        raise model_failure(name, error) from error


if __name__ == "__main__":
    parser = command_line(__doc__)
    parser.add_argument("--model", default="scripted", help="such as openai:gpt-5; the default needs no key")
    options = parser.parse_args()
    chosen = model_named(options.model)
    with shop_at(options.shop) as address:
        asyncio.run(run_agent(chosen, address, task(address)))
