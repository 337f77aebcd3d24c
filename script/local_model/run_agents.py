"""Runs the cookbook's two agents on tasks of rising length, with the model of any OpenAI-compatible server.

The key, if the server wants one, comes from OPENAI_API_KEY.
"""

# ruff: noqa: T201

import argparse
import asyncio
import contextlib
import io
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import openai
from langchain_openai import ChatOpenAI
from llama_index.core.llms import LLMMetadata
from llama_index.llms.openai import OpenAI

sys.path.append(str(Path(__file__).resolve().parents[2] / "cookbook"))
import langchain_agent
import llamaindex_agent
from demo_shop import DemoShop, Order
from purchase import task

FRAMEWORKS = ("langchain", "llamaindex")
WANTED = Order("Desk lamp", "Green", 2, "Ada Lovelace", "12 Mill Lane, Leeds", gift_wrap=True)


class Conversation:
    """What the server was last sent, which is the same in both frameworks."""

    def __init__(self, most_turns: int) -> None:
        self._most_turns = most_turns
        self.messages: list[dict[str, Any]] = []
        self.client = openai.DefaultAsyncHttpxClient(event_hooks={"request": [self._note]})

    async def _note(self, request: Any) -> None:
        self.messages = json.loads(request.content)["messages"]
        if sum(each["role"] == "assistant" for each in self.messages) >= self._most_turns:
            raise TimeoutError(f"stopped after {self._most_turns} turns")

    @property
    def calls(self) -> list[dict[str, str]]:
        return [call["function"] for each in self.messages for call in each.get("tool_calls", ())]

    @property
    def results(self) -> list[str]:
        return [str(each["content"]) for each in self.messages if each["role"] == "tool"]

    def saw(self, words: str) -> bool:
        return any(words in each for each in self.results)


# The prompt, the turns that the model gets, and the test.
TASKS: dict[str, tuple[str, int, Callable[[Conversation, DemoShop], bool]]] = {
    "open": ("Go to {url}.", 1, lambda talk, _: talk.saw("Door mat")),
    "follow": ("Go to {url} and click the link Kettle.", 4, lambda talk, _: talk.saw("/product/kettle")),
    "search": ("Go to {url}, type lamp into the search field and submit it.", 4, lambda talk, _: talk.saw("q=lamp")),
    "buy": (task("{url}"), 14, lambda _, shop: shop.orders == [WANTED]),
}


class AnyModel(OpenAI):
    """LlamaIndex's client knows only the names of OpenAI's own models."""

    @property
    def metadata(self) -> LLMMetadata:
        return LLMMetadata(context_window=128_000, is_chat_model=True, is_function_calling_model=True)


async def attempt(framework: str, name: str, options: argparse.Namespace) -> bool:
    prompt, most_turns, is_done = TASKS[name]
    talk = Conversation(most_turns)
    shared = {"model": options.model, "api_key": os.environ.get("OPENAI_API_KEY", "none"), "max_retries": 0}
    shared |= {"temperature": options.temperature, "timeout": 900}
    if framework == "langchain":
        run, model = (
            langchain_agent.run_agent,
            ChatOpenAI(base_url=options.url, http_async_client=talk.client, **shared),
        )
    else:
        run, model = llamaindex_agent.run_agent, AnyModel(api_base=options.url, async_http_client=talk.client, **shared)
    with DemoShop() as shop, contextlib.redirect_stdout(sys.stdout if options.verbose else io.StringIO()):
        try:
            await run(model, shop.url, prompt.format(url=shop.url))
        except (openai.APIError, TimeoutError) as error:
            print(f"{framework}, {name}: {error.__cause__ or error}", file=sys.stderr)
    refused = sum("The arguments are wrong" in each for each in talk.results)
    print(f"| {framework} | {name} | {'yes' if is_done(talk, shop) else 'no'} | {len(talk.calls)} | {refused} |")
    return is_done(talk, shop)


async def main(options: argparse.Namespace) -> None:
    try:
        openai.OpenAI(base_url=options.url, api_key=os.environ.get("OPENAI_API_KEY", "none")).models.list()
    except openai.APIError as error:
        sys.exit(f"Error: no OpenAI-compatible server answers at {options.url}: {error} Start one, or check the key.")
    print("| Agent | Task | Done | Calls | With wrong arguments |\n|---|---|---|--:|--:|")
    done = [
        await attempt(framework, name, options)
        for framework in options.agent or FRAMEWORKS
        for name in options.task or TASKS
        for _ in range(options.runs)
    ]
    print(f"{sum(done)} of {len(done)} done")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="such as http://127.0.0.1:8080/v1")
    parser.add_argument("--model", default="default", help="its name at the server")
    parser.add_argument("--agent", action="append", choices=FRAMEWORKS, help="both by default")
    parser.add_argument("--task", action="append", choices=TASKS, help="all by default")
    parser.add_argument("--runs", type=int, default=1, help="for each agent and task")
    parser.add_argument("--temperature", type=float, default=0.3)
    parser.add_argument("--verbose", "-v", action="store_true", help="print each call and its answer")
    asyncio.run(main(parser.parse_args()))
