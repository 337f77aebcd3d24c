"""Waits for what an action has set off, and no longer."""

import contextlib
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.effects import Effects
from tarsier_py._base.errors import DocumentGoneError, TarsierError
from tarsier_py._diff.noise import without_focus
from tarsier_py._drivers.base import in_top
from tarsier_py._drivers.wire import WireActivity, WireEffects
from tarsier_py._layout.notation import comparable
from tarsier_py._tree.outline import Outline
from tarsier_py._tree.words import folded, mentions, phrases

_POLL_S = 0.05
# A page is at rest once its text has stayed the same for this long. One that has started a timer and shown nothing
# yet is given longer, since that is how a search box waits for the last key:
# test_waits_for_a_debounce_and_for_a_blank_app.
_QUIET_S, _PATIENCE_S = 0.3, 1.0
# A timer that is due this soon after the quiet time is waited for too.
_SLACK_S = 0.15
# A menu may wait this long to be sure that the pointer is not just passing.
_HOVER_PATIENCE_S = 2.0
_LONGEST_WAIT_S = 600
_CLOCK, _NUMBER = re.compile(r"\d\d?:\d\d:\d\d(?:\.\d+)?"), re.compile(r"[\d,.]+")
_GOES_ON = re.compile(r"(?:\.\.\.|…|\d ?/ ?\d+|\d ?%)\W*$")
_LONGEST_BUSY_LINE = 50
# A button may swell under the pointer.
_LEAST_MOVES_PX = {"drag": 1, "press": 1, "click": 16}


@dataclass(frozen=True)
class Activity:
    """What a page did besides changing its text."""

    is_at_rest: bool
    notices: tuple[str, ...] = ()
    """What toasts and live regions have shown since the last call, whether or not they still do."""
    restless_words: frozenset[str] = frozenset()
    """The words of clocks, tickers and carousels, for `Snapshot.diff` to ignore."""
    gone_notices: tuple[str, ...] = ()
    """Those of the notices that no longer show where they did."""
    effects: tuple[str, ...] = ()
    """Sentences on what the last action selected or formatted, and on what a drag moved or resized."""
    movement: tuple[str, ...] = ()
    """What moved or was resized at a click or a key. New text does that too, so it is news only if none came."""


def check_seconds(seconds: object) -> None:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 <= seconds <= _LONGEST_WAIT_S:
        raise TarsierError(f"seconds must be a number from 0 to {_LONGEST_WAIT_S}, not {seconds!r:.40}.")


async def settle(actor: Actor, seconds: float, last_action: str = "") -> Activity:
    check_seconds(seconds)
    actor.driver.watch_requests()
    patience_s = _HOVER_PATIENCE_S if last_action == "hover" else _PATIENCE_S
    is_at_rest = bool(seconds) and await _comes_to_rest(actor, seconds, last_action == "fill", patience_s)
    last = await _activity(actor, is_last=True)
    notices = tuple(map(actor.secrets.hidden, last["notices"]))
    gone = tuple(map(actor.secrets.hidden, last["goneNotices"]))
    effects, movement = await _effects(actor, wire, last_action) if (wire := last.get("effects")) else ((), ())
    return Activity(is_at_rest, notices, frozenset(" ".join(last["tickerWords"]).split()), gone, effects, movement)


async def _effects(actor: Actor, wire: WireEffects, action: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    text = actor.outline_before.said
    if wire["selection"] or wire["formatting"]:
        with contextlib.suppress(DocumentGoneError):
            async with actor.time_limit():
                text = (await actor.read())._outline.said
    effects = Effects(wire, text)
    movement = tuple(effects.movement(_LEAST_MOVES_PX[action])) if action in _LEAST_MOVES_PX else ()
    editing = tuple(effects.editing()) if action in ("click", "press", "drag", "select") else ()
    return (movement + editing, ()) if action == "drag" else (editing, movement)


async def _comes_to_rest(actor: Actor, seconds: float, after_typing: bool, patience_s: float) -> bool:
    start = changed_at = time.monotonic()
    last: str | None = None
    before = " ".join(_passages_of(actor.outline_before))
    has_answered, last_off_screen = False, ""
    while time.monotonic() < start + seconds:
        now = await _activity(actor, is_last=False)
        asked_at = time.monotonic()
        screen = await _screen(actor)
        text = None if screen is None else "\n".join(_passages_of(screen))
        ticker_words = set(" ".join(now["tickerWords"]).split())
        if last is None and text is not None and before and not after_typing:
            has_answered = _has_new_words(text, before, ticker_words, now)
        if (
            text is None
            or last is None
            or _steady_words(text, ticker_words, now) != _steady_words(last, ticker_words, now)
        ):
            has_answered |= last is not None
            changed_at = time.monotonic()
        elif _steady_words(now["offScreen"], ticker_words, now) != _steady_words(last_off_screen, ticker_words, now):
            changed_at = time.monotonic()
        last, last_off_screen = text, now["offScreen"]
        quiet_at = changed_at + (patience_s if now["hasTimers"] and not has_answered else _QUIET_S)
        if now["nextMs"] and asked_at + now["nextMs"] / 1000 <= quiet_at + _SLACK_S:
            is_over = False
        else:
            # A page that has reacted, and is known to have nothing due, need not sit the quiet time out.
            is_over = bool(now["nextMs"] and (has_answered or now["hasReacted"])) or time.monotonic() >= quiet_at
        is_pending = actor.driver.requests is not None and actor.driver.requests.are_pending
        if is_over and not is_pending and not now["isBusy"] and not _is_starting(screen, before, now):
            return True
        await actor.driver.runtime.sleep(_POLL_S)
    return False


def _passages_of(outline: Outline) -> list[str]:
    """Each passage without tags. The screen has remarks of its own, and the focus moves with any click."""
    passages = (each.stretches for each in outline.tree.passages if not each.is_remark)
    return [" ".join(without_focus(each)._replace(tag="").printed for each in stretches) for stretches in passages]


def _has_new_words(screen: str, page: str, ticker_words: set[str], now: WireActivity) -> bool:
    """The edge of the screen may cut a word."""
    known = set(page.split())
    return any(word not in known and word.strip("…()") not in page for word in _steady_words(screen, ticker_words, now))


def _steady_words(text: str, ticker_words: set[str], now: WireActivity) -> list[str]:
    """In a new document nothing was seen to tick before, and a number that changes is taken to."""
    return [
        word for word in (_CLOCK if now["isAfterAction"] else _NUMBER).sub("", text).split() if word not in ticker_words
    ]


def _is_starting(screen: Outline | None, before: str, now: WireActivity) -> bool:
    if screen is None or not screen.lines:
        return screen is None or now["mayFill"]
    # A button may be called "Saving", and shows no work by that.
    plain = (each.words for each in screen.tree.passages if not each.stretches[0].tag)
    return any(says_busy(words) and words.strip() not in before for words in (*plain, *now["offScreen"].splitlines()))


def says_busy(line: str) -> bool:
    """Words such as "Loading" alone, or in a short line that trails off or shows its progress."""
    if len(line := line.strip()) > _LONGEST_BUSY_LINE:
        return False
    if _GOES_ON.search(line):
        return mentions(line, "busy")
    return not re.search(r"[\d:?]", line) and folded(line) in phrases("busy")


async def _activity(actor: Actor, *, is_last: bool) -> WireActivity:
    async with actor.time_limit():
        return await in_top(actor.driver, lambda top: top.tagger.activity(is_last))


async def _screen(actor: Actor) -> Outline | None:
    with contextlib.suppress(DocumentGoneError):
        return (await actor.read("viewport"))._outline
    return None


async def wait_for(actor: Actor, read: Callable[[], Awaitable[str]], text: str, gone: bool, seconds: float) -> None:
    check_seconds(seconds)
    if not isinstance(text, str) or not (wanted := comparable(text)):
        raise TarsierError(f"Give the words to wait for, not {text!r:.40}.")
    give_up_at = time.monotonic() + seconds
    while (wanted in comparable(await read())) == gone:
        if time.monotonic() >= give_up_at:
            state = "still shows" if gone else "has not shown"
            raise TarsierError(f'"{text[:100]}" {state} after {seconds:g} s. Wait longer, or read the page to see why.')
        await actor.driver.runtime.sleep(2 * _POLL_S)
