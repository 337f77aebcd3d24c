"""Writes each step of a run down, as a report and as a test."""

import contextlib
import json
import re
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from playwright.async_api import Error

from tarsier_py import Element, Snapshot, Tarsier, TarsierError
from tarsier_py._base.secrets import TYPED_PLACEHOLDER, Secrets
from tarsier_py.tools._browser import Browser, Reply, number_in
from tarsier_py.tools._holdups import answers
from tarsier_py.tools._options import ToolOptions, files_in
from tarsier_py.tools._passwords import Passwords
from tarsier_py.tools._report import Report, Step
from tarsier_py.tools._script import Step as TestStep
from tarsier_py.tools._test_writer import Before, TestWriter
from tarsier_py.tools._timeless import timeless_reference

_LONGEST_WAIT_S = 3.0
_ONLY_LOOKS = frozenset({"read_log", "read_page", "read_records", "find", "screenshot", "list_tabs", "check_layout"})
_TAG = re.compile(r"(\[[#@$]\d+\])")
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"')


class Recording:
    def __init__(self, options: ToolOptions, tarsier: Tarsier, browser: Browser, secrets: Secrets) -> None:
        self._tarsier, self._browser, self._secrets = tarsier, browser, secrets
        self._passwords = Passwords(tarsier, secrets)
        self._words_seen: set[str] = set()
        self._searches: set[str] = set()
        tests = [each for each in files_in(options) if each.suffix == ".py"]
        self._tests = TestWriter(tests, options, tarsier, browser, self._hidden) if tests else None
        try:
            self._reports = [Report(each) for each in files_in(options) if each.suffix != ".py"]
        except OSError as error:
            raise TarsierError(
                f"Cannot write the run to {error.filename}: {error.strerror}. Choose another place."
            ) from None

    async def step(
        self, name: str, given: Mapping[str, Any], run: Callable[[str, Mapping[str, Any]], Awaitable[Reply]]
    ) -> Reply:
        """`given` are the arguments as the model gave them."""
        known = dict(self._browser.view.elements)
        learnt = len(self._passwords.placeholders)
        question = self._browser.tabs.question or ""
        asks_for = "Password" if question and not self._browser.tabs.dialogs.waiting else question
        name, arguments = await self._passwords.masked(name, given, self._browser.tabs.current, known, asks_for)
        if has_learnt := len(self._passwords.placeholders) > learnt:
            # As for a declared secret, a label that showed before the typing, such as "Password", stays a label.
            self._hidden("; ".join(self._words_seen.union(each.name for each in known.values())))
        before = await self._tests.before(arguments) if self._tests else None
        log = self._browser.tabs.log
        start, faults = time.monotonic(), log.fault_count
        reply = await run(name, arguments)
        trouble = "failed" if reply.is_error else "the app had a fault" * (log.fault_count > faults)
        seconds, safe = time.monotonic() - start, self._safe(arguments)
        if name == "search_page" and not reply.is_error:
            self._searches.add(" ".join(str(given["text"]).lower().split()))
        self._words_seen.update(re.findall(r"\w+", reply.text))
        png, words = await self._picture() if self._reports else (None, "")
        if arguments != given and (shown := dict.fromkeys(each[0] for each in TYPED_PLACEHOLDER.finditer(reply.text))):
            reply = reply._replace(
                text=f"{reply.text}\nThis run is recorded, so what you typed shows as {', '.join(shown)}."
            )
        written = (f"{key}={json.dumps(value, ensure_ascii=False, default=repr)}" for key, value in safe.items())
        call, tokens = f"{self._safe(name)}({', '.join(written)})", self._tarsier.count_tokens(reply.text)
        try:
            if has_learnt:
                self._hide_in_earlier_steps()
            for report in self._reports:
                report.add(Step(self._hidden(call), self._hidden(reply.text), png, words, trouble, seconds, tokens))
            if self._tests and before:
                asked = {"question": self._hidden(question)} if name == "answer_dialog" else {}
                step = _step_for(
                    name, safe | asked, lambda tag: self._reference_to(known[tag], known, before.snapshot), reply
                )
                await self._add_to(self._tests, step, safe, before, is_done=not reply.is_error or reply.has_acted)
        except OSError as error:
            return reply._replace(text=f"{reply.text}\nWarning: this step was not recorded ({error.strerror}).")
        return reply

    async def _add_to(
        self, tests: TestWriter, step: TestStep, given: Mapping[str, Any], before: Before, *, is_done: bool
    ) -> None:
        if step.name in _ONLY_LOOKS or step.name == "wait_for":
            await tests.look_again()
        if is_done and step.name not in _ONLY_LOOKS and (step.name == "go_to" or before.url != "about:blank"):
            if not tests.script.steps and step.name != "go_to":
                tests.start_at(self._safe(before.url))
            await tests.add(step, given, before)
        tests.write()

    def _hidden(self, text: str) -> str:
        with self._secrets.for_the_record():
            return "".join(each if at % 2 else self._secrets.hidden(each) for at, each in enumerate(_TAG.split(text)))

    def _hide_in_earlier_steps(self) -> None:
        for report in self._reports:
            report.hide(self._hidden)
        if self._tests:
            self._tests.script.hide(self._passwords.hidden, self._hidden)

    def _reference_to(self, element: Element, known: Mapping[int, Element], page: Snapshot) -> str:
        """The test's own reads hide the same words, so it still fits."""
        text = element.text.lower()
        # A reference leads to a whole passage. The test's own search tags the same words, and its label finds that tag.
        may_be_a_label = not element.symbol and [each.text.lower() for each in known.values()].count(text) == 1
        is_searched = may_be_a_label and bool(re.search(r"[^\W\d_]", text)) and any(w in text for w in self._searches)
        with contextlib.suppress(TarsierError):
            if not is_searched or text in self._searches:
                return _QUOTED.sub(lambda words: self._hidden(words[0]), timeless_reference(element, page))
        if not is_searched:
            raise KeyError(element.id)
        return self._hidden(element.text)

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

    async def _picture(self) -> tuple[bytes | None, str]:
        """With the words that it shows."""
        holdups, page = self._browser.holdups, self._browser.tabs.current
        with contextlib.suppress(TarsierError, Error), self._secrets.for_the_record():
            holdups.check_dialogs()
            if await answers(page, _LONGEST_WAIT_S):
                picture = await holdups.run(self._tarsier.tagged_picture(page, scope="viewport"))
                return picture.png, picture.snapshot.text
        return None, ""


def _step_for(name: str, arguments: dict[str, Any], reference_to: Callable[[int], str], reply: Reply) -> TestStep:
    def lasting(given: dict[str, Any]) -> dict[str, Any]:
        tags = {key: number for key in ("tag", "to") if (number := number_in(given.get(key))) is not None}
        return {key: value for key, value in given.items() if value is not None} | {
            key: reference_to(number) for key, number in tags.items()
        }

    try:
        written = lasting(arguments)
        if "fields" in written:
            written["fields"] = [lasting(each) for each in written["fields"]]
    except (KeyError, TarsierError, TypeError, AttributeError):
        return TestStep(name, {}, gap=f"The tag of {name}({arguments}) has no reference. Write this step by hand.")
    return TestStep(name, written | ({"may_fail": True} if reply.is_error or not reply.is_complete else {}))
