"""What the text says of a page, beyond the case pages."""

import re

import pytest

from tarsier_py import TarsierError

ICON = '<svg width="16" height="16"><rect width="16" height="16"/></svg>'
PIXEL = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("<h1>Your <em>order</em></h1>", "**Your order**"),
        ("<h2><a href=#a>Title</a></h2>", "[@0] **Title**"),
        ("<p>Now <s>$49.00</s> $39.00", "Now ~~$49.00~~ $39.00"),
        (
            "<style>b{position:relative}b::after{content:'';position:absolute;left:0;right:0;top:50%;"
            "border-top:1px solid}</style><b>$49</b> $39",
            "~~$49~~ $39",
        ),
        ("<p>$19<sup>99</sup>", "$19^99"),
        ("<label><input type=checkbox checked> Gift wrap</label>", "[$0] (checked) Gift wrap"),
        ("<label><input type=radio> Post</label>", "[$0] (unchecked) Post"),
        ("<button disabled>Pay now</button>", "(disabled) Pay now"),
        ("<details><summary>More</summary>x</details>", "[$0] (collapsed) More"),
        ("<input aria-label=Town value=Oslo required>", '[#0] (Town, required) "Oslo"'),
        ("<label>Key <input type=password value=abcdefgh></label>", 'Key [#0] "••••"'),
        ("<label>Day <input type=date></label>", "Day [#0] (YYYY-MM-DD)"),
        ("<textarea aria-label=Note>a\nb</textarea>", '[#0] (Note, multiline) "a\\nb"'),
        ("Size <select><option>S<option selected>M<option disabled>L</select>", 'Size [$0] "M" (or S)'),
        ("Town <input name=ctl00_town>", "Town [#0]"),
        (f'<button class="icon-trash">{ICON}</button>', "[$0] (trash)"),
        (f'<a href="/account/settings">{ICON}</a>', "[@0] (settings)"),
        ('<button aria-label="Close">×</button>', "[$0] (Close) ×"),
        ("<button style=\"font-family:'Material Icons'\">delete</button>", "[$0] (delete)"),
        (f'<p>Stock <img src="{PIXEL}" width=16 height=16 alt=Yes>', "Stock (Yes)"),
        ("<ol start=3><li>Mix<li>Bake</ol>", "3. Mix\n4. Bake"),
        ("<ul><li>Fruit<ul><li>Pear</ul><li>Nuts</ul>", "Fruit\n  Pear\nNuts"),
        ("<pre>if a:\n    b  = <b>1</b>\n</pre>", "if a:\n    b  = 1"),
        ("<p style='width:90px'>One sentence that wraps stays whole.", "One sentence that wraps stays whole."),
        ("<p>items[0] and [12] and [<b>$</b>&#8203;3]", "items[0] and \\[12\\] and \\[$3\\]"),
        ("<input value='[@1]'>", '[#0] "\\[@1\\]"'),
        ("<p>--- 2 screens below ---", "\\--- 2 screens below ---"),
        (f"<a href=/p/1>{ICON}</a> <a href=/p/1>Lamp</a>", "[@0] Lamp"),
        ("<div style='height:4px;overflow:hidden'><a href=#a style=display:block>Folded</a></div>", ""),
        ("<div onclick=1><button>A</button> <button>B</button><p>Panel</div>", "[$0] A [$1] B\n\nPanel"),
        (
            f"<div role=tab aria-label=Home style=width:200px>{ICON}<button aria-label=Close>x</button></div>",
            "[$0] (Home) [$1] (Close) x",
        ),
        ("<div style=cursor:pointer><div>A</div><div>B</div><div>C</div></div>", "[$0] A\n[$1] B\n[$2] C"),
        ("<div role=grid><b role=gridcell tabindex=0>14</b> <b role=gridcell>x</b></div>", "[$0] 14 x"),
        ("Upload <progress value=30 max=100></progress>", "Upload (30%)"),
        ("<p>x<sup>2</sup> 10<sup>-3</sup> 1<sup>st</sup>", "x^2 10^-3 1st"),
        ("<ruby>漢<rt>kan</rt></ruby>字", "漢(kan)字"),
        ("<div contenteditable aria-label=Message>draft</div>", "[#0] (Message) draft"),
        ("<select multiple><option selected>A<option>B<option selected>C</select>", '[$0] (multiple) "A, C" (or B)'),
        ("<input value='a\"b'> ~~$5~~", '[#0] "a\\"b" ~\\~$5~\\~'),
        ("<span aria-haspopup=menu>Products</span>", "[$0] Products"),
        ("<ul style='cursor:pointer'><li>One<li>Two</ul>", "[$0] One\n[$1] Two"),
    ],
)
def test_notation(read, body, text):
    assert read(body).text == text


@pytest.mark.parametrize(
    "hidden",
    [
        "<p style='color:transparent'>secret",
        "<p style='color:#fefefe'>secret",
        "<p style='color:oklch(1 0 0)'>secret",
        "<p style='opacity:.01'>secret",
        "<p style='filter:opacity(0)'>secret",
        "<p style='position:absolute;backface-visibility:hidden;transform:rotateY(180deg)'>secret",
        "<div style='position:relative'>secret<div style='position:absolute;inset:0;background:red'></div></div>",
        "<p style='font-size:1px'>secret",
        "<p style='clip-path:inset(50%)'>secret",
        "<p style='clip-path:circle(0)'>secret",
        "<p style='text-indent:-9999px'>secret",
        "<p style='background:#234;color:#234'>secret",
        "<p style='height:24px;width:60px;overflow:hidden'>Visible words and secret",
        "<p style='position:absolute;z-index:-1;top:0'>secret</p><div style='height:99px;background:red'></div>",
        "<p>secret</p><div style='position:absolute;inset:0;height:99px;background:red'></div>",
        "<p>secret</p><div style='position:fixed;inset:0;background:#fff'></div>",
        "<style>p::after{content:'secret';opacity:0}</style><p>a",
        "<p>a" + "".join(chr(0xE0000 + ord(letter)) for letter in "secret"),
    ],
)
def test_what_no_eye_sees_is_left_out(read, hidden):
    text = read(hidden).text
    assert "secret" not in text
    assert text.replace("…", "").isascii()


@pytest.mark.parametrize(
    "shown",
    [
        f"<img src=\"{PIXEL}\" width=300 height=99><p style='position:absolute;top:20px;color:#fff'>words",
        "<p style='color:#fff;background:linear-gradient(red,blue)'>words",
        "<p style='color:transparent;background:linear-gradient(red,blue);background-clip:text'>words",
        "<p style='color:#fff;text-shadow:0 0 2px #000'>words",
        "<style>:root{color-scheme:dark}</style><p>words",
    ],
)
def test_light_text_on_something_darker_is_kept(read, shown):
    assert "words" in read(shown).text


@pytest.mark.parametrize(
    "rule",
    [
        'p:after{content:" now"}',
        '@media screen{body > ::after{content:" now"}}',
        'p{&::after{content:" now"}}',
        'p{--w:" now"}p::after{content:var(--w)}',
    ],
)
def test_generated_words_are_found_in_a_rule_that_comes_after_the_first_read(show, reader, rule):
    page = show("<p>Buy")
    assert reader.snapshot(page).text == "Buy"
    page.evaluate("rule => document.styleSheets[0].insertRule(`@supports (color: red){${rule}}`)", rule)
    assert reader.snapshot(page).text == "Buy now"


def test_select_shows_a_few_options_and_its_element_holds_them_all(read):
    snapshot = read("<select>" + "".join(f"<option>Size {n}" for n in range(40)) + "</select>")
    assert snapshot.text == '[$0] "Size 0" (or Size 1 | Size 2 | Size 3 | Size 4 | Size 5 | 34 more)'
    assert snapshot.elements[0].options == tuple(f"Size {n}" for n in range(40))


def test_password_stays_masked_after_the_page_reveals_it(show, reader):
    page = show("<input type=password value=hunter2 data-initial-value=hunter2>")
    reader.snapshot(page)
    page.evaluate("document.querySelector('input').type = 'text'")
    assert "hunter2" not in reader.snapshot(page).to_json()


def test_dialog_comes_first_even_inside_the_flow(read):
    text = read(
        "<a href=#a>Behind</a><div style='position:fixed;inset:0;background:#0008'></div>"
        "<div style='position:relative;z-index:1;margin-top:900px;background:#fff'><button>Agree</button></div>"
    ).text
    assert re.fullmatch(r"\[\$0\] Agree\n\n--- behind a dialog.*---\n\nBehind", text)


def test_fixed_background_is_no_backdrop(read):
    body = "<div style='position:fixed;inset:0;z-index:-1;background:#eee'></div><p style='margin-top:2000px'>"
    assert read(body + "<a href=#a>Far</a>").text == "[@0] Far"


def test_scrolling_does_not_move_a_sticky_header_in_the_text(show, reader):
    page = show("<header style='position:sticky;top:0'>Top</header>" + "<p>Line" * 99)
    before = reader.snapshot(page).text
    page.evaluate("scrollTo(0, 1500)")
    assert reader.snapshot(page).text == before


def test_card_starts_at_its_picture(read):
    lead = f'<div style="width:300px"><img src="{PIXEL}" width=300 height=300><p>{"Lead story " * 9}</div>'
    others = f"<div style='width:200px'><p>{'Second story ' * 9}</div>"
    assert read(f"<div style='display:flex'>{lead}{others}</div>").text.startswith("Lead story")


def test_nested_table_keeps_a_row_under_its_column(read):
    inner = "<table><tr><td>1.<td>Title<tr><td><td>Details</table>"
    assert read(f"<table><tr><td>Head<tr><td>{inner}</table>").text == "Head\n1.  Title\n    Details"


def test_frame_that_forbids_scrolling_shows_only_its_window(read):
    inner = "<a href=#a>Near</a><p style=margin-top:900px><a href=#b>Far</a>"
    assert read(f"<iframe scrolling=no srcdoc='{inner}'></iframe>").text == "[@0] Near"


def test_closed_root_with_slots_is_read_and_its_selector_gives_advice(show, reader):
    page = show(
        "<div id=host><a href=#a>Light</a></div><script>host.attachShadow({mode:'closed'}).innerHTML ="
        "'<button>Dark</button> <slot></slot>'</script>"
    )
    text, tag_to_xpath = reader.page_to_text(page)
    assert text == "[$0] Dark [@1] Light"
    with pytest.raises(Exception, match=r"tarsier\.click\(page, 0\)"):
        page.locator(tag_to_xpath[0]).click()


def test_selector_into_a_shadow_root_passes_over_the_light_child(show, reader):
    page = show(
        "<div id=host><button>Light</button></div><script>host.attachShadow({mode:'open'}).innerHTML ="
        "'<button>Dark</button> <slot></slot>'</script>"
    )
    _, tag_to_xpath = reader.page_to_text(page)
    assert [page.locator(xpath).inner_text() for xpath in tag_to_xpath.values()] == ["Dark", "Light"]


def test_frame_selector_is_the_one_that_playwright_builds(show, reader):
    page = show("<iframe srcdoc='<button>In</button>'></iframe>")
    theirs = page.frame_locator("//html/body/iframe[1]").locator("//html/body/button[1]")
    assert f"selector='{reader.page_to_text(page)[1][0]}'" in repr(theirs.native)


def test_frame_that_failed_to_load_is_named_in_the_warnings(read):
    snapshot = read("<p>Text</p><iframe src='http://unreachable.invalid/ad'></iframe>")
    assert snapshot.text == "Text"
    assert "unreachable.invalid/ad" in snapshot.warnings[0]


def test_reads_again_after_a_navigation(show, reader):
    assert reader.snapshot(show("<p>One")).text == "One"
    assert reader.snapshot(show("<p>Two")).text == "Two"


def test_plain_text_gets_tags_on_request(show, reader):
    page = show("<p>See <b>our</b> list[1] <a href=#a>here</a> today")
    text, tag_to_xpath = reader.page_to_text(page, True)
    assert text == "[0] See our list\\[1\\] [@1] here [2] today"
    assert page.locator(tag_to_xpath[2]).inner_text().startswith("See")
    assert tag_to_xpath[2]["text_node_index"] == 3


def test_tagless_keeps_values_and_has_an_empty_map(show, reader):
    assert reader.page_to_text(show("<a href=#a>Go</a> <input value=x>"), tagless=True) == ('Go "x"', {})


def test_viewport_says_how_much_lies_above_and_below(show, reader):
    page = show("<body style=margin:0>" + "".join(f"<div style=height:720px>Screen {n}</div>" for n in range(4)))
    page.evaluate("scrollTo(0, 720)")
    text, _ = reader.page_to_text(page, scope="viewport")
    assert text == "--- 1 screen above ---\n\nScreen 1\n\n--- 2 screens below ---"


def test_viewport_finds_a_fixed_child_of_something_off_screen(read):
    body = "<div style=margin-top:3000px>Far<div><a href=#a style='position:fixed;top:9px'>Near</a></div></div>"
    text = read(body, scope="viewport").text
    assert "[@0] Near" in text
    assert "Far" not in text


def test_viewport_says_that_an_inner_area_holds_more(read):
    area = "<div style='height:48px;overflow:auto'>" + "".join(f"<div>Row {n}</div>" for n in range(6)) + "</div>"
    assert read(area, scope="viewport").text == "Row 0\nRow 1\n\n--- 2 screens below in this area ---"


def test_locator_scope_reads_one_element_even_in_another_origin(show, reader, server):
    inner = server.add("<p>Around</p><form><button>Pay</button></form>").replace(server.origin, server.other_origin)
    page = show(f"<p>Outside</p><nav><a href=#a>Menu</a></nav><iframe src='{inner}'></iframe>")
    assert reader.snapshot(page, scope=page.locator("nav")).text == "[@0] Menu"
    snapshot = reader.snapshot(page, scope=page.frame_locator("iframe").locator("form"))
    (element,) = snapshot.elements.values()
    assert snapshot.text == f"{element.tag} Pay"
    assert page.locator(element.xpath).inner_text() == "Pay"


@pytest.mark.parametrize(("selector", "cause"), [("p", "matches 2 elements"), ("nav", "matches 0 elements")])
def test_scope_must_match_one_element(show, reader, selector, cause):
    page = show("<p>a<p>b")
    with pytest.raises(TarsierError, match=cause):
        reader.snapshot(page, scope=page.locator(selector))


def test_bad_arguments_name_their_cure(page, reader):
    with pytest.raises(TarsierError, match=r"page\.locator\('#main'\)"):
        reader.snapshot(page, scope="#main")
    with pytest.raises(TarsierError, match="not str"):
        reader.snapshot("https://example.com")
    page.close()
    with pytest.raises(TarsierError, match="closed"):
        reader.snapshot(page)


@pytest.mark.parametrize("lift", ["transform:translateY(-2900px)", "position:relative;top:-2900px"])
def test_viewport_finds_what_is_lifted_from_far_below(show, reader, lift):
    page = show(f"<div style='height:3000px'>Top</div><div><div><button style='{lift}'>Buy</button></div></div>")
    assert "] Buy" in reader.snapshot(page, scope="viewport").text
