"""The browser's prompt for HTTP authentication. It holds nothing up, and lapses when its tab moves on."""

import contextlib
import re
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from playwright.async_api import Error, Page, Request

from tarsier_py._base.secrets import Secrets
from tarsier_py.tools._errors import ToolError

_HOW = 'Call answer_dialog with accept and text="user:password"'


class _Prompt(NamedTuple):
    page: Page
    shown_url: str
    request: Request


class SignIn:
    def __init__(self, secrets: Secrets, safe_text: Callable[[str], str]) -> None:
        self._secrets, self._safe_text = secrets, safe_text
        self._prompt: _Prompt | None = None
        self.was_answered = False
        """In the present step, so that a new prompt is a refusal."""

    def ask(self, page: Page, request: Request, challenge: str) -> bool:
        """Whether a browser would prompt for this challenge."""
        if prompts := bool(re.search(r"(?i)(?:^|[,\n])\s*(?:basic|digest|ntlm|negotiate)\b", challenge)):
            self._prompt = _Prompt(page, page.url, request)
        return prompts

    def question(self, page: Page | None = None) -> str | None:
        prompt = self._prompt
        if not prompt or (page and (page is not prompt.page or page.url != prompt.shown_url)):
            return None
        return f"Sign in to {self._safe_text(_origin(prompt.request.url))}"

    def instruction(self) -> str:
        secrets = ", which may hold the placeholders of secrets" * bool(self._secrets)
        refusal = "That was not accepted. " * self.was_answered
        return f'{refusal}The browser shows a sign-in prompt (status 401): "{self.question()}". {_HOW}{secrets}.'

    async def answer(self, *, accept: bool, text: str | None, timeout_ms: float) -> None:
        if not (prompt := self._prompt) or not accept:
            self._prompt = None
            return
        page, _, request = prompt
        typed = self._secrets.revealed(text, request.url) if text and self._secrets.are_in(text) else text or ""
        user, colon, password = typed.partition(":")
        if not colon:
            raise ToolError(f"The prompt takes two things, so it was not answered. {_HOW}.")
        try:
            session = await page.context.new_cdp_session(page)
        except Error:
            raise ToolError("Only Chromium lets this prompt be answered. The user can set http_credentials.") from None
        answers = [{"response": "ProvideCredentials", "username": user, "password": password}]

        async def on_challenge(event: dict[str, Any]) -> None:
            # Once, since a wrong password is asked for again. A redirect must not take it to another host.
            challenge = event["authChallenge"]
            is_ours = challenge.get("source") != "Proxy" and _origin(challenge["origin"]) == _origin(request.url)
            answer = answers.pop() if answers and is_ours else {"response": "CancelAuth"}
            with contextlib.suppress(Error):
                await session.send(
                    "Fetch.continueWithAuth", {"requestId": event["requestId"], "authChallengeResponse": answer}
                )

        async def on_paused(event: dict[str, Any]) -> None:
            with contextlib.suppress(Error):
                await session.send("Fetch.continueRequest", {"requestId": event["requestId"]})

        session.on("Fetch.authRequired", on_challenge)
        session.on("Fetch.requestPaused", on_paused)
        self._prompt, self.was_answered = None, True
        try:
            await session.send("Fetch.enable", {"handleAuthRequests": True, "patterns": [{"resourceType": "Document"}]})
            # The browser keeps what the server accepts, for that host's later requests.
            await page.reload(wait_until="domcontentloaded", timeout=timeout_ms)
        except Error as error:
            if not re.search("AUTH_CREDENTIALS|RESPONSE_CODE_FAILURE|Download is starting|ERR_ABORTED", error.message):
                raise
        finally:
            with contextlib.suppress(Error):
                await session.detach()


def _origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
