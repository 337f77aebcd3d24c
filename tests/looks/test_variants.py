"""States that a page only draws, in many techniques, colours, sizes and directions."""

from tests.looks.variants import variants, verdict
from tests.read.test_icons import BIN, STAR, TICK, icon, lines, names

# Only a list item or a cell is asked for a generated tick.
KNOWN_MISSES = {"tick generated 0": "missed"}


def test_each_technique_is_read_and_no_decoy_has_a_state(show, reader):
    page, wrong = show(""), {}
    for variant in variants("tuning", 1):
        page.evaluate("html => { document.body.innerHTML = html }", variant.html)
        if (result := verdict(variant, reader.page_to_text(page)[0])) != "right":
            wrong[f"{variant.kind} {variant.name}"] = result
    assert wrong == KNOWN_MISSES


def test_an_icon_speaks_where_only_some_items_have_one(read):
    star = icon(f'<path d="{STAR}" fill="orange" stroke="none"/>')
    some = f"<ul><li>Roadmap<li>Launch {star}<li>Drafts {icon(BIN)}</ul><ul><li>Name<li>Date {icon(TICK)}</ul>"
    every = f"<ul><li>{star} Favourites<li>{icon(BIN)} Bin</ul>"
    assert lines(read(some + every)) == ["Roadmap", "Launch (star)", "Drafts", "Name", "Date ✓", "Favourites", "Bin"]


def test_swatches_in_rows_are_named_and_shades_are_told_apart(read):
    rows = (
        f'<p><button style="width:24px;height:24px;border:0;background:{each}"></button> <a href=#{each}>Edit</a>'
        for each in ("navy", "lightskyblue", "red")
    )
    assert names(read("".join(rows)))[::2] == ["dark blue", "light blue", "red"]
