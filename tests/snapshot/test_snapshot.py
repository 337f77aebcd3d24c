import copy
import dataclasses
import json
import pickle
from pathlib import Path

import pytest

from tarsier_py import Box, Snapshot, TarsierError

BODY = (
    "<title>Shop</title><a href=/cart class=big style='position:absolute;left:10px;top:900px;width:50px;height:20px'>"
    "Cart</a><label><input type=checkbox checked> 贈り物</label><iframe srcdoc='<select><option>S</select>'></iframe>"
)


@pytest.fixture
def snapshot(read):
    return read(BODY)


def test_element_describes_its_control(snapshot, server):
    checkbox, select, link = snapshot.elements.values()
    assert (checkbox.role, checkbox.name, checkbox.state) == ("checkbox", "贈り物", {"checked"})
    assert (select.value, select.options) == ("S", ("S",))
    assert (link.symbol, link.href, link.box) == ("@", server.url("cart"), Box(10, 900, 60, 920))
    assert snapshot.title == "Shop"


def test_map_value_is_a_string_that_answers_metadata_keys(snapshot):
    value = snapshot.tag_to_xpath[2]
    assert value == value["xpath"] == "//html/body/a[1]"
    assert (value["element_name"], value["element_text"], value["id_string"]) == ("a", "Cart", "[@2]")
    assert value["opening_tag_html"].startswith('<a href="/cart" class="big"')
    assert value[:2] == "//"
    assert json.loads(json.dumps(snapshot.tag_to_xpath))["2"] == value
    assert pickle.loads(pickle.dumps(value))["tarsier_id"] == 2


def test_survives_json_pickle_and_copy(snapshot):
    for twin in Snapshot.from_json(snapshot.to_json()), pickle.loads(pickle.dumps(snapshot)), copy.deepcopy(snapshot):
        assert twin == snapshot
        assert (twin.text, twin.tag_to_xpath) == (snapshot.text, snapshot.tag_to_xpath)


def test_stored_paths_hold_no_playwright_syntax(snapshot):
    assert "internal:" in snapshot.tag_to_xpath[1]
    assert "internal:" not in snapshot.to_json()


def test_is_frozen(snapshot):
    with pytest.raises(dataclasses.FrozenInstanceError):
        snapshot.url = "elsewhere"
    with pytest.raises(TypeError):
        snapshot.elements[9] = None


def test_broken_strings_in_a_page_still_encode(read):
    script = "const bad = 'a\\ud83db'; document.title = bad; x.title = bad; x.setAttribute('data-x', bad)"
    snapshot = read(f"<button id=x style=height:30px></button><script>{script}</script>")
    assert Snapshot.from_json(snapshot.to_json().encode()) == snapshot


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ("", "not JSON"),
        ("[]", "not a snapshot"),
        ('{"format": "tarsier-snapshot", "version": 99}', "Upgrade"),
        ('{"format": "tarsier-snapshot", "version": 1}', "damaged"),
    ],
)
def test_bad_json_names_its_fault(stored, cause):
    with pytest.raises(TarsierError, match=cause):
        Snapshot.from_json(stored)


def test_file_of_format_version_1_opens_whole():
    """This file must never be rewritten: it stands for what users have stored."""
    stored = Snapshot.from_json((Path(__file__).parents[1] / "golden" / "snapshot-version-1.json").read_bytes())
    assert "[$1] (checked) Gift" in stored.text
    assert stored.elements[1].state == {"checked"}
    assert stored.elements[2].options == ("S", "M")
    assert stored.tag_to_xpath[2].endswith("enter-frame >> //html/body/select[1]")
    assert stored.tables() == [[["Item", "Price"], ["Lamp", "$39"]]]
    assert stored.links() == ["https://shop.example/lamp"]
