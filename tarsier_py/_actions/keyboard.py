"""Text and keys."""

import re

from tarsier_py._actions.hand import Hand
from tarsier_py._actions.refusals import error_for, wrong_kind
from tarsier_py._drivers.keys import chord
from tarsier_py._errors import TarsierError
from tarsier_py._identity import Target

_MOST_TRIES = 3


async def fill(hand: Hand, target: Target, text: object) -> None:
    if isinstance(text, bool) or not isinstance(text, str | int | float):
        raise TarsierError(f"fill takes the text to type, not {type(text).__name__}. To clear a field, pass ''.")
    if target.patch:
        return await _type_on_canvas(hand, target, str(text))
    is_picker = target.element.role in ("slider", "color") and target.element._opening_tag.startswith("<input")
    if target.element.symbol != "#" and not is_picker:
        await hand.ask(target, "staleness")
        raise wrong_kind(target, "takes no text")
    for _ in range(_MOST_TRIES):
        await hand.aim(target)
        typing = (await hand.ask(target, "prepareToFill", str(text)))["typing"]
        if typing == "none" or await _replace_selection(hand, target, str(text), typing):
            return None
    raise error_for(target, {"refused": "unfocused"})


async def _type_on_canvas(hand: Hand, target: Target, text: str) -> None:
    """What a person would do: click, select all, and type. A canvas has no field to insert text into."""
    keyboard = hand.driver.input
    await hand.ask(target, "giveKeysTo")
    await hand.click(target)
    await keyboard.press("+".join(chord("ControlOrMeta+a")), target.world)
    if not text:
        await keyboard.press("Backspace", target.world)
    for character in text.replace("\n", " "):
        is_key = character.isascii() and character.isprintable()
        await (keyboard.press if is_key else keyboard.type)(character, target.world)


async def _replace_selection(hand: Hand, target: Target, text: str, typing: str) -> bool:
    keyboard, world = hand.driver.input, target.world
    if typing != "lines":
        text = re.sub(r"[\r\n]+", " ", text.strip("\r\n"))
    if not text:
        return await hand.guarded(target, "keyboard", lambda: keyboard.press("Delete", world))
    # The text goes in at once, which no change of focus can split. Its end is a real key, for pages that watch keys.
    keys = text if typing == "keys" else text[-1]
    if not (keys.isascii() and keys.isprintable()):
        keys = ""
    inserted = text[: len(text) - len(keys)]
    if inserted and not await hand.guarded(target, "keyboard", lambda: keyboard.type(inserted, world)):
        return False
    if keys and not await hand.guarded(target, "keyboard", lambda: keyboard.press(keys[0], world)):
        return False
    for key in keys[1:]:
        await keyboard.press(key, world)
    return True


async def press(hand: Hand, target: Target | None, key: str) -> None:
    keys = "+".join(chord(key))
    async with hand.following_navigation(target):
        if target and target.patch:
            await hand.hover(target)
            await hand.ask(target, "giveKeysTo")
        if target is None or target.patch:
            return await hand.driver.input.press(keys, target.world if target else None)
        for _ in range(_MOST_TRIES):
            await hand.aim(target)
            await hand.ask(target, "focus")
            if await hand.guarded(target, "keyboard", lambda: hand.driver.input.press(keys, target.world)):
                return None
        raise error_for(target, {"refused": "unfocused"})
