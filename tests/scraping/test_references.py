"""References find the same thing on another visit, or raise."""

import contextlib

import pytest

from tarsier_py import StaleTagError, Tarsier, TarsierError
from tests.scraping.shop import CARDS, card, grid, shop
from tests.support.blocking import Blocking

BANNER = "<div>Open late. <a href=/late>Details</a></div>"


def reference_to(tab, words, at=0):
    return [each for each in tab.snapshot(True).elements.values() if words in (each.text, each.name)][at].reference


def cart(
    *names,
    row="<tr><td>{0}<td><input value=1><td><button onclick=\"note('{0}')\">Delete</button>",
    around="<table>{}</table>",
):
    return "<h2>Your cart</h2>" + around.format("".join(map(row.format, names)))


def test_an_action_takes_a_reference_on_a_changed_page(tab):
    tab.show(shop(grid(CARDS)))
    saved = reference_to(tab, "Add to cart", 1)
    assert saved.startswith('ref1 button "Add to cart" in "Kettle" ~')
    tab.show(BANNER + shop(grid([card("Sieve", 3), *reversed(CARDS)])).replace("class=card", "class=x7f"))
    tab.click(saved)
    assert tab.log == ["add Kettle"]


CARTS = {
    "rows": {},
    "boxes": {
        "row": "<div><span>{0}</span> <span>$5</span> <button onclick=\"note('{0}')\">Delete</button></div>",
        "around": "<div>{}</div>",
    },
    "siblings": {
        "row": "<h3>{0}</h3><p>In stock</p><button onclick=\"note('{0}')\">Delete</button>",
        "around": "<div>{}</div>",
    },
}


@pytest.mark.parametrize("form", CARTS)
def test_the_twin_in_another_record_is_never_taken(async_tab, form):
    async_tab.show(cart("Kettle", "Toaster", "Whisk", **CARTS[form]))
    saved = reference_to(async_tab, "Delete", 1)
    async_tab.show(cart("Whisk", "Ladle", "Kettle", "Toaster", **CARTS[form]))
    async_tab.click(saved)
    assert async_tab.log == ["Toaster"]
    for left in (("Kettle", "Whisk"), ("Kettle",)):
        async_tab.show("<p>Toaster</p><p>was removed.</p>" + cart(*left, **CARTS[form]))
        with pytest.raises(
            StaleTagError, match='Nothing on the page fits the reference to button "Delete" in "Toaster"'
        ):
            async_tab.click(saved)


def test_the_only_row_is_still_known_by_its_name(stored_tab):
    stored_tab.show(cart("Kettle"))
    saved = reference_to(stored_tab, "Delete")
    stored_tab.show(cart("Toaster"))
    with pytest.raises(StaleTagError):
        stored_tab.resolve(saved)


def test_a_field_without_a_name_is_found_by_its_row(async_tab):
    snapshot = async_tab.show(cart("Kettle", "Toaster"))
    saved = [each for each in snapshot.elements.values() if each.symbol == "#"][1].reference
    async_tab.show(cart("Toaster", "Kettle"))
    assert async_tab.fill_form({saved: "4"})[saved].is_complete
    assert async_tab.js("[...document.querySelectorAll('input')].map(each => each.value)") == ["4", "1"]


PRICES = {
    "a line": ("<ul><li>Price: {}</ul>", "<ul><li>Was: $49<li>Price: {}</ul>"),
    "a term": ("<dl><dt>Price<dd>{}<dt>Tax<dd>$2</dl>", "<dl><dt>Was<dd>$49<dt>Tax<dd>$3<dt>Price<dd>{}</dl>"),
    "a sale": ("<p><b>Price:</b> {}", "<p><b>Price:</b> <del>$49</del> {}"),
    "a row": (
        "<table><tr><td>Price<td>{}<tr><td>Tax<td>$2</table>",
        "<table><tr><td>Tax<td>$9<tr><td>Price<td>{}</table>",
    ),
    "no label": ("<p class=price>{}</p>", "<p class=was><del>$49</del></p><p class=price>{}</p>"),
}


@pytest.mark.parametrize("form", PRICES)
def test_a_price_is_todays_and_another_products(async_tab, form):
    today, tomorrow = PRICES[form]
    async_tab.show(shop(f"<h2>Lamp</h2>{today.format('$39')}<h2>Related</h2>{grid(CARDS[:3])}"))
    best = async_tab.find("the price")[0]
    assert (best.element.value, best.action) == ("$39", "read")
    async_tab.show(shop(f"<h2>Whisk</h2>{tomorrow.format('$1,250.50')}<h2>Related</h2>{grid(CARDS[2:])}"))
    assert async_tab.resolve(best.element.reference).value == "$1,250.50"
    async_tab.show(shop(f"<h2>Sold out</h2><ul><li>Was: $49</ul><h2>Related</h2>{grid(CARDS[2:])}"))
    with pytest.raises(StaleTagError):
        async_tab.resolve(best.element.reference)


def test_a_cell_is_found_by_its_row_and_its_column(async_tab):
    async_tab.show("<table><tr><th>Item<th>Net<th>Gross<tr><td>Kettle<td>$1<td>$2<tr><td>Whisk<td>$3<td>$4</table>")
    saved = reference_to(async_tab, "$4")
    async_tab.show("<table><tr><th>Item<th>Gross<th>Net<tr><td>Whisk<td>$8<td>$7<tr><td>Kettle<td>$4<td>$3</table>")
    assert async_tab.resolve(saved).text == "$8"


def test_counts_may_change_but_numbers_that_name_may_not(stored_tab):
    stored_tab.show("<p><button>Inbox (3)</button><p><button>Order 1042</button>")
    inbox, order = reference_to(stored_tab, "Inbox (3)"), reference_to(stored_tab, "Order 1042")
    stored_tab.show("<p><button>Inbox (12)</button><p><button>Order 1043</button>")
    assert stored_tab.resolve(inbox).text == "Inbox (12)"
    with pytest.raises(StaleTagError):
        stored_tab.resolve(order)


RENUMBERED = [
    ("<button>{}</button>", "Cancel order #1042", "Cancel order #1041"),
    ("<a href=/cancel>{}</a>", "Storniere #1042", "Storniere #1041"),
    ("<button>{}</button>", "Learn C#", "Learn C4"),
    ("<button>{}</button>", "Pay $40", "Pay $400"),
    ("<a href=/pay>{}</a>", "Zapłać 40 zł", "Zapłać 400 zł"),
    ("<button>{}</button>", "Delete (3)", "Delete (300)"),
    ("<button>{}</button>", "Comment 3", "Comment 4"),
    ("<a href=/cancel>{}</a>", "Cancel order 1042", "Cancel order 1041"),
    ("<a href=/delete>{}</a>", "Delete 1 file", "Delete 300 files"),
]


@pytest.mark.parametrize(("control", "today", "tomorrow"), RENUMBERED)
def test_a_number_that_is_part_of_the_meaning_must_stay(stored_tab, control, today, tomorrow):
    saved = stored_tab.show(control.format(today)).elements[0].reference
    assert stored_tab.resolve(saved).text == today
    stored_tab.show(control.format(tomorrow))
    with pytest.raises(StaleTagError):
        stored_tab.resolve(saved)


@pytest.mark.parametrize(
    ("top", "is_bound"),
    [
        ("<h1>Order #{}</h1>", True),
        ("<h1>注文{}</h1>", True),
        ("<h1>Parcel A{}KS</h1>", True),
        ("<h1>Order {}</h1><p>Paid<h2>Actions</h2>", True),
        ("<h1>{} results for lamps</h1>", False),
    ],
)
def test_a_number_in_a_heading_binds_the_buttons_under_it(stored_tab, top, is_bound):
    page = top + "<button>Cancel</button>"
    saved = stored_tab.show(page.format(1042)).elements[0].reference
    assert stored_tab.resolve(saved).text == "Cancel"
    stored_tab.show(page.format(1041))
    with pytest.raises(StaleTagError) if is_bound else contextlib.nullcontext():
        stored_tab.resolve(saved)


def test_a_link_outlasts_its_badge_and_its_age(stored_tab):
    page = "<p><a href=/issues><span class=a>Issues</span> <span class=n>{0}</span></a><p><a href=/7>{0} days ago</a>"
    saved = [each.reference for each in stored_tab.show(page.format(5)).elements.values()]
    stored_tab.show(page.format(12))
    assert [stored_tab.resolve(each).text for each in saved] == ["Issues 12", "12 days ago"]


def test_stored_references_come_right_or_are_refused(stored_tab):
    names = ["Cancel order #1041", "Cancel order #1042", "Pay $400", "Ship #7 (2)", "Inbox 4"]
    stored_tab.show("".join(f"<p><button>{name}</button>" for name in names))
    assert stored_tab.resolve('ref1 button "Cancel order #1042"').text == "Cancel order #1042"
    assert stored_tab.resolve('ref1 button "Inbox #"').text == "Inbox 4"
    for stored in ('"Cancel order #1042" nth "1 of 2"', '"Pay $#"', '"Ship ## (#)"'):
        with pytest.raises(StaleTagError):
            stored_tab.resolve(f"ref1 button {stored}")


def test_counts_may_change_in_any_language(stored_tab):
    page = "<p><button>Warenkorb {0}</button><p><button>{0} комментариев</button><p><button>장바구니 ({0})</button>"
    saved = [each.reference for each in stored_tab.show(page.format(5)).elements.values()]
    stored_tab.show(page.format(12))
    assert [stored_tab.resolve(each).text for each in saved] == ["Warenkorb 12", "12 комментариев", "장바구니 (12)"]


def test_a_retitled_link_is_known_by_its_address(async_tab):
    async_tab.show("<a href=/story/7>Bridge closes</a>")
    saved = reference_to(async_tab, "Bridge closes")
    async_tab.show("<p><a href=/story/8>Rain</a><p><a href=/story/7>Bridge opens again</a>")
    assert async_tab.resolve(saved).text == "Bridge opens again"


def rows(*cells):
    return (
        "<table><tr><th>No<th>Who<th>"
        + "".join(f"<tr><td>{a}<td>{b}<td><button>Delete</button>" for a, b in cells)
        + "</table>"
    )


OTHERS = {
    "another order of hers": (rows((1041, "Ann"), (1042, "Bob")), rows((1042, "Bob"), (1077, "Ann")), "Delete"),
    "another card": (*(f"<div><h3>{name}</h3><button>Delete</button></div>" for name in ("Kettle", "Lamp")), "Delete"),
    "another box of its group": (*(f"<label><input type=checkbox name=top>{name}</label>" for name in ("Cheese", "Nuts")), "Cheese"),
    "another size": (*(f"<label><input type=radio name=s>{n} GB</label>" for n in (128, 512)), "128 GB"),
    "a related product": ("<h1>Lamp</h1><p>Price: $39", "<h1>Vase</h1><div><a href=/x>Chair</a><p>Price: $7</div>", "Price: $39"),
}  # fmt: skip


@pytest.mark.parametrize("name", OTHERS)
def test_what_took_its_place_is_refused(stored_tab, name):
    today, tomorrow, words = OTHERS[name]
    stored_tab.show(today)
    saved = reference_to(stored_tab, words)
    stored_tab.show(tomorrow)
    with pytest.raises(StaleTagError):
        stored_tab.resolve(saved)


def test_the_heading_of_the_card_before_is_not_its_own(stored_tab):
    stored_tab.show(
        "<h1>Shop</h1><div>"
        + "".join(f"<div><h2><a href=/{n}>Lamp {n}</a></h2><p>$5</div>" for n in range(3))
        + "</div>"
    )
    assert 'under "Shop"' in reference_to(stored_tab, "Lamp 1")


def test_a_new_twin_is_refused(stored_tab):
    stored_tab.show("<p><button>Pay</button></p>")
    saved = reference_to(stored_tab, "Pay")
    stored_tab.show("<p><button>Pay</button></p><p><button>Pay</button></p>")
    with pytest.raises(StaleTagError, match="fits 2 elements"):
        stored_tab.resolve(saved)


def test_no_reference_holds_a_password(stored_tab):
    stored_tab.show("""<input type=password value=hunter2x><input value=hunter2x><div contenteditable>hunter2x</div>
    <a href="https://ada:hunter2x@a.test/in?pw=hunter2x#hunter2x">Enter</a> <a href=/r>https://a.test/r?pw=hunter2x</a>
    <ul><li>Password: hunter2x <button>Copy</button><li><b>PIN</b> <span class=v>hunter2x</span> <button>Copy</button>
    <li>Contraseña: hunter2x <button>Copy</button><li>パスワード：hunter2x <button>Copy</button></ul>""")
    references = [each.reference for each in stored_tab.snapshot(True).elements.values()]
    assert [each for each in references if "hunter" in each] == []


def test_secrets_are_in_no_record_or_reference(page, loop):
    page.set_content(cart("Kettle", "hunter2x", "Whisk"))
    snapshot = Blocking(Tarsier().for_agent({"pw": "hunter2x"}), loop).snapshot(page)
    assert (
        "hunter"
        not in f"{snapshot.to_json()} {snapshot.records()} {[each.reference for each in snapshot.elements.values()]}"
    )


def test_a_page_cannot_write_into_a_reference(stored_tab):
    stored_tab.show('<button>Go" in "x\\ ~ nth "1</button><p><button>Go</button>')
    assert stored_tab.resolve(stored_tab.snapshot().elements[0].reference).id == 0


@pytest.mark.parametrize(
    ("written", "said"),
    [("//a", "not a reference"), (7, "not a reference"), ('ref1 link "Ho', "damaged"), ('ref9 link "A"', "Upgrade")],
)
def test_a_bad_reference_is_an_error(async_tab, written, said):
    with pytest.raises(TarsierError, match=said):
        async_tab.resolve(written)


ORDER = """<h1>Thank you</h1><p>Order number: A-1042</p><dl><dt>Total<dd>$82.50<dt>Arrives<dd>3 May 2027</dl>
<p role=alert class=error>Your card was declined.</p><a href=/track>Track order</a> <button>Print receipt</button>"""


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ("the order number", "A-1042"),
        ("total", "$82.50"),
        ("the error message", "declined"),
        ("track order", "Track order"),
        ("print", "Print"),
    ],
)
def test_find_gives_text_or_a_control(async_tab, asked, found):
    async_tab.show(ORDER)
    assert found in async_tab.find(asked)[0].element.text


def test_finding_text_uses_up_few_numbers(async_tab):
    async_tab.show(ORDER + "<p>Filler" * 50)
    assert async_tab.find("the order number")[0].element.id < 6


def test_the_price_of_one_record(async_tab):
    async_tab.show(shop(grid(CARDS)))
    assert async_tab.find("the price of the Kettle")[0].element.value == "$11"
