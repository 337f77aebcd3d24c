"""The loops of docs/tools-loop.md, with the providers' real clients."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tarsier_py import TarsierError
from tarsier_py.tools import Toolset, describe_tools, openai_results
from tests.support.blocking import native

PAGE = (Path(__file__).parents[2] / "docs" / "tools-loop.md").read_text("utf-8")
OPENAI_LOOP, ANTHROPIC_LOOP = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
CALLS = {"read_page": {}, "screenshot": {}, "click": {"tag": 0}, "hover": {"tag": 99}}


@pytest.fixture
def run_loop(own_page, server, loop, monkeypatch):
    """Runs a recipe against an API that gives these bodies in turn, and returns the last request."""

    def start(recipe, path, *bodies):
        turns, answer = iter(bodies), server.answer

        def complete(target):
            if target.endswith(path):
                server.add(json.dumps(next(turns)), target, "application/json")
            return answer(target)

        monkeypatch.setattr(server, "answer", complete)
        for provider, url in [("OPENAI", server.url("v1")), ("ANTHROPIC", server.origin)]:
            monkeypatch.setenv(f"{provider}_BASE_URL", url)
            monkeypatch.setenv(f"{provider}_API_KEY", "dummy")
        own_page.set_content("<button onclick=\"this.after('Ordered')\">Order</button>")
        exec(recipe, names := {})
        assert loop.run(names["run"](native(own_page), "Order it.", "model")) == "Done."
        return json.loads(server.posts[-1][1])

    return start


def test_the_openai_loop(run_loop):
    functions = [{"name": name, "arguments": json.dumps(arguments)} for name, arguments in CALLS.items()]
    functions.append({"name": "go_to", "arguments": '{"url": "ht'})
    calls = [{"id": each["name"], "type": "function", "function": each} for each in functions]
    turns = [{"content": None, "tool_calls": calls}, {"content": "Done."}]
    request = run_loop(
        OPENAI_LOOP, "completions", *({"choices": [{"message": {"role": "assistant", **each}}]} for each in turns)
    )
    _, asked, *results, picture = request["messages"]
    assert asked["tool_calls"] == calls
    assert [each["tool_call_id"] for each in results] == [*CALLS, "go_to"]
    assert "Ordered" in results[2]["content"]
    assert [each["content"].startswith("Error: ") for each in results] == [False, False, False, True, True]
    assert "not a JSON object" in results[4]["content"]
    assert (picture["role"], picture["content"][1]["image_url"]["url"][:27]) == ("user", "data:image/png;base64,iVBOR")
    assert request["tools"] == [{"type": "function", "function": each.schema()} for each in describe_tools()]


def test_the_anthropic_loop(run_loop):
    calls = [{"type": "tool_use", "id": name, "name": name, "input": arguments} for name, arguments in CALLS.items()]
    turns = [[{"type": "text", "text": "Looking."}, *calls], [{"type": "text", "text": "Done."}]]
    request = run_loop(
        ANTHROPIC_LOOP, "messages", *({"type": "message", "role": "assistant", "content": each} for each in turns)
    )
    _, asked, answered = request["messages"]
    results = answered["content"]
    assert (asked["content"], answered["role"]) == (turns[0], "user")
    assert [(each["tool_use_id"], each["is_error"]) for each in results] == [(name, name == "hover") for name in CALLS]
    assert results[1]["content"][1]["source"]["data"].startswith("iVBOR")
    assert "Ordered" in results[2]["content"][0]["text"]
    assert {tuple(each) for each in request["tools"]} == {("name", "description", "input_schema")}


def test_mistakes_of_the_caller_name_the_cure(own_page, loop):
    toolset = Toolset(native(own_page))
    with pytest.raises(TarsierError, match='"plain", "openai" or "anthropic"'):
        toolset.schemas("gemini")
    with pytest.raises(TarsierError, match=r"Pass response\.choices"):
        loop.run(openai_results(toolset, {"choices": []}))


def test_the_tools_import_no_framework_and_no_client():
    code = "import sys, tarsier_py.tools; tarsier_py.tools.describe_tools(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"langchain_core", "llama_index", "mcp", "openai", "anthropic"} & set(loaded)
