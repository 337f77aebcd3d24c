"""What a read remembers from the last one must never show in its result."""

import pytest

from tarsier_py import StaleTagError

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
