"""What a read and a step may cost, in counts that need no clock. After a real gain, lower the budget."""

import json
import runpy
from collections import Counter
from pathlib import Path

import pytest

from tarsier_py import Tarsier
from tarsier_py._base.bundles import installer
from tarsier_py._drivers.attach import driver_for
from tarsier_py._drivers.playwright import PlaywrightDriver
from tests.support.blocking import native

PAGES = runpy.run_path(str(Path(__file__).parents[2] / "script/bench/pages.py"))
COUNTERS = """
var counts = { styles: 0, boxes: 0, hits: 0 };
const counted = (owner, name, kind) => {
  owner[name] = new Proxy(owner[name], { apply: (...call) => (counts[kind]++, Reflect.apply(...call)) });
};
for (const { prototype } of [Element, Range])
  for (const name of ["getBoundingClientRect", "getClientRects"]) counted(prototype, name, "boxes");
for (const name of ["elementFromPoint", "elementsFromPoint"]) counted(Document.prototype, name, "hits");
const styleOf = getComputedStyle;
getComputedStyle = (...what) => new Proxy(styleOf(...what), {
  get: (style, name) => (counts.styles++, typeof style[name] === "function" ? style[name].bind(style) : style[name]),
});
"""
KINDS = ("styles", "boxes", "hits", "round trips", "bytes")
BUDGETS = {
    ("article", "page"): (1250, 235, 8, 2, 29_000),
    ("shop", "page"): (3000, 335, 8, 2, 31_500),
    ("shop", "viewport"): (1750, 280, 8, 2, 17_500),
    ("table", "page"): (3700, 520, 8, 2, 31_000),
    ("form", "page"): (1480, 165, 8, 2, 22_000),
}


@pytest.fixture
def traffic(monkeypatch):
    """Commands that are under way together are one round trip."""
    counts, send = Counter(), PlaywrightDriver.send

    async def counting(driver, session, method, params):
        counts["round trips"] += not driver._unanswered
        reply = await send(driver, session, method, params)
        counts["bytes"] += len(json.dumps([params, reply]))
        return reply

    monkeypatch.setattr(PlaywrightDriver, "send", counting)
    return counts


@pytest.fixture
def costs(agent_page, server, loop, traffic):
    """Of a read just after a change."""

    async def measure(url, scope):
        page, tarsier = native(agent_page), Tarsier()
        await page.goto(url)
        await tarsier.page_to_text(page, scope=scope)
        world = await driver_for(page, blocking=False).top()

        async def evaluate(code):
            call = {"expression": code, "contextId": world._context_id, "returnByValue": True}
            return (await world._session.send("Runtime.evaluate", call))["result"].get("value")

        await evaluate(COUNTERS)
        await page.evaluate("document.body.prepend('Saved')")
        traffic.clear()
        await tarsier.page_to_text(page, scope=scope)
        return dict(traffic) | await evaluate("counts")

    return lambda name, rows, scope="page": loop.run(measure(server.add(PAGES["document"](PAGES[name], rows)), scope))


@pytest.mark.parametrize(("name", "scope"), BUDGETS)
def test_a_read_keeps_to_its_budget_and_grows_with_the_page(costs, name, scope):
    small, large = costs(name, 30, scope), costs(name, 300, scope)
    budget = dict(zip(KINDS, BUDGETS[name, scope], strict=True))
    assert {kind: small[kind] for kind in KINDS if not 0 < small[kind] <= budget[kind]} == {}
    assert {kind: large[kind] / small[kind] for kind in KINDS if large[kind] > 12 * small[kind]} == {}


def test_a_click_keeps_to_its_budget(tools, traffic):
    call = tools("<button onclick=o.append('Added')>Add</button><p id=o>")
    call("click", tag=0)
    traffic.clear()
    assert "Added" in call("click", tag=0)
    assert traffic["round trips"] <= 15


@pytest.mark.parametrize(("name", "most_kb"), [("reading", 176), ("acting", 62), ("browser-events", 8)])
def test_a_bundle_keeps_to_its_size(name, most_kb):
    assert len(installer(name).encode()) <= 1000 * most_kb
