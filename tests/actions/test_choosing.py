"""Drop-downs of every kind, groups, calendars with clocks, and sliders with a scale of their own."""

import sys

import pytest

from tarsier_py import Outcome, TarsierError
from tests.actions.test_widgets import drop_down


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    """These pages answer at once."""
    for name in ("_OPENING_S", "_SEARCHING_S", "_SEARCH_QUIET_S"):
        monkeypatch.setattr(f"tarsier_py._actions.menus.{name}", 0.2)


def test_a_search_is_tried_with_less_of_the_label(async_tab):
    async_tab.show("""<input id=q><div id=l onclick="note(q.value = event.target.textContent); innerHTML = ''"></div><script>
q.oninput = () => l.innerHTML = q.value && "Milo".startsWith(q.value) ? "<p>Milo Andrade" : ""</script>""")
    assert (async_tab.select(0, "Milo Andrade"), async_tab.log) == (Outcome(), ["Milo Andrade"])


def test_a_failed_choice_leaves_the_field_as_it_was(async_tab):
    async_tab.show("""<input id=q role=combobox value=Oslo><div id=l></div><script>town = "Oslo";
const draw = words => l.innerHTML = ["Oslo", "A > B"].filter(each => each.includes(words)).map(each => `<p role=option>${each}`).join("");
q.onclick = () => draw(""); q.oninput = () => { town = null; draw(q.value) };
l.onclick = ({ target }) => { town = q.value = target.textContent; l.innerHTML = "" }</script>""")
    with pytest.raises(TarsierError, match=r'no option "Bern". Choose from "Oslo", "A > B".$'):
        async_tab.select(0, "Bern")
    assert async_tab.js("[town, q.value]") == ["Oslo", "Oslo"]
    assert (async_tab.select(0, "A > B"), async_tab.js("town")) == (Outcome(), "A > B")


def test_tags_are_made_and_show_elsewhere(async_tab):
    async_tab.show("""<form onsubmit="note('sent'); return false"><p id=c></p><input id=a><input id=b role=combobox><div id=l></div></form><script>
const make = field => { c.innerHTML += `<span style=margin:4px;display:inline-block>${field.value}</span>`; field.value = l.innerHTML = "" };
a.onkeydown = ({ key }) => { if (key === "Enter") make(a) };
b.oninput = () => l.innerHTML = `<p role=option onclick=note('wrong')>Java Island<p role=option onclick=make(b)>Neu: ${b.value}`;
</script>""")
    assert [async_tab.select(0, ["red", "blue"]), async_tab.select(1, "Java")] == [Outcome(), Outcome()]
    assert (async_tab.js("c.textContent"), async_tab.log) == ("redblueJava", [])


def test_another_field_s_chips_are_no_options(async_tab):
    async_tab.show("""<div style="border:1px solid"><span role=option onclick=note('chip')>Legal</span><input role=combobox style=border:0></div>
<input role=combobox aria-expanded=true aria-label=Groups readonly><div aria-multiselectable=true onclick="note(event.target.textContent); event.target.ariaSelected = true">
<p role=option aria-selected=true>Design<p role=option>Legal</div>""")
    assert async_tab.select(async_tab.tag("Groups"), ["Design", "Legal"]) == Outcome()
    assert async_tab.log == ["Legal"]


def test_a_folded_choice_is_not_taken_away(async_tab):
    async_tab.show("""<span id=c>+1</span> <input id=q role=combobox readonly aria-activedescendant=o><div id=l hidden onclick=note(1)>
<p id=o role=option aria-selected=true>Bern</div><script>q.onclick = () => { c.innerText = "Bern"; l.hidden = false };
q.onkeydown = () => l.hidden = true</script>""")
    assert (async_tab.select(0, "Bern"), async_tab.log) == (Outcome(), [])


def test_a_choice_in_a_dialog_is_confirmed(async_tab):
    async_tab.show("""<button id=b onclick=d.showModal()>Lesen</button><dialog id=d><form id=f method=dialog>
<label><input type=radio name=r value=Lesen checked>Lesen</label><label><input type=radio name=r value=Teilen>Teilen</label>
<button>Abbrechen</button><button onclick=note(f.r.value)>Übernehmen</button></form></dialog>""")
    with pytest.raises(TarsierError, match=r'Choose from "(Lesen|Teilen)", "(Lesen|Teilen)"\.$'):
        async_tab.select(0, "Alles")
    assert not async_tab.js("d.open")
    assert "confirmed" in async_tab.select(0, "Teilen").report
    assert async_tab.log == ["Teilen"]


def test_a_rating_and_a_radio_group_are_chosen_from(async_tab):
    stars = "".join(f"<span style=cursor:pointer;padding:3px onclick=note({n})>☆</span>" for n in range(5, 0, -1))
    radios = "".join(f"<label><input type=radio name=r onclick=note('{each}')>{each}</label>" for each in ("S", "M"))
    async_tab.show(f"{radios}<p style=display:inline-flex;flex-direction:row-reverse>{stars}</p>")
    assert async_tab.select(0, "M") == Outcome()
    assert async_tab.fill_form({2: "4 stars"})[2] == Outcome("Number 4 of 5 was clicked.")
    with pytest.raises(TarsierError, match='no option "6"'):
        async_tab.select(2, "6")
    assert async_tab.log == ["M", "4"]


def test_a_mention_keeps_the_editor_s_text(async_tab):
    async_tab.show("""<textarea id=t>Ask</textarea><div id=l style=position:absolute></div><script>
t.onkeyup = () => l.innerHTML = /@M\\w*$/.test(t.value) ? "<div>Mira Lind</div>" : "";
l.onclick = () => { t.value += " Lind"; l.innerHTML = "" }</script>""")
    async_tab.select(0, "@Mira Lind")
    assert async_tab.js("t.value") == "Ask @Mira Lind"


def test_the_work_of_a_choice_grows_as_its_list_does(async_tab, loop):
    async def watch(profiler):
        sys.setprofile(profiler)

    def calls_for(count):
        rows = f"Array.from({{ length: {count} }}, (_, n) => `<div role=option>Town ${{n}}</div>`).join('')"
        (tag,) = async_tab.show(
            drop_down(f"() => {{ menu.innerHTML = {rows} }}", "readonly").replace("120px", "auto")
        ).elements
        calls = []
        loop.run(watch(lambda frame, event, _: event == "call" and calls.append(None)))
        try:
            assert async_tab.select(tag, "Town 7").is_complete
        finally:
            loop.run(watch(None))
        return len(calls)

    few, many = calls_for(100), calls_for(1000)
    assert 2 * few < many < 12 * few


MONTH = """const month = at => `<div><b>${new Date(2031, at).toLocaleString("en", { month: "long", year: "numeric" })}</b><div>`
  + Array.from({ length: 28 }, (_, n) => `<span onclick="day('2031-0${at + 1}-${String(n + 1).padStart(2, 0)}')">${n + 1}</span> `).join("") + "</div></div>";"""


def test_a_time_is_picked_and_confirmed(async_tab):
    async_tab.show(f"""<input id=a readonly onclick="c.hidden = false"><div id=c hidden style=position:absolute></div><button>OK</button><script>{MONTH}
const now = {{}}, day = date => now.date = date;
const column = (name, all) => `<div style=margin:9px>${{all.map(each => `<div onclick="now.${{name}} = textContent">${{each}}</div>`).join("")}}</div>`;
c.innerHTML = month(3) + `<div style=display:flex>${{column("hour", [12, 1, 2, 3]) + column("minute", ["00", 15, 30, 45]) + column("half", ["AM", "PM"])}}</div>
<button onclick="a.value = now.date + ' ' + now.hour + ':' + now.minute + ' ' + now.half; c.hidden = true">OK</button>`</script>""")
    assert (async_tab.fill(0, "2031-04-22 14:30"), async_tab.js("a.value")) == (Outcome(), "2031-04-22 2:30 PM")
    assert not async_tab.fill(0, "2031-04-22 14:31").is_complete


def test_a_range_is_picked_in_one_calendar(async_tab):
    async_tab.show(f"""<p onclick="days = []; c.hidden = false"><input id=a readonly><input id=b readonly></p><div id=c hidden style=position:absolute></div>
<script>{MONTH} const day = date => days.push(date);
c.innerHTML = month(3) + month(4) + `<button onclick="[a.value, b.value] = days; c.hidden = true">Apply</button>`</script>""")
    assert async_tab.fill_form({0: "2031-04-20", 1: "2031-05-02"}) == {0: Outcome(), 1: Outcome()}
    assert async_tab.js("[a.value, b.value]") == ["2031-04-20", "2031-05-02"]


def test_a_slider_is_set_to_the_value_that_it_shows(async_tab):
    async_tab.show("""<p><input id=a type=range value=20 aria-valuetext="10 km" oninput="ariaValueText = value / 2 + ' km'">
<p><input id=b type=range value=20 oninput="nextSibling.innerText = '$' + (50 * value).toLocaleString('en')"><b>$1,000</b>
<p><input id=c type=range max=2 value=1 aria-valuetext=Medium oninput="ariaValueText = ['Low', 'Medium', 'High'][value]">""")
    assert set(async_tab.fill_form({0: 15, 1: "$1,500", 2: "High"}).values()) == {Outcome()}
    assert 'no option "Top"' in async_tab.fill_form({2: "Top"})[2].report
    assert async_tab.js("[a.value, b.value, c.value]") == ["30", "30", "2"]


def test_a_label_that_a_script_ties_to_its_hidden_box_is_checked(async_tab):
    async_tab.show(
        """<div><input id=box type=checkbox hidden><label style="cursor: pointer" onclick="box.click()">News</label></div>"""
    )
    for _ in range(2):
        async_tab.check(async_tab.tag("News"))
        assert async_tab.js("box.checked")
