"""Many steps in one call, and one key many times."""

import pytest

from tarsier_py import Secret

ORDERS = """<button onclick="log.push('all')">Archive</button><ul id=list></ul><div id=menu></div><script>
log = []; const names = ["Kettle", "Lamp", "Stove", "Tent", "Rope"];
const draw = () => list.innerHTML = names.map(name => `<li><b>${name}</b> ${log.includes(name) ? "archived" : "open"}
  <button onclick="open_('${name}')">More</button> ${name == "Tent" ? "" : `<button onclick="archive('${name}')">Archive</button>`}`).join("");
const open_ = name => menu.innerHTML = `<button onclick="confirm('Really archive ${name}?') && archive('${name}')">Archive</button>`;
const archive = name => { log.push(name); menu.innerHTML = ""; draw(); };
draw()</script>"""
WEEKS = """<div id=app></div><script>week = 0; const draw = () => app.innerHTML = `<h2>${["Spring", "Summer"][week % 2]} week ${week}</h2>
${week < 6 ? `<button onclick="setTimeout(() => { week = ${week + 1}; draw() }, 30)">Next</button>` : ""}`; draw()</script>"""


def test_the_same_steps_on_each_row_are_recorded_one_by_one(tools, agent_page, tmp_path):
    call = tools(ORDERS, record_to=tmp_path / "test_run.py")
    steps = [
        {"tool": "click", "tag": "each"},
        {"tool": "click", "label": "Archive"},
        {"tool": "confirm", "text": "archive"},
    ]
    answer = call("run_steps", steps=steps, for_each=[1, 5])
    assert answer.startswith("Did all 6 steps.")
    assert (answer.count("archived"), agent_page.evaluate("log")) == (2, ["Kettle", "Stove"])
    test = (tmp_path / "test_run.py").read_text()
    assert (test.count("tag='ref1"), test.count("run.answer_dialog(")) == (4, 2)
    exec(test + "test_run()", {})

    # The row without the button is not served by the page's own, nor by another row's.
    answer = call("run_steps", steps=[{"tool": "click", "label": "Archive"}], for_each=[3, 7, 8])
    assert answer.startswith("Did 1 of 3 steps. Stopped at step 1 (click) for tag 7: No control")
    assert "5 controls have the label" in call("run_steps", steps=[{"tool": "click", "tag": "Archive"}])
    answer = call("run_steps", steps=[*steps[:2], {"tool": "confirm", "text": "print"}], for_each=[8])
    assert 'A dialog is open (confirm): "Really archive Rope?"' in answer
    call("answer_dialog", accept=False)
    assert agent_page.evaluate("log") == ["Kettle", "Stove", "Lamp"]


@pytest.mark.parametrize(
    ("name", "arguments", "cut_short"),
    [
        ("run_steps", {"steps": [{"tool": "click", "tag": 0, "times": 4}]}, "Did 2 of 4 steps."),
        ("press_key", {"key": "Enter", "tag": 0, "times": 4}, "pressed 2 of 4 times"),
    ],
)
def test_a_button_that_is_drawn_anew_is_repeated(tools, agent_page, name, arguments, cut_short):
    call = tools(WEEKS)
    assert "week 4" in call(name, **arguments)
    assert "week 3" not in call.reply.text
    (tag,) = call.toolset._browser.view.elements
    again = (
        {"steps": [{"tool": "click", "label": "next", "times": 4}]}
        if "steps" in arguments
        else arguments | {"tag": tag}
    )
    assert cut_short in call(name, **again)
    assert (call.reply.is_error, agent_page.evaluate("week")) == (True, 6)


def test_secrets_and_guards_hold_for_each_step(tools, server, agent_page):
    secrets = {"pw": "swordfish-77", "other": Secret("elsewhere-88", hosts=["shop.example"])}
    call = tools(
        "<input aria-label=Key oninput='o.textContent = value'><p id=o>", secrets=secrets, allowed_hosts=["127.0.0.1"]
    )
    typing = {"tool": "type_text", "label": "Key", "text": "{{pw}}"}
    for step, refusal in [
        ({"tool": "press_key", "key": "Control+C"}, "nothing was copied"),
        ({**typing, "text": "{{other}}"}, "was not typed"),
        ({"tool": "go_to", "text": server.other_origin}, "not allowed"),
    ]:
        answer = call("run_steps", steps=[typing, step, {**typing, "text": "never"}])
        assert (answer[:10], refusal in answer, "swordfish" in answer) == ("Did 1 of 3", True, False)
    for steps, fault in [
        ([{"tool": "click"}], "Step 2 (click) needs a tag or a label"),
        ([{"tool": "click", "tag": 7}], "no tag 7 yet"),
        ([{"tool": "fly"}], "tool of step 2"),
        ([{"tool": "hover", "tag": 0, "times": 999}], "1000 steps"),
    ]:
        assert fault in call("run_steps", steps=[{**typing, "text": "never"}, *steps])
    assert agent_page.input_value("input") == "swordfish-77"
