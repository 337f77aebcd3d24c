"""Names that would only repeat, on each day of a calendar or each row of a grid, what the first has said."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from tarsier_py._drivers.wire import WireControl
from tarsier_py._layout.notation import TOGGLES, cut_short

_FEWEST_DAYS = 3
_WIDEST_GAP_DAYS = 7
_LONGEST_REPEATED_NAME = 24
# An ordinal's ending belongs to its number.
_TOKEN = re.compile(r"(\d+)(?:[a-z]{1,2}\b)?|([^\W\d]+|[^\w\s,./()-])")


def shortened_names(controls: Sequence[WireControl]) -> dict[int, str]:
    """By index, what the text shows in place of a control's name."""
    names: dict[int, str] = {}
    seen: set[str] = set()
    months: list[list[int]] = []
    for index, control in enumerate(controls):
        name, text = control["name"], control["text"]
        if text.isdecimal() and len(text) <= 2 and name != text:
            step = int(text) - int(controls[months[-1][-1]]["text"]) if months else 0
            if not 0 < step <= _WIDEST_GAP_DAYS:
                months.append([])
            months[-1].append(index)
        elif len(name) > _LONGEST_REPEATED_NAME and control["role"] in TOGGLES:
            if name in seen:
                names[index] = cut_short(name, _LONGEST_REPEATED_NAME // 2 + 1)
            seen.add(name)
    for month in months:
        days = {index: (int(controls[index]["text"]), _tokens(controls[index]["name"])) for index in month}
        names |= dict.fromkeys(_plain_days(days), "") if len(month) >= _FEWEST_DAYS else {}
    return names


def _tokens(name: str) -> Counter[int | str]:
    return Counter(int(number) if number else word for number, word in _TOKEN.findall(name))


def _plain_days(days: dict[int, tuple[int, Counter[int | str]]]) -> Iterator[int]:
    """Those after the first whose names hold only their number, their weekday, and what all of them share."""
    if not all(tokens[day] for day, tokens in days.values()):
        return
    rests = {index: set(tokens - Counter([day])) for index, (day, tokens) in days.items()}
    shared = set.intersection(*rests.values())
    if not any(isinstance(token, int) for token in shared) and len(days) <= _WIDEST_GAP_DAYS:
        return
    columns: defaultdict[int | str, set[int]] = defaultdict(set)
    for index, (day, _) in days.items():
        for token in rests[index] - shared:
            columns[token].add(day % 7)
    weekdays = {token for token, own in columns.items() if isinstance(token, str) and len(own) == 1}
    names_weekdays = all(rest & weekdays for rest in rests.values())
    for index in list(days)[1:]:
        own = rests[index] - shared
        if not own or (names_weekdays and len(own) == 1):
            yield index
