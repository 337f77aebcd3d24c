"""Pieces of pages for the tests of records, references and collecting."""

STYLE = """<style>.grid{display:grid;grid-template-columns:repeat(3,220px);gap:12px} .row{display:flex;gap:12px}
.card{width:220px} .card img{width:80px;height:60px} nav a{margin:8px}</style>"""
MENU = "<nav>" + "".join(f'<a href="/section/{n}">A section with a long name {n}</a>' for n in range(12)) + "</nav>"
FOOTER = (
    "<footer><ul>" + "".join(f'<li><a href="/legal/{n}">Legal notice {n}</a>' for n in range(25)) + "</ul></footer>"
)
NAMES = ["Desk lamp", "Kettle", "Teapot", "Wall clock", "Door mat", "Bread bin", "Pen cup"]


def card(name, price, *, old=None, badge=None):
    slug = name.lower().replace(" ", "-")
    return f"""<div class=card>{f"<span class=badge>{badge}</span>" if badge else ""}<img src="/img/{slug}.png" alt="">
    <h3><a href="/p/{slug}">{name}</a></h3><p>{f"<del>${old}</del> " if old else ""}<span class=price>${price}</span></p>
    <button onclick="note('add', '{name}')">Add to cart</button></div>"""


CARDS = [
    card(name, 10 + n, old=90 + n if n % 3 == 1 else None, badge="New" if n == 2 else None)
    for n, name in enumerate(NAMES)
]


def shop(content):
    return f"{STYLE}{MENU}<main><h1>Shop</h1>{content}</main>{FOOTER}"


def grid(cards):
    return f"<div class=grid>{''.join(cards)}</div>"
