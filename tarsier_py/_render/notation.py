"""The marks of the text: tags, names, values, states, headings and struck-out words."""

import operator
import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from tarsier_py._element import Element
from tarsier_py._render.content import Mark, Phrase

LEGEND = """\
The page is shown as text, laid out as on the screen. A tag stands just before the control that it names:
[#3] takes typed text, [@4] is a link, [$5] is any other control, and [6] is plain text.
(Parentheses) after a tag give a name, a hint or a state that is not written on the page. "Quotes" give a value.
**Bold** is a heading and ~~this~~ is struck out. A control without a tag cannot be used now.
\\[Brackets with backslashes\\] are the page's own text, never a tag. A line between --- is a note on the page."""

TAG = re.compile(r"(?<![\w\])])\[[#@$]?(\d+)\]")
"""Finds the tags in finished text, and gives their numbers."""

_LONGEST_NAME = 80
_LONGEST_VALUE = 2000
_OPTIONS_SHOWN = 5
_LONGEST_OPTION = 30
_STATE_ORDER = ("checked", "mixed", "selected", "pressed", "current", "expanded", "collapsed", "multiple")
_FIELD_STATE_ORDER = ("required", "readonly", "invalid", "disabled")
_TOGGLES = frozenset({"checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio"})
_ROLES_TO_NAME = frozenset({"file", "slider", "color", "video", "audio"})

_TAG_BODY = r"[\s\u200c\u200d\ufe00-\ufe0f]*+"
_LOOKS_LIKE_ANY_TAG = re.compile(rf"\[({_TAG_BODY}[#@$]?{_TAG_BODY}\d++{_TAG_BODY})\]")
# Unless plain text has tags too, an index such as items[0] is no look-alike.
_LOOKS_LIKE_CONTROL_TAG = re.compile(rf"(?:(?<![\w\])])|(?=\[\s*[#@$])){_LOOKS_LIKE_ANY_TAG.pattern}")
_WORD = re.compile(r"[^\W\d_].*[^\W_]|[^\W_].*[^\W\d_]|[^\W\d_a-zA-Z]")
# No page text holds this control code, so it can keep a tag's place while the text around it is escaped.
_TAG_PLACE = "\x00"
_NEEDS_CARE = re.compile(r"[\[~\x00]|---")


def note_for(
    *,
    role: str,
    name: str,
    text: str,
    labelled: bool = False,
    value: str | None = None,
    placeholder: str = "",
    state: Collection[str] = (),
    options: Sequence[str] = (),
) -> str:
    """What a control shows beyond its own words."""
    # A field's own words are its value, and a lone letter is an icon.
    speaks_for_itself = role != "textbox" and _WORD.search(text)
    said = [] if labelled or name == text or speaks_for_itself else [_cut(name, _LONGEST_NAME)]
    if placeholder and not value and not text and placeholder.casefold() != name.casefold():
        said.append(_cut(placeholder, _LONGEST_NAME))
    elif placeholder and not value and not text:
        said = [_cut(placeholder, _LONGEST_NAME)]
    if role in _ROLES_TO_NAME:
        said.append(role)
    if role in _TOGGLES and "checked" not in state and "mixed" not in state:
        said.append("unchecked")
    if state:
        said += [word for word in (*_STATE_ORDER, *_FIELD_STATE_ORDER) if word in state]
    note = f"({', '.join(dict.fromkeys(filter(None, said)))})" if any(said) else ""
    if value and value != text:
        note += ' "{}"'.format("\\n".join(_cut(value, _LONGEST_VALUE).replace('"', '\\"').splitlines()))
    return (note + _offer(options, value, "multiple" in state)).strip()


def summary_of(element: Element) -> str:
    """One element on a line of its own."""
    note = note_for(role=element.role, name=element.name, text=element.text, value=element.value, state=element.state)
    said = f"{note} {_cut(element.text, _LONGEST_NAME)}".strip()
    return f"{element.tag} {escaped(said)}".strip()


def _offer(options: Sequence[str], chosen: str | None, several: bool) -> str:
    taken = {chosen, *(chosen.split(", ") if chosen and several else ())}
    others = [option for option in options if option and option not in taken]
    if not others:
        return ""
    shown = [_cut(option, _LONGEST_OPTION) for option in others[:_OPTIONS_SHOWN]]
    rest = [f"{len(others) - len(shown)} more"] if len(others) > len(shown) else []
    return f" ({'or' if chosen else 'options:'} {' | '.join(shown + rest)})"


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def escaped(text: str, text_has_tags: bool = True) -> str:
    """Page text in which nothing can be taken for a tag."""
    pattern = _LOOKS_LIKE_ANY_TAG if text_has_tags else _LOOKS_LIKE_CONTROL_TAG
    return pattern.sub(r"\\[\1\\]", text) if "[" in text else text


def cell_text(phrases: list[Phrase], text_has_tags: bool) -> str:
    if len(phrases) == 1 and (plain := _plain_text(phrases[0])):
        return plain
    tags: list[str] = []
    if phrases[0].remark and len(phrases) == 1:
        return f"--- {_phrase_text(phrases[0], tags)} ---"
    text = _phrase_text(phrases[0], tags)
    for before, phrase in pairwise(phrases):
        following = _phrase_text(phrase, tags)
        text += _separator(before, phrase, text[-1:], following[:1]) + following
    text = escaped(text.rstrip(), text_has_tags)
    if text.startswith("---") and text.endswith("---") and text.strip("- "):
        text = f"\\{text}"
    if not tags:
        return text
    stretches = text.split(_TAG_PLACE)
    return stretches[0] + "".join(map(operator.add, tags, stretches[1:]))


def _plain_text(phrase: Phrase) -> str | None:
    """Most phrases are words, or one tag and its words, with nothing to escape."""
    parts = phrase.parts
    words = parts[-1] if 0 < len(parts) <= 2 else None
    if not isinstance(words, str) or phrase.heading or phrase.remark or _NEEDS_CARE.search(words):
        return None
    if len(parts) == 1:
        return words.rstrip()
    mark = parts[0]
    return f"{mark.tag} {words.strip()}".rstrip() if isinstance(mark, Mark) and mark.tag and not mark.note else None


def _separator(before: Phrase, after: Phrase, end: str, start: str) -> str:
    """Boxes that touch hold one word, such as a currency sign and its amount."""
    if not end or not start:
        return ""
    if abs(after.box.left - before.box.right) > 1 or start in (_TAG_PLACE, "(") or end in (_TAG_PLACE, ")", "*"):
        return " "
    if end.isdigit() and start.isdigit():
        return "^" if after.box.bottom < before.box.bottom - 0.2 * before.box.height else " "
    return " " if end.isalnum() and start.isalnum() else ""


def _phrase_text(phrase: Phrase, tags: list[str]) -> str:
    pieces: list[str] = []
    after_mark = False
    first_words = None
    for part in phrase.parts:
        if isinstance(part, Mark):
            if part.tag:
                tags.append(part.tag)
            mark = (f"{_TAG_PLACE} {part.note}".rstrip() if part.note else _TAG_PLACE) if part.tag else part.note
            if mark:
                spaced = not pieces or pieces[-1][-1] in " ("
                pieces.append(mark if spaced else f" {mark}")
                after_mark = True
        elif part:
            words = part.replace(_TAG_PLACE, "").replace("~~", "~\\~") if isinstance(part, str) else "~~"
            first_words = len(pieces) if first_words is None else first_words
            pieces.append(f" {words.lstrip()}" if after_mark else words or " ")
            after_mark = False
    if phrase.heading and first_words is not None and (title := "".join(pieces[first_words:]).strip()):
        return f"{''.join(pieces[:first_words])} **{title}**".lstrip()
    return "".join(pieces)


def screens(count: float, where: str) -> str:
    amount = f"{max(count, 0.1):.1f}".removesuffix(".0")
    return f"{amount} {'screen' if amount == '1' else 'screens'} {where}"
