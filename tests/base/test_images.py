"""Pictures as people have them."""

import io
import struct
import zlib

import pytest
from PIL import Image

from tarsier_py import TarsierError
from tarsier_py._base.images import crop, load_image, png_bytes


def marked(mode="RGB", paper="white", ink="black"):
    image = Image.new(mode, (60, 40), paper)
    image.paste(Image.new(mode, (16, 16), ink))
    return image


def saved(image, kind="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def contrast(image):
    assert (image.mode, image.size) == ("RGB", (60, 40))
    return image.getpixel((50, 30))[1] - image.getpixel((5, 5))[1]


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("RGB", "JPEG"), ("CMYK", "JPEG"), ("RGB", "WEBP"), ("L", "PNG"), ("1", "BMP"), ("P", "GIF"), ("RGBA", "TIFF")],
)
def test_formats(mode, kind):
    assert contrast(load_image(saved(marked().convert(mode), kind))) > 230


def test_sixteen_bits():
    assert contrast(load_image(saved(marked("I;16", 60_000, 3_000)))) > 230


@pytest.mark.parametrize("ink", ["black", "white"])
def test_ink_on_nothing_stays_legible(ink):
    assert abs(contrast(load_image(saved(marked("RGBA", (0, 0, 0, 0), ink))))) == 255


def test_exif_rotation():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert contrast(load_image(saved(marked().rotate(90, expand=True), "JPEG", exif=exif))) > 230


def test_sources(tmp_path):
    file = tmp_path / "é 1.png"
    file.write_bytes(png_bytes(marked()))
    assert [contrast(load_image(source)) for source in (file, str(file), marked())] == [255] * 3


def test_what_is_not_a_picture(tmp_path):
    whole = saved(Image.effect_noise((99, 99), 50))
    for source in [tmp_path / "absent.png", tmp_path, b"", b"<html>", whole[:2000], None, Image.new("RGB", (0, 0))]:
        with pytest.raises(TarsierError):
            load_image(source)


def test_a_vast_picture_is_refused_by_its_header():
    data = saved(marked())
    header = b"IHDR" + struct.pack(">II", 90_000, 90_000) + data[24:29]
    with pytest.raises(TarsierError, match="90000 x 90000"):
        load_image(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


@pytest.mark.filterwarnings("error")
def test_pillows_limit_neither_applies_nor_changes(monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    assert contrast(crop(load_image(saved(marked())), (0, 0, 60, 40))) == 255
    assert Image.MAX_IMAGE_PIXELS == 100
