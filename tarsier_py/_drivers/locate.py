"""The way from the top document to an element, as it is now."""

from typing import Any

from tarsier_py._base.errors import DocumentGoneError
from tarsier_py._drivers.base import World
from tarsier_py._tree.paths import Path, extended


async def path_to(world: World, key: int) -> Path:
    path: Path = ()
    for within_document in await _along(world, key, "pathsTo"):
        path = extended(path, within_document["trees"], closed=within_document["closed"])
    return path


async def addresses_to(world: World, key: int) -> list[list[int]]:
    """The address of each frame on the way, then the element's."""
    return await _along(world, key, "addressesTo")


async def _along(world: World, key: int, function: str) -> list[Any]:
    outer = await _along(*world.owner, function) if world.owner else []
    own: list[Any] = await world.call(function, key)
    if not own:
        raise DocumentGoneError("The element has left the page.")
    return outer + own
