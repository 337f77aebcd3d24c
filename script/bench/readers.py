"""The readers that are compared. Each is opened on a page, and gives a function that reads it."""

import asyncio
import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import Page

from tarsier_py import Tarsier

Read = Callable[[], Awaitable[str]]
PEER = "AI snapshot"


def ours_and_playwrights(page: Page) -> dict[str, Read]:
    tarsier = Tarsier(timeout_s=120)

    async def text(**options: str) -> str:
        return (await tarsier.page_to_text(page, **options))[0]

    return {
        "page": text,
        "viewport": lambda: text(scope="viewport"),
        PEER: lambda: page.aria_snapshot(mode="ai", timeout=120_000),
    }


@contextlib.asynccontextmanager
async def browser_use(page: Page, cdp_url: str) -> AsyncIterator[Read]:
    """Its DOM serialiser alone, without the screenshot and the waits of a step. It reads near the viewport."""
    os.environ |= {"ANONYMIZED_TELEMETRY": "false", "BROWSER_USE_CLOUD_SYNC": "false"}
    os.environ["BROWSER_USE_LOGGING_LEVEL"] = "critical"
    from browser_use import BrowserSession
    from browser_use.dom.service import DomService

    target = (await (await page.context.new_cdp_session(page)).send("Target.getTargetInfo"))["targetInfo"]["targetId"]
    session = BrowserSession(cdp_url=cdp_url, keep_alive=True, no_viewport=True, enable_default_extensions=False)
    await session.start()
    await session.get_or_create_cdp_session(target, focus=True)

    async def read() -> str:
        return (await DomService(session, cross_origin_iframes=True).get_serialized_dom_tree())[0].llm_representation()

    try:
        yield read
    finally:
        await session.stop()


@contextlib.asynccontextmanager
async def tarsier_0_8(page: Page, _cdp_url: str) -> AsyncIterator[Read]:
    """Its tags and screenshot alone. Its text takes a cloud OCR call on top, so there is none to count."""
    import tarsier

    reader = tarsier.Tarsier(tarsier.DummyOCRService())

    async def read() -> str:
        await reader.page_to_image(page)
        return ""

    yield read


def node_program(name: str) -> str | None:
    """One that `bench.sh --peers` has installed."""
    return shutil.which(name, path=Path(sys.prefix, "node_modules", ".bin"))


@contextlib.asynccontextmanager
async def agent_browser(_page: Page, cdp_url: str) -> AsyncIterator[Read]:
    """A read is one run of its command, which asks a daemon that is already up."""
    command = [str(node_program("agent-browser")), "--session", f"bench{os.getpid()}"]

    async def run(*arguments: str) -> str:
        return await asyncio.to_thread(subprocess.check_output, [*command, *arguments], text=True)

    await run("connect", str(urlsplit(cdp_url).port))
    try:
        yield lambda: run("snapshot")
    finally:
        await run("close")


_INSTALLED = [
    ("browser-use", find_spec("browser_use"), browser_use),
    ("agent-browser", node_program("agent-browser"), agent_browser),
    ("Tarsier 0.8", find_spec("tarsier"), tarsier_0_8),
]
OTHERS = {name: opened for name, is_installed, opened in _INSTALLED if is_installed}
