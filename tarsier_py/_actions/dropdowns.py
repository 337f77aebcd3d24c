"""Choosing in a drop-down that a page draws: click or create each option, confirm, and check. Or else undo."""

import contextlib
import re
from collections.abc import Sequence

from tarsier_py._actions import values
from tarsier_py._actions.actor import Actor
from tarsier_py._actions.fields import Typist, quoted
from tarsier_py._actions.menus import CLOSING_S, OPTION_ROLES, Menu, label_of
from tarsier_py._actions.outcome import DONE, Outcome
from tarsier_py._base.errors import DocumentGoneError, StaleTagError, TarsierError
from tarsier_py._layout.notation import comparable
from tarsier_py._read.numbering import Target
from tarsier_py._tree.element import Element

_FIELD_ROLES = ("combobox", "listbox", "textbox", "searchbox")
_REDRAW_S = 0.15
_NEAR_PX = 80
# No option has it, so an entry that shows it only repeats what is typed.
_PROBE = "qx"


async def choose(caller: Actor, target: Target, labels: Sequence[str], *, may_create: bool = True) -> Outcome:
    chooser = _Chooser(caller.with_own_tags(), target, may_create)
    chooser.before = await chooser.shown()
    try:
        for label in labels:
            await chooser.add(label)
    except TarsierError as error:
        with contextlib.suppress(TarsierError):
            await chooser.undo()
        kept = ", ".join(quoted(caller, each) for each in chooser.chosen)
        raise type(error)(f"{error} Already chosen: {kept}." if kept else str(error)) from None
    with contextlib.suppress(DocumentGoneError):
        return await chooser.finish()
    return DONE


class _Chooser:
    def __init__(self, actor: Actor, target: Target, may_create: bool) -> None:
        self._actor, self._target, self._menu = actor, target, Menu(actor, target)
        self._may_create = may_create
        self.before: list[str] = []
        self.chosen: list[str] = []
        self._added: list[str] = []
        self._seen_to_take: set[str] = set()
        self._confirmer: Element | None = None

    async def shown(self) -> list[str]:
        return await self._target.world.tagger.shown_choices(self._target.key) or []

    async def _has(self, label: str) -> bool:
        """What a field holds while its list is open has only been typed, and a button's label is no choice."""
        element = self._target.element
        if element.role not in ("combobox", "listbox") or comparable(label) not in map(comparable, self.before):
            return False
        return not (element.value and await self._menu.is_expanded())

    async def add(self, path: str) -> None:
        menu = self._menu
        if await self._has(path):
            self.chosen.append(path)
            return
        await menu.open()
        # A label may have " > " in it, too.
        *branches, label = [path] if menu.labelled(path) else [step.strip() for step in path.split(" > ")]
        for branch in branches:
            await menu.unfold(branch)
            await menu.open()
        if option := await menu.find(label):
            has_more_words = comparable(label_of(option)).startswith(comparable(label) + " ")
            await self._click(option, label := label if has_more_words else label_of(option))
        elif branches or not await self._create(label):
            raise menu.missing(label)
        menu.typed_in = None
        menu.chosen.add(comparable(label))
        self.chosen.append(label)

    async def _click(self, option: Element, label: str) -> None:
        actor, menu = self._actor, self._menu
        # Only a button that shows beside the option belongs to the choice, and not one in a dialog that it opens.
        buttons = [each for each in menu.entries if each.role == "button" and values.confirms(label_of(each))]
        self._confirmer = buttons[0] if len(buttons) == 1 and option.role not in ("button", "link") else None
        shown, own = await self.shown(), await actor.target(option.id)
        was_selected, is_one_of_many, is_lit = await own.world.tagger.selection_of(own.key) or (False, False, False)
        # Many lists call the option that the arrow keys are on selected.
        is_chosen = was_selected and ((is_one_of_many and not is_lit) or await self._has_a_chip(option, label))
        if is_chosen or ("checked" in option.state and option.role != "generic"):
            self._seen_to_take.add(label)
            return
        try:
            await actor.click(own)
        except StaleTagError:
            # A virtual list may redraw its rows once more after it has been scrolled.
            await menu.read()
            if await self.shown() != shown or not (again := menu.labelled(label_of(option))):
                raise
            await actor.click(own := await actor.target(again.id))
        except TarsierError:
            # An option may act on the press, and turn into its chip.
            if (now := await self.shown()) == shown or not _is_among(label, now):
                raise
        self._added.append(label)
        if was_selected or is_one_of_many:
            await self._see_it_selected(own, label, was_selected)

    def _is_near(self, other: Element) -> bool:
        own = self._target.element.box
        return max(other.box.top - own.bottom, own.top - other.box.bottom) < _NEAR_PX

    async def _has_a_chip(self, option: Element, label: str) -> bool:
        others = [each for each in (await self._actor.read()).elements.values() if each.id != option.id]
        return any(each.symbol != "#" and self._is_near(each) and _is_a_chip(each, label) for each in others)

    async def _see_it_selected(self, option: Target, label: str, was_selected: bool) -> None:
        """A choice that is folded into "+2" shows only in its list, where a click takes it away."""
        with contextlib.suppress(DocumentGoneError):
            await self._actor.driver.runtime.sleep(_REDRAW_S)
            now = await option.world.tagger.selection_of(option.key)
            if not now or _is_among(label, await self.shown()) or await self._shows_beside(label, or_a_count=False):
                return
            if was_selected and not now[0]:
                await self._actor.click(option)
                self._added.pop()
            if was_selected != now[0] and (was_selected or not now[2]):
                self._seen_to_take.add(label)

    async def _create(self, label: str) -> bool:
        """A field for tags makes one at an entry such as 'Add "x"', at Enter, or at a comma."""
        menu, element = self._menu, self._target.element
        if not self._may_create or label.endswith("…") or not (field := await menu.search_field()):
            return False
        listed = dict(menu.labels_seen)
        echo = await self._echo_of(field, label)
        menu.labels_seen = {each: None for each in listed if not echo or each != label_of(echo)}
        button = echo if echo and echo.role != "text" else None

        async def is_made() -> bool:
            left = await Typist(self._actor, field, "").read_back()
            if left and left["text"].strip("\u200b\n "):
                return bool(button) and left["text"] == label and await menu.is_closed()
            return await self.shown() != shown or await self._shows_beside(label)

        shown = [each for each in await self.shown() if each != label]
        # Enter would take an option that shows, and in a box that only suggests it would search.
        is_for_tags = element.role == "combobox" or (element.role != "searchbox" and not menu.labels_seen)
        if button:
            await self._actor.click(await self._actor.target(button.id))
        elif is_for_tags and all(each is echo for each in menu.entries):
            await Typist(self._actor, field, label).confirm()
        else:
            await Typist(self._actor, field, label).press(",")
        if has_made := await self._actor.until(is_made, CLOSING_S):
            self._added.append(label)
            self._seen_to_take.add(label)
        return has_made

    async def _echo_of(self, field: Target, label: str) -> Element | None:
        """Leaves the label typed."""

        async def entry_with(text: str) -> Element | None:
            entries = await self._menu.read(text)
            return next((each for each in entries if text in label_of(each)), None)

        async def echo_text(text: str) -> Element | None:
            await self._menu.type(field, text)
            await self._actor.until(lambda: entry_with(text), 3 * _REDRAW_S)
            return await entry_with(text)

        if not await echo_text(label):
            return None
        probed = await echo_text(label + _PROBE)
        await self._menu.type(field, label)
        wanted = label_of(probed).replace(label + _PROBE, label) if probed else None

        async def is_back() -> bool:
            return wanted in [label_of(each) for each in await self._menu.read(label)]

        await self._actor.until(is_back, CLOSING_S if probed else _REDRAW_S)
        return self._menu.labelled(wanted) if wanted else None

    async def _shows_beside(self, label: str, *, or_a_count: bool = True) -> bool:
        """As a new chip anywhere, or as a new count such as "+2" close by."""
        for each in await self._menu.newcomers():
            is_a_count = re.match(r"\W*\+\s?\d", label_of(each)) and label_of(each) not in self._menu.labels_seen
            if _is_a_chip(each, label) or (or_a_count and is_a_count and self._is_near(each)):
                return True
        return False

    async def undo(self) -> None:
        menu = self._menu
        was_typed_in = menu.typed_in or menu.text_before
        await menu.undo_typing()
        if self._confirmer:
            self.chosen.clear()
        for label in [] if self._confirmer else self._added[::-1]:
            if await self._take_back(label):
                self.chosen.remove(label)
        # Many fields forget their choice at the first key.
        if was_typed_in and menu.text_before and not self.chosen and (option := await menu.find(menu.text_before)):
            await self._actor.click(await self._actor.target(option.id))
            menu.typed_in = None
        await menu.undo_typing()
        self.chosen = [each for each in self.chosen if each in self._added]
        await menu.close()

    async def _take_back(self, label: str) -> bool:
        """The earlier choice of a single list is chosen again. In any other, the last chip goes at Backspace."""
        menu, shown = self._menu, await self.shown()
        if not _is_among(label, shown):
            return False
        menu.chosen.clear()
        field = await menu.search_field()
        if len(self.before) == 1 and self.before[0] in menu.labels_seen and not _is_among(self.before[0], shown):
            await menu.open()
            option = await menu.find(self.before[0])
        elif field and shown[-1] == label and not (await Typist(self._actor, field, "").state())["text"]:
            option = None
            await self._actor.ask(field, field.world.tagger.focus)
            await Typist(self._actor, field, "").press("Backspace")
        else:
            await menu.open()
            option = menu.labelled(label)
        if option:
            await self._actor.click(await self._actor.target(option.id))

        async def has_gone() -> bool:
            return not _is_among(label, await self.shown())

        return await self._actor.until(has_gone, CLOSING_S)

    async def _confirm(self) -> str:
        """Presses the popup's OK if that still shows, and says so."""
        if not self._confirmer:
            return ""
        await self._actor.driver.runtime.sleep(_REDRAW_S)
        if not (button := next((each for each in await self._menu.read() if each.text == self._confirmer.text), None)):
            return ""
        await self._actor.click(await self._actor.target(button.id))
        return f"It was confirmed with {quoted(self._actor, button.text)}."

    async def finish(self) -> Outcome:
        actor, menu, tag = self._actor, self._menu, self._target.element.tag

        async def has_answered() -> bool:
            return await self.shown() != self.before or not self._added

        confirmed = await self._confirm()
        if self._target.element.role not in _FIELD_ROLES and len(self.chosen) == 1 and self._added:
            # A menu of commands may well have opened something else.
            return Outcome(f"{quoted(actor, self.chosen[0])} was clicked. {confirmed}".strip())
        await actor.until(has_answered, CLOSING_S)
        await actor.driver.runtime.sleep(0.05)
        was_there = await menu.is_expanded()
        await menu.close()
        if (shown := await self._target.world.tagger.shown_choices(self._target.key)) is None:
            lost = Outcome(f"The choice was clicked, but {tag} went as its list was closed. It may be lost.", False)
            return lost if was_there else DONE
        missing = [each for each in self.chosen if not _is_among(each, shown) and each not in self._seen_to_take]
        if not (missing := [each for each in missing if not await self._shows_beside(each)]) or confirmed:
            return Outcome(confirmed)
        said = quoted(actor, ", ".join(shown))
        if shown != self.before:
            # It may show a short form of its choice, but not another of its options.
            others = set(map(comparable, menu.labels_seen)) - set(map(comparable, [*self.chosen, *self.before]))
            return Outcome(f"{tag} now shows {said}.", others.isdisjoint(map(comparable, shown)))
        return Outcome(f"{quoted(actor, missing[0])} was clicked, but {tag} still shows {said}.", False)


def _is_a_chip(element: Element, label: str) -> bool:
    return element.role not in OPTION_ROLES and comparable(label_of(element)).strip(" ×✕✖#") == comparable(label)


def _is_among(label: str, shown: list[str]) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(comparable(label))}(?!\w)", comparable(" ".join(shown))))
