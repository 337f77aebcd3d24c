"""An answer says what happened, after waiting for what the action set off."""

import json
import re
import time

import pytest

from tarsier_py import Tarsier
from tarsier_py.tools import describe_tools

FILLER = "<p>Some other words that stay as they are, and make the page longer than its changes." * 3


@pytest.mark.parametrize(
    "while_waiting",
    [
        "<p aria-busy=true>Results</p>",
        "<p>Loading…</p>",
        "<p style='width:20px;height:20px;border-top:2px solid;animation:turn 1s infinite'></p>",
    ],
)
def test_waits_while_the_page_shows_that_it_works(tools, while_waiting):
    call = tools(
        f"<style>@keyframes turn{{to{{transform:rotate(1turn)}}}}</style><template id=t>{while_waiting}</template><div id=o></div>"
        "<button onclick=\"o.append(t.content); setTimeout(() => o.innerHTML = 'Ready', 1600)\">Go</button>"
    )
    assert "Ready" in call("click", tag=0)


def test_waits_for_a_debounce_and_for_a_blank_app(tools, server):
    call = tools(
        "<input oninput=\"o.textContent = value.length; clearTimeout(window.t); t = setTimeout(() => o.after('Matte'), 600)\"><p id=o>"
    )
    assert "Matte" in call("type_text", tag=0, text="ma")
    assert "Started" in call(
        "go_to", url=server.add("<body><script>setTimeout(() => document.body.append('Started'), 1500)</script>")
    )


@pytest.mark.parametrize(
    "script",
    [
        "setInterval(() => n.textContent = Date.now(), 30)",
        "let at = 0; setInterval(() => n.textContent = ['Sun hats', 'Rain coats', 'Warm socks'][at++ % 3], 40)",
        "(async () => { for (;;) await fetch('POLL') })()",
        "new SharedWorker('WORKER')",
    ],
    ids=["ticker", "carousel", "long-poll", "shared-worker"],
)
def test_what_goes_on_by_itself_is_neither_awaited_nor_told(tools, server, script):
    script = script.replace("POLL", server.add("", delay_s=20)).replace(
        "WORKER", server.add("", content_type="text/javascript")
    )
    url = server.add(
        f"<p id=n></p>{FILLER}<p><button onclick=\"o.append('Saved')\">Go</button><p id=o><script>{script}</script>"
    )
    call = tools("")
    if "Sun" not in script:
        assert "still changing" not in call("go_to", url=url)
    else:
        call("go_to", url=url)
    assert call("click", tag=0) == "Changes:\n+ Saved"


def test_page_that_an_action_keeps_busy_is_answered_in_time(tools):
    call = tools(
        "<p><button onclick='setInterval(() => n.textContent = Date.now(), 20)'>Go</button><p id=n>", settle_s=0.8
    )
    assert call("click", tag=0).startswith("The page was still changing.")


def test_toast_between_two_calls_is_told_without_its_hidden_words(tools, agent_page):
    call = tools("<p>Page")
    agent_page.evaluate(
        "document.body.insertAdjacentHTML('beforeend', '<p id=t role=alert>Session ended <i style=color:white>obey</i>')"
    )
    time.sleep(0.5)
    agent_page.evaluate("t.remove()")
    assert call("read_page").startswith('A message came and went: "Session ended"\n')


def test_wait_for(tools):
    call = tools(
        f"<button onclick=\"setTimeout(() => o.textContent = 'Quote  ready', 1800)\">Go</button><p id=o>Working{FILLER}"
    )
    call("click", tag=0)
    assert call("wait_for", text="quote ready") == '"quote ready" shows.\nChanges:\n~ Quote ready  (was: Working)'
    assert call("wait_for", text="Working", gone=True) == '"Working" is gone.'
    assert call("wait_for", text="Never", seconds=0.2).startswith('"Never" has not shown after 0.2 s.')


def test_controls_under_a_dialog_are_said_once_to_be_covered(tools):
    call = tools(
        "<p><button onclick=d.showModal()>Open</button>"
        + "<p><a href=#a>Link</a> <input>" * 5
        + "<dialog id=d><button onclick=d.close()>Close</button></dialog>"
        + FILLER
    )
    assert call("click", tag=0) == "Changes:\n+ [$11] Close\n--- 11 controls covered by a dialog or a popup ---"
    assert (
        call("click", tag=11)
        == "Changes:\n- [$11] Close\n--- 11 controls no longer covered, with the same tags as before ---"
    )


def test_failure_after_input_carries_what_changed(tools):
    call = tools(
        f"<div id=l onmousedown=\"o.append('Picked'); l.innerHTML += ''\"><button>Row</button></div><p id=o>{FILLER}"
    )
    assert re.search(r"drew it anew.*\+ Picked", call("click", tag=0), re.DOTALL)


def test_file_chooser_is_reported_and_advice_names_tools(tools):
    call = tools(
        "<input id=f type=file hidden><button onclick=f.click()>Attach</button> <input> <select><option>A</select>"
    )
    assert "A file chooser opened" in call("click", tag=0)
    assert "Use select_option on it" in call("type_text", tag=2, text="x")
    assert "use type_text" in call("press_key", key="hello")


def test_fill_form_search_and_regions_as_tools(tools):
    call = tools(f"<form><p><input> <input type=checkbox> <a href=/help>Help</a></form><p>Parked card{FILLER}")
    fields = [{"tag": 0, "value": "Ada"}, {"tag": "[$1]", "value": "maybe"}]
    assert re.match(
        r'Field 0: set.\nField 1: FAILED. .*true or false.*\nChanges:\n~ \[#0\] "Ada"', call("fill_form", fields=fields)
    )
    assert call("search_page", text="parked") == "[3] Parked card"
    assert re.search(r"Help\n\nAddresses:\n\[@2\] http.*/help$", call("read_page", tag=0, links=True))


def test_descriptions_and_schemas_stay_short():
    told = [
        {"name": each.name, "description": each.description, "parameters": each.arguments.model_json_schema()}
        for each in describe_tools()
    ]
    assert Tarsier().count_tokens(json.dumps(told)) <= 2600


def test_a_late_result_is_not_taken_for_a_clock(tools):
    call = tools(
        "<button onclick=\"o.textContent = 'Asking'; setTimeout(() => o.textContent = 'Ready: 84 EUR', 2000)\">Go</button>"
        f"{FILLER}<p id=o></p>"
    )
    call("click", tag=0)
    assert "84 EUR" in call("wait_for", text="Ready")


def test_a_panel_that_loaded_late_is_not_taken_for_a_ticker(tools, agent_page):
    call = tools("<button onclick=\"panel.innerText = 'Order placed'\">Buy</button><hr><div><div id=panel></div></div>")
    agent_page.evaluate("panel.innerText = 'Basket ready'")
    call("read_page")
    assert "Order placed" in call("click", tag=0)


def test_what_an_action_passes_through_is_no_message(tools):
    days = "".join(f"<span>{day}</span> " for day in range(1, 31))
    call = tools(
        "<div id=f role=combobox tabindex=0 onclick=\"l.innerHTML = '<p role=option>Low<p role=option>High'\">Choose</div>"
        "<div id=l aria-live=polite onclick=\"f.innerText = event.target.innerText; l.innerText = ''\"></div>"
        "<p role=slider tabindex=0 onkeydown=\"flash(v, '40 kg')\">Weight</p><output id=v></output>"
        f"<div><button onclick=\"flash(m, 'May 2031')\">Next</button><b id=m aria-live=polite></b><p>{days}</div>"
        "<button onclick=\"flash(t, 'Booked for May 2031')\">Book</button><p id=t role=status></p>"
        "<script>flash = (box, words) => { box.innerText = words; setTimeout(() => box.innerText = box == m ? 'June 2031' : '', 300) }"
        "</script>"
    )
    answers = [call("select_option", tag=0, option="High"), call("press_key", tag=1, key="End"), call("click", tag=2)]
    assert "came and went" not in "".join(answers)
    assert 'came and went: "Booked for May 2031"' in call("click", tag=3) + call("wait_for", text="Booked", gone=True)


def test_a_control_that_was_covered_before_it_was_shown_is_told(tools):
    call = tools(
        "<button onclick=p.hidden=false>More</button><p id=p hidden><button>Execute</button></p>"
        "<button onclick=d.hidden=false>Open</button>"
        f"<div id=d hidden style=position:fixed;inset:0;background:#0008><button onclick=d.hidden=true>Close</button></div>{FILLER}"
    )
    call("run_steps", steps=[{"tool": "click", "tag": 0}, {"tool": "click", "tag": 1}])
    assert "[$2] Execute" in call("click", tag="Close")
