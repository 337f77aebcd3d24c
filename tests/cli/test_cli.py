"""The `tarsier` command, run as a process."""

import os
import re
import socket
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from tarsier_py import Snapshot
from tests.support.archives import archive, part
from tests.support.command import COMMAND, error_line, output, tarsier

PAGE = """<!doctype html><meta charset=utf-8><p>Crème 注文</p><main><button>Buy</button></main>
<p style="margin-top: 900px"><a href="/terms">Terms</a></p>"""


@pytest.fixture
def saved(tmp_path):
    """An archive, the quickest target to open."""
    file = tmp_path / "page.mhtml"
    file.write_bytes(archive(part(PAGE, "https://shop.test/")))
    return file


def test_an_address_without_a_scheme_prints_tagged_utf8_in_any_locale(server):
    address = server.add(PAGE).removeprefix("http://")
    result = tarsier("text", address, env={"LC_ALL": "C", "PYTHONIOENCODING": "ascii"})
    assert re.search(r"Crème 注文\s+\[\$0\] Buy\s+\[@1\] Terms\n$", output(result))
    assert result.stderr == ""


def test_json_is_a_snapshot_and_warnings_stay_out_of_it(server):
    result = tarsier("text", "--json", "--tag-text-elements", server.add(PAGE, status=404))
    assert "[0] Crème" in Snapshot.from_json(output(result)).text
    assert result.stderr.startswith("Warning: The server answered HTTP 404")


def test_the_viewport_scope_follows_the_viewport_size(saved):
    assert "Terms" not in output(tarsier("text", saved, "--scope", "viewport"))
    assert "Terms" in output(tarsier("text", saved, "--scope", "viewport", "--viewport", "800x1200"))


def test_a_selector_may_be_an_xpath_copied_from_developer_tools(saved):
    assert output(tarsier("text", saved, "--tagless", "--selector", "/html/body/main")).strip() == "Buy"


def test_a_selector_with_several_matches_reads_the_first_and_says_so(saved):
    result = tarsier("text", saved, "--selector", "p")
    assert output(result).strip() == "Crème 注文"
    assert "2 elements match" in result.stderr


@pytest.mark.parametrize(("selector", "cause"), [("#absent", "Nothing matches"), ("p[", "Cannot use --selector")])
def test_a_bad_selector_is_one_line(saved, selector, cause):
    assert cause in error_line(tarsier("text", saved, "--selector", selector))


def test_a_closed_pipe_is_no_error(saved):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*COMMAND, "text", saved], stdout=writer, stderr=subprocess.PIPE, timeout=90, check=False)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize(("target", "cause"), [("page.html", "No such file: page.html"), (".", "is a directory")])
def test_a_wrong_path_is_one_line(tmp_path, target, cause):
    assert cause in error_line(tarsier("text", target, cwd=tmp_path))


def test_a_dead_host_is_one_line_without_the_password():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        line = error_line(tarsier("text", f"http://ann:secret@127.0.0.1:{deaf.getsockname()[1]}"))
    assert "connection was refused" in line
    assert "secret" not in line


def test_a_frozen_page_ends_in_one_error(server):
    frozen = server.add("Busy<script>onload = () => setTimeout(() => { for (;;); })</script>")
    result = tarsier("text", frozen, "--timeout", "2")
    assert (result.returncode, result.stdout) == (1, "")
    assert re.fullmatch(r"(Warning: .*\n)*Error: .*\n", result.stderr)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a browser is also found off PATH")
def test_no_browser_is_one_line_that_says_what_to_install(saved, tmp_path):
    nothing = {"PATH": str(tmp_path), "PLAYWRIGHT_BROWSERS_PATH": str(tmp_path), "TARSIER_BROWSER": ""}
    assert "No browser found. Install" in error_line(tarsier("text", saved, env=nothing))


@pytest.mark.parametrize(("browser", "cause"), [("/no/chromium", "not a program"), ("false", "did not start")])
def test_a_wrong_browser_is_one_line(saved, browser, cause):
    assert cause in error_line(tarsier("text", saved, env={"TARSIER_BROWSER": browser}))


@pytest.mark.parametrize("options", ["--viewport 0x600", "--timeout nan", "--selector p --scope viewport"])
def test_a_wrong_option_is_named(options):
    result = tarsier("text", "about:demo", *options.split())
    assert result.returncode == 2
    assert options.split()[0] in result.stderr.splitlines()[-1]


def test_the_installed_command_tells_its_version():
    command = [Path(sys.executable).with_name("tarsier")]
    assert output(tarsier("--version", command=command)) == f"tarsier {version('tarsier-py')}\n"


def test_importing_the_library_does_not_import_click():
    assert output(tarsier("-c", "import sys, tarsier_py; print('click' in sys.modules)", command=COMMAND[:1])) == (
        "False\n"
    )
