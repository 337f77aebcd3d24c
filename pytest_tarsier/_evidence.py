"""Saves what the page showed when a test failed."""

import inspect
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pytest

from pytest_tarsier._names import file_name
from tarsier_py import SyncTarsier, Tarsier


def save_evidence(test: pytest.Item, fixtures: Mapping[str, Any]) -> str:
    """Gives the lines for the report."""
    output: str = test.config.getoption("--output", default="test-results")
    folder = Path(test.config.invocation_params.dir, output, file_name("tarsier-", test.nodeid))
    try:
        png, text, _ = _read(fixtures["page"], fixtures.get("tarsier"))
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "page.txt").write_text(f"{text}\n", "utf-8")
        (folder / "page.png").write_bytes(png)
    except Exception as error:  # noqa: BLE001 (an error in a report hook would end the whole run)
        return f"The page was not saved: {error}"
    return f"Tagged text: {folder / 'page.txt'}\nScreenshot: {folder / 'page.png'}"


def _read(page: Any, reader: object) -> Any:
    """The test's own reader comes first, since its numbers are the ones that the test saw."""
    if not inspect.iscoroutinefunction(getattr(page, "goto", None)):
        return (reader if isinstance(reader, SyncTarsier) else SyncTarsier()).page_to_image_and_text(page)
    reading = (reader if isinstance(reader, Tarsier) else Tarsier()).page_to_image_and_text(page)
    # A page works only on the loop that made it. That loop is idle between a test and its teardown.
    return page._loop.run_until_complete(reading)
