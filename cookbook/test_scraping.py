"""A scraping suite. When the shop changes on purpose, `pytest cookbook --update-golden` rewrites golden/."""

from decimal import Decimal

from pydantic import BaseModel

# What `tarsier.find(page, "the price")[0].element.reference` gave on one product's page.
PRICE = 'ref1 text label "Price"'


class Product(BaseModel):
    title: str
    category: str
    price: Decimal
    old_price: Decimal | None = None
    link: str


def test_cards_of_all_pages_are_products(page, tarsier):
    page.goto("/cards")
    records = tarsier.collect(page)
    assert records.stopped == "end"
    products = {each.title: each for each in records.validated(Product)}
    assert len(products) == 20
    assert (products["Desk lamp"].price, products["Desk lamp"].old_price) == (39, 49)
    assert products["Kettle"].old_price is None


def test_each_card_has_the_price_of_its_product(page, tarsier):
    page.goto("/cards")
    for record in tarsier.snapshot(page).records()[:3]:
        page.goto(record.link)
        assert tarsier.resolve(page, PRICE).value == record.fields["price"]
        assert tarsier.snapshot(page).fields()["Range"] == record.fields["category"]


def test_catalogue_links_each_product(page, tarsier):
    page.goto("/?q=lamp")
    heading, *rows = tarsier.snapshot(page).tables(links=True)[0]
    assert [cell.text for cell in heading] == ["Product", "Category", "Price"]
    assert [row[0].links[0].rpartition("/")[2] for row in rows] == ["floor-lamp", "desk-lamp", "clip-lamp"]


def test_product_page(page, tarsier, assert_golden):
    page.goto("/product/kettle")
    assert_golden(tarsier.snapshot(page))


def test_results_whatever_the_prices(page, tarsier, assert_golden):
    page.goto("/?q=kitchen")
    assert_golden(tarsier.snapshot(page), mask=[r"\$\d+\.\d\d"])
