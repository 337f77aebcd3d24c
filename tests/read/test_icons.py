"""Icons, colours, ratings and arrows that a page only draws."""

import base64
import io
from urllib.parse import quote

import pytest
from PIL import Image, ImageDraw

TICK, CROSS, PLUS = "M4 13l5 5L20 6", "M5 5l14 14M19 5L5 19", "M12 4v16M4 12h16"
RIGHT, DOWN, UP = "M9 5l7 7-7 7", "M5 9l7 7 7-7", "M5 15l7-7 7 7"
BIN = "M3 6h18M9 6V3h6v3M5 6l1 15h12l1-15M10 10v7M14 10v7"
LENS = '<circle cx="10" cy="10" r="7"/><path d="M15 15l6 6"/>'
STAR = "M12 2l3 6.5 7 .8-5.2 4.8 1.4 7L12 17.600 5.800 21.100l1.400-7L2 9.300l7-.8z"
LINES = 'viewBox="0 0 24 24" width="20" height="20" fill="none" stroke="#222" stroke-width="2"'
BARE = "<style>button{border:0;background:none;position:relative;padding:0;min-width:32px;height:32px}</style>"


def icon(content, more=""):
    shapes = content if content.startswith("<") else f'<path d="{content}"/>'
    return f'<svg {more} xmlns="http://www.w3.org/2000/svg" {LINES}>{shapes}</svg>'


def address_of(content):
    return f"data:image/svg+xml,{quote(icon(content))}"


def opaque_picture_of_a_plus():
    picture, file = Image.new("RGB", (24, 24), "navy"), io.BytesIO()
    for stroke in ((12, 4, 12, 20), (4, 12, 20, 12)):
        ImageDraw.Draw(picture).line(stroke, "white", 3)
    picture.save(file, "png")
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


def names(snapshot):
    return [each.name for each in snapshot.elements.values()]


def lines(snapshot):
    return [" ".join(line.split()) for line in snapshot.text.splitlines() if line.strip()]


BAR = "content:'';position:absolute;left:6px;top:15px;width:20px;height:2px;background:#000"
DRAWN = {
    "path": (icon(BIN), "delete"),
    "shapes": (icon(LENS), "search"),
    "turned": (icon(RIGHT, 'style="transform:rotate(180deg)"'), "left arrow"),
    "turned by a wrapper": (f'<div style="rotate:90deg">{icon(RIGHT)}</div>', "down arrow"),
    "sprite": (
        f'<svg hidden style="display:none"><symbol id="a1" viewBox="0 0 24 24">{LENS}</symbol></svg>'
        + icon('<use href="#a1"/>'),
        "search",
    ),
    "on a plate": (
        icon(f'<circle cx="12" cy="12" r="12" fill="red" stroke="none"/><path stroke="#fff" d="{TICK}"/>'),
        "check",
    ),
    "mask": (f'<div style="width:24px;height:24px;background:red;mask:url({address_of(BIN)})"></div>', "delete"),
    "background": (f'<div style="width:20px;height:20px;background:url({address_of(LENS)})"></div>', "search"),
    "picture": (f'<img src="{opaque_picture_of_a_plus()}">', "plus"),
    "generated glyph": ("<style>i::before{content:'×';font:28px sans-serif}</style><i></i>", "close"),
    "crossed bars": (
        f"<style>button::before,button::after{{{BAR};rotate:45deg}}button::after{{rotate:-45deg}}</style>",
        "close",
    ),
    "three bars": ('<div style="height:2px;width:22px;margin:5px;background:#000"></div>' * 3, "menu"),
    "two borders": (
        '<div style="width:9px;height:9px;border:solid;border-width:2px 2px 0 0;rotate:45deg"></div>',
        "right arrow",
    ),
}


@pytest.mark.parametrize(("content", "name"), DRAWN.values(), ids=DRAWN)
def test_an_unnamed_button_is_named_by_its_drawing(read, content, name):
    assert names(read(f"{BARE}<button>{content}</button>")) == [name]


def test_the_authors_name_wins(read):
    assert names(
        read(f'<button title="Archive">{icon(BIN)}</button><button data-tooltip="Add a row">{icon(PLUS)}</button>')
    ) == ["Archive", "Add a row"]


@pytest.mark.parametrize(
    ("markup", "name"),
    [
        ('<button class="grid-header-cell-handle"></button>', ""),
        ('<button><i class="icon-fill icon-stroke"></i></button>', ""),
        ('<button class="font-bold hover:underline"></button>', ""),
        ('<button class="editor-italic"></button>', "italic"),
        ('<button style="background:url(/pictures/print.png)"></button>', "print"),
        ('<button><i class="icon-search2"></i><i class="icon-cross" hidden></i></button>', "search"),
        ('<a href="mailto:ada@example.com" style="padding:9px"></a>', "email"),
        ('<button><i class="fa fa-wrench"></i></button>', "wrench"),
        ('<button class="Gallery_nextButton__x1"></button>', "next"),
        (f'<button class="pager-prev">{icon(RIGHT, "style=scale:-1")}</button>', "prev"),
        ("<button>" + icon('<circle cx="12" cy="12" r="9"/>') + "</button>", ""),
    ],
)
def test_only_telling_hints_become_names(read, markup, name):
    assert names(read(BARE + markup)) == [name]


def test_an_icon_beside_words_adds_nothing(read):
    page = f"<button>{icon(BIN)} Delete</button><ul><li>{icon(TICK)} Fast<li>{icon(TICK)} Cheap</ul><p>One {icon(LENS)} two</p>"
    assert lines(read(page)) == ["[$0] Delete", "Fast", "Cheap", "One two"]


def test_icons_that_say_nothing_leave_the_layout_as_it_is(read):
    def markup(shape):
        rows = "".join(f"<div>{shape} {words}</div>" for words in ("Joined in May", "257 posts"))
        return f"<p>Ada</p>{rows}<pre><span>go() {{</span><span>\n    </span><span>stop()</span></pre>"

    assert read(markup(icon(BIN))).text == read(markup(icon(BIN, "style=visibility:hidden"))).text


def test_ticks_and_crosses_are_in_the_text_and_the_tables(read):
    snapshot = read(
        f"<table><tr><td>Maps<td>{icon(TICK)}<td>{icon(CROSS)}<tr><td>{icon(BIN)} Bins<td>{icon('M4 12h16')}<td>{icon(TICK, 'aria-label=Soon')}</table>"
    )
    assert snapshot.tables() == [[["Maps", "✓", "✗"], ["Bins", "–", "(Soon)"]]]
    assert lines(snapshot) == ["Maps ✓ ✗", "Bins – (Soon)"]


@pytest.mark.parametrize("style", ["", "display:flex;gap:8px"])
def test_ticks_in_a_list_speak_when_there_are_crosses_too(read, style):
    page = f'<div style="{style}">{icon(TICK)} <span>Maps</span></div><div style="{style}">{icon(CROSS)} <span>Support</span></div>'
    assert lines(read(page)) == ["✓ Maps", "✗ Support"]


def test_generated_ticks_and_crosses_speak_in_lists_and_cells(read):
    rules = "".join(
        f".{name}::before{{content:'';display:inline-block;width:16px;height:16px;background:url({address_of(path)})}}"
        for name, path in (("a", TICK), ("b", CROSS))
    )
    snapshot = read(
        f"<style>{rules}</style><ul><li class=a>Maps<li class=b>Help</ul><table><tr><td>Fax<td class=b></td><td class=a></td></table>"
    )
    assert lines(snapshot) == ["✓ Maps", "✗ Help", "Fax ✗ ✓"]


def test_an_ornament_does_not_make_a_wrapper_a_table(read):
    snapshot = read(
        f"<table><tr><td>{icon('<circle cx=9 cy=9 r=8></circle>')}<td><table><tr><td>a<td>b</table></table>"
    )
    assert snapshot.tables() == [[["a", "b"]]]


def test_reading_icons_makes_no_request(show, reader):
    page = show(
        '<button style="width:20px;height:20px;background:url(/a.png)"></button><button><img src="/b.png"></button>'
    )
    page.wait_for_load_state("networkidle")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    reader.snapshot(page)
    page.wait_for_timeout(100)
    assert requests == []


def test_find_knows_a_button_by_its_drawing(show, reader):
    page = show(BARE + "".join(f"<button>{icon(each)}</button>" for each in (PLUS, BIN, LENS)))
    assert [reader.find(page, words)[0].element.id for words in ("trash can", "magnifying glass", "add")] == [1, 2, 0]


def test_a_hidden_tick_says_nothing(read):
    cells = "".join(
        f"<td>{icon(TICK, f'style={style}')}" for style in ("opacity:0", "visibility:hidden", "display:none")
    )
    assert read(f"<table><tr><td>Maps{cells}</table>").text == "Maps"


def dot(colour):
    return f'<span style="display:inline-block;width:10px;height:10px;margin:0 4px;border-radius:50%;background:{colour}"></span>'


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (
            f"<p>{dot('#16a34a')}Web<p>{dot('#dc2626')}Mail<p>{dot('#9ca3af')}Fax",
            ["(green) Web", "(red) Mail", "(grey) Fax"],
        ),
        (f"<p>All systems {dot('#16a34a')}", ["All systems (green)"]),
        (f"<p>{dot('blue')}One<p>{dot('blue')}Two", ["One", "Two"]),
        (f"<p>Slides<p>{dot('blue')}{dot('silver') * 3}", ["Slides"]),
        (f"<p>Slides<p>{dot('red')}{dot('silver') * 4}", ["Slides"]),
    ],
    ids=["statuses", "lone status", "bullets", "carousel", "carousel of five"],
)
def test_a_dot_gets_a_colour_word_if_its_colour_means_something(read, markup, expected):
    assert lines(read(markup)) == expected


@pytest.mark.parametrize(
    ("colours", "expected"),
    [(["navy", "gold", "#111"], ["blue", "yellow", "black"]), (["navy", "silver", "silver"], ["", "", ""])],
)
def test_swatches_are_named_and_the_dots_of_a_carousel_are_not(read, colours, expected):
    page = "".join(
        f'<button style="width:24px;height:24px;border-radius:50%;background:{each}"></button>' for each in colours
    )
    assert names(read(page)) == expected


def stars(*fills, stroke="none"):
    return "".join(icon(f'<path d="{STAR}" fill="{fill}" stroke="{stroke}"/>') for fill in fills)


HALF = '<svg width="0" height="0"><linearGradient id="h"><stop offset=".5" stop-color="orange"/><stop offset=".5" stop-color="#ddd"/></linearGradient></svg>'
OVER = "position:absolute;left:0;top:0;overflow:hidden;white-space:nowrap;color:orange"
RATINGS = {
    "grey": (stars(*["orange"] * 2, *["#ddd"] * 3), "(2 of 5 stars)"),
    "outlined": (stars(*["orange"] * 4, "none", stroke="orange"), "(4 of 5 stars)"),
    "full": (stars(*["orange"] * 5), "(5 of 5 stars)"),
    "half": (stars(*["orange"] * 4, "url(#h)") + HALF, "(4.5 of 5 stars)"),
    "overlaid": (
        f'{stars(*["#ddd"] * 5)}<div style="{OVER};width:60px">{stars(*["orange"] * 5)}</div>',
        "(3 of 5 stars)",
    ),
    "characters": ('<b style="color:orange">★</b>' * 3 + '<b style="color:#ccc">★</b>' * 2, "★★★★★ (3 of 5 stars)"),
    "dots": (dot("green") * 4 + dot("#ddd"), "(4 of 5)"),
    "all grey": (stars(*["#ddd"] * 5), ""),
    "out of order": (stars("#ddd", "orange", "#ddd", "orange", "#ddd"), ""),
    "not stars": ("".join(map(icon, (BIN, LENS, PLUS, UP, DOWN))), ""),
}


@pytest.mark.parametrize(("row", "rating"), RATINGS.values(), ids=RATINGS)
def test_filled_shapes_among_empty_ones_are_a_rating(read, row, rating):
    assert (
        " ".join(lines(read(f'<p>Kettle</p><div style="position:relative">{row}</div>'))) == f"Kettle {rating}".strip()
    )


def states(snapshot):
    return {each.name: ",".join(each.state) for each in snapshot.elements.values() if each.state and each.text}


def pair(up, down):
    return icon(
        f'<path d="M6 10l6-7 6 7z" fill="{up}" stroke="none"/><path d="M6 14l6 7 6-7z" fill="{down}" stroke="none"/>'
    )


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("", icon(UP), {"Age": "ascending"}),
        (
            '<i style="display:inline-block;border:5px solid transparent;border-top-color:#000"></i>',
            "",
            {"Name": "descending"},
        ),
        (pair("#ccc", "#ccc"), pair("#ccc", "blue"), {"Age": "descending"}),
        (pair("#ccc", "#ccc"), pair("#ccc", "#ccc"), {}),
        (icon(DOWN), icon(DOWN), {}),
        (icon(UP, "style=opacity:0"), icon(LENS), {}),
    ],
    ids=["chevron", "triangle", "one of a pair lit", "none lit", "menus", "no arrow shows"],
)
def test_an_arrow_gives_the_order_of_a_column(read, first, second, expected):
    page = f"<table><tr><th><a href='#n'>Name</a>{first}<th><a href='#a'>Age {second}</a><tr><td>Ada<td>36</table>"
    assert states(read(page)) == expected


def node(words, twisty, depth=0):
    return f'<div class="n" style="cursor:pointer;display:flex;padding-left:{20 * depth}px">{icon(twisty)}{words}</div>'


def test_twisties_say_which_nodes_are_open(read):
    page = node("src", DOWN) + node("parts", RIGHT, 1) + node("old", BIN, 1) + node("docs", RIGHT)
    assert states(read(page)) == {"src": "expanded", "parts": "collapsed", "docs": "collapsed"}


def test_a_twisty_on_an_item_with_a_hidden_list_is_collapsed(read):
    assert states(read(f"<ul><li>{icon(RIGHT)}<a href='#d'>docs</a><ul hidden><li>api</ul></ul>")) == {
        "docs": "collapsed"
    }


def test_arrows_that_are_bullets_give_no_state(read):
    assert states(read(node("About", RIGHT) + node("Jobs", RIGHT) + node("More", DOWN))) == {}


def test_the_border_of_an_empty_field_is_no_icon(read):
    snapshot = read(
        "<table><tr><td><input><td><input type=number><td><textarea></textarea><td><select></select></table>"
    )
    assert names(snapshot) == [""] * 4
