"""`tarsier do`, and the skill that teaches it."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click
import psutil
import pytest

from tarsier_py import Tarsier
from tarsier_py._cli.do_commands import help_for, parsed
from tarsier_py.tools import describe_tools
from tests.support.command import output, tarsier

PAGE = """<!doctype html><meta charset=utf-8><label>Name <input id=who></label><label><input id=loud type=checkbox> Loud</label>
<button onclick="said.textContent = `Hello, ${who.value.length} ${loud.checked} ${window.n = (window.n ?? 0) + 1}`">Greet</button><p id=said>"""


@pytest.fixture
def do():
    # Not under tmp_path, which is too long for the name of a socket.
    with tempfile.TemporaryDirectory() as folder:

        def run(*words, **options):
            return tarsier("do", *words, env={"TMPDIR": folder, "PW": "hunter_22", "LC_ALL": "C"}, **options)

        def servers():
            every = psutil.process_iter(["cmdline"])
            return [each for each in every if f"do_server {folder}" in " ".join(each.info["cmdline"] or ())]

        run.folder, run.servers = Path(folder), servers
        yield run
        for each in servers():
            each.terminate()


def test_a_browser_stays_open_until_it_is_closed_and_leaves_nothing(do, server, tmp_path):
    url = server.add(PAGE)
    assert "[$2] Greet" in output(do("--secret", "PW", "go_to", url, "--record-to", "test_run.py", cwd=tmp_path))
    assert "Zoë $HOME" in output(do("fill_form", "0=Zoë $HOME", "1=true"))
    assert "hunter" not in output(do("type_text", 0, "{{PW}}"))
    assert "Hello, 9 true 1" in output(do("click", 2))
    assert (do("click", 99).returncode, do("clik", 2).returncode) == (1, 2)
    assert "other options" in do("click", 2, "--allow-host", "a.test").stderr
    picture = Path(re.search(r"is in (.*)", output(do("screenshot")))[1])
    assert picture.read_bytes().startswith(b"\x89PNG")
    assert picture.parent.stat().st_mode & 0o077 == 0
    assert "not open" in output(do("--session", "b", "close"))
    (process,) = do.servers()
    family = [process, *process.children(recursive=True)]
    assert f"Recorded: {tmp_path / 'test_run.py'}" in output(do("close"))
    assert all(each.status() == "zombie" for each in psutil.wait_procs(family, 5)[1])
    assert list(do.folder.iterdir()) == []
    assert all(each in (tmp_path / "test_run.py").read_text() for each in ("run.click(", "Set TARSIER_SECRET_PW"))


@pytest.mark.slow
def test_a_crashed_session_is_replaced_with_its_guard(do, server):
    url = server.add(PAGE)
    with ThreadPoolExecutor() as pool:
        list(map(output, pool.map(lambda _: do("--allow-host", "127.0.0.1", "go_to", url), range(2))))
    (process,) = do.servers()
    process.kill()
    psutil.wait_procs([process], 2)
    again = do("go_to", f"{server.other_origin}/")
    assert ("had crashed" in again.stderr, "not allowed" in again.stdout, again.returncode) == (True, True, 1)
    output(do("close"))


@pytest.mark.slow
def test_an_idle_or_refused_session_ends_by_itself(do):
    assert "is not set" in do("--secret", "ABSENT", "list_tabs").stderr
    assert list(do.folder.iterdir()) == []
    output(do("--idle-minutes", "0.01", "list_tabs"))
    for _ in range(200):
        time.sleep(0.1 * bool(do.servers()))
    assert list(do.folder.iterdir()) == []


def test_a_folder_that_others_can_write_is_not_trusted(do):
    code = "from tarsier_shell.session import Session; f = Session.named('default').folder; f.mkdir(); f.chmod(0o777)"
    subprocess.run([sys.executable, "-c", code], env=os.environ | {"TMPDIR": str(do.folder)}, check=True)
    assert "not your private folder" in do("list_tabs").stderr


def test_the_client_imports_nothing_heavy():
    code = "import sys, tarsier_shell.client; print({'tarsier_py', 'click', 'asyncio'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("words", "arguments"),
    [
        ("type_text 3 -250 --submit", {"tag": "3", "text": "-250", "submit": True}),
        ("type_text hello", {"text": "hello"}),
        ("type_text 3 -- --headed", {"tag": "3", "text": "--headed"}),
        ("--locale de press_key Enter --times 2", {"key": "Enter", "times": "2"}),
        ("scroll up", {"direction": "up"}),
        ("scroll 4 up", {"tag": "4", "direction": "up"}),
        ("select-option 3 Red Blue", {"tag": "3", "option": ["Red", "Blue"]}),
        ("click 3 --modifiers Shift", {"tag": "3", "modifiers": ["Shift"]}),
        ('fill_form 1=a=b {"tag":2,"value":5}', {"fields": [{"tag": "1", "value": "a=b"}, {"tag": 2, "value": 5}]}),
    ],
)
def test_words_become_a_call(words, arguments):
    assert parsed(words.split()).arguments == arguments


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("type_text 3 desk lamp", "in quotes"),
        ("type_text 3 --submti", "no option --submti"),
        ("--haeded go_to x", "--headed"),
        ("click", "takes TAG"),
        ("fill_form Ada", "TAG=VALUE"),
    ],
)
def test_words_that_are_no_call(words, fault):
    with pytest.raises(click.UsageError) as error:
        parsed(words.split())
    assert fault in error.value.format_message()


def test_each_tool_has_help():
    assert all(
        each.name in help_for([]) and each.description[:20] in help_for([each.name]) for each in describe_tools()
    )
    assert "TAG=VALUE" in help_for(["fill_form"])
    assert "tool (click," in " ".join(help_for(["run_steps"]).split())


def test_the_skill_is_short_true_and_keeps_an_edited_copy(tmp_path):
    output(tarsier("skill", cwd=tmp_path))
    text = (file := tmp_path / ".agents/skills/tarsier/SKILL.md").read_text()
    assert text.startswith("---\nname: tarsier\ndescription: ")
    assert Tarsier().count_tokens(text) < 1400, "our own count errs high"
    for line in re.findall(r"(?m)^tarsier do (.*)", text):
        parsed(shlex.split(line))
    file.write_text("Mine")
    assert "--force" in tarsier("skill", cwd=tmp_path).stderr
    assert file.read_text() == "Mine"
