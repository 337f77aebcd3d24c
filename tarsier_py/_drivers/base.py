"""What the core needs of a browser."""

import contextlib
import json
import weakref
from collections.abc import Awaitable, Callable
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from tarsier_py._base.errors import DocumentGoneError, KeptNavigatingError, PageTooLargeError
from tarsier_py._base.garbage import collector_paused
from tarsier_py._base.geometry import Box
from tarsier_py._drivers.dialogs import DialogWatch
from tarsier_py._drivers.files import Upload
from tarsier_py._drivers.requests import Requests
from tarsier_py._drivers.runtime import Runtime
from tarsier_py._drivers.tagger import Point as Point
from tarsier_py._drivers.tagger import Tagger, proxy_over
from tarsier_py._drivers.wire import Capture, Options

T = TypeVar("T")
Json = dict[str, Any]
"""A message of the DevTools or the WebDriver protocol."""

_MOST_NAVIGATIONS = 5

MAIN_WORLD_WARNING = (
    "This driver runs the reader in the page's own world: it cannot see closed shadow roots or listeners added by "
    "script, and a page that replaces built-in functions can mislead it."
)


class World(Protocol):
    """The tagger, running in one document and in the frames that share its origin.

    Once that document has gone, each method raises DocumentGoneError.
    """

    owner: "tuple[World, int] | None"
    """For a frame: the world that holds its element, and that element's key."""

    @property
    def tagger(self) -> Tagger:
        return proxy_over(self.call)

    async def capture(self, options: Options) -> Capture: ...

    async def call(self, function: str, *args: object) -> Any:
        """What `tagger` runs on. It installs the bundle that has this export, if the document lacks it."""

    async def frame(self, key: int) -> "World":
        """The world of the frame element that has this key."""

    def forget_frame(self, key: int) -> None:
        """Lets `frame` look again, after the frame's document has gone."""

    async def set_files(self, key: int, files: list[str]) -> None:
        """Fills the file input that has this key."""


class Spot(NamedTuple):
    """A point of the top document's viewport, in CSS pixels. In a frame, also that point in its world's viewport."""

    point: Point
    within: tuple[World, Point] | None = None


class Click(NamedTuple):
    button: Literal["left", "right", "middle"] = "left"
    times: int = 1
    modifiers: tuple[str, ...] = ()


PLAIN_CLICK = Click()


class Input(Protocol):
    """A real pointer and keyboard."""

    drags_natively: bool
    """Whether its pointer can start HTML drag and drop."""

    async def move(self, spot: Spot) -> None: ...

    async def button(self, *, down: bool) -> None: ...

    async def click(self, spot: Spot, how: Click) -> None: ...

    async def wheel(self, spot: Spot, delta: Point) -> None: ...

    async def press(self, keys: str, world: World | None) -> None:
        """A key or a chord, by Playwright's names: "Enter", "Control+A"."""

    async def type(self, text: str, world: World) -> None:
        """All at once, as an input method does."""

    async def keys(self, text: str, world: World) -> None:
        """A key for each character, of those that `is_a_key` allows."""


class Driver(Protocol):
    """One page."""

    runtime: Runtime
    input: Input
    dialogs: DialogWatch
    attachments: weakref.WeakKeyDictionary[object, Any]
    """What each Tarsier keeps about this page."""
    limitations: tuple[str, ...]
    """Warnings that hold for every read through this driver."""
    requests: Requests | None
    """None until `watch_requests`, and under a driver that cannot see them."""

    def watch_requests(self) -> None: ...

    def new_tab(self) -> "contextlib.AbstractAsyncContextManager[Driver]":
        """A blank tab with this page's cookies. It is closed afterwards, with any tabs that it has opened."""

    async def go_to(self, url: str, timeout_s: float) -> None: ...

    async def top(self) -> World: ...

    def forget_top(self) -> None:
        """Lets `top` start afresh, after the document has gone."""

    async def addresses(self, scope: object) -> list[list[int]]:
        """The address of each frame on the way to a scope's element, then that element's."""

    async def screenshot(self, area: Box, viewport: Box) -> tuple[bytes, Box]:
        """A PNG that covers the area, and the box that it covers. All are in pixels of the document.

        An area within the viewport leaves no trace in the page.
        """

    async def locate(self, world: World, key: int, tag_id: int) -> Any:
        """The browser library's own object for an element."""

    async def run_first(self, script: str) -> None:
        """In the page's own world, before the scripts of each document that loads from now on."""

    async def choose_files(self, opening: Callable[[], Awaitable[None]], upload: Upload) -> bool:
        """Answers the file chooser that `opening` opens, and says whether one opened."""


def decoded_capture(text: str) -> Capture:
    with collector_paused():
        capture: Capture | str = json.loads(text)
    if isinstance(capture, str):
        raise PageTooLargeError(capture)
    return capture


async def in_top(driver: Driver, work: Callable[[World], Awaitable[T]]) -> T:
    """Does work in the top document, and again in the next one if that goes meanwhile."""
    for _ in range(_MOST_NAVIGATIONS):
        try:
            return await work(await driver.top())
        except DocumentGoneError:
            driver.forget_top()
    raise KeptNavigatingError("The page kept navigating. Wait until it has loaded, and try again.")
