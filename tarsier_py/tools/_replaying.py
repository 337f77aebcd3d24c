"""Does one recorded step, and checks that it has its effect and sets off no new fault."""

import asyncio
import difflib
import os
import re
import time
from collections.abc import Mapping, Sequence
from typing import Any

from tarsier_py import TarsierError
from tarsier_py._references import notation
from tarsier_py._references.notation import is_reference
from tarsier_py.tools._browser import Reply
from tarsier_py.tools._credentials import without_tokens
from tarsier_py.tools._effects import Effects
from tarsier_py.tools._expectations import SERIAL, SHORTEST_SURE_SERIAL, Expectation, Shown, fits, parsed
from tarsier_py.tools._proposals import Proposals, Where, successor_of
from tarsier_py.tools._script import variable_for, with_strings
from tarsier_py.tools._toolset import Toolset

_POLL_S = 0.25


class StepFailedError(Exception):
    """Its message is safe to show."""


class Replayer:
    """With `proposals`, it goes on past what a redesign has changed, and notes what the test should say."""

    def __init__(
        self, tools: Toolset, patience_s: float, known_faults: Sequence[str] | None, proposals: Proposals | None
    ) -> None:
        self._tools, self._browser = tools, tools._browser
        self._patience_s, self._known_faults, self._proposals = patience_s, known_faults, proposals
        self._serials: dict[str, str] = {}
        """What this run has in the place of each recorded serial number."""
        self._effects = Effects()

    async def step(
        self,
        name: str,
        given: Mapping[str, Any],
        expect: Sequence[str],
        *,
        may_fail: bool,
        question: str | None,
        where: Where,
    ) -> str:
        wanted = [*map(parsed, [expect] if isinstance(expect, str) else expect)]
        if question is not None:
            await self._await_question(question)
        before, reply = self._browser.view.latest, await self._done(name, given)
        if reply.is_stale and self._proposals and (renewed := await self._renewed(given)) != given:
            self._proposals.add(where, {key: each for key, each in renewed.items() if each != given[key]})
            reply = await self._done(name, renewed)
        self._check_faults()
        if reply.is_stale or not (may_fail or (reply.is_complete and not reply.is_error)):
            raise StepFailedError("\n".join([reply.text, *(await self._hindrances(given) if reply.is_stale else ())]))
        shown, missed = await self._awaited(wanted)
        if self._proposals and not self._browser.tabs.question:
            self._effects.note_input(given)
            lines = self._effects.of(name, before, self._browser.view.seen())
            if missed or (lines and not wanted and self._known_faults is None):
                self._proposals.add(where, {"expect": self._merged([e for e in wanted if e not in missed], lines)})
        elif missed:
            got = "".join(f"\n  expected: {each}\n       got: {_instead(shown, each)}" for each in missed)
            raise StepFailedError(f"It did not have its effect.{got}")
        for each in wanted:
            self._serials |= shown.serials_in(each)
        return reply.text

    async def finish(self) -> None:
        if self._known_faults is not None:
            await asyncio.sleep(_POLL_S)
            self._check_faults()

    async def _hindrances(self, given: Mapping[str, Any]) -> list[str]:
        """A covered control has no tag, and so seems to be gone."""
        tags = [str(each.get("tag")) for each in (given, *(given.get("fields") or ())) if isinstance(each, Mapping)]
        names = [f'"{name}"' for each in tags if is_reference(each) and (name := notation.parsed(each).name)]
        faults = (await self._tools.call("check_layout", {})).text.splitlines() if names else []
        return [each for each in faults if any(name in each for name in names)]

    def _check_faults(self) -> None:
        """A test from before faults were recorded has no list of them, and so cannot tell a new one."""
        log, known = self._browser.tabs.log, self._known_faults
        new = []
        for fault in log.take_faults() if known is not None else ():
            words = log.line_of(fault, with_place=False)
            if not any(fits(each, words, "[^/]" if fault.request else ".") for each in known or ()):
                new.append(log.line_of(fault))
        if new:
            got = "".join(f"\n       got: {each}" for each in dict.fromkeys(new))
            raise StepFailedError(
                f"Something went wrong that is not among the known_faults.\n  expected: no fault{got}"
            )

    async def _await_question(self, question: str) -> None:
        give_up_at = time.monotonic() + self._patience_s
        while True:
            asked = (await self._tools.call("list_tabs", {})).question
            if asked is not None or time.monotonic() > give_up_at:
                break
            await asyncio.sleep(_POLL_S)
        if asked not in (question, self._followed(question, 1)):
            raise StepFailedError(f"the page asks {asked!r}, and not {question!r}.")

    async def _done(self, name: str, given: Mapping[str, Any]) -> Reply:
        """A model takes seconds to think, which the page had for loading."""
        give_up_at = time.monotonic() + self._patience_s
        while True:
            for shortest in (1, SHORTEST_SURE_SERIAL) if self._serials else (1,):
                if not (reply := await self._tools.call(name, self._for_this_run(given, shortest))).is_stale:
                    return reply
            if time.monotonic() > give_up_at:
                return reply
            await asyncio.sleep(_POLL_S)

    def _for_this_run(self, given: Mapping[str, Any], shortest: int) -> dict[str, Any]:
        arguments = with_strings(given, lambda text: self._followed(text, shortest) if is_reference(text) else text)
        words = {
            key: self._followed(str(given[key]), SHORTEST_SURE_SERIAL) for key in ("url", "text") if given.get(key)
        }
        return {**arguments, **words}

    def _followed(self, text: str, shortest: int) -> str:
        def now(token: re.Match[str]) -> str:
            return self._serials.get(token[0], token[0])

        serials = sorted((each for each in self._serials if len(each) >= shortest), key=len, reverse=True)
        numbers = "|".join(map(re.escape, serials))
        # A position and a port are none.
        alone = rf'(?:nth|like) "[^"]*"|//[^/]*|(?<![A-Za-z\d.,])(?:{numbers})(?![A-Za-z\d]|[.,]\d)'
        return re.sub(alone, now, text) if serials else text

    async def _awaited(self, wanted: list[Expectation]) -> tuple[Shown, list[Expectation]]:
        give_up_at = time.monotonic() + self._patience_s
        while True:
            seen = self._browser.view.seen()
            shown = Shown(seen.snapshot, seen.passing, self._serials)
            missed = [each for each in wanted if not shown.meets(each)]
            if not missed or time.monotonic() > give_up_at:
                return shown, missed
            await asyncio.sleep(_POLL_S)
            await self._tools.call("read_page", {})
            self._check_faults()

    async def _renewed(self, given: Mapping[str, Any]) -> dict[str, Any]:
        await self._tools.call("read_page", {})
        page = self._browser.view.latest
        return dict(with_strings(given, lambda text: successor_of(text, page) if is_reference(text) else text))

    def _merged(self, kept: list[Expectation], lines: list[Expectation]) -> list[str]:
        def general(line: Expectation) -> str:
            return SERIAL.sub("*", str(line))

        return [
            *map(str, kept),
            *dict.fromkeys(general(each) for each in lines if general(each) not in map(general, kept)),
        ]


def from_the_environment(name: str) -> str:
    if not (value := os.environ.get(variable := variable_for(name))):
        raise TarsierError(f"The steps type the secret {name!r}. Set the environment variable {variable}.")
    return value


def for_a_log(page: Reply) -> str:
    """Many read the logs of CI, and a framework's error page lists cookies."""
    return without_tokens(page.text)


def _instead(shown: Shown, wanted: Expectation) -> str:
    if wanted.sign == "at":
        return f"at {shown.snapshot.url}"
    if rows := shown.matching(wanted):
        state = {"-": "still shows", ">": "is not above that"}.get(wanted.sign, f"shows {len(rows)} times")
        return f"{' | '.join(rows[0].cells)[:200]} ({state})"
    rows_now = [" | ".join(each.cells)[:200] for each in (*shown.rows, *shown.passing)]
    return next(iter(difflib.get_close_matches(wanted.pattern, rows_now, 1, 0.45)), "nothing like it")
