"""Pages to measure on."""

import random
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

_WORDS = "river lamp order quiet garden price window travel paper market stone letter winter signal bridge".split()  # noqa: SIM905
_STYLE = "<style>body{font:15px/1.5 sans-serif}.grid{display:grid;grid-template-columns:repeat(4,1fr);gap:16px}</style>"


def _words(count: int) -> str:
    return " ".join(random.choices(_WORDS, k=count))


def _each(count: int, part: Callable[[int], str]) -> str:
    return "".join(map(part, range(count)))


def article(paragraphs: int) -> str:
    return _each(paragraphs, lambda n: f"<h2>{_words(3)}</h2><p>{_words(40)} <a href=/{n}>{_words(2)}</a> {_words(20)}")


def shop(cards: int) -> str:
    card = "<div><div><h3><a href=/{}>{}</a></h3></div><div><span>${}</span></div><p>{}</p><button>Add</button></div>"
    return f"<div class=grid>{_each(cards, lambda n: card.format(n, _words(4), n + 5, _words(12)))}</div>"


def table(rows: int, columns: int = 6) -> str:
    cells = _each(columns, lambda _: f"<td>{_words(1)}")
    return f"<table>{_each(rows, lambda n: f'<tr><td><a href=/{n}>No {n}</a>{cells}')}</table>"


def form(fields: int) -> str:
    return _each(fields, lambda n: f"<p><label>{_words(2)} <input name=f{n}></label> <input type=checkbox> {_words(3)}")


def frames(count: int) -> str:
    return _each(count, lambda _: f"<iframe srcdoc='<p>{_words(9)}</p><button>Open</button>'></iframe>")


SAMPLES = {
    "article": (article, 150),
    "shop": (shop, 150),
    "table": (table, 200),
    "form": (form, 80),
    "frames": (frames, 40),
}
GROWING: dict[str, tuple[Callable[[int], str], int]] = {
    "elements": (shop, 200),
    "table rows": (table, 200),
    "table columns": (lambda columns: table(30, columns), 40),
    "frames": (frames, 15),
}


def document(make: Callable[[int], str], size: int) -> str:
    random.seed(0)
    return f"<!doctype html><meta charset=utf-8>{_STYLE}{make(size)}"


def made_in(folder: Path) -> list[Path]:
    for name, sample in SAMPLES.items():
        (folder / f"{name}.html").write_text(document(*sample))
    return [folder / f"{name}.html" for name in SAMPLES] + _python_index(folder)


def _python_index(folder: Path) -> list[Path]:
    """The general index of Python's documentation, with 35,000 elements, where Debian's package can be had."""
    if shutil.which("apt-get"):
        for command in (["apt-get", "download", "python3.11-doc"], ["sh", "-c", "dpkg -x python3*.deb docs"]):
            subprocess.run(command, cwd=folder, capture_output=True, check=False)
    return sorted(folder.glob("docs/usr/share/doc/*/html/genindex-all.html"))[:1]
