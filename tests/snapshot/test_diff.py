"""What has changed between two snapshots."""

import difflib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tarsier_py import Snapshot
from tarsier_py._diff.sequences import common
from tests.support.trees import Across, page_of, snapshot_of

seeded = settings(derandomize=True, deadline=None, max_examples=150)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("a  b\nc", "a     b\n\nc", ""),
        ("[@0] Home", "[@0] Home\nSaved [$1] Undo", "+ Saved [$1] Undo"),
        ("[@0] Home\n[$1] Undo", "[@0] Home", "- [$1] Undo"),
        ("[$2] (unchecked) Gift", "[$2] (checked) Gift", "~ [$2] (checked) Gift  (was: unchecked)"),
        ('[$1] "S" (or M | L)', '[$1] "L" (or S | M)', '~ [$1] "L"  (was: "S")'),
        ("Total $4", "Total $19", "~ Total $19  (was: $4)"),
        ("a\nb", "b\na", "> a  (moved after b)"),
        ("a\nb\nc\nn 1", "b\nc\na\nn 2", "> a  (moved after c)\n~ n 2  (was: 1)"),
        (
            "[$2] (Gift wrap, unchecked)",
            "[$2] (Gift wrap, checked)",
            "~ [$2] (Gift wrap, checked)  (was: Gift wrap, unchecked)",
        ),
        ("(disabled) Save", "[$4] Save", "~ [$4] Save  (was: disabled)"),
        ("[@1] Runs [$2] Edit", "[@7] Runs [$2] Edit", "~ [@7] Runs [$2] Edit"),
        (
            "Top\n[$1] Cut\n[$2] Copy\n[$3] Paste\n[$4] Undo",
            "Top",
            "- [$1] Cut\n- [$4] Undo\n--- 2 more lines went ---",
        ),
        ("Tree", "Tree\n    Leaf", "+     Leaf"),
        ("It is 10:41:07, saved 5 s ago", "It is 10:41:09, saved 7 s ago", ""),
        ("Booked for 14:30", "Booked for 15:30", "~ Booked for 15:30  (was: 14:30)"),
    ],
)
def test_diff(old, new, told):
    assert snapshot_of(new).diff(snapshot_of(old)) == told


def test_diff_leads_with_its_target_and_sums_up_a_long_list():
    options = "".join(f"[${n}] Option {n}\n" for n in range(1, 280))
    told = snapshot_of(f'{options}[$0] "Bug"').diff(snapshot_of('[$0] "None"'), target=0).splitlines()
    assert (told[0], told[1], *told[-2:]) == (
        '~ [$0] "Bug"  (was: "None")',
        "+ [$1] Option 1",
        "--- 258 more lines like these ---",
        "+ [$279] Option 279",
    )


def test_diff_is_brief_about_what_went_and_names_a_new_address():
    told = snapshot_of("Hello", "https://b.example/").diff(snapshot_of("\n".join(f"[@{n}] x" for n in range(500))))
    assert told.startswith("--- now at https://b.example/ ---\n+ Hello\n")
    assert told.endswith("--- 498 more lines went ---")


def test_the_focus_is_news_only_where_it_lands_on_another_field():
    before = snapshot_of("[#0] (focused) Code\n[#1] Name\n[$2] Go")
    after = snapshot_of("[#0] Code\n[#1] (focused) Name\n[$2] Go")
    assert after.diff(before, target=1) == ""
    assert after.diff(before, target=2).startswith("~ [#1] (focused) Name")
    assert snapshot_of("[#0] Code\n[#1] Name\n[$2] Go").diff(before, target=2) == ""


def nodes(*states):
    return page_of(
        "# Nodes", *([name, state] for name, state in zip(["Kestrel", "Osprey", "Merlin"], states, strict=True))
    )


def test_records_that_swap_a_value_are_named():
    told = nodes("Standby", "Primary", "Standby").diff(nodes("Primary", "Standby", "Standby"))
    assert told == "~ Standby  (was: Primary; in Kestrel)\n~ Primary  (was: Standby; in Osprey)"


def test_a_new_line_is_told_though_it_also_stands_elsewhere():
    before = page_of("# Jobs", ["Backup", "Failed"], ["Export", "Nightly"])
    assert (
        page_of("# Jobs", ["Backup", "Failed"], ["Export", "Nightly", "Failed"]).diff(before) == "+ Failed  (in Export)"
    )


def test_a_change_names_its_heading():
    def page(*more):
        return page_of("# Settings", "# Mail", "Daily", "# Phone", *(f"Line {n}" for n in range(30)), *more)

    assert page("Saved").diff(page()) == "+ Saved  (under Phone)"
    assert page().diff(page("Saved")) == "- Saved  (under Phone)"


def test_cards_that_wrap_anew_have_not_changed():
    def grid(columns, stock):
        cards = [
            [name, f"{count} tins"]
            for name, count in zip(["Ochre", "Umber", "Sienna", "Cobalt", "Madder", "Jade"], stock, strict=True)
        ]
        return page_of("# Paints", *(Across(cards[at : at + columns]) for at in range(0, 6, columns)))

    assert grid(2, range(6)).diff(grid(3, range(6))) == ""
    assert grid(3, [0, 9, 2, 3, 4, 5]).diff(grid(3, range(6))) == "~ 9 tins  (was: 1; in Umber)"


def test_a_cell_is_told_with_its_row_and_a_row_moves_whole():
    rows = [("Item", "Qty"), ("Lamp", "1"), ("Cable", "1"), ("Plug", "1")]
    assert page_of(*rows[:2], ("Cable", "2"), rows[3]).diff(page_of(*rows)) == "~ Cable 2  (was: 1)"
    assert page_of(rows[0], *rows[2:], rows[1]).diff(page_of(*rows)) == "> Lamp 1  (moved after Plug 1)"


def test_other_records_in_a_list_are_told_whole():
    def orders(start):
        return page_of("# Orders", *([f"Order {n}", "Paid"] for n in (start, start + 1)))

    assert orders(3).diff(orders(1)).startswith("+ Order 3\n+ Paid\n+ Order 4\n+ Paid\n- Order 1")


def test_a_clock_that_has_jumped_is_told():
    assert "02:30:00" in page_of("Runs for 02:30:00").diff(page_of("Runs for 01:30:00"))


def test_edits_in_a_huge_paragraph_are_told_with_a_few_words_each():
    words = ["la", "di", "da"] * 17_000
    edited = [*words[:20_000], "HERE", *words[20_001:40_000], "THERE", *words[40_001:]]
    told = page_of(" ".join(edited)).diff(page_of(" ".join(words)))
    assert ("HERE" in told, "THERE" in told, len(told) < 200) == (True, True, True)
    told = page_of("晴れ" * 500 + "雨" + "曇り" * 500).diff(page_of("晴れ" * 500 + "雪" + "曇り" * 500))
    assert ("雨" in told, "雪" in told, len(told) < 120) == (True, True, True)


words = st.sampled_from(["Lamp", "Plug", "Paid", "Open", "Item 1", "Item 2", "# Shop", "# Cart"])
pages = st.lists(words | st.lists(words, min_size=2, max_size=3) | st.tuples(words, words), min_size=1, max_size=6)


def flat(things):
    return [word for each in things for word in ([each] if isinstance(each, str) else each)]


@seeded
@given(pages, pages)
def test_a_diff_is_empty_only_if_the_words_are_the_same_and_survives_storing(old, new):
    before, after = page_of(*old), page_of(*new)
    told = after.diff(before)
    assert told or flat(old) == flat(new)
    assert after.diff(after) == ""
    assert all(word.removeprefix("# ").split()[-1] in told for word in set(flat(new)) - set(flat(old)))
    assert Snapshot.from_json(after.to_json()).diff(Snapshot.from_json(before.to_json())) == told


@seeded
@given(st.lists(st.integers(0, 4), max_size=30), st.lists(st.integers(0, 4), max_size=30))
def test_common_items_are_equal_in_order_and_as_many_as_difflib_finds(old, new):
    pairs = common(old, new)
    assert all(old[x] == new[y] for x, y in pairs)
    assert all(list(side) == sorted(set(side)) for side in zip(*pairs, strict=True))
    assert len(pairs) >= sum(each.size for each in difflib.SequenceMatcher(None, old, new, False).get_matching_blocks())


def test_a_list_is_not_named_after_an_entry():
    cards = [["Ochre", "14 tins"], ["Umber", "17 tins"]]
    assert page_of("# Paints", [cards, "Open daily"]).diff(page_of("# Paints", [cards])) == "+ Open daily"


@pytest.mark.parametrize("entry", ["<li>{}</li>", "<div><b>{}</b> <button>Remove</button></div>"])
def test_an_entry_of_one_line_is_not_said_to_lie_in_its_neighbour(show, reader, entry):
    page = show(f"<h1>Basket</h1><ul>{''.join(map(entry.format, ['Lamp', 'Kettle', 'Hook']))}</ul><p>Three things")
    before = reader.snapshot(page)
    page.evaluate("document.querySelector('ul').children[1].remove()")
    told = reader.snapshot(page).diff(before)
    assert (told.startswith("- Kettle"), "Lamp" in told) == (True, False), told
