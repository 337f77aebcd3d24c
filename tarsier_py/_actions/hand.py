"""The steps that every action shares: check the tag, aim, guard the event, and wait for what it started."""

import contextlib
import functools
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import Any

from tarsier_py._actions.refusals import error_for, is_refusal, is_stale
from tarsier_py._drivers.base import Driver, Spot, Wire, World
from tarsier_py._errors import DialogOpenError, DocumentGoneError, PageClosedError
from tarsier_py._identity import Target
from tarsier_py._snapshot import Snapshot

# Long enough for a transition to end or a spinner to go, and short enough for a refusal to feel prompt.
_PATIENCE_S = 1.0
_POLL_S = 0.04
_MOST_TRIES = 6
_STEADY_PX = 2
# A download or an empty reply starts a navigation that never ends.
_LONGEST_DEPARTURE_S = 3.0
_TRANSIENT = ("covered", "hidden", "disabled")


class Hand:
    def __init__(self, driver: Driver, read: Callable[[], Awaitable[Snapshot]], timeout_s: float) -> None:
        self.driver = driver
        self.read = read
        """Reads the page, which also hands each tag over to the element that a re-render has put in its place."""
        self._load_wait_s = timeout_s / 2

    async def ask(self, target: Target, function: str, *args: object) -> Any:
        """Calls the tagger about an element, and raises what it refuses."""
        reply = await self._ask_across_renders(target, function, *args)
        if is_refusal(reply):
            raise error_for(target, reply)
        return reply

    async def _ask_across_renders(self, target: Target, function: str, *args: object) -> Any:
        try:
            reply = await target.world.call(function, target.key, *args)
            if is_refusal(reply) and is_stale(reply):
                await self.read()
                reply = await target.world.call(function, target.key, *args)
        except DocumentGoneError:
            return {"refused": "gone"}
        return reply

    async def aim(self, target: Target) -> Spot:
        """Where to touch the element. The pixels of one that vision found must still be its own."""
        spot = await self.locate(target)
        if target.patch:
            from tarsier_py._actions.patches import still_shows

            if not await still_shows(self.driver, target.patch, target.element.box, spot.point):
                raise error_for(target, {"refused": "repainted"})
        return spot

    async def locate(self, target: Target) -> Spot:
        """A point of the top viewport that touches the element, after any scrolling that this takes."""
        give_up_at = time.monotonic() + _PATIENCE_S
        attempt = 0
        while True:
            own = await self._ask_across_renders(target, *_aiming(target, attempt))
            reply = await self.through_frames(target.world, own)
            if not is_refusal(reply):
                return Spot(tuple(reply["point"]), (target.world, tuple(own["point"])))
            if reply["refused"] not in _TRANSIENT or time.monotonic() > give_up_at:
                raise error_for(target, reply)
            attempt += not is_refusal(own)
            await self.driver.runtime.sleep(_POLL_S)

    async def through_frames(self, world: World, aim: Wire) -> Wire:
        while world.owner and not is_refusal(aim):
            world, key = world.owner
            try:
                aim = await world.call("throughFrame", key, aim["point"])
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
            previous, spot = spot, await self.locate(target)
            if math.dist(previous.point, spot.point) <= _STEADY_PX:
                break
        return spot

    async def click(self, target: Target) -> None:
        async with self.following_navigation(target):
            await self.with_pointer(target, "pointer", self.driver.input.click)

    async def with_pointer(self, target: Target, watch: str, send: Callable[[Spot], Awaitable[None]]) -> Spot:
        for _ in range(_MOST_TRIES):
            spot = await self.hover(target)
            if await self.guarded(target, watch, functools.partial(send, spot)):
                return spot
            if watch == "press":
                await self.driver.input.button(down=False)
        raise error_for(target, {"refused": "unsteady"})

    async def guarded(self, target: Target, watch: str, send: Callable[[], Awaitable[None]]) -> bool:
        """Sends input that only the element may receive. False means that it was stopped, and nothing happened."""
        worlds = list(_outwards(target.world))
        try:
            for world in worlds:
                await world.call("arm", target.key if world is target.world else None, watch)
        except DocumentGoneError:
            raise error_for(target, {"refused": "gone"}) from None
        await send()
        verdicts = set()
        for world in worlds:
            # Only input that has arrived can have closed the document or opened a dialog.
            with contextlib.suppress(DocumentGoneError, DialogOpenError, PageClosedError):
                verdicts.add(await self._unless_held_up(world.call("disarm")))
        if "broken" in verdicts:
            raise error_for(target, {"refused": "moved"})
        return "blocked" not in verdicts

    async def _unless_held_up(self, call: Awaitable[Any]) -> Any:
        """The browser holds calls back while a slow server answers a navigation. The action has happened even so."""
        with contextlib.suppress(TimeoutError):
            async with self.driver.runtime.deadline(self._load_wait_s / 2):
                return await call

    @contextlib.asynccontextmanager
    async def following_navigation(self, target: Target | None) -> AsyncIterator[None]:
        """If the block starts a navigation, waits for the new document, so that the next read sees that one."""
        world = target.world if target else await self.driver.top()
        with contextlib.suppress(DocumentGoneError):
            await world.call("watchDeparture", target.key if target else None)
        yield
        with contextlib.suppress(DialogOpenError, PageClosedError):
            await self._unless_held_up(self._await_arrival(world))

    async def _await_arrival(self, world: World) -> None:
        try:
            await self._while(lambda: world.call("isLeaving"), _LONGEST_DEPARTURE_S)
        except DocumentGoneError:
            if world.owner is None:
                self.driver.forget_top()
                await self._while(self._top_is_loading, self._load_wait_s / 2)

    async def _top_is_loading(self) -> bool:
        try:
            return bool(await (await self.driver.top()).call("isLoading"))
        except DocumentGoneError:
            self.driver.forget_top()
            return True

    async def _while(self, holds: Callable[[], Awaitable[bool]], longest_s: float) -> None:
        give_up_at = time.monotonic() + longest_s
        while await holds() and time.monotonic() < give_up_at:
            await self.driver.runtime.sleep(_POLL_S)


def _aiming(target: Target, attempt: int) -> tuple[str, *tuple[object, ...]]:
    box = target.element.box
    return ("aimInto", attempt, [*target.patch.place], [box.width, box.height]) if target.patch else ("aim", attempt)


def _outwards(world: World) -> Iterator[World]:
    yield world
    if world.owner:
        yield from _outwards(world.owner[0])
