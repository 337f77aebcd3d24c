"""Which browser to use, and how it presents itself."""

import difflib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from tarsier_py._base.errors import TarsierError

DEFAULT_VIEWPORT = (1280, 720)


@dataclass(frozen=True, kw_only=True)
class BrowserOptions:
    cdp: str | None = None
    attach: bool = False
    profile: Path | None = None
    storage_state: Path | None = None
    headed: bool = False
    proxy_server: str | None = None
    proxy_bypass: str | None = None
    locale: str | None = None
    timezone: str | None = None
    device: str | Mapping[str, Any] | None = None
    """Its name, or Playwright's arguments for it."""
    user_agent: str | None = None
    ignore_https_errors: bool = False
    viewport: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        flags = [name.replace("_", "-") for name, value in vars(self).items() if value and name != "viewport"]
        if self.is_attached and len(flags) > 1:
            raise TarsierError(
                f"--{flags[0]} uses a browser as it already is, so --{flags[1]} cannot apply. Leave one of them out."
            )
        if self.profile and self.storage_state:
            raise TarsierError("--profile and --storage-state each hold a sign-in. Give one of them.")
        if self.proxy_bypass and not self.proxy_server:
            raise TarsierError("--proxy-bypass names the hosts that skip a proxy. Give --proxy-server too.")
        if self.storage_state:
            _state_in(self.storage_state)

    @property
    def is_attached(self) -> bool:
        return bool(self.cdp or self.attach)

    def for_a_context(self, devices: Mapping[str, dict[str, Any]]) -> dict[str, Any]:
        """Playwright's arguments."""
        options = {} if self.device is None else _device(self.device, devices)
        if self.viewport or not options:
            options["viewport"] = dict(zip(("width", "height"), self.viewport or DEFAULT_VIEWPORT, strict=True))
        given = {
            "storage_state": self.storage_state and _state_in(self.storage_state),
            "proxy": self.proxy_server and _proxy(self.proxy_server, self.proxy_bypass),
            "locale": self.locale,
            "timezone_id": self.timezone,
            "user_agent": self.user_agent,
            "ignore_https_errors": self.ignore_https_errors,
        }
        return options | {name: value for name, value in given.items() if value}


def _device(name: str | Mapping[str, Any], devices: Mapping[str, dict[str, Any]]) -> dict[str, Any]:
    if not isinstance(name, str):
        return dict(name)
    known = {each.casefold(): each for each in devices}
    if name.casefold() not in known:
        near = [known[each] for each in difflib.get_close_matches(name.casefold(), known, n=3, cutoff=0.3)]
        raise TarsierError(
            f"There is no device {name!r:.60}. Use one of Playwright's, such as {', '.join(near or ['Pixel 7'])}."
        )
    return {key: value for key, value in devices[known[name.casefold()]].items() if key != "default_browser_type"}


def _proxy(server: str, bypass: str | None) -> dict[str, str]:
    """The browser takes no credentials in the address."""
    try:
        parts = urlsplit(server if "://" in server else f"http://{server}")
    except ValueError:
        raise TarsierError("--proxy-server is not an address. Write it as http://host:3128.") from None
    given = {"username": unquote(parts.username or ""), "password": unquote(parts.password or ""), "bypass": bypass}
    return {"server": f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"} | {k: v for k, v in given.items() if v}


def _state_in(file: Path) -> dict[str, Any]:
    cure = "Save it with context.storage_state(path=...), or with `playwright open --save-storage`."
    try:
        state = json.loads(file.read_bytes())
    except OSError as error:
        raise TarsierError(f"Cannot read the storage state {file}: {error.strerror}. {cure}") from None
    except ValueError as error:
        raise TarsierError(f"The storage state {file} is not JSON ({error}). {cure}") from None
    lists = [state[key] for key in ("cookies", "origins") if key in state] if isinstance(state, dict) else []
    if not lists or not all(isinstance(each, list) for each in lists):
        raise TarsierError(f'{file} is not a storage state: it has no list of "cookies" or "origins". {cure}')
    return dict(state)
