"""Text and keys."""

import contextlib

from tarsier_py._actions import cells, dates, values
from tarsier_py._actions.actor import Actor
from tarsier_py._actions.fields import Typist
from tarsier_py._actions.outcome import DONE, Outcome
from tarsier_py._actions.refusals import error_for, wrong_kind
from tarsier_py._actions.repeating import Presses
from tarsier_py._actions.shortcuts import SELECT_ALL, for_browser
from tarsier_py._base.errors import DocumentGoneError, TarsierError
from tarsier_py._base.geometry import Box
from tarsier_py._drivers.base import Click, World
from tarsier_py._drivers.keys import chord, is_a_key
from tarsier_py._layout.notation import comparable
from tarsier_py._read.numbering import Target
from tarsier_py._tree.element import Element

_MOST_TRIES = 3
_EDITOR_OPENS_S = 0.4
_MOST_REPEATS = 200
_IN_A_CELL = Outcome("It went into the cell's editor, which Enter confirms.")


class _Focused(Element):
    @property
    def tag(self) -> str:
        return "The field that has the focus"


_FOCUSED = _Focused(id=-1, symbol="#", role="textbox", name="", box=Box(0, 0, 0, 0))


async def fill(actor: Actor, target: Target | None, text: object, *, append: bool = False) -> Outcome:
    if isinstance(text, bool) or not isinstance(text, str | int | float):
        raise TarsierError(f"Give the text to type, not {type(text).__name__}. To clear a field, pass ''.")
    if target is None:
        return await _type_at_caret(actor, str(text))
    if target.canvas_part:
        return await _type_on_canvas(actor, target, str(text), append)
    typed, written = await _revealed(actor, target, str(text))
    element, moments = target.element, [] if append or written else values.moments_in(typed)
    is_picker = element.role in ("slider", "color") and element._local_name == "input"
    if element.symbol != "#" and not is_picker and element.role != "spinbutton":
        return await _through_what_it_opens(actor, target, str(text), append)
    await actor.aim(target)
    typist = Typist(actor, target, typed, written, append)
    field = await typist.state()
    if moments and field["kind"] in ("line", "boxes"):
        return await dates.fill(typist, field, moments)
    if field["isReadOnly"]:
        raise error_for(target, "readonly")
    outcome = await typist.fill()
    # A number field that a page draws shows each digit at once, but takes the number only as the focus leaves:
    # test_drawn_number_field_is_left_so_that_it_saves.
    if outcome.is_complete and element._attributes.get("role") == "spinbutton" and field["kind"] == "line":
        with contextlib.suppress(DocumentGoneError):
            await target.world.tagger.blur(target.key)
            await target.world.tagger.focus(target.key)
        if (left := await typist.read_back(None if append else typed)) and not (
            append or values.holds(left["text"], typed, left["decimalMark"])
        ):
            return Outcome(typist.difference(left, typed), is_complete=False)
    return outcome


async def _through_what_it_opens(actor: Actor, target: Target, text: str, append: bool) -> Outcome:
    await actor.ask(target, target.world.tagger.staleness)
    if (moments := values.moments_in(text)) and not append and target.element.role in ("combobox", "button", "generic"):
        return await dates.pick(actor, target, moments)
    if not await cells.is_a_cell(target):
        raise wrong_kind(target, "takes no text", actor.name_of)
    if (editor := await cells.editor_of(actor, target)).element.symbol != "#":
        raise TarsierError(f"{target} has opened a list. Use {actor.name_of('select')} on it.")
    outcome = await fill(actor, editor, text, append=append)
    return _IN_A_CELL if outcome == DONE else outcome


async def _revealed(actor: Actor, target: Target, text: str) -> tuple[str, str | None]:
    """What to type, and if that holds a secret, what was written for it."""
    if not actor.secrets.are_in(text):
        return text, None
    return actor.secrets.revealed(text, await actor.ask(target, target.world.tagger.origin_of)), text


async def focused(world: World) -> tuple[Target, bool] | None:
    """What has the focus, and whether it takes text."""
    if not (found := await world.tagger.focused_element()):
        return None
    key, kind = found
    return await focused(await world.frame(key)) if kind == "frame" else (Target(world, key, _FOCUSED), kind == "field")


async def _type_at_caret(actor: Actor, text: str) -> Outcome:
    if not (found := await focused(await actor.driver.top())):
        raise TarsierError("Nothing has the focus, so nothing was typed. Give the tag of a field, or click one first.")
    target, is_field = found
    typed, written = await _revealed(actor, target, text)
    actor.has_sent_input = True
    if not is_field:
        # A cell of a grid opens its editor at the first key.
        await _send_keys(actor, typed, target.world)
        return DONE
    await actor.ask(target, target.world.tagger.note_secret, typed, written)
    return await Typist(actor, target, typed, written).at_caret()


async def _type_on_canvas(actor: Actor, target: Target, text: str, append: bool) -> Outcome:
    """What a person would do: click, double-click if need be, and type into whatever editor that opens."""
    is_cell = bool(target.canvas_part and target.canvas_part.is_cell)
    before = comparable(await actor.page_text())
    select_all = await for_browser(actor, SELECT_ALL)
    await actor.ask(target, target.world.tagger.focus_canvas)
    for times in (2,) if is_cell else (1, 2):
        await actor.click(target, Click(times=times))
        if await actor.until(lambda: _is_in_a_field(actor), _EDITOR_OPENS_S):
            break
    if found := await _is_in_a_field(actor):
        await actor.driver.input.press("End" if append else select_all, found.world)
        if not text and not append:
            await actor.driver.input.press("Backspace", found.world)
        outcome = await _type_at_caret(actor, text)
        return _IN_A_CELL if is_cell and outcome == DONE else outcome
    if target.element.id < 0 and actor.secrets.are_in(text):
        raise TarsierError("No field is at that point, so the secret was not typed. Give the tag of a field.")
    typed, written = await _revealed(actor, target, text)
    # In a grid it would select every cell.
    for keys in () if is_cell or append else (select_all, *["Backspace"] * (not text)):
        await actor.driver.input.press(keys, target.world)
    await _send_keys(actor, typed, target.world)
    wanted = comparable(written or typed)
    if wanted and comparable(await actor.page_text()).count(wanted) > before.count(wanted):
        return DONE
    return Outcome("The keys were sent, but no editor opened and the page does not show the text.", is_complete=False)


async def _is_in_a_field(actor: Actor) -> Target | None:
    found = await focused(await actor.driver.top())
    return found[0] if found and found[1] else None


async def _send_keys(actor: Actor, text: str, world: World) -> None:
    keyboard = actor.driver.input
    for character in text.replace("\n", " "):
        await (keyboard.keys if is_a_key(character) else keyboard.type)(character, world)


async def press(actor: Actor, target: Target | None, key: str, times: int = 1) -> None:
    keys = await for_browser(actor, "+".join(chord(key, actor.name_of("fill"))))
    if isinstance(times, bool) or not isinstance(times, int) or not 1 <= times <= _MOST_REPEATS:
        raise TarsierError(f"times must be a whole number from 1 to {_MOST_REPEATS}, not {times!r:.40}.")
    if times > 1 and not (target and target.canvas_part):
        presses = Presses(actor, keys, lambda each: _press_on(actor, each, keys), lambda: _focus_of(actor))
        await presses.send(target, times)
        return
    world = target.world if target else None
    async with actor.following_navigation(target):
        if target and target.canvas_part:
            await actor.hover(target)
            await actor.ask(target, target.world.tagger.focus_canvas)
        elif target:
            await _press_on(actor, target, keys)
            times -= 1
        for _ in range(times):
            actor.has_sent_input = True
            await actor.driver.input.press(keys, world)


async def _focus_of(actor: Actor) -> Target | None:
    found = await focused(await actor.driver.top())
    return found[0] if found else None


async def _press_on(actor: Actor, target: Target, keys: str) -> None:
    for _ in range(_MOST_TRIES):
        await actor.aim(target)
        await actor.ask(target, target.world.tagger.focus)
        if await actor.guarded(target, "keyboard", lambda: actor.driver.input.press(keys, target.world)):
            return
    raise error_for(target, "unfocused")
