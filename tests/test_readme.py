"""The README's examples run, and print what it says they print."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

README = (Path(__file__).parent.parent / "README.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL)


def output_of(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8", check=True).stdout


def test_demo_output_is_real():
    assert output_of("-m", "tarsier_py", "text", "about:demo") == blocks("text")[0]


@pytest.mark.parametrize("example", blocks("python"), ids=lambda _: "example")
def test_example_prints_what_its_comments_say(example):
    promised = re.findall(r"print\(.*\)  # (.*)", example)
    assert promised
    assert output_of("-c", example).splitlines() == promised
