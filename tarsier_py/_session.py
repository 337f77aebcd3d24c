"""What both facades do, written once. A Session is one page with its driver and its tags, under its lock."""

import contextlib
import os
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from tarsier_py._actions import forms, keyboard, pointer, scrolling, searching, uploads, waiting
from tarsier_py._actions.actor import Actor
from tarsier_py._actions.outcome import Outcome
from tarsier_py._actions.refusals import error_for
from tarsier_py._base.bundles import bundle
from tarsier_py._base.errors import DocumentGoneError, PageClosedError, TarsierError
from tarsier_py._base.geometry import intersection
from tarsier_py._base.secrets import Secret, Secrets
from tarsier_py._drivers.attach import driver_for
from tarsier_py._drivers.base import Driver
from tarsier_py._drivers.tagger import Tagger
from tarsier_py._extract.records import Like, Model, Records
from tarsier_py._layout.notation import between_tags, escaped
from tarsier_py._marks.placement import overlay_of
from tarsier_py._read.faults import VisualFault, visual_faults
from tarsier_py._read.numbering import Numbering, Tag, Tags, Target, parse_tag
from tarsier_py._read.read import Reading, Request, read
from tarsier_py._read.settings import Settings
from tarsier_py._references.notation import is_reference
from tarsier_py._snapshot.budget import Budget
from tarsier_py._snapshot.snapshot import Snapshot
from tarsier_py._snapshot.tagged_picture import TaggedPicture
from tarsier_py._tree.element import Element

if TYPE_CHECKING:
    from tarsier_py._actions.collecting import Progress
    from tarsier_py._actions.visiting import Visits
    from tarsier_py._base.images import ImageSource
    from tarsier_py._extract.detail_rows import DetailRow
    from tarsier_py.grounding import Candidate, Grounder, Matches

T = TypeVar("T")

_SETTLING_S = 8


class Core:
    def __init__(self, settings: Settings, grounder: "Grounder | None" = None) -> None:
        if grounder is not None and (isinstance(grounder, type) or not hasattr(grounder, "rank")):
            raise TarsierError(f"grounder must be a Grounder, not {grounder!r:.60}.")
        self.settings = settings
        self._grounder = grounder
        self._owner_of_tags: Core | None = None
        self._numbering: Numbering | None = None

    def for_agent(
        self, secrets: Mapping[str, str | Secret] | Secrets | None, action_names: Mapping[str, str] | None
    ) -> "Core":
        own = secrets if isinstance(secrets, Secrets) else Secrets(secrets)
        own.inherit(self.settings.secrets)
        names = dict(action_names or {})
        core = Core(
            replace(self.settings, secrets=own, tags_hover_buttons=True, is_for_agent=True, action_names=names),
            self._grounder,
        )
        core._owner_of_tags, core._numbering = self._owner_of_tags or self, Numbering()
        return core

    async def run(self, page: object, work: Callable[["Session"], Awaitable[T]], *, blocking: bool, timed: bool) -> T:
        """Does one piece of work on a page, alone. A read is not `timed` here, since it times its own stages."""
        driver = driver_for(page, blocking=blocking)
        # Tags lead back to their driver, so the driver holds them: they then go with the page, or with this Tarsier.
        tags = driver.attachments.setdefault(self._owner_of_tags or self, Tags())
        if self._numbering:
            tags.join(self._numbering)
        session = Session(driver, tags, self.settings)
        try:
            async with contextlib.AsyncExitStack() as held:
                async with self.settings.time_limit(driver.runtime):
                    await held.enter_async_context(driver.runtime.exclusive())
                    if timed:
                        return await session.do(work)
                return await session.do(work)
        except TarsierError as error:
            error.input_was_sent = session.has_sent_input
            error.args = (between_tags(str(error), self.settings.secrets.hidden),)
            raise

    def grounder(self) -> "Grounder":
        from tarsier_py.grounding import Grounder

        self._grounder = self._grounder or Grounder()
        return self._grounder

    def safe_text(self, text: str) -> str:
        return escaped(self.settings.secrets.hidden(text))

    def image_to_text(self, image: "ImageSource") -> str:
        from tarsier_py._read.pixels.ocr_words import text_of_image

        return text_of_image(self.settings.engine, image)


class Session:
    def __init__(self, driver: Driver, tags: Tags, settings: Settings) -> None:
        self._driver = driver
        self._tags = tags
        self._settings = settings
        self._actor = Actor(driver, tags, settings)

    @property
    def has_sent_input(self) -> bool:
        return self._actor.has_sent_input

    async def do(self, work: Callable[["Session"], Awaitable[T]]) -> T:
        try:
            return await work(self)
        finally:
            self._actor.end()

    async def read(self, request: Request) -> Reading:
        count = self._settings.count_tokens
        request = replace(request, scope=await self._scope(request.scope))
        budget = None if request.max_tokens is None else Budget(request.max_tokens, count)
        reading = await read(self._driver, self._tags, request, self._settings)
        if budget:
            snapshot = await self._driver.runtime.offload(lambda: reading.snapshot.fitted(budget.max_tokens, count))
            marked = [each for each in reading.marked if each.number in snapshot.elements]
            reading = replace(reading, snapshot=snapshot, marked=marked)
        if request.keep_tags_showing and reading.marked:
            overlay = overlay_of(reading.marked, reading.text_boxes, reading.page, self._settings.style)
            await self._on_overlay(lambda tagger: tagger.show_overlay(*overlay))
        return reading

    async def _scope(self, scope: object) -> object:
        if not isinstance(scope, int):
            return scope
        async with self._actor.time_limit():
            target = await self._actor.target(scope)
            await self._actor.ask(target, target.world.tagger.staleness)
        return target

    async def image(self, request: Request) -> TaggedPicture:
        reading = await self.read(request)
        picture, style = reading.picture, self._settings.style
        if picture is None:
            raise TarsierError("The scope has no area on the page. Choose an element that is visible.")
        png = await self._driver.runtime.offload(lambda: picture.marked_png(reading.marked, reading.text_boxes, style))
        boxes = {each.number: box for each in reading.marked if (box := intersection(each.box, picture.area))}
        return TaggedPicture(png=png, snapshot=reading.snapshot, area=picture.area, boxes=boxes)

    async def find(self, instruction: str, limit: int, scope: object, grounder: "Callable[[], Grounder]") -> "Matches":
        from tarsier_py._read.resolving import TextTags
        from tarsier_py.grounding._finding import check_request, ranked_in, with_texts

        check_request(instruction, limit)
        reading = await self.read(Request(scope=scope))
        controls, texts = await self._driver.runtime.offload(
            lambda: ranked_in(reading.snapshot, instruction, limit, grounder())
        )
        if not texts:
            return controls
        tags = TextTags(self._driver, self._tags, self._settings)
        await tags.read(await self._scope(scope))
        return with_texts(controls, texts, tags, limit)

    async def resolve(self, reference: str) -> Element:
        from tarsier_py._read.resolving import resolve

        return await resolve(self._driver, self._tags, self._settings, reference)

    async def collect(
        self, like: Like | None, limit: int | None, pages: int | None, progress: "Progress | None"
    ) -> Records:
        from tarsier_py._actions.collecting import Collector

        self._tags.last_action = "collect"
        return await Collector(self._actor, self._look_for_records, limit, pages, progress).collect(like)

    async def _look_for_records(self) -> Snapshot:
        return (await self.read(Request(internal=True))).snapshot

    async def follow(self, visits: "Visits[Model]") -> "list[DetailRow[Model]]":
        async def read_tab(tab: Driver) -> tuple[Snapshot, bool]:
            session = Session(tab, Tags(), self._settings)
            is_at_rest = (await waiting.settle(session._actor, _SETTLING_S)).is_at_rest
            return await session._look(), is_at_rest

        return await visits.make(self._driver, self._settings, read_tab)

    async def candidates(self, scope: object) -> "list[Candidate]":
        from tarsier_py.grounding._finding import candidates_from

        reading = await self.read(Request(scope=scope))
        return candidates_from(reading.snapshot, reading.snapshot.viewport if scope == "viewport" else reading.page)

    async def record(
        self, instruction: str, tag: Tag, path: str | os.PathLike[str], action: str, group: str | None, request: Request
    ) -> Element:
        from tarsier_py.grounding._data.example import append_example
        from tarsier_py.grounding._finding import check_request, example_in

        check_request(instruction, action=action)
        number = (await self.resolve(str(tag))).id if is_reference(tag) else parse_tag(tag)
        reading = await self.read(request)
        await self._driver.runtime.offload(
            lambda: append_example(example_in(reading, instruction, number, action, group), path)
        )
        return reading.snapshot.elements[number]

    async def visual_faults(self) -> list[VisualFault]:
        snapshot = (await self.read(Request(structure=False))).snapshot
        async with self._actor.time_limit():
            return await visual_faults(await self._driver.top(), self._tags, snapshot, self._settings.secrets.hidden)

    async def trace_canvases(self) -> None:
        await self._driver.run_first(f"{bundle('canvas-trace')}.traceCanvases()")

    async def remove_tags(self) -> None:
        await self._on_overlay(lambda tagger: tagger.remove_overlay())

    async def _on_overlay(self, work: Callable[[Tagger], Awaitable[None]]) -> None:
        async with self._settings.time_limit(self._driver.runtime):
            # An overlay goes with its document.
            with contextlib.suppress(DocumentGoneError):
                await work((await self._driver.top()).tagger)

    async def _begin(self, action: str, tag: Tag) -> Target:
        target = await self._actor.target(tag)
        self._tags.last_action = action
        await self._actor.begin(target)
        return target

    async def _begin_anywhere(self, action: str, tag: Tag | None) -> Target | None:
        if tag is not None:
            return await self._begin(action, tag)
        self._tags.last_action = action
        await self._actor.begin(None)
        return None

    async def click(
        self, tag: Tag, button: str, count: int, modifiers: Sequence[str], dialog_text: str | None, accept_dialog: bool
    ) -> None:
        self._actor.questions.accept, self._actor.questions.text = accept_dialog or dialog_text is not None, dialog_text
        await pointer.click(self._actor, await self._begin("click", tag), button, count, modifiers)

    async def hover(self, tag: Tag) -> None:
        await self._actor.hover(await self._begin("hover", tag))

    async def fill(self, tag: Tag | None, text: str, append: bool) -> Outcome:
        return await keyboard.fill(self._actor, await self._begin_anywhere("fill", tag), text, append=bool(append))

    async def fill_form(self, fields: Mapping[Tag, forms.Value]) -> dict[Tag, Outcome]:
        if not isinstance(fields, Mapping) or not fields:
            raise TarsierError('Give the fields as a map from tags to values, such as {3: "Ada", 5: True}.')
        await self._begin_anywhere("fill_form", None)
        form, outcomes = forms.Form(self._actor), {}
        for tag, value in fields.items():
            self._actor.has_sent_input = False
            try:
                outcomes[tag] = await self._set_field(form, tag, value)
            except PageClosedError:
                raise
            except TarsierError as error:
                outcomes[tag] = Outcome(between_tags(str(error), self._settings.secrets.hidden), is_complete=False)
        return await form.reviewed(outcomes)

    async def _set_field(self, form: forms.Form, tag: Tag, value: forms.Value) -> Outcome:
        self._actor.watch_dialogs()
        try:
            async with self._actor.time_limit():
                return await form.set(tag, value)
        finally:
            self._actor.end()

    async def press(self, tag: Tag | None, key: str, times: int) -> None:
        await keyboard.press(self._actor, await self._begin_anywhere("press", tag), key, times)

    async def select(self, tag: Tag, option: str | Sequence[str]) -> Outcome:
        return await forms.select(self._actor, await self._begin("select", tag), option)

    async def check(self, tag: Tag, checked: bool) -> None:
        await forms.check(self._actor, await self._begin("check", tag), bool(checked))

    async def upload(self, tag: Tag, files: uploads.Files) -> Outcome:
        return await uploads.upload(self._actor, await self._begin("upload", tag), files)

    async def drag(self, tag: Tag, to: Tag | None, place: pointer.Place, offset: tuple[float, float]) -> None:
        source, end = await self._begin("drag", tag), None if to is None else await self._actor.target(to)
        await pointer.drag(self._actor, source, end, place, offset)

    async def scroll(self, tag: Tag | None, down: float, right: float) -> Outcome:
        return await scrolling.scroll(self._actor, await self._begin_anywhere("scroll", tag), down, right)

    async def search(self, text: str, tag: Tag | None) -> list[searching.Hit]:
        within = await self._begin_anywhere("search", tag)
        return await searching.search(self._actor, self._tags, self._look, text, within)

    async def _look(self) -> Snapshot:
        return (await self.read(Request())).snapshot

    async def settle(self, seconds: float) -> waiting.Activity:
        self._actor.watch_dialogs()
        return await waiting.settle(self._actor, seconds, self._tags.last_action)

    async def wait_for(self, text: str, gone: bool, seconds: float) -> None:
        async def page_text() -> str:
            return (await self.read(Request(structure=False))).snapshot._outline.said

        await waiting.wait_for(self._actor, page_text, text, bool(gone), seconds)

    async def locator(self, tag: Tag) -> Any:
        target = await self._actor.target(tag)
        if target.canvas_part:
            raise TarsierError(f"{target} exists only as pixels, so no locator reaches it. Act on it by its tag.")
        await self._actor.ask(target, target.world.tagger.staleness)
        try:
            return await self._driver.locate(target.world, target.key, target.element.id)
        except DocumentGoneError:
            raise error_for(target, "gone") from None
