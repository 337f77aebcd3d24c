"""A list that was cut off is got whole, or is not called complete."""

import json
import signal
import subprocess
import uuid

import pytest

from tarsier_py._actions.replies import seconds_to_wait
from tarsier_py._drivers.requests import Reply
from tests.scraping.shop import card, grid, shop
from tests.scraping.test_collect import ROW, items, paged, titles
from tests.support.command import COMMAND


def fails_once(server, monkeypatch, path, status):
    refusal = server.add("Slow down", status=status, headers={"Retry-After": "0"}).removeprefix(server.origin)
    answer, pending = server.answer, [refusal]
    monkeypatch.setattr(server, "answer", lambda each: answer(pending.pop() if pending and path in each else each))


def feed(server, trigger, moves_on=False):
    """Three batches of twenty, and the path of the last."""
    folder = uuid.uuid4().hex
    for number in range(1, 4):
        server.add("ok", f"{folder}/{number}")
    page = f"""<!doctype html><div id=list></div>{"<button id=b>Lisää tuloksia</button>" * (trigger == "click")}<script>{ROW}
    let n = 1, busy; list.innerHTML = rows(0, 20);
    const more = async () => {{ if (busy || n > 2) return; busy = true; const reply = await fetch(`/{folder}/${{n}}`), {{ok}} = reply; await reply.text();
      if (ok) list.insertAdjacentHTML("beforeend", rows(20 * n, 20)); n += ok || {int(moves_on)}; busy = false; if (window.b) b.hidden = n > 2 }};
    if (window.b) b.onclick = more; else onscroll = () => innerHeight + scrollY > document.body.scrollHeight - 50 && more()</script>"""
    return server.add(page), folder


@pytest.mark.parametrize("trigger", ["click", "scroll"])
def test_a_busy_server_is_asked_again(async_tab, monkeypatch, trigger):
    url, folder = feed(async_tab.server, trigger)
    fails_once(async_tab.server, monkeypatch, f"{folder}/2", 429)
    async_tab.goto(url)
    records = async_tab.collect()
    assert (titles(records), records.stopped) == (items(60), "end")


def test_a_batch_that_the_page_skips_is_reported(async_tab, monkeypatch):
    url, folder = feed(async_tab.server, "click", moves_on=True)
    fails_once(async_tab.server, monkeypatch, f"{folder}/1", 503)
    async_tab.goto(url)
    records = async_tab.collect()
    assert (len(records), records.stopped) == (40, "unsure")


def test_a_failed_request_is_an_error(tab, monkeypatch):
    url, folder = feed(tab.server, "click")
    fails_once(tab.server, monkeypatch, f"{folder}/2", 500)
    tab.goto(url)
    records = tab.collect()
    assert (len(records), records.stopped) == (40, "error")
    assert "status 500" in records.warnings[-1]


def test_a_busy_page_is_loaded_again(tab, monkeypatch):
    first = paged(tab.server, [3, 3])
    fails_once(tab.server, monkeypatch, f"{first.split('/')[-2]}/2", 503)
    tab.goto(first)
    records = tab.collect()
    assert (titles(records), records.stopped) == (items(6), "end")


def test_what_a_failed_page_offers_is_no_record(async_tab):
    offers = async_tab.server.add(shop(grid([card(f"Popular {n}", n) for n in range(3)])), status=500)
    async_tab.goto(
        async_tab.server.add(shop(grid([card(each, 1) for each in items(3)]) + f"<a href={offers}>Next</a>"))
    )
    records = async_tab.collect()
    assert (titles(records), records.stopped) == (items(3), "error")
    again = async_tab.collect()
    assert (again, again.stopped) == ([], "error")


@pytest.mark.parametrize(
    ("status", "header", "seconds"),
    [(429, "7", 7), (503, "Wed, 21 Oct 2015 07:28:00 GMT", 0), (429, "soon", 2), (500, "7", None)],
)
def test_the_wait_is_what_the_server_asks(status, header, seconds):
    assert seconds_to_wait(Reply("", status, header), 1) == seconds


COVERS = {
    "an overlay": "<a href=?p=2>Next</a><div style='position:fixed;inset:0;background:#0008'><p>Cookies?<button>OK</button></div>",
    "a bar": "<p style=margin-top:900px><a href=?p=2>Next</a></p><div style='position:fixed;inset:auto 0 0;height:90px;background:white'>Cookies?</div>",
    "a wall": "<dialog id=wall>Sign in</dialog><script>wall.showModal()</script>",
    "a small wall": "<dialog id=wall style=margin-bottom:0>Sign in</dialog><script>wall.showModal()</script>",
    "a question": "<button onclick=\"confirm('Buy?') && note('bought')\">Show more</button>",
}


@pytest.mark.parametrize("cover", COVERS)
def test_a_list_behind_something_has_not_ended(async_tab, cover):
    async_tab.show(grid([card(each, 1) for each in items(3)]) + COVERS[cover])
    records = async_tab.collect()
    assert (titles(records), records.stopped in ("unsure", "error"), async_tab.log) == (items(3), True, [])


def test_a_late_batch_above_a_tall_footer(async_tab):
    async_tab.show(f"""<div id=list></div><div id=end>&nbsp;</div><footer style=height:2500px>About</footer><script>{ROW}
    let n = 20, timer; list.innerHTML = rows(0, 20);
    new IntersectionObserver(seen => {{ clearTimeout(timer); if (seen.at(-1).isIntersecting && n < 60)
      timer = setTimeout(() => list.insertAdjacentHTML("beforeend", rows((n += 20) - 20, 20)), 700) }}).observe(end)</script>""")
    assert titles(async_tab.collect()) == items(60)


def test_equal_rows_on_both_sides_of_a_page_break_are_kept(async_tab):
    async_tab.show("""<table><thead><tr><th>Payee<th>Sum<tbody id=list></table><button id=b>Next page</button><script>
    const pages = [["Baker", "Metro", "Metro"], ["Metro", "Baker", "Metro"]];
    (b.onclick = () => { list.innerHTML = pages.shift().map(each => `<tr><td>${each}<td>-2.90`).join(""); b.disabled = !pages.length })()</script>""")
    assert [each.fields["Payee"][0] for each in async_tab.collect()] == list("BMMMBM")


@pytest.mark.parametrize(
    ("row", "around", "count"),
    [
        ("<tr><td>3 May<td><a href=/to/{0}>{0}</a><td>-2.90", "<table><tr><th>Day<th>Payee<th>Sum{}</table>", 6),
        ("<li><h3><a href=/story/{0}>{0}</a></h3><p>3 May", "<ul>{}</ul>", 5),
    ],
    ids=["a payee's link", "its own link"],
)
def test_a_linked_row_on_two_pages_is_one_only_if_the_link_is_its_title(async_tab, row, around, count):
    second = async_tab.server.add(around.format("".join(map(row.format, ["Metro", "Cafe", "Gym"]))))
    first = around.format("".join(map(row.format, ["Baker", "Shop", "Metro"]))) + f"<a href={second}>Next page</a>"
    async_tab.goto(async_tab.server.add(first))
    records = async_tab.collect()
    assert (len(records), records.stopped, "on two pages" in records.warnings[0]) == (count, "end", True)


def test_a_long_run_of_equal_rows_in_a_virtual_list_is_kept(async_tab):
    async_tab.show(f"""<div id=box style="height:300px;overflow:auto"><div id=list style="height:2400px;position:relative"></div></div><script>{ROW}
    (box.onscroll = () => {{ const first = Math.min(32, Math.floor(box.scrollTop / 60));
      list.innerHTML = Array.from({{length: 8}}, (_, n) => `<div style="position:absolute;top:${{60 * (n += first)}}px">${{row(n < 5 || n > 30 ? n : 0)}}</div>`).join("") }})()</script>""")
    assert titles(async_tab.collect()) == [f"Item {n * (n < 5 or n > 30)}" for n in range(40)]


def test_an_age_that_ticks_makes_no_new_record(async_tab):
    async_tab.show(f"""<div id=list></div><script>{ROW} let age = 0;
    (tick = () => list.innerHTML = rows(0, 4).replaceAll("</span>", `</span> <i>vor ${{++age}} Sek.</i>`))(); setInterval(tick, 700)</script>""")
    records = async_tab.collect()
    assert (len(records), records.stopped) == (4, "end")


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_command_prints_what_it_has(server, sent):
    command = [*COMMAND, "records", paged(server, [3] * 200), "--jsonl", "--pages", "200"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("Page 2"))
        process.send_signal(sent)
        printed, said = process.communicate(timeout=60)
    assert [json.loads(line)["fields"]["title"] for line in printed.splitlines()][:6] == items(6)
    assert (process.returncode, "interrupted" in said, "Traceback" in said) == (1, True, False)
