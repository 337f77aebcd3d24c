"""What names a record, and what only measures it."""

import random
import re

import pytest

from tarsier_py import StaleTagError, TarsierError

GO = "<button onclick=note('hit')>Go</button>"


def row(cells, other):
    return f"<table><tr>{cells}<td>{GO}<tr>{other}<td><button>Go</button></table>"


@pytest.mark.parametrize(
    ("html", "was", "now"),
    [
        (row("<td>Rye<td>@", "<td>Oats<td>$2"), "$4.10", "$14.25"),
        (row("<td>Rye<td>@", "<td>Oats<td>2 replies"), "1 reply", "2 replies"),
        (row("<td>Rye<td>@", "<td>Oats<td>Open"), "Open", "Closed"),
        (row("<td>Rye<td>@", "<td>Oats<td>9s"), "59s", "1m 2s"),
        (row("<td>Rye<td>@", "<td>Oats<td>now"), "just now", "a minute ago"),
        (row("<td>Rye<td><button>@</button>", "<td>Oats<td><button>Unfollow</button>"), "Follow", "Unfollow"),
        (f"<h1>Letter</h1><div>@ {GO}</div>", "Saving", "Saved"),
        (f"<h1>Brief</h1><div>@ {GO}</div>", "Nicht gespeichert", "Entwurf gespeichert"),
        (row("<td>Rye<td>@", "<td>Oats<td>Open"), "Saving", "Saved"),
        (f"<h2>@</h2>{GO}", "Inbox", "Inbox (3)"),
        (f"<dialog open><p>@</p>{GO}</dialog>", "Closing in 10 seconds", "Closing in 9 seconds"),
        (f"<nav>{GO}</nav><main><h1>@</h1></main>", "Orders", "Customers"),
    ],
)
def test_a_measure_or_a_neighbour_may_change(async_tab, html, was, now):
    tag = change(async_tab, html, was, now)
    async_tab.click(tag)
    assert async_tab.log == ["hit"]
    assert tag in async_tab.snapshot().elements


@pytest.mark.parametrize(
    ("html", "was", "now"),
    [
        (row("<td>@<td>Ann", "<td>1041<td>Bob"), "1040", "1060"),
        (row("<td>Ann<td>@", "<td>Bob<td>Lunch"), "Invoice", "Holiday"),
        (row("<td>Fee<td>@", "<td>Fee<td>$9"), "$4", "$900"),
        (row("<td>@", "<td>11:00"), "10:30", "12:30"),
        (f"<section><h2>@</h2><p>Text<h3>Danger</h3>{GO}</section>", "Ann", "Bob"),
        (f"<section><p>{GO}</p><div role=heading>@</div><p>Text</section>", "12 Mill Lane", "14 Mill Lane"),
        (f"<div role=dialog><h2>Sure?</h2><p>@</p><p>{GO}</div>", "Send $40 to Ann?", "Send $4,000 to Ann?"),
        (f"<h1>People</h1><div>@ {GO}</div>", "Ann", "Bob"),
        (f"<h2>@</h2><ul><li data-id=1>Admin {GO}<li data-id=2>Guest <button>Go</button></ul>", "Ann", "Bob"),
        (f"<div><p><b>@</b><p>Customer<p>Since May<p>{GO}</div>", "Ann", "Bob"),
        (f"<div>{GO}<i>@</i><button>Go</button><i>Bob</i></div>", "Ann", "Cy"),
    ],
)
def test_another_record_is_refused_with_the_tag_to_use(async_tab, html, was, now):
    tag = change(async_tab, html, was, now)
    with pytest.raises(StaleTagError) as raised:
        async_tab.click(tag)
    assert async_tab.log == []
    async_tab.click(re.search(r"use (\[\$\d+\])", str(raised.value))[1])
    assert async_tab.log == ["hit"]


OTHER_LABELS = [
    ("Delete logs older than 90 days", "Delete logs older than 1 day"),
    ("Renew for 1 year", "Renew for 5 years"),
    ("Tip <b>10%</b>", "Tip <b>12%</b>"),
    ("Transfer 5k", "Transfer 6k"),
    ("Book 10:00", "Book 16:30"),
    ("Book 10:05", "Book 10:00"),
    ("Delete (3)", "Delete (300)"),
    ("Delete <b>3</b> files", "Delete <b>4</b> files"),
    ("Void <b>1041</b>", "Void <b>1042</b>"),
    ("Restore the copy of 2 hours ago", "Restore the copy of 3 days ago"),
]
SAME_LABELS = [
    ("Like 12", "Like 13"),
    ("Open (14)", "Open (15)"),
    ("Inbox", "Inbox <b>1</b>"),
    ("Resend in 30s", "Resend in 28s"),
    ("Resend in 1:00", "Resend in 0:59"),
]


@pytest.mark.parametrize(
    "control",
    [
        "<p><button>{}</button>",
        "<nav><a href=#/{1}>{0}</a></nav>",
        "<label><input type=checkbox> <span>{}</span></label>",
    ],
)
def test_a_number_in_a_label_is_part_of_its_meaning(async_tab, control):
    pairs = OTHER_LABELS + SAME_LABELS
    rows = [f"<li>Row {chr(65 + at)} {control.format(was, at)}" for at, (was, _) in enumerate(pairs)]
    before = async_tab.show("".join(rows)).elements
    labels = [now for _, now in pairs]
    async_tab.js(f"document.querySelectorAll('button,a,span').forEach((each, at) => each.innerHTML = {labels}[at])")
    with pytest.raises(StaleTagError):
        async_tab.hover(0)
    after = async_tab.snapshot().elements
    kept = [pair for pair, tag in zip(pairs, before, strict=True) if tag in after]
    # The label of a checkbox also names its row, where "Like 12" could be a name.
    assert kept == SAME_LABELS["checkbox" in control :]


def change(tab, html, was, now):
    elements = tab.show(html.replace("@", f"<span id=x>{was}</span>")).elements
    tab.js(f"x.textContent = {now!r}")
    return next(number for number, each in elements.items() if each.name == "Go")


def test_tags_outlast_a_heading_that_a_tick_changes(async_tab):
    async_tab.show("""<div id=m onchange="heading = 'Last: ' + event.target.value; note(event.target.value); draw()"></div>
<script>heading = "Nothing yet"; draw = () => { m.innerHTML = `<h2>${heading}</h2>` + ["Tent", "Stove", "Map"]
.map(name => `<li><label><input type=checkbox value=${name} ${log.includes(name) ? "checked" : ""}> ${name}</label>`).join("") }; draw()</script>""")
    async_tab.fill_form({0: True, 1: True, 2: True})
    assert (async_tab.log, list(async_tab.snapshot().elements)) == (["Tent", "Stove", "Map"], [0, 1, 2])
    assert async_tab.js("m.firstChild.textContent") == "Last: Map"


@pytest.mark.parametrize(
    ("serial", "field"),
    [
        ("{}.", "<input value={}>"),
        ("Guest {}", "<input value={}>"),
        ("#{}", "<select><option selected>{}<option>Ann<option>Bob</select>"),
    ],
)
def test_numbered_rows_that_only_a_field_names(async_tab, serial, field):
    rows = [f"<li>{serial.format(at)} {field.format(name)} {GO}" for at, name in [(1, "Ann"), (2, "Bob")]]
    async_tab.show("".join(rows))
    async_tab.js("[a, b] = document.querySelectorAll('input,select'); [a.value, b.value] = [b.value, a.value]")
    for tag in (1, 0):
        with pytest.raises(StaleTagError):
            async_tab.click(tag)
    name, go = list(async_tab.snapshot().elements)[:2]
    async_tab.fill_form({name: "Ann"})
    async_tab.click(go)
    assert async_tab.log == ["hit"]


def test_typing_that_retitles_the_page_arrives_whole(async_tab):
    retitle = "h.textContent = document.title = 'Editing ' + value; history.replaceState(0, '', '?' + value.length)"
    async_tab.show(f'<h1 id=h>New</h1><input id=a oninput="{retitle}"><p>{GO}')
    async_tab.fill(0, "Spring")
    async_tab.fill(0, "Summer")
    async_tab.click(async_tab.tag("Go"))
    assert (async_tab.js("a.value"), async_tab.log) == ("Summer", ["hit"])


def test_a_list_that_listens_has_a_tag_on_each_row(async_tab):
    text = async_tab.show("<ul onclick=note(event.target.innerText)><li>a.txt<li>b.txt<li>c.txt</ul>").text
    async_tab.click(0)
    assert (text, async_tab.log) == ("[$0] a.txt\n[$1] b.txt\n[$2] c.txt", ["a.txt"])


def test_click_lands_although_the_blur_redraws_its_list(async_tab):
    async_tab.show(
        f"<input autofocus id=a onblur='l.innerHTML += ``'><ul id=l><li>Ann {GO}<li>Bob <button>Go</button></ul>"
    )
    async_tab.js("a.focus()")
    async_tab.click(1)
    assert async_tab.log == ["hit"]


def test_option_that_acts_on_the_press_and_goes_is_done(async_tab):
    async_tab.show(
        "<button style=height:60px onclick=note('under')>Under the menu</button>"
        "<div role=option style='position:absolute;top:30px' onmousedown='note(`saved`); this.remove()'>Held</div>"
    )
    async_tab.click(async_tab.tag("Held"))
    assert async_tab.log == ["saved"]


def test_drawn_boxes_and_switches_show_their_state(async_tab):
    box = "<p style=cursor:pointer><i style='display:inline-block;width:14px;height:14px;border:1px solid;{}'></i> {}"
    knob = "<i style='position:absolute;left:18px;width:16px;height:16px;background:white'></i>"
    pill = f"<p style=cursor:pointer><i style='display:inline-block;position:relative;width:36px;height:18px;border-radius:9px;background:green'>{knob}</i> Dark"
    assert async_tab.show(box.format("background:blue", "Card") + box.format("", "News") + pill).text.split("\n\n") == [
        "[$0] (checked) Card",
        "[$1] (unchecked) News",
        "[$2] (checked) Dark",
    ]
    assert (
        async_tab.show(box.format("background:red", "Red") + box.format("background:blue", "Blue")).text.count(
            "checked"
        )
        == 0
    )


LIST = """<table><tbody id=list></tbody></table><script>
let made = 0;
const fresh = () => ({ name: `Item ${made++}`, text: "", size: "S", on: false, price: 5 });
let items = [1, 2, 3, 4, 5].map(fresh);
const cells = "<td></td><td></td><td><input><td><select><option>S<option>M</select><td><input type=checkbox><td><button>Go</button>";
// As frameworks do with an index for a key: the rows stay, and the records move through them.
function draw() {
  while (list.rows.length < items.length) list.insertRow().innerHTML = cells;
  while (list.rows.length > items.length) list.deleteRow(-1);
  items.forEach(({ name, text, size, on, price }, at) => {
    const row = list.rows[at], [field, choice, box] = row.querySelectorAll("input,select");
    [row.cells[0].textContent, row.cells[1].textContent, choice.value, box.checked] = [name, `$${price}.50`, size, on];
    if (field.value !== text) field.value = text;
  });
}
const itemAt = ({ target }) => items[target.closest("tr")?.sectionRowIndex];
list.oninput = event => {
  const { type, value, checked } = event.target, item = itemAt(event);
  Object.assign(item, type === "text" ? { text: value } : type === "checkbox" ? { on: checked } : { size: value });
  note(item.name);
};
list.onclick = event => event.target.localName === "button" && note(itemAt(event).name);
changes = {
  insert: n => items.length < 8 && items.splice(n % items.length, 0, fresh()),
  remove: n => items.length > 2 && items.splice(n % items.length, 1),
  swap: () => items.reverse(),
  recycle: n => { items[n % items.length] = fresh() },
  tick: n => items.forEach(item => { item.price += n }),
  rebuild: () => { list.innerHTML = "" },
};
let planned = new AbortController();
plan = (all) => {
  planned.abort(); planned = new AbortController(); log = [];
  document.activeElement.blur();
  for (const [moment, kind, n] of all) {
    const change = () => { changes[kind](n); draw() };
    moment ? addEventListener(moment, change, { once: true, capture: true, signal: planned.signal }) : change();
  }
};
draw();
</script>"""
MOMENTS = ["", "", "", "mousemove", "pointerdown", "mousedown", "focusin", "focusin"]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_random_changes_before_and_during_an_action_give_no_wrong_hit_and_no_silent_miss(async_tab, seed):
    """Four runs of 250 changes."""
    chance, made, done, refused = random.Random(seed), 0, 0, 0
    async_tab.show(LIST)
    while made < 250:
        line = chance.choice(re.findall("Item.*", async_tab.snapshot().text))
        name, (field, choice, box, button) = re.match(r"Item \d+", line)[0], re.findall(r"\[[#$]\d+\]", line)
        kinds = ["insert", "remove", "swap", "recycle", "tick", "rebuild"]
        plan = [
            [chance.choice(MOMENTS), chance.choice(kinds), chance.randrange(99)] for _ in range(chance.randint(1, 4))
        ]
        made += len(plan)
        action, *arguments = chance.choice(
            [
                ("click", button),
                ("fill", field, f"text {made}"),
                ("select", choice, "S" if '"M"' in line else "M"),
                ("check", box, "unchecked" in line),
            ]
        )
        async_tab.js(f"plan({plan})")
        try:
            getattr(async_tab, action)(*arguments)
        except TarsierError:
            refused += 1
            assert set(async_tab.log) <= {name}, (action, plan)
        else:
            done += 1
            assert set(async_tab.log) == {name}, (action, plan)
    assert 2 * done > refused > 0
