"""Bad pages and bad moments. Each read ends in an answer, a warning or a TarsierError, and the next one works."""

import asyncio
import contextlib
import gc
import io

import pytest
from PIL import Image

from tarsier_py import Tarsier, TarsierError
from tarsier_py._base.garbage import collector_paused
from tests.support.blocking import native
from tests.support.browsers import FULL_BROWSER, LOOPBACK_ONLY

PLAIN = "<p>Still here <button>Go</button>"
LONG = "<p>Some words <a href=/x>and a link</a>" * 1500


@pytest.fixture
def visit(own_page, server, loop):
    """Runs a scenario with a page that shows the HTML, and then checks that a plain page is read."""

    def run(html, scenario, timeout_s=30, reusable=True, **served):
        async def whole():
            page, tarsier = native(own_page), Tarsier(timeout_s=timeout_s)
            await page.goto(server.add(html, **served), wait_until="domcontentloaded")
            result = await scenario(page, tarsier)
            if reusable:
                await page.goto(server.add(PLAIN))
                assert "Still here [$" in (await Tarsier().snapshot(page)).text
            return result

        return loop.run(whole())

    return run


async def read(page, tarsier):
    return await tarsier.snapshot(page)


async def outcome(page, tarsier, **options):
    try:
        return (await tarsier.snapshot(page, **options)).text
    except TarsierError as error:
        return f"refused: {error}"


@pytest.mark.parametrize("disturbance", ["goto", "reload"])
def test_navigation_in_mid_read(visit, server, disturbance):
    async def scenario(page, tarsier):
        texts = []
        for delay_s in (0, 0.003, 0.02):
            reading = asyncio.ensure_future(outcome(page, tarsier))
            await asyncio.sleep(delay_s)
            await (page.reload() if disturbance == "reload" else page.goto(server.add(LONG)))
            texts.append(await reading)
        return texts, await outcome(page, tarsier)

    during, after = visit(LONG, scenario)
    assert all(text == "" or text.startswith("Some") or "kept navigating" in text for text in during)
    assert after.count("and a link") == 1500


def test_close_in_mid_read(visit):
    async def scenario(page, tarsier):
        return (await asyncio.gather(outcome(page, tarsier), page.close()))[0], await outcome(page, tarsier)

    during, after = visit(LONG, scenario, reusable=False)
    assert "is closed" in after
    assert "is closed" in during or during.count("link") == 1500


@pytest.mark.parametrize("was_read", [False, True])
def test_crashed_renderer(visit, was_read):
    async def scenario(page, tarsier):
        if was_read:
            await tarsier.snapshot(page)
        async with page.expect_event("crash"):
            with contextlib.suppress(Exception):
                await page.goto("chrome://crash", timeout=2000)
        return await outcome(page, tarsier)

    assert "has crashed" in visit(PLAIN, scenario, timeout_s=10, reusable=False)


def test_cancelled_task(visit):
    async def scenario(page, tarsier):
        for delay_s in (0, 0.002, 0.01, 0.05, 0.15):
            task = asyncio.ensure_future(tarsier.snapshot(page))
            await asyncio.sleep(delay_s)
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)
        return await outcome(page, tarsier)

    assert visit(LONG, scenario).count("and a link") == 1500


def test_open_alert(visit):
    async def scenario(page, tarsier):
        async with page.expect_event("dialog") as opening:
            page.on("dialog", lambda _: None)
            await page.evaluate("setTimeout(() => alert('Wait'))")
        during = await outcome(page, tarsier)
        await (await opening.value).dismiss()
        return during, await outcome(page, tarsier)

    during, after = visit(PLAIN, scenario, timeout_s=2)
    assert ("Close the dialog" in during, after) == (True, "Still here [$0] Go")


def test_frame_that_never_loads(visit, server):
    slow = server.add("Late", delay_s=20).replace(server.url(), f"{server.other_origin}/")
    snapshot = visit(f"{PLAIN}<iframe src={slow}></iframe>", read)
    assert (snapshot.text, ["not loaded" in each for each in snapshot.warnings]) == ("Still here [$0] Go", [True])


def test_frame_that_spins_for_ever(chromium, server, loop):
    spinner = server.add("<script>onmessage = () => { for (;;); }</script>").replace(
        server.url(), f"{server.other_origin}/"
    )
    context = chromium.new_context()
    page = context.new_page()
    page.goto(server.add(f"{PLAIN}<iframe src={spinner}></iframe><iframe src={{{{OTHER}}}}/none hidden></iframe>"))
    page.evaluate("frames[0].postMessage(0, '*'), new Promise(done => setTimeout(done, 200))")
    snapshot = loop.run(Tarsier(timeout_s=5).snapshot(native(page)))
    context.close()
    assert (snapshot.text, "did not answer" in snapshot.warnings[0]) == ("Still here [$0] Go", True)


@pytest.mark.parametrize(
    "change",
    [
        "box.replaceChildren(Object.assign(document.createElement('iframe'), {src: '{{OTHER}}/x?' + Math.random()}))",
        "box.innerHTML = `<button onclick=''>${Math.random()}</button>`.repeat(50)",
    ],
    ids=["frames detach", "nodes churn"],
)
def test_page_that_never_pauses(visit, change):
    async def scenario(page, tarsier):
        return [await outcome(page, tarsier) for _ in range(6)]

    texts = visit(f"{PLAIN}<div id=box></div><script>setInterval(() => {change}, 25)</script>", scenario)
    assert [text[:18] for text in texts] == ["Still here [$0] Go"] * 6


def test_nesting_5000_deep(visit):
    build = "let at = document.body; for (let n = 0; n < 5000; n++) at = at.appendChild(document.createElement('div')), at.style.display = 'contents'"
    snapshot = visit(f"<body><script>{build}; at.innerHTML = '<button>Deep</button>'</script>", read)
    assert snapshot.text == "[$0] Deep"


def test_text_node_of_10_mb(visit):
    text = visit("<pre id=log></pre><script>log.append('0123456789 '.repeat(90).concat('\\n').repeat(10100), 'End')</script>", read).text  # fmt: skip
    assert (text.count("0123456789"), text[-3:]) == (909_000, "End")


def test_element_a_million_pixels_wide_or_away(visit):
    async def scenario(page, tarsier):
        return await outcome(page, tarsier), (await tarsier.page_to_image(page, scope="viewport"))[0]

    text, png = visit("<p style='width:1000000px'><a href=/>Wide</a><button style='position:absolute;left:1000000px;top:1000000px'>Far</button>", scenario)  # fmt: skip
    assert (text.split(), png[:4]) == (["[@0]", "Wide", "[$1]", "Far"], b"\x89PNG")


def test_select_with_50000_options(visit):
    snapshot = visit("<select>" + "".join(f"<option>No {n}" for n in range(50_000)) + "</select>", read)
    assert (len(snapshot.elements[0].options), len(snapshot.text) < 100) == (50_000, True)


def picture(form):
    Image.new("RGB", (300, 200), "teal").save(file := io.BytesIO(), form)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content_type", "body", "words"),
    [
        ("application/xml", "<?xml version='1.0'?><order><item>Lamp</item></order>", "Lamp"),
        ("image/svg+xml", "<svg xmlns='http://www.w3.org/2000/svg'><a href='/x'><text x='9' y='30'>Lamp</text></a></svg>", "[@0] Lamp"),
        ("text/plain", "Lamp  [$0] <b>", r"Lamp  \[$0\] <b>"),
    ],
)  # fmt: skip
def test_top_document_that_is_not_html(visit, content_type, body, words):
    assert words in visit(body, read, content_type=content_type).text


@pytest.mark.parametrize(("content_type", "form"), [("image/png", "PNG"), ("application/pdf", "PDF")])
def test_top_document_without_text_says_so(chromium, server, reader, content_type, form):
    # The headless shell shows no PDF.
    browser = chromium.browser_type.launch(executable_path=FULL_BROWSER, args=[LOOPBACK_ONLY])
    page = browser.new_page()
    page.goto(server.add(picture(form), content_type=content_type))
    snapshot = reader.snapshot(page)
    browser.close()
    assert any(content_type in each for each in snapshot.warnings)


def test_about_blank(own_page, reader):
    snapshot = reader.snapshot(own_page)
    assert (snapshot.text, dict(snapshot.elements), snapshot.warnings) == ("", {}, ())


@pytest.mark.parametrize(
    ("filling", "limit"),
    [
        ("rest.innerHTML = '<i></i>'.repeat(250_000)", "250,000 elements"),
        ("rest.innerHTML = '<iframe loading=lazy src=/x></iframe>'.repeat(501)", "500 frames"),
        ("rest.hidden = false; rest.append(' '.repeat(20_000_001))", "20,000,000 characters"),
    ],
)
def test_past_a_limit_the_error_names_it_and_its_way_round_works(visit, filling, limit):
    async def scenario(page, tarsier):
        return await outcome(page, tarsier), await outcome(page, tarsier, scope=page.locator("p"))

    whole, part = visit(f"{PLAIN}</p><div id=rest hidden></div><script>{filling}</script>", scenario)
    assert (limit in whole, "or a Locator" in whole, part) == (True, True, "Still here [$0] Go")


@pytest.mark.parametrize("forged", ["[\u034f$5]", "[$\u200d5]", "[$1\ufe0f2]", "[\u3164#5\u2800]", "[@5\U000e0100]"])
def test_invisible_characters_cannot_forge_a_tag(read, forged):
    assert read(f"<p>Press{forged}").text == f"Press\\{forged[:-1]}\\]"


def test_guard_that_fails_stops_the_click(show, reader):
    # The driver's script shares a world with the tagger, so it can break what the guard calls.
    page = show("<button onclick=this.after('hit')>Go</button>")
    reader.snapshot(page)
    session = page.context.new_cdp_session(page)
    frame = session.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
    world = session.send("Page.createIsolatedWorld", {"frameId": frame, "worldName": "tarsier"})
    broken = "Event.prototype.composedPath = () => { throw new Error() }"
    session.send("Runtime.evaluate", {"expression": broken, "contextId": world["executionContextId"]})
    with pytest.raises(TarsierError):
        reader.click(page, 0)
    assert "hit" not in page.inner_text("body")


def test_collector_is_left_on_when_two_pauses_overlap(monkeypatch):
    first, is_enabled = collector_paused(), gc.isenabled

    def while_the_first_ends():
        answer = is_enabled()
        first.__exit__(None, None, None)
        return answer

    first.__enter__()
    monkeypatch.setattr(gc, "isenabled", while_the_first_ends)
    with collector_paused():
        pass
    assert is_enabled()
