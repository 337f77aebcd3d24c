"""Cards, months, threads and code, each drawn in several ways. TARSIER_UPDATE_GOLDEN=1 rewrites the golden files."""

import os
from pathlib import Path

import pytest

PAGES = sorted((Path(__file__).parents[1] / "pages" / "places").glob("*.html"))


@pytest.mark.parametrize("html", PAGES, ids=lambda html: html.stem)
def test_page_reads_as_its_golden_file(html, page, server, reader):
    page.goto(server.url(f"places/{html.name}"))
    text = reader.snapshot(page).text + "\n"

    golden = html.with_suffix(".txt")
    if os.environ.get("TARSIER_UPDATE_GOLDEN"):
        golden.write_text(text, "utf-8")
    assert text == golden.read_text("utf-8")
