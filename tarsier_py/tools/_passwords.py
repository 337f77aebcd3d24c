"""Turns the passwords, card numbers and codes that a model types as they are into secrets, for a recording's sake."""

import contextlib
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, quote_plus

from playwright.async_api import Error, Page

from tarsier_py import Box, Element, Tarsier, TarsierError
from tarsier_py._base.secrets import Secrets
from tarsier_py.tools._browser import number_in
from tarsier_py.tools._private_fields import card_numbers_in, is_private

_PROMPT_TEXT = {"answer_dialog": "text", "click": "dialog_text"}
_IN_AN_ADDRESS = re.compile(r"//[^/:@]*:([^/]+)@")


class Passwords:
    def __init__(self, tarsier: Tarsier, secrets: Secrets) -> None:
        self._tarsier, self._secrets = tarsier, secrets
        self.placeholders: dict[str, str] = {}
        self._page_with_a_card: str | None = None

    async def masked(
        self, name: str, given: Mapping[str, Any], page: Page, known: Mapping[int, Element], question: str
    ) -> tuple[str, dict[str, Any]]:
        """A call that does the same, with a placeholder for each private text. `question` is an open prompt's."""
        arguments = dict(given)
        if found := _IN_AN_ADDRESS.search(str(arguments.get("url", ""))):
            self._learn(found[1])
        fields, tag, key = arguments.get("fields"), arguments.get("tag"), str(arguments.get("key"))
        typed = [each.get("value") for each in fields if isinstance(each, Mapping)] if isinstance(fields, list) else []
        if card_numbers_in(str([arguments.get("text"), *typed])):
            self._page_with_a_card = page.url
        if name == "type_text" and "text" in arguments:
            arguments["text"] = await self._masked(arguments["text"], tag, page, known)
        elif name == "press_key" and len(key) == 1 and key.isalnum() and arguments.get("times", 1) == 1:
            if (tag is not None or _focused(known)) and (text := await self._masked(key, tag, page, known)) != key:
                return "type_text", {"text": text} | ({} if tag is None else {"tag": tag, "append": True})
        elif isinstance(answer := arguments.get(text_key := _PROMPT_TEXT.get(name, "")), str):
            arguments[text_key] = self._masked_answer(answer, question)
        elif isinstance(fields, list):
            arguments["fields"] = [
                {**each, "value": await self._masked(each["value"], each.get("tag"), page, known)}
                if isinstance(each, Mapping) and "value" in each
                else each
                for each in fields
            ]
        return name, arguments

    async def _masked(self, given: Any, tag: object, page: Page, known: Mapping[int, Element]) -> Any:
        text = str(given)
        if type(given) not in (str, int) or not text.strip() or self._secrets.are_in(text):
            return given
        target, follows_a_card = await self._target(tag, page, known), self._page_with_a_card == page.url
        # Text for a field that is not known may be meant for any on the page.
        fields = [target] if target else known.values()
        if any(is_private(text, each, known.values(), follows_a_card=follows_a_card) for each in fields):
            return self._learn(text)
        for number in card_numbers_in(text) if not target or target.symbol == "#" else ():
            given = str(given).replace(number, self._learn(number))
        return given

    def _masked_answer(self, text: str, question: str) -> str:
        prompt = Element(id=0, symbol="#", role="textbox", name=question, box=Box(0, 0, 2, 1))
        is_secret = card_numbers_in(text) or is_private(text, prompt, [prompt], follows_a_card=False)
        return self._learn(text) if is_secret and not self._secrets.are_in(text) else text

    async def _target(self, tag: object, page: Page, known: Mapping[int, Element]) -> Element | None:
        if tag is None:
            return _focused(known)
        if (number := number_in(tag)) is not None:
            return known.get(number)
        with contextlib.suppress(TarsierError, Error):
            return await self._tarsier.resolve(page, str(tag))
        return None

    def _learn(self, text: str) -> str:
        placeholder = self._secrets.learn(text)
        if len(text) > 2:
            self.placeholders[text] = placeholder
        return placeholder

    def hidden(self, text: str) -> str:
        """For arguments, in which only a whole value may be replaced, since a test puts the whole value back."""
        for password in sorted(self.placeholders, key=len, reverse=True):
            in_a_form = quote_plus(password, safe="*").replace("~", "%7E")
            spellings = "|".join(map(re.escape, (password, in_a_form, quote(password))))
            alone = rf"(?<![\w\[#@${{])(?<!\d\.)(?:{spellings})(?![\w\]}}]|\.\d)"
            text = re.sub(alone, self.placeholders[password], text)
        return text


def _focused(known: Mapping[int, Element]) -> Element | None:
    return next((each for each in known.values() if "focused" in each.state), None)
