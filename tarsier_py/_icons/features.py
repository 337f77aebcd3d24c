"""What the network sees of a drawing. Training calls the same function."""

from PIL import Image, ImageFilter

_SIDE_PX, _INK_PX = 28, 24
_FAINTEST_INK = 48
_EDGE_CELLS, _INK_CELLS = 7, 12
# Sobel's kernel, turned through eight directions. Edges are much the same in an outlined icon and a filled one.
_RING, _RING_PLACES = (1, 2, 1, 0, -1, -2, -1, 0), (0, 1, 2, 5, 8, 7, 6, 3)
_EDGE_FILTERS = [
    ImageFilter.Kernel(
        (3, 3), [0 if place == 4 else _RING[(_RING_PLACES.index(place) + turn) % 8] for place in range(9)], scale=4
    )
    for turn in range(8)
]
FEATURE_COUNT = len(_EDGE_FILTERS) * _EDGE_CELLS**2 + _INK_CELLS**2


def features_of(ink: Image.Image) -> bytes | None:
    """For a grey picture in which white is ink. None if it is blank."""
    square = _fitted(ink)
    if square is None:
        return None
    maps = [square.filter(each).resize((_EDGE_CELLS,) * 2, Image.Resampling.BILINEAR) for each in _EDGE_FILTERS]
    coarse = square.resize((_INK_CELLS,) * 2, Image.Resampling.BOX).point(_THIRD)
    return b"".join(each.tobytes() for each in (*maps, coarse))


_THIRD = [level // 3 for level in range(256)]
_IS_INK = [255 * (level >= _FAINTEST_INK) for level in range(256)]


def _fitted(ink: Image.Image) -> Image.Image | None:
    """Trimmed, centred and scaled with its proportions kept."""
    bounds = ink.point(_IS_INK).getbbox()
    if not bounds:
        return None
    trimmed = ink.crop(bounds)
    width, height = (max(1, round(side * _INK_PX / max(trimmed.size))) for side in trimmed.size)
    square = Image.new("L", (_SIDE_PX, _SIDE_PX))
    scaled = trimmed.resize((width, height), Image.Resampling.BILINEAR)
    square.paste(scaled, ((_SIDE_PX - width) // 2, (_SIDE_PX - height) // 2))
    return square
