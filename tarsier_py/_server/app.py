"""The routes. They keep no state but the models, so replicas can stand behind any load balancer."""

import asyncio
import base64
import contextlib
import logging
import math
import secrets
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from PIL import Image
from starlette.requests import ClientDisconnect

from tarsier_py._base.errors import TarsierError
from tarsier_py._server.payload import MOST_BODY_BYTES, BadRequestError, checked_bytes, picture_of
from tarsier_py.vision import RemoteScreenParser, ScreenParser
from tarsier_py.vision._protocol import to_item

logger = logging.getLogger("tarsier_py.server")

# A client that stalls in mid-upload must not hold its place in the queue.
_UPLOAD_TIMEOUT_S = 30


class _Service:
    def __init__(self, parser: ScreenParser | RemoteScreenParser, token: str | None, most_waiting: int) -> None:
        self._parser = parser
        self._token = token
        self._places = most_waiting + 1
        # One picture at a time: the models use every core, and memory then stays level.
        self._worker = ThreadPoolExecutor(1, "tarsier-inference")
        self._turn = asyncio.Lock()
        self._device = ""
        self._last_latency_s = 1.0

    @contextlib.asynccontextmanager
    async def lifespan(self, _app: FastAPI) -> AsyncIterator[None]:
        with self._worker:
            yield

    def load(self) -> None:
        self._parser.parse(Image.effect_noise((64, 64), 60))
        self._device = self._parser.device
        logger.info("The models are loaded, on %s.", self._device)

    async def probe(self) -> JSONResponse:
        return JSONResponse({"message": "Omniparser API ready", "device": self._device})

    async def parse(self, request: Request) -> JSONResponse:
        started = time.perf_counter()
        response = await self._answer(request)
        logger.info("parse answered %d in %.3f s", response.status_code, time.perf_counter() - started)
        return response

    async def _answer(self, request: Request) -> JSONResponse:
        if not self._is_authorised(request):
            await _discard_body(request)
            return _refusal(401, "Send the header Authorization: Bearer <token>.", {"WWW-Authenticate": "Bearer"})
        if not self._places:
            await _discard_body(request)
            return _refusal(503, "The queue is full.", {"Retry-After": str(math.ceil(self._last_latency_s))})
        self._places -= 1
        try:
            data = await asyncio.to_thread(_sound_file_in, await _body_of(request))
            async with self._turn:
                if await request.is_disconnected():
                    return _refusal(408, "The client left while its request waited.")
                return await asyncio.get_running_loop().run_in_executor(self._worker, self._parsed, data)
        except BadRequestError as error:
            return _refusal(error.status, str(error))
        except TarsierError as error:
            return _refusal(500, str(error))
        finally:
            self._places += 1

    def _is_authorised(self, request: Request) -> bool:
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        matches = secrets.compare_digest(given.strip().encode(), (self._token or "").encode())
        return not self._token or (scheme.lower() == "bearer" and matches)

    def _parsed(self, data: bytes) -> JSONResponse:
        started = time.perf_counter()
        picture = picture_of(data)
        screen = self._parser.parse(picture)
        marked = base64.b64encode(screen.image).decode()
        self._last_latency_s = time.perf_counter() - started
        items = [to_item(element, picture.size) for element in screen.elements]
        return JSONResponse({"som_image_base64": marked, "parsed_content_list": items, "latency": self._last_latency_s})


def _sound_file_in(body: bytes) -> bytes:
    """Decoded now, so that a damaged one is refused at once. It waits as a file, which is far smaller."""
    data = checked_bytes(body)
    picture_of(data)
    return data


async def _body_of(request: Request) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(_UPLOAD_TIMEOUT_S):
            async for chunk in request.stream():
                # The rest is read and dropped, or the client would see a broken pipe and not the answer.
                body += chunk if len(body) <= MOST_BODY_BYTES else b""
    except (TimeoutError, ClientDisconnect):
        raise BadRequestError(408, f"The body did not arrive within {_UPLOAD_TIMEOUT_S} s.") from None
    if len(body) > MOST_BODY_BYTES:
        raise BadRequestError(413, f"The body is larger than {MOST_BODY_BYTES // 2**20} MiB. Send a smaller image.")
    return bytes(body)


async def _discard_body(request: Request) -> None:
    with contextlib.suppress(TimeoutError, ClientDisconnect):
        async with asyncio.timeout(_UPLOAD_TIMEOUT_S):
            async for _ in request.stream():
                pass


def _refusal(status: int, cause: str, headers: dict[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"detail": cause}, status, headers)


def create_app(parser: ScreenParser | RemoteScreenParser, token: str | None, most_waiting: int) -> FastAPI:
    """Loads the models first, so that a server that answers its probe is ready."""
    service = _Service(parser, token, most_waiting)
    service.load()
    app = FastAPI(title="tarsier", lifespan=service.lifespan, openapi_url=None)
    for end in ("", "/"):
        app.post(f"/parse{end}")(service.parse)
        app.get(f"/probe{end}")(service.probe)
    return app
