"""The MCP server, through the SDK's real client."""

import asyncio
import contextlib
import json
import signal
import subprocess

import mcp
import psutil
import pytest

from tarsier_py import Tarsier
from tarsier_py._open.browser_options import BrowserOptions
from tarsier_py._open.browsers import open_browsers
from tarsier_py.integrations._mcp import server_for
from tarsier_py.integrations._mcp_sessions import Sessions
from tarsier_py.integrations._own_browser import OwnBrowser
from tests.support.command import COMMAND


def descendants():
    return {each for each in psutil.Process().children(recursive=True) if each.status() != psutil.STATUS_ZOMBIE}


def session(loop, scenario):
    async def run():
        async with mcp.Client(server_for(OwnBrowser(Tarsier(), {}, BrowserOptions()))) as client:

            async def call(name, **arguments):
                return (await client.call_tool(name, arguments)).content[0].text

            await scenario(client, call)

    loop.run(run())


def test_arguments_hints_and_version(loop, server):
    async def scenario(client, call):
        hints = {tool.name: tool.annotations for tool in (await client.list_tools()).tools}
        assert (hints["read_page"].read_only_hint, hints["click"].read_only_hint) == (True, False)
        assert (hints["scroll"].destructive_hint, hints["click"].destructive_hint) == (False, True)
        assert client.server_info.version
        await call("go_to", url=server.add("<input>" * 3))
        assert '"[1, 2]"' in await call("type_text", tag="[2]", text="[1, 2]")
        assert '"7"' in await call("type_text", tag="1", text=7)
        assert "Part 1 of 1" in await call("read_page", part="1")
        assert "there is no 'page'" in await call("read_page", page=1)

    session(loop, scenario)


def test_old_tag_is_stale_after_the_browser_restarts(loop, server):
    others, url = descendants(), server.add("<button onclick=this.after('hit')>Go</button>")

    async def scenario(_, call):
        assert "[$0] Go" in await call("go_to", url=url)
        for process in descendants() - others:
            with contextlib.suppress(psutil.NoSuchProcess):
                if "chrom" in process.name() and process.parent() not in others:
                    process.kill()
        while "go_to" not in await call("read_page"):
            await asyncio.sleep(0.1)
        assert "[$1] Go" in await call("go_to", url=url)
        assert "earlier page" in await call("click", tag=0)

    session(loop, scenario)


def test_cancelled_start_leaves_no_driver(loop):
    others = descendants()

    async def start():
        async with open_browsers(BrowserOptions()):
            pass

    async def cancel():
        task = asyncio.create_task(start())
        await asyncio.sleep(0.05)
        task.cancel()
        await asyncio.wait([task])

    loop.run(cancel())
    assert [each for each in descendants() - others if each.ppid() == psutil.Process().pid] == []


def test_a_long_call_reports_progress(loop, server, monkeypatch):
    monkeypatch.setattr("tarsier_py.integrations._mcp._PROGRESS_EVERY_S", 0.05)
    reports = []

    async def note(progress, *_):
        reports.append(progress)

    async def scenario(client, _):
        await client.call_tool("wait_for", {"text": "Never", "seconds": 0.5}, progress_callback=note)

    session(loop, scenario)
    assert len(reports) > 1
    assert reports == sorted(set(reports))


@pytest.mark.parametrize("ending", ["Ctrl-C", "end of input"])
def test_the_server_on_stdio_ends_with_its_browser(ending):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    with subprocess.Popen(
        [*COMMAND, "mcp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            for method, params in [("initialize", hello), ("tools/call", {"name": "read_page"})]:
                print(
                    json.dumps({"jsonrpc": "2.0", "id": method, "method": method, "params": params}),
                    file=process.stdin,
                    flush=True,
                )
                assert "result" in json.loads(process.stdout.readline())
            children = psutil.Process(process.pid).children()
            if ending == "Ctrl-C":
                process.send_signal(signal.SIGINT)
            else:
                process.stdin.close()
            process.wait(30)
        finally:
            process.kill()
        assert "Traceback" not in process.stderr.read()
    assert children
    assert psutil.wait_procs(children, 10)[1] == []


def test_a_secret_reaches_the_server_through_the_configuration_s_env(loop):
    async def descriptions():
        command = mcp.StdioServerParameters(
            command=COMMAND[0], args=[*COMMAND[1:], "mcp", "--secret", "PW@*"], env={"PW": "Kd4mzP"}
        )
        async with mcp.Client(command) as client:
            return " ".join(each.description for each in (await client.list_tools()).tools)

    assert "{{PW}}" in loop.run(descriptions())


def test_a_browser_is_passed_on_only_until_a_session_keeps_it():
    sessions = Sessions()
    assert (sessions.client_of("a", "ada"), sessions.end("a")) == ("a", None)
    assert [sessions.client_of(*each) for each in [("b", "ada"), ("c", "ada"), ("d", "bob")]] == ["a", "a", "d"]
    assert sessions.client_of("b", "ada") == "a"
    assert sessions.end("c") is None
    assert sessions.client_of("e", "ada") == "e"
    assert sessions.end("b") == "a"
