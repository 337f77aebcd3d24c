"""A tag keeps its element, or goes stale. It never leads to another."""

import asyncio
import gc
import random
import weakref

import pytest

from tarsier_py import StaleTagError, Tarsier, TarsierError
from tests.support.blocking import native

ROW = "<li><span>{}</span> <button onclick=note(previousElementSibling.textContent)>Delete</button></li>"


def rows(*names):
    return f"<ul id=list>{''.join(map(ROW.format, names))}</ul>"


def test_number_survives_scrolling_insertion_and_a_new_value(tab):
    before = tab.show("<div id=top_><input aria-label=Name></div><p style=margin-top:2000px><button>Save</button>")
    tab.fill(0, "Ann")
    tab.js("top_.insertAdjacentHTML('afterbegin', '<p>Notice <a href=#new>New</a>'); scrollTo(0, 900)")
    after = tab.snapshot()
    assert {e.name: n for n, e in after.elements.items()} == {e.name: n for n, e in before.elements.items()} | {
        "New": 2
    }


def test_tag_follows_a_re_render_without_another_read(tab):
    tab.show(rows("Ann", "Bob"))
    tab.js("list.innerHTML = list.lastChild.outerHTML + list.firstChild.outerHTML")
    tab.click(1)
    assert tab.log == ["Bob"]
    assert tab.snapshot().text == "Bob [$1] Delete\nAnn [$0] Delete"


def test_recycled_row_is_stale_and_gets_a_new_number(tab):
    tab.show(rows("Row 1", "Row 2"))
    tab.js("list.querySelector('span').textContent = 'Row 12'")
    with pytest.raises(StaleTagError, match=r'\[\$0\] "Delete" now stands for something else'):
        tab.click(0)
    assert tab.log == []
    assert list(tab.snapshot().elements) == [2, 1]


def test_tags_of_an_earlier_page_stay_stale(tab):
    tab.show("<button>Buy</button>")
    tab.goto(tab.server.add("<button onclick=this.remove()>Buy</button>"))
    for _ in range(2):
        with pytest.raises(StaleTagError):
            tab.click(0)
        assert tab.snapshot().text == "[$1] Buy"


def test_tag_in_a_reloaded_frame_is_stale(tab):
    tab.show("<iframe id=f srcdoc='<button>Pay</button>'></iframe>")
    tab.js("new Promise(done => { f.onload = () => done(1); f.srcdoc += ' ' })")
    with pytest.raises(StaleTagError):
        tab.click(0)


def test_row_recycled_as_the_press_arrives_is_not_clicked(tab):
    tab.show(
        rows("Ann", "Bob") + "<script>addEventListener('pointerdown', "
        "() => { list.querySelector('span').textContent = 'Eve' }, true)</script>"
    )
    with pytest.raises(StaleTagError):
        tab.click(0)
    assert tab.log == []


def test_row_that_slides_under_the_pointer_is_not_clicked(tab):
    tab.show(rows("Ann", "Bob"))
    # Only after the read, since the browser sends a move of its own to a page that loads under the pointer.
    tab.js("addEventListener('mousemove', () => list.prepend(list.lastChild), { once: true })")
    tab.click(0)
    assert tab.log == ["Ann"]


DELETE = "<button onclick=note('hit')>Delete</button>"
LAYOUTS = {
    "unlike-cards": f"<div><p>@</p>#<p>Text</p>{DELETE}</div><hr>",
    "flat": f"<span>@</span>{DELETE}",
    "definitions": f"<dt>@</dt><dd>{DELETE}</dd>",
    "fields": f"<p><input value=@> Admin {DELETE}",
    "list-in-card": f"<article><h3>@</h3><ul><li>urgent {DELETE}<li>work {DELETE}</ul></article>",
    "two-rows": f"<div>@</div><div>Actions: {DELETE}</div>",
}
RECYCLE = """const names = { Ann: "Bob", Bob: "Cy", Cy: "Di" }, texts = document.createTreeWalker(m, 4);
while (texts.nextNode()) texts.currentNode.data = names[texts.currentNode.data] ?? texts.currentNode.data;
for (const field of m.querySelectorAll("input")) field.value = names[field.value]"""


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("which", [0, -1])
def test_recycling_never_redirects_a_tag_in_any_layout(async_tab, layout, which):
    records = [
        LAYOUTS[layout].replace("@", name).replace("#", "<b>New</b>" * n) for n, name in enumerate(["Ann", "Bob", "Cy"])
    ]
    before = async_tab.show(f"<div id=m>{''.join(records)}</div>")
    tags = [each.id for each in before.elements.values() if each.name == "Delete"]
    async_tab.js(RECYCLE)
    if which == 0:
        with pytest.raises(StaleTagError):
            async_tab.click(tags[0])
        assert async_tab.log == []
    else:
        after = [each.id for each in async_tab.snapshot().elements.values() if each.name == "Delete"]
        assert after[-1] not in tags


@pytest.mark.parametrize("change", ["h.textContent = 'Bob'", "m.innerHTML = m.innerHTML.replace('Ann', 'Bob')"])
def test_pane_that_shows_another_record_is_stale(async_tab, change):
    async_tab.show(f"<div id=m><h3 id=h>Ann</h3><p>Text</p><p>{DELETE}</div>")
    async_tab.js(change)
    with pytest.raises(StaleTagError):
        async_tab.click(0)


def test_field_with_a_new_label_is_stale_but_not_one_with_a_new_count(async_tab):
    async_tab.show("<p><label id=l for=a>City</label> <input id=a oninput='n.textContent = value'> <b id=n>none</b>")
    async_tab.fill(0, "Oslo")
    async_tab.press(0, "Enter")
    async_tab.js("l.textContent = 'Secret answer'")
    with pytest.raises(StaleTagError):
        async_tab.fill(0, "Oslo")


def test_rows_that_read_alike_are_not_carried_over(async_tab):
    async_tab.show(rows("Same", "Same"))
    async_tab.js("list.innerHTML = list.lastChild.outerHTML")
    for tag in (0, 1):
        with pytest.raises(StaleTagError, match="has left the page"):
            async_tab.click(tag)


def test_another_dialog_does_not_inherit_the_tag_of_its_button(async_tab):
    async_tab.show("<main id=m><div role=dialog><p>Delete Ann?</p><button>OK</button></div></main>")
    async_tab.js("m.innerHTML = m.innerHTML.replace('Ann', 'Bob')")
    with pytest.raises(StaleTagError):
        async_tab.click(0)


def test_button_that_an_app_reuses_for_another_record_is_stale(async_tab):
    async_tab.show("<h1 id=h>Ann</h1><button>Delete</button>")
    async_tab.js("history.pushState(null, '', '?sort=name')")
    async_tab.click(0)
    async_tab.js("history.pushState(null, '', '/people/bob'); h.textContent = 'Bob'")
    with pytest.raises(StaleTagError):
        async_tab.click(0)


def test_field_keeps_its_tag_while_suggestions_come_and_go(async_tab):
    field = "<div><label>{}</label><input oninput='nextSibling.textContent = value + ` Road`'><p></p></div>"
    async_tab.show(field.format("From") + field.format("To"))
    for text in ("Elm", "Oak"):
        async_tab.fill(0, text)
        assert list(async_tab.snapshot().elements) == [0, 1]


def test_one_tarsier_serves_many_pages_and_forgets_closed_ones(chromium, loop, server):
    tarsier = Tarsier()

    async def use(number):
        page = await native(chromium).new_page()
        await page.goto(server.add(f"<button onclick=this.after('hit')>Page {number}</button>"))
        await asyncio.gather(tarsier.snapshot(page), tarsier.snapshot(page))
        await tarsier.click(page, 0)
        text, _ = await tarsier.page_to_text(page)
        await page.close()
        return text, weakref.ref(page)

    async def use_all():
        return await asyncio.gather(*map(use, range(4)))

    results = loop.run(use_all())
    assert [text for text, _ in results] == [f"[$0] Page {number} hit" for number in range(4)]
    gc.collect()
    holders = [holder for _, page in results if page() for holder in gc.get_referrers(page())]
    assert not [holder for holder in holders if type(holder).__module__.startswith("tarsier_py")]


def test_tags_belong_to_the_tarsier_that_read_them(async_tab, loop):
    async_tab.show("<button>Go</button>")
    with pytest.raises(TarsierError, match="Read the page with this Tarsier first"):
        loop.run(Tarsier().click(native(async_tab.page), 0))


LIST = """<div id=list></div><script>
let made = 0;
const row = name => `<div><span>${name}</span> <button onclick=note(previousElementSibling.textContent)>Delete</button></div>`;
const fresh = () => `Item ${made++}`, at = n => list.children[n % list.children.length];
const nameOf = element => element.firstChild.textContent;
// Each change returns the names of the rows that it touched.
changes = {
  insert: n => { if (list.children.length < 9) at(n).insertAdjacentHTML("beforebegin", row(fresh())); return [] },
  remove: n => { const gone = at(n); if (list.children.length < 2) return []; gone.remove(); return [nameOf(gone)] },
  reorder: n => { list.prepend(at(n)); return [] },
  rerender: n => { list.innerHTML = list.innerHTML; return [] },
  recycle: n => { const old = nameOf(at(n)); at(n).firstChild.textContent = fresh(); return [old] },
  shift: n => {
    const names = [...list.children].map(nameOf);
    [...list.children].forEach((each, index) => { each.firstChild.textContent = names[index + 1] ?? fresh() });
    return [names[0]];
  },
};
list.innerHTML = [1, 2, 3, 4, 5].map(() => row(fresh())).join("");
</script>"""


@pytest.mark.parametrize("seed", [0, *(pytest.param(each, marks=pytest.mark.slow) for each in (1, 2, 3))])
def test_random_changes_never_misdirect_a_click(async_tab, seed):
    """Four runs of 250 changes, with a click after every one to four of them."""
    chance = random.Random(seed)
    async_tab.show(LIST)
    kinds = ["insert", "insert", "remove", "reorder", "rerender", "recycle", "shift"]
    made = landed = stale = 0
    while made < 250:
        line = chance.choice(async_tab.snapshot().text.splitlines())
        name, tag = line.removesuffix(" Delete").rsplit(" ", 1)
        calls = [f"...changes.{chance.choice(kinds)}({chance.randrange(99)})" for _ in range(chance.randint(1, 4))]
        made += len(calls)
        if name in async_tab.js(f"log = []; [{', '.join(calls)}]"):
            with pytest.raises(StaleTagError):
                async_tab.click(tag)
            stale += 1
            assert async_tab.log == []
        else:
            async_tab.click(tag)
            landed += 1
            assert async_tab.log == [name]
    assert landed > 40
    assert stale > 5
