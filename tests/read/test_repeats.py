"""A name is told where it says something, and only there."""

from datetime import date

import pytest

from tarsier_py._read.repeats import shortened_names


def days(spell):
    return [{"name": spell(date(2031, 3, day)), "text": str(day), "role": "button"} for day in range(1, 32)]


@pytest.mark.parametrize(
    "spell",
    [
        date.isoformat,
        lambda day: f"Choose {day:%A, %B} {day.day}th, 2031",
        lambda day: f"2031年3月{day.day}日星期{'一二三四五六日'[day.weekday()]}",
    ],
)
def test_only_the_first_day_and_a_special_one_keep_their_names(spell):
    month = days(spell)
    month[11]["name"] += ", sold out"
    assert shortened_names(month) == dict.fromkeys(set(range(31)) - {0, 11}, "")


def test_prices_and_closed_weekdays_stay():
    assert shortened_names(days(lambda day: f"{day}, ${100 + day.day}")) == {}
    assert {1, 8} & set(shortened_names(days(lambda day: f"{day}{' closed' * (day.weekday() == 6)}"))) == set()


def test_a_long_name_on_each_row_is_told_once():
    boxes = [{"name": "Press Space to toggle row selection", "text": "", "role": "checkbox"}] * 2
    assert shortened_names(boxes) == {1: "Press Space…"}


def test_the_authors_name_comes_before_a_guess_or_a_value(read):
    frame = "border:1px solid;width:200px"
    narrow = "style='width:4px;border:0;padding:0'"
    text = read(
        f"""<button title=Bold>B</button><p><span title=Split><i style="padding:4px;cursor:col-resize"></i></span>
        <p style="cursor:pointer">Oslo <i class=close title="Drop Oslo" style="padding:6px"></i>
        <div style="{frame}">Novice<input role=combobox aria-label=Level {narrow}></div>
        <div style="{frame}" role=combobox title=Town><input {narrow}></div>"""
    ).text
    assert [
        each for each in ("(Bold) B", "(Split)", "(Drop Oslo)", "(Level) Novice", "(Town)") if each not in text
    ] == []
