"""Describes the tools to a model, and runs their calls in turn."""

import asyncio
import contextlib
import functools
import inspect
import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Unpack

from playwright.async_api import Error, Page
from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from tarsier_py import Box, Snapshot, Tarsier
from tarsier_py._base.allowlist import Allowlist
from tarsier_py._base.errors import PageClosedError, PageTimeoutError, StaleTagError, TarsierError
from tarsier_py._base.secrets import Secrets
from tarsier_py.tools._browser import Browser, Reply
from tarsier_py.tools._clipboard import refuse_copying
from tarsier_py.tools._dialogs import NoDialogError
from tarsier_py.tools._errors import ToolError
from tarsier_py.tools._holdups import FROZEN, HeldByDialogError
from tarsier_py.tools._lenient_arguments import tidied
from tarsier_py.tools._options import ToolOptions, files_in
from tarsier_py.tools._recording import Recording
from tarsier_py.tools._schemas import shorten
from tarsier_py.tools._steps import Step, Steps
from tarsier_py.tools._tabs import NewPage

NAMES = (
    *("read_page", "find", "screenshot", "click", "type_text", "select_option", "press_key", "hover", "scroll"),
    *("fill_form", "drag", "search_page", "wait_for", "upload_file", "go_to", "go_back", "list_tabs", "switch_tab"),
    *("read_records", "close_tab", "answer_dialog", "run_steps", "read_log", "check_layout", "set_window"),
)
_TOOL_FOR_ACTION = {
    "fill": "type_text",
    "select": "select_option",
    "check": "click",
    "press": "press_key",
    "upload": "upload_file",
}
_READING = frozenset(
    {"read_log", "read_page", "read_records", "find", "screenshot", "list_tabs", "wait_for", "check_layout"}
)
_HARMLESS = _READING | {"hover", "scroll", "search_page", "switch_tab", "set_window"}
_DESPITE_A_DIALOG = frozenset({"answer_dialog", "go_to"})
_OF_MANY_STEPS = frozenset({"fill_form", "select_option", "type_text", "drag"})

Form = Literal["plain", "openai", "anthropic"]


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    arguments: type[BaseModel]

    def schema(self, form: Form = "plain") -> dict[str, Any]:
        """Its name, its description and the JSON schema of its arguments, plain or in that provider's form."""
        if form not in ("plain", "openai", "anthropic"):
            raise TarsierError(f'form must be "plain", "openai" or "anthropic", not {form!r:.40}.')
        key = "input_schema" if form == "anthropic" else "parameters"
        schema = {"name": self.name, "description": self.description, key: self.arguments.model_json_schema()}
        return {"type": "function", "function": schema} if form == "openai" else schema

    @property
    def only_reads(self) -> bool:
        return self.name in _READING

    @property
    def may_destroy(self) -> bool:
        """Any click or key can delete something, and leaving a page loses what was typed into it."""
        return self.name not in _HARMLESS


def describe_tools(**options: Unpack[ToolOptions]) -> list[Tool]:
    """It also checks the options, which needs no browser."""
    if unknown := options.keys() - ToolOptions.__annotations__.keys():
        raise TarsierError(f"There is no option {min(unknown)!r}. Use {', '.join(ToolOptions.__annotations__)}.")
    Allowlist(options.get("allowed_hosts") or ())
    Tarsier().for_agent(options.get("secrets"))
    files_in(options)
    if not isinstance(limit_mb := options.get("max_download_mb", 1), int | float) or not limit_mb > 0:
        raise TarsierError(f"max_download_mb must be a positive number, not {limit_mb!r}.")
    Snapshot(url="", title="", elements={}, viewport=Box(0, 0, 0, 0)).chunks(options.get("max_tokens", 4000))
    placeholders = ", ".join(f"{{{{{name}}}}}" for name in options.get("secrets") or ())
    extras = {
        "type_text": f" To type a secret, write its placeholder: {placeholders}.",
        "screenshot": " Secrets are blacked out.",
    }
    descriptions = {name: " ".join(_method(name).__doc__.split()) for name in NAMES}
    return [
        Tool(name, said + (extras.get(name, "") if placeholders else ""), _arguments_of(name))
        for name, said in descriptions.items()
    ]


def _method(name: str) -> Any:
    return Steps.run_steps if name == "run_steps" else getattr(Browser, name)


@functools.cache
def _arguments_of(name: str) -> type[BaseModel]:
    parameters = list(inspect.signature(_method(name)).parameters.values())[1:]
    fields: dict[str, Any] = {p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters}
    return create_model(name, __config__=ConfigDict(coerce_numbers_to_str=True, json_schema_extra=shorten), **fields)


def _checked(name: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
    if name not in NAMES:
        raise ToolError(f"There is no tool {name!r:.60}. Use one of {', '.join(NAMES)}.")
    model = _arguments_of(name)
    faults = [f"there is no {key!r:.60}" for key in arguments if key not in model.model_fields]
    try:
        checked = dict(model.model_validate(arguments))
    except ValidationError as error:
        faults += dict.fromkeys(
            f"{_place_of(fault['loc'])}: {fault['msg']}" for fault in error.errors() if fault["loc"]
        )
    if faults:
        takes = ", ".join(model.model_fields).replace("fields", "fields: a list of {tag, value}") or "none"
        takes = takes.replace("steps", f"steps: a list of {{{', '.join(Step.model_fields)}}}")
        raise ToolError(f"The arguments are wrong ({'; '.join(faults)}), so nothing was done. {name} takes {takes}.")
    return checked


def _place_of(path: tuple[int | str, ...]) -> str:
    if path[0] == "steps" and len(path) > 2 and isinstance(path[1], int):
        return f"{path[2]!s:.40} of step {path[1] + 1}"
    return str(path[0])


class Toolset:
    """The tools for one page and the tabs that it opens."""

    def __init__(
        self,
        page: Page,
        tarsier: Tarsier | None = None,
        *,
        new_page: NewPage | None = None,
        shares_context: bool = False,
        **options: Unpack[ToolOptions],
    ) -> None:
        """A server passes `new_page`, which opens a tab when none is left, and says if the context is shared."""
        if not isinstance(page, Page):
            raise TarsierError(f"The tools need a Page of playwright.async_api, not {type(page).__name__}.")
        if tarsier is not None and not isinstance(tarsier, Tarsier):
            raise TarsierError(f"tarsier must be a Tarsier, not {type(tarsier).__name__}.")
        self.tools = describe_tools(**options)
        self._secrets = secrets = Secrets(options.get("secrets"))
        self._tarsier = (tarsier or Tarsier()).for_agent(secrets, _TOOL_FOR_ACTION)
        if options.get("allowed_hosts"):
            secrets.trust_every_host()
        self._browser = Browser(page, self._tarsier, options, secrets, new_page, shares_context)
        self._recording = Recording(options, self._tarsier, self._browser, secrets) if files_in(options) else None
        self._turn = asyncio.Lock()

    def schemas(self, form: Form = "plain") -> list[dict[str, Any]]:
        return [tool.schema(form) for tool in self.tools]

    async def call(self, name: str, arguments: Mapping[str, Any] | str) -> Reply:
        """`arguments` may be JSON text. Whatever goes wrong comes back as advice, so that the run goes on."""
        if isinstance(arguments, str):
            with contextlib.suppress(ValueError):
                arguments = json.loads(arguments.strip() or "{}")
        if not isinstance(arguments, Mapping):
            return Reply(
                "The arguments are not a JSON object, so nothing was done. Send the call again.", is_error=True
            )
        async with self._turn:
            if name in NAMES:
                arguments = tidied(arguments, _arguments_of(name), self._browser.view.elements)
            return await (self._run_steps(arguments) if name == "run_steps" else self._step(name, arguments))

    async def _step(self, name: str, arguments: Mapping[str, Any]) -> Reply:
        if self._recording:
            return await self._recording.step(name, arguments, self._answer)
        return await self._answer(name, arguments)

    async def _run_steps(self, arguments: Mapping[str, Any]) -> Reply:
        async def look() -> Reply:
            return await self._told(lambda: self._unless_held_up("changes", {}))

        steps = Steps(self._browser.view, self._step, look, self._tarsier.safe_text, self._browser.tabs.question)
        try:
            return await steps.run_steps(**_checked("run_steps", arguments))
        except ToolError as error:
            return Reply(self._tarsier.safe_text(str(error)), is_error=True, question=self._browser.tabs.question)

    async def _answer(self, name: str, arguments: Mapping[str, Any]) -> Reply:
        action = name if name in NAMES and name not in _READING else None
        return await self._told(lambda: self._unless_held_up(name, _checked(name, arguments)), action)

    async def _told(self, work: Callable[[], Awaitable[Reply]], action: str | None = None) -> Reply:
        """With what happened besides, and with advice in place of any error."""
        tabs = self._browser.tabs
        tabs.start_step(action, acts=action is not None and action not in _HARMLESS)
        try:
            reply = await work()
        except PageTimeoutError:
            reply = Reply(FROZEN, is_error=True)
        except ToolError as error:
            reply = Reply(self._tarsier.safe_text(str(error)), is_error=True, is_stale=isinstance(error, NoDialogError))
        except TarsierError as error:
            reply = Reply(str(error), is_error=True, is_stale=isinstance(error, StaleTagError))
        except Error as error:
            cause = self._tarsier.safe_text(error.message).splitlines()[0]
            reply = Reply(f"The browser failed ({cause}). Call read_page.", is_error=True)
        notes, remarks = tabs.take_notes(), reply.remarks or reply.text * reply.is_error
        text, remarks = ("\n".join([*notes, each]) for each in (reply.text, remarks))
        return reply._replace(text=text, question=tabs.question, remarks=remarks.rstrip())

    async def _unless_held_up(self, name: str, arguments: dict[str, Any]) -> Reply:
        if name == "press_key":
            refuse_copying(arguments["key"], self._browser.view.elements.values(), self._secrets)
        holdups, dialogs = self._browser.holdups, self._browser.tabs.dialogs
        if name not in _DESPITE_A_DIALOG and (dialog := dialogs.waiting):
            return Reply("Nothing was done. " * (name != "changes") + dialogs.question(dialog), is_error=True)
        try:
            reply = await holdups.run(self._run(name, arguments))
        except HeldByDialogError as question:
            rest = f" {name} stopped at it, so check afterwards that all of it was done." * (name in _OF_MANY_STEPS)
            return Reply(f"{question}{rest}", remarks=rest.strip())
        return reply._replace(text=f"{reply.text}\n{dialogs.question(dialogs.waiting)}") if dialogs.waiting else reply

    async def _run(self, name: str, arguments: dict[str, Any]) -> Reply:
        try:
            reply: Reply = await getattr(self._browser, name)(**arguments)
        except PageClosedError:
            return await self._browser.read_page()
        return reply
