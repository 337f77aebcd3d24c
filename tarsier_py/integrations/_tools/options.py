"""What every adapter accepts."""

import os
from collections.abc import Mapping, Sequence
from typing import TypedDict


class ToolOptions(TypedDict, total=False):
    max_tokens: int
    """The most that one result holds of a page."""
    allowed_hosts: Sequence[str] | None
    upload_dir: str | os.PathLike[str] | None
    download_dir: str | os.PathLike[str] | None
    secrets: Mapping[str, str] | None
    accept_dialogs: bool
    settle_s: float
    """The longest wait for a page to come to rest after an action."""
