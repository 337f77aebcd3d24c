"""Whatever a parser is given, it answers or raises TarsierError. Other formats are fuzzed in their own files."""

import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tarsier_py import Snapshot, TarsierError
from tarsier_py._identity import parse_tag

STORED = (Path(__file__).parent / "golden/snapshot-version-1.json").read_text("utf-8")
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5), st.lists, max_leaves=5
)
seeded = settings(derandomize=True, max_examples=300, deadline=None)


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
