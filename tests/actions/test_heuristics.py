"""The smallest page for each rule of thumb in the actions. The rule's comment names its test."""

import re
import time
from pathlib import Path

import pytest

from tarsier_py import Outcome

ROOT = Path(__file__).parents[2]


def test_each_test_that_a_comment_names_exists():
    def names(pattern, *globs):
        files = (file for each in globs for file in ROOT.glob(each))
        return {name for file in files for name in re.findall(pattern, file.read_text("utf-8"))}

    named = names(r"\btest_\w+", "tagger_js/src/act/*.ts", "tarsier_py/_actions/*.py")
    assert named
    assert named - names(r"def (test_\w+)", "tests/**/test_*.py") == set()


def calendar(head):
    return f"""<input id=a readonly onclick=draw()><div id=c style=width:320px></div><script>
const month = new Date(2031, 10, 1), turn = by => {{ note(by); month.setMonth(month.getMonth() + by); draw() }};
const title = year => month.toLocaleString("en", {{ month: "long", year }});
draw = () => c.innerHTML = `<div style=display:flex;justify-content:space-between>{head}</div>`
  + Array.from({{ length: 30 }}, (_, n) => `<span onclick="month.setDate(${{n + 1}}); a.value = month.toLocaleDateString('en'); c.innerHTML = ''">${{n + 1}}</span> `).join("");
</script>"""


@pytest.mark.parametrize("signs", ["«‹›»", "⏪◀▶⏩"])
def test_the_outer_arrow_of_a_calendar_turns_a_year(async_tab, signs):
    buttons = [f"<button onclick=turn({by})>{sign}</button>" for by, sign in zip((-12, -1, 1, 12), signs, strict=True)]
    async_tab.show(calendar("".join([*buttons[:2], "<b>${title('numeric')}</b>", *buttons[2:]])))
    assert (async_tab.fill(0, "2032-12-14"), async_tab.log) == (Outcome(), ["12", "1"])


def test_a_calendar_with_arrows_that_are_no_buttons(async_tab):
    arrow = "<i class={} style=width:16px;height:16px;background:grey onclick=turn({})></i>"
    async_tab.show(calendar(arrow.format("prev", -1) + "<b>${title('numeric')}</b>" + arrow.format("next", 1)))
    assert (async_tab.fill(0, "2031-10-14"), async_tab.log) == (Outcome(), ["-1"])


def test_a_far_year_is_chosen_in_the_head_of_its_calendar(async_tab):
    years = "<option>${month.getFullYear()}<option>1984"
    async_tab.show(calendar(f"<b>${{title()}}</b><select onchange='month.setFullYear(value); draw()'>{years}</select>"))
    assert (async_tab.fill(0, "1984-11-14"), async_tab.js("a.value")) == (Outcome(), "11/14/1984")


def test_a_date_in_parts_is_typed_in_their_order(async_tab):
    box = "<input role=spinbutton aria-valuemax={} maxlength={} style=width:40px oninput='value.length == maxLength && nextSibling?.focus()'>"
    async_tab.show(f"<p id=p>{box.format(31, 2)}{box.format(12, 2)}{box.format(9999, 4)}</p>")
    async_tab.fill(0, "2031-04-03")
    assert async_tab.js("[...p.children].map(box => box.value)") == ["03", "04", "2031"]


def test_a_tall_box_that_listens_is_clicked_on_its_first_words(async_tab):
    async_tab.show(
        "<div style=cursor:pointer onclick=note(event.target.localName)><b>Inbox</b><p style=height:200px></div>"
    )
    async_tab.click(0)
    assert async_tab.log == ["b"]


def test_words_under_a_blank_layer(async_tab):
    async_tab.show(
        "<div style=position:relative><span>Step one</span><div style=position:absolute;inset:0></div></div>"
        "<script>ondblclick = () => note('opened')</script>"
    )
    (hit,) = async_tab.search("Step one")
    async_tab.click(hit.element.id, count=2)
    assert async_tab.log == ["opened"]


def test_an_item_is_dragged_by_its_grip(async_tab):
    item = "<li id={0} style=width:150px><b style=cursor:grab onpointerdown=note('held')>::</b> <button>{0}</button>"
    async_tab.show(
        f"<ul style=display:flex>{item.format('one')}{item.format('two')}</ul>"
        "<script>onpointerup = ({ x }) => note(x > two.offsetLeft + 100)</script>"
    )
    async_tab.drag(async_tab.tag("one"), async_tab.tag("two"), place="after")
    assert async_tab.log == ["held", "true"]


def test_the_head_of_a_grid_scrolls_its_body(async_tab):
    async_tab.show(
        "<div role=grid><button>Name</button><div id=b style=height:100px;overflow:auto><p style=height:900px>Rows</div></div>"
        "<p style=height:3000px>"
    )
    async_tab.scroll(0)
    assert async_tab.js("[b.scrollTop, scrollY]") == [100, 0]


def test_a_list_that_only_the_wheel_moves_is_searched(async_tab):
    async_tab.show("""<div id=a style="height:200px;overflow:hidden"><div id=b style="height:800px;position:relative"></div></div>
<script>(a.onwheel = event => { a.scrollTop += event?.deltaY ?? 0; const top = Math.floor(a.scrollTop / 20);
  b.innerHTML = Array.from({ length: 11 }, (_, n) => top + n).filter(n => n < 40).map(n =>
    `<div style="position:absolute;top:${20 * n}px">Order ${n}</div>`).join("");
})()</script>""")
    assert [hit.element.text for hit in async_tab.search("Order 25")] == ["Order 25"]


def test_a_shimmering_line_shows_work(async_tab):
    async_tab.show(
        "<style>@keyframes pulse{to{opacity:.4}} p{height:16px;background:grey;animation:pulse 1s infinite}</style>"
        "<button onclick=\"o.innerHTML = '<p>'\">Go</button><div id=o></div>"
    )
    async_tab.settle(0)
    async_tab.click(0)
    assert not async_tab.settle(1.5).is_at_rest


def test_a_toast_without_a_role_is_a_notice(async_tab):
    async_tab.show(
        "<button onclick=\"o.innerHTML = '<p>Saved'\">Go</button><div id=o style=position:fixed;top:99px></div>"
    )
    async_tab.settle(0)
    async_tab.click(0)
    assert async_tab.settle(2).notices == ("Saved",)


def test_a_carousel_that_is_turned_by_its_button_is_no_ticker(async_tab):
    async_tab.show(
        "<div style=display:flex><div id=s>Hats</div><button>Next</button></div>"
        "<script>setInterval(() => s.classList.toggle('sliding'), 100)</script>"
    )
    async_tab.settle(0)
    time.sleep(0.4)
    assert async_tab.settle(0).restless_words == {"Hats"}
    async_tab.click(0)
    assert async_tab.settle(0).restless_words == set()


def test_a_calendar_with_its_weeks_backwards(async_tab):
    page = calendar("<b>${title('numeric')}</b>")
    async_tab.show(page.replace('.join("")', '.map((_, n, days) => days[n - n % 6 + 5 - n % 6]).join("")'))
    assert (async_tab.fill(0, "2031-11-14"), async_tab.js("a.value")) == (Outcome(), "11/14/2031")


def test_a_time_is_typed_where_the_calendar_has_no_clock(async_tab):
    page = calendar("<b>${title('numeric')}</b>").replace("readonly", "value='1/2/2031 09:00'")
    async_tab.show(page.replace("toLocaleDateString('en')", "toLocaleDateString('en') + ' 09:00'"))
    assert (async_tab.fill(0, "2031-11-14 15:30"), async_tab.js("a.value")) == (Outcome(), "11/14/2031 15:30")


def test_a_day_that_acts_on_the_press_and_closes_a_moment_later(async_tab):
    async_tab.show(
        "<p id=p onmousedown=\"note('day'); p.innerHTML += ''; setTimeout(() => p.remove(), 250)\"><button>9</button>"
    )
    async_tab.click(0)
    assert async_tab.log == ["day"]


def test_an_icon_in_a_field_s_label(async_tab):
    icon = "<i aria-hidden=true style=display:inline-block;width:20px;height:20px;background:grey;cursor:pointer></i>"
    page = async_tab.show(f"<label>Day <input> {icon}</label><label><input type=checkbox> Agree {icon}</label>")
    assert [each.role for each in page.elements.values()] == ["textbox", "generic", "checkbox"]


def test_a_drop_down_shows_the_value_of_the_field_in_it(async_tab):
    field = "<input readonly value=2031-01-05 style=border:0;width:120px onclick=note(value)>"
    page = async_tab.show(f"<div role=combobox style=width:200px><div style='border:1px solid'>{field}</div></div>")
    assert [each.value for each in page.elements.values()] == ["2031-01-05"]
    async_tab.click(0)
    assert async_tab.log == ["2031-01-05"]


def test_chips_in_a_box_without_a_frame(async_tab):
    async_tab.show(
        """<div role=combobox><span id=c></span><input id=i style=border:0 onfocus=l.hidden=false onblur="value = ''; l.hidden = true"></div>
<div id=l role=listbox hidden onmousedown="c.append(event.target.textContent + ' '); l.hidden = true; return false">
<p role=option>Ada<p role=option>Eve</div>"""
    )
    assert async_tab.fill_form({0: "Eve"}) == {0: Outcome()}
    assert async_tab.js("c.textContent") == "Eve "


def test_a_cell_at_the_edge_of_its_grid_shows_its_whole_list(async_tab):
    async_tab.show(
        """<div style=height:200px;overflow:hidden;position:relative><div role=grid style=height:200px;overflow:auto>
<p style=height:160px;margin:0></p><div id=c role=gridcell tabindex=0 style=height:20px ondblclick=edit()>new</div><p style=height:300px></div>
<div id=e hidden style=position:absolute;background:white><input id=i role=combobox aria-expanded=true readonly><div role=listbox
onclick="c.innerText = event.target.innerText; e.hidden = true"><div role=option>new</div><div role=option>used</div><div role=option>broken</div>
</div></div></div><script>edit = () => { e.hidden = false; e.style.top = c.getBoundingClientRect().top - 8 + 'px'; i.focus() }</script>"""
    )
    assert (async_tab.select(0, "broken"), async_tab.js("c.innerText")) == (Outcome(), "broken")
