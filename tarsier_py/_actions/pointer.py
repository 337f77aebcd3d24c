"""Clicks of every kind, and drags."""

import contextlib
import math
from collections.abc import AsyncIterator, Sequence
from typing import Literal, cast

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.refusals import is_refusal
from tarsier_py._actions.shortcuts import for_browser
from tarsier_py._base.errors import TarsierError
from tarsier_py._drivers.base import Click, Point, Spot
from tarsier_py._drivers.keys import chord
from tarsier_py._drivers.wire import DropPlace
from tarsier_py._read.numbering import Target

Place = DropPlace

_MODIFIERS = ("Shift", "Control", "Alt", "Meta")
# Drag libraries start only after a pause and a small move, and look for their target as the pointer moves.
_HOLD_S, _STEP_S, _SHIFTING_S = 0.12, 0.02, 0.22
_START_PX = 12
_STEPS = 8
_MOST_AIMS = 5
_STEADY_PX = 3
_LONGEST_RETURN_S = 1.5


async def click(actor: Actor, target: Target, button: str, count: int, modifiers: Sequence[str]) -> None:
    if button not in ("left", "right", "middle"):
        raise TarsierError(f'button must be "left", "right" or "middle", not {button!r:.40}.')
    if count not in (1, 2, 3):
        raise TarsierError(f"count must be 1, 2 for a double click, or 3, not {count!r:.40}.")
    named = [key for each in ([modifiers] if isinstance(modifiers, str) else modifiers) for key in chord(each)]
    keys = [await for_browser(actor, key) for key in named]
    if not set(keys) <= set(_MODIFIERS):
        raise TarsierError(f"modifiers are {', '.join(_MODIFIERS)}, not {modifiers!r:.60}.")
    how = Click(cast('Literal["left", "right", "middle"]', button), int(count), tuple(keys))
    await actor.click(target, how)


async def drag(actor: Actor, source: Target, to: Target | None, place: Place, offset: Point) -> None:
    _check_drag(to, place, offset)
    pointer = actor.driver.input
    if not pointer.drags_natively and source.element._attributes.get("draggable") == "true":
        raise TarsierError(f"{source} uses HTML drag and drop, which only Playwright on Chromium can start.")
    if to:
        await actor.ask(to, to.world.tagger.staleness)
    # A point is found first, since the picture of what is dragged comes to lie over it:
    # test_drag_to_a_point_passes_under_its_own_picture.
    end = (await actor.aim(to)).point if to and to.element.role == "point" else None
    grip = await actor.ask(source, source.world.tagger.grip_of) if to and not source.canvas_part else None
    async with holding(actor, source.part(grip) if grip else source) as start:
        await actor.driver.runtime.sleep(_HOLD_S)
        if to and not end:
            await _carry(actor, source, to, place, offset, start)
        else:
            x, y = end or start
            await _move_in_steps(actor, start, (x + offset[0], y + offset[1]))


@contextlib.asynccontextmanager
async def holding(actor: Actor, target: Target) -> AsyncIterator[Point]:
    """Holds the button down on an element. If the block fails or is cancelled, the drag is undone."""
    pointer, runtime = actor.driver.input, actor.driver.runtime
    pressed: list[Spot] = []

    async def press(spot: Spot) -> None:
        pressed.append(spot)
        await runtime.uninterrupted(pointer.button(down=True))

    try:
        yield (await actor.with_pointer(target, "press", press)).point
    except BaseException:
        if pressed:
            # A frozen page must not hold the caller up. It gets the release once it answers again.
            with contextlib.suppress(TarsierError, TimeoutError):
                async with runtime.deadline(_LONGEST_RETURN_S):
                    await runtime.uninterrupted(_put_back(actor, target, pressed[-1]))
        raise
    await runtime.uninterrupted(pointer.button(down=False))


async def _put_back(actor: Actor, target: Target, start: Spot) -> None:
    """Escape ends HTML drag and drop. Any other load changes nothing if it is dropped where it came from."""
    pointer = actor.driver.input
    try:
        with contextlib.suppress(TarsierError):
            await target.world.tagger.end_guard()
            if await target.world.tagger.abandon_drag(target.key):
                await pointer.press("Escape", target.world)
        await _move_in_steps(actor, start.point, start.point, steps=1)
    finally:
        await pointer.button(down=False)


def _check_drag(to: Target | None, place: str, offset: Point) -> None:
    if place not in ("onto", "before", "after"):
        raise TarsierError(f'place must be "onto", "before" or "after", not {place!r:.40}.')
    if not all(isinstance(each, int | float) and math.isfinite(each) for each in offset):
        raise TarsierError(f"dx and dy are numbers of pixels, not {offset!r:.60}.")
    if to is None and not any(offset):
        raise TarsierError("Say where to drag it: to another tag, or by dx and dy pixels.")


async def _carry(actor: Actor, source: Target, to: Target, place: Place, offset: Point, start: Point) -> None:
    async def aim(*, outside: bool) -> Point:
        if to.canvas_part:
            x, y = (await actor.aim(to)).point
        else:
            own = await actor.ask(
                to, to.world.tagger.drop_point, source.key if source.world is to.world else None, place, outside
            )
            if is_refusal(reply := await actor.through_frames(to.world, own)):
                raise actor.error_for(to, reply)
            x, y = reply["point"]
        return x + offset[0], y + offset[1]

    at = start[0] + _START_PX / 2, start[1] + _START_PX / 2
    await _move_in_steps(actor, start, at, steps=3)
    end, outside = await aim(outside=False), False
    for _ in range(_MOST_AIMS):
        await _move_in_steps(actor, at, end)
        await actor.driver.runtime.sleep(_SHIFTING_S)
        at = end
        if math.dist(at, end := await aim(outside=outside)) <= _STEADY_PX or (
            place == "onto" and _moves_aside(source, to)
        ):
            break
        if place != "onto" and not outside:
            # The list makes room as the pointer moves, so the place is now the gap beside the target:
            # test_drag_aims_again_as_a_list_makes_room.
            outside = True
            end = await aim(outside=True)


def _moves_aside(source: Target, to: Target) -> bool:
    """An item of a list gives way to one of its own kind, which has then taken its place."""
    sizes = [(round(each.element.box.width / 8), each.element.role) for each in (source, to)]
    return sizes[0] == sizes[1]


async def _move_in_steps(actor: Actor, start: Point, end: Point, steps: int = _STEPS) -> None:
    for step in (*range(1, steps + 1), steps):
        share = step / steps
        await actor.driver.input.move(
            Spot((start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])))
        )
        await actor.driver.runtime.sleep(_STEP_S)
