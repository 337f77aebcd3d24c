"""The agent tools: what they answer, and what they refuse."""

import asyncio
import base64
import contextlib
import re
import threading

import pytest
from playwright.async_api import Error

from tarsier_py import TarsierError
from tarsier_py.integrations.langchain import TarsierToolkit
from tarsier_py.integrations.llamaindex import TarsierToolSpec
from tarsier_py.tools import Toolset
from tests.support.blocking import native

FILLER = "<p>Some other words that stay as they are." * 3


def test_action_waits_for_a_request_and_answers_with_the_change(tools, server):
    slow = server.add("Saved", delay_s=0.8)
    call = tools(
        f"<button onclick=\"fetch('{slow}').then(r => r.text()).then(t => out.append(t))\">Save</button><p id=out>{FILLER}"
    )
    assert call("click", tag="[$0]") == "Changes:\n+ Saved"
    assert call("hover", tag=0) == "The page's text did not change."


def test_find_gives_tags_with_their_lines_and_hides_secrets(tools):
    rows = "".join(f"<li>Invoice of {name} <button>Delete</button>" for name in ("Mora", "Quist hunter2", "Adeyemi"))
    call = tools(f"<ul>{rows}</ul>", secrets={"password": "hunter2"})
    assert re.match(
        r"\[\$1\] \d+%: .*Quist \{\{password\}\} \[\$1\] Delete", call("find", description="remove Quist's invoice")
    )
    assert call("find", description="weather in Oslo").startswith("Nothing fits well.")


def test_long_page_keeps_to_the_budget_and_can_be_paged_and_scrolled(tools):
    call = tools("".join(f"<p>Line {n}" for n in range(300)), max_tokens=200)
    assert "lines left out" in call("read_page")
    last = int(re.search(r"Part 1 of (\d+)", call("read_page", part=1))[1])
    assert call("read_page", part=last).endswith("Line 299")
    assert "1 screen above" in call("scroll")


def test_follows_a_new_tab_and_keeps_its_tags_apart(tools, server):
    call = tools(
        f"<a target=_blank href={server.add('<title>Two</title><button onclick=window.close()>Close</button>')}>Open</a>"
    )
    assert re.fullmatch(r"A new tab opened.*tab 2\.\nPage: Two .*\[\$1\] Close", call("click", tag=0), re.DOTALL)
    assert "another tab" in call("click", tag=0)
    assert "Tab 2 (current): Two" in call("list_tabs")
    assert "[@0] Open" in call("switch_tab", tab=1)
    call("switch_tab", tab=2)
    assert re.search(r"The tab closed.*\[@0\] Open", call("click", tag=1), re.DOTALL)


def test_download_is_reported_and_saved(tools, server, tmp_path):
    url = server.add("a,b", content_type="text/csv", headers={"Content-Disposition": "attachment; filename=list.csv"})
    call = tools(f"<a href={url}>Export</a>", download_dir=tmp_path)
    assert 'A download started: "list.csv"' in call("click", tag=0)
    assert f'saved as "{tmp_path / "list (2).csv"}"' in call("go_to", url=url)
    assert (tmp_path / "list.csv").read_text() == "a,b"


def test_call_queued_before_a_navigation_finds_its_tag_stale(tools, server, loop):
    second = server.add("<button onclick=this.after('hit')>A</button><button onclick=this.after('hit')>B</button>")
    call = tools(f"<a href={second}>Next</a> <button>Old</button>")

    async def both():
        return await asyncio.gather(*(call.toolset.call("click", {"tag": tag}) for tag in (0, 1)))

    moved, queued = loop.run(both())
    assert (moved.is_error, queued.is_error) == (False, True)
    assert "hit" not in call("read_page")
    assert "Next" in call("go_back")


@pytest.mark.parametrize(
    "url", ["file:///etc/hostname", "javascript:alert(1)", "data:text/html,x", "view-source:http://a"]
)
def test_go_to_takes_only_web_addresses(tools, url):
    assert "only http:// and https://" in tools("")("go_to", url=url)


def test_upload_reads_only_the_named_folder(tools, tmp_path):
    (folder := tmp_path / "up").mkdir()
    (folder / "cv.txt").write_text("cv")
    (private := tmp_path / "private.txt").write_text("no")
    (folder / "link.txt").symlink_to(private)
    assert "Uploads are off" in tools("<input type=file>")("upload_file", tag=0, path=str(private))
    call = tools("<input type=file>", upload_dir=folder)
    for path in ("../private.txt", str(private), "link.txt"):
        assert call("upload_file", tag=0, path=path).endswith("It has: cv.txt.")
    assert '"cv.txt"' in call("upload_file", tag=0, path="cv.txt")


def test_upload_finds_a_name_whose_accents_are_stored_apart(tools, tmp_path):
    (tmp_path / "Re\u0301sume\u0301.pdf").write_text("cv")
    assert (
        ".pdf"
        in tools("<input type=file>", upload_dir=tmp_path)("upload_file", tag=0, path="R\u00e9sum\u00e9.pdf").split(
            '"'
        )[1]
    )


def test_two_downloads_of_one_name_are_both_kept(tools, tmp_path):
    script = "for (const v of 'AB') Object.assign(document.createElement('a'), {href: window.URL.createObjectURL(new Blob([v])), download: 'x.csv'}).click()"
    tools(f'<button onclick="{script}">Go</button>', download_dir=tmp_path)("click", tag=0)
    assert sorted(file.read_text() for file in tmp_path.iterdir()) == ["A", "B"]


@pytest.mark.parametrize("options", [{}, {"allowed_hosts": ["127.0.0.1"]}])
def test_download_behind_a_redirect_in_a_new_tab_leaves_the_agent_where_it_was(tools, server, tmp_path, options):
    url = server.add("a,b", content_type="text/csv", headers={"Content-Disposition": "attachment; filename=list.csv"})
    hop = server.add("", status=302, headers={"Location": url})
    call = tools(f"<a href={hop} target=_blank>Export</a>", download_dir=tmp_path, **options)
    answer = call("click", tag=0)
    assert f'saved as "{tmp_path / "list.csv"}"' in answer
    assert "new tab" not in answer
    assert "[@0] Export" in call("read_page")
    assert "Tab 2" not in call("list_tabs")


def crash(page):
    crashed = threading.Event()
    page.once("crash", lambda _: crashed.set())
    with contextlib.suppress(Error):
        page.goto("chrome://crash")
    assert crashed.wait(30)


def test_go_to_opens_a_new_tab_after_a_crash(tools, agent_page, server):
    call = tools("<button>Old</button>")
    crash(agent_page)
    assert "crashed, and no other is open. Call go_to" in call("click", tag=0)
    assert re.search(
        r"crashed, so a new one was opened.*\[\$1\] New",
        call("go_to", url=server.add("<button>New</button>")),
        re.DOTALL,
    )
    assert "earlier page" in call("click", tag=0)


def test_a_page_that_owns_its_context_is_replaced_after_a_crash_too(own_page, chromium, server, loop):
    toolset = Toolset(native(own_page))
    loop.run(toolset.call("read_page", {}))
    crash(own_page)
    answer = loop.run(toolset.call("go_to", {"url": server.add("Fresh")})).text
    chromium.contexts[-1].close()
    assert re.search("with the old one's cookies.*Fresh", answer, re.DOTALL)


def test_unknown_argument_is_refused_with_the_right_ones(own_page, loop):
    chain = {tool.name: tool for tool in TarsierToolkit(native(own_page)).get_tools()}
    llama = {tool.metadata.name: tool for tool in TarsierToolSpec(native(own_page)).to_tool_list()}
    assert re.search("no 'amount'.*takes direction, screens, tag", loop.run(chain["scroll"].ainvoke({"amount": 2})))
    assert re.search("no 'steps'.*takes none", loop.run(chain["go_back"].ainvoke({"steps": 2})))
    assert "no 'amount'" in loop.run(llama["scroll"].acall(amount=2)).content


@pytest.mark.parametrize("options", [{"allowed_host": []}, {"allowed_hosts": ["http://a"]}, {"upload_dir": "none"}])
def test_bad_option_is_refused_at_once(page, options):
    with pytest.raises(TarsierError):
        TarsierToolkit(native(page), **options)


def test_langchain_gets_errors_as_messages_and_pictures_as_blocks(own_page, loop):
    tools = {tool.name: tool for tool in TarsierToolkit(native(own_page)).get_tools()}

    def call(name, **arguments):
        return loop.run(tools[name].ainvoke({"type": "tool_call", "id": "1", "name": name, "args": arguments}))

    assert (call("click", tag=9).status, call("click").status) == ("error", "error")
    assert "tag: Field required" in call("click").content
    assert base64.b64decode(call("screenshot").content[1]["base64"]).startswith(b"\x89PNG")


def test_llamaindex_gets_errors_as_text_and_pictures_as_blocks(own_page, loop):
    tools = {tool.metadata.name: tool for tool in TarsierToolSpec(native(own_page)).to_tool_list()}
    assert loop.run(tools["click"].acall(tag=9)).content.startswith("Error: There is no tag 9")
    assert loop.run(tools["screenshot"].acall()).blocks[1].block_type == "image"
