"""Whatever a page changes shows in the next read."""

import pytest

from tarsier_py import StaleTagError, Tarsier
from tarsier_py._drivers.attach import driver_for
from tests.support.blocking import native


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


@pytest.mark.parametrize("edit", ["sheet.cssRules[0].insertRule(rule)", "sheet.deleteRule(0), sheet.insertRule(rule)"])
def test_generated_words_are_found_after_an_edit_that_keeps_the_count_of_rules(show, reader, edit):
    page = show("<style>@media all{}</style><p class=b>Item ")
    reader.snapshot(page)
    page.evaluate(
        f"rule => {{ const sheet = [...document.styleSheets].at(-1); {edit} }}", '.b::after{content:" sold out"}'
    )
    assert reader.snapshot(page).text == "Item sold out"


def test_a_value_that_script_sets_in_a_read_only_field_shows(show, reader):
    page = show("<label>Total <input id=total readonly value=10></label>")
    assert '"10"' in reader.snapshot(page).text
    page.evaluate("total.value = '25'")
    text = reader.snapshot(page).text
    assert ('"25"' in text, '"10"' in text) == (True, False)


@pytest.mark.parametrize(("before", "text"), [("''", "Lamp"), ("' in stock'", "Lamp in stock")])
def test_the_content_of_a_rule_that_is_edited_in_place_shows(show, reader, before, text):
    page = show(f"<style id=rules>p::after{{content:{before}}}</style><p>Lamp</p>")
    assert reader.snapshot(page).text == text
    page.evaluate("words => { rules.sheet.cssRules[0].style.content = words }", "' sold out'")
    assert reader.snapshot(page).text == "Lamp sold out"


FIXED = "style='display:block;width:200px;height:50px'"


@pytest.mark.parametrize(
    "host",
    [
        pytest.param("<late-card id=host></late-card>", id="grows"),
        pytest.param("<late-card id=host></late-card>" + "<x-y></x-y>" * 200, id="grows-among-many"),
        pytest.param("<div id=host>Offer</div>", id="grows-and-slots"),
        pytest.param(f"<late-card id=host {FIXED}></late-card>", id="custom-of-fixed-size"),
        pytest.param(f"<div id=host {FIXED}></div>", id="plain-of-fixed-size"),
    ],
)
def test_a_closed_shadow_root_that_is_attached_late_shows(show, reader, host):
    page = show(f"<p>Shop</p>{host}")
    assert not reader.snapshot(page).elements
    page.evaluate("host.attachShadow({mode: 'closed'}).innerHTML = '<slot></slot><div><button>Buy</button></div>'")
    snapshot = reader.snapshot(page)
    assert ([each.text for each in snapshot.elements.values()], snapshot.warnings) == (["Buy"], ())


def test_a_read_does_not_keep_removed_nodes_alive(show, reader):
    page = show("<div><a href=/x>Link</a></div>")
    reader.snapshot(page)
    page.evaluate("() => { const div = document.querySelector('div'); window.weak = new WeakRef(div); div.remove() }")
    page.screenshot()  # Layout lets go of a node with its next frame.
    page.request_gc()
    assert page.evaluate("weak.deref() === undefined")


def test_a_rehearsal_changes_no_later_read(agent_page, server, loop):
    async def read_after_one():
        page, tarsier = native(agent_page), Tarsier()
        await page.goto(server.add("<input id=city value=Paris style='-webkit-text-security: disc'>"))
        await (await driver_for(page, blocking=False).top()).tagger.rehearse()
        await page.evaluate("city.style = ''")
        return (await tarsier.page_to_text(page))[0]

    assert "Paris" in loop.run(read_after_one())
