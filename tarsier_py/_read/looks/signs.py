"""Decides what the wordless things between the words say. Most are ornaments, and say nothing."""

import re
from collections import Counter, defaultdict

from tarsier_py._drivers.wire import WireDrawing, WireLooks, WireSign
from tarsier_py._icons.colours import NEUTRALS, colour_word
from tarsier_py._icons.naming import guess_for
from tarsier_py._read.looks.ratings import rating_of

SIGN_START = "\ue000"
_PLACE = re.compile(r"( *)((?:\ue000\d+\ue001 *)+)")
TICK, CROSS, DASH = "✓", "✗", "–"
_MARKS = {"check": TICK, "close": CROSS, "minus": DASH}
_HINTS = {
    "check": re.compile(r"(icon|green)?[-_ ]?(check|checkmark|tick|yes)\W?(circle|green)?", re.IGNORECASE),
    "close": re.compile(r"(icon|red)?[-_ ]?(times|xmark|cross|no)\W?(circle|red)?", re.IGNORECASE),
}
_SIGNAL_COLOURS = frozenset({"green", "yellow", "orange", "red"})
# Beside words, other icons are ornaments or show what a control does.
_STATUSES = frozenset({"lock", "star", "heart", "warning", "flag", "attach", "mute", "hide"})
_ORDERS = {"up arrow": "(ascending)", "down arrow": "(descending)"}
_LARGEST_DOT_PX = 24
_MOST_LONE_DOTS = 2
_MOST_DOTS_OF_A_SHORT_LIST = 12


class Signs:
    def __init__(self, looks: WireLooks) -> None:
        signs = {index: sign for index, sign in enumerate(looks["signs"]) if sign}
        drawings = looks["drawings"]
        self._words = _icons(signs, drawings) | _dots(signs)
        for index, sign in signs.items():
            if "state" in sign:
                self._words[index] = f"({sign['state']})"
            elif "fifths" in sign:
                self._words[index] = rating_of([drawings[each] for each in sign["fifths"]], plain=sign["plain"])
        rated = {signs[index]["run"] for index, words in self._words.items() if words and "fifths" in signs[index]}
        for index, sign in signs.items():
            if sign["run"] in rated and "fifths" not in sign:
                self._words.pop(index, None)

    def written_among(self, parts: list[str | int]) -> list[str | int]:
        """The parts of a phrase, or none if it held only signs that say nothing."""
        if not any(isinstance(part, str) and SIGN_START in part for part in parts):
            return parts
        written = (
            self.written_in(part, starts=at == 0, ends=at == len(parts) - 1) if isinstance(part, str) else part
            for at, part in enumerate(parts)
        )
        return [part for part in written if part != ""]

    def written_in(self, text: str, *, starts: bool = True, ends: bool = True) -> str:
        """With words, or nothing, in the place of each sign. The text may be the start of its phrase, or the end."""

        def words_for(place: re.Match[str]) -> str:
            words = " ".join(filter(None, (self._words.get(int(index)) for index in re.findall(r"\d+", place[2]))))
            is_first, is_last = starts and place.start() == 0, ends and place.end() == len(text)
            if words:
                return f"{place[1] or ('' if is_first else ' ')}{words}{'' if is_last else ' '}"
            return place[1] if is_first else "" if is_last or " " not in place[0] else " "

        return _PLACE.sub(words_for, text)


def _icons(signs: dict[int, WireSign], drawings: list[WireDrawing]) -> dict[int, str]:
    """A tick before each line of a list is a bullet, unless others of its size are crosses."""
    names = {index: _name(sign, drawings) for index, sign in signs.items() if "size" in sign and "colour" not in sign}
    crossed = {
        signs[index]["size"] for index, name in names.items() if name == "close" and "onlyListed" not in signs[index]
    }
    lists: defaultdict[int | None, set[str]] = defaultdict(set)
    for index, name in names.items():
        lists[signs[index].get("listId")].add(name)
    arrows = Counter(signs[index].get("header") for index, name in names.items() if name in _ORDERS)
    words = {}
    for index, name in names.items():
        sign = signs[index]
        if sign["inCell"] and sign["alone"]:
            words[index] = f"({sign['name']})" if "name" in sign else _MARKS.get(name, name and f"({name})")
        elif name in _ORDERS and "header" in sign and arrows[sign["header"]] == 1:
            words[index] = _ORDERS[name]
        elif name in _STATUSES and sign.get("rare"):
            words[index] = f"({sign.get('name', name)})"
        elif "onlyListed" in sign:
            # A cross with no tick among its like removes its item.
            is_mixed = {"check", "close"} <= lists[sign.get("listId")]
            if (is_mixed and name in _MARKS) or (name == "check" and sign.get("rare")):
                words[index] = _MARKS[name]
        elif name == "close" or (name == "check" and (sign["alone"] or sign["inCell"] or sign["size"] in crossed)):
            words[index] = _MARKS[name]
    return words


def _name(sign: WireSign, drawings: list[WireDrawing]) -> str:
    if "drawing" in sign:
        return guess_for(drawings[sign["drawing"]]["rows"]).name
    return next((name for name, hint in _HINTS.items() if hint.fullmatch(sign["hint"])), "")


def _dots(signs: dict[int, WireSign]) -> dict[int, str]:
    """A colour means something where its like have others, or where it is one of a traffic light's."""
    by_size: defaultdict[tuple[int, str], dict[int, str]] = defaultdict(dict)
    runs: defaultdict[int, list[str]] = defaultdict(list)
    for index, sign in signs.items():
        if "colour" in sign and (sign["size"] <= _LARGEST_DOT_PX or sign["inCell"]):
            by_size[sign["size"], sign.get("shape", "")][index] = word = colour_word(sign["colour"])
            runs[sign["run"]].append(word)
    words = {}
    for (_, shape), alike in by_size.items():
        # Dots side by side that repeat a colour count the slides of a carousel.
        dots = {i: word for i, word in alike.items() if len(set(run := runs[signs[i]["run"]])) == len(run)}
        differ = len(set(dots.values())) > 1 and not NEUTRALS.issuperset(dots.values())
        # A bullet or a square often has a colour of its own only because its item is the current one.
        if shape and len(set(dots.values()) - NEUTRALS) < 2:
            dots = {index: word for index, word in dots.items() if signs[index]["inCell"] and word in _SIGNAL_COLOURS}
        # Many grey ones beside a single coloured one are ornaments that happen to have its size.
        if len(dots) > _MOST_DOTS_OF_A_SHORT_LIST and sum(word not in NEUTRALS for word in dots.values()) == 1:
            dots = {index: word for index, word in dots.items() if word not in NEUTRALS}
        for index, word in dots.items():
            if differ or (word in _SIGNAL_COLOURS and (signs[index]["inCell"] or len(dots) <= _MOST_LONE_DOTS)):
                words[index] = f"({signs[index].get('name', word)})"
    return words
