"""Pages as stored trees, so that what is pure needs no browser. `pytest tests/scraping --update-golden` reads them anew."""

import hashlib
import json
import lzma
from dataclasses import replace
from pathlib import Path

import pytest

from tarsier_py import Snapshot, Tarsier
from tarsier_py._references.candidates import candidates_in
from tarsier_py._references.notation import parsed
from tarsier_py._references.resolving import resolved
from tests.support.blocking import Blocking
from tests.support.browsers import HEAD

TREES = Path(__file__).parents[1] / "golden/trees.json.xz"
ADDRESS = "http://127.0.0.1/shop"


class StoredTab:
    """Those methods of a tab that only read."""

    def __init__(self, tree_of):
        self._tree_of = tree_of

    def show(self, body):
        self._body = body
        return self.snapshot()

    def snapshot(self, tags_text=False):
        return Snapshot.from_json(self._tree_of(self._body, tags_text))

    def resolve(self, written):
        reference = parsed(written)
        snapshot = self.snapshot(reference.kind == "text")
        candidates = candidates_in(snapshot._structure)
        found = resolved(candidates, reference)
        element = snapshot.elements[next(tag for node in found.node.upwards() for tag in node.row.tags)]
        return replace(element, value=candidates.text_of(found)) if reference.kind == "text" else element


@pytest.fixture(scope="session")
def trees(pytestconfig):
    stored = json.loads(lzma.decompress(TREES.read_bytes())) if TREES.exists() else {}
    yield stored
    if pytestconfig.getoption("--update-golden", default=False):
        TREES.write_bytes(lzma.compress(json.dumps(stored, sort_keys=True).encode()))


@pytest.fixture
def stored_tab(trees, request):
    def tree_of(body, tags_text):
        key = hashlib.sha256(f"{tags_text} {body}".encode()).hexdigest()[:16]
        if request.config.getoption("--update-golden", default=False):
            page = request.getfixturevalue("page")
            page.route(ADDRESS, lambda route: route.fulfill(body=HEAD + body, content_type="text/html"), times=1)
            page.goto(ADDRESS)
            trees[key] = Blocking(Tarsier(), request.getfixturevalue("loop")).snapshot(page, tags_text).to_json()
        assert key in trees, "This page has no stored tree. Run the test with --update-golden."
        return trees[key]

    return StoredTab(tree_of)


@pytest.fixture
def stored(stored_tab):
    """Gives the snapshot of some HTML."""
    return stored_tab.show
