"""On seeded random pages, each selector finds its own element and no visible word is lost."""

import itertools
import random
import re

import pytest

BOXES = ["", "display:flex;gap:8px;flex-wrap:wrap", "display:grid;grid-template-columns:1fr 1fr", "display:inline-block", "display:flow-root;direction:rtl",
         "position:relative;padding:6px", "columns:2", "overflow:auto;max-height:120px", "display:contents", "font-size:24px"]  # fmt: skip
LEAVES = [
    "{w} ",
    "<b>{w}</b> ",
    "<p>{w}</p>",
    "<h3>{w}</h3>",
    "<a href=/x data-own={w}>{w}</a> ",
    "<button data-own={w} id=same>{w}</button> ",
    "<input data-own={w} value={w} name=firstChild> ",
    "<svg width=90 height=24><a href=/x data-own={w}><text y=16 direction=ltr>{w}</text></a></svg> ",
    "<iframe height=50 srcdoc='<button data-own={w}>{w}</button>'></iframe>",
    "<span hidden>secret</span>",
]
SHELLS = [
    "<div style='{s}'>{c}</div>",
    "<section style='{s}'>{c}</section>",
    "<ul><li>{c}</li></ul>",
    "<table><tr><td>{c}</td><td>|</td></tr></table>",
    "<x-box style='display:block'><template shadowrootmode=open><div>{c}</div></template></x-box>",
    "<x-box style='display:block'><template shadowrootmode=open><p><slot></slot></p></template>{c}</x-box>",
]


def content(chooser, words, depth):
    if not depth or chooser.random() < 0.2:
        return chooser.choice(LEAVES).format(w=f"w{next(words)}x")
    inner = "".join(content(chooser, words, depth - 1) for _ in range(chooser.randint(1, 4)))
    return chooser.choice(SHELLS).format(s=chooser.choice(BOXES), c=inner)


@pytest.mark.parametrize("seed", range(8))
def test_random_page(show, reader, seed):
    chooser, words = random.Random(seed), itertools.count()
    html = "".join(content(chooser, words, 3) for _ in range(4))
    page = show(html)
    snapshot = reader.snapshot(page)
    assert sorted(re.findall(r"w\d+x|secret", snapshot.text)) == sorted({*re.findall(r"w\d+x", html)})
    owns = [page.locator(each.xpath).get_attribute("data-own") for each in snapshot.elements.values()]
    assert owns == [each.text or each.value for each in snapshot.elements.values()]
    assert len(owns) == html.count("data-own")
