"""What both facades do, written once. A Visit is one call's use of one page."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from tarsier_py._actions import choices, keyboard, pointer
from tarsier_py._actions.hand import Hand
from tarsier_py._actions.refusals import error_for
from tarsier_py._drivers.attach import driver_for
from tarsier_py._drivers.base import Driver
from tarsier_py._errors import DocumentGoneError, TarsierError
from tarsier_py._identity import Tag, Tags, Target
from tarsier_py._pipeline import Request, read
from tarsier_py._snapshot import Snapshot
from tarsier_py._text.budget import Budget, TokenCounter

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Settings:
    timeout_s: float
    count_tokens: TokenCounter | None

    def __post_init__(self) -> None:
        if not isinstance(self.timeout_s, int | float) or not self.timeout_s > 0:
            raise TarsierError(f"timeout_s must be a positive number of seconds, not {self.timeout_s!r}.")


class Core:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    async def run(self, page: object, work: Callable[["Visit"], Awaitable[T]], *, blocking: bool) -> T:
        """Does one piece of work on a page, alone and within the time limit."""
        driver = driver_for(page, blocking=blocking)
        timeout_s = self._settings.timeout_s
        try:
            async with driver.runtime.deadline(timeout_s), driver.runtime.exclusive():
                return await work(Visit(driver, self._tags_on(driver), self._settings))
        except TimeoutError:
            raise TarsierError(
                f"The page did not answer within {timeout_s:g} s. It may be busy or have a dialog open. "
                "Close the dialog, or raise timeout_s."
            ) from None

    def _tags_on(self, driver: Driver) -> Tags:
        # Tags lead back to their driver, so the driver holds them: they then go with the page, or with this Tarsier.
        tags: Tags = driver.attachments.setdefault(self, Tags())
        return tags


class Visit:
    def __init__(self, driver: Driver, tags: Tags, settings: Settings) -> None:
        self._driver = driver
        self._tags = tags
        self._settings = settings
        self._hand = Hand(driver, lambda: read(driver, tags, Request(), settings.timeout_s), settings.timeout_s)

    async def snapshot(self, request: Request, max_tokens: int | None) -> Snapshot:
        budget = None if max_tokens is None else Budget(max_tokens, self._settings.count_tokens)
        snapshot = await read(self._driver, self._tags, request, self._settings.timeout_s)
        return await self._driver.runtime.offload(lambda: snapshot._fitted(budget)) if budget else snapshot

    async def _target(self, tag: Tag) -> Target:
        return self._tags.target(tag, await self._driver.top())

    async def _optional_target(self, tag: Tag | None) -> Target | None:
        return None if tag is None else await self._target(tag)

    async def click(self, tag: Tag) -> None:
        await self._hand.click(await self._target(tag))

    async def hover(self, tag: Tag) -> None:
        await self._hand.hover(await self._target(tag))

    async def fill(self, tag: Tag, text: str) -> None:
        await keyboard.fill(self._hand, await self._target(tag), text)

    async def press(self, tag: Tag | None, key: str) -> None:
        await keyboard.press(self._hand, await self._optional_target(tag), key)

    async def select(self, tag: Tag, option: str | Sequence[str]) -> None:
        top = await self._driver.top()
        await choices.select(self._hand, await self._target(tag), option, lambda each: self._tags.target(each, top))

    async def check(self, tag: Tag, checked: bool) -> None:
        await choices.check(self._hand, await self._target(tag), bool(checked))

    async def upload(self, tag: Tag, files: choices.Files) -> None:
        await choices.upload(self._hand, await self._target(tag), files)

    async def drag(self, tag: Tag, to: Tag) -> None:
        await pointer.drag(self._hand, await self._target(tag), await self._target(to))

    async def scroll(self, tag: Tag | None, down: float, right: float) -> None:
        await pointer.scroll(self._hand, await self._optional_target(tag), down, right)

    async def locator(self, tag: Tag) -> Any:
        target = await self._target(tag)
        await self._hand.ask(target, "staleness")
        try:
            return await self._driver.locate(target.world, target.key, target.element.id)
        except DocumentGoneError:
            raise error_for(target, {"refused": "gone"}) from None
