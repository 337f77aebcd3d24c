import pytest
from PIL import Image, ImageDraw, ImageFont

from tarsier_py._base.geometry import Box, holds
from tarsier_py._layout.words import Loose
from tarsier_py.vision._builtin_detector import BuiltinDetector
from tarsier_py.vision._merge import merged
from tarsier_py.vision._types import Detection


@pytest.fixture(scope="module")
def detector():
    pytest.importorskip("onnxruntime")
    return BuiltinDetector()


def test_controls_on_a_blank_canvas_come_first(detector):
    image = Image.new("RGB", (701, 403), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(14)
    button, plus, legend = Box(60, 300, 170, 336), Box(600, 40, 640, 80), Box(260, 40, 362, 54)
    draw.rounded_rectangle(button, 5, "#1a73e8")
    draw.text(button.center, "Sign in", "white", font, "mm")
    draw.rounded_rectangle(plus, 5, "#333333")
    draw.line((610, 60, 630, 60), "white", 3)
    draw.line((620, 50, 620, 70), "white", 3)
    draw.rectangle((260, 40, 300, 54), "#ff6384")
    draw.text((306, 47), "Revenue", "#666666", font, "lm")

    best = merged(detector.detect(image, 0.05), [])[:3]

    for control in (button, plus, legend):
        assert any(holds(control, element.box.center) for element in best)


@pytest.mark.parametrize("bars", [[], [90, 210, 40, 160, 250, 120]], ids=["empty grid", "bar chart"])
def test_an_icon_button_scores_above_three_tenths_and_cells_and_bars_below(detector, bars):
    image, button = Image.new("RGB", (600, 380), "white"), Box(540, 12, 576, 48)
    draw = ImageDraw.Draw(image)
    for x in range(30, 571, 90):
        draw.line((x, 70, x, 350), "#bbbbbb")
    for y in range(70, 351, 28):
        draw.line((30, y, 570, y), "#bbbbbb")
    for column, height in enumerate(bars):
        draw.rectangle((50 + 90 * column, 350 - height, 100 + 90 * column, 350), "#36a2eb")
    draw.rounded_rectangle(button, 5, "#333333")
    draw.line((549, 30, 567, 30), "white", 3)
    draw.line((558, 21, 558, 39), "white", 3)

    scores = [score for _, score in detector.detect(image, 0.05)]
    sure = [element for element in merged(detector.detect(image, 0.05), []) if element.score >= 0.3]

    assert [holds(button, element.box.center) for element in sure] == [True]
    assert scores == sorted(scores, reverse=True)
    assert 0.05 <= scores[-1] <= scores[0] <= 1


@pytest.mark.parametrize("size", [(9, 9), (12, 300), (300, 12)])
@pytest.mark.parametrize("mode", ["RGB", "L", "RGBA"])
def test_a_picture_narrower_than_the_network_s_step_is_read(detector, size, mode):
    image = Image.new(mode, size, "white")
    ImageDraw.Draw(image).ellipse((1, 1, 8, 8), outline="black")
    assert all(0 < score <= 1 for _, score in detector.detect(image, 0.01))


@pytest.mark.parametrize("size", [(1, 1), (33, 500), (640, 360)])
@pytest.mark.parametrize("colour", ["white", "black", "#3366aa"])
def test_a_blank_picture_has_no_controls(detector, size, colour):
    assert detector.detect(Image.new("RGB", size, colour), 0.05) == []


@pytest.mark.parametrize(
    ("detections", "words", "expected"),
    [
        pytest.param([], [], [], id="nothing"),
        pytest.param([(0, 0, 0, 20, 0.9)], [], [], id="a box without area"),
        pytest.param([(0, 0, 90, 30, 0.9)], [("in", 45, 8, 60, 22), ("Sign", 10, 8, 40, 22)], [("icon", "Sign in", 0)], id="a box takes its words"),
        pytest.param([(0, 0, 20, 20, 0.9)], [("Q", 4, 4, 16, 16)], [("icon", "", 0)], id="a stray letter is an icon"),
        pytest.param([(0, 0, 20, 20, 0.9)], [("2", 4, 4, 16, 16)], [("icon", "2", 0)], id="a digit is a word"),
        pytest.param([(2, 0, 42, 40, 0.5), (0, 0, 40, 40, 0.9)], [], [("icon", "", 0)], id="the better duplicate stays"),
        pytest.param([(0, 0, 300, 40, 0.9), (270, 10, 290, 30, 0.06)], [], [("icon", "", 0)], id="an echo goes"),
        pytest.param([(0, 0, 300, 40, 0.9), (270, 10, 290, 30, 0.6), (400, 0, 440, 40, 0.5)], [], [("icon", "", 0), ("icon", "", 400), ("icon", "", 270)], id="a button in a field ranks lower"),
        pytest.param([(0, 0, 20, 20, 0.9), (50, 0, 70, 20, 0.05)], [("Help", 100, 0, 140, 14)], [("icon", "", 0), ("text", "Help", 100), ("icon", "", 50)], id="free words rank between sure and doubtful boxes"),
        pytest.param([(10, 0, 40, 20, 0.9), (0, 0, 200, 20, 0.6), (300, 0, 340, 20, 0.4)], [], [("icon", "", 10), ("icon", "", 300), ("icon", "", 0)], id="a box around a better one ranks lower"),
        pytest.param([(0, 0, 40, 16, 0.6), (16, 0, 110, 16, 0.5), (300, 0, 340, 20, 0.4)], [("Costs", 50, 0, 110, 16)], [("icon", "", 0), ("icon", "Costs", 16), ("icon", "", 300)], id="a label does not yield to its swatch"),
        pytest.param([], [("a b c d e f g h", 0, 0, 200, 14), ("Help", 5, 50, 45, 64)], [("text", "Help", 5), ("text", "a b c d e f g h", 0)], id="labels come before prose"),
    ],
)  # fmt: skip
def test_merged(detections, words, expected):
    elements = merged(
        [Detection(Box(*sides), score) for *sides, score in detections],
        [Loose([text], Box(*sides)) for text, *sides in words],
    )
    assert [(element.kind, element.content, element.box.left) for element in elements] == expected
