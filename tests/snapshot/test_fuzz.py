"""A parser reads valid input exactly, and reads or refuses the rest. Other formats are fuzzed in their own files."""

import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tarsier_py import Snapshot, TarsierError
from tarsier_py._read.numbering import parse_tag

STORED = (Path(__file__).parents[1] / "golden/snapshot-version-1.json").read_text("utf-8")
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5), st.lists, max_leaves=5
)
ELEMENTS = st.lists(
    st.fixed_dictionaries(
        {
            "id": st.integers(0, 10**6),
            "symbol": st.sampled_from(["", "#", "@", "$"]),
            "name": st.text(),
            "box": st.lists(st.floats(-1e6, 1e6), min_size=4, max_size=4).map(sorted),
        }
    ),
    max_size=5,
    unique_by=lambda element: element["id"],
)
seeded = settings(derandomize=True, max_examples=300, deadline=None)


@seeded
@given(
    st.integers(0, 10**15 - 1),
    st.sampled_from(["", "#", "@", "$"]),
    st.sampled_from(["{}{}", "[{}{}]", "[ {} {} ]", ' "[{}{}]"\n', "`{}{}`"]),
)
def test_a_tag_gives_its_number_however_it_is_written(number, symbol, form):
    assert [parse_tag(tag) for tag in (number, float(number), form.format(symbol, number))] == [number] * 3


@seeded
@given(st.text(), st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\n")), min_size=1), ELEMENTS)
def test_a_valid_snapshot_gives_back_what_was_stored(title, lines, elements):
    stored = json.loads(STORED)
    stored |= {
        "title": title,
        "text": "\n".join(lines),
        "line_spans": [[top, top + 1] for top in range(len(lines))],
        "elements": [stored["elements"][0] | element for element in elements],
    }
    snapshot = Snapshot.from_json(json.dumps(stored))
    assert (snapshot.title, snapshot.text) == (title, stored["text"])
    assert {number: (each.symbol, each.name, list(each.box)) for number, each in snapshot.elements.items()} == {
        each["id"]: (each["symbol"], each["name"], each["box"]) for each in elements
    }
    assert json.loads(snapshot.to_json()) == stored


@seeded
@given(JSON | st.text('[]#@$ "0123456789٣-.', max_size=30))
def test_a_tag_is_read_as_the_digits_that_it_holds_or_refused(tag):
    try:
        number = parse_tag(tag)
    except TarsierError:
        return
    assert number >= 0
    assert str(number) in (str(int(tag)) if isinstance(tag, float) else str(tag))


@seeded
@given(st.data(), JSON)
def test_a_damaged_snapshot_is_refused_or_wholly_usable(data, value):
    holder = stored = json.loads(STORED)
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 3))):
            break
        holder = holder[key]
    holder[key] = value
    try:
        snapshot = Snapshot.from_json(json.dumps(stored))
    except TarsierError:
        return
    again = Snapshot.from_json(snapshot.to_json())
    assert (again.text, again.tag_to_xpath, again.tables()) == (snapshot.text, snapshot.tag_to_xpath, snapshot.tables())
