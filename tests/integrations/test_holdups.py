"""Dialogs that wait for the model, pages that freeze, and pages that are too large."""

import re

import pytest

from tarsier_py import Tarsier
from tarsier_py.integrations.replay import Replay
from tarsier_py.tools import Toolset
from tests.support.blocking import native

ASKS = "<button onclick=\"this.after('said ' + confirm('Delete all?'))\">Go</button>"
UNSAVED = "<input><script>onbeforeunload = event => event.preventDefault()</script>"


@pytest.mark.parametrize("accept", [True, False])
def test_confirm_stays_open_until_it_is_answered(tools, accept):
    call = tools(ASKS)
    assert call("click", tag=0, modifiers=["Shift"]) == 'A dialog is open (confirm): "Delete all?". Call answer_dialog.'
    for name, arguments in (("read_page", {}), ("list_tabs", {}), ("click", {"tag": 0})):
        assert call(name, **arguments).startswith('Nothing was done. A dialog is open (confirm): "Delete all?"')
    assert "takes no text" in call("answer_dialog", accept=True, text="yes")
    assert f"said {str(accept).lower()}" in call("answer_dialog", accept=accept)
    assert "No dialog" in call("answer_dialog", accept=True)


@pytest.mark.parametrize(("accept", "outcome"), [(True, "accepted.*true"), (False, "dismissed.*false")])
def test_an_option_answers_every_dialog(tools, accept, outcome):
    assert re.search(
        f'"Delete all\\?". It was {outcome}', tools(ASKS, accept_dialogs=accept)("click", tag=0), re.DOTALL
    )


def test_text_given_with_a_click_answers_only_the_first_prompt(tools):
    call = tools("<button onclick=\"this.after(prompt('Name?') + '/' + prompt('Town?', 'Oslo'))\">Go</button>")
    assert '(prompt): "Town?". It offers "Oslo"' in call("click", tag=0, dialog_text="Ada")
    assert "Ada/Bergen" in call("answer_dialog", accept=True, text="Bergen")


def test_a_question_that_came_late_is_read_before_it_is_accepted(tools, agent_page):
    call = tools("<p>Drafts")
    agent_page.evaluate("setTimeout(() => document.body.append('said ' + confirm('Delete all?')))")
    while "No dialog" in (answer := call("answer_dialog", accept=True)):
        pass
    assert re.match(r'Nothing was accepted.*"Delete all\?"', answer)
    assert "said true" in call("answer_dialog", accept=True)


def test_a_form_says_that_a_dialog_stopped_it(tools):
    call = tools("<input type=checkbox onclick=\"return confirm('Sure?')\"><input>")
    assert "fill_form stopped at it" in call("fill_form", fields=[{"tag": 0, "value": True}, {"tag": 1, "value": "a"}])
    assert "checked" in call("answer_dialog", accept=True)


def test_unsaved_text_is_not_left_unasked(tools, server):
    call, other = tools(UNSAVED), server.add("Elsewhere")
    call("type_text", tag=0, text="draft")
    assert "Leave the page?" in call("go_to", url=other)
    call("answer_dialog", accept=False)
    assert '"draft"' in call("read_page")
    call("go_to", url=other)
    assert "Elsewhere" in call("answer_dialog", accept=True)


def test_a_tab_with_unsaved_text_is_not_closed_unasked(tools, server):
    call = tools(f"<a target=_blank href={server.add(UNSAVED)}>Open</a>")
    call("click", tag=0)
    call("type_text", tag=1, text="draft")
    assert "Leave the page?" in call("close_tab")
    assert "Open" in call("answer_dialog", accept=True)
    assert "Tab 2" not in call("list_tabs")


@pytest.mark.slow
def test_a_recorded_answer_is_replayed_and_a_test_without_one_accepts(tools, tmp_path, agent_page, monkeypatch):
    monkeypatch.chdir(tmp_path)
    call = tools(ASKS, record_to=[tmp_path / "test_run.py", tmp_path / "run.html"])
    call("click", tag=0)
    call("answer_dialog", accept=False)
    call("wait_for", text="said false")
    test = (tmp_path / "test_run.py").read_text() + "\ntest_run()"
    exec(test, {})
    with pytest.raises(AssertionError, match=r"asks 'Delete all\?', and not 'Delete one"):
        exec(test.replace("Delete all", "Delete one"), {})
    with Replay() as run:
        run.go_to(url=agent_page.url)
        assert "said true" in run.click(tag=0)


@pytest.mark.parametrize(
    "trap",
    ["for (;;);", "for (let n = 0; ; n++) alert(n)", "for (;;) confirm('Stay?')", "location = '?again'"],
)
def test_go_to_gets_out_of_any_page(agent_page, server, loop, trap):
    reloads = "<script>if (location.search) location.reload()</script>"
    agent_page.goto(server.add(f'{reloads}<button onclick="{trap}">Go</button>'))
    toolset = Toolset(native(agent_page), Tarsier(timeout_s=2), settle_s=1)

    def call(name, **arguments):
        return loop.run(toolset.call(name, arguments), 30).text

    call("read_page")
    call("click", tag=0)
    assert re.search("Tab 1|dialog is open", call("list_tabs"))
    assert "Safe ground" in call("go_to", url=server.add("Safe ground", delay_s=0.2))
    assert "Tab 2" not in call("list_tabs")


@pytest.mark.slow
def test_a_page_past_the_limit_is_read_by_the_screen(tools):
    call = tools("<button>Top</button><script>document.head.innerHTML = '<meta>'.repeat(250001)</script>")
    assert "too large to read whole" in call("read_page")
    for answer in (call("find", description="top"), call("search_page", text="Top"), call("wait_for", text="Top")):
        assert "Top" in answer
        assert "scope=" not in answer


def test_a_prompt_takes_a_secret_and_a_recording_holds_no_code_from_one(tools, tmp_path, agent_page):
    files = [tmp_path / "test_run.py", tmp_path / "run.html"]
    call = tools(
        "<button onclick=\"window.got = prompt('Password') + prompt('Kod z SMS')\">Go</button>",
        secrets={"pw": "Vq7rkZ3tol"},
        record_to=files,
    )
    assert "Vq7rk" not in call("click", tag=0, dialog_text="{{pw}}")
    call("answer_dialog", accept=True, text="7391")
    assert agent_page.evaluate("got") == "Vq7rkZ3tol7391"
    assert "7391" not in re.sub(r"base64,[\w+/=]+", "", "".join(each.read_text() for each in files))
