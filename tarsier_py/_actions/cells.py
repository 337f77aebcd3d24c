"""A grid's cell, or any words that turn into a field when they are clicked."""

from dataclasses import replace

from tarsier_py._actions.actor import Actor
from tarsier_py._base.errors import TarsierError
from tarsier_py._drivers.base import Click
from tarsier_py._read.numbering import Target

_OPENING_S = 0.4


async def is_a_cell(target: Target) -> bool:
    """Plain words count too, since many grids have no roles."""
    role = target.element.role
    if target.canvas_part or role not in ("gridcell", "cell", "text", "generic"):
        return False
    return role != "generic" or await target.world.tagger.is_in_a_cell(target.key)


async def editor_of(actor: Actor, cell: Target) -> Target:
    """Opens it as a person would: by a click, a double click, or F2. It goes by the cell's tag."""
    found: tuple[int, str, bool] | None = None

    async def has_opened() -> bool:
        nonlocal found
        found = await cell.world.tagger.editor_of(cell.key)
        return bool(found)

    await actor.aim(cell)
    await cell.world.tagger.make_room_below(cell.key)
    for times in () if await has_opened() else (1, 2, 0):
        await (actor.click(cell, Click(times=times)) if times else actor.driver.input.press("F2", cell.world))
        if await actor.until(has_opened, _OPENING_S):
            break
    if not found:
        raise TarsierError(f"{cell} takes no value: a click and a double click opened no editor. Choose another tag.")
    key, name, is_a_list = found
    symbol, role = ("$", "combobox") if is_a_list else ("#", "textbox")
    return replace(cell, key=key, element=replace(cell.element, symbol=symbol, role=role, _opening_tag=f"<{name}>"))
