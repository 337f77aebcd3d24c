"""Reads a row of five shapes, some of them filled."""

from tarsier_py._drivers.wire import WireDrawing
from tarsier_py._icons.naming import guess_for

_UNITS = {"star": " stars", "half star": " stars", "heart": " hearts"}
# A filled shape stands out at least this many times as much as an empty one.
_LEAST_RATIO = 1.25
# Discs and squares of two strong colours are a chart.
_LEAST_PLAIN_RATIO = 2
# Five alike are full only if they stand out as much as solid gold or black does, and a grey or an outline does not.
_LEAST_FULL_WEIGHT = 42
_LEAST_SOLID_CENTRE = "c"


def rating_of(fifths: list[WireDrawing], *, plain: bool) -> str:
    """Empty unless the filled halves all come first."""
    units = [_UNITS.get(guess_for(each["rows"]).name) for each in fifths]
    unit = next(filter(None, units), "")
    if not plain and units.count(unit) < len(fifths) - 1:
        return ""
    halves = [weight for each in fifths for weight in each["weights"]]
    least, most = min(halves), max(halves)
    if most < _LEAST_RATIO * least:
        is_full = unit and least >= _LEAST_FULL_WEIGHT and all(map(_is_solid, fifths))
        return f"(5 of 5{unit})" if is_full else ""
    filled = [weight > (least + most) / 2 for weight in halves]
    # One dot that is lit, at the start of a row, is nearly always the place in a carousel.
    if filled != sorted(filled, reverse=True) or (not unit and (sum(filled) <= 2 or most < _LEAST_PLAIN_RATIO * least)):
        return ""
    return f"({sum(filled) / 2:g} of 5{unit})"


def _is_solid(drawing: WireDrawing) -> bool:
    rows = drawing["rows"].split()
    return rows[len(rows) // 2][len(rows[0]) // 2] >= _LEAST_SOLID_CENTRE
