"""Words the tagger's refusals so that a model knows which tag, why, and what to do."""

import difflib
from collections.abc import Callable
from typing import TYPE_CHECKING

from tarsier_py._base.errors import StaleTagError, TarsierError
from tarsier_py._drivers.wire import Refusal
from tarsier_py._layout.notation import cut_short, escaped
from tarsier_py._read.numbering import Target
from tarsier_py._snapshot.snapshot import Snapshot

if TYPE_CHECKING:
    from typing_extensions import TypeIs

_AGAIN = "Read the page again"
_STALE = {
    "gone": "has left the page.",
    "changed": "now stands for something else, since {why}.",
    "repainted": "is no longer drawn, or its row has changed.",
    "broken": "was pressed, but its record changed before the release, so the click was stopped.",
}
_REFUSED = {
    "hidden": f"is not visible now. {_AGAIN}: its menu or section may have closed.",
    "disabled": f"is disabled now. {_AGAIN} to see what it waits for.",
    "covered": "is covered by {detail}. Close that first, then try again.",
    "readonly": "is read-only. Click it: it may open a picker.",
    "unfocused": "does not take the keyboard's focus. Click it instead.",
    "value": "does not take that value. Give {detail}.",
    "unsteady": f"keeps moving or being covered, so it was not clicked. Wait a moment. {_AGAIN}.",
    "redrawn": "was pressed, but the page drew it anew before the release. Click it again if that has had no effect.",
}
_MOST_OPTIONS_LISTED = 20
_MOST_TAGS_OFFERED = 3
_LONGEST_DETAIL = 90
_WORDS_AROUND = 12


def is_refusal(reply: object) -> "TypeIs[Refusal]":
    return isinstance(reply, dict) and "refused" in reply


def is_stale(refusal: Refusal) -> bool:
    return refusal["refused"] in _STALE


def error_for(target: Target, why: str, detail: str = "", instead: str = "") -> TarsierError:
    """`instead` is a sentence that offers the tags to use now."""
    detail = escaped(cut_short(detail, _LONGEST_DETAIL))
    if why not in _STALE:
        return TarsierError(f"{target} {_REFUSED[why].format(detail=detail)}")
    said = _STALE[why].format(why=f'"{detail}" is no longer by it' if detail else "its label or its row has changed")
    return StaleTagError(f"{target} {said} {instead or f'{_AGAIN}, and use its tags.'}")


def offer(target: Target, snapshot: Snapshot, number_now: int | None) -> str:
    """The tag that the same element has now, or else the new ones that read as the target did."""
    if number_now is not None and number_now in snapshot.elements:
        return (
            f"If you mean what is there now, use {snapshot.elements[number_now].tag}: {_line_of(snapshot, number_now)}"
        )
    was = target.element
    alike = [
        n for n, each in snapshot.elements.items() if (each.role, each.name) == (was.role, was.name) and n > was.id
    ]
    if not was.name or not 0 < len(alike) <= _MOST_TAGS_OFFERED:
        return ""
    return "Others with its label:\n" + "\n".join(_line_of(snapshot, number) for number in alike)


def _line_of(snapshot: Snapshot, number: int) -> str:
    return snapshot._outline.around(number, _WORDS_AROUND)


def missing_option(target: Target, wanted: str, options: list[str]) -> TarsierError:
    if not options:
        return TarsierError(f"{target} shows no options. Click it, read the page, and click the option's tag.")
    # In a long list, those that are like the wanted one come first.
    alike = [option for option in options if wanted.casefold() in option.casefold()]
    alike += difflib.get_close_matches(wanted, options, n=5, cutoff=0.5)
    listed = list(dict.fromkeys(alike + options))[:_MOST_OPTIONS_LISTED]
    rest = f" and {len(options) - len(listed)} more" if len(options) > _MOST_OPTIONS_LISTED else ""
    names = escaped(", ".join(f'"{cut_short(option, 80)}"' for option in listed))
    return TarsierError(f'{target} has no option "{wanted[:80]}". Choose from {names}{rest}.')


def wrong_kind(target: Target, cannot: str, name_of: Callable[[str], str]) -> TarsierError:
    element = target.element
    fitting = {"combobox": "select", "listbox": "select", "checkbox": "check", "radio": "check", "file": "upload"}
    action = "fill" if element.symbol == "#" else (fitting | {"slider": "fill_form"}).get(element.role, "click")
    kind = {"generic": "control", "text": "piece of text", "file": "file input"}.get(element.role, element.role)
    return TarsierError(f"{target} is a {kind}, which {cannot}. Use {name_of(action)} on it, or choose another tag.")
