"""An ISO date, time or range into a field that has a format of its own, or that only its calendar can change."""

import datetime
import re
import time
from collections.abc import Sequence
from typing import get_args

from tarsier_py._actions import values
from tarsier_py._actions.actor import Actor
from tarsier_py._actions.fields import Typist, quoted
from tarsier_py._actions.outcome import DONE, Outcome
from tarsier_py._actions.refusals import is_refusal
from tarsier_py._actions.values import Moment
from tarsier_py._base.errors import TarsierError
from tarsier_py._drivers.wire import CalendarStep, ClockPart, WireField
from tarsier_py._read.numbering import Target

WAITING = "The calendar is still open, and may wait for the end of a range."
_OPENING_S = 1.0
_TURNING_S = 0.05
_CLOSING_S = 0.15
_REDRAW_S = 0.5
# "03/04/2031" does not say which is the month, and a calendar needs no format.
_UNKNOWN_FORMAT = re.compile(r"(\d\d?[./-]\d\d?[./-]\d{2,4}|[_./-]{8,}|.*[^\W\d_]{3}.*\b\d{4})(\W.*\d:\d\d.{0,8})?")


async def fill(typist: Typist, field: WireField, moments: Sequence[Moment]) -> Outcome:
    actor, target, (date, at) = typist.actor, typist.target, moments[0]
    if field["isReadOnly"] or await target.world.tagger.side_of_range(target.key) == "end":
        return await pick(actor, target, moments)
    own = values.in_format(date, field["format"]) or values.in_format(date, field["text"])
    needs_calendar = len(moments) > 1 or (not own and _UNKNOWN_FORMAT.fullmatch(field["text"]))
    if needs_calendar and await opens_a_calendar(actor, target, date):
        return await pick(actor, target, moments)
    if own and len(moments) == 1:
        typist.text = own if at is None else f"{own} {values.time_in_format(at, field['format'] + field['text'])}"
    return await typist.fill()


async def opens_a_calendar(actor: Actor, target: Target, date: datetime.date) -> bool:
    await actor.click(target)
    return await actor.until(lambda: _step(target, date), _OPENING_S)


async def is_shown(target: Target, shown: str, moments: Sequence[Moment], *, is_picked: bool = False) -> bool:
    """The format that is written on the field says which number is the month, or else the page's language does.

    A day that was picked from a calendar cannot have been misread, so it may show in either order.
    """
    months, by_language, times = await target.world.tagger.date_reading(target.key, shown)
    field = await target.world.tagger.field_state(target.key)
    day_first = None if is_refusal(field) else values.is_day_first(field["format"])
    day_first = by_language if day_first is None and not is_picked else day_first

    def shows(date: datetime.date) -> bool:
        # A weekday comes first, and may be spelt like a month.
        named = date.month if len(moments) > 1 and date.month in months else next(reversed(months), None)
        return values.shows_date(shown, date, named, day_first)

    return all(shows(date) and (at is None or _minutes(at) in times) for date, at in moments)


async def shown_in(target: Target) -> str:
    return " ".join(await target.world.tagger.shown_date(target.key) or ())


def _minutes(at: datetime.time) -> int:
    return 60 * at.hour + at.minute


async def _step(target: Target, date: datetime.date) -> CalendarStep | None:
    return await target.world.tagger.calendar_step(target.key, date.year, date.month, date.day)


async def pick(actor: Actor, target: Target, moments: Sequence[Moment]) -> Outcome:
    tagger, tag = target.world.tagger, target.element.tag
    is_end = await tagger.side_of_range(target.key) == "end"
    if not is_end and (not actor.has_sent_input or not await _step(target, moments[0].date)):
        await actor.click(target)
    for date, _ in moments:
        await _pick_day(actor, target, date)
    for index, (_, at) in enumerate(moments):
        if at is not None:
            await _pick_time(actor, target, at, is_end or index > 0)
    await actor.driver.runtime.sleep(_CLOSING_S)

    async def has_it() -> bool:
        return await is_shown(target, await shown_in(target), moments, is_picked=True)

    if len(moments) == 1 and await tagger.side_of_range(target.key) == "start":
        return Outcome(WAITING, await has_it())
    await _confirm(actor, target)
    if not await actor.until(has_it, _REDRAW_S) and len(moments) == 1:
        await _type_time(actor, target, moments[0])
    if await has_it():
        await _close(actor, target)
    if await has_it():
        return DONE
    wanted, shown = " to ".join(map(str, moments)), quoted(actor, await shown_in(target))
    return Outcome(f"{wanted} was picked in the calendar, but {tag} shows {shown}. It may not be on offer.", False)


async def _pick_day(actor: Actor, target: Target, date: datetime.date) -> None:
    give_up_at = time.monotonic() + actor.patience_s
    while time.monotonic() < give_up_at and await actor.until(lambda: _step(target, date), _OPENING_S):
        if step := await _step(target, date):
            await _take(actor, target, step)
            if step["does"] == "day":
                return
    raise TarsierError(f"{target} was clicked, but no calendar led to {date}. Read the page, and click your way there.")


async def _pick_time(actor: Actor, target: Target, at: datetime.time, is_end: bool) -> None:
    for part in get_args(ClockPart):
        if step := await target.world.tagger.clock_step(part, _minutes(at), is_end):
            await _take(actor, target, step)


async def _type_time(actor: Actor, target: Target, moment: Moment) -> None:
    """Where the clock cannot be worked, the picked day has shown the field's format."""
    field = await target.world.tagger.field_state(target.key)
    if moment.time is None or is_refusal(field) or field["kind"] != "line" or field["isReadOnly"]:
        return
    day = re.split(r"\d\d?:\d\d", field["text"])[0]
    if day != field["text"] and await is_shown(target, day, [Moment(moment.date, None)], is_picked=True):
        await Typist(actor, target, day + values.time_in_format(moment.time, field["text"])).fill()
        await target.world.tagger.blur(target.key)
        await actor.driver.runtime.sleep(_CLOSING_S)


async def _confirm(actor: Actor, target: Target) -> None:
    """A clock that opens over the calendar has an OK of its own."""
    tagger = target.world.tagger
    for key in [key for key, label in await tagger.calendar_buttons() if values.confirms(label)][:2]:
        try:
            await actor.click(target.part(key))
        except TarsierError:
            # Unless the calendar was closing by itself.
            if key in dict(await tagger.calendar_buttons()):
                raise
        await actor.driver.runtime.sleep(_CLOSING_S)


async def _close(actor: Actor, target: Target) -> None:
    """It would cover the next field."""
    tagger = target.world.tagger

    async def is_closed() -> bool:
        return not await tagger.is_calendar_in_the_way(target.key)

    if not await actor.until(is_closed, _REDRAW_S) and not await tagger.focus(target.key):
        await actor.driver.input.press("Escape", target.world)


async def _take(actor: Actor, target: Target, step: CalendarStep) -> None:
    part = target.part(step["key"])
    if step["does"] == "choose":
        await actor.ask(part, part.world.tagger.select_options, [step["value"]])
    elif step["does"] == "type":
        await Typist(actor, part, step["value"]).search()
        await actor.ask(part, part.world.tagger.blur)
    else:
        await actor.click(part)
    await actor.driver.runtime.sleep(_TURNING_S)
