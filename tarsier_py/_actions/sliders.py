"""A slider is keys or a pointer, steered by the value that it shows."""

import math
import re
from collections.abc import Callable
from functools import partial

from tarsier_py._actions import values
from tarsier_py._actions.actor import Actor
from tarsier_py._actions.outcome import DONE, Outcome
from tarsier_py._actions.pointer import holding
from tarsier_py._actions.refusals import error_for, is_refusal, missing_option
from tarsier_py._base.errors import TarsierError
from tarsier_py._drivers.base import Spot
from tarsier_py._drivers.wire import WireSlider
from tarsier_py._layout.notation import comparable
from tarsier_py._read.numbering import Target

_MOST_KEYS = 60
_MOST_MOVES = 14


_Scale = Callable[[WireSlider], list[float]]


async def slide(actor: Actor, target: Target, value: str) -> Outcome:
    await actor.aim(target)
    state, tag = await actor.ask(target, target.world.tagger.slider_state), target.element.tag
    is_plain = re.fullmatch(r"-?\d+(\.\d+)?", value)
    if (wanted := float(value) if is_plain else values.number_in(value, state["decimalMark"])) is None:
        return await _to_words(actor, target, value, state)
    if not (scales := _scales(state, wanted)):
        raise TarsierError(f"{target} shows no value to steer by. Use {actor.name_of('drag')} with dx instead.")
    for scale in scales:
        slider = _Slider(actor, target, wanted, scale, scale(await actor.ask(target, target.world.tagger.slider_state)))
        if slider.readings != [wanted] and not await slider.by_keys():
            await slider.by_pointer()
            await slider.by_keys(however_far=True)
        if slider.index is None and slider.readings != [wanted]:
            continue
        if math.isclose(slider.value, wanted):
            return DONE
        # A value between two steps of what shows is not one on the inner scale.
        if scale is scales[-1] or not slider.is_at_an_end or not _is_within(wanted, state["ends"]):
            return Outcome(f"{tag} is now at {slider.value:g}, the nearest to {wanted:g} that it went.", False)
    return Outcome(f"{tag} did not move, or shows no value that follows it.", is_complete=False)


def _scales(state: WireSlider, wanted: float) -> list[_Scale]:
    """What a person reads comes first: test_a_slider_is_set_to_the_value_that_it_shows."""
    scales: list[_Scale] = []
    # "1.5k" is not the number that it seems.
    if len(state["named"]) == 1 and values.number_in(state["words"], state["decimalMark"]) is not None:
        scales.append(lambda now: now["named"][:1])
    elif state["around"] and (state["own"] is None or not _is_within(wanted, state["ends"])):
        scales.append(lambda now: now["around"])
    if state["own"] is not None:
        scales.append(lambda now: [now["own"] or 0])
    return scales


def _is_within(wanted: float, ends: list[float]) -> bool:
    return not ends or ends[0] <= wanted <= ends[1]


async def _to_words(actor: Actor, target: Target, label: str, start: WireSlider) -> Outcome:
    """Its steps have names, such as "Large". If none fits, it goes back to where it was."""
    if not start["words"]:
        raise TarsierError(f"{target} is a slider, and takes a number, not {label!r:.60}.")
    await actor.ask(target, target.world.tagger.focus)
    state, seen = start, {start["words"]: None}
    for key, goal in (("ArrowDown", label), ("ArrowUp", label), ("ArrowDown", None)):
        for _ in range(2 * _MOST_KEYS):
            if goal and comparable(state["words"]) == comparable(goal):
                return DONE
            if not goal and state["own"] == start["own"]:
                break
            await actor.guarded(target, "keyboard", partial(actor.driver.input.press, key, target.world))
            before, state = state, await actor.ask(target, target.world.tagger.slider_state)
            seen[state["words"]] = None
            if state == before:
                break
    raise missing_option(target, label, list(seen))


class _Slider:
    def __init__(self, actor: Actor, target: Target, wanted: float, scale: _Scale, readings: list[float]) -> None:
        self._actor, self._target, self._wanted, self._scale = actor, target, wanted, scale
        self.readings = readings
        self._own: float | None = None
        self.is_at_an_end = False
        self.index: int | None = None
        """Which of the readings follows the handle, once it has moved."""

    @property
    def value(self) -> float:
        return self.readings[min(self.index or 0, len(self.readings) - 1)]

    async def _read(self) -> float:
        state = await self._target.world.tagger.slider_state(self._target.key)
        if is_refusal(state):
            raise error_for(self._target, "gone")
        before, now = self.readings, self._scale(state)
        self._own, self.is_at_an_end = state["own"], state["own"] in state["ends"]
        self.readings = now or before
        if self.index is None:
            self.index = next(
                (at for at, pair in enumerate(zip(before, now, strict=False)) if pair[0] != pair[1]), None
            )
        return self.value

    async def by_keys(self, *, however_far: bool = False) -> bool:
        """Whether that has come as near as keys can."""
        actor, target = self._actor, self._target
        if self.index is not None and math.isclose(self.value, self._wanted):
            return True
        if await target.world.tagger.focus(target.key):
            return False
        for key in ("ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown"):
            before = self.readings
            if not await actor.guarded(target, "keyboard", lambda: actor.driver.input.press(key, target.world)):  # noqa: B023
                return False
            await self._read()
            if self.index is not None and (step := self.value - before[min(self.index, len(before) - 1)]):
                is_near = abs(self._wanted - self.value) <= _MOST_KEYS * abs(step)
                return (is_near or however_far) and await self._step_by(key, step)
        return False

    async def _step_by(self, key: str, step: float) -> bool:
        back = {"ArrowRight": "ArrowLeft", "ArrowLeft": "ArrowRight", "ArrowUp": "ArrowDown", "ArrowDown": "ArrowUp"}[
            key
        ]
        # Each key is read back, since the steps of a scale need not be even.
        for _ in range(2 * _MOST_KEYS):
            before, distance = self.value, self._wanted - self.value
            if math.isclose(before, self._wanted):
                break
            forth, own = distance * step > 0, self._own
            await self._actor.driver.input.press(key if forth else back, self._target.world)
            if abs(self._wanted - await self._read()) >= abs(distance):
                if self.value == before and self._own != own:
                    # What shows is rounded, and takes several keys.
                    continue
                if self.value != before:
                    await self._actor.driver.input.press(back if forth else key, self._target.world)
                    await self._read()
                break
        return True

    async def by_pointer(self) -> None:
        """Closes in on the value with the button held."""
        actor, pointer = self._actor, self._actor.driver.input
        if not (track := await actor.ask(self._target, self._target.world.tagger.track_of)):
            return
        length, is_upright = track

        async def value_at(offset: float) -> float:
            await pointer.move(Spot((x, max(y - offset, 0)) if is_upright else (max(x + offset, 0), y)))
            return await self._read()

        async with holding(actor, self._target) as (x, y):
            offset, start = 0.0, await value_at(0)
            # The first move finds the scale. The pointer never runs to an end, where it would push another handle.
            probe = max(length / 25, 6) * (1 if self._wanted > start else -1)
            for nudge in (probe / 2, probe, 2 * probe, 4 * probe, -probe, -4 * probe):
                if (value := await value_at(offset := nudge)) != start:
                    break
            if self.index is None:
                return
            start, first = await value_at(0), (offset, await value_at(offset))
            per_px = (first[1] - start) / first[0]
            best = (abs(first[1] - self._wanted), offset)
            value = first[1]
            for _ in range(_MOST_MOVES if per_px else 0):
                offset = min(max(offset + 0.8 * (self._wanted - value) / per_px, -length), length)
                value = await value_at(offset)
                best = min(best, (abs(value - self._wanted), offset))
                if math.isclose(value, self._wanted):
                    break
                if abs(offset) > abs(first[0]) and value != start and abs(offset) < length:
                    per_px = (value - start) / offset
            await value_at(best[1])
        await self._read()
