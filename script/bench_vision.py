"""Times ScreenParser on a screenshot beside its OCR alone. Usage: bench_vision.py SCREENSHOT"""

import statistics
import sys
import time
from collections.abc import Callable

from PIL import Image

from tarsier_py import RapidOCRService
from tarsier_py.ocr._recognition import read_words
from tarsier_py.vision import ScreenParser

ROUNDS = 5


def seconds(work: Callable[[Image.Image], object], picture: Image.Image, shade: int) -> float:
    # One changed pixel keeps the cache of recognised words out of it.
    picture.putpixel((0, 0), (shade, 0, 0))
    start = time.perf_counter()
    work(picture)
    return time.perf_counter() - start


def main() -> None:
    picture, engine = Image.open(sys.argv[1]).convert("RGB"), RapidOCRService()
    parse = ScreenParser(ocr=engine).parse
    rounds = [
        (seconds(parse, picture, 2 * n), seconds(lambda image: read_words(engine, image), picture, 2 * n + 1))
        for n in range(1 + ROUNDS)
    ]
    whole, ocr = map(statistics.median, zip(*rounds[1:], strict=True))
    sys.stdout.write(f"parse {whole:.2f} s, OCR alone {ocr:.2f} s: {whole / ocr:.2f} times\n")


if __name__ == "__main__":
    main()
