"""Shortcuts by the browser's platform, which need not be the one that Python runs on."""

from tarsier_py._actions.actor import Actor
from tarsier_py._drivers.base import in_top
from tarsier_py._drivers.keys import COMMAND_KEY

SELECT_ALL = f"{COMMAND_KEY}+a"


async def _is_mac(actor: Actor) -> bool:
    return await in_top(actor.driver, lambda top: top.tagger.is_mac())


async def for_browser(actor: Actor, keys: str) -> str:
    if COMMAND_KEY not in keys:
        return keys
    return keys.replace(COMMAND_KEY, "Meta" if await _is_mac(actor) else "Control")


async def to_the_end(actor: Actor) -> str:
    return "Meta+ArrowDown" if await _is_mac(actor) else "Control+End"
