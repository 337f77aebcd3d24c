"""The way from the top document to an element, as it is now."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from tarsier_py._base.errors import DocumentGoneError
from tarsier_py._drivers.base import World
from tarsier_py._tree.paths import Path, extended

T = TypeVar("T")


async def path_to(world: World, key: int) -> Path:
    path: Path = ()
    for within_document in await _along(world, key, lambda each: each.tagger.paths_to):
        path = extended(path, within_document["trees"], closed=within_document["closed"])
    return path


async def addresses_to(world: World, key: int) -> list[list[int]]:
    """The address of each frame on the way, then the element's."""
    return await _along(world, key, lambda each: each.tagger.addresses_to)


async def _along(world: World, key: int, function: Callable[[World], Callable[[int], Awaitable[list[T]]]]) -> list[T]:
    outer = await _along(*world.owner, function) if world.owner else []
    own = await function(world)(key)
    if not own:
        raise DocumentGoneError("The element has left the page.")
    return outer + own
