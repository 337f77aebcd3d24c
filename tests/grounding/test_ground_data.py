"""Loaders, pools, the reranker and its evaluation."""

import io
import json
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from tarsier_py import Box, TarsierError
from tarsier_py._base.images import png_bytes
from tarsier_py.grounding import Candidate, Grounder, Reranker, load_examples
from tarsier_py.grounding._data.loading import FORMATS
from tarsier_py.grounding._learning.evaluation import interval
from tarsier_py.grounding._learning.pools import read_pools
from tests.support.command import error_line, output, tarsier

GOLDEN = Path(__file__).parents[1] / "golden"
PNG = png_bytes(Image.new("RGB", (200, 100)))
BOX = Box(20, 10, 60, 30)


def node(number, rect, tag="a", **attributes):
    return {"tag": tag, "backend_node_id": str(number), "attributes": json.dumps({"bounding_box_rect": rect, **attributes})}  # fmt: skip


STEP = {
    "action_uid": "u1",
    "cleaned_html": '<div backend_node_id="1"><a backend_node_id="9"><text>Book</text> <text>now</text></a></div>',
    "operation": {"op": "CLICK", "value": ""},
    "pos_candidates": [node(9, "20,10,40,20")],
    "neg_candidates": [node(3, "0,50,90,20", "input", placeholder="City"), node(4, "-1,-1,-1,-1")],
}
TASK = {"annotation_id": "t", "website": "trips", "confirmed_task": "Book"}
RECORDS = {
    "tarsier": {"version": 1, "instruction": "Book", "size": [200, 100], "target": {"elements": [4]}, "candidates": [{"id": 4, "box": BOX}]},
    "mind2web": {**TASK, "actions": [STEP, {**STEP, "action_uid": "u2", "pos_candidates": []}]},
    "screenspot-v2": {"img_filename": "a.png", "instruction": "Book", "bbox": [20, 10, 40, 20], "data_type": "icon"},
    "screenspot-pro": {"id": "p", "img_filename": "a.png", "instruction": "Book", "bbox": BOX, "img_size": [200, 100]},
    "visualwebbench": {"elem_desc": "Book", "options": [[0, 0, 1, 1], [0.1, 0.1, 0.3, 0.3]], "answer": 1, "image_size": [200, 100], "raw_image": "a.png"},
    "refexp": {"instruction": "Book", "bbox": BOX, "elements": [{"role": "TEXT_VIEW", "text": "book", "bbox": BOX}]},
}  # fmt: skip


@pytest.fixture
def load(tmp_path):
    (tmp_path / "a.png").write_bytes(PNG)

    def loaded(content, form, box_format="xywh"):
        (tmp_path / "data.jsonl").write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return load_examples(tmp_path / "data.jsonl", form, box_format=box_format)

    return loaded


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_format_gives_the_same_target(load, form, encoding):
    for text in (json.dumps(RECORDS[form]) + "\r\n\r\n", json.dumps([RECORDS[form]], indent=2)):
        (example,) = load(text.encode(encoding), form).examples
        assert (example.instruction, example.target.boxes) == ("Book", (BOX,))


def test_mind2web_reads_texts_and_says_what_it_leaves_out(load):
    dataset = load(RECORDS["mind2web"], "mind2web")
    (example,), (warning,) = dataset.examples, dataset.warnings
    assert [(each.id, each.role, each.text, each.name) for each in example.candidates] == [(3, "input", "", "City"), (9, "link", "Book now", "")]  # fmt: skip
    assert "line 1: the action u2 has no target" in warning


def test_mind2web_takes_attributes_from_the_page_and_the_candidate(load):
    html = """<a backend_node_id="1" aria_label="Cart"/><input backend_node_id="2" placeholder="City" name="from"/>
    <input backend_node_id="3" type="submit" value="Go"/><div backend_node_id="4" aria_role="tab" label="Cars"/>"""
    nodes = [
        node(1, "0,0,9,9", aria_description="Two items"),
        node(2, "0,0,9,9", "input", id="start"),
        node(3, "0,0,9,9", "input"),
        node(4, "0,0,9,9", "div"),
    ]
    step = {**STEP, "cleaned_html": html, "pos_candidates": nodes[:1], "neg_candidates": nodes[1:]}
    (example,) = load({**TASK, **step}, "mind2web").examples
    assert [(each.role, each.text, each.name, each.hints) for each in example.candidates] == [
        ("link", "", "Cart", "Two items"),
        ("input", "", "City", "start from"),
        ("button", "Go", "", ""),
        ("tab", "", "Cars", ""),
    ]


def test_multimodal_mind2web_from_parquet(tmp_path):
    row = {**TASK, **STEP, "operation": json.dumps(STEP["operation"]), "screenshot": {"bytes": PNG, "path": None}}
    row |= {key: [*map(json.dumps, STEP[key])] for key in ("pos_candidates", "neg_candidates")}
    pq.write_table(pa.Table.from_pylist([row]), tmp_path / "test.parquet")
    (example,) = load_examples(tmp_path, "mind2web").examples
    assert (example.size, example.image, example.target.elements, example.target.type) == ((200, 100), PNG, {9}, "click")  # fmt: skip


def test_screenspot_boxes_are_never_guessed(load):
    record = {**RECORDS["screenspot-v2"], "bbox": [0.1, 0.1, 0.3, 0.3]}
    assert load(record, "screenspot-v2", "fractions").examples[0].target.boxes == (BOX,)
    with pytest.raises(TarsierError, match="box format"):
        load(record, "screenspot-v2", None)
    with pytest.raises(TarsierError, match="not in fractions"):
        load(RECORDS["screenspot-v2"], "screenspot-v2", "fractions")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{oops", "not JSON"),
        ("7", "not an object"),
        ('{"version": 1}', "lacks 'target'"),
        ('{"version": 2}', "upgrade"),
    ],
)
def test_a_malformed_record_is_named_by_file_and_line(load, line, cause):
    with pytest.raises(TarsierError, match=rf"data\.jsonl, line 3: .*{cause}"):
        load(f"{json.dumps(RECORDS['tarsier'])}\n\n{line}\n".encode(), "tarsier")


JSON = st.recursive(st.none() | st.floats() | st.integers() | st.text(max_size=4), lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["id", "box", "elements", "bytes"]), inner), max_leaves=6)  # fmt: skip


@settings(derandomize=True, max_examples=300, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])  # fmt: skip
@given(st.sampled_from([(form, key) for form, record in RECORDS.items() for key in record]), JSON)
def test_a_damaged_record_loads_or_is_named(load, place, value):
    form, key = place
    try:
        outcome = "loaded" if load({**RECORDS[form], key: value}, form).examples else ""
    except TarsierError as error:
        outcome = str(error)
    assert outcome == "loaded" or "data.jsonl" in outcome


def jargon(site):
    """In this app, to "park" is to press Hold, which no general model could know."""
    words = ["Parking", "Send", "Hold", "Print"]
    candidates = [
        {"id": n, "role": "button", "text": words[(n + site) % 4], "box": [90 * n, 0, 90 * n + 80, 30]}
        for n in range(4)
    ]
    asked = {"park the order": "Hold", "print the order": "Print"}
    return [
        {"version": 1, "id": f"{site} {right}", "group": f"site {site}", "instruction": instruction, "size": [400, 100], "candidates": candidates,
         "target": {"elements": [each["id"] for each in candidates if each["text"] == right], "type": "click"}}
        for instruction, right in asked.items()
    ]  # fmt: skip


@pytest.mark.slow
def test_export_resumes_and_a_reranker_learns_what_the_grounder_cannot_know(tmp_path):
    data, pools, report, plot, model = (tmp_path / name for name in ("d.jsonl", "pools", "r.json", "p.png", "m.json"))
    data.write_text("\n".join(json.dumps(each) for site in range(12) for each in jargon(site)))
    export = "ground", "export", data, "-o", pools, "--grounder", "words"
    assert "24 pools and 72 pairs" in tarsier(*export).stderr
    whole = (pools / "pools.jsonl").read_bytes()
    (pools / "pools.jsonl").write_bytes(whole[: len(whole) // 2 + 9])
    assert "\n2/24" not in tarsier(*export).stderr
    assert (pools / "pools.jsonl").read_bytes() == whole
    assert "other options" in error_line(tarsier(*export, "--boxes-only"))
    pair = json.loads((pools / "pairs.jsonl").read_text().splitlines()[0])
    assert (pair["chosen"]["candidate"]["text"], pair["chosen"]["reward"], pair["margin"]) == ("Hold", 2, 1.8)

    assert "oracle of 4" in output(tarsier("ground", "eval", pools, "--folds", 3, "--json", report, "--plot", plot))
    assert [row["accuracy"] for row in json.loads(report.read_text())["methods"].values()] == [0.5, 1, 1]
    assert Image.open(io.BytesIO(plot.read_bytes())).width > 500
    output(tarsier("ground", "train", pools, "-o", model))
    given = [Candidate(**each) for each in jargon(0)[0]["candidates"]]
    best = Grounder("words", reranker=Reranker.load(model)).rank("park the order", given)[0]
    assert (best.candidate.text, best.score > 0.5) == ("Hold", True)
    assert "other than a reranker" in tarsier("ground", "train", pools, "-o", data).stderr
    assert "not a pool" in error_line(tarsier("ground", "eval", data))
    assert "single examples" in tarsier("ground", "eval", pools, "--folds", 13).stderr


def test_files_of_version_1_still_open():
    (example,) = load_examples(GOLDEN / "examples-version-1.jsonl").examples
    assert (example.target.elements, example.candidates[1].lists) == ({1}, ("path 0",))
    assert [each.hit for each in read_pools(GOLDEN / "pools-version-1.jsonl")[0].entries] == [True, False]
    grounder = Grounder("words", reranker=Reranker.load(GOLDEN / "reranker-version-1.json"))
    assert grounder.rank(example.instruction, example.candidates)[0].id == 1


@pytest.mark.parametrize("content", ["", "[]", '{"format": "other"}', '{"format": "tarsier-reranker", "version": 9}', '{"format": "tarsier-reranker", "version": 1, "depth": 5, "weights": {"a": NaN}}'])  # fmt: skip
def test_a_damaged_reranker_is_refused(tmp_path, content):
    (tmp_path / "bad.json").write_text(content)
    with pytest.raises(TarsierError, match=r"bad\.json"):
        Reranker.load(tmp_path / "bad.json")


def test_interval_is_wilsons_and_widens_when_groups_agree():
    hits = [True] * 50 + [False] * 50
    assert interval(hits, [*map(str, range(100))]) == pytest.approx((0.404, 0.596), abs=0.001)
    assert interval(hits, [str(at // 10) for at in range(100)]) == pytest.approx((0.237, 0.763), abs=0.001)
