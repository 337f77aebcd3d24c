"""What the elements of a read say of themselves."""

import dataclasses

import pytest


def test_an_element_of_a_read_has_every_field(read):
    element = read("<button>Go</button>").elements[0]
    assert set(vars(element)) - {"_reference"} == {each.name for each in dataclasses.fields(element)}


@pytest.mark.parametrize("name", ["select-menu", "selectable-card"])
def test_a_custom_element_is_not_taken_for_a_select_by_its_name(read, name):
    snapshot = read(f"<{name}><span>Size</span> <button>Small</button></{name}>")
    assert snapshot.text == "Size [$0] Small"
    assert [(each.role, each.options) for each in snapshot.elements.values()] == [("button", ())]


def test_each_line_of_preformatted_text_has_its_own_text_tag(read):
    snapshot = read("<pre>first line\nsecond line\nthird line</pre>", tag_text_elements=True)
    assert [each.text for each in snapshot.elements.values()] == ["first line", "second line", "third line"]
    assert snapshot.text.splitlines() == ["[0] first line", "[1] second line", "[2] third line"]


def test_a_text_element_holds_the_words_of_its_inline_children(read):
    snapshot = read("<div>Price: <b>$39</b></div>", tag_text_elements=True)
    assert [each.text for each in snapshot.elements.values()] == ["Price: $39"]
