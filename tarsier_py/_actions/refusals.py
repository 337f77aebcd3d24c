"""Words the tagger's refusals so that a model knows which tag, why, and what to do."""

from tarsier_py._drivers.base import Wire
from tarsier_py._errors import StaleTagError, TarsierError
from tarsier_py._identity import Target
from tarsier_py._render.notation import escaped

_AGAIN = "Read the page again"
_STALE = {
    "gone": f"has left the page. {_AGAIN}, and use its tags.",
    "changed": f"now stands for something else, since its label or its row has changed. {_AGAIN}, and use its tags.",
    "repainted": f"is no longer drawn there. {_AGAIN}, and use its tags.",
    "moved": f"moved away while it was clicked, so the click was stopped. {_AGAIN}.",
}
_REFUSED = {
    "hidden": f"is not visible now. {_AGAIN}: its menu or section may have closed.",
    "disabled": f"is disabled now. {_AGAIN} to see what it waits for.",
    "covered": "is covered by {detail}. Close that first, then try again.",
    "readonly": "is read-only. Click it: it may open a picker.",
    "unfocused": "does not take the keyboard's focus. Click it instead.",
    "value": "does not take that value. Give {detail}.",
    "unsteady": f"keeps moving or being covered, so it was not touched. Wait a moment. {_AGAIN}.",
}
_MOST_OPTIONS_LISTED = 40


def is_refusal(reply: object) -> bool:
    return isinstance(reply, dict) and "refused" in reply


def is_stale(reply: Wire | None) -> bool:
    return bool(reply and reply.get("refused") in _STALE)


def error_for(target: Target, refusal: Wire) -> TarsierError:
    why = refusal["refused"]
    if why in _STALE:
        return StaleTagError(f"{target} {_STALE[why]}")
    return TarsierError(f"{target} {_REFUSED[why].format(detail=escaped(refusal.get('detail') or ''))}")


def missing_option(target: Target, wanted: str, options: list[str]) -> TarsierError:
    if not options:
        return TarsierError(f"{target} shows no options. Click it, read the page, and click the option's tag.")
    # In a long list, those that are like the wanted one come first.
    alike = [option for option in options if wanted.casefold() in option.casefold()]
    listed = list(dict.fromkeys(alike + options))[:_MOST_OPTIONS_LISTED]
    rest = f" and {len(options) - len(listed)} more" if len(options) > _MOST_OPTIONS_LISTED else ""
    names = escaped(", ".join(f'"{option[:80]}"' for option in listed))
    return TarsierError(f'{target} has no option "{wanted[:80]}". Choose from {names}{rest}.')


def wrong_kind(target: Target, cannot: str) -> TarsierError:
    element = target.element
    fitting = {"combobox": "select", "listbox": "select", "checkbox": "check", "radio": "check", "file": "upload"}
    fitting["slider"] = "press with the arrow keys"
    action = "fill" if element.symbol == "#" else fitting.get(element.role, "click")
    kind = {"generic": "control", "text": "piece of text", "file": "file input"}.get(element.role, element.role)
    return TarsierError(f"{target} is a {kind}, which {cannot}. Use {action} on it, or choose another tag.")
