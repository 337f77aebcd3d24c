"""Writes the commonest tokens of o200k_base (OpenAI, MIT licence) into the package. Run `npm ci` first."""

import base64
import lzma
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# More would tighten the count, at a cost in size and in the time of the first call.
KEPT = 80_000

lines = (ROOT / "node_modules/gpt-tokenizer/data/o200k_base.tiktoken").read_bytes().splitlines()
tokens = [base64.b64decode(line.split()[0]) for line in lines[:KEPT]]
packed = b"".join(bytes([len(token)]) + token for token in tokens)
(ROOT / "tarsier_py/_snapshot/ranks.xz").write_bytes(lzma.compress(packed))
