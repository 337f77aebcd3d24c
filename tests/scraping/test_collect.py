"""Gathering a list through scrolling, "more" and pages; and the command and the tool."""

import csv
import io
import json
import uuid

import pytest

from tarsier_py import Tarsier, TarsierError
from tests.scraping.shop import CARDS, NAMES, card, grid, shop
from tests.support.command import error_line, output, tarsier

ROW = "const row = n => `<div class=hit style=height:60px><b class=name>Item ${n}</b> <span class=price>$${n}</span></div>`, rows = (from, count) => Array.from({length: count}, (_, n) => row(from + n)).join('');"


def titles(records):
    return [record.fields["title"] for record in records]


def items(count):
    return [f"Item {n}" for n in range(count)]


def paged(server, sizes, link='<a href="{}">Next ›</a>', broken=None):
    folder, start = uuid.uuid4().hex, 0
    for number, size in enumerate(sizes, 1):
        cards = [card(f"Item {n}", n, old=99 if number == 2 and n % 2 else None) for n in range(start, start + size)]
        further = link.format(number + 1, number) if number < len(sizes) else ""
        page = "<title>Server error</title>It failed." if number == broken else shop(grid(cards) + f"<p>{further}</p>")
        server.add(f"<!doctype html>{page}", f"{folder}/{number}", status=500 if number == broken else 200)
        start += size
    return server.url(f"{folder}/1")


def test_pages_make_one_table(tab):
    tab.goto(paged(tab.server, [4, 4, 1]))
    counts = []
    records = tab.collect(progress=lambda *each: counts.append(each))
    assert (titles(records), records.stopped, counts) == (items(9), "end", [(4, 1), (8, 2), (9, 3)])
    assert {tuple(record.fields) for record in records} == {("title", "old price", "price")}
    assert [bool(record.tags) for record in records] == [False] * 8 + [True]


@pytest.mark.parametrize(
    "link",
    [
        '<b>{1}</b> <a href="{0}">{0}</a>',
        '<a href="{}" rel=next>Onward</a>',
        '<a href="{}">»</a>',
        '<a href="{}">Weiter</a>',
    ],
)
def test_kinds_of_next_link(async_tab, link):
    async_tab.goto(paged(async_tab.server, [3, 3], link))
    assert titles(async_tab.collect()) == items(6)


def test_limits_say_that_they_were_reached(async_tab):
    first = paged(async_tab.server, [4, 4, 4])
    async_tab.goto(first)
    limited = async_tab.collect(limit=5)
    async_tab.goto(first)
    two = async_tab.collect("Item 2", pages=2)
    assert (titles(limited), limited.stopped, titles(two), two.stopped) == (items(5), "limit", items(8), "pages")


def test_a_page_that_fails_loses_nothing(async_tab):
    async_tab.goto(paged(async_tab.server, [3, 3, 3], broken=3))
    records = async_tab.collect()
    assert (titles(records), records.stopped) == (items(6), "error")
    assert "after page 2" in records.warnings[-1]
    assert "Server error" in records.warnings[-1]


def test_a_slow_more_button(async_tab):
    async_tab.show(f"""<div id=list></div><button id=more>Load more</button><script>{ROW} let n = 0;
    const add = () => {{ list.innerHTML += rows(n, 5); more.hidden = (n += 5) >= 15 }}; add(); more.onclick = () => setTimeout(add, 1300)</script>""")
    records = async_tab.collect()
    assert (titles(records), records.stopped, records.warnings) == (items(15), "end", ())


ENDLESS = f"""<div id=list></div><div id=end>&nbsp;</div><script>{ROW} let n = 20; list.innerHTML = rows(0, 20);
new IntersectionObserver(([seen]) => seen.isIntersecting && n < MOST && setTimeout(() => {{ list.insertAdjacentHTML("beforeend", rows(n, 20)); n += 20 }}, 500)).observe(end)</script>"""


def test_infinite_scrolling(async_tab):
    async_tab.show(ENDLESS.replace("MOST", "60"))
    assert titles(async_tab.collect()) == items(60)


def test_each_load_of_an_endless_list_is_a_page(async_tab):
    async_tab.show(ENDLESS.replace("MOST", "Infinity"))
    records = async_tab.collect(pages=2)
    assert (titles(records), records.stopped) == (items(40), "pages")


def test_a_virtual_list_that_reuses_its_rows_is_read_from_its_start(async_tab):
    async_tab.show(f"""<div id=box style="height:300px;overflow:auto"><div id=list style="height:3600px;position:relative"></div></div><script>{ROW}
    list.innerHTML = "<div style=position:absolute></div>".repeat(8);
    const draw = () => {{ const first = Math.min(52, Math.floor(box.scrollTop / 60));
      for (let n = first; n < first + 8; n++) Object.assign(list.children[n % 8], {{ innerHTML: row(n) }}).style.top = 60 * n + "px" }};
    box.onscroll = draw; box.scrollTop = 900; draw()</script>""")
    records = async_tab.collect(pages=1)
    assert (titles(records), records.stopped) == (items(60), "end")


def test_a_next_button_that_does_nothing_leaves_the_end_unsure(async_tab):
    async_tab.show(shop(grid([*CARDS, CARDS[0]]) + "<button>Next page</button>"))
    records = async_tab.collect()
    assert (titles(records), records.stopped) == ([*NAMES, NAMES[0]], "unsure")
    assert '"Next page" gave no more' in records.warnings[0]


@pytest.mark.parametrize(
    "button", ["<button class=btn-next>Place order</button>", "<button formmethod=post>Load more</button>"]
)
def test_a_form_is_never_sent_on(async_tab, button):
    async_tab.show(shop(grid(CARDS) + f"<form onsubmit=\"note('sent'); return false\">{button}</form>"))
    assert (async_tab.collect().stopped, async_tab.log) == ("unsure", [])


def test_rows_that_differ_only_in_their_figures_are_all_kept(async_tab):
    def page(number):
        rows = "".join(
            f"<tr><td><a href=/{name}>{name}</a><td>{number}0{at}<td>10:{number}{at}:00"
            for at, name in enumerate("ABC")
        )
        return f"<table><tr><th>Who<th>Order<th>At{rows}</table>" + "<a href=figures-2>Next</a>" * (number == 1)

    async_tab.server.add(page(2), "figures-2")
    async_tab.goto(async_tab.server.add(page(1)))
    assert [each.fields["Order"] for each in async_tab.collect()] == ["100", "101", "102", "200", "201", "202"]


def test_a_count_that_ticks_makes_no_new_record(async_tab):
    posts = "".join(f"<li><a href=/{n}>Item {n}</a> <span class=votes>7 votes</span>" for n in range(4))
    more = "list.innerHTML = list.innerHTML.replaceAll('7 v', '8 v') + '<li><a href=/4>Item 4</a> <span class=votes>1 votes</span>'; this.remove()"
    async_tab.show(f'<ul id=list>{posts}</ul><button onclick="{more}">Show more</button>')
    assert titles(async_tab.collect()) == items(5)


def test_a_failure_while_scrolling_is_an_error(async_tab):
    async_tab.show(
        ENDLESS.replace("MOST", "40").replace(
            "n += 20", "n += 20; setTimeout(() => end.innerText = 'Something went wrong', 1500)"
        )
    )
    records = async_tab.collect()
    assert (len(records), records.stopped) == (40, "error")


@pytest.mark.parametrize("options", [{"limit": 0}, {"pages": "2"}, {"progress": True}])
def test_a_wrong_option_is_an_error(async_tab, options):
    with pytest.raises(TarsierError, match=f"{next(iter(options))} must be"):
        async_tab.collect(**options)


def test_the_command_prints_csv_whose_cells_stay_text(server):
    cells = ["=1+1", "+44 20", "-3", "-1 234,50 €", "-2+3", "@ada", 'a, "b"']
    url = server.add(
        "<table><tr><th>=Key<th>N" + "".join(f"<tr><td>{each}<td>{n}" for n, each in enumerate(cells)) + "</table>"
    )
    rows = list(csv.reader(io.StringIO(output(tarsier("records", url, "--format", "csv")))))
    assert [row[0] for row in rows] == ["'=Key", "'=1+1", "'+44 20", "-3", "-1 234,50 €", "'-2+3", "'@ada", 'a, "b"']


def test_the_command_follows_pages_and_keeps_what_came_before_a_failure(server):
    result = tarsier("records", paged(server, [3, 3, 3], broken=3), "--jsonl", "--pages", 5, "--like", "Item 1")
    assert [json.loads(line)["fields"]["title"] for line in result.stdout.splitlines()] == items(6)
    assert result.returncode == 1
    assert "Page 2: 6 records" in result.stderr


def test_the_command_prints_a_table_or_says_that_there_is_no_list(server):
    lines = output(tarsier("records", server.add(shop(grid(CARDS))))).splitlines()
    assert lines[0].split() == ["badge", "title", "old", "price", "price", "link", "image"]
    assert lines[0].index("title") == lines[2].index("Kettle")
    assert "--like" in error_line(tarsier("records", server.add("<p>Hello")))


def test_the_inspector_outlines_records(server, page, tmp_path):
    output(tarsier("inspect", server.add(shop(grid(CARDS))), "-o", tmp_path / "i.html"))
    page.goto((tmp_path / "i.html").as_uri())
    assert page.locator(".record").count() == len(NAMES)
    page.locator(".record").nth(1).hover(position={"x": 100, "y": 5})
    assert "title: Kettle" in page.locator("#details").inner_text()


def test_the_tool_gives_every_record_in_parts_that_fit(tools):
    call = tools(shop(grid([card(f"Item [$3] | {n}", n) for n in range(40)])), max_tokens=300)
    answers = [call("read_records")]
    while "Call again" in answers[-1]:
        answers.append(call("read_records", part=len(answers) + 1))
    assert max(map(Tarsier().count_tokens, answers)) <= 300
    assert answers[0].splitlines()[1:3] == ["tag|title|price", "[@12]|Item \\[$3\\] \\| 0|$0"]
    assert sum(answer.count("|Item") for answer in answers) == 40
    assert "of the 25" in call("read_records", like="Legal notice")


def test_the_find_tool_gives_text(tools):
    assert "Order number: 1042" in tools("<p>Order number: 1042</p><button>Print</button>")(
        "find", description="the order number"
    )
