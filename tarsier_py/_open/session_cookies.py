"""Keeps a profile's session cookies, which Chromium drops as it exits.

Chromium's own way, restoring the session, would also load the old tabs again, before any host is guarded.
"""

import asyncio
import json
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from playwright.async_api import BrowserContext, Error

_FILE = "tarsier-session-cookies.json"
# A person may sign in and close the window, after which the browser cannot be asked.
_SAVE_EVERY_S = 1.0


@asynccontextmanager
async def keeping_session_cookies(context: BrowserContext, profile: Path) -> AsyncIterator[None]:
    file = profile / _FILE
    await _restore(context, file)
    saved = None

    async def save() -> None:
        nonlocal saved
        with suppress(Error):  # the browser has gone
            cookies = [each for each in await context.cookies() if each["expires"] == -1]
            if cookies != saved:
                _write_privately(file, json.dumps(saved := cookies))

    async def keep_saving() -> None:
        while True:
            await asyncio.sleep(_SAVE_EVERY_S)
            await save()

    saving = asyncio.create_task(keep_saving())
    try:
        yield
    finally:
        saving.cancel()
        await save()


async def _restore(context: BrowserContext, file: Path) -> None:
    """A cookie that the profile holds by itself is the newer one."""
    held = {(each["name"], each["domain"], each["path"]) for each in await context.cookies()}
    for cookie in _read(file):
        if (cookie["name"], cookie["domain"], cookie["path"]) not in held:
            with suppress(Error):  # one that the browser refuses must not cost the others
                await context.add_cookies([cookie])


def _read(file: Path) -> Any:
    try:
        return json.loads(file.read_bytes())
    except (FileNotFoundError, ValueError):
        return []


def _write_privately(file: Path, text: str) -> None:
    draft = file.with_suffix(".part")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as opened:
        opened.write(text)
    draft.replace(file)
