"""Scrolling that skips nothing, and sweeping through an area that draws only a part of its content."""

import math
import time
from collections.abc import AsyncIterator

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.outcome import DONE, Outcome
from tarsier_py._actions.refusals import is_refusal
from tarsier_py._base.errors import StaleTagError, TarsierError
from tarsier_py._drivers.base import Point, Spot, World, in_top
from tarsier_py._drivers.wire import WireScroller, WireScrollerState
from tarsier_py._read.numbering import Target

_WHEEL_SETTLE_S = 0.2
# A drawn grid keeps its header and its scroll bar in place.
_SHARE_THAT_SCROLLS = 0.75
_SHARE_OVERSHOT = 0.15
TO_THE_START = -100_000


class Area:
    def __init__(self, actor: Actor, world: World, wire: WireScroller) -> None:
        self._actor, self._world, self._wire = actor, world, wire
        self.is_swept = False
        self._gain = 1.0

    async def state(self, words: str = "", since: WireScrollerState | None = None) -> WireScrollerState:
        state = await self._world.tagger.scroller_state(self._wire["key"], words, since["content"] if since else None)
        if is_refusal(state):
            raise StaleTagError("The area that was being scrolled has left the page. Read the page again.")
        return state

    async def screens_to(self, target: Target) -> float:
        return await self._world.tagger.screens_below(target.key, self._wire["key"])

    async def scroll(
        self, down: float, right: float, words: str = "", *, redraws: bool = True
    ) -> WireScrollerState | None:
        """None if it is at its end."""
        before = await self.state()
        if self._wire["takesWheel"] and _differs(after := await self._wheel(down, right, words, before), before):
            return after
        await self._world.tagger.scroll_by_screens(self._wire["key"], down, right)
        if (after := await self.state(words))["position"] == before["position"]:
            return None
        return await self.state(words, before) if redraws else after

    async def _wheel(self, down: float, right: float, words: str, state: WireScrollerState) -> WireScrollerState:
        """A page may move more or less than the wheel says, or one notch whatever it says, so the way is measured."""
        aim = await self._actor.through_frames(self._world, {"point": self._wire["point"]})
        wide, high = self._wire["screen"]
        goal, by = state["position"][1] + down * high, (right * wide, down * high)
        give_up_at = time.monotonic() + self._actor.patience_s / 2
        while not is_refusal(aim) and time.monotonic() < give_up_at:
            await self._world.tagger.hold_surroundings_still(self._wire["key"])
            await _turn_wheel(self._actor, Spot(aim["point"]), (by[0], by[1] / self._gain))
            before, state = state, await self.state(words, state)
            if not _differs(state, before) or (
                down == TO_THE_START and before["position"][1] > state["position"][1] <= 0
            ):
                break
            if down == TO_THE_START:
                continue
            moved, left = state["position"][1] - before["position"][1], goal - state["position"][1]
            has_overshot = left * down < 0 and abs(left) > _SHARE_OVERSHOT * high
            # Without a spacer, a virtual list's position tells nothing of how far it went.
            if moved * down <= 0 or not (
                has_overshot or (left * down > 0 and abs(left) > high / 2 and abs(moved) > high / 8)
            ):
                break
            self._gain *= moved / by[1] if has_overshot else 1
            by = 0, left
        return state

    async def sweep(self, words: str, give_up_at: float) -> AsyncIterator[None]:
        """Stops wherever the words are drawn. It goes on from where the area is, and puts it back in the end."""
        sideways = await self._world.tagger.sideways_part_of(self._wire["key"])
        columns = Area(self._actor, self._world, sideways) if sideways else None
        if columns:
            await columns.scroll(0, TO_THE_START)
        start = await self.state(words)
        while True:
            state: WireScrollerState | None = await self.state(words)
            for is_second_leg in (False, True):
                while state and not (is_second_leg and _has_reached(state, start)):
                    if state["hasWords"]:
                        yield
                    if time.monotonic() > give_up_at:
                        return
                    state = await self.scroll(1, 0, words)
                state = None if is_second_leg else await self.scroll(TO_THE_START, 0, words)
            if not columns or not await columns.scroll(0, 1):
                break
        if columns:
            await columns.scroll(0, TO_THE_START)
        self.is_swept = True


async def _turn_wheel(actor: Actor, spot: Spot, by: Point) -> None:
    if by[0]:
        await in_top(actor.driver, lambda top: top.tagger.block_swipe_navigation())
    await actor.driver.input.wheel(spot, by)


def _differs(after: WireScrollerState, before: WireScrollerState) -> bool:
    return (after["position"], after["content"]) != (before["position"], before["content"])


def _has_reached(state: WireScrollerState, start: WireScrollerState) -> bool:
    return state["content"] == start["content"] or state["position"][1] >= start["position"][1] > 0


async def area_around(actor: Actor, target: Target, down: float = 1, right: float = 0) -> Area | None:
    wire = await actor.ask(target, target.world.tagger.scroller_of, down, right)
    return Area(actor, target.world, wire) if wire else None


async def scroll(actor: Actor, target: Target | None, down: float, right: float) -> Outcome:
    if not all(isinstance(amount, int | float) and math.isfinite(amount) for amount in (down, right)):
        raise TarsierError(f"down and right are numbers of screens, such as 0.5 or -1, not {down!r} and {right!r}.")
    if not down and not right:
        return DONE

    async def main_area(top: World) -> Area | None:
        wire = await top.tagger.scroller_of(None, down, right)
        return Area(actor, top, wire) if wire and not is_refusal(wire) else None

    is_on_a_canvas = target is not None and (target.canvas_part or target.element._local_name == "canvas")
    area = None
    if not is_on_a_canvas:
        area = await area_around(actor, target, down, right) if target else await in_top(actor.driver, main_area)
    if area:
        moved = await area.scroll(down, right, redraws=False)
        return DONE if moved else Outcome("It is at its end in that direction, so nothing moved.", is_complete=False)
    # Maps, canvases and frames answer to the wheel.
    wide, high = await (await actor.driver.top()).tagger.viewport_size()
    spot = await actor.aim(target) if target else Spot((wide / 2, high / 2))
    if target and is_on_a_canvas:
        box = target.element.box
        size = target.canvas_part.canvas_size or (wide, high) if target.canvas_part else (box.width, box.height)
        wide, high = _SHARE_THAT_SCROLLS * min(wide, size[0]), _SHARE_THAT_SCROLLS * min(high, size[1])
    before = await _looks_at(actor, spot)
    await _turn_wheel(actor, spot, (right * wide, down * high))
    for _ in range(2):
        await actor.driver.runtime.sleep(_WHEEL_SETTLE_S)
        if await _looks_at(actor, spot) != before:
            return DONE
    return Outcome("Nothing here scrolls in that direction, so nothing moved.", is_complete=False)


async def _looks_at(actor: Actor, spot: Spot) -> str | bytes:
    if layout := await in_top(actor.driver, lambda top: top.tagger.layout_at(spot.point)):
        return layout
    viewport = (await actor.read("viewport")).viewport
    return (await actor.driver.screenshot(viewport, viewport))[0]
