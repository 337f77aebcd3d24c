"""Reads across navigations, and many pages at once, and reports memory and connections.

Usage: soak.py [READS]
"""

import asyncio
import gc
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
from playwright.async_api import Browser, Page, async_playwright

from tarsier_py import Tarsier, find_browser
from tarsier_py._drivers import attach

READS_OF_A_DOCUMENT = 10
PAGES_AT_ONCE = 20
CHANGE = "n => { list.innerHTML = `<li>Row ${n} <button>Delete</button>`.repeat(5); list.lastChild.onclick = () => {} }"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        frame = f"<iframe src=http://localhost:{self.server.server_address[1]}/frame></iframe>" * (
            self.path != "/frame"
        )
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(f"<a href=/>Page {self.path}</a><ul id=list></ul>{frame}".encode())

    def log_message(self, *_: object) -> None:
        pass


async def read_many(tarsier: Tarsier, page: Page, url: str, count: int) -> None:
    for number in range(count):
        if number % READS_OF_A_DOCUMENT == 0:
            await page.goto(f"{url}/{number}")
        await page.evaluate(CHANGE, number)
        text = (await tarsier.snapshot(page)).text
        if f"Row {number}" not in text or "/frame" not in text:
            raise SystemExit(f"Read {number} is wrong: {text}")


async def report(stage: str, page: Page) -> None:
    session = await page.context.new_cdp_session(page)
    await session.send("HeapProfiler.collectGarbage")
    heap, counters = await session.send("Runtime.getHeapUsage"), await session.send("Memory.getDOMCounters")
    await session.detach()
    gc.collect()
    own = psutil.Process()
    browser = sum(each.memory_full_info().uss for each in own.children(recursive=True) if "chrom" in each.name())
    sessions = sum(type(each).__name__ == "_Session" for each in gc.get_objects())
    sys.stdout.write(
        f"{stage}: Python {own.memory_info().rss / 2**20:.0f} MiB, browser {browser / 2**20:.0f} MiB, "
        f"page's heap {heap['usedSize'] / 2**20:.1f} MiB, {counters['nodes']} nodes, "
        f"{len(attach._by_page)} drivers, {sessions} connections\n"
    )
    sys.stdout.flush()


async def crowd(browser: Browser, tarsier: Tarsier, url: str) -> None:
    async with await browser.new_context() as context:
        pages = [await context.new_page() for _ in range(PAGES_AT_ONCE)]
        await asyncio.gather(*(read_many(tarsier, page, url, 5) for page in pages))


async def main(reads: int) -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url, tarsier = f"http://127.0.0.1:{server.server_port}", Tarsier(timeout_s=120)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_browser())
        page = await browser.new_page()
        for fifth in range(1, 6):
            await read_many(tarsier, page, url, reads // 5)
            await report(f"{fifth * reads // 5} reads", page)
        for turn in range(1, 4):
            await crowd(browser, tarsier, url)
            await report(f"{PAGES_AT_ONCE} pages at once, turn {turn}", page)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 5000))
