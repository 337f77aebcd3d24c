"""Keeps the steps of a run with their effects, and writes them as tests."""

import asyncio
import contextlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from playwright.async_api import Error, Page

from tarsier_py import Element, Snapshot, Tarsier, TarsierError
from tarsier_py._base.bundles import bundle
from tarsier_py._references.notation import is_reference
from tarsier_py.tools import _plain_test
from tarsier_py.tools._browser import Browser, number_in
from tarsier_py.tools._effects import Effects
from tarsier_py.tools._expectations import Expectation, Shown, parsed
from tarsier_py.tools._options import ToolOptions
from tarsier_py.tools._patterns import fault_pattern
from tarsier_py.tools._plain_actions import action_of, in_a_new_tab
from tarsier_py.tools._script import Script, Step

_LONGEST_WAIT_S = 10.0


class Before(NamedTuple):
    page: Page
    url: str
    snapshot: Snapshot
    locators: dict[str, tuple[str, Element]]


class TestWriter:
    """`hidden` takes the secrets out of a page's words."""

    __test__ = False

    def __init__(
        self,
        files: Sequence[Path],
        options: ToolOptions,
        tarsier: Tarsier,
        browser: Browser,
        hidden: Callable[[str], str],
    ) -> None:
        self._files, self._options, self._tarsier, self._browser, self._hidden = (
            files,
            options,
            tarsier,
            browser,
            hidden,
        )
        self._is_plain = any(map(_is_plain, files))
        self._effects = Effects()
        self._last: Before | None = None
        self.script = Script(options)

    async def before(self, arguments: Mapping[str, Any]) -> Before:
        tabs, view = self._browser.tabs, self._browser.view
        before = Before(tabs.current, tabs.current.url, view.latest, {})
        if tabs.question:
            return before
        with contextlib.suppress(Error, TimeoutError, TarsierError):
            async with asyncio.timeout(_LONGEST_WAIT_S):
                self.script.browser = self.script.browser or await _settings_of(tabs.current)
                fields = arguments.get("fields") if isinstance(arguments.get("fields"), list) else ()
                tags = [
                    arguments.get("tag"),
                    arguments.get("to"),
                    *(each.get("tag") for each in fields or () if isinstance(each, Mapping)),
                ]
                for tag in [str(each) for each in tags if each is not None] * self._is_plain:
                    if element := await self._element(tag):
                        locator = await _plain_test.locator_for(tabs.current, element, self._effects.serials)
                        before.locators[tag] = self._hidden(locator), element
        return before

    async def _element(self, tag: str) -> Element | None:
        if is_reference(tag):
            return await self._tarsier.resolve(self._browser.tabs.current, tag)
        known = self._browser.view.elements
        if (number := number_in(tag)) is not None:
            return known.get(number)
        return next((each for each in known.values() if tag in (each.name, each.text)), None)

    def start_at(self, url: str) -> None:
        self.script.steps.append(Step("go_to", {"url": url}, plain_action=action_of("go_to", {"url": url}, {}, None)))

    async def add(self, step: Step, given: Mapping[str, Any], before: Before) -> None:
        """`given` are the arguments with their tags."""
        page = self._browser.tabs.current
        step.plain_action = action_of(step.name, given, before.locators, self._options.get("upload_dir"))
        if (
            page is not before.page
            and step.name not in ("go_to", "switch_tab", "close_tab")
            and not before.page.is_closed()
        ):
            step.plain_action = in_a_new_tab(step.plain_action)
        self.script.steps.append(step)
        self._last = before
        if step.name not in ("wait_for", "search_page"):
            self._effects.note_input(given)
        await self._expect(step, before)

    async def look_again(self) -> None:
        """A later read shows which of the last step's effects were passing, or what was slow to come."""
        if not self._last or self._browser.tabs.question:
            return
        step, seen = self.script.steps[-1], self._browser.view.seen()
        shown = Shown(seen.snapshot, [*self._effects.notices, *seen.passing])
        step.expect = [each for each in step.expect if shown.meets(parsed(each))]
        if not step.expect:
            await self._expect(step, self._last)

    async def _expect(self, step: Step, before: Before) -> None:
        if self._browser.tabs.question:
            return
        seen = self._browser.view.seen()
        lines: list[Expectation] = self._effects.of(step.name, before.snapshot, seen)
        step.expect = [self._hidden(str(each)) for each in lines]
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT_S):
                for line in step.expect * self._is_plain:
                    checks = await _plain_test.checks_for(
                        self._browser.tabs.current, Shown(seen.snapshot), parsed(line)
                    )
                    step.plain_checks[line] = [*map(self._hidden, checks)]

    def write(self) -> None:
        log, script = self._browser.tabs.log, self.script
        faults = (self._hidden(fault_pattern(log.line_of(each, with_place=False))) for each in log.take_faults())
        script.known_faults = list(dict.fromkeys([*script.known_faults, *faults]))
        for file in self._files if script.steps else ():
            accepts = self._options.get("accept_dialogs") is True
            script.write(
                file, _plain_test.text_of(script, accepts_dialogs=accepts) if _is_plain(file) else script.text()
            )


def _is_plain(file: Path) -> bool:
    return file.stem.endswith("_playwright")


async def _settings_of(page: Page) -> dict[str, Any]:
    """As the keywords of `Replay`."""
    found = await page.evaluate(f"{bundle('browser-events')}.settings()")
    size = page.viewport_size or found
    settings = {"viewport": (size["width"], size["height"]), "locale": found["locale"].partition("@")[0]}
    if found["timezone"] and found["timezone"] != "Etc/Unknown":
        settings["timezone"] = found["timezone"]
    version = page.context.browser.version.partition(".")[0] if page.context.browser else ""
    device = {"device_scale_factor": found["scale"], "is_mobile": found["isMobile"], "has_touch": found["hasTouch"]}
    device = {key: each for key, each in device.items() if each is True or each not in (False, 1)}
    if found["isMobile"] or f"Chrome/{version}" not in found["userAgent"]:
        device["user_agent"] = found["userAgent"]
    return settings | ({"device": device} if device else {})
