"""The passwords that a model types as they are, which a recording must not hold."""

import contextlib
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, quote_plus

from playwright.async_api import Page

from tarsier_py import Element, Tarsier, TarsierError
from tarsier_py.integrations._tools.browser import number_in

TYPED_PLACEHOLDER = re.compile(r"\{\{(typed\d+)\}\}")
_IS_FOR_A_PASSWORD = re.compile(r'(?i) type="password"| autocomplete="[^"]*-password"')
_IN_AN_ADDRESS = re.compile(r"//[^/:@]*:([^/]+)@")


class Passwords:
    def __init__(self, tarsier: Tarsier) -> None:
        self._tarsier = tarsier
        self._placeholders: dict[str, str] = {}

    async def note(self, name: str, arguments: Mapping[str, Any], page: Page, known: Mapping[int, Element]) -> None:
        """Comes before the call, which may leave the page."""
        if found := _IN_AN_ADDRESS.search(str(arguments.get("url", ""))):
            self._add(found[1])
        fields = arguments.get("fields")
        for each in fields if isinstance(fields, list) else [arguments] * (name == "type_text"):
            typed = each.get("text", each.get("value")) if isinstance(each, Mapping) else None
            if typed and typed is not True and "{{" not in str(typed):
                # Text for a field that is not known may be meant for any on the page.
                target = await self._target(each.get("tag"), page, known)
                if any(map(_takes_a_password, [target] if target else known.values())):
                    self._add(str(typed))

    async def _target(self, tag: object, page: Page, known: Mapping[int, Element]) -> Element | None:
        if tag is None:
            return next((each for each in known.values() if "focused" in each.state), None)
        if (number := number_in(tag)) is not None:
            return known.get(number)
        with contextlib.suppress(TarsierError):
            return await self._tarsier.resolve(page, str(tag))
        return None

    def _add(self, password: str) -> None:
        self._placeholders.setdefault(password, f"{{{{typed{len(self._placeholders) + 1}}}}}")

    def hidden(self, text: str) -> str:
        for password in sorted(self._placeholders, key=len, reverse=True):
            in_a_form = quote_plus(password, safe="*").replace("~", "%7E")
            spellings = "|".join(map(re.escape, (password, in_a_form, quote(password))))
            text = re.sub(rf"(?<![\w\[#@$])(?:{spellings})(?![\w\]])", self._placeholders[password], text)
        return text


def _takes_a_password(element: Element) -> bool:
    return element.symbol == "#" and bool(_IS_FOR_A_PASSWORD.search(element.xpath["opening_tag_html"]))
