"""Pages that state their own right answer. docs/development.md describes the annotations."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

CASES = sorted((Path(__file__).parent / "pages" / "cases").glob("[!_]*.html"))
TAG = re.compile(r"\[([#@$])(\d+)\]")
WATCH = """() => {
  window.traces = 0;
  new MutationObserver(() => traces++)
    .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  for (const type of ["scroll", "resize", "focusin"]) addEventListener(type, () => traces++, true);
}"""


def expectations(case):
    return json.loads(re.search(r'id="expect">(.*?)</script>', case.read_text("utf-8"))[1])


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
