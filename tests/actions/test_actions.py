"""Each action, under each driver. The page's own handlers say what was hit."""

import pytest

from tarsier_py import StaleTagError, Tarsier, TarsierError
from tests.support.blocking import Blocking

PIXEL = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"


def needs_cdp(tab):
    if not tab.has_cdp:
        pytest.skip("only Chromium opens closed roots")


def test_reads_the_same_text(tab):
    snapshot = tab.show(
        "<h1>Order</h1><table><tr><td><a href=#a>Lamp</a><td><input value=2 aria-label=Qty><tr><td>Total<td>$4</table>"
        "<p style=opacity:0>Hidden</p><div onclick=1>Plain</div>"
    )
    assert snapshot.text.replace("\n\n", "\n") == '**Order**\n[@0] Lamp  [#1] (Qty) "2"\nTotal      $4\n[$2] Plain'
    assert bool(snapshot.warnings) != tab.has_cdp


def test_click_is_real_and_takes_a_tag_as_a_model_writes_it(tab):
    tab.show("<p style=margin-top:2000px><button onclick='note(event.isTrusted)'>Go</button>")
    for tag in (0, "0", "$0", "[$0]", " [ $ 0 ] "):
        tab.click(tag)
    assert tab.log == ["true"] * 5


def test_click_finds_the_uncovered_part_and_gets_out_from_under_a_bar(tab):
    tab.show(
        "<button style='width:200px;height:50px' onclick=note('part')>Part</button>"
        "<div style='position:absolute;left:0;top:0;width:190px;height:99px'></div>"
        "<p style='position:absolute;top:calc(100vh - 70px);padding-bottom:900px'><a href=#b onclick=note('bar')>Bar</a>"
        "<div style='position:fixed;inset:auto 0 0;height:90px;background:red'></div>"
    )
    tab.click(tab.tag("Part"))
    tab.click(tab.tag("Bar"))
    assert tab.log == ["part", "bar"]


def test_click_on_a_row_avoids_the_button_in_its_middle(tab):
    tab.show(
        "<div style='cursor:pointer;width:600px;position:relative' onclick=note(event.target.localName)>Invoice"
        "<button style='position:absolute;left:200px;top:0;width:200px;height:100%'>Delete</button></div>"
    )
    tab.click(0)
    assert tab.log == ["div"]


def test_acts_in_frames_of_either_origin(tab, server):
    inner = server.add(
        "<p style=margin-top:600px><input aria-label=Code> <button style=font-size:9px "
        "onclick='this.after(`got ${previousElementSibling.value}`)'>Send</button>"
    )
    style = "style='border:14px solid;padding:12px;margin-top:900px;transform:scale(.8)' width=400"
    urls = [inner, inner.replace(server.origin, server.other_origin)]
    # Playwright's pointer does not reach into Firefox's frames of other sites.
    for url in urls[:1] if tab.name == "playwright-firefox" else urls:
        tab.show(f"<iframe src='{url}' {style}></iframe>")
        tab.fill(tab.tag("Code"), "42")
        tab.click(tab.tag("Send"))
        assert "got 42" in tab.snapshot().text


@pytest.mark.parametrize("mode", ["open", "closed"])
def test_acts_in_shadow_roots(tab, mode):
    if mode == "closed":
        needs_cdp(tab)
    tab.show(
        f"<div id=host></div><script>host.attachShadow({{mode:'{mode}'}}).innerHTML = "
        "'<input aria-label=Ask><button onclick=note(previousSibling.value)>Send</button>'</script>"
    )
    tab.fill(0, "why")
    tab.click(1)
    assert tab.log == ["why"]


def test_clicks_an_area_of_an_image_map(tab):
    tab.show(
        f'<img src="{PIXEL}" width=300 height=100 usemap=#m><map name=m>'
        "<area shape=poly coords=0,0,300,0,300,20,20,20,20,100,0,100 href=#a alt=Corner onclick=note('corner')>"
        "<area shape=rect coords=30,30,300,100 href=#b alt=Rest onclick=note('rest')></map>"
    )
    tab.click(tab.tag("Corner"))
    tab.click(tab.tag("Rest"))
    assert tab.log == ["corner", "rest"]


def test_fill_replaces_text_in_fields_and_editors(tab):
    tab.show(
        "<input id=a value=old oninput=note(event.isTrusted)><textarea id=b>old</textarea>"
        "<div id=c contenteditable><p>old <b>text</b></div><input id=d type=date><input id=e value=x>"
    )
    for number, text in enumerate(["東京 🚀\n", "one\n\ttwo", "new", "2030-02-03", ""]):
        tab.fill(number, text)
    values = tab.js("[a.value, b.value, c.innerText.trim(), d.value, e.value]")
    assert values == ["東京 🚀", "one\n\ttwo", "new", "2030-02-03", ""]
    assert set(tab.log) == {"true"}


def test_select_by_label_or_value(tab):
    tab.show(
        "<select onchange=note(value)><option value=s>Small<option value=m>Medium<option value=l>Large</select>"
        "<p><select multiple id=many><option selected>A<option>B<option>C</select>"
    )
    tab.select(0, "large")
    tab.select(0, "m")
    tab.select(1, ["B", "C"])
    assert tab.log == ["l", "m"]
    assert tab.js("[...many.selectedOptions].map(option => option.text)") == ["B", "C"]


def test_select_opens_a_drop_down_that_the_page_draws(tab):
    tab.show(
        "<div role=combobox aria-label=Fruit onclick='list.hidden=false'>Choose</div>"
        "<div id=list hidden onclick=note(event.target.innerText)><p role=option>Pear<p role=option>Fig</div>"
    )
    tab.select(0, "Fig")
    assert tab.log == ["Fig"]


def test_check_works_through_a_label_and_only_when_needed(tab):
    tab.show("<label><input type=checkbox hidden onchange=note(checked)>Gift</label>")
    for checked in (True, True, False):
        tab.check(0, checked)
    assert tab.log == ["true", "false"]


def test_hover_opens_a_menu(tab):
    tab.show("<style>a{display:none}div:hover a{display:block}</style><div><button>Menu</button><a href=#a>Item</a>")
    tab.hover(tab.tag("Menu"))
    assert "Item" in tab.snapshot().text


def test_press_sends_keys_and_chords(tab):
    tab.show("<input id=a value=abc onkeydown=note(event.key)>")
    tab.press(0, "ctrl+a")
    tab.press(None, "backspace")
    assert (tab.js("a.value"), tab.log) == ("", ["Control", "a", "Backspace"])


def test_read_after_a_click_or_enter_sees_the_next_page(tab, server):
    slow = server.add("<p>Arrived", delay_s=0.4)
    tab.show(f"<a href={slow}>Go</a>")
    tab.click(0)
    assert tab.snapshot().text == "Arrived"
    tab.show(f"<form action={slow}><input aria-label=Find></form>")
    tab.press(tab.tag("Find"), "Enter")
    assert tab.snapshot().text == "Arrived"


def test_scrolls_the_page_or_the_area_of_a_tag(tab):
    tab.show(
        "<div id=a style='height:100px;overflow:auto'><a href=#a>In</a><p style=height:900px></div><p style=height:4000px>"
    )
    tab.scroll(0, down=2)
    assert tab.js("[a.scrollTop, scrollY]") == [200, 0]
    tab.scroll()
    tab.scroll(down=-0.5)
    assert tab.js("scrollY / document.documentElement.clientHeight") == pytest.approx(0.5, abs=0.01)


def test_scroll_finds_the_main_area_of_an_app(tab):
    tab.show("<div id=a style='position:fixed;inset:0 0 0 70%;overflow:auto'><p style=height:4000px>Text</div>")
    tab.scroll()
    assert tab.js("a.scrollTop == a.clientHeight")


def test_drags_with_the_pointer(tab):
    tab.show(
        "<p style=cursor:grab onpointerdown=note('down')>Card</p>"
        "<p style='cursor:pointer;margin-top:1500px' onpointerup=note('up')>Done</p>"
    )
    tab.drag(0, 1)
    assert tab.log == ["down", "up"]


def test_drags_and_drops_as_html_does(tab):
    tab.show(
        "<p draggable=true ondragstart=\"event.dataTransfer.setData('text', 'card')\">Card</p>"
        "<p style=margin-top:200px ondragover='return false' ondrop=\"note(event.dataTransfer.getData('text'))\">Bin</p>"
    )
    if tab.is_selenium or not tab.has_cdp:
        with pytest.raises(TarsierError, match="only Playwright on Chromium"):
            tab.drag(0, 1)
    else:
        tab.drag(0, 1)
        assert tab.log == ["card"]


def test_uploads_through_an_input_or_its_label(tab, tmp_path):
    (file := tmp_path / "résumé 1.txt").write_text("hello")
    field = "type=file onchange='note(files[0].name, files[0].size)'"
    tab.show(f"<p><input {field}><p><label><input hidden {field}>Attach</label>")
    tab.upload(0, file)
    tab.upload(1, [str(file)])
    assert tab.log == ["résumé 1.txt 5"] * 2


def test_uploads_through_a_button_that_opens_a_chooser(tab, tmp_path):
    (file := tmp_path / "a.txt").write_text("hello")
    tab.show("<input id=f type=file hidden onchange=note(files[0].name)><button onclick=f.click()>Attach</button>")
    if tab.is_selenium:
        with pytest.raises(TarsierError, match="file input"):
            tab.upload(0, file)
    else:
        tab.upload(0, file)
        assert tab.log == ["a.txt"]


def test_locator_follows_the_element_after_an_insertion(tab):
    tab.show("<button id=a>Mine</button>")
    tab.js("a.insertAdjacentHTML('beforebegin', '<button>New</button>')")
    found = tab.locator(0)
    assert tab.run(lambda: found.text if tab.is_selenium else found.inner_text()) == "Mine"


def test_scope_is_an_element_of_the_driver(tab):
    tab.show("<p>Out</p><nav>In</nav>")
    scope = tab.run(lambda: tab.page.find_element("tag name", "nav") if tab.is_selenium else tab.page.locator("nav"))
    assert tab.snapshot(scope=scope).text == "In"


@pytest.mark.parametrize(
    "body",
    [
        "<style>button{display:none;position:absolute;inset:10px 60px}div:hover button{display:block}</style>"
        "<div style='cursor:pointer;position:relative;width:200px;height:60px' onclick=note('hit')>Go"
        "<button onclick=note('wrong')>Delete</button></div>",
        "<input autofocus onblur='e.hidden=false'><p id=e hidden>Invalid</p><div><button onclick=note('hit')>Go</button>",
        "<ul><li onmouseenter=this.append('Archive')>Ann <button onclick=note('hit')>Go</button><li>Bob <button>Up</button>",
    ],
    ids=["button-appears-under-it", "blur-moves-it", "hover-adds-to-its-row"],
)
def test_click_lands_although_the_pointer_itself_changes_the_page(async_tab, body):
    async_tab.show(body)
    async_tab.click(async_tab.tag("Go"))
    assert async_tab.log == ["hit"]


def test_fill_reaches_pages_that_watch_keys(async_tab):
    box = "<input maxlength=1 size=1 oninput=nextSibling?.focus()>"
    async_tab.show(f"<p><input onkeyup=note(value)><p id=code>{box * 3}</p>")
    async_tab.fill(0, "lamp")
    async_tab.fill(1, "123")
    assert async_tab.log == ["l", "la", "lam", "lamp"]
    assert async_tab.js("[...code.children].map(box => box.value)") == ["1", "2", "3"]


def test_check_that_a_re_render_undoes_is_reported(async_tab):
    async_tab.show("<div id=r><label><input type=checkbox onclick='r.innerHTML = r.innerHTML'>Agree</label></div>")
    with pytest.raises(TarsierError, match="left it unchecked"):
        async_tab.check(0)


def test_covered_element_names_its_cover(tab):
    tab.show("<button onclick=note('hit')>Pay</button><dialog id=d>We use cookies</dialog>")
    tab.js("d.showModal()")
    with pytest.raises(TarsierError, match=r'\[\$0\] "Pay" is covered by <dialog> "We use cookies"') as raised:
        tab.click(0)
    assert not isinstance(raised.value, StaleTagError)
    assert tab.log == []


@pytest.mark.parametrize(
    ("action", "arguments", "message"),
    [
        ("click", [99], "no tag 99"),
        ("click", ["Buy"], "'Buy' is not a tag"),
        ("click", [True], "not a tag"),
        ("fill", [0, "x"], r'\[@0\] "Home" is a link, which takes no text. Use click'),
        ("fill", [2, "many"], "Give a number"),
        ("fill", [2, None], "To clear a field"),
        ("select", [1, "Huge"], 'no option "Huge". Choose from "Small", "Large"'),
        ("select", [1, ["Small", "Large"]], "exactly one"),
        ("select", [0, "x"], "has no options"),
        ("check", [0], "cannot be checked"),
        ("check", [3], "left it unchecked"),
        ("press", [2, "Entre"], "no key 'Entre'"),
        ("upload", [2, "missing.txt"], "no file .*missing.txt"),
    ],
)
def test_mistake_says_what_to_do(async_tab, action, arguments, message):
    async_tab.show(
        "<a href=#a>Home</a> <select><option>Small<option>Large</select> <input type=number> "
        "<input type=checkbox onclick='return false'>"
    )
    with pytest.raises(TarsierError, match=message):
        getattr(async_tab, action)(*arguments)


def test_async_tarsier_accepts_selenium(selenium_chromium, loop, server):
    selenium_chromium.get(server.add("<button onclick=this.after('done')>Go</button>"))
    tarsier = Blocking(Tarsier(), loop)
    assert tarsier.page_to_text(selenium_chromium)[0] == "[$0] Go"
    tarsier.click(selenium_chromium, 0)
    assert "done" in tarsier.page_to_text(selenium_chromium)[0]


def test_wrong_facade_names_the_right_one(sync_playwright_thread, reader):
    with pytest.raises(TarsierError, match="Use SyncTarsier"):
        reader.snapshot(sync_playwright_thread[0])
