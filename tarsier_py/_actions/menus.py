"""The list of a drop-down that a page draws: open it, look, else type, else scroll, else unfold."""

import re
import time
import unicodedata
from itertools import dropwhile

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.fields import Typist
from tarsier_py._actions.keyboard import focused
from tarsier_py._actions.refusals import missing_option
from tarsier_py._actions.scrolling import area_around
from tarsier_py._actions.waiting import says_busy
from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box, holds
from tarsier_py._layout.notation import comparable
from tarsier_py._read.numbering import Target
from tarsier_py._tree.element import Element

OPTION_ROLES = frozenset({"option", "menuitem", "menuitemradio", "menuitemcheckbox", "treeitem"})
_CHOICE_ROLES = OPTION_ROLES | {"radio", "checkbox"}
_OPENING_S, _SEARCHING_S, CLOSING_S = 0.7, 3.0, 0.6
# A search that shows nothing new for this long has answered, unless the page shows that it is at work.
_SEARCH_QUIET_S = 1.2
_MOST_UNFOLDINGS = 40
_SHORT_QUERY = 3


class Menu:
    def __init__(self, actor: Actor, target: Target) -> None:
        self._actor, self._target = actor, target
        self._give_up_at = time.monotonic() + actor.patience_s
        self._outside: dict[int, Element] | None = None
        """What showed before the list was opened."""
        self.entries: list[Element] = []
        self.labels_seen: dict[str, None] = {}
        self.chosen: set[str] = set()
        """Comparable labels, whose chips are no entries."""
        self.typed_in: Target | None = None
        self.text_before = ""
        self._is_slow_to_answer = True

    async def is_expanded(self) -> bool:
        return await self._target.world.tagger.is_expanded(self._target.key)

    async def newcomers(self) -> list[Element]:
        """Words that are drawn anew in their old place get a new number, and are not new."""
        outside = self._outside or {}
        places = set(map(_place, outside.values()))
        elements = (await self._actor.read()).elements.values()
        new = [each for each in elements if each.id not in outside and each.symbol != "#" and label_of(each)]
        new = [each for each in new if each.role in OPTION_ROLES or _place(each) not in places]
        targets, world = [await self._actor.target(each.id) for each in new], self._target.world
        keys = [each.key for each in targets if each.world is world]
        strangers = set(await world.tagger.strangers_among(self._target.key, keys) if keys else ())
        return [each.element for each in targets if each.world is not world or each.key not in strangers]

    async def read(self, query: str = "") -> list[Element]:
        own = self._target.element.box if self._target.element.role not in OPTION_ROLES else Box(0, 0, 0, 0)
        new = await self.newcomers()
        options = [each for each in new if each.role in _CHOICE_ROLES]
        # What shows in the drop-down's own box is its choice, or an echo of what was typed.
        others = [
            each
            for each in new
            if each.role not in _CHOICE_ROLES
            and each.role != "combobox"
            and not holds(own, each.box.center)
            and comparable(label_of(each)) not in self.chosen
        ]
        self.entries = options + others
        # "No results" is not an option.
        listed = options or [each for each in others if comparable(query) in comparable(label_of(each))]
        self.labels_seen.update(dict.fromkeys(map(label_of, listed)))
        return self.entries

    async def open(self) -> None:
        if self._outside is None:
            is_open = _is_an_option(self._target.element) or await self.is_expanded()
            elements = (await self._actor.read()).elements.values()
            self._outside = {each.id: each for each in elements if not (is_open and each.role in OPTION_ROLES)}
        if await self.read() and (self._shows_options() or await self.is_expanded()):
            return
        showing, new = (await self._actor.read()).elements, {each.id for each in self.entries}
        new |= {number for number, each in showing.items() if comparable(label_of(each)) in self.chosen}
        self._outside |= {number: each for number, each in showing.items() if number not in new}
        await self._actor.click(self._target)
        if await self._actor.until(self.read, _OPENING_S) or await self.is_expanded():
            return
        if gone := showing.keys() - (await self._actor.read()).elements.keys():
            # It was open, and the click has closed it.
            self._outside = {number: each for number, each in self._outside.items() if number not in gone}
            await self._actor.click(self._target)
        elif found := await focused(self._target.world):
            await self._actor.driver.input.press("ArrowDown", found[0].world)
        await self._actor.until(self.read, _OPENING_S)

    def _shows_options(self) -> bool:
        return any(each.role in _CHOICE_ROLES for each in self.entries)

    async def unfold(self, label: str) -> None:
        """In a tree a click on the label would choose the branch."""
        self.chosen.clear()
        if (branch := await self.find(label)) is None:
            raise self.missing(label)
        node = await self._actor.target(branch.id)
        showing = {each.id for each in self.entries}
        is_in_a_tree = await node.world.tagger.is_in_a_tree(node.key)
        # The pointer may open a branch as it arrives, which its click then closes.
        for _ in range(2):
            if (key := await node.world.tagger.expander_of(node.key) if is_in_a_tree else node.key) is None:
                break
            await self._actor.click(node.part(key) if is_in_a_tree else node)
            if await self._actor.until(lambda: self._shows_other_than(showing), _OPENING_S):
                break
        self.typed_in = None

    def missing(self, label: str) -> TarsierError:
        if comparable(label) in map(comparable, self.labels_seen):
            return TarsierError(
                f'{self._target} listed "{label[:80]}", but then no longer. Click it, and read the page.'
            )
        return missing_option(self._target, label, list(self.labels_seen))

    async def find(self, label: str) -> Element | None:
        query = label.removesuffix("…")
        found = self.labelled(label) or await self._by_typing(query, label) or await self._by_scrolling(label)
        if found or (found := await self._by_unfolding(label)):
            return found
        wanted = comparable(query)
        near = {each for each in self.labels_seen if wanted in comparable(each)}
        await self.read(query)
        # A longer label is another option, unless the rest is a description or a hint that a style adds:
        # test_a_drawn_list_never_settles_for_a_longer_label.
        described = []
        for entry in [each for each in self.entries if label_of(each) in near]:
            option = await self._actor.target(entry.id)
            if comparable(await option.world.tagger.headline_of(option.key) or "") == wanted:
                described.append(entry)
        if len(described) == 1:
            return described[0]
        fitting = [each for each in near if _reads_as(each, label)]
        if len(fitting) != 1:
            return None
        return (
            self.labelled(fitting[0])
            or await self._by_typing(query, fitting[0])
            or await self._by_scrolling(fitting[0])
        )

    def labelled(self, label: str) -> Element | None:
        wanted = comparable(label)
        named = [each for each in self.entries if wanted in (comparable(each.text), comparable(each.name))]
        options = [each for each in named if each.role in _CHOICE_ROLES] or named
        if len({round(each.box.top) for each in options}) > 1 and options[0].role in _CHOICE_ROLES:
            raise TarsierError(
                f'Several options of {self._target} read "{label[:80]}". Click it, and then the right one.'
            )
        return options[0] if options else None

    async def _by_typing(self, whole: str, label: str) -> Element | None:
        """Many searches know only one word of a label: test_a_search_is_tried_with_less_of_the_label."""
        if not (field := await self.search_field()):
            return None
        for query in _queries(whole):
            await self.type(field, query)
            if found := await self._answer_to(query, label):
                return found
            labels = [comparable(label_of(each)) for each in self.entries]
            if any(comparable(whole) in each for each in labels):
                return None
            if any(comparable(query) in each for each in labels) and (found := await self._by_scrolling(label)):
                return found
        if self.labels_seen:
            await self.undo_typing()
            await self.open()
        return self.labelled(label)

    async def _answer_to(self, query: str, label: str) -> Element | None:
        wanted, started = comparable(query), time.monotonic()
        last: list[str] = []
        changed_at = started
        while time.monotonic() < started + _SEARCHING_S:
            labels = [label_of(each) for each in await self.read(query)]
            if found := self.labelled(label):
                # The list may still be the one from before the last key.
                await self._actor.driver.runtime.sleep(0.1)
                await self.read(query)
                return self.labelled(label) or found
            last, changed_at = labels, changed_at if labels == last else time.monotonic()
            quiet_s = 0.3 if labels and all(wanted in comparable(each) for each in labels) else _SEARCH_QUIET_S
            may_end = not any(map(says_busy, labels)) if labels else not self._is_slow_to_answer
            if may_end and time.monotonic() - changed_at > quiet_s:
                break
            await self._actor.driver.runtime.sleep(0.05)
        # One long silence is enough to wait for.
        self._is_slow_to_answer &= bool(last)
        return None

    async def search_field(self) -> Target | None:
        found = await focused(self._target.world)
        elements = (await self._actor.read()).elements.values()
        if new := [each for each in elements if each.symbol == "#" and each.id not in (self._outside or ())]:
            return await self._actor.target(new[0].id)
        # A field that had the focus before, and has kept it, is another field.
        if found and found[1] and await self._target.world.tagger.is_field_of(found[0].key, self._target.key):
            return self._target.part(found[0].key)
        return None

    async def type(self, field: Target, text: str) -> None:
        typist = Typist(self._actor, field, text)
        if self.typed_in is None:
            self.typed_in, self.text_before = field, (await typist.state())["text"].strip("\u200b\n")
        await typist.search()

    async def undo_typing(self) -> None:
        """To empty a field that shows its choice would clear that: test_a_failed_choice_leaves_the_field_as_it_was."""
        if field := self.typed_in:
            self.typed_in = None
            await Typist(self._actor, field, self.text_before).search()

    async def _by_scrolling(self, label: str) -> Element | None:
        first = await self._actor.target(self.entries[-1].id) if self.entries else None
        if not first or not await self._actor.ask(first, first.world.tagger.is_in_a_scrolling_list):
            return None
        if not (area := await area_around(self._actor, first)):
            return None
        async for _ in area.sweep(" ".join(label.removesuffix("…").lower().split()), self._give_up_at):
            await self.read()
            if found := self.labelled(label):
                return found
        await self.read()
        return None

    async def _by_unfolding(self, label: str) -> Element | None:
        """Depth first, since a cascading menu shows one branch at a time."""
        tried: set[tuple[str, int]] = set()
        while len(tried) < _MOST_UNFOLDINGS and time.monotonic() < self._give_up_at:
            untried = [each for each in self.entries if (label_of(each), round(each.box.left)) not in tried]
            if not untried or not any(
                "collapsed" in each.state
                or each.role in ("treeitem", "generic", "text")
                or "aria-haspopup" in each._attributes
                or each.role.startswith("menuitem")
                for each in self.entries
            ):
                return None
            entry = max(untried, key=lambda each: (round(each.box.left), -each.box.top))
            tried.add((label_of(entry), round(entry.box.left)))
            node = await self._actor.target(entry.id)
            if (key := await node.world.tagger.expander_of(node.key)) is not None:
                count = {each.id for each in self.entries}
                await self._actor.click(node.part(key))
                await self._actor.until(lambda: self._shows_other_than(count), _OPENING_S)  # noqa: B023
                if found := self.labelled(label):
                    return found
        return None

    async def _shows_other_than(self, ids: set[int]) -> bool:
        return any(each.id not in ids for each in await self.read())

    async def is_closed(self) -> bool:
        known = set(self.labels_seen)
        entries = await self.read()
        self.labels_seen = {each: None for each in self.labels_seen if each in known}
        return not self._shows_options() and not any(label_of(each) in known for each in entries)

    async def close(self) -> None:
        if self._outside is None or _is_an_option(self._target.element):
            return
        # Escape goes to a dialog behind once the list has closed, so a list that is closing by itself is left to.
        if not await self.is_expanded() and await self._actor.until(self.is_closed, CLOSING_S):
            return
        # A dialog may take the list's Escape for its own, and lose what was entered:
        # test_closing_a_list_does_not_silently_close_its_dialog.
        if await self._target.world.tagger.blur_in_dialog(self._target.key) and await self._actor.until(
            self.is_closed, CLOSING_S
        ):
            return
        await self._actor.driver.input.press("Escape", self._target.world)
        if not await self._actor.until(self.is_closed, CLOSING_S) and await self.is_expanded():
            await self._actor.click(self._target)


def _queries(label: str) -> list[str]:
    words = re.findall(r"[^\s,;:()<>]{2,}", label)
    shorter = [words[0], max(words, key=len)] if len(words) > 1 else [label[: min(_SHORT_QUERY, len(label) - 1)]]
    return [each for each in dict.fromkeys([label, *shorter]) if each]


def _place(element: Element) -> tuple[str, int, int]:
    return label_of(element), round(element.box.left), round(element.box.top)


def _reads_as(own: str, label: str) -> bool:
    """A label may lack its flag or its emoji, or end in "…" as the text gives a long one."""
    if label.endswith("…"):
        return comparable(own).startswith(comparable(label[:-1]))
    words = dropwhile(lambda character: unicodedata.category(character) in ("So", "Mn", "Cf", "Zs"), own)
    return comparable("".join(words)) == comparable(label)


def _is_an_option(element: Element) -> bool:
    """An entry with a submenu is a drop-down: test_entry_of_a_menu_bar_is_a_drop_down."""
    return element.role in OPTION_ROLES and element._attributes.get("aria-haspopup", "false") == "false"


def label_of(entry: Element) -> str:
    return entry.text or (entry.name if entry.role in _CHOICE_ROLES else "")
