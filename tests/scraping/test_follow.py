"""From a list to its detail pages."""

import asyncio
import csv
import dataclasses
import json
import time
from decimal import Decimal

import pytest
from pydantic import BaseModel

from tarsier_py import DetailRow, Tarsier, TarsierError
from tarsier_py._actions.arrival import _keeps_its_names
from tarsier_py._extract.detail_rows import RowFile
from tests.support.blocking import Blocking
from tests.support.command import output, tarsier


class Product(BaseModel):
    name: str
    price: Decimal | None = None


def product(server, name, price=39, **options):
    return server.add(f"<html lang=en><title>{name}</title><main><h1>{name}</h1><p>Price: ${price}.00</p>", **options)


def cards(links):
    return "".join(f'<article><h2><a href="{link}">{name}</a></h2><p>In stock</p></article>' for name, link in links)


def moved(server, to, path=None):
    return server.add("", path, status=302, headers={"Location": to})


def open_tabs(tab):
    return len(tab.page.window_handles if tab.is_selenium else tab.page.context.pages)


def test_each_driver_follows_with_the_login_and_leaves_the_page_alone(tab, server):
    name = "<script>h.textContent = document.title = document.cookie.match(/member=([^;]*)/)[1]</script>"
    members = server.add(f"<main><h1 id=h></h1><p>Price: $5.00</p></main>{name}")
    links = [("Desk lamp", product(server, "Desk lamp")), ("Teapot", members), ("Kettle", server.url("gone"))]
    records = tab.show(cards(links) + "<button onclick=note(1)>Keep</button>").records()
    tab.js("document.cookie = 'member=Teapot; max-age=60'")
    button, before, counts = tab.tag("Keep"), open_tabs(tab), []
    rows = tab.follow(records, Product, delay_s=0, progress=lambda *each: counts.append(each))
    tab.js("document.cookie = 'member=; max-age=0'")
    assert [(row.data, row.error) for row in rows] == [
        (Product(name="Desk lamp", price=39), None),
        (Product(name="Teapot", price=5), None),
        (None, "The page came with status 404."),
    ]
    assert [row.record for row in rows] == records
    assert counts == [(0, 3), (1, 3), (2, 3), (3, 3)]
    assert open_tabs(tab) == before
    tab.click(button)
    assert tab.log == ["1"]


def test_one_bad_page_costs_one_row(async_tab, server):
    sign_in = "<title>Welcome</title><h1>Welcome</h1><input type=password aria-label=Password>"
    app = "<h1>Oops</h1><script>fetch('/api/things/7041')</script>"
    cases = {
        "status 500": server.add("", status=500),
        "download": server.add("x", headers={"Content-Disposition": "attachment"}),
        "sign in": moved(server, server.add(sign_in)),
        "led on to": moved(server, product(server, "All lamps", path="lamps")),
        "api/things/7041 got status 404": server.add(app, "things/7041"),
        "error page": server.add("<title>404</title><h1>Nicht gefunden</h1>"),
        "Product.name": server.add("<p>Price: $5.00</p>"),
        "not an http": "javascript:alert(1)",
        "no link": "",
    }
    good = moved(server, product(server, "Kettle", path="en/p/12-kettle"), "p/12")
    *bad, last = async_tab.follow([*cases.values(), good], Product, delay_s=0)
    assert [(why, row.error) for why, row in zip(cases, bad, strict=True) if row.data or why not in row.error] == []
    assert last.data.name == "Kettle"


def test_a_page_that_shows_nothing_of_its_record_is_no_row(async_tab, server):
    gone = server.add("<title>Shop</title><h1>見つかりません</h1>")
    first, second, _ = async_tab.show(cards([("Desk lamp", gone), ("Teapot", "/a"), ("Kettle", "/b")])).records()
    short_link = dataclasses.replace(second, links=(moved(server, product(server, "Teapot", path="tea")),))
    bad, good = async_tab.follow([first, short_link], Product, delay_s=0)
    assert "error page" in bad.error
    assert good.data.name == "Teapot"


def test_a_slow_page_costs_one_row(page, loop, server):
    (row,) = Blocking(Tarsier(timeout_s=1), loop).follow(page, [product(server, "Kettle", delay_s=9)], Product)
    assert row.error == "The page did not load within 1 s."


@pytest.mark.parametrize(
    ("link", "landed", "is_same"),
    [
        ("/p/12", "/p/12/", True),
        ("/p/lamp.html", "/de/p/lamp", True),
        ("/item.php?id=12", "/items/12-lamp", True),
        ("/p/80412-old-name", "/p/80412-new-name", True),
        ("/p/lamp?from=list", "/p/lamp", True),
        ("/#/p/12", "/#/p/12", True),
        ("/#/p/12", "/#/login", False),
        ("/p/12", "/login?next=/p/12", False),
        ("/lamps/desk-lamp", "/lamps", False),
        ("/item.php?id=12", "/item.php", False),
        ("/p/12", "/", False),
    ],
)
def test_a_redirect_must_keep_what_names_the_page(link, landed, is_same):
    assert _keeps_its_names(f"http://a.test{link}", f"https://www.a.test{landed}") == is_same


def test_a_busy_host_is_left_alone_for_as_long_as_it_asks(async_tab, server, monkeypatch):
    busy, asked, answer = server.add("Slow down", "busy", status=429, headers={"Retry-After": "2"}), [], server.answer

    def answer_once_busy(target):
        reply = answer(target)
        if target == "/busy":
            asked.append(time.monotonic())
            product(server, "Kettle", path="busy")
        return reply

    monkeypatch.setattr(server, "answer", answer_once_busy)
    (row,) = async_tab.follow([busy], Product, delay_s=0)
    assert row.data.name == "Kettle"
    assert asked[1] - asked[0] >= 2
    links = [server.add("Later", status=503, headers={"Retry-After": "3600"}), product(server, "Mug", path="unasked")]
    assert all("wait of 3600 s" in row.error for row in async_tab.follow(links, Product, tabs=1))
    assert "unasked" not in server.requests


def test_a_cancelled_run_closes_its_tabs_and_resumes(page, loop, server, tmp_path):
    slow = [product(server, "Mug", path=f"slow-{each}", delay_s=60) for each in "ab"]
    links, out = [product(server, "Kettle", path="once"), *slow], tmp_path / "rows.jsonl"

    async def stop_after_one():
        run = Tarsier().follow(page.native, links, Product, out=out, delay_s=0, on_row=lambda _: task.cancel())
        task = asyncio.ensure_future(run)
        await asyncio.wait([task])
        return task.cancelled(), len(page.native.context.pages)

    assert loop.run(stop_after_one()) == (True, 1)
    for each in "ab":
        product(server, "Mug", path=f"slow-{each}")
    rows = loop.run(Tarsier().follow(page.native, links, Product, out=out, delay_s=0))
    assert [row.link for row in rows] == slow
    assert sorted(json.loads(line)["link"] for line in out.read_text().splitlines()) == links
    assert server.requests.count("once") == 1


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_a_file_that_was_cut_anywhere_is_made_whole(tmp_path, name):
    file, path = RowFile(tmp_path / name, Product), tmp_path / name
    good = [DetailRow(link=link, record=None, data=Product(name='=灯, "a",\nb')) for link in ("a,1", "b", "b", 'c"')]
    links = [row.link for row in good]
    file.resume(links)
    for row in good:
        file.add(row)
    whole = path.read_bytes()
    for length in range(len(whole) + 1):
        path.write_bytes(whole[:length])
        file.resume(links)
        file.add(DetailRow(link="b", record=None, error="Failed,"))
        for row, is_written in zip(good, file.resume(links), strict=True):
            if not is_written:
                file.add(row)
        assert path.read_bytes() == whole
    if name.endswith("csv"):
        with path.open(encoding="utf-8-sig") as text:
            assert list(csv.reader(text))[:2] == [["link", "name", "price", "error"], ["a,1", '\'=灯, "a",\nb', "", ""]]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "link,name,price,error\r\na,灯,3,\r\n,,,\r\nb,,,Failed\r\n"),
        ("a.csv", "link,name,price,error\na,灯,3,"),
        ("a.csv", '\ufeff"link","name","price","error"\n"a","灯","3",""\n\n'),
        ("a.jsonl", '\ufeff{"link": "a", "record": null, "data": {"name": "灯", "price": 3}, "error": null}\r\n\r\n'),
    ],
)
def test_a_file_that_another_program_has_saved_resumes(tmp_path, name, content):
    (path := tmp_path / name).write_bytes(content.encode())
    assert RowFile(path, Product).resume(["a", "b"]) == [True, False]
    assert "灯" in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "title,price\nLamp,3\n"),
        ("a.csv", "link"),
        ("a.jsonl", '{"link": "a"}'),
        ("a.jsonl", "notes"),
        ("a.jsonl", '{"link": "a", "record": null, "data": {"sku": "1"}, "error": null}\n'),
    ],
)
def test_another_file_is_left_as_it_is(tmp_path, name, content):
    (path := tmp_path / name).write_text(content)
    with pytest.raises(TarsierError, match="left as it is"):
        RowFile(path, Product).resume(["a"])
    assert path.read_text() == content


def test_the_command_follows_and_resumes(server, tmp_path):
    links = [(name, product(server, name, path=name)) for name in ("Mug", "Teapot")] + [
        ("Kettle", server.url("Kettle"))
    ]
    out = tmp_path / "rows.csv"
    command = "records", server.add(cards(links)), "--follow", "name, price:decimal", "--delay", "0", "--out", out
    first = tarsier(*command)
    assert (first.returncode, "status 404" in first.stderr) == (1, True)
    product(server, "Kettle", 54, path="Kettle")
    assert "1 read, 0 failed, 2 there already" in tarsier(*command).stderr
    rows = sorted(line.split(",")[1:] for line in out.read_text("utf-8-sig").splitlines()[1:])
    assert rows == [["Kettle", "54.00", ""], ["Mug", "39.00", ""], ["Teapot", "39.00", ""]]


def test_the_command_takes_a_model_from_a_file(server, tmp_path):
    (path := tmp_path / "shop.py").write_text("import pydantic\nclass Item(pydantic.BaseModel):\n  price: float")
    listing = server.add(cards((name, product(server, name)) for name in ("Mug", "Teapot", "Kettle")))
    lines = output(tarsier("records", listing, "--follow", f"{path}:Item", "--delay", "0")).splitlines()
    assert [json.loads(each)["data"] for each in lines] == [{"price": 39}] * 3
    assert "is no type" in tarsier("records", listing, "--follow", "price:money").stderr
    assert "Add --follow" in tarsier("records", listing, "--out", "rows.csv").stderr
