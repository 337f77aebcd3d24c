"""A screen parser that runs elsewhere."""

import base64
import http.client
import json
import os
import re
import time
import urllib.error
import urllib.request
from typing import Any

from tarsier_py._base.errors import TarsierError, check_timeout
from tarsier_py._base.images import ImageSource, load_image, png_bytes
from tarsier_py.vision._protocol import from_item
from tarsier_py.vision._types import ParsedScreen, UnparsedPictureError

_LONGEST_PAUSE_S = 10.0
_CURES = {
    401: "Pass token=, or set TARSIER_SERVER_TOKEN.",
    500: "See the server's log. OmniParser's own fails on a picture with no text, which `tarsier serve` does not.",
    503: "Try later, or raise timeout_s.",
}


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirect would carry the token to another host."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


class RemoteScreenParser:
    """A drop-in for ScreenParser that calls `tarsier serve`, or OmniParser's own server."""

    def __init__(self, url: str | None = None, *, token: str | None = None, timeout_s: float = 120) -> None:
        address = (url or os.environ.get("OMNIPARSER_URL", "")).strip()
        if not address:
            raise TarsierError("No server is named. Pass a URL, or set OMNIPARSER_URL, such as http://localhost:8000.")
        address = address if "://" in address else f"http://{address}"
        if not address.isascii() or not re.match(r"https?://[^/@\s]+(/\S*)?$", address):
            raise TarsierError(
                "The server's address must be http:// or https:// and an ASCII host, without a password."
            )
        self._base = address.rstrip("/").removesuffix("/parse")
        self._token = (token or os.environ.get("TARSIER_SERVER_TOKEN", "")).strip()
        if not (self._token.isascii() and self._token.isprintable()):
            raise TarsierError("The server's token must be one line of ASCII.")
        check_timeout(timeout_s)
        self._timeout_s = timeout_s

    @property
    def device(self) -> str:
        """Where the server's detector runs, if it says."""
        return str(self._call("/probe/", None).get("device", "unknown"))

    def parse(self, image: ImageSource) -> ParsedScreen:
        picture = load_image(image)
        body = json.dumps({"base64_image": base64.b64encode(png_bytes(picture)).decode()}).encode()
        reply = self._call("/parse/", body)
        try:
            return ParsedScreen(tuple(from_item(item, picture.size) for item in reply["parsed_content_list"]), picture)
        except (KeyError, TypeError, ValueError) as error:
            raise self._not_a_parser() from error

    def _call(self, path: str, body: bytes | None) -> dict[str, Any]:
        give_up_at = time.monotonic() + self._timeout_s
        while True:
            try:
                return self._send(path, body, max(give_up_at - time.monotonic(), 0.1))
            except urllib.error.HTTPError as error:
                with error:
                    asked = error.headers.get("Retry-After", "")
                    pause_s = min(float(asked), _LONGEST_PAUSE_S) if asked.isdecimal() else 1.0
                    if error.code not in (429, 503) or time.monotonic() + pause_s > give_up_at:
                        raise self._refusal(error) from None
                time.sleep(max(pause_s, 0.1))
            except (OSError, http.client.HTTPException) as error:
                cause = getattr(error, "reason", error)
                cure = "Raise timeout_s." if isinstance(cause, TimeoutError) else "Is `tarsier serve` running?"
                raise TarsierError(f"{self._base} did not answer ({cause}). {cure}") from error

    def _send(self, path: str, body: bytes | None, timeout_s: float) -> dict[str, Any]:
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {self._token}"} if self._token else {}
        )
        request = urllib.request.Request(self._base + path, body, headers)
        with urllib.request.build_opener(_NoRedirects).open(request, timeout=timeout_s) as response:
            try:
                return dict(json.load(response))
            except (TypeError, ValueError) as error:
                raise self._not_a_parser() from error

    def _refusal(self, error: urllib.error.HTTPError) -> TarsierError:
        said = " ".join(error.read(300).decode(errors="replace").split())
        said = said.replace(self._token, "…") if self._token else said
        kind = UnparsedPictureError if error.code == 500 else TarsierError
        return kind(f"{self._base} answered {error.code}: {said} {_CURES.get(error.code, '')}".rstrip())

    def _not_a_parser(self) -> TarsierError:
        return TarsierError(f"{self._base} does not answer in OmniParser's protocol. Check the address.")
