"""A run as a report, and as a test that is run again on a changed page."""

import os
import subprocess
import sys

import pytest

from tarsier_py import Secret, TarsierError
from tarsier_py.integrations.replay import Replay

HOSTILE = "<img src=x onerror=alert(1)>'''\\"
SIGN_IN = """<form action={0}><label>User <input name=u></label> <label>Password <input type=password></label>
<label><input type=checkbox>Remember me</label><button>Sign in</button></form>"""


def cart(names, style="row", banner=""):
    rows = "".join(
        f"""<li class={style}><b class={style}-name>{name.replace("<", "&lt;")}</b> <button class={style}-go
        onclick="fetch('/deleted', {{method: 'POST', body: this.previousElementSibling.innerText}}); this.parentNode.remove()">Delete</button>"""
        for name in names
    )
    return f"{banner}<h2>Your cart</h2><ul>{rows}</ul>"


def run_pytest(file, **env):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", file.name]
    return subprocess.run(
        command, cwd=file.parent, env=os.environ | env, capture_output=True, text=True, timeout=120, check=False
    )


@pytest.fixture
def recorded(tools, server, tmp_path):
    path = f"cart-{tmp_path.name}"
    server.add(cart(["Lamp", "Kettle", HOSTILE]), path)
    files = [tmp_path / "run.html", tmp_path / "test_run.py"]
    call = tools(
        SIGN_IN.format(f"/{path}"), record_to=files, secrets={"user": Secret("ada-lovelace", hosts=["127.0.0.1"])}
    )
    call("fill_form", fields=[{"tag": 0, "value": "{{user}}"}, {"tag": 2, "value": True}])
    call("click", tag=99)
    call("type_text", tag="[#1]", text="hunter2x", submit=True)
    call("click", tag=5)
    call("click", tag=6)
    call("wait_for", text="Kettle", gone=True)
    return *files, path


def test_the_report_shows_each_step_and_holds_no_secret_or_markup(recorded, page):
    page.goto(recorded[0].as_uri())
    assert page.locator("section").count() == page.locator("img").count() == 7
    assert page.evaluate("[...document.images].every(each => each.naturalWidth == 1280)")
    assert page.locator(".failed h2").all_inner_texts() == ["3. click(tag=99)", "5. click(tag=5)", "6. click(tag=6)"]
    assert HOSTILE in page.locator("pre").nth(3).inner_text()
    assert "tokens" in page.locator("section > p").first.inner_text()
    for file in recorded[:2]:
        assert [secret for secret in ("hunter2x", "lovelace") if secret in file.read_text("utf-8")] == []


@pytest.mark.slow
def test_the_test_replays_on_a_changed_page_and_fails_where_a_step_is_gone(recorded, server):
    _, test, path = recorded
    secrets = {"TARSIER_SECRET_USER": "ada-lovelace", "TARSIER_SECRET_TYPED1": "hunter2x"}
    assert test.read_text("utf-8").count(" run.") == 6
    server.add(cart([HOSTILE, "Whisk", "Kettle", "Lamp"], "x1", "<p>Sale! <a href=/>See</a>"), path)
    server.posts.clear()
    result = run_pytest(test, **secrets)
    assert result.returncode == 0, result.stdout
    assert [body.decode() for _, body in server.posts] == ["Kettle", HOSTILE]

    server.add(cart(["Lamp", "Whisk", HOSTILE]), path)
    test.write_text(test.read_text("utf-8").replace("Replay(", "Replay(patience_s=1, "), "utf-8")
    result = run_pytest(test, **secrets)
    assert (
        'Step 4, click, failed: Nothing on the page fits the reference to button "Delete" in "Kettle"' in result.stdout
    )
    assert "Whisk [$" in result.stdout
    assert len(server.posts) == 2


@pytest.mark.parametrize("tag", ['ref1 textbox "Password"', "Pasword", "330,18", 1])
def test_a_password_is_in_no_file_however_its_field_is_named(tools, tmp_path, tag):
    files = [tmp_path / "run.html", tmp_path / "test_run.py"]
    call = tools(SIGN_IN.format("?").replace("type=password", "type=password name=p"), record_to=files)
    call("type_text", tag=tag, text="Zq7!x Kv&93mT", submit=True)
    call("go_to", url="http://ada:sesame@127.0.0.1:1/")
    written = "".join(each.read_text("utf-8") for each in files if each.exists())
    assert "{{typed1}}" in written
    assert [part for part in ("Zq7!", "Zq7%", "693mT", "sesame") if part in written] == []


def test_an_address_that_holds_a_typed_password_is_whole_again(server, monkeypatch):
    monkeypatch.setenv("TARSIER_SECRET_TYPED1", "backoffice")
    server.add("<body><script>document.write(navigator.language)</script>", "backoffice")
    with Replay(secrets={"typed1": None}, locale="de-CH") as run:
        assert "de-CH" in run.go_to(url=server.origin + "/{{typed1}}")


def test_an_earlier_test_is_kept_and_a_blank_tab_is_no_step(tools, agent_page, server, tmp_path):
    (test := tmp_path / "test_run.py").write_text("edited")
    call = tools("", record_to=test)
    agent_page.goto("about:blank")
    call("scroll")
    assert test.read_text() == "edited"
    call("go_to", url=server.add("<p>Hello"))
    assert (tmp_path / "test_run.py.1").read_text() == "edited"
    assert test.read_text().count("        run.") == 1


def test_a_missing_secret_names_its_variable():
    with pytest.raises(TarsierError, match="variable TARSIER_SECRET_SHOP_PIN"):
        Replay(secrets={"shop-pin": None})


def test_a_step_waits_for_its_element(server):
    late = "<script>setTimeout(() => document.body.innerHTML = '<button onclick=this.after(`Paid`)>Pay</button>', 2500)</script><p>Hello"
    with Replay() as run:
        run.go_to(url=server.add(late))
        assert "Paid" in run.click(tag='ref1 button "Pay"')


def test_a_wrong_file_is_refused_at_once(tools):
    with pytest.raises(TarsierError, match=r"report \(.html\) or a test \(.py\)"):
        tools("", record_to="run.txt")


def test_a_tab_is_closed_but_never_the_last(tools, server):
    call = tools(f"<a href={server.add('<p>Second')} target=_blank>Open</a>")
    assert "Second" in call("click", tag=0)
    assert "no tab 3" in call("close_tab", tab=3)
    assert "[@0] Open" in call("close_tab")
    assert "only tab" in call("close_tab")
