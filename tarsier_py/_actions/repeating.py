"""One key many times, on a control that may be drawn anew after each."""

import contextlib
import time
from collections.abc import Awaitable, Callable, Mapping

from tarsier_py._actions.actor import Actor
from tarsier_py._base.errors import DialogCancelledError, DocumentGoneError, PageClosedError, TarsierError
from tarsier_py._read.numbering import Target
from tarsier_py._snapshot.snapshot import Snapshot
from tarsier_py._tree.element import Element

_LONGEST_ANSWER_S = 0.6
_LONGEST_REQUEST_S = 5.0


def heir_of(element: Element, before: Mapping[int, Element], now: Mapping[int, Element]) -> Element | None:
    """Itself, or the control with its label if there is never more than one. Else it might be another record's."""
    if element.id in now:
        return now[element.id]
    label = element.role, element.name, element.text
    earlier, later = ([e for e in each.values() if (e.role, e.name, e.text) == label] for each in (before, now))
    return later[0] if len(earlier) == len(later) == 1 and (element.name or element.text) else None


class Presses:
    """Keys follow the focus, as arrows in a list do. One that operates a button stays with that button."""

    def __init__(
        self,
        actor: Actor,
        keys: str,
        press_on: Callable[[Target], Awaitable[None]],
        focused: Callable[[], Awaitable[Target | None]],
    ) -> None:
        self._actor, self._keys, self._press_on, self._focused = actor, keys, press_on, focused
        self._shows_each = True

    async def send(self, target: Target | None, times: int) -> None:
        give_up_at = time.monotonic() + self._actor.patience_s
        self._seen = await self._actor.read()
        for done in range(times):
            try:
                if time.monotonic() > give_up_at:
                    raise TarsierError("There was no time for more. Press it again for the rest.")
                holder = target or await self._holder()
                await self._press(target or (holder if self._operates(holder) else None), holder)
            except (PageClosedError, DialogCancelledError):
                raise
            except TarsierError as error:
                raise TarsierError(f"The key was pressed {done} of {times} times. {error}") if done else error from None
            target = None
            if holder and done + 1 < times and (self._operates(holder) or await self._has_lost_focus(holder)):
                target = await self._heir(holder)
                if not target:
                    raise TarsierError(f"The key was pressed {done + 1} of {times} times, and its control then went.")

    def _operates(self, holder: Target | None) -> bool:
        is_a_button = holder is not None and holder.element.role in ("button", "link")
        return is_a_button and self._keys in ("Enter", "Space", " ")

    async def _holder(self) -> Target | None:
        found = await self._focused()
        key = found and await found.world.tagger.tag_key_of(found.key)
        number = self._actor.number_of(found.world, key) if found and key else None
        return found if number not in self._seen.elements or number is None else await self._actor.target(number)

    async def _press(self, target: Target | None, holder: Target | None) -> None:
        if self._actor.driver.requests:
            self._actor.driver.requests.note_action()
        async with self._actor.following_navigation(target):
            if target:
                await self._press_on(target)
            else:
                self._actor.has_sent_input = True
                await self._actor.driver.input.press(self._keys, holder.world if holder else None)

    async def _has_lost_focus(self, holder: Target) -> bool:
        with contextlib.suppress(DocumentGoneError):
            return await holder.world.tagger.has_lost_focus(holder.key)
        return True

    async def _heir(self, holder: Target) -> Target | None:
        """Once the page has answered, since the next key would else repeat the last one's work."""
        before, requests = self._seen, self._actor.driver.requests

        async def is_idle() -> bool:
            return not (requests and requests.are_pending)

        async def has_answered() -> bool:
            self._seen = await self._actor.read()
            return _differs(self._seen, before) and bool(heir_of(holder.element, before.elements, self._seen.elements))

        await self._actor.until(is_idle, _LONGEST_REQUEST_S)
        self._shows_each = await self._actor.until(has_answered, _LONGEST_ANSWER_S * self._shows_each)
        heir = heir_of(holder.element, before.elements, self._seen.elements)
        return await self._actor.target(heir.id) if heir else None


def _differs(after: Snapshot, before: Snapshot) -> bool:
    return after._outline.said != before._outline.said
