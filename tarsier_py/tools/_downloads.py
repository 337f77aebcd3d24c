"""Keeps what the agent's tabs download."""

import asyncio
import contextlib
import shutil
import tempfile
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.async_api import CDPSession, Download, Error, Page

from tarsier_py.tools._files import reserved
from tarsier_py.tools._options import ToolOptions
from tarsier_py.tools._targets import OwnTargets, frames_of

_DEFAULT_LIMIT_MB = 1000
# Playwright reports a download within this time of the browser, if it reports it at all.
_REPORT_S = 0.3


@dataclass
class _Transfer:
    """A download as the browser itself reports it."""

    url: str
    ended: "asyncio.Future[dict[str, Any]]"
    is_too_large: asyncio.Event


class Downloads:
    """Playwright fetches the file. The browser's own events give its size, and stand in where Playwright has left an
    attached browser's downloads alone."""

    def __init__(
        self,
        options: ToolOptions,
        safe_text: Callable[[str], str],
        note: Callable[[str], None],
        on_start: Callable[[Coroutine[Any, Any, None]], None],
        own: OwnTargets | None,
    ) -> None:
        given = options.get("download_dir")
        self._folder = Path(given).absolute() if given else None
        self._limit_mb = options.get("max_download_mb", _DEFAULT_LIMIT_MB)
        self._safe_text, self._note, self._on_start, self._own = safe_text, note, on_start, own
        self._context: object = None
        self._transfers: dict[str, _Transfer] = {}
        self._fetched: dict[Download, bool] = {}
        """Whether each was stopped for its size."""
        self._playwright_reports = False

    def watch(self, page: Page) -> None:
        page.on("download", self._on_download)

    async def follow_browser(self, page: Page) -> None:
        context, browser = page.context, page.context.browser
        if context is self._context or not browser or browser.browser_type.name != "chromium":
            return
        self._context = context
        session = await browser.new_browser_cdp_session()

        async def on_close(_: object) -> None:
            with contextlib.suppress(Error):
                await session.detach()

        async def on_begin(event: dict[str, Any]) -> None:
            await self._follow(session, event)

        context.once("close", on_close)
        session.on("Browser.downloadWillBegin", on_begin)
        session.on("Browser.downloadProgress", self._on_progress)
        # The events then come for every context, and how a real one saves its files is left as it is.
        with contextlib.suppress(Error):
            scratch = await session.send("Target.createBrowserContext", {"disposeOnDetach": True})
            await session.send("Browser.setDownloadBehavior", {"behavior": "default", "eventsEnabled": True} | scratch)
            await session.send("Target.disposeBrowserContext", scratch)
        if self._own and (frames := await frames_of([page])):
            await self._own.follow(session, frames[0])

    def _on_download(self, download: Download) -> None:
        self._fetched[download] = False
        self._playwright_reports = True
        self._started(download.suggested_filename, self._fetch(download))

    def _started(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        self._note(f'A download started: "{self._safe_text(name)[:200]}".')
        self._on_start(work)

    async def _fetch(self, download: Download) -> None:
        path = None
        try:
            path = self._reserved(download.suggested_filename)
            await download.save_as(path)
            self._fetched[download] |= self._is_too_large(path.stat().st_size)
            failure = None
        except (Error, OSError) as error:
            failure = str(error)
        if (is_too_large := self._fetched.pop(download)) or failure:
            if path:
                path.unlink(missing_ok=True)
            self._failed(failure, is_too_large=is_too_large)
        else:
            self._saved(path)

    async def _follow(self, session: CDPSession, event: dict[str, Any]) -> None:
        transfer = _Transfer(event["url"], asyncio.get_running_loop().create_future(), asyncio.Event())
        self._transfers[event["guid"]] = transfer
        if self._own is None:
            return
        own = self._own
        is_ours = event["frameId"] in own.ids or event["frameId"] in await frames_of(own.pages())
        await asyncio.sleep(_REPORT_S)
        if is_ours and not self._playwright_reports:
            self._started(event["suggestedFilename"], self._keep(session, event, transfer))

    async def _keep(self, session: CDPSession, start: dict[str, Any], transfer: _Transfer) -> None:
        growing: asyncio.Future[Any] = asyncio.ensure_future(transfer.is_too_large.wait())
        await asyncio.wait([transfer.ended, growing], return_when=asyncio.FIRST_COMPLETED)
        growing.cancel()
        if not transfer.ended.done():
            with contextlib.suppress(Error):
                await session.send("Browser.cancelDownload", {"guid": start["guid"]})
        end = await transfer.ended
        if end["state"] != "completed":
            self._failed("It was cancelled.", is_too_large=transfer.is_too_large.is_set())
        elif not await asyncio.to_thread((path := Path(end.get("filePath", ""))).is_file):
            self._note("It was saved in the download folder of the browser's own machine.")
        else:
            # If it cannot be moved, it is still where the browser has put it.
            with contextlib.suppress(OSError):
                if self._folder and path.parent != self._folder:
                    await asyncio.to_thread(shutil.move, path, kept := self._reserved(start["suggestedFilename"]))
                    path = kept
            self._saved(path)

    async def _on_progress(self, event: dict[str, Any]) -> None:
        if (transfer := self._transfers.get(event["guid"])) is None:
            return
        if event["state"] != "inProgress":
            self._transfers.pop(event["guid"]).ended.set_result(event)
        elif self._is_too_large(max(event["totalBytes"], event["receivedBytes"])):
            transfer.is_too_large.set()
            for download in [each for each in self._fetched if each.url == transfer.url]:
                self._fetched[download] = True
                with contextlib.suppress(Error):
                    await download.cancel()

    def _is_too_large(self, size: float) -> bool:
        return size > self._limit_mb * 1e6

    def _reserved(self, name: str) -> Path:
        # Only its owner can open a folder that mkdtemp makes.
        self._folder = self._folder or Path(tempfile.mkdtemp(prefix="tarsier-downloads-"))
        return reserved(self._folder, name)

    def _saved(self, path: Path | None) -> None:
        self._note(f'It was saved as "{self._safe_text(str(path))}".')

    def _failed(self, cause: str | None, *, is_too_large: bool) -> None:
        if is_too_large:
            cause = f"It is larger than {self._limit_mb:g} MB. The user can raise max_download_mb."
        self._note(f"The download failed: {self._safe_text(cause or '').splitlines()[0]}")
