"""An ISO date into a field that has a format of its own, or that only its calendar can change."""

import datetime
import re
import time

from tarsier_py._actions import values
from tarsier_py._actions.actor import Actor
from tarsier_py._actions.fields import Typist, quoted
from tarsier_py._actions.outcome import Outcome
from tarsier_py._actions.refusals import is_refusal
from tarsier_py._base.errors import TarsierError
from tarsier_py._drivers.wire import CalendarStep, WireField
from tarsier_py._read.numbering import Target

_OPENING_S = 1.0
_TURNING_S = 0.05
_REDRAW_S = 0.5


async def fill(typist: Typist, field: WireField, date: datetime.date) -> Outcome:
    actor, target = typist.actor, typist.target
    if field["isReadOnly"]:
        return await pick(actor, target, date)
    own = values.in_format(date, field["format"]) or values.in_format(date, field["text"])
    # "03/04/2031" does not say which is the month, and a calendar needs no format.
    if not own and re.fullmatch(r"\d\d?[./-]\d\d?[./-]\d{2,4}|[_./-]{8,}|.*[^\W\d_]{3}.*\b\d{4}", field["text"]):
        await actor.click(target)
        if await actor.until(lambda: _step(target, date), _OPENING_S):
            return await pick(actor, target, date)
    typist.text = own or typist.text
    return await typist.fill()


async def is_shown(target: Target, shown: str, date: datetime.date, written: str, *, is_picked: bool = False) -> bool:
    """The format that is `written` on the field says which number is the month, or else the page's language does.

    A day that was picked from a calendar cannot have been misread, so it may show in either order.
    """
    month, by_language = await target.world.tagger.date_reading(target.key, shown)
    day_first = values.is_day_first(written)
    return values.shows_date(shown, date, month, by_language if day_first is None and not is_picked else day_first)


async def _step(target: Target, date: datetime.date) -> CalendarStep | None:
    return await target.world.tagger.calendar_step(target.key, date.year, date.month, date.day)


async def pick(actor: Actor, target: Target, date: datetime.date) -> Outcome:
    if not actor.has_sent_input or not await _step(target, date):
        await actor.click(target)
    give_up_at = time.monotonic() + actor.patience_s
    while time.monotonic() < give_up_at and await actor.until(lambda: _step(target, date), _OPENING_S):
        if not (step := await _step(target, date)):
            continue
        part = target.part(step["key"])
        if step["does"] == "choose":
            await actor.ask(part, part.world.tagger.select_options, [step["value"]])
        elif step["does"] == "type":
            await Typist(actor, part, step["value"]).fill()
            await actor.ask(part, part.world.tagger.blur)
        else:
            await actor.click(part)
        if step["does"] == "day":
            return await _checked(actor, target, date)
        await actor.driver.runtime.sleep(_TURNING_S)
    raise TarsierError(f"{target} was clicked, but no calendar led to {date}. Read the page, and click your way there.")


async def _checked(actor: Actor, target: Target, date: datetime.date) -> Outcome:
    async def shown() -> str:
        return " ".join(await target.world.tagger.shown_choices(target.key) or ())

    field = await target.world.tagger.field_state(target.key)
    written = "" if is_refusal(field) else field["format"]

    async def has_it() -> bool:
        return await is_shown(target, await shown(), date, written, is_picked=True)

    if await actor.until(has_it, _REDRAW_S):
        return Outcome()
    report = f"{date} was clicked in the calendar, but {target.element.tag} shows {quoted(actor, await shown())}."
    return Outcome(f"{report} The day may be closed, or need confirming.", is_complete=False)
