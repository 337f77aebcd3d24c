"""Writes each step of a run down, as a report and as a test."""

import contextlib
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from playwright.async_api import Error

from tarsier_py import Element, Tarsier, TarsierError
from tarsier_py.integrations._tools.browser import Browser, Reply, number_in
from tarsier_py.integrations._tools.options import ToolOptions, files_in
from tarsier_py.integrations._tools.passwords import Passwords
from tarsier_py.integrations._tools.report import Report
from tarsier_py.integrations._tools.script import Script

_ONLY_LOOKS = frozenset({"read_page", "read_records", "find", "screenshot", "list_tabs"})


class Recording:
    def __init__(self, options: ToolOptions, tarsier: Tarsier, browser: Browser) -> None:
        self._tarsier, self._browser = tarsier, browser
        self._passwords = Passwords(tarsier)
        try:
            self._reports = [Report(each) for each in files_in(options) if each.suffix != ".py"]
            self._scripts = [Script(each, options) for each in files_in(options) if each.suffix == ".py"]
        except OSError as error:
            raise TarsierError(
                f"Cannot write the run to {error.filename}: {error.strerror}. Choose another place."
            ) from None

    async def step(self, name: str, arguments: Mapping[str, Any], run: Callable[[], Awaitable[Reply]]) -> Reply:
        """`arguments` are as the model gave them."""
        url, known = self._browser.tabs.current.url, dict(self._browser.view.elements)
        await self._passwords.note(name, arguments, self._browser.tabs.current, known)
        start = time.monotonic()
        reply = await run()
        seconds, safe = time.monotonic() - start, self._safe(arguments)
        png = reply.png or await self._picture() if self._reports else None
        try:
            for report in self._reports:
                tokens = self._tarsier.count_tokens(reply.text)
                report.add(
                    self._safe(name),
                    safe,
                    self._passwords.hidden(reply.text),
                    png,
                    is_error=reply.is_error,
                    seconds=seconds,
                    tokens=tokens,
                )
            is_a_step = name not in _ONLY_LOOKS and (not reply.is_error or reply.has_acted)
            for script in self._scripts if is_a_step and (name == "go_to" or url != "about:blank") else ():
                if script.is_empty and name != "go_to":
                    script.add("go_to", {"url": self._safe(url)})
                _add_to(script, name, safe, known, reply)
        except OSError as error:
            return reply._replace(text=f"{reply.text}\nWarning: this step was not recorded ({error.strerror}).")
        return reply

    def _safe(self, given: Any) -> Any:
        if isinstance(given, Mapping):
            return {
                self._safe(key): value if key in ("tag", "to") and number_in(value) is not None else self._safe(value)
                for key, value in given.items()
            }
        if isinstance(given, list):
            return [self._safe(each) for each in given]
        if isinstance(given, bool) or not isinstance(given, str | int):
            return given
        hidden = self._tarsier.safe_text(self._passwords.hidden(str(given)))
        # Nothing but a secret may change what is typed again.
        return hidden if hidden.count("{{") > str(given).count("{{") else given

    async def _picture(self) -> bytes | None:
        with contextlib.suppress(TarsierError, Error):
            return (await self._tarsier.tagged_picture(self._browser.tabs.current, scope="viewport")).png
        return None


def _add_to(script: Script, name: str, arguments: dict[str, Any], known: Mapping[int, Element], reply: Reply) -> None:
    def lasting(given: dict[str, Any]) -> dict[str, Any]:
        tags = {key: number for key in ("tag", "to") if (number := number_in(given.get(key))) is not None}
        return {key: value for key, value in given.items() if value is not None} | {
            key: known[number].reference for key, number in tags.items()
        }

    try:
        written = lasting(arguments)
        if "fields" in written:
            written["fields"] = [lasting(each) for each in written["fields"]]
    except (KeyError, TarsierError):
        script.add_gap(f"The tag of {name}({arguments}) has no reference. Write this step by hand.")
    else:
        script.add(name, written | ({"may_fail": True} if reply.is_error or not reply.is_complete else {}))
