"""The browser's own dialogs. One that asks a question stays open until the model has read and answered it."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator

from playwright.async_api import Dialog, Error, Frame, Page

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.secrets import Secrets
from tarsier_py.tools._errors import ToolError

# In this time a handler of the caller's own has answered, if there is one.
_GRACE_S = 0.1


class Dialogs:
    def __init__(
        self, accept_all: bool | None, secrets: Secrets, safe_text: Callable[[str], str], note: Callable[[str], None]
    ) -> None:
        self._accept_all = accept_all
        self._safe_text = safe_text
        self._note = note
        self._secrets = secrets
        self._open: list[Dialog] = []
        self._quoted: Dialog | None = None
        self._opening = asyncio.Event()
        self._leaving: set[Page] = set()
        self.prompt_answer: str | None = None
        """For the next prompt, where the model has given it along with its click."""

    def watch(self, page: Page) -> None:
        page.on("dialog", self._on_dialog)
        page.on("dialogclosed", self._on_closed)
        page.on("framenavigated", self._on_navigation)

    @property
    def waiting(self) -> Dialog | None:
        self._open = [each for each in self._open if not (each.page and each.page.is_closed())]
        return self._open[0] if self._open else None

    async def opened(self) -> None:
        while True:
            self._opening.clear()
            await self._opening.wait()
            await asyncio.sleep(_GRACE_S)
            if self.waiting:
                return

    def question(self, dialog: Dialog) -> str:
        """For an answer to the model, which may then decide on it."""
        self._quoted = dialog
        if dialog.type == "beforeunload":
            return (
                'A dialog is open: "Leave the page? Changes that you made may not be saved." '
                "Call answer_dialog: accept=true leaves, and accept=false stays."
            )
        offered = f' It offers "{self._safe_text(dialog.default_value)[:100]}".' if dialog.default_value else ""
        how = " with accept and text" if dialog.type == "prompt" else ""
        return f'A dialog is open ({dialog.type}): "{self.words(dialog)}".{offered} Call answer_dialog{how}.'

    async def answer(self, *, accept: bool, text: str | None) -> None:
        if (dialog := self.waiting) is None:
            raise NoDialogError("No dialog of the browser is open. For one that the page draws, click its buttons.")
        if accept and dialog is not self._quoted:
            raise NoDialogError(f"Nothing was accepted, since you have not read this yet. {self.question(dialog)}")
        if text and accept and dialog.type != "prompt":
            raise ToolError(f"This dialog takes no text, so it was not answered. {self.question(dialog)}")
        typed = self._revealed(text, dialog)
        self._open.remove(dialog)
        if not await _closed(dialog, accept=accept, text=typed):
            self._note("Someone else had answered the dialog already.")

    @contextlib.contextmanager
    def leaving(self, page: Page) -> Iterator[None]:
        """Until its next document comes, the page's questions are refused, so that they cannot hold the model there."""
        self._leaving.add(page)
        try:
            yield
        finally:
            self._leaving.discard(page)

    async def dismiss_all(self) -> None:
        while dialog := self.waiting:
            self._open.remove(dialog)
            await self._settle(dialog, accept=False)

    async def _on_dialog(self, dialog: Dialog) -> None:
        if dialog.type == "alert":
            await self._settle(dialog, accept=True)
        elif dialog.page in self._leaving and dialog.type != "beforeunload":
            await self._settle(dialog, accept=False)
        elif dialog.type == "prompt" and self.prompt_answer is not None:
            text, self.prompt_answer = self.prompt_answer, None
            try:
                await self._settle(dialog, accept=True, text=self._revealed(text, dialog))
            except TarsierError as error:
                self._note(self._safe_text(str(error)))
                self._hold(dialog)
        elif self._accept_all is not None:
            await self._settle(dialog, accept=self._accept_all)
        else:
            self._hold(dialog)

    def _hold(self, dialog: Dialog) -> None:
        self._open.append(dialog)
        self._opening.set()

    def _revealed(self, text: str | None, dialog: Dialog) -> str | None:
        """A dialog does not say which frame has opened it, so a secret must be allowed in each."""
        if not text or not dialog.page or not self._secrets.are_in(text):
            return text
        frames = [each.url for each in dialog.page.frames[1:] if each.url.startswith("http")]
        return [self._secrets.revealed(text, url) for url in (dialog.page.url, *frames)][-1]

    async def _settle(self, dialog: Dialog, *, accept: bool, text: str | None = None) -> None:
        done = "accepted" if accept else "dismissed"
        if text is not None:
            done = f'answered with "{self._safe_text(text)[:100]}"'
        elif dialog.type == "prompt" and dialog.page not in self._leaving:
            done += " as it stood. To answer it, click again with dialog_text"
        self._note(f'The page showed a dialog ({dialog.type}): "{self.words(dialog)}". It was {done}.')
        await _closed(dialog, accept=accept, text=text)

    def _on_closed(self, dialog: Dialog) -> None:
        if dialog in self._open:
            self._open.remove(dialog)
            self._note(f'The page showed a dialog ({dialog.type}): "{self.words(dialog)}". Someone else answered it.')

    def _on_navigation(self, frame: Frame) -> None:
        if frame.parent_frame is None:
            self._leaving.discard(frame.page)

    def words(self, dialog: Dialog) -> str:
        return self._safe_text(" ".join(dialog.message.split()))[:1000]


class NoDialogError(ToolError):
    """There is nothing to answer yet, though there may be a moment later."""


async def _closed(dialog: Dialog, *, accept: bool, text: str | None) -> bool:
    try:
        await (dialog.accept(dialog.default_value if text is None else text) if accept else dialog.dismiss())
    except Error:
        return False
    return True
