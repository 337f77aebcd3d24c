"""Describes the tools to a framework, and runs their calls in turn."""

import asyncio
import functools
import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from playwright.async_api import Error, Page
from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from tarsier_py._errors import PageClosedError, TarsierError
from tarsier_py._tarsier import Tarsier
from tarsier_py.integrations._tools.browser import Browser, Reply
from tarsier_py.integrations._tools.options import ToolOptions
from tarsier_py.integrations._tools.secrets import Secrets

NAMES = (
    *("read_page", "find", "screenshot", "click", "type_text", "select_option", "press_key", "hover", "scroll"),
    *("upload_file", "go_to", "go_back", "list_tabs", "switch_tab"),
)


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    arguments: type[BaseModel]


def describe_tools(options: ToolOptions) -> list[Tool]:
    if unknown := options.keys() - ToolOptions.__annotations__.keys():
        raise TarsierError(f"There is no option {min(unknown)!r}. Use {', '.join(ToolOptions.__annotations__)}.")
    placeholders = Secrets(options.get("secrets") or {}).placeholders
    extras = {"type_text": f" To type a secret, write its placeholder: {placeholders}." if placeholders else ""}
    return [
        Tool(name, " ".join(getattr(Browser, name).__doc__.split()) + extras.get(name, ""), _arguments_of(name))
        for name in NAMES
    ]


@functools.cache
def _arguments_of(name: str) -> type[BaseModel]:
    parameters = list(inspect.signature(getattr(Browser, name)).parameters.values())[1:]
    fields: dict[str, Any] = {p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters}
    return create_model(name, __config__=ConfigDict(coerce_numbers_to_str=True), **fields)


class Toolset:
    def __init__(self, page: Page, tarsier: Tarsier | None, options: ToolOptions) -> None:
        if not isinstance(page, Page):
            raise TarsierError(f"The tools need a Page of playwright.async_api, not {type(page).__name__}.")
        if tarsier is not None and not isinstance(tarsier, Tarsier):
            raise TarsierError(f"tarsier must be a Tarsier, not {type(tarsier).__name__}.")
        self.tools = describe_tools(options)
        self._browser = Browser(page, tarsier or Tarsier(), options)
        self._turn = asyncio.Lock()

    async def call(self, name: str, arguments: Mapping[str, Any]) -> Reply:
        """Whatever goes wrong on the page comes back as advice, so that the run goes on."""
        browser = self._browser
        async with self._turn:
            browser.tabs.start_step()
            try:
                reply = await self._run(getattr(browser, name), dict(_arguments_of(name).model_validate(arguments)))
            except ValidationError as error:
                reply = Reply(advice_for(error), is_error=True)
            except TarsierError as error:
                reply = Reply(str(error), is_error=True)
            except Error as error:
                reply = Reply(f"The browser failed ({error.message.splitlines()[0]}). Call read_page.", is_error=True)
            return reply._replace(text=browser.secrets.hidden("\n".join([*browser.tabs.take_notes(), reply.text])))

    async def _run(self, tool: Callable[..., Awaitable[Reply]], arguments: dict[str, Any]) -> Reply:
        try:
            return await tool(**arguments)
        except PageClosedError:
            return await self._browser.read_page()


def advice_for(error: ValidationError) -> str:
    faults = dict.fromkeys(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors() if fault["loc"])
    return f"The arguments are wrong ({'; '.join(faults)}). Correct them, and call the tool again."
