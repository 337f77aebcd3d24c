"""The pointer and the keyboard of a Selenium WebDriver, as W3C actions."""

from collections.abc import Callable
from typing import Any

from tarsier_py._drivers.base import Point, Spot, Wire, World
from tarsier_py._drivers.keys import WEBDRIVER_CODES, chord
from tarsier_py._drivers.routes import addresses_to

Run = Callable[[Callable[[], Any]], Any]
_DOWN: Wire = {"type": "pointerDown", "button": 0}
_UP: Wire = {"type": "pointerUp", "button": 0}


class SeleniumInput:
    drags_natively = False

    def __init__(self, webdriver: Any, run: Run, enter: Callable[[list[list[int]]], None], has_cdp: bool) -> None:
        self._webdriver = webdriver
        self._run = run
        self._enter = enter
        self._has_cdp = has_cdp
        self._pointer_world: World | None = None

    async def _perform(self, device: str, world: World | None, *actions: Wire) -> None:
        """Firefox routes no input into a frame of another site, so there it is sent from within the frame."""
        frames = await addresses_to(*world.owner) if world and world.owner and not self._has_cdp else []
        source = {"type": device, "id": "mouse" if device == "pointer" else device, "actions": actions}
        self._enter(frames)
        self._run(lambda: self._webdriver.execute("actions", {"actions": [source]}))

    def _at(self, spot: Spot) -> Wire:
        self._pointer_world, (x, y) = spot.within if spot.within and not self._has_cdp else (None, spot.point)
        return {"x": int(x), "y": int(y), "origin": "viewport", "duration": 0}

    async def move(self, spot: Spot) -> None:
        move = {"type": "pointerMove", **self._at(spot)}
        await self._perform("pointer", self._pointer_world, move)

    async def button(self, *, down: bool) -> None:
        await self._perform("pointer", self._pointer_world, _DOWN if down else _UP)

    async def click(self, spot: Spot) -> None:
        move = {"type": "pointerMove", **self._at(spot)}
        await self._perform("pointer", self._pointer_world, move, _DOWN, _UP)

    async def wheel(self, spot: Spot, delta: Point) -> None:
        turn = {"type": "scroll", "deltaX": round(delta[0]), "deltaY": round(delta[1]), **self._at(spot)}
        await self._perform("wheel", self._pointer_world, turn)

    async def press(self, keys: str, world: World | None) -> None:
        codes = [WEBDRIVER_CODES.get(key, key) for key in chord(keys)]
        downs = [{"type": "keyDown", "value": code} for code in codes]
        await self._perform("key", world, *downs, *({"type": "keyUp", "value": code} for code in reversed(codes)))

    async def type(self, text: str, world: World) -> None:
        if self._has_cdp:
            self._run(lambda: self._webdriver.execute_cdp_cmd("Input.insertText", {"text": text}))
        else:
            # As keys, a tab would move the focus and a line break would submit the form.
            await world.call("insertText", text)
