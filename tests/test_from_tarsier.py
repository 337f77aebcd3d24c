"""Code written for Tarsier 0.8, with nothing changed but the package's name."""

import importlib
import io

import pytest
from PIL import Image

import tarsier_py
from tarsier_py import SyncTarsier, TarsierError
from tests.support.browsers import FULL_BROWSER, LOOPBACK_ONLY
from tests.support.drivers import Tab, program

ENGINES = "DummyOCRService GoogleVisionOCRService MicrosoftAzureOCRService OCRProvider OCRService"
KEYS = "tarsier_id element_name opening_tag_html xpath element_text text_node_index id_symbol id_string"


@pytest.mark.parametrize(
    ("path", "names"),
    [
        ("core", "TagMetadata Tarsier"),
        ("ocr.ocr_service", ENGINES),
        ("ocr.types", "ImageAnnotation ImageAnnotatorResponse"),
        ("text_format", "format_text"),
    ],
)
def test_the_old_modules_hold_the_same_objects(path, names):
    module = importlib.import_module(f"tarsier_py.{path}")
    assert module.__all__ == names.split()
    for name in module.__all__:
        found = getattr(module, name)
        assert found is getattr(tarsier_py, name, getattr(tarsier_py.ocr, name, found))


def test_format_text_lays_annotations_out():
    from tarsier_py.text_format import format_text

    def word(text, left, bottom):
        return {"text": text, "midpoint": (left, bottom), "midpoint_normalized": (0, 0), "width": 40, "height": 16}

    words = [word("total", 56, 20), word("Thanks", 10, 120), word(" ", 10, 60), word("Order", 10, 20)]
    assert format_text(words) == "Order total\n\nThanks"
    assert format_text([]) == ""
    with pytest.raises(TarsierError, match="has no 'midpoint'"):
        format_text([{"text": "Order"}])


def test_a_value_of_the_map_answers_as_a_dict_and_as_a_string(async_tab):
    value = async_tab.show("<button>Go</button>").tag_to_xpath[0]
    assert [key for key in KEYS.split() if key in value] == value.keys()
    assert value.values() == [0, "button", "<button>", str(value), "Go", None, "$", "[$0]"]
    assert value.items() == list(zip(value.keys(), value.values(), strict=True))
    assert "/button" in value
    assert "iframe" not in value
    assert dict(value).keys() == importlib.import_module("tarsier_py.core").TagMetadata.__required_keys__


def test_the_differences_that_the_guide_lists(async_tab):
    snapshot = async_tab.show("<img alt=Logo width=50 height=50><input><button>Go <i hidden>away</i></button>")
    assert [(value["id_symbol"], value["element_text"]) for value in snapshot.tag_to_xpath.values()] == [
        ("#", ""),
        ("$", "Go"),
    ]


@pytest.fixture(scope="module")
def selenium_remote():
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = FULL_BROWSER
    for flag in ["--headless", "--window-size=800,600", "--disable-dev-shm-usage", "--no-sandbox", LOOPBACK_ONLY]:
        options.add_argument(flag)
    service = webdriver.ChromeService(program("chromedriver"))
    service.start()
    try:
        with webdriver.Remote(service.service_url, options=options) as driver:
            driver.execute_cdp_cmd = None  # a grid need not pass CDP on
            yield driver
    finally:
        service.stop()


@pytest.fixture
def remote(selenium_remote, server):
    return Tab("selenium-remote", server, selenium_remote, SyncTarsier())


def test_a_remote_webdriver_reads_and_acts(remote):
    remote.show("<input aria-label=Name><button onclick=note(this.previousSibling.value)>Go</button>")
    remote.fill(0, "Zoë")
    remote.click(1)
    assert remote.log == ["Zoë"]
    assert remote.page.find_element("xpath", remote.page_to_text()[1][1]["xpath"]).text == "Go"


def test_a_remote_webdriver_acts_in_a_frame_away_from_the_corner(remote, server):
    frame = server.add("<input aria-label=Name><button onclick=this.after(this.previousSibling.value)>Go</button>")
    remote.show(f"<iframe style='margin: 150px' src={frame.replace('127.0.0.1', 'localhost')}></iframe>")
    remote.fill(0, "Ad")
    remote.press(0, "a")
    remote.click(1)
    assert remote.snapshot().text.count("Ada") == 2


def test_a_remote_webdriver_uploads_without_a_grid(remote, tmp_path):
    (tmp_path / "note.txt").write_bytes(b"hello")
    remote.show("<input type=file onchange='note(files[0].name, files[0].size)'>")
    remote.upload(0, tmp_path / "note.txt")
    assert remote.log == ["note.txt 5"]


@pytest.mark.parametrize("style", ["scroll-behavior: smooth", "direction: rtl; scrollbar-width: none"])
def test_a_remote_webdriver_pictures_the_whole_page(remote, style):
    colours = [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
    bands = "".join(f"<div style='width: 1000px; height: 700px; background: rgb{each}'></div>" for each in colours)
    remote.show(f"<html style='{style}'><body style='margin: 0'>{bands}")
    remote.js("scrollTo({top: 333, behavior: 'instant'})")
    image = Image.open(io.BytesIO(remote.page_to_image()[0])).convert("RGB")
    assert image.size == (1000, 2100)
    for index, colour in enumerate(colours):
        assert image.crop((0, 700 * index, 1000, 700 * (index + 1))).getcolors() == [(700_000, colour)]
    assert remote.js("[scrollX, scrollY]") == [0, 333]


def test_a_fixed_header_does_not_repeat_down_a_remote_picture(remote):
    header = "<div style='position: fixed; inset: 0 0 auto; height: 60px; background: black'></div>"
    remote.show(f"<body style='margin: 0; height: 1500px'>{header}")
    image = Image.open(io.BytesIO(remote.page_to_image()[0])).convert("L")
    assert [y for y in range(image.height) if image.getpixel((10, y)) == 0] == list(range(60))
