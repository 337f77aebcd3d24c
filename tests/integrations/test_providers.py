"""A screenshot reaches a model of OpenAI's chat API, through each framework's real client."""

import json

import pytest
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from llama_index.core.agent.workflow import FunctionAgent
from llama_index.llms.openai import OpenAI

from tarsier_py.integrations.langchain import TarsierToolkit
from tarsier_py.integrations.llamaindex import TarsierToolSpec
from tests.support.blocking import native


async def with_langchain(page, url):
    model = ChatOpenAI(model="gpt-4o", base_url=url, api_key="dummy")
    await create_agent(model, TarsierToolkit(page).get_tools()).ainvoke({"messages": ["Look."]})


async def with_llamaindex(page, url):
    llm = OpenAI(model="gpt-4o", api_base=url, api_key="dummy")
    await FunctionAgent(llm=llm, tools=TarsierToolSpec(page).to_tool_list(), streaming=False).run(user_msg="Look.")


@pytest.mark.parametrize("run", [with_langchain, with_llamaindex])
def test_picture_comes_from_the_user_and_results_follow_their_calls(own_page, server, loop, monkeypatch, run):
    names = ["list_tabs", "screenshot"]
    calls = [{"id": name, "type": "function", "function": {"name": name, "arguments": "{}"}} for name in names]
    turns = iter([{"content": None, "tool_calls": calls}, {"content": "Done."}])
    answer = server.answer

    def complete(target):
        if target.endswith("completions"):
            choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", **next(turns)}}
            body = {"id": "1", "object": "chat.completion", "created": 0, "model": "gpt-4o", "choices": [choice]}
            server.add(json.dumps(body), target, "application/json")
        return answer(target)

    monkeypatch.setattr(server, "answer", complete)
    loop.run(run(native(own_page), server.url("v1")))
    request = json.loads(server.posts[-1][1])
    messages = request["messages"]
    assert [each["role"] for each in messages if "data:image/png" in json.dumps(each)] == ["user"]
    assert "assistant tool tool" in " ".join(each["role"] for each in messages)
    assert not {"runtime", "_context"} & {
        key for tool in request["tools"] for key in tool["function"]["parameters"]["properties"]
    }
