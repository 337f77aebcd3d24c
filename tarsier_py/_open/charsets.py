"""A saved page's encoding. The browser chooses it, and we report a choice that may have cost letters."""

import asyncio
import json

from playwright.async_api import Error as PlaywrightError
from playwright.async_api import Frame

from tarsier_py._base.bundles import bridge

_TIMEOUT_S = 5
_CURE = "save it as UTF-8 with a byte-order mark, or correct its <meta charset>."


def searchable(data: bytes, declared: str | None = None) -> tuple[bytes, str | None]:
    """Return text as bytes that ASCII patterns can search, and its charset. None leaves the choice to the browser."""
    codec = json.detect_encoding(data)  # says "utf-8" of all that is searchable as it stands, legacy code pages too
    return (data, declared) if codec == "utf-8" else (data.decode(codec, "replace").encode(), "utf-8")


async def decoding_warnings(frame: Frame) -> list[str]:
    try:
        charset, has_lost_letters = await asyncio.wait_for(frame.evaluate(bridge("decoding")), _TIMEOUT_S)
    except (PlaywrightError, TimeoutError):
        return []  # the page is frozen or gone, which reading it will report
    if has_lost_letters:
        return [f"The saved page is not valid {charset}, so some letters are lost. To mend it, {_CURE}"]
    # Almost any bytes are valid in a legacy code page, so a wrong declaration or guess leaves no trace.
    if charset != "UTF-8":
        return [f"The saved page was read as {charset}. If its letters look wrong, {_CURE}"]
    return []
