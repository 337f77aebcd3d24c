"""Renders the icon sets once, for icons_train.py. Needs Playwright, NumPy and Pillow.

npm install lucide-static@1.94.0 @tabler/icons@3.57.0 bootstrap-icons@1.13.2 @mdi/svg@7.4.47 \\
    @material-symbols/svg-400@0.48.2
"""

import argparse
import io
import random
from pathlib import Path

import numpy as np
from icons_names import NAMES, OTHER, meaning
from PIL import Image
from playwright.sync_api import Page, sync_playwright

FOLDERS = {
    "lucide": ["lucide-static/icons"],
    "tabler": ["@tabler/icons/icons/outline", "@tabler/icons/icons/filled"],
    "bootstrap": ["bootstrap-icons/icons"],
    "mdi": ["@mdi/svg/svg"],
    "material": [f"@material-symbols/svg-400/{style}" for style in ("outlined", "rounded", "sharp")],
}
CELL_PX, COLUMNS = 48, 32
OTHERS_PER_SET = 900
STYLE = f"body{{margin:0;display:grid;grid:auto-flow {CELL_PX}px/repeat({COLUMNS},{CELL_PX}px)}}"
STYLE += "svg{width:44px;height:44px;margin:2px}"


def chosen(modules: Path, family: str) -> list[tuple[str, Path]]:
    paths = sorted(path for folder in FOLDERS[family] for path in (modules / folder).glob("*.svg"))
    icons = [(name, path) for path in paths if (name := meaning(family, path.stem))]
    others = [icon for icon in icons if icon[0] == OTHER]
    return [icon for icon in icons if icon[0] != OTHER] + random.Random(0).sample(others, OTHERS_PER_SET)


def rendered(page: Page, markups: list[str]) -> np.ndarray:
    page.set_content(f"<style>{STYLE}</style>" + "".join(markups))
    sheet = 255 - np.asarray(Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("L"))
    cells = sheet.reshape(-1, CELL_PX, COLUMNS, CELL_PX).swapaxes(1, 2)
    return cells.reshape(-1, CELL_PX, CELL_PX)[: len(markups)]


def main(modules: Path, output: Path, chromium: str | None) -> None:
    arrays = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": CELL_PX * COLUMNS, "height": CELL_PX})
        for family in FOLDERS:
            icons = chosen(modules, family)
            arrays[f"{family}_masks"] = rendered(page, [path.read_text() for _, path in icons])
            arrays[f"{family}_labels"] = np.array([NAMES.index(name) for name, _ in icons])
    np.savez(output, **arrays)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("modules", type=Path, help="the node_modules folder")
    parser.add_argument("output", type=Path, help="the .npz file to write")
    parser.add_argument("--chromium", help="a browser to use in place of Playwright's own")
    main(**vars(parser.parse_args()))
