"""An MCP client starts the server that mcp.json describes, and buys a lamp in the demo shop through it."""

import asyncio
import json
import os
import shutil
import sysconfig
from pathlib import Path

from mcp import Client, StdioServerParameters

from purchase import Call, command_line, scripted_reply, shop_at, task


def server() -> StdioServerParameters:
    entry = json.loads(Path(__file__).with_name("mcp.json").read_text("utf-8"))["mcpServers"]["tarsier"]
    # A virtual environment that is not activated is not on PATH.
    command = shutil.which(entry["command"], path=sysconfig.get_path("scripts")) or entry["command"]
    # By default the SDK passes on only a few variables, and TARSIER_BROWSER is not among them.
    return StdioServerParameters(command=command, args=entry["args"], env=dict(os.environ))


async def buy(url: str) -> None:
    async with Client(server()) as client:
        print("Tools:", *(tool.name for tool in (await client.list_tools()).tools), end="\n\n")
        results: list[str] = []
        while isinstance(reply := scripted_reply(task(url), results), Call):
            result = await client.call_tool(reply.tool, reply.arguments)
            results.append("\n".join(block.text for block in result.content if block.type == "text"))
            print(f"> {reply.tool} {reply.arguments}\n{results[-1]}\n")
        print(reply)


if __name__ == "__main__":
    with shop_at(command_line(__doc__).parse_args().shop) as address:
        asyncio.run(buy(address))
