"""Key names. Models write "ctrl+a" and "esc", and each driver wants its own spelling."""

import re

from tarsier_py._base.errors import TarsierError

COMMAND_KEY = "ControlOrMeta"
"""Stands for either until the browser has said which it takes."""

WEBDRIVER_CODES = {
    "Backspace": "\ue003",
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Control": "\ue009",
    "Alt": "\ue00a",
    "Escape": "\ue00c",
    "Space": " ",
    "PageUp": "\ue00e",
    "PageDown": "\ue00f",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
    "Insert": "\ue016",
    "Delete": "\ue017",
    "Meta": "\ue03d",
} | {f"F{number}": chr(0xE030 + number) for number in range(1, 13)}

_NAMES = {name.lower(): name for name in WEBDRIVER_CODES} | {
    "contextmenu": "ContextMenu",
    "ctrl": "Control",
    "cmd": "Meta",
    "command": "Meta",
    "controlormeta": COMMAND_KEY,
    "option": "Alt",
    "return": "Enter",
    "esc": "Escape",
    "del": "Delete",
    **{way.lower(): f"Arrow{way}" for way in ("Left", "Up", "Right", "Down")},
}


def is_a_key(character: str) -> bool:
    """WebDriver has none beyond the basic plane, where most emoji are."""
    return character.isprintable() and character <= "\uffff"


def chord(keys: object, fill: str = "fill") -> list[str]:
    """The keys of "Control+Shift+K", by their standard names. `fill` is the caller's name for typing text."""
    if not isinstance(keys, str) or not keys:
        raise TarsierError(f'{keys!r} is not a key. Pass a name such as "Enter" or "Control+A".')
    *held, last = (_named(key, fill) for key in re.split(r"(?<=[^+])\+(?=.)", keys))
    if held and len(last) == 1:
        # A shortcut is written with a capital, but only Shift makes the key one.
        last = last.upper() if "Shift" in held else last.lower()
    return [*held, last]


def _named(key: str, fill: str) -> str:
    key = key.strip() or key
    if len(key) == 1 and key.isascii() and key.isprintable():
        return key
    if code := re.fullmatch(r"(?:Key|Digit)([A-Z0-9])", key):
        return code[1].lower()
    if name := _NAMES.get(re.sub(r"[ _-]", "", key).lower()):
        return name
    named = ", ".join(name for name in WEBDRIVER_CODES if name[0] != "F")
    raise TarsierError(
        f"There is no key {key!r:.40}. Use one character, F1 to F12, ContextMenu, or {named}. For text, use {fill}."
    )
