"""Parts of a page that have no control of their own."""

import re

import pytest

from tests.support.drivers import RECORDER

X = "<svg width=14 height=14 viewBox='0 0 24 24'>{}</svg>"


def tag_of(words, text):
    return int(re.search(rf"\[[#@$]?(\d+)\] {words}", text)[1])


def test_parts_of_a_row_are_reached(tools, agent_page):
    call = tools(
        f"""{RECORDER}<style>tr,li{{cursor:pointer}} td{{width:150px}} li{{display:flex;width:300px}} li>*{{flex:1}}</style>
        <table><tr><td>T-1<td><span style=text-decoration:underline>Ada</span><td><a style=color:blue>Log</a></table>
        <ul><li role=treeitem><i>Maps</i><b>Grace</b><i>4 kB</i></ul>
        <script>onclick = event => note(event.target.textContent)</script>"""
    )
    text = call("read_page")
    for words in ("T-1", "Ada", "Log", "Maps"):
        call("click", tag=tag_of(words, text))
    call("click", tag=tag_of("Grace", call("search_page", text="grace")))
    assert agent_page.evaluate("log") == ["T-1", "Ada", "Log", "Maps", "Grace"]


def test_each_searched_word_of_an_editor_can_be_selected(tools, agent_page):
    call = tools("<div contenteditable>Rain on   Monday,\n rain on Tuesday and then some sun</div>")
    first, second = re.findall(r"\[(\d+)\] [Rr]ain", call("search_page", text="rain"))
    sun = tag_of("sun", call("search_page", text="sun"))
    for tag, selected in ((first, "Rain"), (sun, "sun"), (second, "rain")):
        call("click", tag=tag, count=2)
        assert agent_page.evaluate("`${getSelection()}`.trim()") == selected
    call("type_text", text="fog")
    assert "fog on Tuesday" in agent_page.inner_text("div")
    call("click", tag=second)
    assert call.reply.is_error


def test_a_searched_word_and_a_backdrop_are_replayed(tools, tmp_path):
    file = tmp_path / "test_run.py"
    call = tools(
        """<div contenteditable><p>On Friday the hall stays closed all day.</div><p id=o></p><dialog id=d onclick=d.close()>Hello</dialog>
        <button onmousedown=event.preventDefault() onclick="o.append('Got ' + getSelection()); d.showModal()">Show</button>""",
        record_to=file,
    )
    call("click", tag=tag_of("Friday", call("search_page", text="friday")), count=2)
    call("click", tag=tag_of(r"\(backdrop\)", call("click", tag=1)))
    exec(f"{file.read_text()}        assert 'Got Friday' in run.wait_for(text='Got Friday')\ntest_run()", {})


def test_the_crosses_of_chips_have_tags_and_other_icons_none(tools):
    shapes = [
        "<path d='M18 6 6 18M6 6l12 12' stroke=black stroke-width=2 />",
        "<path d='M19 6.4 17.6 5 12 10.6 6.4 5 5 6.4 10.6 12 5 17.6 6.4 19 12 13.4 17.6 19 19 17.6 13.4 12z'/>",
        "<path d='M12 5v14M5 12h14' stroke=black stroke-width=2 />",
        "<path d='M4 4h16v16H4z'/>",
    ]
    call = tools(
        "".join(f"<p><span role=button>Chip {X.format(each)}</span>" for each in shapes)
        + "<p><button>Chip <span onclick=0>×</span></button><p><button>Chip <span>×</span></button>"
    )
    assert [line.count("[$") for line in call("read_page").splitlines() if "Chip" in line] == [2, 2, 1, 1, 2, 1]


@pytest.mark.parametrize(
    "dialog",
    [
        "<dialog id=d onclick='event.target == d && d.remove()'><p>Hello</dialog><script>d.showModal()</script>",
        "<div id=d style='position:fixed;inset:0;background:#0008'></div><p style='position:fixed;inset:0 50% 0 0;"
        "background:white'>Hello</p><script>onmousedown = event => event.target == d && d.remove()</script>",
    ],
    ids=["native", "beside-a-drawer"],
)
def test_a_backdrop_has_a_tag(tools, agent_page, dialog):
    call = tools(f"<button>Behind</button>{dialog}")
    call("click", tag=tag_of(r"\(backdrop\)", call("read_page")))
    assert not agent_page.query_selector("#d")


def test_submenus_stay_open_on_the_way_to_their_entries(tools, agent_page):
    call = tools(
        f"""{RECORDER}<style>li{{position:relative;width:120px}} li ul{{display:none;position:absolute;left:100%;top:0;
        padding:0}} li:hover>ul{{display:block}}</style><button>Other</button><ul><li>Tools<ul><li>Export<ul>
        <li><a href=# onclick="note('csv')">As CSV</a></ul></ul></ul>"""
    )
    call("hover", tag=tag_of("Tools", call("search_page", text="Tools")))
    entry = tag_of("As CSV", call("hover", tag=tag_of("Export", call("search_page", text="Export"))))
    call("hover", tag=0)
    call("click", tag=entry)
    assert agent_page.evaluate("log") == ["csv"]


def test_an_error_names_no_tag_that_the_model_has_not_seen(tools, agent_page):
    call = tools("<button>Old</button>")
    agent_page.evaluate("document.body.insertAdjacentHTML('beforeend', '<button>New</button>')")
    assert call("type_text", tag='ref1 button "New"', text="a").startswith('The control "New" is a button')
    assert call("type_text", tag=0, text="a").startswith('[$0] "Old" is a button')
