"""Hands a model the jobs of one app, relays its calls to an MCP server, and writes each job's result.

The model talks to it with ask.py. Each job starts with fresh data and a fresh browser.
"""

import argparse
import asyncio
import base64
import contextlib
import io
import json
import os
import sys
import time
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import Any

from app import NODE_PROGRAMS, App, Job
from experiments import MLflow
from flows import NodeRed
from mcp import Client, StdioServerParameters
from notebooks import JupyterLab
from PIL import Image
from tracker import Roundup
from wiki import TiddlyWiki

from tarsier_py import find_browser

sys.path.append(str(Path(__file__).parents[1]))
from purchase_tokens import o200k

APPS = {each.__name__.lower(): each for each in (JupyterLab, TiddlyWiki, NodeRed, MLflow, Roundup)}
MOST_CALLS = 40
PIXELS_A_TOKEN = 750
# With these a model could call an app's API, and never use its page.
WITHHELD = ("browser_evaluate", "browser_run_code")

Request = tuple[str, str, Callable[[str], None]]
"""A tool's name, its arguments, and the way to answer."""


def server_of(tools: str, app: App) -> StdioServerParameters:
    app.write("state.json", {"cookies": app.cookies(), "origins": []})
    if tools == "tarsier":
        command = [sys.executable, "-m", "tarsier_py", "mcp", "--allow-host", "127.0.0.1"]
    else:
        command = [str(NODE_PROGRAMS / "playwright-mcp"), "--headless", "--isolated", "--no-sandbox"]
        command += ["--executable-path", str(find_browser()), "--viewport-size", "1280x720"]
    arguments = [*command[1:], "--storage-state", "state.json"]
    return StdioServerParameters(command=command[0], args=arguments, cwd=app.folder, env=dict(os.environ))


class Trial:
    def __init__(self, tools: str, folder: Path) -> None:
        self._tools, self._folder = tools, folder
        self._requests: asyncio.Queue[Request] = asyncio.Queue()
        self._encoding = o200k()

    @contextlib.asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            answer = asyncio.get_running_loop().create_future()
            await self._requests.put((*json.loads(await reader.read()), answer.set_result))
            writer.write((await answer).encode())
            writer.close()

        async with await asyncio.start_unix_server(relay, self._folder / "socket"):
            yield

    async def run(self, kind: type[App], jobs: list[Job]) -> None:
        *_, reply = await self._requests.get()
        for number, job in enumerate(jobs, 1):
            with kind.running() as app:
                async with Client(server_of(self._tools, app)) as client:
                    tools = [each for each in (await client.list_tools()).tools if not each.name.startswith(WITHHELD)]
                    listed = "".join(f"{e.name}: {e.description} {json.dumps(e.input_schema)}\n" for e in tools)
                    task = f"Job {number} of {len(jobs)}, in a new browser. The app is at {app.origin}{app.path}"
                    reply(f"{listed if number == 1 else ''}\n{task}\n{job.words}")
                    calls, reply = await self._work(client, app)
                    await asyncio.sleep(2)  # an app may save a moment after it shows a change
                    result = {"tools": self._tools, "app": kind.__name__, "job": job.words, "done": _judged(job, app)}
                    with (self._folder / "results.jsonl").open("a", encoding="utf-8") as results:
                        print(json.dumps({**result, "answer": app.answer, "calls": calls}), file=results)
        reply("That was the last job.")
        await asyncio.sleep(1)

    async def _work(self, client: Client, app: App) -> tuple[list[dict[str, Any]], Callable[[str], None]]:
        calls: list[dict[str, Any]] = []
        while True:
            name, arguments, reply = await self._requests.get()
            if name == "next":
                app.answer = arguments
                return calls, reply
            if len(calls) == MOST_CALLS or name.startswith(WITHHELD):
                reply("That tool is not offered, or this job has had all its calls.")
                continue
            calls.append(await self._call(client, name, json.loads(arguments or "{}")))
            reply(calls[-1]["answer"])

    async def _call(self, client: Client, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        start, lines, tokens = time.monotonic(), [], 0
        for block in (await client.call_tool(name, arguments)).content:
            if block.type == "text":
                lines.append(block.text)
                tokens += len(self._encoding.encode_ordinary(block.text))
            else:
                picture = Image.open(io.BytesIO(base64.b64decode(block.data)))
                picture.save(file := self._folder / f"{time.time_ns()}.png")
                lines.append(f"The picture is in {file}")
                tokens += picture.width * picture.height // PIXELS_A_TOKEN
        seconds = round(time.monotonic() - start, 1)
        return {"tool": name, "arguments": arguments, "answer": "\n".join(lines), "tokens": tokens, "seconds": seconds}


def _judged(job: Job, app: App) -> bool:
    try:
        return bool(job.is_done(app))
    except (LookupError, OSError):  # what the job should have made is not there
        return False


async def main(options: argparse.Namespace) -> None:
    trial, kind = Trial(options.tools, options.folder.resolve()), APPS[options.app]
    async with trial.listening():
        await trial.run(kind, kind.rounds[options.round - 1])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("app", choices=APPS)
    parser.add_argument("tools", choices=["tarsier", "playwright"])
    parser.add_argument("folder", type=Path, help="a new folder for the socket, the pictures and results.jsonl")
    parser.add_argument("--round", type=int, choices=[1, 2], default=1)
    given = parser.parse_args()
    given.folder.mkdir(parents=True)
    asyncio.run(main(given))
