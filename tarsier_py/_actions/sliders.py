"""A slider is keys or a pointer, steered by the value that it shows."""

import math

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.outcome import DONE, Outcome
from tarsier_py._actions.pointer import holding
from tarsier_py._actions.refusals import error_for, is_refusal
from tarsier_py._base.errors import TarsierError
from tarsier_py._drivers.base import Spot
from tarsier_py._read.numbering import Target

_MOST_KEYS = 60
_MOST_MOVES = 14


async def slide(actor: Actor, target: Target, wanted: float) -> Outcome:
    await actor.aim(target)
    slider = _Slider(actor, target, wanted)
    slider.readings = await actor.ask(target, target.world.tagger.slider_readings)
    if not slider.readings:
        raise TarsierError(f"{target} shows no value to steer by. Use {actor.name_of('drag')} with dx instead.")
    if slider.readings != [wanted] and not await slider.by_keys():
        await slider.by_pointer()
        await slider.by_keys(however_far=True)
    if slider.index is None and slider.readings != [wanted]:
        return Outcome(f"{target.element.tag} did not move, or shows no value that follows it.", is_complete=False)
    if math.isclose(slider.value, wanted):
        return DONE
    return Outcome(
        f"{target.element.tag} is now at {slider.value:g}, the nearest to {wanted:g} that it went.", is_complete=False
    )


class _Slider:
    def __init__(self, actor: Actor, target: Target, wanted: float) -> None:
        self._actor, self._target, self._wanted = actor, target, wanted
        self.readings: list[float] = []
        self.index: int | None = None
        """Which of the readings follows the handle, once it has moved."""

    @property
    def value(self) -> float:
        return self.readings[min(self.index or 0, len(self.readings) - 1)]

    async def _read(self) -> float:
        before, now = self.readings, await self._target.world.tagger.slider_readings(self._target.key)
        if is_refusal(now):
            raise error_for(self._target, "gone")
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
            forth = distance * step > 0
            await self._actor.driver.input.press(key if forth else back, self._target.world)
            if abs(self._wanted - await self._read()) >= abs(distance):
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
