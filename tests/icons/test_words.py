"""The words for colours and for hints, and the arithmetic of the network."""

import pytest
from PIL import ImageColor

from tarsier_py._icons.colours import colour_word
from tarsier_py._icons.hints import icon_words, purpose_words
from tarsier_py._icons.network import WEIGHT_OFFSET, Layer, _packed

COLOURS = {
    **{word: word for word in ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink")},
    **{word: word for word in ("black", "grey", "white", "beige")},
    "saddlebrown": "brown",
    "navy": "blue",
    "crimson": "red",
    "#64748b": "grey",
    "#0f172a": "black",
}


@pytest.mark.parametrize(("colour", "word"), COLOURS.items())
def test_a_colour_has_its_everyday_word(colour, word):
    assert colour_word(ImageColor.getrgb(colour)) == word


@pytest.mark.parametrize(
    ("hint", "words"), [("fill", ""), ("bell fill", "bell"), ("left", ""), ("chevron left", "chevron left")]
)
def test_the_name_of_an_icon_loses_its_style(hint, words):
    assert icon_words(hint) == words


@pytest.mark.parametrize(
    ("markup", "words"),
    [("header-cell float-right", ""), ("map-zoom-in", "zoom in"), ("btn modalCloseButton", "close")],
)
def test_only_purposes_are_taken_from_classes(markup, words):
    assert purpose_words(markup) == words


def test_a_packed_layer_multiplies_as_a_matrix_does():
    weights = bytes(each + WEIGHT_OFFSET for each in (1, -127, 0, 127, 2, -3))
    assert Layer(_packed(weights, 3), [0, 1, 2], 0.5)([255, 4]) == [381.5, -16187.5, -4]
