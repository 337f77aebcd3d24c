"""What every adapter accepts."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypedDict

from tarsier_py import Secret, TarsierError


class ToolOptions(TypedDict, total=False):
    max_tokens: int
    """The most that one result holds of a page."""
    allowed_hosts: Sequence[str] | None
    upload_dir: str | os.PathLike[str] | None
    download_dir: str | os.PathLike[str] | None
    max_download_mb: float
    secrets: Mapping[str, str | Secret] | None
    accept_dialogs: bool | None
    """True or False answers every question of a page at once. With None, the model does."""
    trace_canvases: bool
    """Whether the pages that go_to opens record what their canvases write."""
    record_to: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | None
    """A report for ".html", a test for ".py", and one in Playwright alone for "_playwright.py"."""
    settle_s: float
    """The longest wait for a page to come to rest after an action."""


def files_in(options: ToolOptions) -> list[Path]:
    given = options.get("record_to") or []
    files = [Path(each) for each in ([given] if isinstance(given, str | os.PathLike) else given)]
    for file in files:
        if file.suffix not in (".html", ".py") or not file.parent.is_dir():
            raise TarsierError(
                f"Cannot record to {file}. Name a report (.html) or a test (.py) in a folder that exists."
            )
    return files
