"""One procedure for each kind of widget."""

import datetime
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tarsier_py import Outcome, Tarsier, TarsierError
from tarsier_py._actions import values
from tests.support.blocking import Blocking

CENTS = "value = (Number(value.replace(/\\D/g, '')) / 100).toLocaleString('en', {style: 'currency', currency: 'USD'})"


@pytest.mark.parametrize(("text", "shown"), [("14250.75", "$14,250.75"), ("125.7", "$125.70"), ("8", "$8.00")])
def test_money_mask_gets_the_amount(tab, text, shown):
    tab.show(f'<input id=a value=$0.05 oninput="{CENTS}">')
    assert (tab.fill(0, text), tab.js("a.value")) == (Outcome(), shown)


def test_a_value_that_differs_is_said(async_tab):
    async_tab.show(
        "<input maxlength=4> <input oninput=\"value = value.replace('@', '')\"> <input type=password maxlength=2>"
    )
    assert async_tab.fill(0, "lantern") == Outcome(
        '[#0] now holds "lant", not "lantern". It takes at most 4 characters.', False
    )
    assert async_tab.fill(1, "a@b").report == '[#1] now holds "ab", not "a@b".'
    assert "sw" not in async_tab.fill(2, "swordfish").report


def test_appends_and_types_at_the_caret(tab):
    tab.show("<textarea id=a>one</textarea><div id=b contenteditable>two</div>")
    tab.fill(0, "\nmore", append=True)
    tab.fill(1, " words", append=True)
    tab.press(0, "ArrowLeft", times=4)
    tab.fill(None, "no ")
    assert tab.js("[a.value, b.innerText.replace('\\xa0', ' ')]") == ["one\nno more", "two words"]


EDITOR = """<div id=e style="position:relative;width:400px;height:90px;overflow:auto;font:14px/18px monospace">
<textarea id=t aria-label=Script style="position:absolute;width:1px;height:1px;opacity:0"></textarea><div id=v></div></div><script>
let all = false; model = Array.from({ length: 50 }, (_, n) => `  step(${n})`).join("\\n");
function draw() {
  const lines = model.split("\\n");
  v.style.height = 18 * lines.length + "px";
  v.innerHTML = lines.slice(0, 5).map((line, n) => `<div style=display:flex><div style=width:30px>${n + 1}</div><div style=white-space:pre>${line}</div></div>`).join("");
}
const put = text => { model = (all ? "" : model) + text; all = false; draw() };
t.onkeydown = event => { if (event.key === "a" && event.ctrlKey) all = true };
t.oninput = () => { put(t.value.replaceAll("(", "()")); t.value = "" };
t.onpaste = event => { event.preventDefault(); put(event.clipboardData.getData("text/plain")) };
draw()</script>"""


def test_editor_has_one_tag_and_takes_code_as_it_is(async_tab):
    text = async_tab.show(EDITOR).text
    assert re.fullmatch(
        r'\[#0\] \(Script, multiline\) "  step\(0\)\\n.*step\(4\)" \(about 45 more lines are not drawn\)', text
    )
    assert async_tab.fill(0, "if (a) {\n  go(a)\n}").is_complete
    assert async_tab.fill(0, "\nend()", append=True).is_complete
    assert async_tab.js("model") == "if (a) {\n  go(a)\n}\nend()"


def drop_down(draw, typing=""):
    """A box with a field two pixels wide, and a list of plain boxes."""
    return f"""<div id=face style="border:1px solid;width:240px"><span id=shown></span><input id=q role=combobox aria-label=Town style=width:2px;border:0;padding:0 {typing}></div>
<div id=menu hidden style="height:120px;width:240px;overflow:auto;position:relative"></div><script>
const towns = Array.from({{ length: 200 }}, (_, n) => `Town ${{n}}`).concat("Zermatt village");
const row = (name, n) => `<div style="position:absolute;top:${{24 * n}}px">${{name}}</div>`;
const draw = {draw}, show = is => {{ menu.hidden = !is; q.ariaExpanded = is; if (is) draw() }};
face.onclick = () => {{ q.focus(); show(menu.hidden) }};
menu.onmousedown = event => event.preventDefault();
menu.onclick = ({{ target }}) => {{ note(shown.textContent = target.textContent); q.value = ""; show(false) }};
q.onkeydown = event => event.key === "Escape" && show(false);
</script>"""


VIRTUAL = drop_down(
    """menu.onscroll = () => { const at = Math.floor(menu.scrollTop / 24);
    menu.innerHTML = `<p style=height:${24 * towns.length}px;margin:0></p>` + towns.slice(at, at + 6).map((name, n) => row(name, at + n)).join("") }""",
    "readonly",
)
SLOW = drop_down(
    """q.oninput = () => { clearTimeout(window.t); menu.innerHTML = "";
    t = setTimeout(() => { menu.innerHTML = towns.filter(name => q.value && name.includes(q.value)).map(row).join("") }, 700) }"""
)


@pytest.mark.parametrize(
    ("widget", "label", "chosen"),
    [(VIRTUAL, "town 150", "Town 150"), (SLOW, "Town 15", "Town 15"), (SLOW, "Zerm…", "Zermatt village")],
    ids=["virtual", "slow", "prefix"],
)
def test_selects_in_one_call(async_tab, widget, label, chosen):
    async_tab.show(widget)
    assert async_tab.select(0, label).is_complete
    assert (async_tab.log, async_tab.js("menu.hidden")) == ([chosen], True)


def test_failed_choice_closes_the_list_and_says_what_was_chosen(async_tab):
    async_tab.show(drop_down("() => { menu.innerHTML = ['Oslo', 'Bergen'].map(row).join('') }", "readonly"))
    with pytest.raises(TarsierError, match=r'no option "Bergn". Choose from "Bergen", "Oslo". Already chosen: "Oslo"'):
        async_tab.select(0, ["Oslo", "Bergn"])
    assert async_tab.js("menu.hidden")


def test_kinds_of_click(tab):
    tab.show(
        "<button oncontextmenu=\"note('menu'); return false\" ondblclick=note('double') onclick=\"event.shiftKey && note('shift')\">Row</button>"
        "<button onclick=note(prompt())>Name</button>"
    )
    tab.click(0, button="right")
    tab.click(0, count=2)
    tab.click(0, modifiers=["shift"])
    if tab.name != "playwright-firefox":
        tab.click(1, dialog_text="Invoices")
        assert tab.js("log.pop()") == "Invoices"
    assert tab.log == ["menu", "double", "shift"]


LIVE_LIST = """<div id=l style=user-select:none>{}</div><script>
let held;
onpointerdown = event => held = event.target;
onpointerup = () => held = null;
onpointermove = ({{ target }}) => held && target !== held && target.parentNode === l && target[held.compareDocumentPosition(target) & 4 ? "after" : "before"](held);
</script>"""


@pytest.mark.parametrize(
    ("source", "to", "place", "order"),
    [(0, 2, "before", "BACD"), (0, 2, "after", "BCAD"), (3, 1, "after", "ABDC"), (3, 0, "before", "DABC")],
)
def test_drag_aims_again_as_a_list_makes_room(async_tab, source, to, place, order):
    async_tab.show(LIVE_LIST.format("".join(f"<div style=cursor:grab;padding:10px>{name}</div>" for name in "ABCD")))
    async_tab.drag(source, to, place=place)
    assert async_tab.js("l.textContent") == order


def slider(keys):
    return f"""<p>Budget <b id=n>20</b><div id=track style="position:relative;width:400px;height:8px;margin:20px;background:grey">
<div id=h tabindex=0 style="position:absolute;left:40px;width:16px;height:16px;background:red;cursor:grab"></div></div></p><script>
const set = to => {{ n.textContent = to = Math.max(0, Math.min(200, Math.round(to / 5) * 5)); h.style.left = 2 * to + "px" }};
h.onpointerdown = () => onpointermove = event => set((event.clientX - 48) / 2);
onpointerup = () => onpointermove = null;
h.onkeydown = event => {keys} && set(+n.textContent + ({{ ArrowRight: 5, ArrowLeft: -5 }}[event.key] ?? 0));
</script>"""


@pytest.mark.parametrize("keys", ["true", "false"])
def test_drawn_slider_is_steered_by_the_value_that_it_shows(async_tab, keys):
    async_tab.show(slider(keys))
    assert (async_tab.fill_form({0: 135})[0], async_tab.js("n.textContent")) == (Outcome(), "135")
    assert "now at 200" in async_tab.fill_form({0: 900})[0].report


def test_fill_form_goes_on_past_a_failure(tab):
    tab.show(
        "<p><input id=a><p><select id=b><option>S<option>M</select><p><input id=c type=checkbox><p><input id=d type=date><p><input id=e type=range>"
    )
    outcomes = tab.fill_form({0: "Ada", 1: "XL", 2: True, 99: "x", 3: "2031-04-09", 4: 70})
    assert [tag for tag, each in outcomes.items() if not each.is_complete] == [1, 99]
    assert 'no option "XL"' in outcomes[1].report
    assert tab.js("[a.value, b.value, c.checked, d.value, e.value]") == ["Ada", "S", True, "2031-04-09", "70"]


def test_read_only_date_is_picked_from_its_calendar(async_tab):
    async_tab.show("""<input id=a readonly onclick=draw()><div id=c></div><script>
const month = new Date(2031, 10, 1), turn = by => { month.setMonth(month.getMonth() + by); draw() };
draw = () => c.innerHTML = `<p><button onclick=turn(-1)>‹</button> ${month.toLocaleString("en", { month: "long", year: "numeric" })} <button onclick=turn(1)>›</button></p>`
  + Array.from({ length: 30 }, (_, n) => `<span onclick="a.value = new Date(month.getFullYear(), month.getMonth(), ${n + 1}).toLocaleDateString('en'); c.innerHTML = ''">${n + 1}</span> `).join("");
</script>""")
    assert (async_tab.fill(0, "2032-02-14"), async_tab.js("a.value")) == (Outcome(), "2/14/2032")


GRID = """<div id=g style="height:256px;width:300px;overflow:auto"><div style="position:sticky;top:0;height:60px;background:#dde;z-index:1"><button>Head</button></div>
<div id=r style=position:relative;height:6000px;width:2000px></div></div><script>
(g.onscroll = () => {
  const [top, left] = [Math.floor(g.scrollTop / 30), Math.floor(g.scrollLeft / 100)];
  r.innerHTML = Array.from({ length: 9 * 4 }, (_, n) => [top + (n >> 2), left + n % 4]).filter(([y, x]) => y < 200 && x < 20)
    .map(([y, x]) => `<div style="position:absolute;top:${30 * y}px;left:${100 * x}px">R${y}C${x}.</div>`).join("");
})();
ondblclick = event => note(event.target.textContent);
</script>"""


def test_scrolling_a_virtual_area_skips_no_row(async_tab):
    seen = async_tab.show(GRID).text
    assert "this area has more below and to the right" in seen
    for _ in range(4):
        async_tab.scroll(0)
        async_tab.settle(1)
        seen += async_tab.snapshot(scope="viewport").text
    assert [row for row in range(30) if f"R{row}C0." not in seen] == []


def test_search_scrolls_both_ways_and_tags_the_words(async_tab):
    async_tab.show(GRID)
    (hit,) = async_tab.search("r120c4.")
    async_tab.click(hit.element.id, count=2)
    assert async_tab.log == ["R120C4."]


def test_reads_the_region_of_a_tag(async_tab):
    async_tab.show("<p>Before<ul><li>One <a href=#a>Open</a><li>Two</ul><p>After")
    assert async_tab.snapshot(scope=0).text == "One [@0] Open\nTwo"


def test_drops_a_file_on_a_zone(tab, tmp_path):
    (file := tmp_path / "a.txt").write_text("hello")
    tab.show(
        "<p ondragover='return false' ondrop='event.dataTransfer.files[0].text().then(note); return false'>Drop here"
    )
    assert "dropped" in tab.upload(0, file).report
    tab.settle(1)
    assert tab.log == ["hello"]


def test_crosses_and_sortable_headers_have_tags(async_tab):
    cross = "<svg class=tab-close width=12 height=12></svg>"
    text = async_tab.show(
        f"<div role=tab>notes.txt {cross}</div><table><tr><th aria-sort=none>Name<th>Size</table>"
    ).text
    assert re.findall(r"\[\$\d\] \S+", text) == ["[$0] notes.txt", "[$1] (remove)", "[$2] Name"]


@pytest.mark.parametrize("hidden", ["visibility:hidden", "display:none", "opacity:0"])
def test_button_that_shows_on_hover_is_known_to_an_agent_and_clicked(show, loop, hidden):
    page = show(
        f"<style>li button{{{hidden}}} li:hover button{{visibility:visible;display:inline;opacity:1}}</style><ul><li>Ann <button onclick=this.after('hit')>Discard</button></ul><p><button style={hidden}>Never</button>"
    )
    agent = Blocking(Tarsier().for_agent(), loop)
    assert agent.snapshot(page).text == "Ann [$0] (Discard, on hover)"
    agent.click(page, 0)
    assert "hit" in page.inner_text("li")


@pytest.mark.parametrize(
    ("shown", "wanted", "is_held"),
    [
        ("$ 142,550.70", "14250.75", False),
        ("0.05", "125.75", False),
        ("18.75", "1875", False),
        ("1.875,50 €", "1875.5", True),
        ("+1 (415) 555-0142", "4155550142", True),
        ("7", "007", False),
        ("AB-12", "ab12", True),
        ("(___) ___-____", "", True),
        ("xlamp", "lamp", False),
    ],
)
def test_what_counts_as_held(shown, wanted, is_held):
    assert values.holds(shown, wanted) == is_held


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 10**9), st.integers(1, 10**9), st.dates(datetime.date(1900, 1, 1), datetime.date(2199, 1, 1)))
def test_a_formatted_amount_or_date_is_itself_and_no_other(cents, other, date):
    assert values.holds(f"${cents / 100:,.2f}", f"{other / 100:.2f}") == (cents == other)
    assert values.holds(f"${cents / 100:,.2f}", f"{cents / 100:.2f}")
    assert values.in_format(date, "Date (tt.mm.jjjj)") == f"{date:%d.%m.%Y}"


def test_a_path_unfolds_the_branches_of_a_tree_without_choosing_them(async_tab):
    async_tab.show("""<div id=box role=combobox tabindex=0 onclick="tree.hidden = false">Choose</div>
<ul id=tree role=tree hidden><li role=treeitem aria-expanded=false>
  <div><button style="width:20px;height:20px" onclick="leaves.hidden = false; closest('li').ariaExpanded = true"></button>
  <span onclick="choose(this)">Tools</span></div>
  <ul id=leaves role=group hidden><li role=treeitem onclick="choose(this)">Saws</li></ul></li></ul>
<script>chosen = []; function choose(node) { chosen.push(box.textContent = node.textContent); tree.hidden = true }</script>""")
    assert async_tab.select(0, "Tools > Saws").is_complete
    assert async_tab.js("chosen") == ["Saws"]


def test_drawn_number_field_is_left_so_that_it_saves(tab):
    tab.show('<input id=a role=spinbutton value=1 onblur="window.saved = value">')
    assert tab.fill(0, "12").is_complete
    assert tab.js("[saved, document.activeElement.id]") == ["12", "a"]


def test_switch_that_cancels_its_click_is_read_from_its_attribute(async_tab):
    async_tab.show(
        "<input type=checkbox role=switch aria-checked=false aria-label=Insured"
        ' onclick="this.ariaChecked = true; return false">'
    )
    async_tab.check(0)
    assert "checked" in async_tab.snapshot().elements[0].state


def test_a_handle_keeps_its_tag_when_the_other_one_moves(async_tab):
    handle = (
        "<span role=slider tabindex=0 aria-valuenow={0} style=margin:20px"
        " onkeydown=\"this.textContent = this.ariaValueNow -= event.key == 'ArrowRight' ? -1 : 1\">{0}</span>"
    )
    async_tab.show(f"<div>{handle.format(18)}{handle.format(65)}</div>")
    assert list(async_tab.fill_form({0: 21, 1: 60}).values()) == [Outcome(), Outcome()]


def test_drop_down_around_a_field_that_ignores_the_pointer_has_the_tag(async_tab):
    async_tab.show("<div role=combobox aria-label=Store><input role=combobox style=pointer-events:none></div>")
    assert [(each.role, each.name) for each in async_tab.snapshot().elements.values()] == [("combobox", "Store")]


def test_search_finds_a_number_that_the_next_cell_runs_into(async_tab):
    async_tab.show("""<div id=a style="height:200px;overflow:auto"><div id=b style="height:4000px;position:relative"></div></div>
<script>(a.onscroll = () => { const top = Math.floor(a.scrollTop / 20);
  b.innerHTML = Array.from({ length: 11 }, (_, n) => top + n).filter(n => n < 200).map(n =>
    `<div style="position:absolute;top:${20 * n}px"><span style=margin:20px>Order ${n}</span><span>7</span></div>`).join("");
})()</script>""")
    assert [hit.element.text for hit in async_tab.search("Order 61")] == ["Order 61"]
