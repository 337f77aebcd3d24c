"""From the shared options to a Tarsier and an open page."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from playwright.async_api import Locator, Page

from tarsier_py import Tarsier
from tarsier_py._base.errors import TarsierError
from tarsier_py._cli import console
from tarsier_py._cli.options import browser_options_in
from tarsier_py._cli.parsers import parser_named
from tarsier_py._cli.scope import NamedScope, check_scope, select
from tarsier_py._open.opening import open_target
from tarsier_py.ocr._names import engine_named


def tarsier_for(options: Mapping[str, Any]) -> Tarsier:
    name, credentials = options.get("ocr"), options.get("credentials")
    if credentials and not name:
        raise TarsierError("--credentials are for an OCR engine. Name it with --ocr.")
    engine = engine_named(name, credentials) if name else None
    vision = parser_named(options["vision"]) if options.get("vision") else None
    source, grounder = options.get("text_source", "auto"), None
    if options.get("reranker"):
        from tarsier_py.grounding import Grounder, Reranker

        grounder = Grounder(reranker=Reranker.load(options["reranker"]))
    return Tarsier(engine, vision=vision, text_source=source, timeout_s=options["timeout_s"], grounder=grounder)


@asynccontextmanager
async def opened_page(options: Mapping[str, Any]) -> AsyncIterator[tuple[Page, NamedScope | Locator]]:
    scope, selector, timeout_s = options.get("scope", "page"), options.get("selector"), options["timeout_s"]
    check_scope(scope, selector)
    async with open_target(options["target"], browser_options_in(options), timeout_s=timeout_s) as opened:
        console.warn(opened.warnings)
        yield opened.page, scope if selector is None else await select(opened.page, selector, timeout_s)
