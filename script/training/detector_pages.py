"""Renders a folder of web pages at random sizes, themes and languages, and labels each screenshot with the tagger.

It writes `images/` and a `labels.jsonl`, as detector.py reads them. The pages get no network.
"""

import argparse
import json
import random
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from babel import Locale
from playwright.sync_api import Browser, Error, Page, Route, sync_playwright

from tarsier_py import SyncTarsier, TarsierError
from tarsier_py._base.geometry import Box, intersection, moved

_HOST = "pages.test"
_SIZES = [(412, 732), (800, 600), (1024, 768), (1024, 768), (1280, 720), (1440, 800)]
_LANGUAGES = ["ar", "de", "el", "es", "fa", "fi", "he", "hi", "ja", "ko", "pl", "ru", "th", "tr", "vi", "zh"]
_FONTS = ["sans-serif", "serif", "Liberation Sans", "Liberation Serif", "DejaVu Sans", "Noto Sans", "Noto Serif"]
_VIEWS_OF_A_PAGE = 3
_TEXT = re.compile(r"<(script|style)\b.*?</\1>|(?<=>)[^<>&]*[A-Za-z]{3}[^<>&]*(?=<)", re.DOTALL)


def _reworded(html: str, chance: random.Random) -> str:
    """With the names of countries in place of its words, since CLDR has those in every script."""
    locale = Locale.parse(chance.choice(_LANGUAGES))
    words = " ".join(locale.territories.values()).split()
    html = _TEXT.sub(lambda text: text[0] if text[1] else " ".join(chance.choices(words, k=len(text[0].split()))), html)
    return html.replace("<html", f'<html dir="{locale.text_direction}"', 1)


def _theme(chance: random.Random) -> str:
    rules = [
        f":is(body, h1, h2, h3, h4, h5, p, a, button) {{ font-family: '{chance.choice(_FONTS)}' !important }}",
        f"html {{ font-size: {chance.randint(12, 19)}px }}",
        f"html {{ filter: hue-rotate({chance.randrange(360)}deg) invert({chance.choice([0, 0, 1])}) }}",
        f":is(p, td, li) a {{ text-decoration: {chance.choice(['underline', 'none'])} !important }}",
        f":is(nav, button) {{ text-transform: {chance.choice(['uppercase', 'none'])} }}",
    ]
    still = "* { transition: none !important; animation: none !important; scroll-behavior: auto !important }"
    return "\n".join([still, *(rule for rule in rules if chance.random() < 0.5)])


def _serve(route: Route, site: Path, chance: random.Random) -> None:
    address = urlsplit(route.request.url)
    file = site / unquote(address.path).lstrip("/")
    if address.hostname != _HOST or not file.is_file():
        route.abort()
    elif file.suffix == ".html" and chance.random() < 0.35:
        route.fulfill(body=_reworded(file.read_text(errors="replace"), chance), content_type="text/html; charset=utf-8")
    else:
        route.fulfill(path=file)


def _views(page: Page, site: Path, file: Path, chance: random.Random) -> Iterator[tuple[bytes, list[Box]]]:
    page.unroute_all()
    page.route("**/*", lambda route: _serve(route, site, chance))
    width, height = chance.choice(_SIZES)
    page.set_viewport_size({"width": width, "height": height})
    page.goto(f"http://{_HOST}/{file.relative_to(site).as_posix()}", timeout=10_000)
    page.add_style_tag(content=_theme(chance))
    seen: list[list[Box]] = []
    for _ in range(_VIEWS_OF_A_PAGE):
        page.wait_for_timeout(120)
        snapshot = SyncTarsier().snapshot(page, scope="viewport")
        shown = snapshot.viewport
        boxes = [
            moved(box, -shown.left, -shown.top)
            for each in snapshot.elements.values()
            if (box := intersection(each.box, shown))
        ]
        if boxes in seen:
            return
        seen.append(boxes)
        if boxes:
            yield page.screenshot(type="jpeg", quality=chance.randint(75, 95)), boxes
        page.mouse.wheel(0, chance.randint(height, 3 * height))


def render(browser: Browser, pages: Path, out: Path, count: int) -> None:
    chance, made = random.Random(0), 0
    sites = [(site, files) for site in sorted(pages.iterdir()) if (files := sorted(site.rglob("*.html")))]
    (out / "images").mkdir(parents=True, exist_ok=True)
    page = browser.new_page(offline=True)
    with (out / "labels.jsonl").open("w", buffering=1) as labels:
        while made < count:
            # The root keeps a small site from being drowned by a large one.
            ((site, files),) = chance.choices(sites, [len(files) ** 0.4 for _, files in sites])
            try:
                views = list(_views(page, site, chance.choice(files), chance))
            except (Error, TarsierError):
                continue
            for picture, boxes in views:
                name, made = f"images/{made}.jpg", made + 1
                (out / name).write_bytes(picture)
                for box in boxes:
                    labels.write(json.dumps({"image": name, "kind": "button", "bbox": list(map(round, box))}) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pages", type=Path, help="a folder with a folder for each site")
    parser.add_argument("out", type=Path)
    parser.add_argument("--count", type=int, default=360)
    parser.add_argument("--chromium", help="a browser to use in place of Playwright's own")
    args = parser.parse_args()
    with sync_playwright() as playwright:
        render(playwright.chromium.launch(executable_path=args.chromium), args.pages, args.out, args.count)


if __name__ == "__main__":
    main()
