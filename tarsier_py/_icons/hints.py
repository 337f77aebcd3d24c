"""The words of class names and ids that tell what a control is for."""

import re
from collections.abc import Sequence

from tarsier_py._base.markup import words_in_markup

DIRECTIONS = frozenset({"left", "right", "up", "down"})
_POINTERS = frozenset({"arrow", "chevron", "caret", "angle", "triangle"})
_PURPOSES = frozenset(
    """account add archive attach avatar back bag basket bell blockquote bold bookmark bullet burger calendar camera
    cancel cart chat clear close code collapse comment compare confirm copy crop cut decrease decrement delete destroy
    disable dislike dismiss download downvote drag dropdown duplicate edit email emoji envelope eraser expand expander
    expando export facebook favorite favourite filter flag forward fullscreen github hamburger heading heart help
    history home import important increase increment indent info instagram italic language like linkedin lock login logo
    logout mail maximize menu microphone minimize minus more mute next notification notifications options outdent paste
    pause phone pin pinterest play plus prev preview previous print profile quote redo refresh reload remove rename
    reply reset retweet rotate rss save search send settings share shuffle sort star stop strike strikethrough submit
    subscript superscript swap tiktok translate trash twitter underline undo unlock upload upvote user volume whatsapp
    wishlist youtube zoom""".split()  # noqa: SIM905
)
_STYLES = frozenset(
    """fill stroke line thin sharp round two tone twotone duotone alt mini base size sized color colour current
    white black dark gray grey left right top bottom start end before after font glyph shape mask holder box root
    wrapped active inactive open content component element medium big normal muted path symbol sprite spin fixed
    width inherit control controls container slot label with has is no new use el variant type style""".split()  # noqa: SIM905
)
# Classes that set one property, such as "font-bold", "rotate-90" and "hover:underline".
_UTILITY = re.compile(r"^-?(font|fw|text|bg|no|select|rotate|translate)-|:")
_MOST_WORDS = 3


def icon_words(hint: str) -> str:
    """Of the name of an icon, what says which picture it is and not how it is styled."""
    words = hint.split()
    kept = DIRECTIONS if _POINTERS.intersection(words) else frozenset()
    return " ".join([word for word in words if word in kept or word not in _STYLES][:_MOST_WORDS])


def purpose_words(markup: str) -> str:
    """From the id or class that has most to say. Its last words are its own, and the first are often its widget's."""
    names = [name for name in markup.split() if not _UTILITY.search(name)]
    found = [_purposes_in(words_in_markup(name)) for name in names]
    return " ".join(max(found, key=len, default=[])[-2:])


def _purposes_in(words: Sequence[str]) -> list[str]:
    found = []
    for before, word in zip(["", *words], words, strict=False):
        is_way = word in DIRECTIONS and (before in _POINTERS or before in ("scroll", "vote"))
        is_port = "port" in (before, word) and not {"in", "out", "input", "output"}.isdisjoint((before, word))
        if is_way or is_port or (before == "zoom" and word in ("in", "out")):
            found += [before, word]
        elif word in _PURPOSES:
            found.append(word)
    return list(dict.fromkeys(found))
