"""A recorded test fails on a broken app, and only there."""

import json
import os
import re
import runpy
import subprocess
import sys

import pytest

from tarsier_py.integrations.replay import Replay
from tarsier_py.tools import Toolset
from tarsier_py.tools._expectations import fits
from tarsier_py.tools._patterns import fault_pattern, is_a_code, pattern_of
from tests.support.blocking import native

APP = """<!doctype html><html lang=de><meta name=viewport content="width=device-width"><body><script>
const is = mode => MODES.includes(mode), later = is('später');
const rows = [[7, 'Lampe', 39], [8, 'Kessel', 24], [9, 'Haken', 8]];
let note = '', express = false;
function list() {
  const sum = is('Summe') && rows.some(row => row[1] == 'Tasse') ? 1 : rows.reduce((sum, row) => sum + row[2], 0);
  document.body.innerHTML = `${later ? '<p>Wartung am Sonntag' : ''}<nav>Offen: ${is('Zähler') ? 3 : rows.length}</nav>
    <h1>Aufträge</h1><p>${note}</p><input aria-label=Ware id=ware><button onclick=add()>${is('neu') ? 'Jetzt anlegen' : 'Anlegen'}</button>
    <table>${(later ? rows.toReversed() : rows).map(([id, name, price]) => `<tr><td>${id}<td>${name}<td>${price},00 €
      <td>${name != 'Tasse' ? '2. März' : later ? 'vor 2 Minuten' : 'gerade eben'}<td><button onclick=drop(${id})>Löschen</button>`).join('')}</table>
    <p>Summe: ${sum},00 €</p>${note.includes('angelegt') ? `<button onclick=show()>Beleg ${receipt}</button>` : ''}
    <aside>${['Teppiche', 'Spiegel', 'Vasen'][(rows.length + later) % 3]} im Angebot</aside>`;
}
const receipt = later ? 'B-55107' : 'B-20931', key = later ? 'k3x9qz71' : '8fd2a0c4';
async function add() {
  await fetch(is('500') ? '/missing' : '/known-' + key);
  const id = later ? 31 : 10;
  rows.push([id, ware.value, 5]);
  note = `Auftrag ${id} ${is('neu') ? 'ist' : 'wurde'} angelegt.`;
  list();
}
function drop(id) { rows.splice(is('Zeile') ? 0 : rows.findIndex(row => row[0] == id), 1); list() }
function show() {
  history.pushState(0, '', '/belege/' + key);
  document.body.innerHTML = `<h1>Beleg ${receipt}</h1><p>${later ? 'Freitag, 11. April 2031 um 9:07' : 'Sonntag, 9. März 2031 um 10:42'}</p>
    <label><input type=checkbox id=box ${express ? 'checked' : ''}>Express</label>
    <button onclick="express = box.checked && !is('Haken'); show(); document.body.append('Gespeichert')">Speichern</button>`;
}
list();
</script>"""
CONFTEST = """import pytest
from tarsier_py import find_browser

@pytest.fixture(scope="session")
def browser_type_launch_args(playwright):
    return {"executable_path": find_browser(playwright.chromium.executable_path)}
"""


@pytest.fixture(scope="module")
def recorded(chromium, server, loop, tmp_path_factory):
    """Gives the folder of the tests, and a function that sets the app's modes."""
    folder = tmp_path_factory.mktemp("recorded")

    def serve(*modes):
        return server.add(APP.replace("MODES", json.dumps(modes)), "auftraege")

    context = chromium.new_context(
        viewport={"width": 900, "height": 700}, locale="de-DE", timezone_id="Asia/Tokyo", has_touch=True
    )
    files = [folder / "test_run.py", folder / "test_run_playwright.py"]
    toolset = Toolset(native(context.new_page()), record_to=files, upload_dir=folder)

    def call(name, words="", **arguments):
        if words:
            arguments["tag"] = int(re.search(words.replace("@", r"\[.(\d+)\]"), call("read_page"))[1])
        return loop.run(toolset.call(name, arguments)).text

    call("go_to", url=serve())
    call("type_text", r"@ \(Ware", text="Tasse")
    call("click", "@ Anlegen")
    call("click", "Kessel.*@")
    call("click", "@ Beleg")
    call("click", r"@ \(unchecked")
    call("click", "@ Speichern")
    context.close()
    return folder, serve


@pytest.fixture
def replay(recorded, monkeypatch):
    folder, serve = recorded
    monkeypatch.chdir(folder)

    def run(*modes):
        serve(*modes)
        text = (folder / "test_run.py").read_text("utf-8").replace("Replay(", "Replay(patience_s=0.5,")
        (folder / "quick.py").write_text(text, "utf-8")
        runpy.run_path(str(folder / "quick.py"))["test_run"]()

    return run


def test_it_keeps_its_browser_and_passes_with_other_dates_serials_order_and_banners(recorded, replay):
    text = (recorded[0] / "test_run.py").read_text("utf-8")
    for kept in ("(900, 700)", "'de-DE'", "'Asia/Tokyo'", "'has_touch': True", "'GET /known-* 404'", "'+ Offen: 4'"):
        assert kept in text
    assert "upload_dir" not in text
    replay("später")


@pytest.mark.parametrize(
    ("mode", "said"),
    [
        ("Summe", r"Step 3, click.*\n  expected: \+ Summe: 76,00 €\n +got: Summe: 1,00 €\nScreenshot: .*step-3.png"),
        ("Zeile", r"(?s)Step 4, click.*expected: - .*Kessel.*still shows"),
        ("500", r"(?s)Step 3, click.*got: GET /missing 404"),
        ("Haken", r"(?s)Step 7, click.*expected: \+ \(checked\) Express"),
    ],
)
def test_it_fails_at_the_step_that_lacks_its_effect(replay, mode, said):
    with pytest.raises(AssertionError, match=said):
        replay(mode)


def test_an_update_proposes_a_diff_and_leaves_the_test_alone(recorded, replay, monkeypatch):
    monkeypatch.setenv("TARSIER_UPDATE", "1")
    with pytest.raises(AssertionError, match="Review these changes"):
        replay("neu")
    assert "Jetzt" not in (recorded[0] / "quick.py").read_text("utf-8")
    subprocess.run(["git", "apply", "quick.py.diff"], check=True)
    text = (recorded[0] / "quick.py").read_text("utf-8")
    assert 'button "Jetzt anlegen"' in text
    assert "'+ Auftrag * ist angelegt.'" in text
    assert "wurde" not in text


def test_a_failure_says_what_covers_the_control_and_holds_no_token(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    token = "zq81hd72Kd9sLq0Pz7Xw3b"
    url = server.add(
        f'<button>Pay</button><div id=ad style="position:fixed;inset:0 0 50%;background:gold">{token}</div>'
    )
    with Replay(patience_s=0) as run:
        run.go_to(url=url)
        with pytest.raises(AssertionError, match='"Pay" is covered') as failure:
            run.click(tag='ref1 button "Pay"')
    assert token not in str(failure.value)


@pytest.mark.slow
def test_the_plain_test_needs_only_playwright(recorded):
    folder, serve = recorded
    test = folder / "test_run_playwright.py"
    text = test.read_text("utf-8")
    assert "tarsier" not in text
    assert "get_by_role('button', name='Anlegen', exact=True).click()" in text
    test.write_text(text.replace("timeout=10000", "timeout=1500"), "utf-8")
    (folder / "conftest.py").write_text(CONFTEST)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:tarsier", "-p", "no:playwright-asyncio", test.name]
    for modes, status in ((["später"], 0), (["Zeile"], 1)):
        serve(*modes)
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        assert result.returncode == status, result.stdout


def test_the_plain_test_keeps_a_refusal_given_as_text_and_fails_without_its_secret(tools, tmp_path, monkeypatch):
    test = tmp_path / "test_playwright.py"
    page = """<input aria-label=Word><button onclick="confirm('Sure?')">Go</button>"""
    call = tools(page, record_to=test, secrets={"PW": 'plum "jam"'}, accept_dialogs=None)
    call("type_text", tag=0, text="{{PW}}")
    call("click", tag=1)
    call("answer_dialog", accept="false")
    assert "dialog.dismiss()" in test.read_text()

    class Broken:
        def goto(self, _):
            raise TimeoutError(f"fill({os.environ['TARSIER_SECRET_PW']})")

    monkeypatch.setenv("TARSIER_SECRET_PW", 'plum "jam"')
    names = {}
    exec(test.read_text().replace("expect.set_options", "dict").replace("browser_context_args", "skip"), names)
    with pytest.raises(pytest.fail.Exception, match=r"TimeoutError: fill\(\(hidden\)\)"):
        names["test_run"](Broken(), list)


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("Paid on Monday, March 9, 2031, 3:05 p.m.", "Paid on *"),
        ("2031年3月9日(日) 午後3:05", "*"),
        ("3分前に更新", "*に更新"),
        ("Modifié il y a 2 heures", "Modifié *"),
        ("9 марта 2031", "*"),
        ("Edited a few seconds ago", "Edited *"),
        ("Booking KXQPLM, INV-0042", "Booking *, *"),
        *((each, each) for each in ("5 out of 7", "10/12 done", "Today's offers", "1.234,50 €", "1200mAh")),
        ("2 * 3 | <b>", r"2 \* 3 \| \<b>"),
    ],
)
def test_what_changes_by_itself_is_left_out(text, pattern):
    assert pattern_of(text, (), lambda token: "*" * is_a_code(token[0])) == pattern
    assert fits(pattern, text)


def test_a_known_fault_keeps_its_status():
    known = fault_pattern("GET /api/orders/17 404")
    assert fits(known, "GET /api/orders/203 404")
    assert not fits(known, "GET /api/orders/17 500")


def test_a_toast_an_alert_an_order_and_a_card_are_kept_and_a_blocked_link_fails(tools, server, tmp_path, monkeypatch):
    cards = "".join(
        f"<div><h3>{name}</h3><p>在庫 3</p><button onclick=\"previousSibling.innerText='在庫 4'\">追加</button></div>"
        for name in ("急須", "湯呑", "茶筒")
    )
    page = f"""<h1>棚</h1><section>{cards}</section><p role=status id=toast></p><a href=#>ヘルプ</a>
    <button onclick="toast.innerText = '保存しました'; setTimeout(() => toast.innerText = '', 400); alert('完了 12:30')">保存</button>
    <ul id=list><li>あ<li>い<li>う</ul><button onclick="list.prepend(list.lastChild)">並べ替え</button>"""
    call = tools(page, record_to=tmp_path / "test_run.py", allowed_hosts=["127.0.0.1"])
    for tag in (1, 4, 5, 3):
        call("click", tag=tag)
    text = (tmp_path / "test_run.py").read_text("utf-8")
    for line in ("+ 在庫 4 [in 湯呑]", "+ 保存しました", "+ Alert: 完了 *", "> う [above あ]"):
        assert repr(line) in text
    server.add(page.replace("href=#", "href={{OTHER}}/"), re.search(r"page-\d+.html", text)[0])
    monkeypatch.chdir(tmp_path)
    with pytest.raises(AssertionError, match=r"(?s)Step 5, click.*got: Blocked: localhost"):
        exec(text + "test_run()", {})


def test_a_reference_names_its_row_by_no_date(tools, tmp_path):
    rows = (f"<tr><th>{day} March 2031<td>{300 + day} kg<td><button>Edit</button>" for day in (3, 4, 5))
    tools(f"<table>{''.join(rows)}</table>", record_to=tmp_path / "test_run.py")("click", tag=1)
    assert 'button "Edit" in "304 kg"' in (tmp_path / "test_run.py").read_text("utf-8")
