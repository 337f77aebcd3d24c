"""The tabs of one agent, and what happens in them besides their text."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from typing import Any

from playwright.async_api import Error, Page

from tarsier_py._base.allowlist import Allowlist
from tarsier_py._base.errors import TarsierError
from tarsier_py._base.secrets import Secrets
from tarsier_py.tools._browser_events import BrowserEvents
from tarsier_py.tools._dialogs import Dialogs
from tarsier_py.tools._downloads import Downloads
from tarsier_py.tools._errors import ToolError
from tarsier_py.tools._host_guard import HostGuard
from tarsier_py.tools._log import Log
from tarsier_py.tools._options import ToolOptions
from tarsier_py.tools._sign_in import SignIn
from tarsier_py.tools._targets import OwnTargets

NewPage = Callable[[], Awaitable[Page]]

_MOST_NOTES = 8
_LONGEST_CLOSING_S = 5
_BLANK = ("", ":", "about:blank", "chrome-error://chromewebdata/")


class Tabs:
    """Only the first page and those that it opens, so that two agents can share a context."""

    def __init__(
        self,
        first: Page,
        options: ToolOptions,
        secrets: Secrets,
        safe_text: Callable[[str], str],
        new_page: NewPage | None,
        shares_context: bool,
    ) -> None:
        self.current = self._at_start_of_step = first
        self._safe_text = safe_text
        self._new_page = new_page or self._page_beside_current
        self._pages: list[Page] = []
        self._arrivals: list[Page] = []
        self._opened_in_step: list[Page] = []
        self._crashed: set[Page] = set()
        self.was_diverted = False
        self._notes: dict[str, None] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self.dialogs = Dialogs(options.get("accept_dialogs"), secrets, safe_text, self.note)
        self.sign_in = SignIn(secrets, safe_text)
        self.events = BrowserEvents(self.sign_in, safe_text, self.note, lambda: self._is_at_work or not shares_context)
        self._is_at_work = False
        hosts = options.get("allowed_hosts")
        self._hosts = None if hosts is None else Allowlist(hosts)
        self.log = Log(secrets, safe_text, self._hosts)
        self._is_acting = False
        own = OwnTargets(lambda: self.open, lambda: self._is_acting) if shares_context else None
        self._guard = self._hosts and HostGuard(self._hosts, self._on_refusal, self.note, own)
        self._downloads = Downloads(options, safe_text, self.note, self._on_download, own)

    @property
    def open(self) -> list[Page]:
        self._pages = [page for page in self._pages if not page.is_closed() and page not in self._crashed]
        return self._pages

    @property
    def busy(self) -> bool:
        return bool(self._tasks or self._arrivals)

    @property
    def question(self) -> str | None:
        """The words of a dialog or a sign-in prompt that waits for its answer."""
        return self.dialogs.words(dialog) if (dialog := self.dialogs.waiting) else self.sign_in.question(self.current)

    def numbered(self, number: int) -> Page:
        if not 1 <= number <= len(self.open):
            raise ToolError(f"There is no tab {number}. The tabs are 1 to {len(self.open)}.")
        return self.open[number - 1]

    def start_step(self, action: str | None, *, acts: bool) -> None:
        """`action` is the name of a tool that does more than look."""
        self.log.start_call(action)
        self._is_acting, self._is_at_work = acts, True
        self._opened_in_step.clear()
        self.dialogs.prompt_answer = None
        self._at_start_of_step = self.current
        self.was_diverted = self.sign_in.was_answered = False

    def note(self, words: str) -> None:
        self._notes[words] = None

    def take_notes(self) -> list[str]:
        self.events.tell_status(self.current)
        notes, self._notes, self._is_acting, self._is_at_work = list(self._notes), {}, False, False
        if self.current in self._opened_in_step and self.current in self.open:
            notes.insert(0, f"A new tab opened, and you are now in it: tab {self.open.index(self.current) + 1}.")
        if len(notes) > _MOST_NOTES:
            # The last says how it all ended.
            notes[_MOST_NOTES - 1 : -1] = [f"{len(notes) - _MOST_NOTES} more events."]
        return [*self.log.end_call(), *notes]

    @contextlib.contextmanager
    def noting_file_choosers(self) -> Iterator[None]:
        """Only for the length of a step, since a listener keeps the chooser from a person at the window too."""

        def note(_chooser: object) -> None:
            self.note("A file chooser opened, and was left unanswered. Call upload_file on the same tag.")

        page = self.current
        page.on("filechooser", note)
        try:
            yield
        finally:
            page.remove_listener("filechooser", note)

    def check_host(self, url: str) -> None:
        if self._hosts and not self._hosts.allows(url):
            raise TarsierError(self._refusal(url))

    async def page(self, *, may_open: bool = False) -> Page:
        """The present tab, after moving to one that has just opened, or away from one that is of no more use."""
        if not self._pages and not self.current.is_closed() and self.current not in self._crashed:
            self._adopt(self.current)
        self._follow_new_tabs()
        if self.current not in self.open:
            await self._leave_lost_tab(may_open)
        await self._downloads.follow_browser(self.current)
        if self._guard and self._hosts:
            await self._guard.watch(self.current.context)
            # One that was there before the guard, or that came by a way which no guard sees.
            for frame in self.current.frames:
                if frame.url.startswith("http") and not frame.is_detached() and not self._hosts.allows(frame.url):
                    self.note(f"{self._safe_text(frame.url)[:200]} was left, since its host is not allowed.")
                    await frame.goto("about:blank")
        return self.current

    def _follow_new_tabs(self) -> None:
        if self._arrivals:
            self._opened_in_step += self._arrivals
            self.current = self._arrivals[-1]
            self._arrivals.clear()
        # A tab that was opened for a download, or for an address that was refused, stays empty.
        for page in self._opened_in_step if self.was_diverted else ():
            if page in self.open and page.url in _BLANK:
                self._pages.remove(page)
                self._in_background(self._close_after(page, list(self._tasks)))

    async def _leave_lost_tab(self, may_open: bool) -> None:
        crashed = self.current in self._crashed
        what = "The tab crashed" if crashed else "The tab closed"
        if may_open and (crashed or not self.open):
            await self.replace_current(what)
        elif not self.open:
            raise TarsierError(f"{what}, and no other is open. Call go_to to open a new one.")
        elif self.current in self._opened_in_step and not crashed:
            self.current = self._at_start_of_step if self._at_start_of_step in self.open else self.open[-1]
        else:
            lost, self.current = self.current, self.open[-1]
            self._in_background(self._close_after(lost, []))
            self.note(f"{what}. You are now in tab {len(self.open)}.")

    async def replace_current(self, why: str) -> Page:
        lost, self.current = self.current, await self._new_page()
        self._adopt(self.current)
        # A crashed page fails every later call on its whole context.
        await self.close(lost)
        self.note(f"{why}, so a new one was opened.")
        return self.current

    async def close(self, page: Page) -> None:
        """Without asking the page, which may be frozen."""
        if page in self._pages:
            self._pages.remove(page)
        with contextlib.suppress(Error, TimeoutError):
            await asyncio.wait_for(page.close(), _LONGEST_CLOSING_S)

    async def _page_beside_current(self) -> Page:
        context = self.current.context
        with contextlib.suppress(Error):
            return await context.new_page()
        # A context that browser.new_page() made takes no second page, and closes with its first.
        if not context.browser or not context.browser.is_connected():
            raise TarsierError("The browser has closed, so nothing more can be done. Tell the user.")
        self.note("The new tab has a browser context of its own, with the old one's cookies but not its settings.")
        successor = await context.browser.new_context(viewport=self.current.viewport_size)
        with contextlib.suppress(Error):
            await successor.add_cookies(await context.cookies())  # type: ignore[arg-type]
        return await successor.new_page()

    def _adopt(self, page: Page) -> None:
        self._pages.append(page)
        page.on("popup", self._on_popup)
        page.on("crash", self._on_crash)
        self.dialogs.watch(page)
        self.log.watch(page)
        self.events.watch_statuses(page.context)
        self._downloads.watch(page)

    def _on_popup(self, page: Page) -> None:
        self._adopt(page)
        self._arrivals.append(page)

    def _on_crash(self, page: Page) -> None:
        self._crashed.add(page)

    def _refusal(self, url: str) -> str:
        stay = str(self._hosts) or "this page"
        return f"{self._safe_text(url)[:200]} was not opened: its host is not allowed. Stay on {stay}."

    def _on_refusal(self, url: str) -> None:
        self.was_diverted = True
        self.log.note_blocked(url)
        self.note(self._refusal(url))

    def _on_download(self, saving: Coroutine[Any, Any, None]) -> None:
        self.was_diverted = True
        self._in_background(saving)

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _close_after(self, page: Page, downloads: list[asyncio.Task[None]]) -> None:
        await asyncio.gather(*downloads)
        with contextlib.suppress(Error):
            await page.close()
