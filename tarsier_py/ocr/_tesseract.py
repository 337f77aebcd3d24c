"""Tesseract, run as a program."""

import os
import shutil
import subprocess

from PIL import Image

from tarsier_py._base.errors import TarsierError
from tarsier_py._base.geometry import Box
from tarsier_py._base.images import png_bytes
from tarsier_py.ocr._engine import Engine
from tarsier_py.ocr._tiles import Limits
from tarsier_py.ocr._words import Word

_MIN_CONFIDENCE = 0.15  # below this, "words" are icons and borders


class TesseractOCRService(Engine):
    """Reads with the `tesseract` program. `language` is as it names them, such as "eng+deu"."""

    _limits = Limits(width=2_600, height=2_000, scale=2)  # it is trained on print, which is taller than screen text

    def __init__(self, *, language: str = "eng", timeout_s: float = 120) -> None:
        super().__init__("tesseract", timeout_s)
        program = shutil.which("tesseract")
        if program is None:
            raise TarsierError(
                "The tesseract program is not on the PATH. "
                "Install it, such as with: sudo apt-get install tesseract-ocr (or: brew install tesseract)"
            )
        self._command = [program, "stdin", "stdout", "-l", language, "--psm", "11", "-c", "tessedit_create_tsv=1"]

    def _recognise(self, tile: Image.Image) -> list[Word]:
        result = subprocess.run(
            self._command,
            input=png_bytes(tile),
            capture_output=True,
            timeout=self.timeout_s,
            check=False,
            env={"OMP_THREAD_LIMIT": "1", **os.environ},  # its threads spin, and starve each other on a busy machine
        )
        complaint = " ".join(result.stderr.decode(errors="replace").split())
        if result.returncode or "Failed loading language" in complaint:
            raise TarsierError(
                f"Tesseract failed ({complaint[:400]}). Check that `tesseract --list-langs` names the language."
            )
        rows = (line.split("\t") for line in result.stdout.decode(errors="replace").splitlines())
        words = (_to_word(row) for row in rows if len(row) == 12 and row[0] == "5")  # level 5 is a word
        return [word for word in words if word.confidence >= _MIN_CONFIDENCE]


def _to_word(row: list[str]) -> Word:
    left, top, width, height, confidence = map(float, row[6:11])
    return Word(row[11], Box(left, top, left + width, top + height), confidence / 100)
