"""Each service remembers its latest tiles, by the hash of their pixels."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable

from PIL import Image

from tarsier_py.ocr._words import Word

MAX_TILES = 256
_lock = threading.Lock()


def cached(
    service: object, tile: Image.Image, variant: Hashable, read: Callable[[Image.Image], list[Word]]
) -> list[Word]:
    key = variant, tile.size, hashlib.sha256(tile.tobytes()).digest()
    with _lock:
        # Made here because a user's engine may be unhashable, or may never call the base's __init__.
        tiles: OrderedDict[Hashable, list[Word]] = vars(service).setdefault("_tarsier_tiles", OrderedDict())
        if key in tiles:
            tiles.move_to_end(key)
            return tiles[key]
    words = read(tile)
    with _lock:
        tiles[key] = words
        if len(tiles) > MAX_TILES:
            tiles.popitem(last=False)
    return words
