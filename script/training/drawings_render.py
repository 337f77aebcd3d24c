"""Renders the icon sets once, for drawings_train.py. Needs Playwright, NumPy and Pillow.

Install `@iconify-json/<set>` from npm for each set in SETS. docs/model-cards.md gives their versions.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np
from drawings_names import NAMES, OTHER, meaning
from icons_render import CELL_PX, COLUMNS, rendered
from playwright.sync_api import sync_playwright

SETS = [
    *("akar-icons", "ant-design", "bi", "bx", "carbon", "clarity", "ep", "eva", "f7", "fa", "fa6-regular"),
    *("fa6-solid", "feather", "flowbite", "fluent", "gg", "gravity-ui", "heroicons", "ic", "iconoir", "ion", "jam"),
    *("lucide", "material-symbols", "mdi", "mingcute", "octicon", "ph", "radix-icons", "ri", "simple-icons"),
    *("tabler", "tdesign", "teenyicons", "uil"),
]
OTHERS_PER_SET = 350


def chosen(modules: Path, family: str) -> list[tuple[str, str]]:
    """Names, each with the markup of an icon."""
    whole = json.loads((modules / "@iconify-json" / family / "icons.json").read_text())
    icons = []
    for stem, icon in whole["icons"].items():
        if (name := meaning(family, stem)) is not None:
            sizes = {"left": 0, "top": 0, "width": 16, "height": 16} | whole | icon
            icons.append((name, '<svg viewBox="{left} {top} {width} {height}">{body}</svg>'.format_map(sizes)))
    others = [icon for icon in icons if icon[0] == OTHER]
    # Logos are what wordless links show most often.
    count = min(len(others), OTHERS_PER_SET * (5 if family == "simple-icons" else 1))
    return [icon for icon in icons if icon[0] != OTHER] + random.Random(0).sample(others, count)


def main(modules: Path, output: Path, chromium: str | None) -> None:
    masks, labels, families = [], [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": CELL_PX * COLUMNS, "height": CELL_PX})
        for family in SETS:
            icons = chosen(modules, family)
            masks.append(rendered(page, [markup for _, markup in icons]))
            labels += [NAMES.index(name) for name, _ in icons]
            families += [family] * len(icons)
    np.savez(output, masks=np.concatenate(masks), labels=labels, families=families)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("modules", type=Path, help="the node_modules folder")
    parser.add_argument("output", type=Path, help="the .npz file to write")
    parser.add_argument("--chromium", help="a browser to use in place of Playwright's own")
    main(**vars(parser.parse_args()))
