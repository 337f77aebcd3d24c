"""Snapshot.markdown, and the ways in which it is offered."""

import html
import random
import re

import pytest
from markdown_it import MarkdownIt

from tarsier_py import TarsierError
from tarsier_py.integrations.langchain_loader import TarsierLoader
from tarsier_py.integrations.llamaindex_reader import TarsierReader
from tests.support.command import output, tarsier

PROSE = (
    "The keeper climbs the tower at dusk, trims the wick, and writes the weather down in a book, as others did before."
)
ARTICLE = f"""<title>The last keeper</title><nav><a href=/>Home</a> <a href=/news>News</a></nav>
<article><h1>The last keeper</h1><p>{PROSE}<p>{PROSE[::-1]}<div class=share><a href=/s>Share this</a></div><p>{PROSE}</article>
<aside><a href=/a>Ten towers to see</a></aside><div id=comments><p>What a story, and how well told, thank you.</div>
<footer>All rights reserved</footer>"""


def test_each_kind_of_block(read, server):
    snapshot = read(
        """<h1>Lamps</h1><p>A <b>warm</b> light, <a href="/a (b)">here</a>, with <code>a_b</code>.<p hidden>Unseen
        <ol start=3><li>Plug<li>Switch<ul><li>Gently</ul></ol><blockquote>It glows.</blockquote>
        <table><tr><th>Name<th>Watts<th>Note<tr><td>Nora<td><td>a | b</table>
        <pre class=language-py>if on:\n    glow()</pre><img src="/lamp.png" alt="A lamp" width=90 height=90>"""
    )
    assert snapshot.markdown().replace(server.url(""), "/").split("\n\n") == [
        "# Lamps",
        "A **warm** light, [here](/a%20%28b%29), with `a_b`.",
        "3. Plug\n4. Switch\n   - Gently",
        "> It glows.",
        "| Name | Watts | Note |\n| --- | --- | --- |\n| Nora |  | a \\| b |",
        "```py\nif on:\n    glow()\n```",
        "![A lamp](/lamp.png)",
    ]


def test_page_text_stays_text(read):
    chance = random.Random(7)
    bits = [*"#*_`[]()<>|~!&\\-+=:. ", "a", "1", "1.", "---", "&amp;", "<b>", "](x)", "```", "http", " #"]
    texts = [" ".join("".join(chance.choices(bits, k=chance.randint(1, 6))).split()) for _ in range(900)]
    texts = [f"{each}" for each in texts if each]
    shapes = [
        "<p>{}</p>",
        "<h2>{}</h2>",
        "<ul><li>{}</ul>",
        "<p><b>{}</b></p>",
        "<p><a href=/x>{}</a></p>",
        "<p><code>{}</code></p>",
    ]
    snapshot = read("".join(shapes[at % len(shapes)].format(html.escape(each)) for at, each in enumerate(texts)))
    rendered = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(snapshot.markdown())
    assert set(re.findall(r"<(\w+)", rendered)) <= {"p", "h2", "ul", "li", "strong", "a", "code"}
    lines = [html.unescape(re.sub(r"<[^>]*>", "", each)) for each in rendered.split("\n")]
    assert [each for each in lines if each] == texts


def test_main_content_leaves_out_what_surrounds_it(read):
    snapshot = read(ARTICLE)
    assert snapshot.markdown(main=True).split("\n\n") == ["# The last keeper", PROSE, PROSE[::-1], PROSE]
    assert all(each in snapshot.markdown() for each in ("[News]", "Share this", "What a story", "All rights"))


def test_read_page_gives_markdown_in_parts_with_no_tag_and_no_secret(tools):
    call = tools(f"{ARTICLE}<a href=/x>#3</a> hunter_2", secrets={"password": "hunter_2"}, max_tokens=70)
    assert re.search(r"Part 1 of \d\n\n# The last keeper\n\nThe keeper", call("read_page", markdown="main"))
    count = re.search(r"Part 1 of (\d+)", call("read_page", markdown="all"))[1]
    last = call("read_page", markdown="all", part=int(count))
    assert "{{password}}" in last
    assert "[#3]" not in last


def test_the_command(server):
    assert output(tarsier("text", "--markdown", "--main", server.add(ARTICLE))).startswith("# The last keeper\n\nThe")
    assert "Leave one option out" in tarsier("text", "--markdown", "--json", "about:demo").stderr


def test_the_langchain_loader_never_indexes_an_error_page(server):
    good, gone = server.add(ARTICLE), server.add("No such page", status=404)
    documents = TarsierLoader([good, gone], main=True).lazy_load()
    first = next(documents)
    assert (first.metadata["source"], first.metadata["title"]) == (good, "The last keeper")
    assert first.page_content.startswith("# The last keeper")
    with pytest.raises(TarsierError, match="HTTP 404"):
        next(documents)


def test_the_llamaindex_reader_works_within_a_running_loop(server, loop):
    url = server.add(ARTICLE)

    async def in_a_notebook():
        return TarsierReader().load_data(url)

    (document,) = loop.run(in_a_notebook())
    assert (document.id_, "[Home]" in document.text) == (url, True)
