"""Finds the Chrome that the user has open, in which they have switched remote debugging on."""

import contextlib
import os
import re
import socket
import sys
from pathlib import Path

from tarsier_py._base.errors import TarsierError

_CURE = (
    "In Chrome 144 or later, open chrome://inspect/#remote-debugging and switch remote debugging on. "
    "Then choose Allow when Chrome asks."
)


def _data_folders() -> list[Path]:
    names = ["Google/Chrome", "Google/Chrome Beta", "Google/Chrome Dev", "Chromium"]
    if sys.platform == "darwin":
        return [Path.home() / "Library/Application Support" / each for each in names]
    if sys.platform == "win32":
        return [Path(os.environ.get("LOCALAPPDATA", ""), each, "User Data") for each in names]
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    names = ["google-chrome", "google-chrome-beta", "google-chrome-unstable", "chromium"]
    return [*(config / each for each in names), Path.home() / "snap/chromium/common/chromium"]


def everyday_address() -> str:
    """Chrome answers no HTTP request in this mode, so its file must give the whole address."""
    for folder in _data_folders():
        # The file outlives a crash.
        with contextlib.suppress(OSError, ValueError, OverflowError):
            port, path = (folder / "DevToolsActivePort").read_text("ascii").split()
            if re.fullmatch(r"/devtools/browser[\w/-]*", path):
                socket.create_connection(("127.0.0.1", int(port)), timeout=1).close()
                return f"ws://127.0.0.1:{port}{path}"
    raise TarsierError(f"No open Chrome allows remote debugging. {_CURE}")


def not_allowed() -> TarsierError:
    return TarsierError(f"Chrome did not let tarsier-py in. {_CURE}")
