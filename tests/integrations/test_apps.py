"""The smallest pages for what real apps do: lists that load in steps, menu bars, diagrams, dialogs with drop-downs."""

import re
import time

import pytest

from tests.integrations.test_answers import FILLER


def tag_of(words, text):
    return int(re.search(rf"\[[#@$](\d+)\] (?:\(\w+\) )?\(?{words}", text)[1])


def test_list_that_was_drawn_in_steps_is_not_taken_for_a_ticker(tools, agent_page):
    call = tools(f"{FILLER}<p><button onclick=\"l.innerHTML = '<li>Minutes<li>Agenda'\">Open</button><ul id=l></ul>")
    for name in ("Budget", "Letters", "Photos"):
        agent_page.evaluate("name => l.insertAdjacentHTML('beforeend', `<li>${name}`)", name)
        time.sleep(0.03)
    time.sleep(1.5)
    call("read_page")
    assert "+ Minutes\n+ Agenda\n- Budget" in call("click", tag=0)


def test_control_that_comes_in_an_area_that_changes_by_itself_is_told(tools):
    call = tools(
        f"{FILLER}<p><button onclick=\"o.insertAdjacentHTML('beforeend', '<p><button>Undo</button>')\">Go</button>"
        "<div id=o>Feed</div><script>setInterval(() => o.classList.toggle('odd'), 30)</script>"
    )
    time.sleep(0.2)
    assert "+ [$1] Undo" in call("click", tag=0)


def test_app_that_counts_its_parts_as_it_starts_is_awaited_beyond_an_action(tools, server):
    url = server.add("<p id=o>Loading parts 2/37<script>setTimeout(() => o.textContent = 'Ready', 1500)</script>")
    assert "Ready" in tools("", settle_s=1.4)("go_to", url=url)


def test_dialog_is_told_without_the_page_that_it_covers(tools):
    call = tools(
        f"<nav><a href=# aria-current=page>Runs</a></nav><p><input placeholder='Search runs'>{FILLER * 2}"
        "<p><button onclick=d.showModal()>Rename</button><dialog id=d><button>Save</button></dialog>"
    )
    assert call("click", tag=2) == "Changes:\n+ [$3] Save\n--- 3 controls covered by a dialog or a popup ---"


MENU_BAR = """<ul role=menubar style="display:flex;gap:20px;list-style:none">
<li role=menuitem aria-haspopup=true>File<li role=menuitem aria-haspopup=true onclick="m.hidden = false">Settings</ul>
<ul id=m role=menu hidden style="list-style:none;width:200px"><li role=menuitem aria-haspopup=true onclick="s.hidden = false">Theme
<li role=presentation tabindex=0 style="height:9px"><li role=menuitem>Language</ul>
<ul id=s role=menu hidden><li role=menuitem onclick="document.title = 'Dark'">Dark</ul>
<div role=toolbar aria-label=Tools style="height:20px" onmousedown=""></div><script>m.onmouseup = () => {}</script>"""


def test_entry_of_a_menu_bar_is_a_drop_down(tools, agent_page):
    tools(MENU_BAR)("select_option", tag=1, option="Theme > Dark")
    assert agent_page.title() == "Dark"


def test_rules_and_bars_are_no_controls(tools):
    call = tools(MENU_BAR)
    call("click", tag=1)
    assert re.findall(r"\[\$\d+\] ?(\S*)", call("read_page")) == ["File", "Settings", "Theme", "Language"]


def test_menu_bar_keeps_its_tags_when_the_app_goes_elsewhere(tools, agent_page):
    call = tools("<p><button aria-haspopup=true>File</button><p><button>Delete</button>")
    agent_page.evaluate("history.pushState(0, '', '/other'); document.title = 'Other'")
    assert call("read_page").endswith("[$0] File\n\n[$2] Delete")


def test_row_keeps_its_tag_as_the_focus_and_the_clock_move(tools, agent_page):
    rows = "".join(f"<li><span tabindex=-1>{name}</span><span>1s ago</span>" for name in ("data", "notes"))
    call = tools(f"<style>li{{display:flex;gap:40px}}</style><ul onclick=''>{rows}</ul>")
    agent_page.evaluate(
        "[a, b] = document.querySelectorAll('span'); a.tabIndex = 0; a.role = 'button'; b.textContent = 'now'"
    )
    assert re.findall(r"\[\$(\d+)\] (\w+)", call("read_page")) == [("0", "data"), ("1", "notes")]


def test_field_outlasts_the_list_of_its_neighbour(tools, agent_page):
    call = tools(
        "<div style='position:relative'>New field: <input id=a placeholder=Name onfocus='l.hidden = false' onblur='l.hidden = true'>"
        "<div id=l hidden style='position:absolute;top:30px'>Suggestions</div><input id=b placeholder=Value></div>"
    )
    call("type_text", tag=0, text="rating")
    call("type_text", tag=tag_of("Value", call("read_page")), text="5")
    assert agent_page.input_value("#b") == "5"


@pytest.mark.parametrize("closes_on_blur", [True, False])
def test_closing_a_list_does_not_silently_close_its_dialog(tools, agent_page, closes_on_blur):
    call = tools(
        f"""<div role=dialog id=d>Aliases <span id=c></span> <input role=combobox id=i aria-expanded=false onclick="show(true)"
        onblur="{"show(false)" * closes_on_blur}"><ul role=listbox id=l hidden><li role=option
        onmousedown="event.preventDefault()" onclick="i.value = 'Live'">Live</ul></div><script>
        const show = (open) => {{ l.hidden = !open; i.ariaExpanded = open }}
        addEventListener('keydown', ({{key}}) => key === 'Escape' && d.remove(), true)</script>"""
    )
    answer = call("select_option", tag=0, option="Live")
    assert agent_page.is_visible("#d") == closes_on_blur
    assert ("It may be lost" in answer) != closes_on_blur


def test_node_of_a_diagram_has_one_tag_and_its_ports_have_names(tools, agent_page):
    call = tools(
        """<svg width=400 height=200><g style="cursor:move" transform="translate(40,40)">
        <rect width=100 height=30 fill=tan onmousedown="document.title = 'Chosen'"/>
        <text x=30 y=20 style="pointer-events:none">Scale</text>
        <g class=port-output><rect x=95 y=10 width=10 height=10 onmousedown=""/></g></g></svg>"""
    )
    assert call("read_page").endswith("[$0] Scale [$1] (port output)")
    call("click", tag=0)
    assert agent_page.title() == "Chosen"


def test_drag_to_a_point_passes_under_its_own_picture(tools, agent_page):
    call = tools(
        """<div style="cursor:move;width:80px" onmousedown="g.hidden = false">Delay</div><div style="height:500px"></div>
        <div id=g hidden style="position:fixed;width:80px;height:30px;background:tan">Delay</div><script>
        onmousemove = (e) => Object.assign(g.style, {left: `${e.x - 40}px`, top: `${e.y - 15}px`})
        onmouseup = (e) => { g.hidden = true; document.title = `${e.x},${e.y}` }</script>"""
    )
    call("drag", tag=0, to="400,300")
    assert (agent_page.title(), call.reply.is_error) == ("400,300", False)


def test_one_coloured_dot_does_not_make_many_grey_ornaments_speak(tools):
    dot = "<p>Part {} <span style='display:inline-block;width:10px;height:10px;border-radius:5px;background:{}'></span>"
    text = tools("".join(dot.format(n, "#999" if n else "#06f") for n in range(20)))("read_page")
    assert re.findall(r"\((\w+)\)", text.partition("\n")[2]) == ["blue"]


def test_code_in_an_editor_keeps_its_own_indentation(tools):
    lines = ["def gross(net):", "    <b>return</b> net", "print(1)"]
    call = tools(
        f"<div contenteditable style='white-space:break-spaces;font:14px monospace'><div>{'</div><div>'.join(lines)}</div></div>"
    )
    assert "\n    return net\n" in call("read_page")


def test_scrolling_sideways_never_leaves_the_page(tools, agent_page):
    call = tools("<p style='height:1000px'><a href=#>Home</a>")
    address = agent_page.url
    for direction in ("left", "right"):
        call("scroll", direction=direction, tag=0)
        time.sleep(1)
    assert address in call("read_page")


@pytest.mark.parametrize("where", [{"tag": 0}, {}])
def test_terminal_gets_its_line_once_and_then_enter(tools, agent_page, where):
    call = tools(
        """<div style="position:relative;width:600px"><canvas width=600 height=300></canvas>
        <textarea id=t autofocus style="position:absolute;left:0;top:0;width:7px;height:15px;opacity:0"
        oninput="sent += value; value = ''" onkeydown="if (event.ctrlKey) sent += '^'"></textarea></div><script>sent = ''</script>"""
    )
    assert "could not be read back" in call("type_text", text="wc -l data.csv", submit=True, **where)
    assert agent_page.evaluate("sent") == "wc -l data.csv\n"
