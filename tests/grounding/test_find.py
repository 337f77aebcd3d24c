"""Finding elements by instruction, with the real sentence model."""

import json
import subprocess
import sys
from pathlib import Path

import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tarsier_py import Box, TarsierError
from tarsier_py.grounding import Candidate, Grounder, candidates_in, load_examples
from tarsier_py.grounding._encoder import default_encoder
from tarsier_py.grounding._ranking import anchors
from tarsier_py.vision import ParsedScreen, ScreenElement
from tests.support.command import error_line, output, tarsier

STORIES = ["Why the old bridge still stands", "A gentle introduction to Rust", "Bread baking at high altitude"]
NEWS = (
    "<header><a href=/ >Gazette</a> <a href=/world>World</a> <a href=/sport>Sport</a> <a href=/in>Sign in</a> "
    "<button aria-label=Preferences>⚙</button> <input type=search placeholder=Search> <button>Search</button></header>"
    "<main><h1>Today</h1><table>"
    + "".join(
        f"<tr><td><a href=/s{n}>{title}</a><tr><td>by <a href=/u{n}>user{n}</a> | <a href=/h{n}>hide</a> | "
        f"<a href=/c{n}>{n + 4} comments</a><tr style='height:12px'>"
        for n, title in enumerate(STORIES)
    )
    + "</table><h2>Newsletter</h2><p>First name <input id=first><p>Last name <input id=last>"
    "<p><label>Country <select id=country><option>Chile<option>Norway</select></label>"
    "<p><input type=checkbox id=weekly> Weekly digest <input type=checkbox id=daily> Daily digest"
    "<p><button id=print aria-label=Print>⎙</button> <button>Share</button> <button id=copy aria-label=Copy>⧉</button></main>"
)


@pytest.mark.parametrize(
    ("instruction", "selector", "action"),
    [
        ("log in", "[href='/in']", "click"),
        ("football scores", "[href='/sport']", "click"),
        ("click the gear icon", "[aria-label=Preferences]", "click"),
        ("comments on the Rust story", "[href='/c1']", "click"),
        ("hide the bridge story", "[href='/h0']", "click"),
        ("read about baking bread", "[href='/s2']", "click"),
        ("open the second story", "[href='/s1']", "click"),
        ("comments on the last story", "[href='/c2']", "click"),
        ("the icon left of Share", "#print", "click"),
        ("the icon to the right of Share", "#copy", "click"),
        ('type "Sport" in the search box', "[type=search]", "type"),
        ("enter Okafor as the last name", "#last", "type"),
        ("fill in first name with Ada", "#first", "type"),
        ("choose Norway", "#country", "select"),
        ("tick daily digest", "#daily", "click"),
        ("hover over World", "[href='/world']", "hover"),
    ],
)
def test_finds(show, reader, instruction, selector, action):
    page = show(NEWS)
    best = reader.find(page, instruction)[0]
    assert page.locator(best.element.xpath).evaluate("(found, selector) => found.matches(selector)", selector)
    assert best.action == action


def test_score_tells_when_nothing_matches(show, reader):
    page = show(NEWS)
    present, absent = (reader.find(page, words, limit=3) for words in ("sign in", "renew my fishing licence"))
    assert (len(present), present.warnings) == (3, ())
    assert present[0].score > 0.5 > 0.2 > absent[0].score >= absent[1].score


@pytest.mark.parametrize("instruction", ["hide story 1009", "hide the story of Quentin", "hide the ninth story"])
def test_a_row_that_is_not_there_scores_far_under_one_that_is(show, reader, instruction):
    page = show(NEWS)
    assert reader.find(page, instruction)[0].score < reader.find(page, "hide the bridge story")[0].score / 2


def test_pages_and_table_rows(show, reader):
    rows = "".join(f"<tr><td>{name} kettle<td><input value=1><td><button>Delete</button>" for name in ("Red", "Blue"))
    page = show(f"<table>{rows}</table><a href=?1>«</a> <a href=?2>2</a> <a href=?3>»</a>")
    assert reader.find(page, "remove the blue kettle")[0].element.xpath.endswith("tr[2]/td[3]/button[1]")
    assert reader.find(page, "go to the next page")[0].element.text == "»"
    assert [each.context for each in reader.candidates(page) if each.text == "Delete"] == ["Red kettle", "Blue kettle"]


def test_a_match_can_be_acted_on_and_a_scope_is_kept(show, reader):
    page = show(NEWS)
    reader.fill(page, reader.find(page, "type my surname")[0].element.id, "Okafor")
    assert page.input_value("#last") == "Okafor"
    assert {each.element.href[-2:] for each in reader.find(page, "log in", scope=page.locator("tr").first)} == {"s0"}
    assert reader.find(show("<p>Only words"), "log in") == []


@pytest.mark.parametrize(("arguments", "cause"), [(("",), "Say what"), ((None,), "Say what"), (("x" * 2000,), "longer"), (("a", 0), "limit")])  # fmt: skip
def test_bad_requests(page, reader, arguments, cause):
    with pytest.raises(TarsierError, match=cause):
        reader.find(page, *arguments)


def test_recorded_example_loads_with_its_picture(show, reader, tmp_path):
    page, file = show(NEWS), tmp_path / "mine.jsonl"
    tag = reader.find(page, "log in")[0].element.id
    reader.record(page, "let me in", tag, file)
    reader.record(page, "come in", tag, file, screenshot=False)
    first, second = load_examples(file).examples
    assert [each.text for each in first.candidates if each.id in first.target.elements] == ["Sign in"]
    assert (first.image.read_bytes()[:4], second.image) == (b"\x89PNG", None)
    with pytest.raises(TarsierError, match="not in what was read"):
        reader.record(page, "nothing", 99_999, file)


def test_ranks_what_vision_found():
    found = [
        ("icon", "search", 10, False),
        ("icon", "icon", 100, False),
        ("text", "Wi-Fi", 140, True),
        ("icon", "Log out", 400, True),
    ]
    screen = ParsedScreen(tuple(ScreenElement(Box(x, 10, x + 32, 42), kind, words, 0.5, read) for kind, words, x, read in found), None)  # fmt: skip
    asked = ["the magnifying glass", "the icon left of Wi-Fi", "sign out"]
    assert [Grounder().rank(words, candidates_in(screen))[0].id for words in asked] == [0, 1, 3]


def test_without_the_model_it_matches_words_and_says_so_once():
    code = """if True:
        import sys
        sys.modules["onnxruntime"] = sys.modules["numpy"] = None
        from tarsier_py.grounding import Candidate, Grounder
        given = [Candidate(id=n, text=text, box=(0, 20 * n, 90, 20 * n + 18)) for n, text in enumerate(["Help", "Sign in"])]
        print([Grounder().rank("log in", given)[0].id for _ in range(2)], len(Grounder().warnings))"""
    run = subprocess.run([sys.executable, "-W", "always", "-c", code], capture_output=True, text=True, check=True)
    assert (run.stdout, run.stderr.count("matches words only"), ".[local]" in run.stderr) == ("[1, 1] 1\n", 1, True)


def test_model_is_read_from_a_folder(tmp_path):
    with pytest.raises(TarsierError, match="tarsier models download grounding"):
        Grounder(tmp_path).rank("a", [Candidate(id=0, box=(0, 0, 1, 1))])
    output(tarsier("models", "download", "grounding", "--to", tmp_path))
    given = [Candidate(id=n, text=text, box=(0, 0, 90, 20)) for n, text in enumerate(["Gardening", "Automobiles"])]
    assert Grounder(tmp_path / "paraphrase-multilingual-MiniLM-L12-v2").rank("cars", given)[0].id == 1


WORDS = st.lists(st.sampled_from("the first last 0th 3rd row left of top right icon type in \" below between and fill with".split()) | st.text(max_size=5), min_size=1, max_size=8).map(" ".join)  # fmt: skip # noqa: SIM905
SIDES = st.tuples(*[st.integers(-50, 400) | st.just(10**6)] * 4)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(WORDS.filter(str.strip), st.lists(st.tuples(WORDS | st.just(""), st.sampled_from(["", "link", "textbox"]), SIDES), max_size=6))  # fmt: skip
def test_every_candidate_is_ranked_once_with_a_chance(instruction, rows):
    ranked = Grounder("words").rank(instruction, [Candidate(id=n, text=t, role=r, box=b) for n, (t, r, b) in enumerate(rows)])  # fmt: skip
    scores = [each.score for each in ranked]
    assert sorted(each.id for each in ranked) == list(range(len(rows)))
    assert scores == sorted(scores, reverse=True)
    assert all(0 <= score <= 1 for score in scores)


def test_find_and_record_commands(tmp_path):
    (file := tmp_path / "news.html").write_text(f"<meta charset=utf-8>{NEWS}", "utf-8")
    best, _ = json.loads(output(tarsier("find", file, "log in", "--json", "--limit", 2)))
    assert (best["text"], best["action"], best["xpath"]) == ("Sign in", "click", "//html/body/header[1]/a[4]")
    assert "Sign in" in tarsier("ground", "record", file, "log in", best["id"], "-o", tmp_path / "a.jsonl").stderr
    assert "Cannot read" in error_line(tarsier("find", file, "log in", "--reranker", tmp_path / "none.json"))


@pytest.mark.parametrize(
    ("instruction", "wanted"),
    [
        ("Kapcsolatfelvétel", 0),
        ("descarcă factura din aprilie", 3),
        ("изтегли втората", 3),
        ("skriv mitt lösenord", 1),
        ("book a taxi", None),
    ],
)
def test_an_instruction_in_any_language_finds_its_control_or_nothing(instruction, wanted):
    def candidate(number, role, name, context=""):
        return Candidate(id=number, role=role, name=name, context=context, box=(0, 40 * number, 90, 40 * number + 20))

    shown = [candidate(0, "link", "Contact us"), candidate(1, "textbox", "Password")]
    shown += [
        candidate(at, "button", "Download", f"Invoice for {month}")
        for at, month in enumerate(("March", "April", "May"), 2)
    ]
    best = Grounder().rank(instruction, shown)[0]
    assert (best.id if best.score >= 0.25 else None) == wanted
    assert wanted is None or best.action == ("type" if wanted == 1 else "click")


def test_the_stored_anchors_are_those_of_the_list():
    names = [name for group in anchors.groups() for name in group]
    stored = numpy.load(Path(anchors.__file__).with_name("anchors.npy")).astype(int)
    assert len(stored) == len(names), "Run script/training/grounder.py again."
    assert abs(anchors.packed(default_encoder().vectors(names[::40])) - stored[::40]).max() <= 1
