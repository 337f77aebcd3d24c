"""A question that nobody answers is never passed over."""

import pytest

from tarsier_py import TarsierError

ASKS = "<button onclick=\"note(confirm('Delete all?'))\">Go</button>"


def test_unanswered_confirm_raises_and_can_be_accepted(tab):
    tab.show(ASKS + "<button onclick=\"alert('Saved'); note('saved')\">Save</button>")
    with pytest.raises(TarsierError, match=r'asked "Delete all\?".*accept_dialog=True') as raised:
        tab.click(0)
    assert raised.value.input_was_sent
    tab.click(1)
    tab.click(0, accept_dialog=True)
    assert tab.log == ["false", "saved", "true"]
    assert tab.js("String(alert).includes('native code')")


def test_a_key_and_a_choice_raise_too(tab):
    tab.show(ASKS + "<select onchange=\"confirm('Change plan?')\"><option>Free<option>Paid</select>")
    with pytest.raises(TarsierError, match="Delete all"):
        tab.press(0, "Enter")
    assert "Change plan?" in tab.fill_form({1: "Paid"})[1].report


@pytest.mark.parametrize(("where", "how"), [("page", "on"), ("page", "once"), ("context", "once")])
@pytest.mark.parametrize("answer", ["accept", "dismiss"])
def test_the_callers_handler_decides(own_page, reader, where, how, answer):
    own_page.set_content(ASKS.replace("note", "window.said = "))
    reader.snapshot(own_page)
    getattr(own_page if where == "page" else own_page.context, how)("dialog", lambda each: getattr(each, answer)())
    reader.click(own_page, 0)
    assert own_page.evaluate("said") is (answer == "accept")
