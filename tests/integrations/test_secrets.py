"""A secret is typed, and no telling part of it comes back."""

import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tarsier_py import Secret, TarsierError
from tarsier_py._base.secrets import Secrets

SECRETS = {"pw": "Kd4mzP&9-ruvastex", "code": "582941"}


def leaks(answers, value):
    said, bare = (re.sub(r"\[[#@$]\d+\]|127.0.0.1:\d+|[\W_]", "", text).lower() for text in (" ".join(answers), value))
    return [bare[at : at + 5] for at in range(len(bare) - 4) if bare[at : at + 5] in said]


@pytest.mark.parametrize(
    ("page", "name", "keys"),
    [
        ("<input>", "pw", ["Backspace", "Home", "Delete"]),
        ("<input maxlength=3>", "pw", []),
        ("<input oninput=\"value = [...value].reverse().join('')\">", "code", []),
        ("<input oninput=\"o.textContent = 'Bad key ' + value.slice(0, 12) + '...'\"><p id=o>", "pw", []),
        (
            "<input oninput=\"o.innerHTML = value.replace(/./g, '<div>$&</div>')\"><p id=o>",
            "code",
            [],
        ),
        ("<input aria-label=Digit maxlength=1 size=1 oninput=this.nextElementSibling?.focus()>" * 6, "code", []),
        ("<form><input name=q oninput='document.title = value'></form>", "pw", ["Enter"]),
    ],
    ids=["edited", "maxlength", "rewritten", "echo", "drawn-boxes", "boxes", "address"],
)
def test_no_telling_run_comes_back(tools, page, name, keys):
    call = tools(page, secrets=SECRETS)
    answers = [call("type_text", tag=0, text=f"{{{{{name}}}}}"), *(call("press_key", key=key) for key in keys)]
    answers += [call("list_tabs"), call("read_page")]
    assert leaks(answers, SECRETS[name]) == []
    assert f"{{{{{name}}}}}" in answers[-1]
    assert set(re.findall(r'"(.+?)"', answers[-1])) <= {f"{{{{{name}}}}}"}


def test_field_shows_its_own_value_again_once_it_is_overwritten(tools, agent_page):
    call = tools("<input>", secrets=SECRETS)
    call("type_text", tag=0, text="{{pw}}")
    assert agent_page.locator("input").input_value() == SECRETS["pw"]
    assert '"plain"' in call("type_text", tag=0, text="plain")


def test_errors_and_dialogs_are_hidden_before_they_are_cut(tools, agent_page):
    value = SECRETS["pw"]
    call = tools(
        f"<button onclick=\"alert('{'x' * 295} {value}'); this.remove()\">{'y' * 55} {value}</button>", secrets=SECRETS
    )
    answers = [call("click", tag=0), call("click", tag=0), call("press_key", key=value), call("go_to", url=value)]
    assert not re.search("Kd4", " ".join(answers))
    assert "left the page" in answers[1]


def test_a_secret_does_not_spoil_a_tag_or_a_count(tools):
    call = tools("<button>Key</button>" * 13 + "<p>PIN 12 [12] of 5120", secrets={"pin": "12"})
    assert re.search(r"\[\$12\] Key\s+PIN \{\{pin\}\} \[\{\{pin\}\}\] of 5120", call("read_page"))
    assert call("type_text", tag=12, text="x").startswith('[$12] "Key"')


def test_screenshot_blacks_out_fields_and_echoes(tools):
    place = "position:absolute;left:0;width:200px;height:30px;margin:0;top:"
    call = tools(
        f"<input maxlength=9 oninput=o.textContent=value style={place}100px><p id=o style={place}200px></p><p style={place}300px>.",
        secrets=SECRETS,
    )
    call("type_text", tag=0, text="{{pw}}")
    call("screenshot")
    picture = Image.open(io.BytesIO(call.reply.png))
    assert [picture.getpixel((60, y))[:3] for y in (115, 208, 308)] == [(0, 0, 0), (0, 0, 0), (255, 255, 255)]


def test_tied_secret_is_typed_only_into_documents_of_its_hosts(tools, agent_page, server):
    framed = server.add("<input>").replace(server.origin, server.other_origin)
    call = tools(f"<input><iframe src={framed}></iframe>", secrets={"pw": Secret("Kd4mzP&9", hosts=["127.0.0.1"])})
    assert "was not typed: it belongs to 127.0.0.1, and this field to http://localhost" in call(
        "type_text", tag=1, text="{{pw}}"
    )
    call("type_text", tag=0, text="{{pw}}")
    assert [frame.locator("input").input_value() for frame in agent_page.frames] == ["Kd4mzP&9", ""]
    assert "Kd4" not in repr(Secret("Kd4mzP&9"))


@pytest.mark.parametrize(
    ("value", "shown", "hidden"),
    [
        ("4111528967301234", "Card 4111 5289 6730 1234.", "Card {{s}}."),
        ("4111528967301234", "Card 4111-52…", "Card {{s}}…"),
        ("größe&9 x", "/?q=gr%C3%B6%C3%9Fe%269+x&a=1", "/?q={{s}}&a=1"),
        ("größe&9 x", '"gr\\u00f6\\u00dfe&9 x"', '"{{s}}"'),
        ("582941", "Code 5829 is short, and 158290 is another", "Code {{s}} is short, and 158290 is another"),
        ("Password1!", "Password", "Password"),
        ("administrator", "Site administration for administrator", "Site administration for {{s}}"),
        ("admin", "administrator admin", "administrator {{s}}"),
        ("ada.lovelace@shop.example", "grace@shop.example, ada.lovelace@shop.example", "grace@shop.example, {{s}}"),
        ("4821", "PIN4821 番号は4821です $48.21 $4821.50", "PIN{{s}} 番号は{{s}}です $48.21 $4821.50"),
        ("p@ss w0rd", "?next=p%2540ss%2520w0rd", "?next={{s}}"),
        ("correct horse battery staple", "Hint: correct horse battery", "Hint: {{s}}"),
        ("Kd4mzP&9-ruv", "Basic YWRhOktkNG16UCY5LXJ1dg== sent", "Basic {{s}} sent"),
        ("s", "{{s}} s", "{{s}} {{s}}"),
    ],
)
def test_what_is_hidden(value, shown, hidden):
    assert Secrets({"s": value}).hidden(shown) == hidden


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.text("abcXYZ019&-é", min_size=8, max_size=20).filter(lambda value: len(re.sub(r"\W", "", value)) > 4), st.data()
)
def test_any_cut_and_spacing_of_a_typed_value_is_hidden(value, data):
    secrets = Secrets({"s": value})
    secrets.revealed("{{s}}", "")
    start, end = sorted(data.draw(st.integers(0, len(value))) for _ in range(2))
    hidden = secrets.hidden(f"was {data.draw(st.sampled_from(['', ' ', '-'])).join(value[start:end])} then")
    assert leaks([hidden], value) == []
    assert re.fullmatch("was .* then", hidden)
    assert secrets.hidden(hidden) == hidden


@pytest.mark.parametrize(
    ("secret", "options", "is_typed_again"),
    [
        ("Kd4mzP&9", {}, False),
        (Secret("Kd4mzP&9", hosts=["*"]), {}, True),
        ("Kd4mzP&9", {"allowed_hosts": ["127.0.0.1", "localhost"]}, True),
        (Secret("Kd4mzP&9", hosts=["127.0.0.1"]), {"allowed_hosts": ["127.0.0.1", "localhost"]}, False),
    ],
)
def test_a_secret_stays_where_it_was_first_typed(tools, agent_page, server, secret, options, is_typed_again):
    call = tools("<input>", secrets={"pw": secret}, **options)
    call("type_text", tag=0, text="{{pw}}")
    call("go_to", url=server.add("<input>").replace(server.origin, server.other_origin))
    answer = call("type_text", tag=1, text="{{pw}}")
    assert agent_page.locator("input").input_value() == "Kd4mzP&9" * is_typed_again
    assert ("it belongs to 127.0.0.1" in answer) != is_typed_again


def test_a_short_secret_hides_no_label():
    secrets = Secrets({"u": "osuser", "a": "admin"})
    assert secrets.hidden("User, Admin") == "User, Admin"
    secrets.revealed("{{u}} {{a}}", "https://www.shop.example")
    secrets.revealed("{{u}}", "https://shop.example")
    labels = "User, Add user, Status User, Photos user, Admin"
    assert secrets.hidden(f"{labels}: OSUSER, Osuser, osus…, admin") == labels + ": {{u}}, {{u}}, {{u}}…, {{a}}"


def test_a_secret_cannot_be_copied_out_of_its_field(tools, agent_page):
    call = tools("<input><input>", secrets=SECRETS)
    call("type_text", tag=0, text="{{pw}}")
    call("press_key", tag=0, key="Control+A")
    assert "holds a secret" in call("press_key", key="ctrl+x")
    assert agent_page.locator("input").first.input_value() == SECRETS["pw"]
    call("type_text", tag=0, text="plain")
    assert "holds a secret" not in call("press_key", key="Control+C")


def test_an_agent_inherits_secrets_but_not_what_another_model_wrote():
    older, heir = Secrets(SECRETS), Secrets()
    older.learn("4242424242424242")
    heir.inherit(older)
    assert heir.revealed("{{code}}", "https://shop.example") == SECRETS["code"]
    with pytest.raises(TarsierError, match="no secret"):
        heir.revealed("{{typed1}}", "https://shop.example")
