"""Which Chromium is started, and how."""

import os

import pytest

from tarsier_py import find_browser
from tarsier_py._open.browser_options import BrowserOptions
from tarsier_py._open.browsers import open_browsers

STUB = """#!/bin/sh
if ! [ -x /snap/bin/chromium-absent ]; then echo "Please install it with: snap install chromium" >&2; exit 1; fi
exec /snap/bin/chromium-absent "$@"
"""


def program(path, text):
    path.write_text(text)
    path.chmod(0o755)
    return str(path)


def test_a_stub_for_a_snap_does_not_win_over_a_browser(tmp_path, monkeypatch):
    monkeypatch.delenv("TARSIER_BROWSER", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    program(tmp_path / "chromium-browser", STUB)
    own = program(tmp_path / "playwrights", "#!/bin/sh\n")
    assert find_browser(own) == own


@pytest.mark.parametrize("refusal", ["", "No usable sandbox!"])
def test_the_sandbox_is_given_up_only_where_it_cannot_start(tmp_path, monkeypatch, loop, refusal):
    script = f"""#!/bin/sh
case "$*" in
  *--no-sandbox*) echo without >> {tmp_path}/starts;;
  *) echo with >> {tmp_path}/starts; [ -z "{refusal}" ] || {{ echo "{refusal}" >&2; exit 1; }};;
esac
exec {find_browser()} --no-sandbox "$@"
"""
    monkeypatch.setenv("TARSIER_BROWSER", program(tmp_path / "browser", script))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)

    async def start():
        async with open_browsers(BrowserOptions()):
            pass

    loop.run(start())
    assert (tmp_path / "starts").read_text().split() == ["with", *["without"] * bool(refusal)]
