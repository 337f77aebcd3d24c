"""The time of a click beside Playwright's MCP server, and the memory of many steps."""

import contextlib
import gc
import os
import re
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
from mcp import Client, StdioServerParameters
from playwright.async_api import Browser
from readers import node_program

from tarsier_py import find_browser
from tarsier_py.tools import Toolset

CLICKS = {
    "At once": "show()",
    "After a request of 0.1 s": "fetch('/slow').then(show)",
    "After a timer of 0.25 s": "setTimeout(show, 250)",
    "After a timer of 0.8 s": "setTimeout(show, 800)",
}
PAGE = "".join(f'<p><button onclick="{code}">{name}</button>' for name, code in CLICKS.items())
PAGE += "<ul id=list></ul><script>n = 0; show = () => list.innerHTML = `<li>Order ${++n}A <a href=#>Open</a>`</script>"
_STEPS, _REPORTS = 1000, 4


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        time.sleep(0.1 * (self.path == "/slow"))
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(PAGE.encode())

    def log_message(self, *_: object) -> None:
        pass


@contextlib.contextmanager
def served() -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def servers() -> dict[str, list[str]]:
    commands = {"tarsier mcp": [sys.executable, "-m", "tarsier_py", "mcp", "--allow-host", "127.0.0.1"]}
    if peer := node_program("playwright-mcp"):
        flags = ["--headless", "--isolated", "--no-sandbox", "--executable-path", str(find_browser())]
        commands["Playwright MCP"] = [peer, *flags]
    return commands


async def clicks(command: list[str], url: str, rounds: int) -> list[str]:
    """For each kind of click: the milliseconds until the model has the page's answer, and how often it was in that."""
    with tempfile.TemporaryDirectory() as folder:
        server = StdioServerParameters(command=command[0], args=command[1:], cwd=folder, env=dict(os.environ))
        async with Client(server) as client:

            async def call(tool: str, **arguments: object) -> str:
                return "".join(getattr(each, "text", "") for each in (await client.call_tool(tool, arguments)).content)

            async def click(number: int, name: str, snapshot: str) -> str:
                if command[0] == sys.executable:
                    return await call("click", tag=int(re.findall(r"\[\$(\d+)\]", snapshot)[number]))
                ref = re.findall(r"button .*?\[ref=(\w+)\]", snapshot)[number]
                return await call("browser_click", element=name, target=ref) + await call("browser_snapshot")

            cells = []
            for number, name in enumerate(CLICKS):
                times, shown = [], 0
                for _ in range(rounds):
                    is_ours = command[0] == sys.executable
                    snapshot = await call("go_to" if is_ours else "browser_navigate", url=url)
                    snapshot = snapshot if is_ours else await call("browser_snapshot")
                    start = time.perf_counter()
                    shown += "Order 1A" in await click(number, name, snapshot)
                    times.append(1000 * (time.perf_counter() - start))
                cells.append(f"{statistics.median(times):.0f} ms, {shown} of {rounds}")
            return cells


async def memory(browser: Browser, url: str) -> list[tuple[object, ...]]:
    """After each quarter of the steps, each of which puts a new row in place of the last."""
    rows: list[tuple[object, ...]] = []
    async with await browser.new_page() as page:
        tools, session = Toolset(page), await page.context.new_cdp_session(page)
        await tools.call("go_to", {"url": url})
        for step in range(1, _STEPS + 1):
            if f"Order {step}A" not in (reply := await tools.call("click", {"tag": 0})).text:
                raise SystemExit(f"Step {step} is wrong: {reply.text}")
            if step % (_STEPS // _REPORTS) == 0:
                await session.send("HeapProfiler.collectGarbage")
                gc.collect()
                heap, dom = await session.send("Runtime.getHeapUsage"), await session.send("Memory.getDOMCounters")
                sizes = psutil.Process().memory_info().rss, heap["usedSize"]
                rows.append((step, *(f"{size / 2**20:.1f} MiB" for size in sizes), dom["nodes"]))
    return rows
