"""Measures one of the other readers on one file, and prints its milliseconds and tokens. Usage: other.py NAME FILE"""

import asyncio
import json
import os
import socket
import sys

from main import OFFLINE, VIEWPORT, measured
from playwright.async_api import async_playwright
from readers import OTHERS

from tarsier_py import find_browser
from tarsier_py._browser.opening import load_target
from tarsier_py._browser.targets import resolve_target

LONGEST_S = 40


async def main(name: str, file: str) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    status, flags = 1, [OFFLINE, f"--remote-debugging-port={port}"]
    async with async_playwright() as playwright:
        # browser-use sees only the pages of the default context.
        launch = playwright.chromium.launch_persistent_context
        context = await launch("", executable_path=find_browser(), args=flags, viewport=VIEWPORT)
        try:
            await load_target(page := context.pages[0], resolve_target(file), timeout_s=60)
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
