"""Snapshot.extract, its sources, and what a page declares."""

import datetime
import json
from decimal import Decimal

import pytest
from pydantic import BaseModel, Field, HttpUrl, create_model

from tarsier_py import Snapshot, TarsierError


def declaring(**thing):
    return f'<script type="application/ld+json">{json.dumps(thing)}</script>'


def one(snapshot, name, kind=str, description=None):
    model = create_model("One", **{name: (kind | None, Field(None, description=description))})
    return getattr(snapshot.extract(model), name)


TEASERS = "".join(f'<li><a href="/p/{n}">Lamp no. {n}</a> <span class=price>{n}9,00 €</span>' for n in (1, 2, 3))
REVIEWS = "".join(
    f"<div class=review><b class=author>{who}</b> <time datetime={day}>last month</time><p>{words}</div>"
    for who, day, words in [
        ("Mora", "2031-03-04", "It gives a warm light, and the arm stays wherever it is put."),
        ("Quist", "2031-02-11", "The cable is a little short, but the lamp itself is well made."),
    ]
)
PRODUCT = f"""<script>document.documentElement.lang = "de"; document.title = "Lampe Nora | Laterne"</script>
{declaring(**{"@type": "Product", "name": "Lampe Nora", "sku": "NO-7731", "offers": {"price": "1499.00"}})}
<nav><a href=/>Start</a> <a href=/cart>Warenkorb 0,00 €</a></nav>
<main><h1>Lampe Nora</h1><p><s>1.499,00 €</s> <span class=price style="font-size: 2em">1.299,00 €</span>
<p>Versand 4,90 €<p>Auf Lager<p><button>In den Warenkorb</button>
<dl><dt>Art.-Nr.<dd>NO-7731<dt>Gewicht<dd>2,5 kg<dt>Anleitung<dd><a href="/nora.pdf">Herunterladen</a></dl>
<h2>Reviews</h2><section>{REVIEWS}</section><h2>Ähnliche Artikel</h2><ul class=related>{TEASERS}</ul></main>"""


class Review(BaseModel):
    author: str
    posted: datetime.date
    text: str


class Product(BaseModel):
    product_name: str
    cost: Decimal
    was_price: Decimal | None
    currency: str | None = None
    article_number: str | None = None
    can_be_bought: bool | None = None
    weight: float | None = Field(None, alias="Gewicht")
    manual: HttpUrl | None = Field(None, alias="Anleitung")
    colour: str | None = None
    reviews: list[Review] = []


def test_a_product_in_the_users_own_words(read):
    snapshot = read(PRODUCT)
    product = snapshot.extract(Product)
    assert product.model_dump(exclude={"reviews", "manual"}) == {
        "product_name": "Lampe Nora",
        "cost": Decimal("1299.00"),
        "was_price": Decimal("1499.00"),
        "currency": "EUR",
        "article_number": "NO-7731",
        "can_be_bought": True,
        "weight": 2.5,
        "colour": None,
    }
    assert product.manual.path == "/nora.pdf"
    assert [(each.author, each.posted.isoformat(), each.text[:9]) for each in product.reviews] == [
        ("Mora", "2031-03-04", "It gives "),
        ("Quist", "2031-02-11", "The cable"),
    ]
    assert Snapshot.from_json(snapshot.to_json()).extract(Product) == product


def test_each_value_says_where_it_stands(show, reader):
    page = show(PRODUCT)
    sources = reader.snapshot(page).sources(Product)
    assert (sources["weight"].text, sources["weight"].evidence) == ("2,5 kg", "label")
    assert "colour" not in sources
    assert sources["reviews.1.author"].box.top > sources["reviews.0.author"].box.top
    assert reader.resolve(page, sources["cost"].reference).value == "1.299,00 €"


def test_a_product_without_a_price_does_not_get_a_neighbours(read):
    snapshot = read(f"<h1>Lamp Nora</h1><p>Ask us.<p><button>Price alert</button><h2>See also</h2><ul>{TEASERS}</ul>")
    assert one(snapshot, "price") is None
    with pytest.raises(TarsierError, match=r"no value that is surely Product\.cost\. Let the field be None"):
        snapshot.extract(Product)
    with pytest.raises(TarsierError, match="must be a subclass of pydantic"):
        snapshot.extract(dict)


def test_a_person_with_a_fax_before_the_phone(read):
    snapshot = read(
        """<header><nav><a href=/>Home</a> <a href="tel:+18005550100">+1 800 555 0100</a></nav></header>
        <main><h1>Ada Okoro</h1><p>Senior counsel<p>Fax: +1 212 555 0199<p>Tel: +1 212 555 0142
        <p><a href="mailto:ada@firm.test">Write to me</a><address>12 Harbour Street<br>Albany, NY 12207</address>
        <h2>Biography</h2><p>Ada advises ports and shipping lines on what they may carry, and on what they must declare.
        <p>Before she joined the firm, she spent nine years at sea, the last three of them as a first officer.</main>"""
    )
    wanted = {
        "full_name": "Ada Okoro",
        "position": "Senior counsel",
        "telephone": "+1 212 555 0142",
        "fax": "+1 212 555 0199",
        "email": "ada@firm.test",
        "postal_address": "12 Harbour Street, Albany, NY 12207",
    }
    assert {name: one(snapshot, name) for name in wanted} == wanted
    assert one(snapshot, "x1", description="The number to call") == wanted["telephone"]
    assert one(snapshot, "bio").startswith("Ada advises")
    assert one(snapshot, "bio").endswith("first officer.")


def test_a_fax_alone_is_no_phone_and_a_form_holds_no_values(read):
    snapshot = read("<h1>Depot</h1><p>Fax 030 5550 1999<form><label>Phone <input></label><button>Send</button></form>")
    assert (one(snapshot, "phone"), one(snapshot, "fax")) == (None, "030 5550 1999")


def test_a_date_that_reads_two_ways_is_not_guessed(read):
    snapshot = read("<h1>Welder</h1><dl><dt>Posted<dd>03/04/2031<dt>Closing date<dd>25/04/2031</dl>")
    assert (one(snapshot, "posted", datetime.date), one(snapshot, "posted")) == (None, "03/04/2031")
    assert one(snapshot, "closing_date", datetime.date) == datetime.date(2031, 4, 25)


def test_all_four_syntaxes_are_offered_and_a_broken_script_is_skipped(read):
    snapshot = read(
        f"""<meta property="og:title" content="Kettle"><meta name="csrf-token" content="hush">
        <script type="application/ld+json">{{"name": </script>{declaring(**{"@type": "Product", "name": "Kettle"})}
        <div itemscope itemtype="https://schema.org/Offer"><span itemprop=price content=35>$35</span>
          <p itemprop=seller itemscope><span itemprop=name>Lantern</span></div>
        <div vocab="https://schema.org/" typeof=Person><span property=name>Ada</span></div>"""
    )
    data = snapshot.structured_data()
    assert data.json_ld == [{"@type": "Product", "name": "Kettle"}]
    assert data.microdata == [{"@type": "Offer", "price": "35", "seller": {"name": "Lantern"}}]
    assert (data.rdfa, data.open_graph) == ([{"@type": "Person", "name": "Ada"}], {"og:title": "Kettle"})
    assert "script 1 is broken" in data.warnings[0]
    assert "hush" not in snapshot.to_json()
    assert Snapshot.from_json(snapshot.to_json()).structured_data() == data


@pytest.mark.parametrize(
    ("offer", "price"),
    [
        ("<p class=price-old>40,00 €<p class=price-tax>Brez DDV: 32,79 €", 40),
        ("<p class=price-old>40,00 €<p class=price>35,00 €", 35),
        ("<p>Was $40", None),
        ("<p>١٬٢٩٩٫٥٠ ر.س", Decimal("1299.50")),
        ("<p class=shipping-price>Kostnaður: 10 €", None),
    ],
)
def test_a_side_amount_is_not_the_price(read, offer, price):
    assert one(read(f"<h1>Lamp Nora</h1>{offer}"), "price", Decimal) == price


def test_what_the_page_shows_beats_what_it_declares(read):
    offer = {"availability": "https://schema.org/InStock"}
    declared = declaring(
        **{"@type": "Product", "name": "Lamp Nora", "offers": offer, "datePublished": "2029-01-01"},
        aggregateRating={"ratingValue": 3.9, "reviewCount": 800},
    )
    snapshot = read(
        f"""{declared}<h1>Lamp Nora</h1><p>4.5 out of 5 stars (1,234 reviews)<p>$1.2 million<p>Out of stock
        <p>Published: 03/04/2031<p><label>Colour <select><option>Please choose<option>Red</select></label>
        <p><button>Add to cart</button><p>It gives a warm light, and its arm stays put.<p>Made in Delft"""
    )
    wanted = {"rating": 4.5, "review_count": 1234, "price": 1_200_000, "in_stock": False}
    assert {name: one(snapshot, name, type(value)) for name, value in wanted.items()} == wanted
    assert (one(snapshot, "published", datetime.date), one(snapshot, "colour")) == (None, None)
    assert one(snapshot, "description") == "It gives a warm light, and its arm stays put."


def test_a_single_related_product_lends_no_price(read):
    teaser = '<div><a href="/p/2"><h3>Shade</h3></a><span class=price>$19.00</span></div>'
    assert one(read(f"<h1>Lamp Nora</h1><p>Ask us.<h2>Goes well with</h2>{teaser}"), "price") is None


def test_a_list_ends_with_its_section(read):
    snapshot = read(
        """<main><h1>Welder</h1><p>Shifts: Early, Late<p>Sites: Leeds
        <h2>Requirements</h2><ul><li>A steady hand, and patience<li>A licence</ul>
        <h2>Benefits</h2><h3>Money</h3><ul><li>Pension<li>Bonus</ul><h3>Travel</h3><ul><li>Bike<li>Train</ul></main>
        <footer><a href=/terms>Terms of use for this site</a> <a href=/privacy>Privacy and cookies</a></footer>"""
    )
    wanted = {
        "shifts": ["Early", "Late"],
        "sites": ["Leeds"],
        "requirements": ["A steady hand, and patience", "A licence"],
        "benefits": ["Pension", "Bonus", "Bike", "Train"],
    }
    assert {name: one(snapshot, name, list[str]) for name in wanted} == wanted


def test_a_narrower_name_does_not_get_the_wider_value(read):
    class Contact(BaseModel):
        name: str | None = None
        phone: str | None = None

    class Person(Contact):
        first_name: str | None = None
        store_name: str | None = None
        mobile: str | None = None
        assistant: Contact | None = None

    person = read("<h1>Ada Okoro</h1><p>Mobile: +1 917 555 0199<p>Tel: +1 212 555 0142").extract(Person)
    assert person == Person(name="Ada Okoro", phone="+1 212 555 0142", mobile="+1 917 555 0199")


def test_a_figure_with_a_unit_is_no_label(read):
    figures = "<div><b>3</b><br>Rooms</div><div><b>85 m²</b><br>Area</div>"
    assert read(f"<h1>Flat</h1><div style='display: flex'>{figures}</div>").fields() == {"Rooms": "3", "Area": "85 m²"}


@pytest.mark.parametrize(
    "numbers",
    [
        "<table><tr><th>Fax<th>Phone<tr><td>{fax}<td>{phone}</table>",
        "<p>{fax} fax<p>{phone} phone",
        "<p>{phone} tel | {fax} fax",
        "<style>i {{ display: inline-block; padding: 6px; background: #000 }}</style>"
        "<p><i class=icon-fax></i> {fax}<p><i class=icon-phone></i> {phone}",
    ],
)
def test_the_fax_is_told_from_the_phone_wherever_its_label_stands(read, numbers):
    snapshot = read("<h1>Depot</h1>" + numbers.format(fax="212-555-0101", phone="212-555-0100"))
    assert (one(snapshot, "phone"), one(snapshot, "fax")) == ("212-555-0100", "212-555-0101")


def test_values_of_other_things_are_not_the_subjects(read):
    reviews = "".join(f"<div class=review><b>Ada</b><div class=rating>{n}/5</div><p>Colour: Green</div>" for n in "123")
    snapshot = read(
        f"""<h1>Tea Nora</h1><p>1 / 5<p>£1.20 per 100g<p>£3.00<p>Available flavours
        <table><tr><th>Model<th>Tea Mira<th>Tea Nora<tr><th>Weight<td>100 g<td>250 g</table>
        <table><tr><th>Width<th>Height<tr><td>10 cm<td>20 cm</table>{reviews}"""
    )
    wanted = {"price": "£3.00", "in_stock": None, "weight": "250 g", "height": "20 cm", "rating": None, "colour": None}
    assert {name: one(snapshot, name) for name in wanted} == wanted


def test_a_reviewer_an_assistant_and_a_link_to_help_give_no_values(read):
    snapshot = read(
        f"<h1>Lamp Nora</h1><p>Size: <a href=/g>Size guide</a><p>Assistant: Bo Ek<br>+1 212 555 0142</p>{REVIEWS}"
    )
    assert [one(snapshot, name) for name in ("size", "phone", "author", "date")] == [None] * 4
