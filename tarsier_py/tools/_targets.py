"""Which of the browser's tabs and frames are the agent's, by the ids that its protocol gives them."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from playwright.async_api import CDPSession, Error, Page


class OwnTargets:
    """Where a person uses the context too: the agent's tabs, those that they open, and any that appear as it acts."""

    def __init__(self, pages: Callable[[], list[Page]], is_acting: Callable[[], bool]) -> None:
        self.pages, self._is_acting = pages, is_acting
        self.ids: set[str] = set()

    async def follow(self, browser: CDPSession, first: str) -> None:
        self.ids.add(first)
        # This announces the tabs that are there already, and so the listener comes after it.
        await browser.send("Target.setDiscoverTargets", {"discover": True})
        browser.on("Target.targetCreated", self._on_target)

    def _on_target(self, event: dict[str, Any]) -> None:
        target = event["targetInfo"]
        # A tab from a middle click has no opener.
        if target["type"] == "page" and (target["openerId"] in self.ids if "openerId" in target else self._is_acting()):
            self.ids.add(target["targetId"])


async def frames_of(pages: list[Page]) -> list[str]:
    """A page's top frame comes first, and has its tab's id."""
    ids: list[str] = []
    for frame in [frame for page in pages for frame in page.frames]:
        # A frame that shares its parent's process has no session, and is in its parent's tree.
        with contextlib.suppress(Error):
            session = await frame.page.context.new_cdp_session(frame)
            ids += _frame_ids((await session.send("Page.getFrameTree"))["frameTree"])
            await session.detach()
    return ids


def _frame_ids(tree: dict[str, Any]) -> Iterator[str]:
    yield tree["frame"]["id"]
    for child in tree.get("childFrames", ()):
        yield from _frame_ids(child)
