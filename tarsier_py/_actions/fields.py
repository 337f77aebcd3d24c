"""Text into fields and editors: type as a person would, read it back, and try another way if it differs."""

import contextlib
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from tarsier_py._actions import values
from tarsier_py._actions.actor import Actor
from tarsier_py._actions.outcome import DONE, Outcome
from tarsier_py._actions.refusals import error_for, is_refusal
from tarsier_py._actions.shortcuts import SELECT_ALL, for_browser, to_the_end
from tarsier_py._base.errors import DocumentGoneError, StaleTagError
from tarsier_py._drivers.keys import is_a_key
from tarsier_py._drivers.wire import WireField
from tarsier_py._layout.notation import cut_short, escaped
from tarsier_py._read.numbering import Target

_MOST_TRIES = 3
# No mask takes more, and a longer text goes in at once.
_MOST_KEYS = 48
_SLOW_KEY_S = 0.03
_REDRAW_S = 0.25
_LONGEST_QUOTE = 200
# Such a sign opens a list of people, topics or commands, which the few words after it narrow.
_LAST_MENTION = re.compile(r"(?<![!-~])[@＠#/:+][^\s@]*(?: [^\s@]+){0,2}\Z")


@dataclass
class Typist:
    """One text on its way into one field."""

    actor: Actor
    target: Target
    text: str
    written: str | None = None
    """The text with its placeholders, if it holds a secret."""
    append: bool = False

    async def state(self) -> WireField:
        return await self.actor.ask(self.target, self.target.world.tagger.field_state)

    async def fill(self) -> Outcome:
        before = await self.state()
        if before["isRelay"] and self.text:
            await self.actor.ask(self.target, self.target.world.tagger.note_secret, self.text, self.written)
            return await self.at_caret()
        if before["kind"] not in ("lines", "rich", "code"):
            self.text = re.sub(r"[\r\n]+", " ", self.text.strip("\r\n"))
        wanted = before["text"] + self.text if self.append else self.text
        now: WireField | None = before
        for way in self._typing_methods(before):
            if not await self._try(way, before):
                now = await self.state()
                continue
            now = await self.read_back(wanted)
            # A field that has gone has done its work, as the last box of a code does.
            if now is None or _holds(now, wanted, self.append):
                return DONE
            if 0 <= now["mostCharacters"] == len(now["text"]) < len(wanted):
                break
            purpose = self.target.element._attributes.get("autocomplete", "")
            if (now["kind"] == "boxes" or "one-time-code" in purpose) and not now["text"]:
                # To type it again would spend another of the few attempts that a code allows:
                # test_a_code_that_the_page_clears_is_sent_once.
                said = f"{self.target.element.tag} was typed into and is empty again. The page may have sent the code."
                return Outcome(f"{said} Read the page to see.", is_complete=False)
        return Outcome(self.difference(now, wanted), is_complete=False)

    async def search(self) -> None:
        """Any change will do, since a search box may complete what is typed."""
        before = await self.state()
        for way in self._typing_methods(before) if before["text"] != self.text else ():
            await self._try(way, before)
            if not (now := await self.read_back()) or now["text"] != before["text"]:
                return

    async def confirm(self) -> None:
        """Enter, which does not send the field's form."""
        await self.target.world.tagger.block_submits(self.target.key, True)
        await self.press("Enter")
        await self.target.world.tagger.block_submits(self.target.key, False)

    async def at_caret(self) -> Outcome:
        await self.actor.ask(self.target, self.target.world.tagger.focus)
        before = await self.state()
        if before["isReadOnly"] or not self.text:
            return Outcome("Nothing was typed.", is_complete=False)
        self.append = True
        await (self._insert if before["kind"] == "picker" else self._typing_methods(before)[0])()
        await self.actor.driver.runtime.sleep(_SLOW_KEY_S)
        if before["isRelay"]:
            return Outcome("The keys were sent. This field passes them on, so they could not be read back.")
        now = await self.read_back()
        return (
            DONE
            if not now or now["text"] != before["text"]
            else Outcome("The field took none of the text.", is_complete=False)
        )

    def _typing_methods(self, field: WireField) -> list[Callable[[], Awaitable[bool]]]:
        if field["kind"] == "picker":
            return [_send_nothing]
        if not self.text:
            return [_send_nothing if self.append else self._delete]
        if field["kind"] == "code" or (field["kind"] == "rich" and "\n" in self.text):
            return [self._paste]
        are_keys = all(map(is_a_key, self.text)) and len(self.text) <= _MOST_KEYS
        if field["kind"] in ("rich", "lines") or not are_keys:
            return [self._insert] if self.append else [self._insert, self._paste]
        if self.append:
            return [self._keys]
        return (
            [self._keys, self._slow_keys]
            if field["kind"] == "boxes"
            else [self._keys, self._slow_keys, self._paste, self._respelt]
        )

    async def _try(self, way: Callable[[], Awaitable[bool]], field: WireField) -> bool:
        for _ in range(_MOST_TRIES):
            # A list may recycle the row as it takes the focus, so the second call checks the tag again.
            await self.actor.ask(self.target, self.target.world.tagger.focus)
            if not await self.actor.ask(
                self.target, self.target.world.tagger.prepare_to_fill, self.text, self.written, self.append
            ):
                continue
            if self.append or field["kind"] in ("rich", "code"):
                keys = await (to_the_end(self.actor) if self.append else for_browser(self.actor, SELECT_ALL))
                if not await self.press(keys):
                    continue
                # An editor learns of a new selection only from an event.
                await self.actor.driver.runtime.sleep(_SLOW_KEY_S)
            if await way():
                return True
            if self.append and (await self.state())["text"] != field["text"]:
                return False
        raise error_for(self.target, "unfocused")

    async def press(self, key: str) -> bool:
        keyboard, world = self.actor.driver.input, self.target.world
        return await self.actor.guarded(self.target, "keyboard", lambda: keyboard.press(key, world))

    async def _delete(self) -> bool:
        return await self.press("Backspace")

    async def _keys(self, text: str | None = None, pause_s: float = 0) -> bool:
        keyboard, world = self.actor.driver.input, self.target.world

        async def send() -> None:
            for keys in (text or self.text) if pause_s else [text or self.text]:
                await keyboard.keys(keys, world)
                await self.actor.driver.runtime.sleep(pause_s)

        return await self.actor.guarded(self.target, "typing", send)

    async def _slow_keys(self, text: str | None = None) -> bool:
        """For a mask that keeps its old digits under a selection, or that moves the caret a moment after each key."""
        if not await self._delete():
            return False
        await self.actor.driver.runtime.sleep(_SLOW_KEY_S)
        state = await self.state()
        if state["kind"] == "line" and re.search("[1-9]", state["text"].partition("(")[2] or state["text"]):
            await self.press("End")
            for _ in state["text"]:
                await self.press("Backspace")
        return await self._keys(text, _SLOW_KEY_S)

    async def _respelt(self) -> bool:
        other = values.respelt(self.text, (await self.state())["text"])
        return await self._slow_keys(other)

    async def _insert(self) -> bool:
        """At once, which no change of focus can split. Its end is real keys, for pages that watch keys."""
        keyboard, world = self.actor.driver.input, self.target.world
        mention = _LAST_MENTION.search(self.text[-_MOST_KEYS:])
        key = next((end for end in (mention and mention[0], self.text[-1]) if end and all(map(is_a_key, end))), "")
        start = self.text[: len(self.text) - len(key)]

        async def send() -> None:
            if start:
                await keyboard.type(start, world)
            if key:
                await keyboard.keys(key, world)

        return await self.actor.guarded(self.target, "typing", send)

    async def _paste(self) -> bool:
        keyboard, world = self.actor.driver.input, self.target.world
        self.actor.has_sent_input = True
        if await self.actor.ask(self.target, self.target.world.tagger.paste, self.text):
            return True
        return await self.actor.guarded(self.target, "typing", lambda: keyboard.type(self.text, world))

    async def read_back(self, wanted: str | None = None) -> WireField | None:
        state: WireField | None = None

        async def is_there() -> bool:
            nonlocal state
            if await self.target.world.tagger.staleness(self.target.key):
                await self.actor.read()
            reply = await self.target.world.tagger.field_state(self.target.key)
            state = None if is_refusal(reply) else reply
            return state is None or wanted is None or _holds(state, wanted, self.append)

        with contextlib.suppress(DocumentGoneError, StaleTagError):
            await self.actor.until(is_there, _REDRAW_S)
            return state
        return None

    def difference(self, now: WireField | None, wanted: str) -> str:
        tag = self.target.element.tag
        limit = (
            f" It takes at most {now['mostCharacters']} characters."
            if now and 0 <= now["mostCharacters"] < len(wanted)
            else ""
        )
        if self.written or not now or now["isSecret"]:
            return f"{tag} does not hold exactly what was typed.{limit}"
        held, asked = (quoted(self.actor, text) for text in (now["text"], wanted))
        return f"{tag} now holds {held}, not {asked}.{limit}"


def quoted(actor: Actor, text: str) -> str:
    return '"{}"'.format(escaped(cut_short(actor.secrets.hidden(text), _LONGEST_QUOTE)).replace("\n", "\\n"))


async def _send_nothing() -> bool:
    return True


def _holds(field: WireField, wanted: str, is_added: bool) -> bool:
    if field["kind"] in ("line", "boxes", "picker"):
        return values.holds(field["text"], wanted, field["decimalMark"])
    # Code keeps its indents. A rich editor may show its lines as paragraphs, and an empty one its hint.
    held, asked = (
        [
            line.rstrip() if field["kind"] == "code" else " ".join(line.split())
            for line in text.splitlines()
            if line.strip()
        ]
        for text in (field["text"], wanted)
    )
    if is_added and field["kind"] != "lines":
        return "".join("".join(held).split()).endswith("".join("".join(asked).split())[-20:]) or (
            field["isPart"] and bool(held)
        )
    return held == asked or (field["isPart"] and bool(held) and set(held) <= set(asked))
