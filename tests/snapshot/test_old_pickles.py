"""The fixtures were pickled by releases whose classes lived in other modules. Never make them again."""

import subprocess
import sys
from pathlib import Path

import pytest

GOLDEN = Path(__file__).parents[1] / "golden"
# It loads before it imports, as a worker that is handed a pickle does.
CHECK = """
import pickle, sys
from pathlib import Path

golden = Path(sys.argv[1])
old = pickle.loads((golden / "release-0.1.0.pickle").read_bytes())

from tarsier_py import Box, Snapshot, StaleTagError, TagSelector, TagStyle
from tarsier_py.grounding import Candidate, Example, Match, Matches, Target

snapshot = Snapshot.from_json((golden / "snapshot-version-1.json").read_bytes())
element, box = next(iter(snapshot.elements.values())), Box(1, 2, 30, 40)
expected = {
    "snapshot": snapshot,
    "elements": snapshot.elements,
    "element": element,
    "selector": TagSelector(element),
    "box": box,
    "style": TagStyle(font_size=14),
    "matches": Matches([Match(element, 0.75, "click")]),
    "example": Example(
        id="one",
        instruction="pay",
        target=Target(boxes=(box,), elements=frozenset({4})),
        size=(800, 600),
        candidates=(Candidate(id=4, box=box, text="Pay"),),
    ),
}
for name, value in expected.items():
    assert (type(old[name]), old[name]) == (type(value), value), name
assert dict(old["selector"]) == dict(TagSelector(element))
assert old["matches"].warnings == ("One frame is missing.",)
assert (type(old["error"]), str(old["error"])) == (StaleTagError, "Tag 3 has gone.")
"""
CHECK_WITH_RECORDS = """
import pickle, sys
from pathlib import Path

golden = Path(sys.argv[1])
old = pickle.loads((golden / "release-311cede.pickle").read_bytes())

from tarsier_py import *
from tarsier_py.grounding import Match, Matches

snapshot = Snapshot.from_json((golden / "snapshot-version-2.json").read_bytes())
element, box = snapshot.elements[3], Box(1, 2, 30, 40)
expected = {
    "snapshot": snapshot,
    "elements": snapshot.elements,
    "element": element,
    "selector": element.xpath,
    "record": snapshot.records()[1],
    "records": snapshot.records(),
    "cell": TableCell("Lamp", ("https://shop.example/lamp",)),
    "picture": TaggedPicture(png=b"png", snapshot=snapshot, area=box, boxes={3: box}),
    "style": TagStyle(font_size=14),
    "matches": Matches([Match(element, 0.75, "click")]),
    "outcome": Outcome("Clicked.", False),
    "hit": Hit(element, "[$3] Add"),
    "activity": Activity(True, ("Saved",)),
}
for name, value in expected.items():
    assert (type(old[name]), old[name]) == (type(value), value), name
assert old["element"].reference == 'ref1 button "Add" in "Floor lamp" ~ under "Floor lamp" like "d18..a13"'
assert (old["records"].warnings, old["records"].stopped) == (("Cut off.",), "unsure")
assert old["snapshot"].records() == snapshot.records()
assert (type(old["error"]), str(old["error"])) == (StaleTagError, "Tag 3 has gone.")
"""


@pytest.mark.parametrize("check", [CHECK, CHECK_WITH_RECORDS], ids=["0.1.0", "311cede"])
def test_pickles_of_a_release_open_in_a_fresh_process(check):
    run = subprocess.run([sys.executable, "-c", check, GOLDEN], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
