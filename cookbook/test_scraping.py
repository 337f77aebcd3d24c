"""A scraping suite. When the shop changes on purpose, `pytest cookbook --update-golden` rewrites golden/."""


def test_catalogue_gives_a_price_for_each_product(page, tarsier):
    page.goto("/")
    heading, *rows = tarsier.snapshot(page).tables()[0]
    assert heading == ["Product", "Category", "Price"]
    prices = {name: float(price.removeprefix("$")) for name, _, price in rows}
    assert len(prices) == 20
    assert prices["Desk lamp"] == 39


def test_each_result_links_to_its_product(page, tarsier):
    page.goto("/?q=lamp")
    titles = []
    for url in tarsier.snapshot(page).links():
        if "/product/" in url:
            page.goto(url)
            titles.append(tarsier.snapshot(page).title)
    assert titles == ["Floor lamp", "Desk lamp", "Clip lamp"]


def test_product_page(page, tarsier, assert_golden):
    page.goto("/product/kettle")
    assert_golden(tarsier.snapshot(page))


def test_results_whatever_the_prices(page, tarsier, assert_golden):
    page.goto("/?q=kitchen")
    assert_golden(tarsier.snapshot(page), mask=[r"\$\d+\.\d\d"])
