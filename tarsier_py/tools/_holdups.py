"""Ends a tool's work when a dialog or a frozen page holds it up, so that no call hangs."""

import asyncio
import contextlib
from collections.abc import Coroutine
from typing import Any, TypeVar

from playwright.async_api import Error, Page

from tarsier_py.tools._errors import ToolError
from tarsier_py.tools._tabs import Tabs

T = TypeVar("T")

FROZEN = "The page does not answer, and seems frozen. Call go_to to leave it."
# Most calls are over sooner, and so never ask.
_FIRST_PROBE_S = 5.0


class HeldByDialogError(ToolError):
    """A dialog waits for the model's answer."""


class Holdups:
    def __init__(self, tabs: Tabs, timeout_s: float) -> None:
        self._tabs = tabs
        self._timeout_s = timeout_s
        self._unwinding: set[asyncio.Task[Any]] = set()

    async def run(self, work: Coroutine[Any, Any, T]) -> T:
        task = asyncio.create_task(work)
        watchers = [asyncio.create_task(each) for each in (self._tabs.dialogs.opened(), self._frozen())]
        try:
            await asyncio.wait([task, *watchers], return_when=asyncio.FIRST_COMPLETED)
            if task.done():
                return task.result()
        finally:
            # It is not waited for, since it lets go of keys and buttons only once the page answers again.
            for each in (task, *watchers):
                self._abandon(each)
        self.check_dialogs()
        raise ToolError(FROZEN)

    def check_dialogs(self) -> None:
        if dialog := self._tabs.dialogs.waiting:
            raise HeldByDialogError(self._tabs.dialogs.question(dialog))

    def _abandon(self, task: "asyncio.Task[Any]") -> None:
        def forget(ended: "asyncio.Task[Any]") -> None:
            self._unwinding.discard(ended)
            if not ended.cancelled():
                ended.exception()

        self._unwinding.add(task)
        task.add_done_callback(forget)
        task.cancel()

    async def _frozen(self) -> None:
        while True:
            await asyncio.sleep(min(_FIRST_PROBE_S, self._timeout_s))
            if not await answers(page := self._tabs.current, self._timeout_s) and page is self._tabs.current:
                return


async def answers(page: Page, within_s: float) -> bool:
    try:
        with contextlib.suppress(Error):
            await asyncio.wait_for(page.evaluate("0"), within_s)
    except TimeoutError:
        return False
    return True
