"""Layout without a browser. Set TARSIER_UPDATE_GOLDEN=1 to rewrite the golden files."""

import itertools
import os
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tarsier_py import Box
from tarsier_py._layout.align import display_width
from tarsier_py._layout.layout import Layout
from tarsier_py._layout.notation import escaped
from tarsier_py._tree.content import STRIKE, Group, Mark, Phrase
from tarsier_py._tree.outline import Note

seeded = settings(derandomize=True, deadline=None, max_examples=150)


def at(x, y, *parts, width=None, lines=1, **flags):
    width = width or 8 * sum(len(part) for part in parts if isinstance(part, str)) + 8
    box = Box(x, y, x + width, y + 20 * lines)
    return Phrase(list(parts), box, first_line_bottom=y + 20, wrapped=lines > 1, **flags)


def table(rows, rtl=False):
    def cell(column, y, parts):
        x = 900 - column * 200 if rtl else column * 200
        return at(x, y, *parts, width=100, holder=Box(x, y, x + 190, y + 20))

    groups = [
        Group([cell(n, 30 * y, parts) for n, parts in enumerate(row) if parts], "row", rtl=rtl)
        for y, row in enumerate(rows)
    ]
    return Group(groups, "table", rtl=rtl)


def text_of(node):
    return Layout(node).outline().text


def card(x, *lines):
    return Group([at(x, 30 * n, *parts) for n, parts in enumerate(lines)])


PAGES = {
    "table": table(
        [
            [["Item"], ["Qty"], ["Price"]],
            [[Mark("[@0]"), "Desk lamp"], [Mark("[#1]", Note(value='"2"'))], [STRIKE, "$49", STRIKE, " $39"]],
            [["台灯"], [], ["$4.50"]],
            [[], ["Total"], ["$43.50"]],
        ]
    ),
    "right-to-left-table": table([[["الاسم"], ["السعر"]], [["مصباح المكتب"], ["٤٩"]]], rtl=True),
    "cards": Group(
        [
            card(0, ["Starter"], ["One seat"], [Mark("[$0]"), "Begin"]),
            card(300, ["Growth"], ["Ten seats"], [Mark("[$1]"), "Try a month"]),
        ]
    ),
    "menu-beside-prose": Group(
        [
            card(0, *([Mark(f"[@{n}]"), word] for n, word in enumerate(["Home", "News", "Sport", "Arts", "Help"]))),
            Group(
                [
                    at(200, 0, "Tides", heading=True),
                    at(200, 40, "The moon pulls the sea twice a day, and the sun adds to it.", width=200, lines=3),
                    at(200, 120, "Spring tides come when both are in line.", width=200, lines=2),
                ]
            ),
        ]
    ),
    "thread": Group(
        [at(x, 24 * n, words, item=True) for n, (x, words) in enumerate([(0, "A"), (40, "B"), (80, "C"), (40, "D")])]
    ),
}


@pytest.mark.parametrize("name", PAGES)
def test_matches_golden_file(name):
    golden = Path(__file__).parents[1] / "golden" / f"{name}.txt"
    if os.environ.get("TARSIER_UPDATE_GOLDEN"):
        golden.write_text(text_of(PAGES[name]) + "\n", "utf-8")
    assert text_of(PAGES[name]) + "\n" == golden.read_text("utf-8")


boxes = st.builds(lambda x, y, w, h: Box(x, y, x + w, y + h), *[st.integers(0, 40).map(lambda n: n * 12)] * 4)
phrases = st.builds(Phrase, st.just([]), boxes, st.none() | boxes, wrapped=st.booleans(), item=st.booleans())
kinds = st.sampled_from(["block", "block", "table", "row", "area", "sequence"])
trees = st.recursive(
    phrases,
    lambda inner: st.builds(
        Group, st.lists(inner, min_size=1, max_size=6), kinds, st.none() | boxes, st.none() | boxes, rtl=st.booleans()
    ),
    max_leaves=40,
)


def leaves(node):
    return [node] if isinstance(node, Phrase) else [leaf for child in node.children for leaf in leaves(child)]


@seeded
@given(trees)
def test_every_word_appears_exactly_once(tree):
    words = [f"w{n}x" for n in range(len(leaves(tree)))]
    for phrase, word in zip(leaves(tree), words, strict=True):
        phrase.parts = [word]
    assert sorted(text_of(tree).split()) == sorted(words)


cell_texts = st.none() | st.text("ab 漢😀", max_size=30).map(str.strip)


@seeded
@given(st.lists(st.lists(cell_texts, min_size=4, max_size=4), min_size=1, max_size=8), st.booleans())
def test_table_column_starts_at_one_position(cells, rtl):
    rows = [[None if text is None else [f"<{n}>{text}"] for n, text in enumerate(row)] for row in cells]
    rows = [[["<0>"], ["<1>"], ["<2>"], ["<3>"]], *(row for row in rows if any(row))]
    lines = text_of(table(rows, rtl)).splitlines()
    starts = {(m[0], display_width(line[: m.start()])) for line in lines for m in re.finditer(r"<\d>", line)}
    assert len(lines) == len(rows)
    assert len(starts) == 4
    assert all(a[1] < b[1] for a, b in itertools.pairwise(sorted(starts)))


@seeded
@given(st.lists(st.text("[]#@$1 a\\\x00", max_size=6) | st.just(Mark()), max_size=6))
def test_page_text_never_forges_a_tag(parts):
    assert not re.search(r"\[[#@$]\d+\]", text_of(at(0, 0, *parts)))


@seeded
@given(st.text("[]#@$1 a", max_size=20))
def test_escaping_only_adds_backslashes(text):
    assert escaped(text).replace("\\", "") == text
    assert not re.search(r"\[[#@$]?\d+\]", escaped(text))


@seeded
@given(st.integers(0, 6), st.integers(28, 31), st.sampled_from([0, 0.5, 1]), st.booleans())
def test_each_day_stands_under_its_weekday(first, days, alignment, rtl):
    def slot(index, words):
        column = 6 - index % 7 if rtl else index % 7
        width = 8 * len(words)
        return at(column * 90 + alignment * (80 - width), index // 7 * 40, words, width=width)

    names = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
    cells = [slot(index, name) for index, name in enumerate(names)]
    cells += [slot(7 + first + day, str(day + 1)) for day in range(days)]
    head, *weeks = text_of(Group(cells, rtl=rtl)).splitlines()

    starts = {int(day[0]): day.start() for week in weeks for day in re.finditer(r"\d+", week)}
    assert starts == {day + 1: head.index(names[(first + day) % 7]) for day in range(days)}


@seeded
@given(st.lists(st.integers(-3, 1), min_size=1, max_size=12), st.integers(10, 60))
def test_reply_is_indented_by_its_depth(moves, step_px):
    depths = list(itertools.accumulate(moves, lambda depth, move: max(depth + move, 0), initial=0))
    posts = [
        Group([at(depth * step_px, 70 * n, "Writer"), at(depth * step_px, 70 * n + 24, "Words")])
        for n, depth in enumerate(depths)
    ]
    expected = ["  " * depth + "Writer\n" + "  " * depth + "Words" for depth in depths]
    assert text_of(Group(posts)).split("\n\n") == expected


@seeded
@given(st.lists(st.integers(2, 8), min_size=2, max_size=5).filter(lambda heights: len(set(heights)) > 1))
def test_cards_of_uneven_height_are_each_read_whole(heights):
    cards = [[f"card {n} line {line}" for line in range(height)] for n, height in enumerate(heights)]
    page = Group([card(200 * n, *([line] for line in lines)) for n, lines in enumerate(cards)])
    assert text_of(page).split("\n\n") == ["\n".join(lines) for lines in cards]


@seeded
@given(st.lists(st.text(" a[]1~-*\x00", max_size=6) | st.just(Mark("[@1]")), min_size=1, max_size=2), st.booleans())
def test_short_cut_for_plain_cells_changes_no_text(parts, heading):
    padded = [*parts, "", ""]
    assert text_of(at(0, 0, *parts, heading=heading)) == text_of(at(0, 0, *padded, heading=heading))
