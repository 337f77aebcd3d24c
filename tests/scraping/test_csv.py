import csv

from tarsier_py import Box, Record, Records


def record(links=(), **fields):
    return Record(text="", links=links, images=(), tags=(), fields=fields, box=Box(0, 0, 1, 1))


def test_a_file_has_the_mark_of_utf8_and_no_formula(tmp_path):
    path = tmp_path / "lamps.csv"
    first = record(("https://shop.test/1",), title='灯, "Łódź"', change="-1,5 %")
    Records([first, record(title="=1+1", change="up;=2+2"), record(title="@A1")]).to_csv(path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbftitle,")
    assert list(csv.reader(path.read_text("utf-8-sig").splitlines())) == [
        ["title", "change", "link"],
        ['灯, "Łódź"', "-1,5 %", "https://shop.test/1"],
        ["'=1+1", "up;'=2+2", ""],
        ["'@A1", "", ""],
    ]


def test_no_records_make_an_empty_file(tmp_path):
    Records().to_csv(str(tmp_path / "none.csv"))
    assert (tmp_path / "none.csv").read_text("utf-8-sig") == ""
