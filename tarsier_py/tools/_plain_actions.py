"""Each tool as the calls of Playwright that do the same."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tarsier_py import Element, TarsierError
from tarsier_py.tools._browser import web_address
from tarsier_py.tools._script import variable_for

Locators = Mapping[str, tuple[str, Element]]
"""By the tags as they were given."""

_PLACEHOLDER = re.compile(r"\{\{([\w.-]+)\}\}")
_SCREEN_PX = 600


def action_of(name: str, given: Mapping[str, Any], locators: Locators, upload_dir: object) -> list[str]:
    try:
        return list(getattr(_Call(given, locators, upload_dir), name)())
    except (AttributeError, KeyError, ValueError, TarsierError):
        return [f"raise NotImplementedError({f'Write the step {name} by hand.'!r})"]


def in_a_new_tab(action: list[str]) -> list[str]:
    return [
        "with page.context.expect_page() as opened:",
        *(f"    {each}" for each in action or ["pass"]),
        "page = opened.value",
    ]


class _Call:
    def __init__(self, given: Mapping[str, Any], locators: Locators, upload_dir: object) -> None:
        self._given = {key: each for key, each in given.items() if each is not None}
        self._locators, self._upload_dir = locators, str(upload_dir)
        self._target = locators[str(given["tag"])][0] if "tag" in self._given else ""

    def click(self) -> Iterator[str]:
        if text := self._given.get("dialog_text"):
            yield f'page.once("dialog", lambda dialog: dialog.accept({value_of(text)}))'
        names = {"button": "button", "count": "click_count", "modifiers": "modifiers"}
        extras = (f"{name}={self._given[key]!r}" for key, name in names.items() if key in self._given)
        yield f"{self._target}.click({', '.join(extras)})"

    def type_text(self) -> Iterator[str]:
        text = value_of(self._given["text"])
        if self._target and not self._given.get("append"):
            yield f"{self._target}.fill({text})"
        else:
            yield from [f'{self._target}.press("End")'] * bool(self._target)
            yield f"page.keyboard.type({text})"
        yield from ['page.keyboard.press("Enter")'] * bool(self._given.get("submit"))

    def select_option(self) -> Iterator[str]:
        return _choices(*self._locators[str(self._given["tag"])], self._given["option"])

    def fill_form(self) -> Iterator[str]:
        for each in self._given["fields"]:
            (field, element), value = self._locators[str(each["tag"])], each["value"]
            if element.role in ("checkbox", "switch", "radio"):
                yield f"{field}.set_checked({str(value).lower() not in ('false', 'no', 'off', '0')})"
            elif element.symbol == "#" or element._local_name == "input":
                yield f"{field}.fill({value_of(value)})"
            else:
                yield from _choices(field, element, value)

    def press_key(self) -> list[str]:
        return [f"{self._target or 'page.keyboard'}.press({self._given['key']!r})"] * int(self._given.get("times", 1))

    def upload_file(self) -> Iterator[str]:
        path = self._given["path"]
        files = [str(Path(self._upload_dir, each)) for each in ([path] if isinstance(path, str) else path)]
        if self._locators[str(self._given["tag"])][1]._local_name == "input":
            yield f"{self._target}.set_input_files({files!r})"
        else:
            yield from ("with page.expect_file_chooser() as chooser:", f"    {self._target}.click()")
            yield f"chooser.value.set_files({files!r})"

    def wait_for(self) -> Iterator[str]:
        words = f"page.get_by_text({value_of(self._given['text'])}).filter(visible=True)"
        yield (
            f"expect({words}).to_have_count(0)" if self._given.get("gone") else f"expect({words}.first).to_be_visible()"
        )

    def scroll(self) -> Iterator[str]:
        right, down = {"up": (0, -1), "left": (-1, 0), "right": (1, 0)}.get(self._given.get("direction", ""), (0, 1))
        pixels = round(_SCREEN_PX * float(self._given.get("screens", 1)))
        yield from self.hover() if self._target else ()
        yield f"page.mouse.wheel({right * pixels}, {down * pixels})"

    def set_window(self) -> Iterator[str]:
        if size := {key: int(self._given[key]) for key in ("width", "height") if key in self._given}:
            yield f"page.set_viewport_size(page.viewport_size | {size!r})"
        if "dark" in self._given:
            yield f"page.emulate_media(color_scheme={'dark' if self._given['dark'] else 'light'!r})"

    def hover(self) -> list[str]:
        return [f"{self._target}.hover()"]

    def drag(self) -> list[str]:
        return [f"{self._target}.drag_to({self._locators[str(self._given['to'])][0]})"]

    def go_to(self) -> list[str]:
        return [f"page.goto({value_of(web_address(self._given['url']))})"]

    def go_back(self) -> list[str]:
        return ["page.go_back()"]

    def switch_tab(self) -> list[str]:
        return [f"page = page.context.pages[{int(self._given['tab']) - 1}]"]

    def close_tab(self) -> Iterator[str]:
        yield f"page.context.pages[{int(self._given['tab']) - 1}].close()" if "tab" in self._given else "page.close()"
        yield "page = page.context.pages[-1] if page.is_closed() else page"

    def search_page(self) -> list[str]:
        """A locator needs no tag, and a dialog's answer is set before the step that opens it."""
        return []

    answer_dialog = search_page


def _choices(target: str, element: Element, value: object) -> Iterator[str]:
    if element._local_name == "select":
        yield f"{target}.select_option(label={value if isinstance(value, list) else str(value)!r})"
        return
    for each in value if isinstance(value, list) else [value]:
        yield f"{target}.fill({value_of(each)})" if element.symbol == "#" else f"{target}.click()"
        yield f'page.get_by_role("option", name={value_of(each)}, exact=True).click()'


def value_of(given: object) -> str:
    """A secret comes from the environment."""
    parts = _PLACEHOLDER.split(str(given))
    variables = (
        f"os.environ[{variable_for(each)!r}]" if at % 2 else repr(each) for at, each in enumerate(parts) if each
    )
    return " + ".join(variables) or "''"
