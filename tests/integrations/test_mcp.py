"""The MCP server, through the SDK's real client."""

import asyncio
import contextlib

import mcp
import psutil

from tarsier_py import Tarsier
from tarsier_py._open.browser_options import BrowserOptions
from tarsier_py._open.browsers import open_browsers
from tarsier_py.integrations._mcp import server_for
from tarsier_py.integrations._mcp_clients import OwnBrowser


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
