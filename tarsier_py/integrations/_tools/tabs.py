"""The tabs of one agent, and what happens in them besides their text."""

import asyncio
import contextlib
from collections.abc import Coroutine
from pathlib import Path
from typing import Any

from playwright.async_api import Dialog, Download, Error, Page, Request

from tarsier_py._errors import TarsierError
from tarsier_py._render.notation import escaped
from tarsier_py.integrations._tools.hosts import HostGuard
from tarsier_py.integrations._tools.options import ToolOptions

_MOST_NOTES = 8
_AWAITED_REQUESTS = frozenset({"document", "xhr", "fetch", "script"})


class Tabs:
    """Only the first page and those that it opens, so that two agents can share a context."""

    def __init__(self, first: Page, options: ToolOptions) -> None:
        self.current = first
        self._pages = [first]
        self._arrivals = [first]
        self._notes: list[str] = []
        self._requests: set[Request] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._accept_dialogs = options.get("accept_dialogs", True)
        self._download_dir = options.get("download_dir")
        hosts = options.get("allowed_hosts")
        self.guard = None if hosts is None else HostGuard(hosts, self.note)

    @property
    def open(self) -> list[Page]:
        self._pages = [page for page in self._pages if not page.is_closed()]
        return self._pages

    @property
    def busy(self) -> bool:
        return bool(self._requests or self._tasks or self._arrivals)

    def start_step(self) -> None:
        """A request that is older than the action, such as a long poll, is not worth waiting for."""
        self._requests.clear()

    def note(self, words: str) -> None:
        if words not in self._notes:
            self._notes.append(words)

    def take_notes(self) -> list[str]:
        notes, self._notes = self._notes, []
        return notes[:_MOST_NOTES] + [f"{len(notes) - _MOST_NOTES} more events."] * (len(notes) > _MOST_NOTES)

    async def follow(self) -> None:
        """Moves to a tab that has just opened, or away from one that has closed."""
        while self._arrivals:
            page = self._arrivals.pop(0)
            if page is self.current:
                self._listen(page)
            elif not page.is_closed():
                self.current = page
                self.note(f"A new tab opened, and you are now in it: tab {self.open.index(page) + 1}.")
            if self.guard:
                await self.guard.watch(page)
        if self.current.is_closed():
            if not self.open:
                raise TarsierError("Every tab is closed. Nothing more can be done in this browser.")
            self.current = self.open[-1]
            self.note(f"The tab closed. You are now in tab {len(self.open)}.")

    def _listen(self, page: Page) -> None:
        page.on("popup", self._on_popup)
        page.on("dialog", self._on_dialog)
        page.on("download", self._on_download)
        page.on("request", self._on_request)
        page.on("requestfinished", self._on_request_end)
        page.on("requestfailed", self._on_request_end)

    def _on_popup(self, page: Page) -> None:
        self._listen(page)
        self._pages.append(page)
        self._arrivals.append(page)

    def _on_request(self, request: Request) -> None:
        if request.resource_type in _AWAITED_REQUESTS:
            self._requests.add(request)

    def _on_request_end(self, request: Request) -> None:
        self._requests.discard(request)

    async def _on_dialog(self, dialog: Dialog) -> None:
        accept = self._accept_dialogs or dialog.type == "alert"
        said = escaped(" ".join(dialog.message.split())[:300])
        self.note(
            f'The page showed a dialog ({dialog.type}): "{said}". It was {"accepted" if accept else "dismissed"}.'
        )
        with contextlib.suppress(Error):
            await (dialog.accept(dialog.default_value) if accept else dialog.dismiss())

    def _on_download(self, download: Download) -> None:
        self.note(f'A download started: "{escaped(download.suggested_filename[:200])}".')
        if self._download_dir:
            self._in_background(self._save(download, Path(self._download_dir)))

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _save(self, download: Download, folder: Path) -> None:
        path = _unused(folder / (Path(download.suggested_filename).name or "download"))
        try:
            await download.save_as(path)
        except Error as error:
            self.note(f"The download failed: {error.message.splitlines()[0]}")
        else:
            self.note(f'It was saved as "{escaped(path.name)}".')


def _unused(wanted: Path) -> Path:
    path, number = wanted, 1
    while path.exists():
        number += 1
        path = wanted.with_name(f"{wanted.stem} ({number}){wanted.suffix}")
    return path
