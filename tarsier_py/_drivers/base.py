"""What the core needs of a browser."""

import functools
from importlib import resources
from typing import Any, Protocol

from tarsier_py._drivers.runtime import Runtime

Wire = dict[str, Any]
"""Data as tagger_js/src/wire.ts describes it."""


class World(Protocol):
    """The tagger, running in one document and in the frames that share its origin.

    Once that document has gone, each method raises DocumentGoneError.
    """

    async def capture(self, options: Wire) -> Wire: ...

    async def call(self, function: str, *args: object) -> Any:
        """Runs one of the tagger's exports on plain data."""

    async def frame(self, key: int) -> "World":
        """The world of the frame element that has this key."""

    def forget_frame(self, key: int) -> None:
        """Lets `frame` look again, after the frame's document has gone."""


class Driver(Protocol):
    """One page."""

    runtime: Runtime
    limitations: tuple[str, ...]
    """Warnings that hold for every read through this driver."""

    async def top(self) -> World: ...

    def forget_top(self) -> None:
        """Lets `top` start afresh, after the document has gone."""

    async def addresses(self, scope: object) -> list[list[int]]:
        """The address of each frame on the way to a scope's element, then that element's."""


@functools.cache
def bundle(name: str) -> str:
    """An expression that gives the exports of one of the built scripts."""
    return resources.files("tarsier_py").joinpath("_bundle", f"{name}.js").read_text("utf-8").rstrip() + "()"


@functools.cache
def bridge(function: str) -> str:
    """An expression that gives one function of tagger_js/src/bridge.ts."""
    return f"{bundle('bridge')}.{function}"
