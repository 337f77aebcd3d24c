"""What lies under something else has no tag, and no text if it cannot be seen."""

import pytest

from tarsier_py import TarsierError

CROWD = "".join(f"<a href=/{n}>Link {n}</a> " for n in range(40))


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


@pytest.mark.parametrize(("layout", "overlap"), [("grid", "grid-area:1/1"), ("flex", "margin-right:-200px")])
@pytest.mark.parametrize(("z_index", "shown"), [(2, "First"), (0, "Second")])
def test_z_index_orders_flex_and_grid_items_that_are_not_positioned(read, layout, overlap, z_index, shown):
    panel = f"{overlap};flex:none;width:200px;height:60px;background:#fff"
    first = f"<div style='{panel};z-index:{z_index}'>First</div>"
    second = f"<div style='{panel};position:relative;z-index:1'>Second</div>"
    assert read(f"<div style='display:{layout}'>{first}{second}</div>").text == shown


@pytest.mark.parametrize(
    ("layout", "z_index", "text"),
    [("flex", 2, "[$0] Buy"), ("grid", 2, "[$0] Buy"), ("flex", 0, ""), ("grid", 0, ""), ("block", 2, "")],
)
def test_z_index_lifts_an_item_over_a_backdrop_where_no_hit_test_reaches(read, layout, z_index, text):
    item = f"<div style='display:{layout};margin-top:3000px'><div style='z-index:{z_index}'><button>Buy</button></div></div>"
    assert read(f"{item}<div style='position:fixed;inset:0;z-index:1;background:#fff'></div>").text == text
