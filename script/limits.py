"""Reads pages just under and far past each limit, with Python's memory and the page's heap capped. Linux only."""

import asyncio
import resource
import sys
import time
from pathlib import Path

from playwright.async_api import Browser, async_playwright

from tarsier_py import Tarsier, TarsierError, find_browser

CAP_MIB = 1024
TIMEOUT_S = 60
PAGES = {
    "240,000 elements": "<p><a href=/a>Link</a> <b>word</b>" * 80_000,
    "1,000,000 elements": "<div hidden>" + "<i></i>" * 1_000_000,
    "450 frames": "<iframe srcdoc=Words></iframe>" * 450,
    "900 frames": "<iframe loading=lazy src=/x hidden></iframe>" * 900,
    "18,000,000 characters": "<p>" + "word after " * 1_636_000,
    "40,000,000 characters": "<p>Words<p>" + " " * 40_000_000,
    "a picture of 1,300,000,000 pixels": "<div style='height:1000000px'>Words</div>",
}


def cap_memory() -> None:
    """On top of what is mapped now, and after the launch, since a child process would inherit the cap."""
    mapped = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (mapped + CAP_MIB * 2**20, resource.RLIM_INFINITY))


async def outcome(browser: Browser, name: str, html: str) -> str:
    async with await browser.new_page() as page:
        await page.route(
            "**/*",
            lambda route: route.fulfill(body=html if route.request.url.endswith("/") else "", content_type="text/html"),
        )
        await page.goto("http://limits.test/", timeout=0)
        await page.evaluate("document.body.offsetHeight")
        tarsier, start = Tarsier(timeout_s=TIMEOUT_S), time.perf_counter()
        try:
            read = tarsier.page_to_image if "picture" in name else tarsier.page_to_text
            result = f"read, with {len((await read(page))[1]):,} tags"
        except TarsierError as error:
            result = str(error)
        return f"{name}: {time.perf_counter() - start:.1f} s, {result}\n"


async def main() -> None:
    async with async_playwright() as playwright:
        flags = [f"--js-flags=--max-old-space-size={CAP_MIB}"]
        browser = await playwright.chromium.launch(executable_path=find_browser(), args=flags)
        cap_memory()
        for name, html in PAGES.items():
            sys.stdout.write(await outcome(browser, name, html))
            sys.stdout.flush()


if __name__ == "__main__":
    asyncio.run(main())
