"""The marks of the text: tags, names, values, states, headings and struck-out words."""

import operator
import re
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise

from tarsier_py._tree.content import Mark, Phrase
from tarsier_py._tree.element import Element
from tarsier_py._tree.outline import Note, Stretch

LEGEND = """\
The page is shown as text, laid out as on the screen. A tag stands just before the control that it names:
[#3] takes typed text, [@4] is a link, [$5] is any other control, and [6] is plain text.
(Parentheses) after a tag give a name, a hint or a state that is not written on the page. "Quotes" give a value.
✓, ✗, (green), (3 of 5 stars) and (spans 6 to 8) tell what is drawn. (bold) marks a row in bolder type, as if unread.
An indented line is a reply or a child.
**Bold** is a heading and ~~this~~ is struck out. A control without a tag cannot be used now.
\\[Brackets with backslashes\\] are the page's own text, never a tag. A line between --- is a note on the page."""

TAG = re.compile(r"(?<![\w\])])\[[#@$]?(\d+)\]")
"""Finds the tags in finished text, and gives their numbers."""

LONGEST_NAME = 80
_LONGEST_VALUE = 2000
_OPTIONS_SHOWN = 5
_LONGEST_OPTION = 30
_STATE_ORDER = (
    *("checked", "unchecked", "mixed", "selected", "pressed", "current", "bold"),
    *("expanded", "collapsed", "ascending", "descending"),
    *("multiple", "multiline", "required", "readonly", "invalid", "disabled", "on hover", "focused"),
)
TOGGLES = frozenset({"checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio"})
_FIELDS_WITH_WORDS = frozenset({"combobox", "searchbox", "spinbutton"})
_ROLES_TO_NAME = frozenset({"file", "slider", "color", "video", "audio"})

# White space, and what draws nothing: Unicode's default ignorable code points, and the blank of braille.
_UNSEEN = (
    r"[\s\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    r"\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_LOOKS_LIKE_ANY_TAG = re.compile(rf"\[({_UNSEEN}*+[#@$]?{_UNSEEN}*+\d(?:\d|(?!\s){_UNSEEN})*+{_UNSEEN}*+)\]")
# Unless plain text has tags too, an index such as items[0] is no look-alike.
_LOOKS_LIKE_CONTROL_TAG = re.compile(rf"(?:(?<![\w\])])|(?=\[{_UNSEEN}*+[#@$])){_LOOKS_LIKE_ANY_TAG.pattern}")
_WORD = re.compile(r"[^\W\d_].*[^\W_]|[^\W_].*[^\W\d_]|[^\W\d_a-zA-Z]")
# No page text holds this control code, so it can keep a tag's place while the text around it is escaped.
_TAG_PLACE = "\x00"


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
    ends: Sequence[str] = (),
    undrawn_lines: int = 0,
) -> Note | None:
    """What a control shows beyond its own words."""
    # A field's own words are its value, and a lone letter is an icon.
    speaks_for_itself = role != "textbox" and bool(_WORD.search(text))
    if speaks_for_itself and role in _FIELDS_WITH_WORDS:
        speaks_for_itself = name.casefold() in text.casefold() or text.casefold() in name.casefold()
    said = [] if labelled or name == text or speaks_for_itself else [cut_short(name, LONGEST_NAME)]
    if placeholder and not value and not text and placeholder.casefold() != name.casefold():
        said.append(cut_short(placeholder, LONGEST_NAME))
    elif placeholder and not value and not text:
        said = [cut_short(placeholder, LONGEST_NAME)]
    if role in _ROLES_TO_NAME:
        said.append(f"{role} {' to '.join(ends)}".rstrip())
    if role in TOGGLES and "checked" not in state and "mixed" not in state:
        said.append("unchecked")
    if state:
        said += [word for word in _STATE_ORDER if word in state]
    quoted = ""
    if value and value != text:
        quoted = '"{}"'.format("\\n".join(cut_short(value, _LONGEST_VALUE).replace('"', '\\"').splitlines()))
    rest = f"(about {undrawn_lines} more lines are not drawn)" if undrawn_lines else ""
    rest = _offer(options, value, "multiple" in state) if options else rest
    return Note(tuple(dict.fromkeys(filter(None, said))), quoted, rest) if any(said) or quoted or rest else None


def summary_of(element: Element) -> str:
    """One element on a line of its own."""
    note = note_for(role=element.role, name=element.name, text=element.text, value=element.value, state=element.state)
    return f"{element.tag} {escaped(Stretch(cut_short(element.text, LONGEST_NAME), note=note).printed)}".strip()


def _offer(options: Sequence[str], chosen: str | None, several: bool) -> str:
    taken = {chosen, *(chosen.split(", ") if chosen and several else ())}
    others = [option for option in options if option and option not in taken]
    if not others:
        return ""
    shown = [cut_short(option, _LONGEST_OPTION) for option in others[:_OPTIONS_SHOWN]]
    rest = [f"{len(others) - len(shown)} more"] if len(others) > len(shown) else []
    return f"({'or' if chosen else 'options:'} {' | '.join(shown + rest)})"


def cut_short(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def escaped(text: str, text_has_tags: bool = True) -> str:
    """Page text in which nothing can be taken for a tag."""
    pattern = _LOOKS_LIKE_ANY_TAG if text_has_tags else _LOOKS_LIKE_CONTROL_TAG
    return pattern.sub(r"\\[\1\\]", text) if "[" in text else text


def comparable(text: str) -> str:
    """Words without the notation's marks, their case or their spacing, so that a model's quote finds them."""
    return " ".join(re.sub(r"\*\*|~~|\\(?=[\[\]])", "", TAG.sub(" ", text)).casefold().split())


def between_tags(text: str, change: Callable[[str], str]) -> str:
    """Finished text with each stretch changed, and its tags as they were."""
    stretches = re.split(f"({TAG.pattern})", text)
    tags = [*stretches[1::3], ""]
    return "".join(change(stretch) + tag for stretch, tag in zip(stretches[::3], tags, strict=True))


def cell_text(phrases: list[Phrase], text_has_tags: bool) -> str:
    if len(phrases) == 1 and (text := _simple_text(phrases[0])):
        return text
    tags: list[str] = []
    if phrases[0].remark and len(phrases) == 1:
        return f"--- {_phrase_text(phrases[0], tags)} ---"
    text = _phrase_text(phrases[0], tags)
    for before, phrase in pairwise(phrases):
        following = _phrase_text(phrase, tags)
        text += separator(before, phrase, text[-1:], following[:1]) + following
    text = escaped(text.rstrip(), text_has_tags)
    if text.startswith("---") and text.endswith("---") and text.strip("- "):
        text = f"\\{text}"
    if not tags:
        return text
    stretches = text.split(_TAG_PLACE)
    return stretches[0] + "".join(map(operator.add, tags, stretches[1:]))


def _simple_text(phrase: Phrase) -> str | None:
    """A short cut for most cells: words that need no escape, alone or after a bare tag."""
    parts = phrase.parts
    if not 0 < len(parts) <= 2 or not isinstance(words := parts[-1], str) or phrase.remark:
        return None
    if "[" in words or "~" in words or "---" in words or _TAG_PLACE in words or words.isspace() or not words:
        return None
    if phrase.heading:
        words = f"**{words.strip()}**"
    if len(parts) == 1:
        return words.rstrip()
    mark = parts[0]
    return f"{mark.tag} {words.strip()}" if isinstance(mark, Mark) and mark.tag and not mark.note else None


def separator(before: Phrase, after: Phrase, end: str, start: str) -> str:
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
            if mark := " ".join([_TAG_PLACE] * bool(part.tag) + (part.note.pieces() if part.note else [])):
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


def stretches_of(phrase: Phrase, text_has_tags: bool) -> list[Stretch]:
    def safe(text: str) -> str:
        return escaped(text, text_has_tags)

    stretches: list[Stretch] = []
    mark, text = Mark(), ""
    for part in (*phrase.parts, Mark()):
        if not isinstance(part, Mark):
            text += part.replace("~~", "~\\~") if isinstance(part, str) else "~~"
            continue
        note = mark.note and Note(tuple(map(safe, mark.note.said)), safe(mark.note.value), safe(mark.note.rest))
        if (text := text.strip()) or mark.tag or note:
            stretches.append(Stretch(safe(text), mark.tag, mark.number, note))
        mark, text = part, ""
    return stretches


def screens(count: float, where: str) -> str:
    amount = f"{max(count, 0.1):.1f}".removesuffix(".0")
    return f"{amount} {'screen' if amount == '1' else 'screens'} {where}"
