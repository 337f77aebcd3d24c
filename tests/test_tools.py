"""The agent tools: what they answer, and what they refuse."""

import asyncio
import base64
import io
import re

import pytest
from PIL import Image

from tarsier_py import TarsierError
from tarsier_py.integrations._tools.secrets import Secrets
from tarsier_py.integrations._tools.toolset import Toolset
from tarsier_py.integrations.langchain import TarsierToolkit
from tarsier_py.integrations.llamaindex import TarsierToolSpec
from tests.support.blocking import native


@pytest.fixture
def tools(own_page, server, loop):
    """Opens some HTML, reads it, and gives a function that calls a tool and returns its text."""

    def start(body, **options):
        own_page.goto(server.add(f"<!doctype html>{body}"))
        toolset = Toolset(native(own_page), None, options)

        def call(name, **arguments):
            call.reply = loop.run(toolset.call(name, arguments))
            return call.reply.text

        call.toolset = toolset
        call("read_page")
        return call

    return start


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


def test_page_that_never_rests_is_answered_in_time(tools):
    call = tools(
        "<p><button>Go</button><p id=n></p><script>setInterval(() => n.textContent = Date.now(), 20)</script>",
        settle_s=0.6,
    )
    assert call("click", tag=0).startswith("The page was still changing.")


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


@pytest.mark.parametrize(("accept", "outcome"), [(True, "accepted.*true"), (False, "dismissed.*false")])
def test_dialog_is_answered_and_reported(tools, accept, outcome):
    call = tools("<button onclick=\"this.after(confirm('Sure?'))\">Go</button>", accept_dialogs=accept)
    assert re.search(f'dialog \\(confirm\\): "Sure\\?". It was {outcome}', call("click", tag=0), re.DOTALL)


def test_download_is_reported_and_saved(tools, server, tmp_path):
    url = server.add("a,b", content_type="text/csv", headers={"Content-Disposition": "attachment; filename=list.csv"})
    call = tools(f"<a href={url}>Export</a>", download_dir=tmp_path)
    assert 'A download started: "list.csv"' in call("click", tag=0)
    assert 'saved as "list (2).csv"' in call("go_to", url=url)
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


def test_allowed_hosts_hold_for_addresses_links_redirects_and_new_tabs(tools, server):
    outside = server.add("Forbidden words", "outside.html").replace(server.origin, server.other_origin)
    hop = server.add("", status=302, headers={"Location": outside})
    chain = server.add("", status=302, headers={"Location": hop})
    inside = server.add("", status=302, headers={"Location": server.add("Welcome")})
    links = [f"<a href={url} {target}>Go</a> " for target in ("", "target=_blank") for url in (outside, chain)]
    call = tools("".join(links) + f"<a href={inside} target=_blank>In</a>", allowed_hosts=["127.0.0.1"])
    for url in (outside, chain):
        assert "host is not allowed" in call("go_to", url=url)
    for tag in range(4):
        assert "host is not allowed" in call("click", tag=tag)
        call("switch_tab", tab=1)
    assert "Welcome" in call("click", tag=4)
    assert "outside.html" not in server.requests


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


def test_secret_is_typed_but_never_comes_back(tools, own_page):
    secret = 'Tr0ub4dor "&" horse'
    call = tools(
        "<form><input name=q oninput='echo.textContent = value; document.title = value'></form>"
        "<p id=echo style=text-transform:uppercase>",
        secrets={"key": secret},
    )
    answers = [call("type_text", tag=0, text="{{key}}"), call("screenshot")]
    assert own_page.locator("input").input_value() == secret
    assert Image.open(io.BytesIO(call.reply.png)).getpixel((600, 18)) == (0, 0, 0)
    answers += [call("press_key", key="Enter"), call("list_tabs"), call("type_text", tag=1, text="{{other}}")]
    assert not re.search("(?i)tr0ub|horse", "\n".join(answers))
    assert all("{{key}}" in answer for answer in answers)


@pytest.mark.parametrize("shown", ["4111111111111111", "4111 1111 1111 1111", "4111-1111-11…"])
def test_secret_is_hidden_when_respaced_or_cut_short(shown):
    assert Secrets({"card": "4111111111111111"}).hidden(f"Card {shown}").rstrip("…") == "Card {{card}}"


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
