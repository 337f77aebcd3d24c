"""A recording holds no password, card number or code that the model typed as it is."""

import base64
import io
import re

import pytest
from PIL import Image

from tarsier_py import Box, Element
from tarsier_py.integrations.replay import Replay
from tarsier_py.tools._private_fields import card_numbers_in, is_private

CARD = "4242424242424242"
PLACE = "position:absolute;left:0;width:200px;height:30px;margin:0;top:"


@pytest.fixture
def files(tmp_path):
    return [tmp_path / "run.html", tmp_path / "test_run.py"]


def written(files):
    return re.sub(r"base64,[\w+/=]+|127.0.0.1:\d+", "", "".join(each.read_text("utf-8") for each in files))


def pictures(report):
    found = re.findall(r"base64,([\w+/=]+)", report.read_text("utf-8"))
    return [Image.open(io.BytesIO(base64.b64decode(each))).convert("RGB") for each in found]


def field(name, markup=""):
    return Element(
        id=0, symbol="#", role="textbox", name=name, box=Box(0, 0, 150, 20), _opening_tag=f"<input {markup}>"
    )


@pytest.mark.parametrize(
    ("name", "markup", "text", "expected"),
    [
        ("", 'autocomplete="billing cc-csc"', "737", True),
        ("", 'name="cardCvv2"', "737", True),
        ("Kartenprüfnummer", "", "737", True),
        ("Код из СМС", "", "4938", True),
        ("인증번호", "", "493 817", True),
        ("", 'id="otp_input"', "A7K2QX", True),
        ("Enter the code we sent you", "", "X7K9Q2", True),
        ("Enter the code we sent you", "", "qwerty", True),
        ("Enter the code sent by your bank", "", "493817", True),
        ("Enter what we sent to your phone", "", "493817", True),
        ("Einmalpasswort", "", "493817", True),
        ("Clave de seguridad", "", "7391", True),
        ("Code", 'autocomplete="nope"', "582046", True),
        ("Kartennummer", "", "4111528967301234", True),
        ("Nambari ya siri", "", "7391", True),
        ("Nambari ya kadi", "", "4111 5289 6730 1234", True),
        ("Msimbo", "", "x7k9q2", True),
        ("Passphrase", "", "correct horse battery", True),
        ("Postleitzahl", "", "10115", False),
        ("郵便番号", "", "100-0001", False),
        ("Msimbo wa posta", 'name="zip"', "00100", False),
        ("Amount in EUR", "", "1250", False),
        ("Arrival", "", "2031-04-03", False),
        ("Palabras clave", "", "zapatos", False),
        ("Code postal", "", "75011", False),
        ("Code", 'autocomplete="postal-code"', "75011", False),
        ("Shipping", "", "737", False),
        ("Quantity", "", "120", False),
        ("Code", "", "print(1)", False),
    ],
)
def test_which_text_is_private(name, markup, text, expected):
    assert is_private(text, field(name, markup), [field("a"), field("b")], follows_a_card=False) == expected


def test_a_card_number_is_known_by_its_check_digit():
    assert card_numbers_in("Use 3782 822463 10005, not 4242424242424241") == ["3782 822463 10005"]


def test_card_and_code_are_in_no_text_or_picture_and_the_test_types_them(tools, agent_page, server, files, monkeypatch):
    call = tools(
        f"""<input aria-label=A style={PLACE}100px oninput="o.textContent = value.replace(/..../g, '$& ')">
        <input aria-label=B style={PLACE}150px><p id=o style={PLACE}200px></p><input aria-label=Town style={PLACE}300px>
        <button onclick="fetch('/paid', {{method: 'POST', body: [...document.querySelectorAll('input')].map(each => each.value)}})">Pay</button>""",
        record_to=files,
    )
    tags = {each.name: each.id for each in call.toolset._browser.view.elements.values()}
    values = {"A": CARD, "B": 737, "Town": "Oslo"}
    answer = call("fill_form", fields=[{"tag": tags[name], "value": value} for name, value in values.items()])
    assert "FAILED" not in answer
    assert "4242 4242 4242 4242" in answer
    call("click", tag=tags["Pay"])
    call("screenshot")
    assert not re.search(r"4242|\b737", written(files))
    for picture in pictures(files[0])[1:]:
        assert [picture.getpixel((120, y)) for y in (115, 165, 208, 315)] == [(0, 0, 0)] * 3 + [(255, 255, 255)]
    monkeypatch.setenv("TARSIER_SECRET_TYPED1", CARD)
    monkeypatch.setenv("TARSIER_SECRET_TYPED2", "737")
    exec(files[1].read_text("utf-8") + "\ntest_run()", {"Replay": Replay})
    assert server.posts[-2:] == [("/paid", f"{CARD},737,Oslo".encode())] * 2


@pytest.mark.parametrize("way", ["whole", "boxes", "keys"])
def test_a_code_in_boxes_is_hidden_however_it_is_typed(tools, agent_page, files, way):
    call = tools("<input maxlength=1 size=1 oninput=this.nextElementSibling?.focus()>" * 4, record_to=files)
    if way == "whole":
        call("type_text", tag=0, text="9887")
    elif way == "boxes":
        call("fill_form", fields=[{"tag": tag, "value": digit} for tag, digit in enumerate("9887")])
    else:
        call("click", tag=0)
        for digit in "9887":
            call("press_key", key=digit)
    call("read_page")
    assert [each.input_value() for each in agent_page.locator("input").all()] == list("9887")
    assert not re.search(r"""9887|(&quot;|')[789](&quot;|')""", written(files))


def test_a_code_that_was_read_first_leaves_the_earlier_steps(tools, server, files):
    call = tools("<p>Your code is 493817", record_to=files)
    call("wait_for", text="is 493817")
    call("go_to", url=server.add("<input autocomplete=one-time-code>"))
    call("type_text", tag=0, text="493817")
    assert "493817" not in written(files)
    assert len(pictures(files[0])) == 2
    assert sorted(each.name for each in files[0].parent.iterdir()) == ["run.html", "test_run.py"]


def test_a_password_that_the_page_shows_is_blacked_out(tools, files):
    call = tools(
        f"<input id=p type=password style={PLACE}100px><button onclick=p.type='text'>Show</button>", record_to=files
    )
    tags = {each.symbol: each.id for each in call.toolset._browser.view.elements.values()}
    call("type_text", tag=tags["#"], text="hunter2x")
    call("click", tag=tags["$"])
    assert pictures(files[0])[-1].getpixel((120, 115)) == (0, 0, 0)


def test_a_label_that_is_part_of_the_password_stays_in_the_test(tools, files, monkeypatch):
    call = tools("<label>Password <input type=password></label> <button>Admin</button>", record_to=files[1])
    call("type_text", tag=0, text="Password1!")
    call("type_text", tag=0, text="admin")
    call("click", tag=1)
    test = files[1].read_text("utf-8")
    assert (test.count('textbox "Password"'), test.count('button "Admin"')) == (2, 1)
    monkeypatch.setenv("TARSIER_SECRET_TYPED1", "Password1!")
    monkeypatch.setenv("TARSIER_SECRET_TYPED2", "admin")
    exec(f"{test}\ntest_run()", {})


def test_an_open_dialog_is_recorded_without_a_picture(tools, files):
    call = tools("<button onclick=confirm('Pay?')>Pay</button>", record_to=files)
    assert "Pay?" in call("click", tag=0)
    call("answer_dialog", accept=False)
    assert files[0].read_text("utf-8").count("No picture could be taken") == 1
