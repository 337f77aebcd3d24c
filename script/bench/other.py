"""Measures one of the other readers on one file, and prints its two times and its tokens. Usage: other.py NAME FILE"""

import asyncio
import json
import os
import socket
import sys
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from main import OFFLINE, VIEWPORT, measured
from playwright.async_api import Page, Route, async_playwright
from readers import OTHERS

from tarsier_py import find_browser
from tarsier_py._open.opening import load_target
from tarsier_py._open.targets import resolve_target

LONGEST_S = 60
ORIGIN = "http://saved.test"


async def load(page: Page, file: Path) -> None:
    """A plain file gets an address, since browser-use closes a tab that has no host."""
    if file.suffix != ".html":
        await load_target(page, resolve_target(str(file)), timeout_s=60)
        return
    await page.route(f"{ORIGIN}/**", lambda route: answer(route, file.parent))
    await page.goto(f"{ORIGIN}/{quote(file.name)}")


async def answer(route: Route, folder: Path) -> None:
    wanted = folder / unquote(urlsplit(route.request.url).path).lstrip("/")
    is_beside = wanted.resolve().is_relative_to(folder.resolve()) and wanted.is_file()  # noqa: ASYNC240
    await (route.fulfill(path=wanted) if is_beside else route.abort())


async def main(name: str, file: str) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    status, flags = 1, [OFFLINE, f"--remote-debugging-port={port}"]
    async with async_playwright() as playwright:
        # browser-use sees only the pages of the default context.
        launch = playwright.chromium.launch_persistent_context
        context = await launch("", executable_path=find_browser(), args=flags, viewport=VIEWPORT)
        try:
            await load(page := context.pages[0], Path(file))
            async with asyncio.timeout(LONGEST_S), OTHERS[name](page, f"http://127.0.0.1:{port}") as read:
                sys.stdout.write(json.dumps((await measured(page, {name: read}, 2))[name]) + "\n")
                sys.stdout.flush()
                status = 0
        except Exception as error:  # noqa: BLE001  One reader's failure is a result, and the rest go on.
            sys.stderr.write(f"{error!r}\n")
        await context.close()
    # Tasks that try to reconnect for ever would keep the loop alive.
    os._exit(status)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
