"""The golden files stand for what users have stored. Never make them again."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tarsier_py import Snapshot

GOLDEN = Path(__file__).parents[1] / "golden"
WORDS = st.text(st.characters(codec="utf-8", exclude_characters="\n"), min_size=1, max_size=12)
BOXES = st.lists(st.floats(-1e6, 1e6), min_size=4, max_size=4).map(sorted)
OPTIONAL_COLUMNS = {
    **dict.fromkeys(("text", "joint", "classes", "role", "href", "image", "itemprop", "label"), WORDS),
    **dict.fromkeys(("value", "title"), WORDS),
    **dict.fromkeys(("struck", "floats", "bold"), st.just(value=True)),
    "box": BOXES,
    "tags": st.lists(st.integers(0, 5), min_size=1, max_size=2),
    "row_span": st.integers(2, 9),
}


def stored_in(version):
    return json.loads((GOLDEN / f"snapshot-version-{version}.json").read_bytes())


@pytest.mark.parametrize("version", [2, 3])
def test_a_file_opens_whole_and_goes_back_as_it_came(version):
    stored = stored_in(version)
    snapshot = Snapshot.from_json(json.dumps(stored))
    assert (stored["version"], json.loads(snapshot.to_json())) == (version, stored)
    assert "[@2] **Floor lamp**\nPrice: $59\n[$3] Add" in snapshot.text
    assert snapshot.records()[1].fields == {"title": "Floor lamp", "Price": "$59"}
    assert snapshot.fields() == {"Shop": "Lantern"}
    assert snapshot.elements[3].reference.startswith('ref1 button "Add" in "Floor lamp" ~')
    assert snapshot.records(like='ref1 button "Add" in "Floor lamp" ~ like "d18..a13"') == snapshot.records()


def test_one_page_in_two_formats_has_not_changed():
    old, new = (Snapshot.from_json(json.dumps(stored_in(version))) for version in (2, 3))
    assert (new.diff(old), old.diff(new)) == ("", "")


@st.composite
def structures(draw):
    rows, ancestors = [{"parent": -1, "name": "body"}], [0]
    names = st.sampled_from(["div", "li", "a", "tr", "td", "h2", "#text", "#value"])
    for row in draw(st.lists(st.fixed_dictionaries({"name": names}, optional=OPTIONAL_COLUMNS), max_size=8)):
        ancestors = ancestors[: draw(st.integers(1, len(ancestors)))]
        rows.append(row | {"parent": ancestors[-1]})
        ancestors.append(len(rows) - 1)
    return rows


@st.composite
def trees(draw, lines):
    notes = st.none() | st.tuples(st.lists(WORDS, max_size=2), WORDS, WORDS)
    stretches = st.lists(st.tuples(WORDS, WORDS, st.none() | st.integers(0, 5), notes), min_size=1, max_size=2)
    passage = st.tuples(stretches, st.integers(0, lines - 1), st.integers(0, 3), WORDS, st.booleans(), st.booleans())
    passages = draw(st.lists(passage, min_size=1, max_size=4))
    return passages, [(0, len(passages)), (draw(st.integers(0, len(passages) - 1)), len(passages))]


@pytest.mark.parametrize("version", [2, 3])
@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.data())
def test_any_structure_and_tree_come_back(version, data):
    stored = stored_in(version) | {"structure": data.draw(structures())}
    if version == 3:
        stored["tree"] = data.draw(trees(len(stored["line_spans"])))
    written = json.dumps(stored)
    assert json.loads(Snapshot.from_json(written).to_json()) == json.loads(written)
