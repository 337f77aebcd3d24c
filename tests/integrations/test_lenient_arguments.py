"""A call that breaks its schema is carried out if it can mean only one thing, and refused if not."""

import pytest

FORM = """<p><input id=n placeholder=Name> <select id=c><option>Red<option>Green</select>
<p><button onclick="document.title = 'Sent ' + event.shiftKey">Send</button> <button>Edit</button> <button>Edit</button>"""
STATE = "[n.value, c.value, document.title].join()"


@pytest.mark.parametrize(
    ("tool", "arguments", "state"),
    [
        ("click", {"tag": "send"}, ",Red,Sent false"),
        ("click", {"id": "[$2] Send", "count": None, "button": "Left", "modifiers": "Shift"}, ",Red,Sent true"),
        ("type_text", {"properties": {"tag": "(Name)", "value": "Ada"}}, "Ada,Red,"),
        ("select_option", {"tag": "$1", "value": "Green"}, ",Green,"),
        ("fill_form", {"tag": 1, "value": "Green"}, ",Green,"),
        ("fill_form", {"fields": '{"Name": "Ada", "1": "Green"}'}, "Ada,Green,"),
    ],
)
def test_clear_call_is_carried_out(tools, agent_page, tool, arguments, state):
    call = tools(FORM)
    call(tool, **arguments)
    assert (agent_page.evaluate(STATE), call.reply.is_error) == (state, False)


def test_unclear_call_does_nothing(tools, agent_page):
    call = tools(FORM)
    for arguments in ({"tag": "Edit"}, {"tag": "[$3] Send"}, {"id": 2, "ref": 3}, {"tag": 2, "value": "Green"}):
        call("click", **arguments)
        assert (agent_page.evaluate(STATE), call.reply.is_error) == (",Red,", True)


def test_read_around_a_stale_tag_gives_the_page(tools, server):
    call = tools(FORM)
    call("go_to", url=server.add("<p>Thank you"))
    answer = call("read_page", tag=2)
    assert answer.startswith("Tag 2 is stale, so this is the whole page.")
    assert answer.endswith("Thank you")
