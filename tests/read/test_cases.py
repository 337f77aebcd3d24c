"""Pages that state their own right answer. docs/development.md describes the annotations."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

CASES = sorted((Path(__file__).parents[1] / "pages" / "cases").glob("[!_]*.html"))
TAG = re.compile(r"\[([#@$])(\d+)\]")
ON = re.compile(r"\([^)]*\b(checked|selected|current|pressed)\b")
WATCH = """() => {
  window.traces = 0;
  new MutationObserver(() => traces++)
    .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  for (const type of ["scroll", "resize", "focusin"]) addEventListener(type, () => traces++, true);
}"""


def expectations(case):
    return json.loads(re.search(r'id="expect">(.*?)</script>', case.read_text("utf-8"), re.DOTALL)[1])


@pytest.fixture(params=CASES, ids=lambda case: case.stem)
def case(request, page, server):
    page.goto(server.url(f"cases/{request.param.name}"))
    page.evaluate("() => new Promise(done => requestAnimationFrame(() => setTimeout(done, 50)))")
    return request.param


def test_case_page_reads_right_and_is_left_untouched(case, page, reader):
    for frame in page.frames:
        frame.evaluate(WATCH)
    snapshot = reader.snapshot(page)
    page.wait_for_timeout(30)

    assert [frame.evaluate("() => traces") for frame in page.frames] == [0] * len(page.frames)
    assert sorted(int(number) for _, number in TAG.findall(snapshot.text)) == sorted(snapshot.elements)
    check_text(snapshot.text, expectations(case))
    if case.stem == "shadow-closed":
        assert [element.symbol for element in snapshot.elements.values()] == ["@", "#", "$"]
    else:
        check_tags(page, snapshot)
    assert set(expectations(case).get("names", [])) <= {element.name for element in snapshot.elements.values()}
    for script in expectations(case).get("flips", []):
        before = TAG.sub("", reader.snapshot(page).text).split()
        page.evaluate(script)
        assert TAG.sub("", reader.snapshot(page).text).split() != before, script


def check_text(text, expect):
    lines = [" ".join(TAG.sub(" ", line).split()) for line in text.splitlines()]
    flat = " ".join(filter(None, lines))
    for words in expect.get("has", []):
        assert words in flat
    for words in expect.get("lacks", []):
        assert words not in flat
    for row in expect.get("rows", []):
        assert re.search(".*".join(map(re.escape, row)), "\n".join(lines))
    for upper, lower in expect.get("above", []):
        assert "\n" in "\n".join(lines).partition(upper)[2].partition(lower)[0]
        assert flat.index(upper) < flat.index(lower)
    for pattern in expect.get("matches", []):
        assert re.search(pattern, flat, re.IGNORECASE)
    for words in expect.get("order", []):
        assert re.search(".*".join(map(re.escape, words)), flat)
    check_looks(text, expect)


def check_looks(text, expect):
    for words in expect.get("on", []):
        assert ON.search(place_of(words, text)[0]), words
    for words in expect.get("off", []):
        assert not ON.search(place_of(words, text)[0]), words
    for head, cell in expect.get("under", []):
        assert set(range(*place_of(head, text).span())) & set(range(*place_of(cell, text).span()))
    for parent, child in expect.get("deeper", []):
        outer, inner = (re.match(" *", place_of(words, text).string).end() for words in (parent, child))
        assert outer < inner


def place_of(words, text):
    """The words in their line, with the tag and the note that are theirs."""
    pattern = rf"(?:\[[#@$]\d+\] )?(?:\([^)]*\) (?:\d )?)?(?<![\w#@$]){re.escape(words)}(?!\w)"
    return next(found for line in text.splitlines() if (found := re.search(pattern, line)))


def check_tags(page, snapshot):
    tagged = Counter()
    for element in snapshot.elements.values():
        locator = page.locator(element.xpath)
        assert locator.get_attribute("data-expect") in (element.symbol, "any"), element
        if locator.get_attribute("data-expect") != "any":
            tagged[locator.get_attribute("data-group") or element.xpath] += 1
    wanted = "[data-expect='#'], [data-expect='@'], [data-expect='$']"
    groups = [each.get_attribute("data-group") for frame in page.frames for each in frame.locator(wanted).all()]
    assert set(tagged.values()) <= {1}
    assert len(tagged) == groups.count(None) + len(set(groups) - {None})
