"""Waits for what an action has set off, and no longer."""

import contextlib
import functools
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from tarsier_py._actions.actor import Actor
from tarsier_py._actions.effects import Effects
from tarsier_py._base.errors import DocumentGoneError, TarsierError
from tarsier_py._diff.noise import without_focus
from tarsier_py._drivers.base import in_top
from tarsier_py._drivers.wire import WireActivity, WireEffects
from tarsier_py._layout.notation import comparable
from tarsier_py._tree.outline import Outline
from tarsier_py._tree.words import folded, mentions, phrases

_POLL_S, _QUICK_POLL_S, _LONGEST_BLIND_S = 0.08, 0.02, 0.25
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
    give_up_at, requests = time.monotonic() + seconds, actor.driver.requests
    watch = _Watch(" ".join(_passages_of(actor.outline_before)), after_typing, patience_s)

    def is_held_up(now: WireActivity, asked_at: float) -> bool:
        is_due = bool(now["nextMs"]) and asked_at + now["nextMs"] / 1000 <= watch.quiet_at(now) + _SLACK_S
        return is_due or now["isBusy"] or (requests is not None and requests.are_pending)

    while time.monotonic() < give_up_at:
        now, asked_at = await _activity(actor, is_last=False), time.monotonic()
        # A read takes the processor from the page, so most are spared while none could end the wait.
        if not (now["nextMs"] and asked_at < watch.seen_at + _LONGEST_BLIND_S and is_held_up(now, asked_at)):
            watch.see(screen := await _screen(actor), now)
            # A page that has reacted, and is known to have nothing due, need not sit the quiet time out.
            is_sure = now["nextMs"] and requests is not None and not requests.may_answer_unseen
            is_done = is_sure and (watch.has_answered or now["hasReacted"])
            is_over = is_done or time.monotonic() >= watch.quiet_at(now)
            if is_over and not is_held_up(now, asked_at) and not _is_starting(screen, watch.before, now):
                return True
        await actor.driver.runtime.sleep(_QUICK_POLL_S if now["nextMs"] else _POLL_S)
    return False


@dataclass
class _Watch:
    """When the text last changed, and whether it has answered the action."""

    before: str
    after_typing: bool
    patience_s: float
    has_answered: bool = False
    seen_at: float = 0
    _changed_at: float = field(default_factory=time.monotonic)
    _last: str | None = None
    _last_off_screen: str = ""

    def quiet_at(self, now: WireActivity) -> float:
        return self._changed_at + (self.patience_s if now["hasTimers"] and not self.has_answered else _QUIET_S)

    def see(self, screen: Outline | None, now: WireActivity) -> None:
        text, last = None if screen is None else "\n".join(_passages_of(screen)), self._last
        steady = functools.partial(_steady_words, now=now)
        if last is None and text is not None and self.before and not self.after_typing:
            self.has_answered = _has_new_words(text, self.before, now)
        if text is None or last is None or steady(text) != steady(last):
            self.has_answered |= last is not None
            self._changed_at = time.monotonic()
        elif steady(now["offScreen"]) != steady(self._last_off_screen):
            self._changed_at = time.monotonic()
        self._last, self._last_off_screen, self.seen_at = text, now["offScreen"], time.monotonic()


def _passages_of(outline: Outline) -> list[str]:
    """Each passage without tags. The screen has remarks of its own, and the focus moves with any click."""
    passages = (each.stretches for each in outline.tree.passages if not each.is_remark)
    return [" ".join(without_focus(each)._replace(tag="").printed for each in stretches) for stretches in passages]


def _has_new_words(screen: str, page: str, now: WireActivity) -> bool:
    """The edge of the screen may cut a word."""
    known = set(page.split())
    return any(word not in known and word.strip("…()") not in page for word in _steady_words(screen, now))


def _steady_words(text: str, now: WireActivity) -> list[str]:
    """In a new document nothing was seen to tick before, and a number that changes is taken to."""
    ticker_words = set(" ".join(now["tickerWords"]).split())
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
