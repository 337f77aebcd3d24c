"""RapidOCR and Tesseract, for real."""

import random
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFont

from tarsier_py import TarsierError
from tarsier_py._base.extras import require
from tarsier_py._base.onnx import open_session
from tarsier_py.ocr import RapidOCRService, TesseractOCRService, _rapid_models
from tarsier_py.ocr._recognition import read_words

WORDS = ["order", "of", "desk", "lamp", "Search", "products", "Checkout", "$49.00", "2026", "comments", "Delivery"]
CJK_FONT = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")


@pytest.fixture(params=[RapidOCRService, TesseractOCRService])
def service(request):
    return request.param()


def drawn(size, lines, paper="white", ink="#333"):
    image = Image.new("RGB", size, paper)
    for place, text, height in lines:
        ImageDraw.Draw(image).text(place, text, ink, ImageFont.load_default(height))
    return image


@pytest.mark.parametrize(("paper", "ink"), [("white", "#333"), ("#111", "#ddd")])
def test_screen_text(service, paper, ink, capfd):
    chance = random.Random(1)
    lines = [((20 + row * 30, 20 + row * 55), "  ".join(chance.sample(WORDS, 6)), 11 + row % 6) for row in range(12)]
    wanted = Counter(word for _, text, _ in lines for word in text.split())
    found = Counter(word.text for word in read_words(service, drawn((1280, 720), lines, paper, ink)))
    assert (wanted & found).total() >= 0.9 * wanted.total()
    assert capfd.readouterr() == ("", "")


def test_lines_across_a_seam_are_read_once_and_in_place(service):
    seam = service._limits.height
    tops = range(seam - 190, seam + 60, 23)
    words = read_words(service, drawn((200, seam + 400), [((30, top), "Checkout", 16) for top in tops]))
    assert [word.text for word in words] == ["Checkout"] * len(tops)
    assert sorted(word.box.center[1] for word in words) == pytest.approx([top + 10 for top in tops], abs=4)
    assert [word.box.left for word in words] == pytest.approx([30] * len(tops), abs=6)


def test_a_tiny_picture(service):
    assert [word.text for word in read_words(service, drawn((60, 22), [((6, 1), "Save", 16)]))] == ["Save"]


@pytest.mark.parametrize("angle", [90, 270])
def test_rapidocr_reads_an_upright_axis_title(angle):
    image = drawn((200, 200), [((40, 20), "Revenue", 16)]).rotate(angle)
    assert [word.text for word in read_words(RapidOCRService(), image)] == ["Revenue"]


@pytest.mark.skipif(not CJK_FONT.exists(), reason="needs fonts-noto-cjk")
def test_rapidocr_keeps_chinese_together():
    image = Image.new("RGB", (300, 60), "white")
    ImageDraw.Draw(image).text((10, 10), "今天天气很好", "black", ImageFont.truetype(CJK_FONT, 18))
    assert [word.text for word in read_words(RapidOCRService(), image)] == ["今天天气很好"]


def test_tesseract_names_what_is_missing(monkeypatch):
    with pytest.raises(TarsierError, match="list-langs"):
        read_words(TesseractOCRService(language="eng+absent"), drawn((60, 22), [((6, 1), "Save", 16)]))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(TarsierError, match="install tesseract"):
        TesseractOCRService()


@pytest.mark.filterwarnings("ignore:Specified provider")
@pytest.mark.parametrize("opener", [open_session, _rapid_models._session])
def test_a_gpu_build_without_cuda_prints_nothing(monkeypatch, capfd, opener):
    runtime = require("onnxruntime", "local")
    monkeypatch.setattr(runtime, "get_available_providers", lambda: ["CUDAExecutionProvider", "CPUExecutionProvider"])
    monkeypatch.setattr(runtime, "cuda_version", "12.0", raising=False)
    opener(Path(require("rapidocr", "local").__path__[0], "models/PP-OCRv6_det_small.onnx"))
    assert capfd.readouterr().out == ""
    assert "print" not in vars(runtime)
