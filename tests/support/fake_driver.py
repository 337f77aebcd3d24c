"""A driver without a browser. Its documents are columns of buttons and frames."""

import weakref

from tarsier_py._base.errors import DocumentGoneError
from tarsier_py._drivers.base import World
from tarsier_py._drivers.runtime import AsyncRuntime

WIDTH, HEIGHT, ROW = 800, 200, 20


class FakeWorld(World):
    """Each row is a button's label, or the FakeWorld of a frame. A row keeps its key wherever it moves."""

    def __init__(self, *rows, failures=(), url="https://shop.test/"):
        self.rows = list(rows)
        self.url = url
        self.failures = list(failures)
        """What the next captures raise, or coroutine functions that they first wait for."""
        self.owner = None
        self._keys = {}

    async def capture(self, options):
        if self.failures:
            failure = self.failures.pop(0)
            if isinstance(failure, Exception):
                raise failure
            await failure()
        nodes, controls, frames = [], [], []
        for index, row in enumerate(self.rows[: HEIGHT // ROW] if options["viewportOnly"] else self.rows):
            box = [0, index * ROW, 100, (index + 1) * ROW]
            place = {"key": self._keys.setdefault(row, len(self._keys)), "path": [f"html/body/*[{index + 1}]"]}
            if isinstance(row, FakeWorld):
                nodes.append(["area", 0, box, box, [], {"frame": len(frames)}])
                frames.append(place | {"source": row.url, "drawn": box, "options": options, "capture": None})
            else:
                nodes.append([0, 0, box, 0, [len(controls), row]])
                controls.append(place | _button(row, box))
        page = [0, 0, WIDTH, max(HEIGHT, len(self.rows) * ROW)]
        return {
            "url": self.url,
            "title": "Shop",
            "viewport": [0, 0, WIDTH, HEIGHT],
            "page": page,
            "content": ["block", 0, 0, page, nodes] if nodes else None,
            "controls": controls,
            "frames": frames,
            "pixelRatio": 1,
            "modal": False,
            "lazy": False,
        } | {name: [] for name in ("layers", "dialog", "regions", "tables", "untaggedLinks", "warnings", "covered")}

    async def call(self, function, *args):
        """Refuses nothing."""

    async def frame(self, key):
        frame = self.row_of(key)
        if frame not in self.rows:
            raise DocumentGoneError("The frame has left the page.")
        frame.owner = self, key
        return frame

    def forget_frame(self, key):
        pass

    def row_of(self, key):
        return list(self._keys)[key]


def _button(label, box):
    words = {"name": label, "text": label}
    return words | {"symbol": "$", "role": "button", "box": box, "html": "<button>", "reason": "native"}


class FakeDriver:
    """Set `world` to navigate. It has no pointer, keyboard or screenshots."""

    input = None
    limitations = ()

    def __init__(self, world):
        self.world = world
        self.runtime = AsyncRuntime()
        self.attachments = weakref.WeakKeyDictionary()

    async def top(self):
        return self.world

    def forget_top(self):
        pass

    async def locate(self, world, key, tag_id):
        """The button's label stands in for a locator."""
        return world.row_of(key)
