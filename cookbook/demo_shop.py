"""A small shop on loopback for the recipes to use. Run it by itself to look around in your own browser."""

import argparse
import contextlib
import threading
from dataclasses import dataclass
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple, Self
from urllib.parse import parse_qsl, urlsplit


class Product(NamedTuple):
    name: str
    category: str
    price: float

    @property
    def path(self) -> str:
        return "/product/" + self.name.lower().replace(" ", "-")


@dataclass(frozen=True)
class Order:
    product: str
    colour: str
    quantity: int
    name: str
    address: str
    gift_wrap: bool


RANGES = {
    "Lighting": {"Floor lamp": 89, "Desk lamp": 39, "Clip lamp": 24, "Paper lantern": 18, "String lights": 15.5},
    "Desk": {"Monitor stand": 45, "Pen cup": 9, "Cable tray": 21, "Felt mat": 27.5, "Letter rack": 16},
    "Kitchen": {"Kettle": 54, "Teapot": 32, "Enamel mug": 11.5, "Bread bin": 36, "Salt mill": 19},
    "Living": {"Wool throw": 72, "Cushion": 26, "Wall clock": 41, "Plant pot": 14, "Door mat": 22},
}
PRODUCTS = [Product(name, category, price) for category, prices in RANGES.items() for name, price in prices.items()]
COLOURS = ("Black", "White", "Green", "Brass")
MOST_PER_ORDER = 9
CARDS_PER_PAGE = 8
OLD_PRICES = {"Desk lamp": 49, "Teapot": 38, "Door mat": 29}

STYLE = """
body { margin: 0; font: 16px/1.5 sans-serif; color: #222; background: #faf7f2 }
header { display: flex; gap: 24px; align-items: center; padding: 14px 32px; background: #21403a }
header a { color: #fff; text-decoration: none }
header form { margin-left: auto }
main, footer { max-width: 720px; margin: 24px auto; padding: 0 16px }
footer { color: #666 }
table { width: 100%; border-collapse: collapse; background: #fff }
th, td { padding: 6px 12px; border-bottom: 1px solid #e5dfd3; text-align: left }
a { color: #1b6154 }
.cards { display: grid; grid-template-columns: repeat(4, 1fr); gap: 12px; margin-bottom: 16px }
.card { padding: 12px; background: #fff }
.card > * { margin: 0; font-size: 1em }
.badge { color: #b3261e }
input, select, button { font: inherit; padding: 4px 10px; border: 1px solid #aaa; border-radius: 4px }
button { background: #f0b84a; border-color: #f0b84a; cursor: pointer }
"""


def document(title: str, body: str) -> str:
    links = "".join(f'<a href="/?q={category}">{category}</a>' for category in RANGES)
    return f"""<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>
<link rel="icon" href="data:,"><style>{STYLE}</style>
<header><a href="/"><b>Lantern &amp; Co</b></a>{links}
<form action="/"><input name="q" aria-label="Search products"> <button>Search</button></form></header>
<main><h1>{escape(title)}</h1>{body}</main>
<footer>A demo shop. Nothing is charged or sent.</footer>"""


def table(headings: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def catalogue_page(query: str) -> str:
    found = [each for each in PRODUCTS if query.lower() in f"{each.name} {each.category}".lower()]
    rows = [(f'<a href="{each.path}">{escape(each.name)}</a>', each.category, f"${each.price:.2f}") for each in found]
    body = table(("Product", "Category", "Price"), rows) if rows else "<p>Nothing matches.</p>"
    return document(f"Results for {query}" if query else "All products", body)


def card(product: Product) -> str:
    old = OLD_PRICES.get(product.name)
    badge, was = ('<p class="badge">Sale</p>', f"<del>${old:.2f}</del> ") if old else ("", "")
    return f"""<div class="card">{badge}<h2><a href="{product.path}">{escape(product.name)}</a></h2>
<p class="category">{product.category}</p><p class="price">{was}${product.price:.2f}</p></div>"""


def cards_page(number: int) -> str | None:
    products = PRODUCTS[(number - 1) * CARDS_PER_PAGE :][:CARDS_PER_PAGE] if number > 0 else []
    further = f'<a href="/cards?page={number + 1}">Next</a>' if PRODUCTS[-1] not in products else ""
    return document("Shop", f'<div class="cards">{"".join(map(card, products))}</div>{further}') if products else None


def product_page(product: Product) -> str:
    options = "".join(f"<option>{colour}</option>" for colour in COLOURS)
    was = f"<li>Was: ${OLD_PRICES[product.name]:.2f}</li>" if product.name in OLD_PRICES else ""
    body = f"""<ul>{was}<li>Price: ${product.price:.2f}</li><li>Range: {product.category}</li></ul>
<form action="/checkout"><input type="hidden" name="product" value="{escape(product.name)}">
<p><label>Colour <select name="colour">{options}</select></label></p>
<p><label>Quantity <input name="quantity" type="number" value="1" min="1" max="{MOST_PER_ORDER}" required></label></p>
<button>Buy now</button></form>"""
    return document(product.name, body)


def order_from(fields: dict[str, str]) -> Order:
    product, colour, quantity = fields.get("product", ""), fields.get("colour", ""), int(fields.get("quantity", ""))
    if product not in {each.name for each in PRODUCTS} or colour not in COLOURS or not 1 <= quantity <= MOST_PER_ORDER:
        raise ValueError("The shop does not sell that.")
    return Order(product, colour, quantity, fields.get("name", ""), fields.get("address", ""), "gift_wrap" in fields)


def summary(order: Order) -> str:
    total = order.quantity * next(each.price for each in PRODUCTS if each.name == order.product)
    row = (escape(order.product), order.colour, str(order.quantity), f"${total:.2f}")
    return table(("Product", "Colour", "Quantity", "Total"), [row])


def checkout_page(order: Order) -> str:
    chosen = {"product": order.product, "colour": order.colour, "quantity": str(order.quantity)}
    hidden = "".join(f'<input type="hidden" name="{name}" value="{escape(value)}">' for name, value in chosen.items())
    body = f"""{summary(order)}
<form action="/order" method="post" onsubmit="return confirm('Place this order?')">{hidden}
<p><label>Full name <input name="name" required></label></p>
<p><label>Address <input name="address" size="40" required></label></p>
<p><label><input name="gift_wrap" type="checkbox"> Gift wrap</label></p>
<button>Place order</button></form>"""
    return document("Checkout", body)


def order_page(number: int, order: Order) -> str:
    delivery = f"It goes to {order.name}, {order.address}{', gift wrapped' * order.gift_wrap}."
    return document(f"Order {number} is placed", f"{summary(order)}<p>{escape(delivery)}</p>")


class Handler(BaseHTTPRequestHandler):
    server: "DemoShop"

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        try:
            page = self.server.page_at(address.path, dict(parse_qsl(address.query)))
        except ValueError:
            return self.refuse()
        return self.answer(200, page) if page else self.answer(404, document("No such page", ""))

    def do_POST(self) -> None:
        try:
            order = order_from(dict(parse_qsl(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode())))
        except ValueError:
            return self.refuse()
        if self.path != "/order" or not (order.name and order.address):
            return self.refuse()
        return self.answer(303, "", location=f"/order/{self.server.record(order)}")

    def refuse(self) -> None:
        self.answer(400, document("That order is not valid", "<p>Go back and check it.</p>"))

    def answer(self, status: int, page: str, location: str = "") -> None:
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        if location:
            self.send_header("Location", location)
        self.end_headers()
        with contextlib.suppress(ConnectionError):  # the browser has moved on
            self.wfile.write(page.encode())

    def log_message(self, *_: object) -> None:
        """Leaves the terminal to the recipe."""


class DemoShop(ThreadingHTTPServer):
    """Serves at `url` for the length of a `with` block, and keeps what it is sent in `orders`."""

    def __init__(self, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.orders: list[Order] = []
        self._recording = threading.Lock()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def record(self, order: Order) -> int:
        with self._recording:
            self.orders.append(order)
            return len(self.orders)

    def page_at(self, path: str, fields: dict[str, str]) -> str | None:
        if path == "/":
            return catalogue_page(fields.get("q", "").strip())
        if path == "/cards":
            return cards_page(int(fields.get("page", 1)))
        if path == "/checkout":
            return checkout_page(order_from(fields))
        for number, order in enumerate(self.orders, 1):
            if path == f"/order/{number}":
                return order_page(number, order)
        return next((product_page(each) for each in PRODUCTS if each.path == path), None)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=0, help="a free one by default")
    with DemoShop(parser.parse_args().port) as shop, contextlib.suppress(KeyboardInterrupt):
        print(f"The shop is at {shop.url} until you press Ctrl-C.", flush=True)
        threading.Event().wait()
