"""The README's examples run, and print what it says they print."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL)


def output_of(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8", check=True).stdout


def test_demo_output_is_real():
    assert output_of("-m", "tarsier_py", "text", "about:demo") == blocks("text")[0]


def test_first_program_prints_what_its_comment_says():
    program = blocks("python")[0]
    assert output_of("-c", program).splitlines() == re.findall(r"print\(.*\)  # (.*)", program)


def test_scraper_gets_the_rows(read):
    snapshot = read("<table><tr><th>Item<th>Price" + "".join(f"<tr><td>Lamp {n}<td>${n}" for n in (1, 2, 3)))
    names = {"snapshot": snapshot}
    exec(blocks("python")[2].partition("\n")[2], names)
    assert names["rows"][2] == {"Item": "Lamp 3", "Price": "$3"}


def test_links_between_the_pages_lead_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
        return {"", *(re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)}

    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for file, anchor in re.findall(r"\]\(([\w./-]*\.md|)#?([\w-]*)\)", page.read_text("utf-8")):
            assert anchor in anchors(page.parent / file if file else page), f"{page.name}: {file}#{anchor}"
