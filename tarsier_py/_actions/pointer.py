"""Dragging and scrolling."""

import math

from tarsier_py._actions.hand import Hand
from tarsier_py._actions.refusals import error_for, is_refusal
from tarsier_py._drivers.base import Point, Spot, Wire, in_top
from tarsier_py._errors import TarsierError
from tarsier_py._identity import Target

# Drag libraries start only after the pointer has moved a little, and look for their target as it moves.
_DRAG_STEPS = 6
_WHEEL_SETTLE_S = 0.2


async def drag(hand: Hand, source: Target, destination: Target) -> None:
    pointer = hand.driver.input
    if not pointer.drags_natively and 'draggable="true"' in source.element._opening_tag:
        raise TarsierError(f"{source} uses HTML drag and drop, which only Playwright on Chromium can start.")
    await hand.aim(destination)
    start = await hand.with_pointer(source, "press", lambda _: pointer.button(down=True))
    try:
        await pointer.move(Spot((start.point[0] + 4, start.point[1] + 4)))
        await _glide(hand, start.point, await _centre(hand, destination))
        await hand.ask(destination, "staleness")
    except TarsierError:
        # Dropping it where it came from changes nothing.
        await pointer.move(start)
        raise
    finally:
        await pointer.button(down=False)


async def _centre(hand: Hand, target: Target) -> Point:
    if target.patch:
        return (await hand.locate(target)).point
    aim = await hand.through_frames(target.world, await hand.ask(target, "centreOf"))
    if is_refusal(aim):
        raise error_for(target, aim)
    return aim["point"][0], aim["point"][1]


async def _glide(hand: Hand, start: Point, end: Point) -> None:
    for step in (*range(1, _DRAG_STEPS + 1), _DRAG_STEPS):
        share = step / _DRAG_STEPS
        await hand.driver.input.move(
            Spot((start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])))
        )


async def scroll(hand: Hand, target: Target | None, down: float, right: float) -> None:
    if not all(isinstance(amount, int | float) and math.isfinite(amount) for amount in (down, right)):
        raise TarsierError(f"down and right are numbers of screens, such as 0.5 or -1, not {down!r} and {right!r}.")
    if not down and not right:
        return
    reply = await hand.ask(target, "scrollByScreens", down, right) if target else await _scroll_page(hand, down, right)
    if wheel := reply.get("wheel"):
        spot = await hand.aim(target) if target else Spot(wheel["point"])
        await hand.driver.input.wheel(spot, (right * wheel["screen"][0], down * wheel["screen"][1]))
        await hand.driver.runtime.sleep(_WHEEL_SETTLE_S)


async def _scroll_page(hand: Hand, down: float, right: float) -> Wire:
    reply: Wire = await in_top(hand.driver, lambda top: top.call("scrollByScreens", None, down, right))
    return reply
