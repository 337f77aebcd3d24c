"""What both facades do, written once. A Visit is one call's use of one page."""

import contextlib
import os
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from tarsier_py._actions import choices, keyboard, pointer
from tarsier_py._actions.hand import Hand
from tarsier_py._actions.refusals import error_for
from tarsier_py._drivers.attach import driver_for
from tarsier_py._drivers.base import Driver
from tarsier_py._element import Element
from tarsier_py._errors import DocumentGoneError, TarsierError
from tarsier_py._identity import Numbering, Tag, Tags, Target, parse_tag
from tarsier_py._pipeline import Reading, Request, read
from tarsier_py._render.marks import overlay_of
from tarsier_py._settings import Settings
from tarsier_py._snapshot import Snapshot
from tarsier_py._text.budget import Budget

if TYPE_CHECKING:
    from tarsier_py._images import ImageSource
    from tarsier_py.grounding import Candidate, Matches

T = TypeVar("T")


class Core:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    async def run(self, page: object, work: Callable[["Visit"], Awaitable[T]], *, blocking: bool, timed: bool) -> T:
        """Does one piece of work on a page, alone. A read is not `timed` here, since it times its own stages."""
        driver = driver_for(page, blocking=blocking)
        # Tags lead back to their driver, so the driver holds them: they then go with the page, or with this Tarsier.
        visit = Visit(driver, driver.attachments.setdefault(self, Tags()), self.settings)
        async with contextlib.AsyncExitStack() as held:
            async with self.settings.time_limit(driver.runtime):
                await held.enter_async_context(driver.runtime.exclusive())
                if timed:
                    return await work(visit)
            return await work(visit)

    def continue_numbering(self, numbering: Numbering, page: object) -> None:
        """From now on the page draws its new numbers from a series that other pages share."""
        driver_for(page, blocking=False).attachments.setdefault(self, Tags()).join(numbering)

    def image_to_text(self, image: "ImageSource") -> str:
        from tarsier_py._pixels.recognise import text_of_image

        return text_of_image(self.settings.engine, image)


class Visit:
    def __init__(self, driver: Driver, tags: Tags, settings: Settings) -> None:
        self._driver = driver
        self._tags = tags
        self._settings = settings
        self._hand = Hand(driver, self._reread, settings.timeout_s)

    async def _reread(self) -> Snapshot:
        return (await read(self._driver, self._tags, Request(internal=True), self._settings)).snapshot

    async def read(self, request: Request) -> Reading:
        budget = None if request.max_tokens is None else Budget(request.max_tokens, self._settings.count_tokens)
        reading = await read(self._driver, self._tags, request, self._settings)
        if budget:
            snapshot = await self._driver.runtime.offload(lambda: reading.snapshot._fitted(budget))
            marked = [each for each in reading.marked if each.number in snapshot.elements]
            reading = replace(reading, snapshot=snapshot, marked=marked)
        if request.keep_tags_showing and reading.marked:
            await self._call_top(
                "showOverlay", *overlay_of(reading.marked, reading.text_boxes, reading.page, self._settings.style)
            )
        return reading

    async def image(self, request: Request) -> tuple[bytes, Reading]:
        reading = await self.read(request)
        picture, style = reading.picture, self._settings.style
        if picture is None:
            raise TarsierError("The scope has no area on the page. Choose an element that is visible.")
        png = await self._driver.runtime.offload(lambda: picture.marked_png(reading.marked, reading.text_boxes, style))
        return png, reading

    async def find(self, instruction: str, limit: int, scope: object) -> "Matches":
        from tarsier_py._finding import check_request, matches_in

        check_request(instruction, limit)
        reading = await self.read(Request(scope=scope))
        return await self._driver.runtime.offload(
            lambda: matches_in(reading, instruction, limit, self._settings.grounder)
        )

    async def candidates(self, scope: object) -> "list[Candidate]":
        from tarsier_py._finding import candidates_from

        reading = await self.read(Request(scope=scope))
        return candidates_from(reading, reading.snapshot.viewport if scope == "viewport" else reading.page)

    async def record(
        self, instruction: str, tag: Tag, path: str | os.PathLike[str], action: str, group: str | None, request: Request
    ) -> Element:
        from tarsier_py._finding import check_request, example_in
        from tarsier_py.grounding._data.example import append_example

        check_request(instruction, action=action)
        number, reading = parse_tag(tag), await self.read(request)
        await self._driver.runtime.offload(
            lambda: append_example(example_in(reading, instruction, number, action, group), path)
        )
        return reading.snapshot.elements[number]

    async def remove_tags(self) -> None:
        await self._call_top("removeOverlay")

    async def _call_top(self, function: str, *args: object) -> None:
        async with self._settings.time_limit(self._driver.runtime):
            # An overlay goes with its document.
            with contextlib.suppress(DocumentGoneError):
                await (await self._driver.top()).call(function, *args)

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
        if target.patch:
            raise TarsierError(f"{target} exists only as pixels, so no locator reaches it. Act on it by its tag.")
        await self._hand.ask(target, "staleness")
        try:
            return await self._driver.locate(target.world, target.key, target.element.id)
        except DocumentGoneError:
            raise error_for(target, {"refused": "gone"}) from None
