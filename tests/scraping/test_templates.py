"""A template that is taught on one page reads the others."""

import datetime
import json
import pickle
import re
from decimal import Decimal
from pathlib import Path

import pytest
from pydantic import BaseModel, create_model

from tarsier_py import TarsierError, Template

GOLDEN = Path(__file__).parents[1] / "golden/template-version-1.json"
STORY = "It boils a litre of water in two minutes, and keeps it warm for an hour or more on the coldest of winter days."
CARE = "Rinse it with vinegar once a month, and never put its base under water or into a dishwasher."


def product(name, price, line, rows, address, story, colours, stock="In stock"):
    slug = name.lower().replace(" ", "-")
    return f"""<nav><a href="http://127.0.0.1/">Shop</a> <span>{name}</span></nav>
    <main class="product {slug}"><h1>{name}</h1>
    <img class=photo src="http://127.0.0.1:1/{slug}.png" width=150 height=150 alt=Photo>
    <div class=offer>{price}</div><p class="stock {stock.lower().replace(" ", "-")}">{stock}</p>
    <p>{line}</p>
    <table>{"".join(f"<tr><th>{label}<td>{value}" for label, value in rows.items())}</table>
    <div class=maker>{address}</div>
    <h2>About</h2>{"".join(f"<p>{each}</p>" for each in story)}
    <h2>Colours</h2><ul>{"".join(f"<li>{each}" for each in colours)}</ul>
    <div><a class=manual href="http://127.0.0.1/{slug}.pdf">Manual</a></div></main>
    <aside><h3>Also bought</h3><div class=offer><span class=now>1.299,00 €</span></div></aside>"""


KETTLE = product(
    "Steel Kettle",
    "<span class=now>1.299,00 €</span>",
    "SKU: AB-12 | Tags: kitchen, steel",
    {"Released": "14 March 2029", "Phone": "030 1234 5678", "Fax": "030 1234 9999", "Width": "20", "Depth": "20"},
    "12 Mill Lane<br>Leeds LS1 4AB<br>Tel: 0113 496 0000",
    [STORY, CARE],
    ["Red", "Blue"],
)
LAMP = product(
    "Desk Lamp",
    "<s>59,00 €</s> <span class=now>49,50 €</span>",
    "SKU: ZX-9 | Tags: light, office, brass",
    {"Fax": "040 7654 9999", "Depth": "15", "Width": "11", "Released": "2 May 2030"},
    "Unit 4<br>7 Dock Road<br>Hull HU1 2AA<br>Fax: 01482 496 000",
    ["It is bright.", "It is small.", "It is brass."],
    ["Green", "Black", "White"],
    "Out of stock",
)
VALUES = {
    "name": "steel  KETTLE",
    "photo": "http://127.0.0.1:1/steel-kettle.png",
    "price": Decimal(1299),
    "in_stock": True,
    "sku": "AB-12",
    "tags": ["kitchen", "steel"],
    "released": datetime.date(2029, 3, 14),
    "phone": "030 12345678",
    "size": {"width": 20},
    "maker": "12 Mill Lane, Leeds LS1 4AB",
    "story": f"{STORY}\n\n{CARE}",
    "colours": ["Red", "Blue"],
    "manual": "http://127.0.0.1/steel-kettle.pdf",
}


class Size(BaseModel):
    width: int | None = None


Product = create_model(
    "Product",
    **{name: ({dict: Size, list: list[str]}.get(type(each), type(each)) | None, None) for name, each in VALUES.items()},
    fax=(str | None, None),
)
OF_THE_LAMP = {
    "name": "Desk Lamp",
    "photo": "http://127.0.0.1:1/desk-lamp.png",
    "price": Decimal("49.50"),
    "in_stock": False,
    "sku": "ZX-9",
    "tags": ["light", "office", "brass"],
    "released": datetime.date(2030, 5, 2),
    "phone": None,
    "size": {"width": 11},
    "maker": "Unit 4\n7 Dock Road\nHull HU1 2AA",
    "story": "It is bright.\nIt is small.\nIt is brass.",
    "colours": ["Green", "Black", "White"],
    "manual": "http://127.0.0.1/desk-lamp.pdf",
    "fax": "040 7654 9999",
}


def test_a_template_reads_another_page(read):
    kettle, lamp = read(KETTLE), read(LAMP)
    template = kettle.teach(VALUES)
    assert lamp.extract(Product, template).model_dump() == OF_THE_LAMP
    evidence = {path: each.evidence for path, each in lamp.sources(Product, template).items()}
    assert (evidence["sku"], evidence["colours.2"], evidence["fax"]) == ("template", "template", "label")
    assert kettle.teach(Product(**VALUES)) == template == pickle.loads(pickle.dumps(template))
    assert not re.search("(?i)steel|kettle|AB-12|1299|leeds", template.to_json())
    assert lamp.extract(Product, Template.from_json(GOLDEN.read_bytes())).model_dump() == OF_THE_LAMP


def test_what_cannot_be_taught_is_refused(read):
    kettle = read(KETTLE)
    for values, fault in [
        ({"sku": "AB-1"}, "does not show 'AB-1'"),
        ({"price": "12.99"}, "does not show"),
        ({"colours": ["Red", "Pink"]}, "does not show 'Pink'"),
        ({"breadth": 20}, "2 places .by 'depth', 'width'"),
        ({"reviews": [{"author": "Ann"}]}, "plain values"),
        ({"sku": None}, "no value"),
        (Product, "ask="),
    ]:
        with pytest.raises(TarsierError, match=fault):
            kettle.teach(values)
    with pytest.raises(TarsierError, match="has no field"):
        kettle.extract(Size, kettle.teach({"sku": "AB-12"}))
    with pytest.raises(TarsierError, match="must be a Template"):
        kettle.extract(Size, GOLDEN.read_text())


def test_a_missing_value_is_not_its_neighbour(read):
    def page(name, *facts):
        return read(f"<h1>{name}</h1><div>{''.join(f'<p>{each}</p>' for each in facts)}</div>")

    template = page("Ann Lee", "Partner", "Oslo", "030 1234 5678").teach({"maker": "Oslo", "phone": "030 1234 5678"})
    others = [
        page("Bo Ek", "Counsel", "Rome", "040 1234 5678"),
        page("Cy Oh", "Counsel", "040 1234 5678"),
        page("Di Ng", "Counsel", "di@example.com", "Bonn"),
    ]
    found = [each.extract(Product, template) for each in others]
    assert [(each.maker, each.phone) for each in found] == [("Rome", "040 1234 5678"), (None, None), (None, None)]


def test_words_without_spaces_and_a_secret(read):
    def page(name, code):
        return read(f"<h1>{name}</h1><p>型番：{code}（税込）</p><p>Your password is swordfish {code}7</p>")

    taught = page("電気ケトル", "ＫＴ１２")
    template = taught.teach({"sku": "KT12"})
    assert page("電気スタンド", "LP9").extract(Product, template).sku == "LP9"
    with pytest.raises(TarsierError, match="own words"):
        taught.teach({"sku": "KT127"})


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"version": 2}, "Upgrade"),
        ({"version": "1"}, "damaged"),
        ({"format": "other"}, "not a template"),
        ({"fields": {}}, "damaged"),
        ({"fields": {"sku": {"markup": []}}}, "damaged"),
        ({"fields": {"sku": {"markup": ["p"], "nth": "first"}}}, "damaged"),
        ({"fields": {"sku": {"markup": ["p"], "lable": "sku"}}}, "damaged"),
    ],
)
def test_a_damaged_template_is_refused(change, fault):
    with pytest.raises(TarsierError, match=fault):
        Template.from_json(json.dumps(json.loads(GOLDEN.read_bytes()) | change))
    with pytest.raises(TarsierError, match="cut short"):
        Template.from_json(GOLDEN.read_bytes()[:90])


def test_a_bad_reply_is_refused(read):
    kettle = read(KETTLE)
    for reply, fault in [
        ("I cannot say.", "no JSON"),
        ('{"colour": [1]}', "unknown field"),
        ('{"sku": [9999]}', "not a tag"),
        ('{"sku": [-1]}', "not a tag"),
        ('{"sku": "AB-12"}', "not a tag"),
        ('{"sku": []}', "picks no tag"),
        (None, "must return the text"),
    ]:
        with pytest.raises(TarsierError, match=fault):
            kettle.teach(Product, ask=lambda _, reply=reply: reply)
