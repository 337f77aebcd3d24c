"""The tools in each framework's real agents, with the providers' real clients."""

import json
import time
from typing import Annotated, TypedDict

import pytest
from langchain.agents import create_agent
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage
from langchain_openai import ChatOpenAI
from langgraph.graph import StateGraph, add_messages
from langgraph.prebuilt import ToolNode
from llama_index.core.agent.workflow import FunctionAgent, ReActAgent
from llama_index.llms.openai import OpenAI
from pydantic import BaseModel

from tarsier_py.integrations.langchain import TarsierToolkit
from tarsier_py.integrations.llamaindex import TarsierToolSpec
from tests.support.blocking import native

DONE = {"content": "Done."}


def calling(**calls):
    functions = [{"name": name, "arguments": json.dumps(arguments)} for name, arguments in calls.items()]
    return {
        "content": None,
        "tool_calls": [{"id": each["name"], "type": "function", "function": each} for each in functions],
    }


@pytest.fixture
def model_says(server, monkeypatch):
    """Gives the address of a chat API that answers with these turns."""

    def start(*messages):
        turns, answer = iter(messages), server.answer

        def complete(target):
            if target.endswith("completions"):
                choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", **next(turns)}}
                body = {"id": "1", "object": "chat.completion", "created": 0, "model": "gpt-4o", "choices": [choice]}
                server.add(json.dumps(body), target, "application/json")
            return answer(target)

        monkeypatch.setattr(server, "answer", complete)
        return server.url("v1")

    return start


async def with_langchain(page, url):
    model = ChatOpenAI(model="gpt-4o", base_url=url, api_key="dummy")
    await create_agent(model, TarsierToolkit(page).get_tools()).ainvoke({"messages": ["Look."]})


async def with_llamaindex(page, url):
    llm = OpenAI(model="gpt-4o", api_base=url, api_key="dummy")
    await FunctionAgent(llm=llm, tools=TarsierToolSpec(page).to_tool_list(), streaming=False).run(user_msg="Look.")


@pytest.mark.parametrize("run", [with_langchain, with_llamaindex])
def test_picture_comes_from_the_user_and_results_follow_their_calls(own_page, server, loop, model_says, run):
    loop.run(run(native(own_page), model_says(calling(list_tabs={}, screenshot={}), DONE)))
    request = json.loads(server.posts[-1][1])
    messages = request["messages"]
    assert [each["role"] for each in messages if "data:image/png" in json.dumps(each)] == ["user"]
    assert "assistant tool tool" in " ".join(each["role"] for each in messages)
    assert not {"runtime", "_context"} & {
        key for tool in request["tools"] for key in tool["function"]["parameters"]["properties"]
    }


def test_a_react_agent_sees_the_picture(own_page, server, loop, model_says):
    url = model_says(
        {"content": "Thought: Look.\nAction: screenshot\nAction Input: {}"},
        {"content": "Thought: Seen.\nAnswer: Done."},
    )

    async def run():
        llm = OpenAI(model="gpt-4o", api_base=url, api_key="dummy")
        await ReActAgent(llm=llm, tools=TarsierToolSpec(native(own_page)).to_tool_list(), streaming=False).run(
            user_msg="Look."
        )

    loop.run(run())
    messages = json.loads(server.posts[-1][1])["messages"]
    assert [each["role"] for each in messages if "data:image/png" in json.dumps(each)] == ["user"]


def test_calls_run_in_the_model_s_order_under_a_slow_callback(own_page, loop, model_says):
    class Slow(BaseCallbackHandler):
        def on_tool_start(self, serialized, *_, **__):
            time.sleep({"read_page": 0.6, "type_text": 0.3}.get(serialized["name"], 0))

    own_page.set_content("<input id=i><button onclick='document.title = i.value'>Go</button>")
    url = model_says(calling(read_page={}, type_text={"tag": 0, "text": "lamp"}, click={"tag": 1}), DONE)
    agent = create_agent(
        ChatOpenAI(model="gpt-4o", base_url=url, api_key="dummy"), TarsierToolkit(native(own_page)).get_tools()
    )
    loop.run(agent.ainvoke({"messages": ["Go."]}, {"callbacks": [Slow()]}))
    assert own_page.title() == "lamp"


class Unreduced(TypedDict):
    messages: list


class Renamed(BaseModel):
    chat: Annotated[list, add_messages]


@pytest.mark.parametrize(
    ("schema", "key"),
    [(dict, "messages"), (Unreduced, "messages"), (Renamed, "chat"), (Annotated[list, add_messages], None)],
)
def test_a_screenshot_in_a_graph_with_a_state_of_its_own(own_page, loop, schema, key):
    node = ToolNode(TarsierToolkit(native(own_page)).get_tools(), messages_key=key or "messages")
    graph = StateGraph(schema).add_node("tools", node).set_entry_point("tools").compile()
    messages = [
        {"role": "user", "content": "Look."},
        AIMessage("", tool_calls=[{"name": name, "args": {}, "id": name} for name in ("list_tabs", "screenshot")]),
    ]
    state = loop.run(graph.ainvoke({key: messages} if key else messages))
    last = (state[key] if key else state)[-1]
    assert (last.type, last.content[1]["type"]) == ("tool" if schema in (dict, Unreduced) else "human", "image")


def test_a_strict_model_can_leave_an_argument_out(own_page, server, loop, model_says):
    own_page.set_content("<input><input id=second>")
    own_page.focus("#second")
    url = model_says(calling(type_text={"text": "lamp", "tag": None, "submit": None, "append": None}))
    tools = {each.name: each for each in TarsierToolkit(native(own_page)).get_tools()}
    optional = {name: tool.args.keys() - tool.args_schema.get("required", ()) for name, tool in tools.items()}
    model = ChatOpenAI(model="gpt-4o", base_url=url, api_key="dummy").bind_tools(list(tools.values()), strict=True)
    loop.run(tools["type_text"].ainvoke(model.invoke("Type.").tool_calls[0]))
    assert [each.input_value() for each in own_page.locator("input").all()] == ["", "lamp"]
    sent = {
        each["function"]["name"]: each["function"]["parameters"] for each in json.loads(server.posts[-1][1])["tools"]
    }
    for name, schema in sent.items():
        assert schema.get("required", []) == list(schema["properties"])
        assert {
            key for key, each in schema["properties"].items() if {"type": "null"} in each.get("anyOf", ())
        } == optional[name]
    assert sent["fill_form"]["properties"]["fields"]["items"]["additionalProperties"] is False
    step = sent["run_steps"]["properties"]["steps"]["items"]
    assert (step["required"], step["additionalProperties"]) == (list(step["properties"]), False)


def test_gemini_is_sent_schemas_that_it_takes(own_page, server, loop):
    from llama_index.llms.google_genai import GoogleGenAI

    answer = {"candidates": [{"content": {"role": "model", "parts": [{"text": "Done."}]}, "finishReason": "STOP"}]}
    server.add(json.dumps(answer), "v1beta/models/gemini-2.5-flash:generateContent", "application/json")

    async def run():
        llm = GoogleGenAI(
            "gemini-2.5-flash", "dummy", max_tokens=99, context_window=99_999, http_options={"base_url": server.origin}
        )
        await FunctionAgent(llm=llm, tools=tools, streaming=False).run(user_msg="Look.")

    tools = TarsierToolSpec(native(own_page)).to_tool_list()
    loop.run(run())
    declared = json.loads(server.posts[-1][1])["tools"][0]["functionDeclarations"]
    assert len(declared) == len(tools)
    assert [word for word in ("additional", "$ref", '"NULL"') if word in json.dumps(declared)] == []
