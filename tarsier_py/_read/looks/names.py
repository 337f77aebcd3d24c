"""Names the controls that the page does not, from their drawings, their colours and the hints in their markup."""

import itertools
from collections import Counter, defaultdict

from tarsier_py._drivers.wire import WireControl, WireDrawing, WireUnnamed
from tarsier_py._icons.colours import colour_word, shade_word
from tarsier_py._icons.hints import icon_words, purpose_words
from tarsier_py._icons.naming import Guess, guess_for

_SURE = 0.9
_LEAST_SWATCH_PX = 12
# What such a shape does depends on its place, so a word for that in the markup says more.
_MEANINGS = {
    "left arrow": {"prev", "previous", "back", "collapse"},
    "right arrow": {"next", "forward", "expand", "submit", "send", "play"},
    "up arrow": {"upvote", "collapse", "increase", "increment", "send", "prev", "previous"},
    "down arrow": {"downvote", "expand", "decrease", "decrement", "next"},
    "play": {"next", "expand"},
    "plus": {"add", "expand", "increase", "increment", "zoom in"},
    "minus": {"remove", "collapse", "decrease", "decrement", "minimize", "zoom out"},
    "more": {"settings", "options"},
    "close": {"clear", "remove", "delete"},
}


def name_controls(controls: list[WireControl], drawings: list[WireDrawing]) -> None:
    for control in controls:
        if unnamed := control.get("unnamed"):
            guess = guess_for(drawings[unnamed["drawing"]]["rows"]) if "drawing" in unnamed else Guess()
            control["name"] = _name(unnamed, guess) if "markup" in unnamed else _name_of_toggle(guess)
    for is_swatch, run in itertools.groupby(controls, _may_be_swatch):
        if is_swatch:
            _name_swatches(list(run))
    # Each row of a list may have one, between its other controls.
    columns: defaultdict[tuple[int, int], list[WireControl]] = defaultdict(list)
    for control in controls:
        if not control["name"] and _may_be_swatch(control):
            columns[round(control["box"][0]), round(control["box"][2])].append(control)
    for column in columns.values():
        _name_swatches(column)


def _name(unnamed: WireUnnamed, guess: Guess) -> str:
    icon, purpose = icon_words(unnamed["hint"]), unnamed["purpose"]
    marked = purpose_words(unnamed["markup"])
    if meant := [word for word in (marked, *marked.split()) if word in _MEANINGS.get(guess.name, ())]:
        return meant[0]
    if icon and purpose_words(icon) and guess.name not in _MEANINGS:
        return icon
    # A logo can be mistaken for an icon, and its address tells where it leads.
    if guess.name and (guess.probability >= _SURE or not (icon or purpose)):
        return guess.name
    return icon or purpose or marked


def _name_of_toggle(guess: Guess) -> str:
    """The label of a checkbox often draws only its state."""
    return guess.name if guess.probability >= _SURE and guess.name not in ("check", "minus") else ""


def _may_be_swatch(control: WireControl) -> bool:
    left, _, right, _ = control["box"]
    return "colour" in control.get("unnamed", ()) and right - left >= _LEAST_SWATCH_PX


def _name_swatches(run: list[WireControl]) -> None:
    """The dots of a carousel, and buttons whose pictures are missing, repeat their colours."""
    colours = [tuple(control["unnamed"]["colour"]) for control in run]
    if len(set(colours)) > max(1, min(2, len(run) - 1)):
        shades = Counter(map(colour_word, set(colours)))
        for control, colour in zip(run, colours, strict=True):
            word = colour_word(colour)
            control["name"] = f"{shade_word(colour)} {word}".lstrip() if shades[word] > 1 else word
