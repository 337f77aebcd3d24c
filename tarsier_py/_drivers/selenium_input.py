"""The pointer and the keyboard of a Selenium WebDriver, as W3C actions."""

from collections.abc import Callable
from typing import Any

from tarsier_py._drivers.base import Click, Json, Point, Spot, World
from tarsier_py._drivers.keys import WEBDRIVER_CODES, chord
from tarsier_py._drivers.locate import addresses_to

Run = Callable[[Callable[[], Any]], Any]
_BUTTONS = {"left": 0, "middle": 1, "right": 2}
_DOWN: Json = {"type": "pointerDown", "button": 0}
_UP: Json = {"type": "pointerUp", "button": 0}


class SeleniumInput:
    drags_natively = False

    def __init__(
        self,
        webdriver: Any,
        run: Run,
        enter: Callable[[list[list[int]]], None],
        has_cdp: bool,
        answer_dialog: Callable[[], None],
    ) -> None:
        self._webdriver = webdriver
        self._run = run
        self._enter = enter
        self._has_cdp = has_cdp
        # Not the same as lacking CDP: a remote Chromium counts from the top viewport even within a frame.
        self._is_firefox = webdriver.capabilities.get("browserName") == "firefox"
        self._pointer_world: World | None = None
        self._answer_dialog = answer_dialog

    async def _perform(self, device: str, world: World | None, *actions: Json) -> None:
        """Firefox routes no input into a frame of another site, so there it is sent from within the frame."""
        frames = await addresses_to(*world.owner) if world and world.owner and self._is_firefox else []
        source = {"type": device, "id": "mouse" if device == "pointer" else device, "actions": actions}
        self._enter(frames)
        self._run(lambda: self._webdriver.execute("actions", {"actions": [source]}))

    def _at(self, spot: Spot) -> Json:
        self._pointer_world, (x, y) = spot.within if spot.within and self._is_firefox else (None, spot.point)
        return {"x": int(x), "y": int(y), "origin": "viewport", "duration": 0}

    async def move(self, spot: Spot) -> None:
        move = {"type": "pointerMove", **self._at(spot)}
        await self._perform("pointer", self._pointer_world, move)

    async def button(self, *, down: bool) -> None:
        await self._perform("pointer", self._pointer_world, _DOWN if down else _UP)

    async def click(self, spot: Spot, how: Click) -> None:
        move, button = {"type": "pointerMove", **self._at(spot)}, {"button": _BUTTONS[how.button]}
        try:
            await self._hold(how.modifiers, "keyDown")
            await self._perform("pointer", self._pointer_world, move, *[_DOWN | button, _UP | button] * how.times)
            self._run(self._answer_dialog)
        finally:
            await self._hold(how.modifiers, "keyUp")

    async def _hold(self, keys: tuple[str, ...], change: str) -> None:
        if keys:
            actions = ({"type": change, "value": WEBDRIVER_CODES[key]} for key in keys)
            await self._perform("key", self._pointer_world, *actions)

    async def wheel(self, spot: Spot, delta: Point) -> None:
        turn = {"type": "scroll", "deltaX": round(delta[0]), "deltaY": round(delta[1]), **self._at(spot)}
        await self._perform("wheel", self._pointer_world, turn)

    async def press(self, keys: str, world: World | None) -> None:
        # WebDriver has no code for the menu key, and this chord does the same.
        codes = [WEBDRIVER_CODES.get(key, key) for key in chord(keys.replace("ContextMenu", "Shift+F10"))]
        downs = [{"type": "keyDown", "value": code} for code in codes]
        await self._perform("key", world, *downs, *({"type": "keyUp", "value": code} for code in reversed(codes)))

    async def keys(self, text: str, world: World) -> None:
        actions = ({"type": change, "value": key} for key in text for change in ("keyDown", "keyUp"))
        await self._perform("key", world, *actions)

    async def type(self, text: str, world: World) -> None:
        if self._has_cdp:
            self._run(lambda: self._webdriver.execute_cdp_cmd("Input.insertText", {"text": text}))
        else:
            # As keys, a tab would move the focus and a line break would submit the form.
            await world.tagger.insert_text(text)
