"""Words what an action did that the page's text does not show."""

import functools
from collections.abc import Iterator

from tarsier_py._drivers.wire import WireEffects
from tarsier_py._layout.notation import comparable, escaped

_QUOTED_END = 30


class Effects:
    """`page_text` is what a read shows. No other words are quoted, since they may be hidden or secret."""

    def __init__(self, wire: WireEffects, page_text: str) -> None:
        self._wire = wire
        self._page_text = page_text

    @functools.cached_property
    def _shown(self) -> str:
        return _letters(self._page_text)

    def movement(self, least_px: int) -> Iterator[str]:
        right, down = self._wire["shift"]
        if max(abs(right), abs(down)) >= least_px:
            ways = ((right, "right" if right > 0 else "left"), (down, "down" if down > 0 else "up"))
            yield f"It moved {' and '.join(f'{abs(px)} px {way}' for px, way in ways if px)}."
        for words, before, now in self._wire["resized"]:
            sides = zip(before, now, ("wide", "high"), strict=True)
            if sizes := [f"{new} px {side} (was {old})" for old, new, side in sides if abs(new - old) >= least_px]:
                quoted = words and self._quoted(words[:_QUOTED_END])
                name = "It" if words is None else f"The box with {quoted}" if quoted else "A box by it"
                yield f"{name} is now {' and '.join(sizes)}."

    def editing(self) -> Iterator[str]:
        for change in self._wire["formatting"]:
            name = (self._quoted(change["words"]) or "Some text") if change["words"] else "What is typed next"
            ways = (("now", change["gained"]), ("no longer", change["lost"]))
            yield f"{name} is {', and '.join(f'{way} ' + ', '.join(formats) for way, formats in ways if formats)}."
        if selection := self._wire["selection"]:
            yield f"{self._quoted(selection) or 'Some text'} is selected."

    def _quoted(self, words: str) -> str:
        ends = [words] if len(words) <= 3 * _QUOTED_END else [words[:_QUOTED_END], words[-_QUOTED_END:]]
        is_shown = all(_letters(each) in self._shown for each in ends)
        return f'"{escaped(" … ".join(each.strip() for each in ends))}"' if is_shown else ""


def _letters(text: str) -> str:
    return comparable(text).replace(" ", "")
