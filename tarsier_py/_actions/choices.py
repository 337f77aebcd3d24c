"""Options, checkboxes and files."""

import contextlib
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from tarsier_py._actions.hand import Hand
from tarsier_py._actions.refusals import missing_option, wrong_kind
from tarsier_py._element import Element
from tarsier_py._errors import DocumentGoneError, TarsierError
from tarsier_py._identity import Target

Files = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]

_POLL_S = 0.05
_POLLS = 12
_OPTION_ROLES = ("option", "menuitem", "menuitemradio", "menuitemcheckbox")


async def select(hand: Hand, target: Target, option: str | Sequence[str], target_of: Callable[[int], Target]) -> None:
    wanted = [str(each) for each in option] if isinstance(option, list | tuple | set) else [str(option)]
    await hand.aim(target)
    if not target.element._opening_tag.startswith("<select"):
        for label in wanted:
            await hand.click(target_of((await _option_of_widget(hand, target, label)).id))
        return
    async with hand.following_navigation(target):
        outcome = await hand.ask(target, "selectOptions", wanted)
    if outcome and "missing" in outcome:
        raise missing_option(target, outcome["missing"], outcome["options"])
    if outcome:
        raise TarsierError(f"{target} takes exactly one option, and was given {len(wanted)}.")


async def _option_of_widget(hand: Hand, target: Target, label: str) -> Element:
    """Opens a drop-down that the page draws itself, and finds the option among those that this reveals."""
    element = target.element
    is_combobox = element.role == "combobox"
    if not is_combobox and not re.search(r'aria-haspopup="(?!false)', element._opening_tag):
        raise wrong_kind(target, "has no options")
    before = (await hand.read()).elements
    is_open = element.id in before and "expanded" in before[element.id].state
    if not is_open:
        await hand.click(target)
    # What showed before it opened is not its own. If it was open already, at least no menu is.
    unrelated = {each.id for each in before.values() if not is_open or each.role.startswith("menu") == is_combobox}
    options: list[Element] = []
    for _ in range(_POLLS):
        shown = (await hand.read()).elements.values()
        options = [each for each in shown if each.role in _OPTION_ROLES and each.id not in unrelated]
        named = [each for each in options if label.casefold() in (each.text.casefold(), each.name.casefold())]
        if len(named) == 1:
            return named[0]
        if named:
            tags = ", ".join(each.tag for each in named)
            raise TarsierError(f'Several options read "{label}": {tags}. Read the page, and click the right one.')
        await hand.driver.runtime.sleep(_POLL_S)
    raise missing_option(target, label, [each.text or each.name for each in options])


async def check(hand: Hand, target: Target, checked: bool) -> None:
    wanted = "true" if checked else "false"
    await hand.ask(target, "staleness")
    state = await hand.ask(target, "checkedState")
    if state is None:
        raise wrong_kind(target, "cannot be checked")
    if state == wanted:
        return
    if not checked and target.element.role == "radio":
        raise TarsierError(f"{target} is a radio button, which cannot be cleared. Check another of its group.")
    # A mixed box may take two clicks to reach the wanted state.
    for _ in range(2 if state == "mixed" else 1):
        await hand.click(target)
        if await _reaches(hand, target, wanted):
            return
    raise TarsierError(f"{target} was clicked, but the page left it {'un' * checked}checked. Read the page to see why.")


async def _reaches(hand: Hand, target: Target, wanted: str) -> bool:
    # A box that has gone has done its work, as in a list of open tasks.
    with contextlib.suppress(DocumentGoneError):
        for _ in range(_POLLS):
            state = await target.world.call("checkedState", target.key)
            if state is None:
                await hand.read()
                state = await target.world.call("checkedState", target.key)
            if state in (wanted, None):
                return True
            await hand.driver.runtime.sleep(_POLL_S)
        return False
    return True


async def upload(hand: Hand, target: Target, files: Files) -> None:
    paths = _existing(files)
    await hand.ask(target, "staleness")
    if target.element.role == "file":
        if len(paths) > 1 and "multiple" not in target.element.state:
            raise TarsierError(f"{target} takes one file, and was given {len(paths)}.")
        await hand.aim(target)
        await target.world.set_files(target.key, paths)
    elif target.element.role not in ("button", "generic", "link", "menuitem"):
        raise wrong_kind(target, "takes no file")
    elif not await hand.driver.choose_files(lambda: hand.click(target), paths):
        raise TarsierError(f"{target} was clicked, but opened no file chooser. Read the page, and look for (file).")


def _existing(files: Files) -> list[str]:
    listed = list(files) if isinstance(files, list | tuple) else [files]
    if not listed or not all(isinstance(file, str | os.PathLike) for file in listed):
        raise TarsierError(f"upload takes a path or a list of paths, not {files!r:.80}.")
    paths = [Path(str(file)).absolute() for file in listed]
    if missing := [path for path in paths if not path.is_file()]:
        raise TarsierError(f"There is no file {missing[0]}. Pass the path of an existing file.")
    return [str(path) for path in paths]
