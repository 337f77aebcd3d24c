"""Options, checkboxes, and many fields in one call."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import replace

from tarsier_py._actions import cells, dates, dropdowns, groups, keyboard, mentions, menus, sliders, values
from tarsier_py._actions.actor import Actor
from tarsier_py._actions.fields import Typist, quoted
from tarsier_py._actions.outcome import DONE, Outcome
from tarsier_py._actions.refusals import missing_option, wrong_kind
from tarsier_py._base.errors import DocumentGoneError, StaleTagError, TarsierError
from tarsier_py._layout.notation import TOGGLES, comparable
from tarsier_py._read.numbering import Tag, Target
from tarsier_py._tree.element import Element

Value = str | bool | int | float | Sequence[str]

_CHECKING_S = 0.6
_COMMITTING_S = 0.12
_TRUTHS = dict.fromkeys(["true", "yes", "on", "checked", "1"], True) | dict.fromkeys(
    ["false", "no", "off", "unchecked", "0"], False
)


async def select(actor: Actor, target: Target, option: str | Sequence[str], *, may_create: bool = True) -> Outcome:
    wanted = [str(each) for each in option] if isinstance(option, list | tuple | set) else [str(option)]
    await actor.aim(target)
    if target.element.role in ("gridcell", "cell") and len(wanted) == 1 and not target.canvas_part:
        return await _set_cell(actor, target, wanted[0], is_a_choice=True)
    if target.element._local_name != "select":
        if not all(map(comparable, wanted)) or not wanted:
            raise TarsierError(f"Give the label of an option of {target}. To take a choice away, click its cross.")
        return await _select_drawn(actor, target, wanted, may_create)
    async with actor.following_navigation(target):
        # A list may recycle the row as it takes the focus, so the next call checks the tag again.
        await actor.ask(target, target.world.tagger.focus)
        outcome = await actor.ask(target, target.world.tagger.select_options, wanted)
    if outcome and outcome["missing"] is not None:
        raise missing_option(target, outcome["missing"], actor.secrets.hidden_in(outcome["options"]))
    if outcome:
        raise TarsierError(f"{target} takes exactly one option, and was given {len(wanted)}.")
    return DONE


async def _select_drawn(actor: Actor, target: Target, wanted: list[str], may_create: bool) -> Outcome:
    if target.element.role == "option" and (key := await target.world.tagger.owner_of(target.key)) is not None:
        target = replace(target, key=key, element=replace(target.element, role="combobox"))
    element = target.element
    if element.role == "slider" and len(wanted) == 1:
        return await sliders.slide(actor, target, wanted[0])
    may_be_a_group = element.symbol != "#" and element.role not in ("combobox", "listbox", *menus.OPTION_ROLES)
    if may_be_a_group and len(wanted) == 1 and (outcome := await groups.choose(actor, target, wanted[0])):
        return outcome
    if _is_a_plain_link(element) or element.role in ("checkbox", "radio", "switch", "slider", "file"):
        raise wrong_kind(target, "has no options", actor.name_of)
    if element.symbol == "#" and await _is_an_editor(actor, target, wanted[0]):
        own = actor.with_own_tags()
        return Outcome(" ".join([(await mentions.choose(own, target, each)).report for each in wanted]))
    return await dropdowns.choose(actor, target, wanted, may_create=may_create)


async def _is_an_editor(actor: Actor, target: Target, label: str) -> bool:
    """A search would replace its text. But the field of some drop-downs is an empty editor."""
    field = await Typist(actor, target, "").state()
    if field["kind"] == "line" or (target.element.role == "combobox" and label[0] not in mentions.SIGNS):
        return False
    return label[0] in mentions.SIGNS or any(map(str.isalnum, field["text"])) or "@" in field["text"]


def _is_a_plain_link(element: Element) -> bool:
    attributes = element._attributes
    is_a_toggle = any("toggle" in each for each in (*attributes, attributes.get("class", "")))
    has_a_popup = "aria-haspopup" in attributes or "aria-expanded" in attributes
    return element.role == "link" and not (is_a_toggle or has_a_popup or attributes.get("href") in ("", "#"))


async def check(actor: Actor, target: Target, checked: bool) -> None:
    wanted = "true" if checked else "false"
    await actor.ask(target, target.world.tagger.staleness)
    state = await actor.ask(target, target.world.tagger.checked_state)
    if state is None:
        raise wrong_kind(target, "cannot be checked", actor.name_of)
    if state == wanted:
        return
    if not checked and target.element.role == "radio":
        raise TarsierError(f"{target} is a radio button, which cannot be cleared. Check another of its group.")
    # A mixed box may take two clicks to reach the wanted state.
    for _ in range(2 if state == "mixed" else 1):
        await actor.click(target)
        if await _reaches(actor, target, wanted):
            return
    raise TarsierError(f"{target} was clicked, but the page left it {'un' * checked}checked. Read the page to see why.")


async def _reaches(actor: Actor, target: Target, wanted: str) -> bool:
    async def has_reached() -> bool:
        if await target.world.tagger.staleness(target.key):
            await actor.read()
        # A box that has gone has done its work, as in a list of open tasks.
        return await target.world.tagger.checked_state(target.key) in (wanted, None)

    with contextlib.suppress(DocumentGoneError):
        return await actor.until(has_reached, _CHECKING_S)
    return True


async def set_value(actor: Actor, target: Target, value: Value) -> Outcome:
    """In whichever way the kind of field calls for."""
    value = _range_in(value) or value
    element, text = target.element, str(value)
    if element.role in TOGGLES or (isinstance(value, bool) and element.symbol != "#" and not element.options):
        is_own_label = comparable(text) in (comparable(element.text), comparable(element.name))
        truth = True if is_own_label else _TRUTHS.get(text.lower())
        if element.role == "radio" and not isinstance(value, bool) and not is_own_label:
            choices = await target.world.tagger.choices_around(target.key)
            if truth is None or groups.index_of(text, choices) is not None:
                return await select(actor, target, text)
        if truth is None:
            raise TarsierError(f"{target} takes true or false, not {text!r:.60}.")
        await check(actor, target, truth)
        return DONE
    is_number = bool(re.fullmatch(r"-?\d+(\.\d+)?", text))
    if element.role == "slider" or (
        is_number and element.role == "generic" and await actor.ask(target, target.world.tagger.is_slider_handle)
    ):
        return await sliders.slide(actor, target, text)
    if not isinstance(value, list | tuple) and element.role != "generic" and await cells.is_a_cell(target):
        return await _set_cell(actor, target, text)
    is_date = bool(values.moments_in(text)) and not element.options
    takes_text = element.symbol == "#" or element.role in ("color", "spinbutton")
    if isinstance(value, list | tuple) or not (is_date or takes_text):
        return await select(actor, target, value if isinstance(value, list | tuple) else text)
    if element.role == "combobox" and not is_date and text:
        return await _choose_or_type(actor, target, text)
    outcome = await _type_and_leave(actor, target, text)
    if not outcome.is_complete and not is_date and await _has_dropped_it(actor, target, text):
        with contextlib.suppress(TarsierError):
            return await select(actor, target, text, may_create=False)
    return outcome


async def _has_dropped_it(actor: Actor, target: Target, text: str) -> bool:
    """So does the search field of a drop-down that declares nothing: test_chips_in_a_box_without_a_frame."""
    # A code is not tried again: test_a_code_that_the_page_clears_is_sent_once.
    is_a_code = text.isdecimal() or "one-time-code" in target.element._attributes.get("autocomplete", "")
    if not text or is_a_code or actor.secrets.are_in(text) or target.canvas_part:
        return False
    left = await Typist(actor, target, text).read_back()
    return bool(left and left["kind"] == "line" and not left["isSecret"] and not left["text"])


def _range_in(value: Value) -> str:
    """A start and an end may come as a list."""
    text = " - ".join(map(str, value)) if isinstance(value, list | tuple) and len(value) == 2 else ""
    return text if values.moments_in(text) else ""


class Form:
    """Many fields in one call. The start of a range may show only with its end, or be moved by it."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor
        self._dates: dict[Tag, tuple[Target, list[values.Moment], str]] = {}

    async def set(self, tag: Tag, value: Value) -> Outcome:
        outcome = await set_value(self._actor, target := await self._actor.target(tag), value)
        if moments := values.moments_in(str(value)):
            with contextlib.suppress(DocumentGoneError):
                self._dates[tag] = target, moments, await dates.shown_in(target)
        return outcome

    async def reviewed(self, outcomes: dict[Tag, Outcome]) -> dict[Tag, Outcome]:
        revised = {}
        with contextlib.suppress(DocumentGoneError):
            for tag, (target, moments, was) in list(self._dates.items())[:-1]:
                if await target.world.tagger.shown_choices(target.key) is None:
                    continue
                if (shown := await dates.shown_in(target)) == was:
                    revised[tag] = DONE if outcomes[tag] == Outcome(dates.WAITING) else outcomes[tag]
                elif await dates.is_shown(target, shown, moments, is_picked=True):
                    revised[tag] = DONE
                else:
                    revised[tag] = Outcome(f"{target.element.tag} now shows {quoted(self._actor, shown)}.", False)
        return outcomes | revised


async def _set_cell(actor: Actor, cell: Target, text: str, *, is_a_choice: bool = False) -> Outcome:
    editor = await cells.editor_of(actor, cell)
    is_a_choice |= editor.element.symbol != "#"
    outcome = await (select(actor, editor, text) if is_a_choice else keyboard.fill(actor, editor, text))
    if await cell.world.tagger.editor_of(cell.key):
        await cell.world.tagger.block_submits(editor.key, True)
        await actor.driver.input.press("Enter" if outcome.is_complete else "Escape", cell.world)
        await cell.world.tagger.block_submits(editor.key, False)
        await actor.driver.runtime.sleep(_COMMITTING_S)
    shown = await cell.world.tagger.shown_choices(cell.key)
    if shown and shown != [cell.element.text] and comparable(text) in map(comparable, shown):
        return DONE
    if outcome.is_complete and shown and shown == [cell.element.text] and not values.holds(shown[0], text):
        return Outcome(f"{cell.element.tag} was edited, but still shows {quoted(actor, shown[0])}.", is_complete=False)
    return outcome


async def _choose_or_type(actor: Actor, target: Target, text: str) -> Outcome:
    """A field that only suggests keeps free text, and one that must be chosen from does not."""
    if actor.secrets.are_in(text):
        return await _type_and_leave(actor, target, text)
    try:
        # Enter in a field that suggests may start a search, unless it is one for tags.
        has_chips = bool(target.element.text) and not target.element.value
        return await select(actor, target, text, may_create=has_chips)
    except StaleTagError:
        raise
    except TarsierError:
        is_kept = (await _type_and_leave(actor, target, text, may_confirm=False)).is_complete
        if not is_kept and text not in (await target.world.tagger.shown_choices(target.key) or ()):
            raise
    return Outcome("It is none of the suggestions, and was left as typed.")


async def _type_and_leave(actor: Actor, target: Target, text: str, *, may_confirm: bool = True) -> Outcome:
    """Many fields take a value only as the focus leaves, and some drop one that Enter has not confirmed."""
    outcome = await keyboard.fill(actor, target, text)
    if not outcome.is_complete or outcome.report == dates.WAITING or target.canvas_part or target.element.symbol != "#":
        return outcome
    # A code's last digit, or the focus leaving it, may send the form:
    # test_a_code_that_sends_itself_is_set.
    with contextlib.suppress(DocumentGoneError):
        return await _leave(Typist(actor, target, text), may_confirm) or outcome
    return outcome


async def _leave(typist: Typist, may_confirm: bool) -> Outcome | None:
    """None if the field keeps its value."""
    actor, target, text = typist.actor, typist.target, typist.text
    if not (typed := await typist.read_back()):
        return None
    moments = [] if actor.secrets.are_in(text) else values.moments_in(text)
    for is_confirmed in (False, True):
        await target.world.tagger.blur(target.key)
        await actor.driver.runtime.sleep(_COMMITTING_S)
        left = await typist.read_back()
        if not left or any(values.holds(left["text"], each, left["decimalMark"]) for each in (typed["text"], text)):
            return None
        if moments and await dates.is_shown(target, left["text"], moments, is_picked=len(moments) > 1):
            return None
        if is_confirmed or not may_confirm or typed["kind"] != "line":
            break
        await keyboard.fill(actor, target, text)
        await typist.confirm()
    if moments and await dates.opens_a_calendar(actor, target, moments[0].date):
        return await dates.pick(actor, target, moments)
    typist.written = text if actor.secrets.are_in(text) else None
    return Outcome(typist.difference(left, text), is_complete=False)
