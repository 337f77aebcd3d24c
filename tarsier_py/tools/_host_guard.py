"""Keeps a browser context's documents on allowed hosts."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any

from playwright.async_api import BrowserContext, CDPSession, Error, Route

from tarsier_py._base.allowlist import Allowlist
from tarsier_py._base.bundles import bundle
from tarsier_py.tools._targets import OwnTargets, frames_of

# To the protocol, "Fetch" is a <link rel=prefetch>. A page's own fetch() counts as XHR, and is not paused.
_PAUSED = [
    {"resourceType": "Document"},
    {"resourceType": "Document", "requestStage": "Response"},
    {"resourceType": "Fetch"},
]
_LONGEST_SEARCH_S = 2.0
_POLL_S = 0.05
_UNGUARDED = (
    "Warning: this browser cannot pause redirects, so allowed_hosts checks only the first address of each navigation. "
    "A tab that arrives elsewhere is emptied, after that host has had its request."
)


class HostGuard:
    def __init__(
        self, hosts: Allowlist, on_refusal: Callable[[str], None], warn: Callable[[str], None], own: OwnTargets | None
    ) -> None:
        self._own = own
        self._hosts = hosts
        self._on_refusal = on_refusal
        self._warn = warn
        self._context: BrowserContext | None = None

    async def watch(self, context: BrowserContext) -> None:
        if context is self._context:
            return
        await context.add_init_script(f"{bundle('no-speculation')}.removeSpeculationRules()")
        if context.browser and context.browser.browser_type.name == "chromium":
            await self._pause_in_browser(context, await context.browser.new_browser_cdp_session())
        else:
            await context.route("**/*", self._on_route)
            self._warn(_UNGUARDED)
        self._context = context

    async def _pause_in_browser(self, context: BrowserContext, browser: CDPSession) -> None:
        """Only the browser's own session sees each hop of a tab that no other session has reached yet."""
        context_id = await self._identify(context, browser)

        async def on_paused(event: dict[str, Any]) -> None:
            request, url = {"requestId": event["requestId"]}, event["request"]["url"]
            is_document = event["resourceType"] == "Document"
            with contextlib.suppress(Error):  # the request has gone with its tab
                if "responseStatusCode" in event:
                    headers = [each for each in event["responseHeaders"] if each["name"].lower() != "speculation-rules"]
                    if headers != event["responseHeaders"] and await is_ours(event["frameId"]):
                        changed = {"responseCode": event["responseStatusCode"], "responseHeaders": headers}
                        await browser.send("Fetch.continueResponse", request | changed)
                        return
                elif self._forbids(url) and (is_document or _is_prefetch(event)) and await is_ours(event["frameId"]):
                    await self._refuse(browser, event)
                    return
                await browser.send("Fetch.continueRequest", request)

        async def is_ours(frame_id: str) -> bool:
            """A frame counts as this context's until it is shown not to be."""
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_SEARCH_S):
                    while True:
                        if (answer := await _holds(browser, context, context_id, self._own, frame_id)) is not None:
                            return answer
                        await asyncio.sleep(_POLL_S)
            return True

        async def on_close(_: BrowserContext) -> None:
            with contextlib.suppress(Error):
                await browser.detach()

        browser.on("Fetch.requestPaused", on_paused)
        context.once("close", on_close)
        await browser.send("Fetch.enable", {"patterns": _PAUSED})

    async def _refuse(self, browser: CDPSession, event: dict[str, Any]) -> None:
        if event["resourceType"] == "Document":
            self._on_refusal(event["request"]["url"])
        # Unlike other failures, this one leaves the present document in place.
        await browser.send("Fetch.failRequest", {"requestId": event["requestId"], "errorReason": "Aborted"})
        # Playwright never reports a tab that has loaded nothing, and it would stay in the user's window.
        if self._own and (tab := {"targetId": event["frameId"]})["targetId"] in self._own.ids:
            info = (await browser.send("Target.getTargetInfo", tab))["targetInfo"]
            if not info["url"]:
                await browser.send("Target.closeTarget", tab)

    async def _identify(self, context: BrowserContext, browser: CDPSession) -> str:
        page = await context.new_cdp_session((self._own.pages() if self._own else context.pages)[0])
        first = (await page.send("Target.getTargetInfo"))["targetInfo"]
        await page.detach()
        if self._own:
            await self._own.follow(browser, first["targetId"])
        return str(first["browserContextId"])

    def _forbids(self, url: str) -> bool:
        return not url.startswith(("about:", "chrome-error:", "data:")) and not self._hosts.allows(url)

    async def _on_route(self, route: Route) -> None:
        with contextlib.suppress(Error):
            if route.request.is_navigation_request() and self._forbids(route.request.url):
                self._on_refusal(route.request.url)
                await route.abort("aborted")
            else:
                await route.fallback()


def _is_prefetch(event: dict[str, Any]) -> bool:
    return any(name.lower() == "sec-purpose" for name in event["request"]["headers"])


async def _holds(
    browser: CDPSession, context: BrowserContext, context_id: str, tabs: OwnTargets | None, frame_id: str
) -> bool | None:
    """None while the context has a tab or a frame that Playwright has not reported yet."""
    targets = [t for t in (await browser.send("Target.getTargets"))["targetInfos"] if t["type"] in ("page", "iframe")]
    own = {each["targetId"] for each in targets if each.get("browserContextId") == context_id}
    if tabs:
        own &= tabs.ids
        # Which tab a frame of another process lies in is found below.
        targets = [each for each in targets if each["type"] == "page" or each["targetId"] != frame_id]
    if len(own) == len(targets) or any(each["targetId"] == frame_id for each in targets):
        return len(own) == len(targets) or frame_id in own
    known = set(await frames_of(tabs.pages() if tabs else context.pages))
    own |= {each["targetId"] for each in targets if each.get("parentFrameId") in known}
    return True if frame_id in known else False if own <= known else None
