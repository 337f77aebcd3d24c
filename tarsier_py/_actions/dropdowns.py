"""Any drop-down that a page draws: open it, look, else type, else scroll, else unfold; click; check."""

import contextlib
import re
import time
import unicodedata
from collections.abc import Sequence
from itertools import dropwhile

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.fields import Typist, quoted
from tarsier_py._actions.keyboard import focused
from tarsier_py._actions.outcome import Outcome
from tarsier_py._actions.refusals import missing_option
from tarsier_py._actions.scrolling import area_around
from tarsier_py._actions.waiting import says_busy
from tarsier_py._base.errors import DocumentGoneError, StaleTagError, TarsierError
from tarsier_py._base.geometry import Box, holds
from tarsier_py._layout.notation import comparable
from tarsier_py._read.numbering import Target
from tarsier_py._tree.element import Element

_OPTION_ROLES = frozenset({"option", "menuitem", "menuitemradio", "menuitemcheckbox", "treeitem"})
_OPENING_S, _SEARCHING_S, _CLOSING_S = 0.7, 3.0, 0.6
# A search that shows nothing new for this long has answered, unless the page shows that it is at work.
_SEARCH_QUIET_S = 1.2
_MOST_UNFOLDINGS = 40


async def choose(caller: Actor, target: Target, labels: Sequence[str]) -> Outcome:
    menu = _Menu(caller.with_own_tags(), target)
    before, chosen = await menu.shown(), []
    try:
        for path in labels:
            *branches, label = (step.strip() for step in path.split(" > "))
            for branch in branches:
                await menu.open()
                await menu.unfold(branch)
            if branches or comparable(label) not in map(comparable, before) or await menu.shows_no_choice():
                await menu.open()
                label = await menu.click(label)
            chosen.append(label)
    except TarsierError as error:
        with contextlib.suppress(TarsierError):
            await menu.close(undo_typing=True)
        already = f" Already chosen: {', '.join(quoted(caller, each) for each in chosen)}." if chosen else ""
        raise type(error)(f"{error}{already}") from None
    with contextlib.suppress(DocumentGoneError):
        return await menu.finish(chosen, before)
    return Outcome()


class _Menu:
    def __init__(self, actor: Actor, target: Target) -> None:
        self._actor, self._target = actor, target
        self._give_up_at = time.monotonic() + actor.patience_s
        self._ids_outside: set[int] | None = None
        self._entries: list[Element] = []
        self._labels_seen: dict[str, None] = {}
        self._searched: Typist | None = None

    async def shown(self) -> list[str]:
        return await self._target.world.tagger.shown_choices(self._target.key) or []

    async def shows_no_choice(self) -> bool:
        """What a field holds while its list is open has only been typed, and a button's label is no choice."""
        is_field = self._target.element.role in ("combobox", "listbox")
        return not is_field or bool(self._target.element.value and await self._is_expanded())

    async def _is_expanded(self) -> bool:
        return await self._target.world.tagger.is_expanded(self._target.key)

    async def _read_entries(self) -> list[Element]:
        elements = (await self._actor.read()).elements.values()
        own = self._target.element.box if self._target.element.role not in _OPTION_ROLES else Box(0, 0, 0, 0)
        new = [each for each in elements if each.id not in (self._ids_outside or ()) and each.symbol != "#"]
        options = [each for each in new if each.role in _OPTION_ROLES]
        # What shows in the drop-down's own box is its choice, or an echo of what was typed.
        others = [each for each in new if not holds(own, each.box.center) and each.role != "combobox"]
        self._entries = [each for each in options + [o for o in others if o not in options] if _label(each)]
        self._labels_seen.update(dict.fromkeys(map(_label, options or self._entries)))
        return self._entries

    async def open(self) -> None:
        if self._ids_outside is None:
            is_open = _is_an_option(self._target.element) or await self._is_expanded()
            elements = (await self._actor.read()).elements.values()
            self._ids_outside = {each.id for each in elements if not (is_open and each.role in _OPTION_ROLES)}
        if await self._read_entries() and (self._shows_options() or await self._is_expanded()):
            return
        showing = set((await self._actor.read()).elements)
        self._ids_outside |= showing - {each.id for each in self._entries}
        await self._actor.click(self._target)
        if await self._actor.until(self._read_entries, _OPENING_S) or await self._is_expanded():
            return
        if gone := showing - set((await self._actor.read()).elements):
            # It was open, and the click has closed it.
            self._ids_outside -= gone
            await self._actor.click(self._target)
        elif found := await focused(self._target.world):
            await self._actor.driver.input.press("ArrowDown", found[0].world)
        await self._actor.until(self._read_entries, _OPENING_S)

    def _shows_options(self) -> bool:
        return any(each.role in _OPTION_ROLES for each in self._entries)

    async def unfold(self, label: str) -> None:
        """In a tree a click on the label would choose the branch."""
        node = await self._actor.target((await self._option(label)).id)
        showing = {each.id for each in self._entries}
        is_in_a_tree = await node.world.tagger.is_in_a_tree(node.key)
        # The pointer may open a branch as it arrives, which its click then closes.
        for _ in range(2):
            if (key := await node.world.tagger.expander_of(node.key) if is_in_a_tree else node.key) is None:
                break
            await self._actor.click(node.part(key) if is_in_a_tree else node)
            if await self._actor.until(lambda: self._shows_other_than(showing), _OPENING_S):
                break
        self._searched = None

    async def _option(self, label: str) -> Element:
        if (option := await self._find(label)) is None:
            raise missing_option(self._target, label, list(self._labels_seen))
        return option

    async def click(self, label: str) -> str:
        option, shown = await self._option(label), await self.shown()
        is_ticked = "checked" in option.state and option.role != "generic"
        try:
            if not is_ticked:
                await self._actor.click(await self._actor.target(option.id))
        except StaleTagError:
            # A virtual list may redraw its rows once more after it has been scrolled.
            await self._read_entries()
            if await self.shown() != shown or not (again := self._entry_labelled(_label(option))):
                raise
            await self._actor.click(await self._actor.target(again.id))
        self._searched = None
        return _label(option)

    async def _find(self, label: str) -> Element | None:
        query = label.removesuffix("…")
        found = self._entry_labelled(label) or await self._by_typing(query, label) or await self._by_scrolling(label)
        if found or (found := await self._by_unfolding(label)):
            return found
        wanted = comparable(query)
        near = [each for each in self._labels_seen if wanted in comparable(each)]
        fitting = [each for each in near if _reads_as(each, label)]
        await self._read_entries()
        # A longer label is another option, unless the rest is a description on a line of its own:
        # test_a_drawn_list_never_settles_for_a_longer_label.
        for entry in [each for each in self._entries if _label(each) in near and not fitting]:
            option = await self._actor.target(entry.id)
            if comparable(await option.world.tagger.headline_of(option.key) or "") == wanted:
                fitting.append(_label(entry))
        if len(fitting) != 1:
            return None
        return (
            self._entry_labelled(fitting[0])
            or await self._by_typing(query, fitting[0])
            or await self._by_scrolling(fitting[0])
        )

    def _entry_labelled(self, label: str) -> Element | None:
        named = [each for each in self._entries if comparable(label) in (comparable(each.text), comparable(each.name))]
        options = [each for each in named if each.role in _OPTION_ROLES] or named
        if len({round(each.box.top) for each in options}) > 1 and options[0].role in _OPTION_ROLES:
            raise TarsierError(
                f'Several options of {self._target} read "{label[:80]}". Click it, and then the right one.'
            )
        return options[0] if options else None

    async def _by_typing(self, query: str, label: str) -> Element | None:
        if not (field := await self._search_field()):
            return None
        self._searched = Typist(self._actor, field, query)
        await self._searched.fill()
        wanted, started = comparable(query), time.monotonic()
        last: list[str] = []
        changed_at = started
        while time.monotonic() < started + _SEARCHING_S:
            labels = [_label(each) for each in await self._read_entries()]
            if found := self._entry_labelled(label):
                # The list may still be the one from before the last key.
                await self._actor.driver.runtime.sleep(0.1)
                await self._read_entries()
                return self._entry_labelled(label) or found
            last, changed_at = labels, changed_at if labels == last else time.monotonic()
            quiet_s = 0.3 if labels and all(wanted in comparable(each) for each in labels) else _SEARCH_QUIET_S
            if labels and time.monotonic() - changed_at > quiet_s and not any(map(says_busy, labels)):
                break
            await self._actor.driver.runtime.sleep(0.05)
        if not any(wanted in comparable(each) for each in last):
            await self._undo_typing()
            await self.open()
        return None

    async def _search_field(self) -> Target | None:
        found = await focused(self._target.world)
        elements = (await self._actor.read()).elements.values()
        if new := [each for each in elements if each.symbol == "#" and each.id not in (self._ids_outside or ())]:
            return await self._actor.target(new[0].id)
        # A field that had the focus before, and has kept it, is another field.
        if found and found[1] and await self._target.world.tagger.is_field_of(found[0].key, self._target.key):
            return self._target.part(found[0].key)
        return None

    async def _undo_typing(self) -> None:
        if self._searched:
            typist, self._searched = self._searched, None
            await Typist(self._actor, typist.target, "").fill()

    async def _by_scrolling(self, label: str) -> Element | None:
        first = await self._actor.target(self._entries[-1].id) if self._entries else None
        if not first or not await self._actor.ask(first, first.world.tagger.is_in_a_scrolling_list):
            return None
        if not (area := await area_around(self._actor, first)):
            return None
        async for _ in area.sweep(" ".join(label.removesuffix("…").lower().split()), self._give_up_at):
            await self._read_entries()
            if found := self._entry_labelled(label):
                return found
        await self._read_entries()
        return None

    async def _by_unfolding(self, label: str) -> Element | None:
        """Depth first, since a cascading menu shows one branch at a time."""
        tried: set[tuple[str, int]] = set()
        while len(tried) < _MOST_UNFOLDINGS and time.monotonic() < self._give_up_at:
            untried = [each for each in self._entries if (_label(each), round(each.box.left)) not in tried]
            if not untried or not any(
                "collapsed" in each.state
                or each.role in ("treeitem", "generic", "text")
                or "aria-haspopup" in each._attributes
                or each.role.startswith("menuitem")
                for each in self._entries
            ):
                return None
            entry = max(untried, key=lambda each: (round(each.box.left), -each.box.top))
            tried.add((_label(entry), round(entry.box.left)))
            node = await self._actor.target(entry.id)
            if (key := await node.world.tagger.expander_of(node.key)) is not None:
                count = {each.id for each in self._entries}
                await self._actor.click(node.part(key))
                await self._actor.until(lambda: self._shows_other_than(count), _OPENING_S)  # noqa: B023
                if found := self._entry_labelled(label):
                    return found
        return None

    async def _shows_other_than(self, ids: set[int]) -> bool:
        return any(each.id not in ids for each in await self._read_entries())

    async def _is_closed(self) -> bool:
        entries = await self._read_entries()
        return not self._shows_options() and not any(_label(each) in self._labels_seen for each in entries)

    async def close(self, *, undo_typing: bool = False) -> None:
        if undo_typing:
            await self._undo_typing()
        if self._ids_outside is None or _is_an_option(self._target.element):
            return
        # Escape goes to a dialog behind once the list has closed, so a list that is closing by itself is left to.
        if not await self._is_expanded() and await self._actor.until(self._is_closed, _CLOSING_S):
            return
        # A dialog may take the list's Escape for its own, and lose what was entered:
        # test_closing_a_list_does_not_silently_close_its_dialog.
        if await self._target.world.tagger.blur_in_dialog(self._target.key) and await self._actor.until(
            self._is_closed, _CLOSING_S
        ):
            return
        await self._actor.driver.input.press("Escape", self._target.world)
        if not await self._actor.until(self._is_closed, _CLOSING_S) and await self._is_expanded():
            await self._actor.click(self._target)

    async def finish(self, chosen: list[str], before: list[str]) -> Outcome:
        async def has_answered() -> bool:
            return await self.shown() != before or self._ids_outside is None

        if self._target.element.role not in ("combobox", "listbox", "textbox", "searchbox") and len(chosen) == 1:
            # A menu of commands may well have opened something else.
            return Outcome(f"{quoted(self._actor, chosen[0])} was clicked.")
        await self._actor.until(has_answered, _CLOSING_S)
        await self._actor.driver.runtime.sleep(0.05)
        was_there = await self._is_expanded()
        await self.close()
        shown, tag = await self.shown(), self._target.element.tag
        if was_there and await self._target.world.tagger.shown_choices(self._target.key) is None:
            return Outcome(f"The choice was clicked, but {tag} went as its list was closed. It may be lost.", False)
        missing = [each for each in chosen if not _is_among(each, shown)]
        if not missing or await self._target.world.tagger.shown_choices(self._target.key) is None:
            return Outcome()
        said = quoted(self._actor, ", ".join(shown))
        if shown != before:
            # It may show a short form of its choice, but not another of its options.
            others = set(map(comparable, self._labels_seen)) - set(map(comparable, [*chosen, *before]))
            return Outcome(f"{tag} now shows {said}.", others.isdisjoint(map(comparable, shown)))
        return Outcome(f"{quoted(self._actor, missing[0])} was clicked, but {tag} still shows {said}.", False)


def _reads_as(own: str, label: str) -> bool:
    """A label may lack its flag or its emoji, or end in "…" as the text gives a long one."""
    if label.endswith("…"):
        return comparable(own).startswith(comparable(label[:-1]))
    words = dropwhile(lambda character: unicodedata.category(character) in ("So", "Mn", "Cf", "Zs"), own)
    return comparable("".join(words)) == comparable(label)


def _is_among(label: str, shown: list[str]) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(comparable(label))}(?!\w)", comparable(" ".join(shown))))


def _is_an_option(element: Element) -> bool:
    """An entry with a submenu is a drop-down: test_entry_of_a_menu_bar_is_a_drop_down."""
    return element.role in _OPTION_ROLES and element._attributes.get("aria-haspopup", "false") == "false"


def _label(entry: Element) -> str:
    return entry.text or (entry.name if entry.role in _OPTION_ROLES or entry.role == "checkbox" else "")
