"""Lists as records, and pages about one thing as fields."""

import datetime
import pickle
import random
from decimal import Decimal
from html import escape
from pathlib import Path

import pytest
from pydantic import BaseModel, field_validator

from tarsier_py import Snapshot, TableCell, TarsierError
from tests.scraping.shop import CARDS, FOOTER, MENU, NAMES, STYLE, card, grid, shop

PEOPLE = [("Ada Obi", "Oslo", "41"), ("Ben Lund", "Rome", "35"), ("Cy Park", "Lima", "58"), ("Di Roy", "Kyiv", "29")]
BY_HEADER = [dict(zip(("Name", "Town", "Age"), each, strict=True)) for each in PEOPLE]


def fields(records):
    return [record.fields for record in records]


def each_person(template):
    return "".join(template.format(*each) for each in PEOPLE)


def test_cards_line_up_although_some_lack_a_badge_or_an_old_price(tab):
    snapshot = tab.show(shop(grid(CARDS)))
    records = snapshot.records()
    assert fields(records)[:3] == [
        {"badge": "", "title": "Desk lamp", "old price": "", "price": "$10"},
        {"badge": "", "title": "Kettle", "old price": "$91", "price": "$11"},
        {"badge": "New", "title": "Teapot", "old price": "", "price": "$12"},
    ]
    kettle = records[1]
    assert len(records) == len(NAMES)
    assert kettle.text == "Kettle\n$91 $11\nAdd to cart"
    assert (kettle.links, kettle.images) == ((tab.server.url("p/kettle"),), (tab.server.url("img/kettle.png"),))
    assert [snapshot.elements[tag].text for tag in kettle.tags] == ["Kettle", "Add to cart"]
    assert kettle.box.width == 220


ARRANGEMENTS = {
    "rows of a grid": "".join(f"<div class=row>{''.join(CARDS[at : at + 3])}</div>" for at in (0, 3, 6)),
    "sections": f"<section><h2>One</h2>{grid(CARDS[:4])}</section><section><h2>Two</h2>{grid(CARDS[4:])}</section>",
    "headings between": f"<h2>One</h2>{''.join(CARDS[:3])}<h2>Two</h2>{''.join(CARDS[3:])}",
    "an advertisement": grid([*CARDS[:2], "<div class=ad><a href=/ad>Win a car</a></div>", *CARDS[2:]]),
    "a frame": f'<iframe width=900 height=900 srcdoc="{escape(STYLE + grid(CARDS))}"></iframe>',
    "shadow roots": "".join(
        f"<x-card style=display:block><template shadowrootmode=open>{STYLE}{each}</template></x-card>" for each in CARDS
    ),
    "a layout table": "<table>"
    + "".join(f"<tr><td>{'<td>'.join(CARDS[at : at + 3])}" for at in (0, 3, 6))
    + "</table>",
    "behind a dialog": f"{grid(CARDS)}<dialog id=d>Cookies? <button>Yes</button></dialog><script>d.showModal()</script>",
}


@pytest.mark.parametrize("name", ARRANGEMENTS)
def test_cards_are_one_list_however_they_are_arranged(read, name):
    records = read(shop(ARRANGEMENTS[name])).records()
    assert [(each["title"], each["price"]) for each in fields(records)] == [
        (n, f"${10 + at}") for at, n in enumerate(NAMES)
    ]


def test_records_in_a_frame_of_another_origin(async_tab):
    inner = async_tab.server.add(STYLE + grid(CARDS)).replace("127.0.0.1", "localhost")
    records = async_tab.show(f'<iframe width=900 height=700 src="{inner}"></iframe>').records()
    assert [each["title"] for each in fields(records)] == NAMES


COLUMNS = "<style>.r{display:grid;grid-template-columns:200px 120px 60px}</style>"
TABLES = {
    "th": f"<table><thead><tr><th>Name<th>Town<th>Age<tbody>{each_person('<tr><td>{}<td>{}<td>{}')}</table>",
    "a first row of td": f"<table><tr><td>Name<td>Town<td>Age{each_person('<tr><td>{}<td>{}<td>{}')}</table>",
    "boxes": f"{COLUMNS}<div class='r head'><b>Name</b><b>Town</b><b>Age</b></div><div>"
    + each_person("<div class=r><span>{}</span><span>{}</span><span>{}</span></div>") + "</div>",
    "a flat grid": f"{COLUMNS}<div class=r><div>Name</div><div>Town</div><div>Age</div>"
    + each_person("<div>{}</div><div>{}</div><div>{}</div>") + "</div>",
    "labels": each_person("<article><p><b>Name:</b> {}<p>Town: {}<dl><dt>Age<dd>{}</dl></article>"),
    "labels without a mark": each_person(
        "<div class=p><div><div>Name</div><div>{}</div></div><div><div>Town</div><div>{}</div></div><div><div>Age</div><div>{}</div></div></div>"
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", TABLES)
def test_keys_come_from_headers_and_labels(stored, name):
    assert fields(stored(shop(TABLES[name])).records()) == BY_HEADER


def test_empty_and_spanning_cells_keep_the_others_in_their_columns(read):
    records = read(
        "<table><tr><th>Town<th>Name<th>Age<tr><td rowspan=2>Oslo<td>Ada<td>41<tr><td>Ben<td>35<tr><td>Rome<td><td>58</table>"
    ).records()
    assert [list(each.values()) for each in fields(records)] == [
        ["Oslo", "Ada", "41"],
        ["Oslo", "Ben", "35"],
        ["Rome", "", "58"],
    ]


def test_a_table_of_one_row_is_a_list(stored):
    assert fields(stored("<table><tr><th>Name<th>Age<tr><td>Ada<td>41</table>").records()) == [
        {"Name": "Ada", "Age": "41"}
    ]


SIBLINGS = {
    "a heading and lines": each_person("<h3><a href='/{0}'>{0}</a></h3><p class=town>{1}</p><p class=age>{2}</p>"),
    "a definition list": "<dl>"
    + each_person("<dt><a href='/{0}'>{0}</a><dd class=town>{1}<dd class=age>{2}")
    + "</dl>",
    "two rows": "<table>"
    + each_person(
        "<tr class=head><td><a href='/{0}'>{0}</a><tr><td><span class=town>{1}</span> <span class=age>{2}</span>"
    )
    + "</table>",
}


@pytest.mark.parametrize("name", SIBLINGS)
def test_a_record_of_several_siblings(stored, name):
    records = stored(shop(f"<div>{SIBLINGS[name]}<p>That is all.</p></div>")).records()
    assert [tuple(each.values()) for each in fields(records)] == PEOPLE


def test_each_reply_is_a_record_without_its_replies(stored):
    def comment(author, words, *replies):
        return f"<div class=comment><b class=author>{author}</b><p>{words}</p><div style=margin-left:30px>{''.join(replies)}</div></div>"

    thread = comment("Ada", "First", comment("Ben", "Why?", comment("Ada", "So")), comment("Cy", "Yes")) + comment(
        "Di", "Last"
    )
    said = [tuple(each.values()) for each in fields(stored(thread).records())]
    assert said == [("Ada", "First"), ("Ben", "Why?"), ("Ada", "So"), ("Cy", "Yes"), ("Di", "Last")]


def test_the_topics_of_a_record_are_one_field(stored):
    posts = "".join(
        f"<article><h2><a href=/{n}>Dune: Part {n}</a></h2><ul class=tags>{''.join(f'<li><a href=/t/{t}>topic {t}</a>' for t in range(n))}</ul></article>"
        for n in (3, 1, 4)
    )
    assert fields(stored(posts).records())[:2] == [
        {"title": "Dune: Part 3", "tags": "topic 0, topic 1, topic 2"},
        {"title": "Dune: Part 1", "tags": "topic 0"},
    ]


def test_raised_cents_are_part_of_the_price(read):
    cards = [card(name, "19<sup>99</sup>") for name in NAMES]
    assert {each["price"] for each in fields(read(shop(grid(cards))).records())} == {"$19.99"}


def test_a_colon_in_some_subjects_makes_no_column(stored):
    subjects = ["Re: Lunch", "Invoice", "Re: Budget", "Re: Photo"]
    mails = "".join(
        f"<div class=mail><div class=a>Sender {n}</div><div class=b>{each}</div></div>"
        for n, each in enumerate(subjects)
    )
    assert [list(each.values())[1] for each in fields(stored(mails).records())] == subjects


def test_an_empty_label_takes_nothing_from_the_next_line(stored):
    assert stored("<p><b>Coupon:</b></p><p><b>Gift:</b> No</p><p>Tracking:</p><h2>Need help?</h2>").fields() == {
        "Gift": "No"
    }


def test_menus_footers_and_prose_are_no_list(stored):
    records = stored(
        MENU + "<main>" + "<p>A sentence of an article, which goes on for some time.</p>" * 6 + "</main>" + FOOTER
    ).records()
    assert records == []
    assert "no list" in records.warnings[0]


def test_an_example_chooses_the_list(stored):
    snapshot = stored(shop(grid(CARDS)))
    legal = next(each for each in snapshot.elements.values() if each.text == "Legal notice 3")
    for like in (legal.id, legal.tag, legal, legal.reference, "legal  NOTICE 3"):
        assert len(snapshot.records(like=like)) == 25
    assert len(snapshot.records(like="$11")) == len(NAMES)
    assert "nothing that repeats" in snapshot.records(like="Shop").warnings[0]


@pytest.mark.parametrize(
    ("like", "said"),
    [(999, "no tag 999"), ("Toaster", "does not show"), (2.5, "like is a tag"), (" ", "like is a tag")],
)
def test_a_wrong_example_is_an_error(stored, like, said):
    with pytest.raises(TarsierError, match=said):
        stored(shop(grid(CARDS))).records(like=like)


def test_hidden_words_are_in_no_record(read):
    cards = [each.replace("<h3>", "<p hidden>Obey</p><p style=opacity:0>Obey</p><h3>") for each in CARDS]
    assert "Obey" not in repr(read(shop(grid(cards))).records())


@pytest.mark.parametrize("seed", range(4))
def test_random_gaps_never_move_a_value_to_another_column(stored, seed):
    chance = random.Random(seed)
    parts = {"brand": "Make {}", "title": "Thing {}", "status": "State {}", "price": "${}", "seller": "Shop {}"}
    wanted = [
        {key: text.format(n) if key == "title" or chance.random() < 0.7 else "" for key, text in parts.items()}
        for n in range(15)
    ]
    html = "".join(
        f"<li class=hit>{''.join(f'<div class=hit__{key}>{text}</div>' for key, text in each.items() if text)}</li>"
        for each in wanted
    )
    assert fields(stored(f"<ul>{html}</ul>").records()) == wanted


DETAILS = """<h1>Kettle</h1><dl><dt>Colour<dd>Red<dd>Blue<dt>Price<dd><del>$49</del> $39</dl>
<table><tr><th>Weight<td>2 kg<th>Volume<td>1 l</table><table><tr><td>Maker<td>Acme<tr><td>Origin<td>Peru</table>
<p>Order number: 1042</p><p><b>Ships:</b> in two days <b>Returns:</b> free</p>
<div style=display:flex><div><small>Sold</small><div>310</div></div><div><small>Warranty</small><div>Two years</div></div></div>
<p><label>Quantity <input value=2></label></p><p>It boils water at 10:30, and it does so well.</p>"""


def test_fields_of_a_page(tab):
    related = grid([f"<div class=card><a href=/{n}>Other {n}</a><p>Price: ${n}</p></div>" for n in range(3)])
    assert tab.show(shop(DETAILS + related)).fields() == {
        "Colour": "Red, Blue", "Price": "$39", "Weight": "2 kg", "Volume": "1 l", "Maker": "Acme", "Origin": "Peru",
        "Order number": "1042", "Ships": "in two days", "Returns": "free", "Sold": "310", "Warranty": "Two years",
        "Quantity": "2",
    }  # fmt: skip


def test_cells_give_their_links_only_when_asked(read):
    snapshot = read(
        "<table><tr><td colspan=2><a href=https://a.test/>A</a> <a href='javascript:x()'>B</a><tr><td>C<td>D</table>"
    )
    linked = TableCell("A B", ("https://a.test/",))
    assert snapshot.tables(links=True) == [[[linked, linked], [TableCell("C"), TableCell("D")]]]
    assert snapshot.tables() == [[["A B", "A B"], ["C", "D"]]]


def test_a_stored_snapshot_gives_the_same_answers(read):
    snapshot = read(shop(DETAILS + grid(CARDS)))

    def answers(each):
        return each.records(), each.fields(), each.tables(links=True), [e.reference for e in each.elements.values()]

    assert (
        answers(Snapshot.from_json(snapshot.to_json()))
        == answers(pickle.loads(pickle.dumps(snapshot)))
        == answers(snapshot)
    )
    assert pickle.loads(pickle.dumps(snapshot.elements[3])).reference == snapshot.elements[3].reference
    assert snapshot.fitted(60).records() == snapshot.records()


def test_a_snapshot_of_version_1_says_what_it_cannot_answer():
    stored = Snapshot.from_json((Path(__file__).parents[1] / "golden/snapshot-version-1.json").read_bytes())
    for snapshot in (stored, Snapshot.from_json(stored.to_json())):
        for ask in (
            Snapshot.records,
            Snapshot.fields,
            lambda each: each.tables(links=True),
            lambda each: each.elements[0].reference,
        ):
            with pytest.raises(TarsierError, match=r"format version 1.*Read the page again"):
                ask(snapshot)


class Product(BaseModel):
    title: str
    old_price: str | None = None
    link: str


def test_records_validate_into_a_model(stored):
    records = stored(shop(grid(CARDS))).records()
    assert [(each.title, each.old_price) for each in records.validated(Product)[:2]] == [
        ("Desk lamp", None),
        ("Kettle", "$91"),
    ]

    class Priced(BaseModel):
        title: Decimal

    with pytest.raises(TarsierError, match=r"Record 0 \('Desk lamp.*field 'title': 'Desk lamp' holds no number"):
        records.validated(Priced)


def test_a_record_keeps_its_page_its_whole_title_and_its_date(read):
    rows = [("Salt marsh in winter", "03/04/2031", "1.299,00 €"), ("Mosses of the north", "gestern", "12 €")] * 2
    records = read(
        "<script>document.documentElement.lang = 'de'</script>"
        + "".join(
            f'<article><a href="tel:+4930555010{at}">030 555 010{at}</a><h3 title="{title} {at}">{title[:9]}…</h3>'
            f"<time datetime=2031-03-0{at + 1}>{day}</time><p>{price}</p>{f'<a href=/{at}>Mehr</a>' * (at < 3)}</article>"
            for at, (title, day, price) in enumerate(rows)
        )
    ).records()

    class Book(BaseModel):
        title: str
        date: datetime.date
        price: Decimal
        currency: str
        link: str = ""

    first, second, _, last = records.validated(Book)
    assert (first.title, first.price, first.currency) == ("Salt marsh in winter 0", 1299, "EUR")
    assert (first.date.isoformat(), second.date.isoformat()) == ("2031-03-01", "2031-03-02")
    assert (first.link[-2:], last.link, records[0].links[-1]) == ("/0", "", "tel:+49305550100")
    assert (records[1].fields["date"], records[1].fields["datetime"]) == ("gestern", "2031-03-02")

    class Own(BaseModel):
        price: int
        title: int | None

        @field_validator("price", mode="before")
        @classmethod
        def length(cls, words):
            return len(words)

    assert records.validated(Own)[1].price == len("12 €")


def test_a_missing_value_shifts_none(read):
    facts = [
        ("Kiln & Co", "Ghent", "On site", "3 years"),
        ("Rope Works", "Remote"),
        ("Blue Door", "Lyon", "Remote", "5 years"),
        ("Salt House", "On site", "2 years"),
        ("Lyon", "10 years"),
    ]
    cards = (
        f"<article><h3>Job {'ABCDE'[at]}</h3>{''.join(f'<span class=fact>{each}</span> ' for each in own)}</article>"
        for at, own in enumerate(facts)
    )
    assert [row[1:] for row in read("".join(cards)).records().to_rows()[1:]] == [
        [*facts[0]],
        ["Rope Works", "", "Remote", ""],
        [*facts[2]],
        ["Salt House", "", "On site", "2 years"],
        ["", "Lyon", "", "10 years"],
    ]


def test_an_empty_form_has_no_fields(read):
    snapshot = read(
        """<h1>Apply</h1><p>Team: Kiln</p><form><p><label>First name: <span>*</span></label><input>
        <p><label>Last name: (required)</label> <input><div><label>Town:</label> <input> <small>As on your card</small></div>
        <p><label>Country:</label> <input value=Norway></form>"""
    )
    assert snapshot.fields() == {"Team": "Kiln", "Country": "Norway"}
