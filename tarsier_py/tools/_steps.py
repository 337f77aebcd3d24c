"""Many steps in one call. Each goes the way of a single call, and so is checked, guarded and recorded like one."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from tarsier_py import Element, Snapshot
from tarsier_py._actions.repeating import heir_of
from tarsier_py._layout.notation import comparable
from tarsier_py.tools._browser import UNCHANGED, Reply, number_in
from tarsier_py.tools._errors import ToolError
from tarsier_py.tools._schemas import inline, shorten
from tarsier_py.tools._view import View

_MOST_CALLS = 300
_MOST_REMARKS = 12
_MOST_OFFERED = 5
_LOOKS_FOR_A_LABEL = 4
_POLL_S = 0.4
_EACH = "each"
_NAME_OF_TEXT = {
    "type_text": "text",
    "wait_for": "text",
    "confirm": "text",
    "select_option": "option",
    "press_key": "key",
    "go_to": "url",
}
_NEEDS_A_CONTROL = ("click", "hover", "select_option")
_TAKES_A_CONTROL = (*_NEEDS_A_CONTROL, "type_text", "press_key")


class Step(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, json_schema_extra=shorten)

    tool: Literal[
        "click", "type_text", "select_option", "press_key", "hover", "wait_for", "go_to", "go_back", "confirm"
    ]
    tag: int | str | None = None
    label: str | None = None
    text: str | None = None
    times: int | None = None


class _Row(NamedTuple):
    """The tags of the record that a round is about, and those of the other records of its list."""

    own: frozenset[int] = frozenset()
    others: frozenset[int] = frozenset()
    present: frozenset[int] = frozenset()
    """All tags of the page as the round began."""


class _StoppedError(Exception):
    """Its message is safe to show."""


class Steps:
    """One run. `look` reads the page and gives what has changed."""

    def __init__(
        self,
        view: View,
        call: Callable[[str, Mapping[str, Any]], Awaitable[Reply]],
        look: Callable[[], Awaitable[Reply]],
        safe_text: Callable[[str], str],
        question: str | None,
    ) -> None:
        self._view, self._call, self._look, self._safe_text = view, call, look, safe_text
        self._remarks: list[str] = []
        self._done = self._idle = 0
        self._place = ""
        self._last = Reply("", question=question)
        self._has_acted = False
        self._row = _Row()
        self._earlier = set(view.elements)
        """The tags that were there before the last step."""
        self._heirs: dict[int, int] = {}
        self._first = dict(view.elements)

    async def run_steps(
        self, steps: list[Annotated[Step, inline(Step)]], repeat: int = 1, for_each: list[int] | None = None
    ) -> Reply:
        """Do many steps, until one fails. A step gives a tag, or the exact label of a control that appears later. text
        is its text, option, key or url; for confirm, words in the browser's question. times repeats a step, repeat all.
        for_each runs all for each tag, one per row: tag="each" is that tag, and labels are sought in its row."""
        total = _checked_count(steps, repeat, for_each, self._first)
        rounds: list[int | None] = [*for_each] if for_each else [None]
        failure = ""
        with self._view.as_one_step():
            try:
                if for_each or any(each.label for each in steps):
                    await self._refresh()
                    self._earlier = set(self._view.elements)
                for count, item in enumerate(rounds * repeat, 1):
                    which = f" for tag {item}" if for_each else f" of round {count}" * (repeat > 1)
                    await self._round(steps, item, which)
            except _StoppedError as error:
                failure = str(error)
        outcome = (
            f"Did {self._done} of {total} steps. Stopped{self._place}: {failure}"
            if failure
            else f"Did all {total} steps."
        )
        idle = [f"{self._idle} of the clicks did not change the page's text."] * bool(self._idle)
        remarks = list(dict.fromkeys(self._remarks))
        if len(remarks) > _MOST_REMARKS:
            remarks[_MOST_REMARKS - 1 : -1] = [f"{len(remarks) - _MOST_REMARKS} more remarks."]
        changes = (await self._look()).text if self._done or self._has_acted or not self._last.question else ""
        text = "\n".join(dict.fromkeys([outcome, *idle, *remarks, changes])).rstrip()
        return Reply(text, is_error=bool(failure), has_acted=self._has_acted, question=self._last.question)

    async def _round(self, steps: list[Step], item: int | None, which: str) -> None:
        self._row = _Row() if item is None else _row_of(item, self._view.snapshot)
        for number, step in enumerate(steps, 1):
            for count in range(1, (step.times or 1) + 1):
                self._place = f" at step {number} ({step.tool}){which}" + f", time {count}" * ((step.times or 1) > 1)
                await self._do(step, item)

    async def _do(self, step: Step, item: int | None) -> None:
        name = step.tool
        arguments: dict[str, Any] = {} if step.text is None else {_NAME_OF_TEXT[name]: step.text}
        if name == "confirm":
            self._check_question(step.text or "")
        elif step.label:
            arguments["tag"] = await self._tag_for(step)
        elif step.tag is not None:
            arguments["tag"] = item if step.tag == _EACH else self._followed(step.tag)
        if name != "confirm":
            self._earlier = set(self._view.elements)
        reply = await (
            self._call("answer_dialog", {"accept": True}) if name == "confirm" else self._call(name, arguments)
        )
        self._last, self._has_acted = reply, self._has_acted or reply.has_acted or not reply.is_error
        if reply.is_error or not reply.is_complete:
            raise _StoppedError(reply.remarks)
        if reply.question is not None and name in ("type_text", "select_option"):
            raise _StoppedError(reply.remarks)
        self._done += 1
        self._idle += name == "click" and reply.text == UNCHANGED
        self._remarks += reply.remarks.splitlines() if reply.question is None else []
        self._remarks += [f'Accepted: "{self._question}"'] if name == "confirm" else []
        if (number := number_in(step.tag)) is not None:
            self._heirs.setdefault(number, number)

    def _check_question(self, words: str) -> None:
        """The model has not read the question, and so must have foreseen it."""
        if (question := self._last.question) is None:
            raise _StoppedError(
                "The browser asks nothing. For a dialog that the page draws, click its button by label."
            )
        if comparable(words) not in comparable(question):
            raise _StoppedError("The browser's question lacks those words, so it was not accepted.")
        self._question = question

    def _followed(self, tag: int | str) -> int | str:
        """A control that this run has used may have been drawn anew by that, on another page too."""
        if (number := number_in(tag)) not in self._heirs or number is None or number not in self._first:
            return tag
        heir = heir_of(self._first[number], self._first, self._view.elements)
        return heir.id if heir else tag

    async def _refresh(self) -> None:
        self._last = reply = await self._look()
        if reply.is_error or reply.question is not None:
            raise _StoppedError(reply.remarks)
        self._remarks += reply.remarks.splitlines()

    async def _tag_for(self, step: Step) -> int:
        label = step.label or ""
        if self._last.question is not None:
            raise _StoppedError("A dialog is open.")
        for count in range(_LOOKS_FOR_A_LABEL):
            if count:
                await asyncio.sleep(_POLL_S)
                await self._refresh()
            if fitting := self._fitting(label, step.tool):
                break
        else:
            # Plain words can be clicked too.
            await self._call("search_page", {"text": label})
            fitting = self._fitting(label, step.tool)
        said = f'"{self._safe_text(label)[:100]}"'
        if not fitting:
            raise _StoppedError(
                f"No control that can be used has the label {said}{' in that row' * bool(self._row.own)}."
            )
        if len(fitting) > 1:
            lines = "\n".join(self._view.line_of(each) for each in fitting[:_MOST_OFFERED])
            raise _StoppedError(f"{len(fitting)} controls have the label {said}. Give a tag, or use for_each.\n{lines}")
        return fitting[0].id

    def _fitting(self, label: str, tool: str) -> list[Element]:
        """Of several, the one that the last step has brought up, or else the one in the row."""
        wanted = _plain(label)
        fitting = [
            each
            for each in self._view.snapshot.elements.values()
            if wanted in (_plain(each.text), _plain(each.name), _plain(each._attributes.get("placeholder", "")))
        ]
        # Where other rows have such a control and this one lacks it, no control of the page stands in for it.
        if self._row.own and (not self._row.others or any(each.id in self._row.others for each in fitting)):
            fitting = [each for each in fitting if each.id in self._row.own or each.id not in self._row.present]
        tests: list[Callable[[Element], bool]] = [
            lambda each: (each.symbol == "#") == (tool == "type_text"),
            lambda each: each.id not in self._earlier,
            lambda each: each.id in self._row.own,
        ]
        for test in tests:
            fitting = [each for each in fitting if test(each)] or fitting
        return fitting


def _plain(label: str) -> str:
    return " ".join(re.sub(r'^[("*\s]+|[)":*\s]+$', "", label).casefold().split()) or label


def _row_of(tag: int, snapshot: Snapshot) -> _Row:
    if tag not in snapshot.elements:
        raise _StoppedError(f"Tag {tag} of for_each has left the page, or is covered.")
    rows = [frozenset(each.tags) for each in snapshot.records(tag)]
    own = next((each for each in rows if tag in each), frozenset({tag}))
    return _Row(own, frozenset().union(*rows) - own, frozenset(snapshot.elements))


def _checked_count(steps: list[Step], repeat: int, for_each: list[int] | None, shown: Mapping[int, Element]) -> int:
    """A fault in any step is found before the first is done."""
    for number, step in enumerate(steps, 1):
        if fault := _fault_in(step, has_items=bool(for_each)):
            raise ToolError(f"Step {number} ({step.tool}) {fault}, so nothing was done.")
    tags = [*(for_each or ()), *(number_in(each.tag) for each in steps)]
    if unseen := [each for each in tags if each is not None and each > max(shown, default=-1)]:
        raise ToolError(f"There is no tag {unseen[0]} yet, so nothing was done. Name a later control by its label.")
    total = sum(each.times or 1 for each in steps) * repeat * len(for_each or [None])
    if not 1 <= total <= _MOST_CALLS:
        raise ToolError(f"That makes {total} steps, so nothing was done. Give 1 to {_MOST_CALLS}.")
    return total


def _fault_in(step: Step, *, has_items: bool) -> str:
    controls = (step.tag is not None) + bool(step.label)
    if controls > (step.tool in _TAKES_A_CONTROL):
        return "takes a tag or a label, not both" if step.tool in _TAKES_A_CONTROL else "takes no tag or label"
    if not controls and step.tool in _NEEDS_A_CONTROL:
        return "needs a tag or a label"
    if step.tool not in _NAME_OF_TEXT and step.text is not None:
        return "takes no text"
    if step.tool in _NAME_OF_TEXT and (step.text is None or not (step.tool != "confirm" or comparable(step.text))):
        return "needs text"
    if step.tag == _EACH and not has_items:
        return 'has tag="each" without for_each'
    return "needs times of 1 or more" if step.times is not None and step.times < 1 else ""
