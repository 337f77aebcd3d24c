"""What a read remembers from the last one must never show in its result."""

import dataclasses
import random
import re

import pytest

from tarsier_py import StaleTagError, TarsierError

CROWD = "".join(f"<a href=/{n}>Link {n}</a> " for n in range(40))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("field.value = 'new'", '"new"'),
        ("box.checked = true", "(checked)"),
        ("go.firstChild.data = 'Stop'", "] Stop"),
        ("go.className = 'loud'", "] GO"),
        ("word.addEventListener('click', () => {})", "] word"),
    ],
)
def test_a_change_shows_in_the_next_read(show, reader, change, words):
    page = show("<style>.loud{text-transform:uppercase}</style><input id=field><input type=checkbox id=box><button id=go>Go</button><p>A <span id=word>word</span>")  # fmt: skip
    assert [words in reader.snapshot(page).text for _ in range(2)] == [False, False]
    page.evaluate(f"() => {{ {change} }}")
    assert words in reader.snapshot(page).text


def test_boxes_and_paths_follow_the_page(show, reader):
    page = show("<button id=go>Go</button>")
    before = reader.snapshot(page).elements[0]
    page.evaluate("document.body.style.paddingTop = '100px'")
    assert reader.snapshot(page).elements[0].box.top == before.box.top + 100
    page.evaluate("go.before(document.createElement('button'))")
    assert reader.snapshot(page).elements[0].xpath == "//html/body/button[2]"


def test_a_row_that_changed_unobserved_is_stale_and_then_read_anew(show, reader):
    page = show("".join(f"<li><input readonly value={name}><button>Delete</button>" for name in "ab"))
    reader.snapshot(page)
    page.evaluate("document.querySelector('input').value = 'c'")
    with pytest.raises(StaleTagError):
        reader.click(page, 1)
    reader.click(page, next(each.id for each in reader.snapshot(page).elements.values() if each.text == "Delete"))


@pytest.mark.parametrize(
    "cover",
    [
        "<div style='position:absolute;inset:0;background:#fff'></div>",
        "<div style='position:absolute;top:0;width:0;height:0'><div style='width:900px;height:90px;background:#fff'></div></div>",
        "<style>section::after{content:'';position:absolute;inset:0;background:#fff}</style>",
    ],
)
def test_covered_controls_lose_their_tags_on_a_crowded_screen(read, cover):
    snapshot = read(f"{CROWD}<section style='position:relative'><a href=/a>One</a> <a href=/b>Two</a>{cover}</section>")
    assert len(snapshot.elements) == 40


@pytest.mark.parametrize("shown", [14, 29])
def test_a_fade_over_the_end_of_a_long_list_takes_exactly_those_tags(read, shown):
    links = "".join(f"<a href=/{n} style='display:block;height:20px'>L{n}</a>" for n in range(30))
    fade = f"<style>div::after{{content:'';position:absolute;inset:{20 * shown}px 0 0;background:#fff}}</style>"
    assert len(read(f"{fade}<div style='position:relative'>{links}</div>").elements) == shown


@pytest.mark.parametrize("edit", ["sheet.cssRules[0].insertRule(rule)", "sheet.deleteRule(0), sheet.insertRule(rule)"])
def test_generated_words_are_found_after_an_edit_that_keeps_the_count_of_rules(show, reader, edit):
    page = show("<style>@media all{}</style><p class=b>Item ")
    reader.snapshot(page)
    page.evaluate(
        f"rule => {{ const sheet = [...document.styleSheets].at(-1); {edit} }}", '.b::after{content:" sold out"}'
    )
    assert reader.snapshot(page).text == "Item sold out"


@pytest.mark.parametrize("lift", ["transform:translateY(-2900px)", "position:relative;top:-2900px"])
def test_viewport_finds_what_is_lifted_from_far_below(show, reader, lift):
    page = show(f"<div style='height:3000px'>Top</div><div><div><button style='{lift}'>Buy</button></div></div>")
    assert "] Buy" in reader.snapshot(page, scope="viewport").text


CHANGING = """<style>.off{display:none}.loud{text-transform:uppercase}</style>
<main id=main><ul><li><a href=/a>Ant</a><li><a href=/b>Bee</a><li><b>Cat</b> <span>and dog</span></ul>
<div id=host><a href=/c slot=one>Eel</a><i>Fox</i></div><details><summary>Gnu</summary><p>Hen</details></main>"""
# Each step changes a seeded choice of element, which may be out of the document until a later step puts it back.
STEP = """([step, a, b]) => {
  window.root ??= Object.assign(host.attachShadow({mode: "open"}), {innerHTML: "<p>Ink <slot name=one></slot></p><slot>"});
  window.pool ??= [...main.querySelectorAll("*"), root.firstChild];
  const [one, other] = [pool[a % pool.length], pool[b % pool.length]];
  const text = [...one.childNodes].find((node) => node.nodeType === 3);
  [
    () => one.remove(),
    () => one.contains(other) || one === host || other === host || other.append(one),
    () => one.isConnected || main.append(Object.assign(document.createElement("div"), {id: "w" + b})) || main.lastChild.append(one),
    () => text?.appendData(" w" + b),
    () => one.append("x" + b),
    () => one.setAttribute("href", "/" + b),
    () => one.toggleAttribute("slot") && one.setAttribute("slot", "one"),
    () => one.toggleAttribute("open"),
    () => one.setAttribute("role", b % 2 ? "button" : "none"),
    () => one.setAttribute("aria-disabled", b % 3 === 0),
    () => one.setAttribute("aria-label", "n" + b),
    () => one.setAttribute("class", ["loud", "", "loud", "off"][b % 4]),
    () => history.pushState(0, "", "/d" + b + "/") || one.setAttribute("href", "near"),
  ][step % 13]();
}"""


def unnumbered(snapshot):
    details = [
        (each.role, each.name, each.href, dict(each.xpath)["opening_tag_html"], each.xpath)
        for each in snapshot.elements.values()
    ]
    return re.sub(r"\d+\]| ", "", snapshot.text), details


@pytest.mark.parametrize("seed", range(6))
def test_a_page_that_was_read_between_random_changes_reads_as_a_new_one(show, reader, seed):
    chance = random.Random(seed)
    steps = [[chance.randrange(1000) for _ in range(3)] for _ in range(30)]
    results = []
    for reads_between in (True, False):
        page = show(CHANGING)
        for step in steps:
            page.evaluate(STEP, step)
            if reads_between and chance.random() < 0.7:
                reader.snapshot(page, scope=chance.choice(["page", "viewport"]))
        results.append(unnumbered(reader.snapshot(page)))
    assert results[0] == results[1]
    assert results[0][0]


def test_a_change_made_out_of_the_document_shows(show, reader):
    page = show("<div id=card><p><a id=link href=/old>Old</a></div>")
    reader.snapshot(page)
    page.evaluate("() => { window.kept = [card, link]; card.remove() }")
    page.evaluate("() => { kept[1].firstChild.data = 'New'; kept[1].href = '/new'; document.body.append(kept[0]) }")
    [link] = reader.snapshot(page).elements.values()
    assert (link.text, link.href.rpartition("/")[2]) == ("New", "new")


def test_changes_show_after_more_of_them_than_are_followed(show, reader):
    page = show("<p id=count>0</p><p id=word>Before")
    reader.snapshot(page)
    page.evaluate("for (let n = 1; n <= 6000; n++) count.firstChild.data = n")
    page.evaluate("word.firstChild.data = 'After'")
    assert reader.snapshot(page).text.split() == ["6000", "After"]
    page.evaluate("word.firstChild.data = 'Last'")
    assert reader.snapshot(page).text.split() == ["6000", "Last"]


def test_a_stretched_link_takes_the_tag_of_the_other_control_in_its_card(read):
    card = "<div style='position:relative'><a class=wide href=/lamp>Lamp</a> <button>Save</button></div>"
    text = read(f"<style>.wide::after{{content:'';position:absolute;inset:0}}</style>{CROWD}{card}{CROWD}").text
    assert "] Lamp Save" in text


@pytest.mark.parametrize(("shape", "is_tagged"), [("", False), ("border-radius:50%", True), ("rotate:45deg", True)])
def test_a_cover_spares_the_corners_that_it_does_not_fill(read, shape, is_tagged):
    size = "position:absolute;left:50px;top:50px;width:100px;height:100px"
    snapshot = read(f"<button style='{size}'>Go</button><div style='{size};{shape}'></div>")
    assert bool(snapshot.elements) == is_tagged


def test_refusal_for_a_generated_cover_does_not_blame_the_container(show, reader):
    page = show(
        "<style>.busy::after{content:'';position:fixed;inset:0}</style><form id=form><button>Pay</button></form>"
    )
    reader.snapshot(page)
    page.evaluate("form.className = 'busy'")
    with pytest.raises(TarsierError, match="a layer that is drawn over its container"):
        reader.click(page, 0)


FIELDS = "<div style='position:relative'><button>Covered</button></div>" * 5
VEIL = "::after{content:'';position:absolute;inset:0}"


@pytest.mark.parametrize("before", [23, 26, 29])
@pytest.mark.parametrize(
    "covered",
    [
        f"<style>form{VEIL}</style><form style='position:relative'>{FIELDS}</form>",
        f"<style>form{VEIL}</style><div style='position:relative'><form>{FIELDS}</form></div>",
        f"<div style='display:grid'><div style='grid-area:1/1'>{FIELDS}</div><div style='grid-area:1/1;z-index:2'></div></div>",
        f"<style>span{VEIL}</style><div style='position:relative'><a href=/x><span>Lamp</span></a> <button>Covered</button></div>",
        f"<style>p{VEIL}</style><p style='position:relative'><button>Covered</button></p>",
        (
            "<div style='position:relative;height:40px'><div style='isolation:isolate'><button style='position:absolute;z-index:10'>"
            "Covered</button></div><div style='position:absolute;inset:0;z-index:1'></div></div>"
        ),
    ],
)
def test_a_covered_group_among_many_controls_has_no_tags(read, covered, before):
    snapshot = read("".join(f"<a href=/{n}>Link</a> " for n in range(before)) + covered + "<a href=/a>End</a>")
    names = [each.text for each in snapshot.elements.values()]
    assert ("Covered" in names, names.count("Link")) == (False, before)


def test_a_link_under_a_raised_icon_is_reached_beside_it(read):
    icon = "<span style='z-index:2;width:40px;height:40px'></span>"
    box = f"<div style='position:relative;height:200px;display:flex;align-items:center;justify-content:center'>{icon}</div>"
    link = "<a href=/v style='position:absolute;inset:0'>Watch</a>"
    assert read(f"<div style='position:relative'>{box}{link}</div>").text == "[@0] Watch"


@pytest.mark.parametrize("raised", ["z-index:1", "transform:translateX(0)"])
def test_text_under_an_opaque_panel_that_is_not_positioned_is_left_out(read, raised):
    front = f"<div style='grid-area:1/1;{raised};background:#fff'><div style='position:relative;height:60px'><br>Front</div></div>"
    assert read(f"<div style='display:grid'><div style='grid-area:1/1'>Secret</div>{front}</div>").text == "Front"


def test_a_read_does_not_keep_removed_nodes_alive(show, reader):
    page = show("<div><a href=/x>Link</a></div>")
    reader.snapshot(page)
    page.evaluate("() => { const div = document.querySelector('div'); window.weak = new WeakRef(div); div.remove() }")
    page.screenshot()  # Layout lets go of a node with its next frame.
    page.request_gc()
    assert page.evaluate("weak.deref() === undefined")


def test_an_element_of_a_read_has_every_field(read):
    element = read("<button>Go</button>").elements[0]
    assert set(vars(element)) == {each.name for each in dataclasses.fields(element)}
