"""The MCP server over streamable HTTP."""

import hmac
import socket
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.extras import require
from tarsier_py.integrations._mcp import SESSION_HEADER, server_for
from tarsier_py.integrations._mcp_sessions import Sessions
from tarsier_py.integrations._own_browser import OwnBrowser

_LOOPBACK = ("127.0.0.1", "localhost", "::1")
# From this version on the protocol has no sessions, and so nothing tells one client from another.
_FIRST_WITHOUT_SESSIONS = "2026-07-28"


async def serve_on_http(
    browser: OwnBrowser, host: str, port: int, token: str | None, announce: Callable[[str], None]
) -> None:
    if host not in _LOOPBACK and not token:
        raise TarsierError(
            f"Anyone who reaches {host} could use this browser. Set TARSIER_MCP_TOKEN, or leave --host out."
        )
    uvicorn, responses = require("uvicorn", "mcp"), require("starlette.responses", "mcp")
    sessions = Sessions()
    inner = server_for(browser, sessions).streamable_http_app(host=host)

    async def app(scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope.get("headers", ())}
        is_known = not token or hmac.compare_digest(
            headers.get("authorization", "").encode(), f"Bearer {token}".encode()
        )
        answer = inner
        if scope["type"] == "http" and not is_known:
            answer = responses.PlainTextResponse("Send the token as Authorization: Bearer.", 401)
        elif headers.get("mcp-protocol-version", "") >= _FIRST_WITHOUT_SESSIONS:
            answer = responses.PlainTextResponse("Each client needs a session. Start with initialize.", 400)

        async def answered(message: dict[str, Any]) -> None:
            has_left = scope.get("method") == "DELETE" and message.get("status") == HTTPStatus.OK
            # Before the answer, upon which the client may open its next session.
            unused = sessions.end(headers.get(SESSION_HEADER, "")) if has_left else None
            await send(message)
            if unused:
                await browser.forget(unused)

        await answer(scope, receive, answered)

    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise TarsierError(f"Cannot listen on {host}, port {port}: {error.strerror}. Choose another --port.") from None
    with listener:
        announce(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/mcp")
        config = uvicorn.Config(app, log_level="warning", lifespan="on", timeout_graceful_shutdown=2)
        await uvicorn.Server(config).serve([listener])
