"""Tables and links as data."""

import json
import pickle

import pytest

from tarsier_py import Snapshot, TarsierError
from tarsier_py._tree.tables import Table, resolved

SMALL = "<table><tr><td>a<td>b</table>"
CASES = {
    "empty cells": (
        "<table><caption>C</caption><tr><th><th>B<tr><td>1<td><tr><td>2</table>",
        [["", "B"], ["1", ""], ["2", ""]],
    ),
    "spans": (
        "<table><tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d</table>",
        [["a", "b", "b"], ["a", "c", "d"]],
    ),
    "sections": (
        "<table><tfoot><tr><td>f<td>g<tbody><tr><td rowspan=0>a<td>b<tr><td>c<thead><tr><th rowspan=9>h<th>i</table>",
        [["h", "i"], ["a", "b"], ["a", "c"], ["f", "g"]],
    ),
    "absurd spans": (
        "<table><tr><td colspan=99999999999 rowspan=-1>a<tr><td colspan=x>b<td colspan=0>c</table>",
        [["a", "a"], ["b", "c"]],
    ),
    "inline aria": (
        "<div role=grid><div role=row><span role=columnheader aria-colspan=2>H</span></div><div role=row><span role=gridcell>a</span> <span role=gridcell style='display:inline-block'>b</span> after</div></div>",
        [["H", "H"], ["a", "b"]],
    ),
    "hidden": (
        "<table><tr><td>a<span hidden>x</span><td hidden>x<td style='opacity:0'>x<td style='color:#fff'>x<td>b<tr hidden><td>x</table>",
        [["a", "", "", "b"]],
    ),
    "no notation": (
        "<table><tr><td><a href=/x>Lamp</a> [3]<td><h2>T<i>op</i></h2>two<br><s>lines</s></table>",
        [["Lamp [3]", "Top two lines"]],
    ),
    "fields": (
        "<table><tr><td><input value=Oslo><td><input type=password value=secret><td><select><option>S<option selected>M</select><td><input type=submit value=Go></table>",
        [["Oslo", "••••", "M", "Go"]],
    ),
    "layout": (f"<table><tr><td>{SMALL}<td>&nbsp;</table>", [["a", "b"]]),
    "presentation": (f"<table role=presentation><tr><td>Menu<td>{SMALL}</table>", [["a", "b"]]),
    "frame": (f"<iframe srcdoc='{SMALL}'></iframe>", [["a", "b"]]),
    "shadow root": (f"<div><template shadowrootmode=open>{SMALL}</template></div>", [["a", "b"]]),
}
LINKS = "<p><a href=/b>B</a> <a href='javascript:void 0'>J</a> <a href=/a>A</a> <a href=/b>B</a> <a href=/x hidden>X</a></p>"


@pytest.mark.parametrize(("body", "rows"), CASES.values(), ids=CASES)
def test_a_table_becomes_rows(read, body, rows):
    assert read(body, tag_text_elements=True).tables() == [rows]


def test_a_nested_table_is_given_alone_and_in_its_cell(read):
    assert read(f"<table><tr><td>x<td>{SMALL}</table>").tables() == [[["x", "a b"]], [["a", "b"]]]


def test_a_scope_gives_its_own_rows(show, reader):
    page = show("<table><tr><td>a<td>b<tr id=r><td>c<td>d</table>")
    assert reader.snapshot(page, scope=page.locator("#r")).tables() == [[["c", "d"]]]


def test_spans_cannot_fill_the_memory():
    rows = resolved(Table([["a", "b"]] * 5000, [[row, 0, 65534, 5000] for row in range(5000)]))
    assert len(rows) * len(rows[0]) <= 1_000_000


@pytest.mark.parametrize("tagless", [False, True])
@pytest.mark.parametrize("modal", [False, True])
def test_links_are_absolute_and_in_order(read, tagless, modal):
    dialog = "<dialog id=d><a href=/d>D</a></dialog><script>d.showModal()</script>" * modal
    snapshot = read(LINKS + dialog + "<iframe srcdoc='<a href=/f>F</a>'></iframe>", tagless=tagless)
    origin = "/".join(snapshot.url.split("/")[:3])
    assert snapshot.links() == [f"{origin}/{name}" for name in "d" * modal + "baf"]


def test_both_survive_storage(read):
    snapshot = read(LINKS + CASES["spans"][0])
    snapshot.tables()[0][0].clear()
    for copy in (Snapshot.from_json(snapshot.to_json()), pickle.loads(pickle.dumps(snapshot))):
        assert (copy, copy.tables(), copy.links()) == (snapshot, [CASES["spans"][1]], snapshot.links())


def test_a_damaged_span_is_named(read):
    stored = json.loads(read(SMALL).to_json())
    stored["tables"][0]["spans"] = [[0]]
    with pytest.raises(TarsierError, match=r"damaged.*spans"):
        Snapshot.from_json(json.dumps(stored))
