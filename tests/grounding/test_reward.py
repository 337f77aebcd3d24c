"""Rewards, coordinates, replies and the dual-path verifier."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tarsier_py import Box
from tarsier_py.grounding import Action, Coordinates, Target, reward
from tarsier_py.grounding._models.coordinates import CONVENTIONS
from tarsier_py.grounding._models.dual_path import verified
from tarsier_py.grounding._models.replies import action_in

seeded = settings(derandomize=True, max_examples=200, deadline=None)
SIZE = (1000, 500)
BOX = Box(100, 100, 200, 140)
TARGET = Target(boxes=(BOX,), elements=frozenset({7}), type="CLICK")
NUMBERS = st.floats(-100, 1200) | st.floats()
ACTIONS = st.builds(
    Action,
    element=st.none() | st.integers(5, 8),
    point=st.none() | st.tuples(NUMBERS, NUMBERS),
    box=st.none() | st.builds(Box, *[NUMBERS] * 4),
    type=st.none() | st.sampled_from(["click", "type", "?"]),
    confidence=st.none() | st.floats(0, 1),
)


@pytest.mark.parametrize(
    ("action", "total"),
    [
        (Action(element=7, point=(150, 120), box=BOX, type="click"), 2),
        (Action(point=(200, 140)), 0.3),
        (Action(box=Box(100, 100, 150, 140), type="type"), 0.25),
        (Action(point=(1040, 520)), 0),
        (Action(point=(1060, 10)), -0.5),
        (Action(point=(-1, 10)), -0.5),
        (Action(box=Box(200, 100, 100, 140)), -0.5),
        (Action(element=7), 0.5),
        (Action(), -0.5),
    ],
)
def test_reward(action, total):
    assert reward(action, TARGET, SIZE).total == pytest.approx(total)


@seeded
@given(ACTIONS)
def test_reward_keeps_its_bounds(action):
    assert -0.5 <= reward(action, TARGET, SIZE).total <= 2


@pytest.mark.parametrize("name", CONVENTIONS)
@seeded
@given(st.tuples(st.integers(40, 8000), st.integers(40, 8000)), st.tuples(*[st.floats(0, 1)] * 4))
def test_coordinates_make_the_round_trip(name, size, shares):
    box, coordinates = [share * size[at % 2] for at, share in enumerate(shares)], CONVENTIONS[name]
    assert coordinates.to_pixels(coordinates.from_pixels(box, size), size) == pytest.approx(box)


@seeded
@given(st.tuples(st.integers(60, 6000), st.integers(60, 6000)))
def test_a_resized_picture_leaves_the_server_nothing_to_resize(size):
    qwen = Coordinates("resized")
    shown = qwen.shown_size(size)
    assert (shown[0] % 28, shown[1] % 28, qwen.shown_size(shown)) == (0, 0, shown)


def test_known_coordinates():
    assert Coordinates("resized").shown_size((1920, 1080)) == (1316, 728)
    assert Coordinates("resized").to_pixels((658, 728), (1920, 1080)) == (960, 1080)
    assert Coordinates("thousandths", y_first=True).to_pixels((100, 200, 300, 400), SIZE) == (200, 50, 400, 150)


@pytest.mark.parametrize(
    ("reply", "action"),
    [
        ('```json\n{"point": [10, 20], "action": "Type", "confidence": 0.8}\n```', Action(point=(10, 20), type="type", confidence=0.8)),
        ('[{"bbox_2d": [10, 20, 30, 40], "label": "OK"}]', Action(point=(20, 30), box=Box(10, 20, 30, 40))),
        ("Action: click(start_box='<|box_start|>(10,20)<|box_end|>')", Action(point=(10, 20), type="click")),
        ("click(point='<point>10 20</point>')", Action(point=(10, 20), type="click")),
        ("(10,20),(30,40)", Action(point=(20, 30), box=Box(10, 20, 30, 40))),
        ('{"y": 20, "x": 10.5,', Action(point=(10.5, 20))),
        ('{"x": 400, "y": 3', Action()),
        ("Thought: it is not at (5, 6).\nAction: click(10, 20)", Action(point=(10, 20), type="click")),
        ('The logo is at (5, 6). {"x": 10, "y": 20}', Action(point=(10, 20))),
        ("click(120, 340) in the 'Results (1, 20)' tab", Action()),
        ("scroll(start_box='(500,300)', direction='down')", Action()),
        ('{"action": "right_click", "point": [10, 20]}', Action()),
        ("I can’t find it; I looked near (120, 340).", Action()),
        ('{"error": "not found", "closest": [120, 340]}', Action()),
        ("Element 3 isn't it.", Action()),
        ("Es gibt kein Element 3.", Action()),
        ("Element 3 ist es nicht.", Action()),
        ("在 (120, 340) 附近没有找到", Action()),
        ("<think>maybe (1, 2)</think> {'element': '[$14]'}", Action(element=14)),
        ('id: 0 is wrong. {"Element": 5, "action": "left_click"}', Action(element=5, type="click")),
        ("Not found in the (1000, 500) picture", Action()),
        ("14", Action(element=14)),
        ("Answer: 14.", Action(element=14)),
        ("The number of the element that it means is 14.", Action(element=14)),
        ("type(10, 20)", Action(point=(10, 20), type="type")),
        ('{"element": 26, "action": "click|type|select|hover"', Action(element=26)),
        ('{"element": 2, "role": "link"}\n{"element": 8, "role": "link"}', Action()),
        ("answer: 0 1000 2000", Action()),
        ("Element 3 or 4", Action()),
        ("There is no element 3.", Action()),
        ('{"element": 0.5}', Action()),
        ('{"point": [0, 0], "box": [0, 0, 0, 0]}', Action()),
        ("click(1000, 500)", Action()),
        ("[0.31, 0.72]", Action()),
        ("<think>Perhaps (10, 20), or element 3", Action()),
        ("I cannot see it.", Action()),
        (None, Action()),
    ],
)  # fmt: skip
def test_replies(reply, action):
    assert action_in(reply, Coordinates(), SIZE) == action


@seeded
@given(st.lists(st.sampled_from([*'[](){},:"- .', "point", "element", "x", "y", "9" * 400, "12", "confidence", "<point>"]) | st.text(max_size=3)).map("".join))  # fmt: skip
def test_any_reply_gives_an_action_with_a_reward(reply):
    assert -0.5 <= reward(action_in(reply, CONVENTIONS["thousandths-yx"], SIZE), TARGET, SIZE).total <= 2


def test_dual_path():
    chosen = Action(element=7, point=BOX.center, box=BOX, type="type", confidence=0.96)
    assert verified(Action(point=(110, 110), type="click"), chosen, SIZE) == Action(
        element=7, point=(110, 110), box=BOX, type="type", confidence=0.96
    )
    assert verified(Action(point=(400, 120), type="click"), chosen, SIZE) == Action(point=(400, 120), type="type")
    assert verified(Action(point=(4000, 120)), chosen, SIZE) == chosen
    assert verified(Action(), chosen, SIZE) == chosen


@seeded
@given(ACTIONS, ACTIONS)
def test_dual_path_is_valid_if_either_path_is(pointed, structured):
    assert verified(pointed, structured, SIZE).is_valid(SIZE) or not (pointed.is_valid(SIZE) or structured.is_valid(SIZE))  # fmt: skip
