"""A download is kept, within a limit."""

import re
import shutil
from pathlib import Path

from tarsier_py.tools._files import reserved

ATTACHMENT = {"content_type": "text/csv", "headers": {"Content-Disposition": "attachment; filename=list.csv"}}


def path_in(answer):
    return Path(re.search('saved as "(.*)"', answer)[1])


def test_with_no_folder_named_it_goes_to_a_private_one(tools, server, agent_page):
    path = path_in(tools(f"<a href={server.add('a,b', **ATTACHMENT)}>Export</a>")("click", tag=0))
    agent_page.context.close()
    assert (path.read_text(), path.parent.stat().st_mode & 0o777) == ("a,b", 0o700)
    shutil.rmtree(path.parent)


def test_one_past_the_limit_is_stopped(tools, server, tmp_path):
    url = server.add(b"x" * 2_000_000, **ATTACHMENT)
    call = tools(f"<a href={url}>Export</a>", download_dir=tmp_path, max_download_mb=1)
    assert "larger than 1 MB" in call("click", tag=0)
    assert list(tmp_path.iterdir()) == []


def test_a_name_too_long_for_the_file_system_is_shortened(tmp_path):
    assert reserved(tmp_path, "я" * 200 + ".csv").name == "я" * 100 + ".csv"
