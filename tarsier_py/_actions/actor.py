"""The steps that every action shares: check the tag, aim, guard the event, and wait for what it started."""

import contextlib
import functools
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from dataclasses import replace
from typing import Concatenate, ParamSpec, TypeVar

from tarsier_py._actions.canvas import as_drawn_now, point_in, target_at_point
from tarsier_py._actions.refusals import error_for, is_refusal, is_stale, offer
from tarsier_py._base.errors import (
    DialogCancelledError,
    DialogOpenError,
    DocumentGoneError,
    PageClosedError,
    TarsierError,
)
from tarsier_py._base.geometry import Box, holds
from tarsier_py._drivers.base import PLAIN_CLICK, Click, Driver, Spot, World
from tarsier_py._drivers.dialogs import Questions
from tarsier_py._drivers.wire import Aim, GuardedInput, Refusal
from tarsier_py._layout.notation import comparable, escaped
from tarsier_py._read.numbering import Tag, Tags, Target
from tarsier_py._read.read import Request, read
from tarsier_py._read.settings import Settings
from tarsier_py._references.notation import is_reference
from tarsier_py._snapshot.snapshot import Snapshot
from tarsier_py._tree.outline import EMPTY_OUTLINE

T = TypeVar("T")
P = ParamSpec("P")

# Long enough for a transition to end or a spinner to go, and short enough for a refusal to feel prompt.
_PATIENCE_S = 1.0
_POLL_S = 0.04
_MOST_TRIES = 6
_MOST_REREADS = 3
# Long enough to see a quick ticker change before the first action does anything.
_LEAST_WATCH_S = 0.15
_STEADY_PX = 2
# A download or an empty reply starts a navigation that never ends.
_LONGEST_DEPARTURE_S = 3.0
_COMMIT_S = _CLOSING_S = 0.4
_TRANSIENT = ("covered", "hidden", "disabled")


class Actor:
    def __init__(self, driver: Driver, tags: Tags, settings: Settings) -> None:
        self.driver = driver
        self.secrets = settings.secrets
        self.outline_before = tags.last_outline or EMPTY_OUTLINE
        self.has_sent_input = False
        self.questions = Questions()
        self._watches_dialogs = False
        self._tags = tags
        self._settings = settings
        self._load_wait_s = settings.timeout_s / 2
        self._last_read: Snapshot | None = None
        self._tags_text = False

    async def read(self, scope: str = "page") -> Snapshot:
        """It also hands each tag over to the element that a re-render has put in its place."""
        request = Request(
            self._tags_text, scope=scope, structure=False, weak_controls=not self._tags_text, internal=True
        )
        self._last_read = (await read(self.driver, self._tags, request, self._settings)).snapshot
        return self._last_read

    def with_own_tags(self) -> "Actor":
        """For the parts of a widget, plain text among them, which would otherwise use up the caller's numbers."""
        actor = Actor(self.driver, Tags(are_shown=False), replace(self._settings, tags_hover_buttons=False))
        actor.questions = self.questions
        actor._tags_text = self.has_sent_input = True
        return actor

    @property
    def patience_s(self) -> float:
        """For a procedure of many steps, which must end in time to say how far it came."""
        return 0.6 * self._settings.timeout_s

    async def _is_shown(self, target: Target) -> bool:
        elements = (await self.read()).elements
        return self._tags.number_of(target.world, target.key) in elements

    async def _has_gone(self, target: Target) -> bool:
        return not await self._is_shown(target)

    def number_of(self, world: World, key: int) -> int | None:
        return self._tags.number_of(world, key)

    async def target(self, tag: Tag) -> Target:
        if is_reference(tag):
            from tarsier_py._read.resolving import resolve

            tag = (await resolve(self.driver, self._tags, self._settings, tag)).id
        if point := point_in(tag):
            return await target_at_point(self.driver, point)
        target = self._tags.target(tag, await self.driver.top())
        now = await as_drawn_now(target, self.driver, self._settings, self.aim) if target.canvas_part else target
        if now is None:
            raise error_for(target, "repainted")
        return now

    async def page_text(self) -> str:
        """With what canvases draw."""
        reading = await read(self.driver, Tags(), Request(tagless=True, structure=False), self._settings)
        return reading.snapshot._outline.said

    async def target_in(self, boxes: Sequence[Box]) -> Target | None:
        """Some plain text in the first of these places that has any."""
        from tarsier_py._read.resolving import TextTags

        texts = TextTags(self.driver, self._tags, self._settings)
        elements = (await texts.read()).elements.values()
        found = next((each for box in boxes for each in elements if holds(box, each.box.center)), None)
        return await self.target(texts.adopted(found).id) if found else None

    def time_limit(self) -> contextlib.AbstractAsyncContextManager[None]:
        return self._settings.time_limit(self.driver.runtime)

    def name_of(self, action: str) -> str:
        return self._settings.action_names.get(action, action)

    async def begin(self, target: Target | None) -> None:
        """Marks the start of an action, so that what it sets off can be told from what the page does by itself."""
        self.watch_dialogs()
        if self.driver.requests:
            self.driver.requests.note_action()
        with contextlib.suppress(DocumentGoneError):
            top = await self.driver.top()
            if (watched_ms := await top.tagger.watched_ms()) is not None:
                await self.driver.runtime.sleep(max(0, _LEAST_WATCH_S - watched_ms / 1000))
                await top.tagger.note_action(target.key if target and target.world is top else None)

    def watch_dialogs(self) -> None:
        if not self._watches_dialogs:
            self.driver.dialogs.start(self.questions)
            self._watches_dialogs = True

    def end(self) -> None:
        """A question that nobody answered is raised, being also the cause of whatever else went wrong."""
        if self._watches_dialogs:
            self._watches_dialogs = False
            self.driver.dialogs.stop()
        self.check_dialogs()

    def check_dialogs(self) -> None:
        if self.questions.cancelled:
            asked = escaped(self.secrets.hidden(" ".join(self.questions.cancelled[0].split())))
            self.questions.cancelled.clear()
            self.has_sent_input = True
            raise DialogCancelledError(
                f'The page asked "{asked[:300]}" and nobody answered, so it was cancelled. To accept it, click with '
                "accept_dialog=True or dialog_text, or give the browser a handler for dialogs."
            )

    async def ask(
        self,
        target: Target,
        function: Callable[Concatenate[int, P], Awaitable[T | Refusal]],
        /,
        *args: P.args,
        **named: P.kwargs,
    ) -> T:
        """Calls the tagger with an element's key, and raises what it refuses."""
        reply = await self._ask_across_renders(target, lambda: function(target.key, *args, **named))
        if is_refusal(reply):
            raise self.error_for(target, reply)
        return reply

    def error_for(self, target: Target, refusal: Refusal) -> TarsierError:
        number_now = self._tags.number_of(target.world, refusal.get("keyNow", -1))
        may_offer = is_stale(refusal) and self._tags.are_shown
        instead = offer(target, self._last_read, number_now) if self._last_read and may_offer else ""
        detail = self.secrets.hidden(refusal.get("detail", ""))
        # A record is named by hidden words too, and those must not reach a model.
        is_hidden = is_stale(refusal) and comparable(detail) not in comparable(self.outline_before.said)
        return error_for(target, refusal["refused"], "" if is_hidden else detail, instead)

    async def _ask_across_renders(self, target: Target, ask: Callable[[], Awaitable[T]]) -> T | Refusal:
        try:
            reply = await ask()
            for _ in range(_MOST_REREADS):
                if not (is_refusal(reply) and is_stale(reply)):
                    break
                is_followed = await self._is_shown(target)
                reply = await ask()
                if not is_followed:
                    break
        except DocumentGoneError:
            return {"refused": "gone"}
        return reply

    async def aim(self, target: Target) -> Spot:
        """A point of the top viewport that touches the element, after any scrolling that this takes."""
        give_up_at = time.monotonic() + _PATIENCE_S
        attempt = 0
        while True:
            own = await self._ask_across_renders(target, functools.partial(_aim_once, target, attempt))
            if is_refusal(own):
                reply = own
            elif is_refusal(outer := await self.through_frames(target.world, own)):
                reply = outer
            else:
                return Spot(outer["point"], (target.world, own["point"]))
            if reply["refused"] not in _TRANSIENT or time.monotonic() > give_up_at:
                raise self.error_for(target, reply)
            attempt += not is_refusal(own)
            if is_refusal(own):
                await self._reveal(target)
            await self.driver.runtime.sleep(_POLL_S)

    async def _reveal(self, target: Target) -> None:
        """A control that is hidden may show once the pointer is on its row."""
        with contextlib.suppress(DocumentGoneError):
            around = await self.through_frames(target.world, await target.world.tagger.aim_at_container(target.key))
            if not is_refusal(around):
                await self.driver.input.move(Spot(around["point"]))

    async def through_frames(self, world: World, aim: Aim) -> Aim:
        while world.owner and not is_refusal(aim):
            world, key = world.owner
            try:
                aim = await world.tagger.through_frame(key, aim["point"])
            except DocumentGoneError:
                return {"refused": "gone"}
        return aim

    async def hover(self, target: Target) -> Spot:
        """Rests the pointer on the element. Its arrival can itself move things, so the aim is taken again."""
        spot = await self.aim(target)
        for _ in range(_MOST_TRIES):
            await self.driver.input.move(spot)
            if target.world.owner:
                # Scrolling reaches another process, and the map by which input is routed, only with the next frame.
                await self.driver.runtime.sleep(_POLL_S)
            previous, spot = spot, await self.aim(target)
            if math.dist(previous.point, spot.point) <= _STEADY_PX:
                break
        return spot

    async def click(self, target: Target, how: Click = PLAIN_CLICK) -> None:
        async with self.following_navigation(target):
            # A click that was cut short would leave its keys or its button down.
            whole = self.driver.runtime.uninterrupted
            await self.with_pointer(target, "pointer", lambda spot: whole(self.driver.input.click(spot, how)))

    async def with_pointer(self, target: Target, watch: GuardedInput, send: Callable[[Spot], Awaitable[None]]) -> Spot:
        for _ in range(_MOST_TRIES):
            spot = await self.hover(target)
            if await self.guarded(target, watch, functools.partial(send, spot)):
                return spot
            if watch == "press":
                await self.driver.input.button(down=False)
        raise error_for(target, "unsteady")

    async def guarded(self, target: Target, watch: GuardedInput, send: Callable[[], Awaitable[None]]) -> bool:
        """Sends input that only the element may receive. False if it was stopped, even within a run of keys."""
        worlds = list(_outwards(target.world))
        try:
            for world in worlds:
                await world.tagger.start_guard(target.key if world is target.world else None, watch)
        except DocumentGoneError:
            raise error_for(target, "gone") from None
        await send()
        had_sent_input, self.has_sent_input = self.has_sent_input, True
        verdicts = set()
        for world in worlds:
            # Only input that has arrived can have closed the document or opened a dialog.
            with contextlib.suppress(DocumentGoneError, DialogOpenError, PageClosedError):
                verdicts.add(await self._unless_held_up(world.tagger.end_guard()))
        self.check_dialogs()
        if "broken" in verdicts:
            await self.read()
            raise self.error_for(target, {"refused": "broken"})
        # One that has gone for good has acted on the press, as the options of many menus do:
        # test_option_that_acts_on_the_press_and_goes_is_done.
        if "vanished" in verdicts and not await self.until(functools.partial(self._has_gone, target), _CLOSING_S):
            raise error_for(target, "redrawn")
        self.has_sent_input = had_sent_input or "blocked" not in verdicts or watch == "pointer"
        return verdicts.isdisjoint({"blocked", "interrupted"})

    async def _unless_held_up(self, call: Awaitable[T]) -> T | None:
        """The browser holds calls back while a slow server answers a navigation. The action has happened even so."""
        with contextlib.suppress(TimeoutError):
            async with self.driver.runtime.deadline(self._load_wait_s / 2):
                return await call
        return None

    @contextlib.asynccontextmanager
    async def following_navigation(self, target: Target | None) -> AsyncIterator[None]:
        """If the block starts a navigation, waits for the new document, so that the next read sees that one."""
        world = target.world if target else await self.driver.top()
        with contextlib.suppress(DocumentGoneError):
            await world.tagger.watch_navigation(target.key if target else None)
        yield
        with contextlib.suppress(DialogOpenError, PageClosedError):
            await self._unless_held_up(self._await_arrival(world))
        self.check_dialogs()

    async def _await_arrival(self, world: World) -> None:
        try:
            await self.until(functools.partial(self._stays, world, time.monotonic()), _LONGEST_DEPARTURE_S)
        except DocumentGoneError:
            if world.owner is None:
                self.driver.forget_top()
                await self.until(self._top_has_loaded, self._load_wait_s / 2)

    async def _stays(self, world: World, since: float) -> bool:
        requests = self.driver.requests
        has_ended = requests is not None and not requests.is_navigating and time.monotonic() - since > _COMMIT_S
        return not await world.tagger.is_leaving() or has_ended

    async def _top_has_loaded(self) -> bool:
        try:
            return not await (await self.driver.top()).tagger.is_loading()
        except DocumentGoneError:
            self.driver.forget_top()
            return False

    async def until(self, is_done: Callable[[], Awaitable[object]], longest_s: float) -> bool:
        give_up_at = time.monotonic() + longest_s
        while not await is_done():
            if time.monotonic() >= give_up_at:
                return False
            await self.driver.runtime.sleep(_POLL_S)
        return True


async def _aim_once(target: Target, attempt: int) -> Aim:
    tagger, box = target.world.tagger, target.element.box
    if target.canvas_part:
        return await tagger.aim_at_canvas(target.key, attempt, target.canvas_part.place, (box.width, box.height))
    return await tagger.aim(target.key, attempt)


def _outwards(world: World) -> Iterator[World]:
    yield world
    if world.owner:
        yield from _outwards(world.owner[0])
