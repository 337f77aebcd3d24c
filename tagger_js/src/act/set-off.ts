// What an action has set off that is still to come: test_a_step_waits_for_what_it_set_off.
import * as dom from "../dom/nodes";
import type { PendingWork } from "../dom/timers";
import { ASKS_FOR_WORK, pageFrameCount, pageTimerCount, TELLS_OF_WORK } from "../dom/timers";
import { all, Listeners } from "./basics";

const LONGEST_WATCH_MS = 60_000;
const SCROLL_PAUSE_MS = 50;
/** Any button fades under the pointer, and nothing waits for that. */
const ONLY_PAINTS = /color|shadow|outline|fill|stroke|decoration|background/;

export class SetOff {
  /** Whether a field has taken input, or something has scrolled. */
  hasReacted = false;
  private readonly listeners = new Listeners(LONGEST_WATCH_MS);
  private readonly untracedBefore = untraced(traced(true));
  private readonly animationsBefore = new Set(animationsIn(rootsIn(document)));
  /** Unless the page prevents them, these end in a navigation, a new tab or a download. */
  private readonly departures: Event[] = [];
  private readonly startedAt = performance.now();
  private scrolledAt = -Infinity;

  constructor() {
    this.listeners.add(window, ["input", "scroll"], ({ type }) => {
      this.hasReacted = true;
      if (type === "scroll") this.scrolledAt = performance.now();
    });
    this.listeners.add(window, ["click", "auxclick", "submit"], (event) => {
      const isLink = (each: EventTarget) => each instanceof Element && dom.matches(each, ":any-link:not([href^='#'])");
      if (event.type === "submit" || event.composedPath().some(isLink)) this.departures.push(event);
    });
    this.listeners.add((window as { navigation?: EventTarget }).navigation, ["navigate"], (event) => {
      if (!(event as NavigateEvent).destination.sameDocument) this.departures.push(event);
    });
  }

  /** How long it is until the next of it happens. Zero where that cannot be told. */
  nextMs(): number {
    const work = traced(true);
    if (!work) return 0;
    const roots = rootsIn(document);
    const isUnsure =
      performance.now() - this.startedAt > LONGEST_WATCH_MS ||
      untraced(work) !== this.untracedBefore ||
      this.departures.some((event) => !event.defaultPrevented) ||
      performance.now() - this.scrolledAt < SCROLL_PAUSE_MS ||
      roots.some((root) => dom.findAll(root, "iframe,frame").length > 0);
    if (isUnsure) return 0;
    const ends = animationsIn(roots).flatMap((each) => (this.animationsBefore.has(each) ? [] : timeLeftOf(each)));
    return Math.min(work.nextMs, ...ends);
  }

  end(): void {
    this.listeners.remove();
    traced(false);
  }
}

function traced(isActing: boolean): PendingWork | undefined {
  let work: PendingWork | undefined;
  const hear = (event: Event) => {
    work = JSON.parse((event as CustomEvent<string>).detail);
  };
  addEventListener(TELLS_OF_WORK, hear);
  dispatchEvent(new CustomEvent(ASKS_FOR_WORK, { detail: isActing }));
  removeEventListener(TELLS_OF_WORK, hear);
  return work;
}

/** A page can start a timer past the trace, through a function that it took hold of earlier. */
const untraced = (work: PendingWork | undefined) => pageTimerCount() + pageFrameCount() - (work?.started ?? 0);

const timeLeftOf = ({ effect, currentTime, playbackRate }: Animation) =>
  playbackRate === 1 ? Math.max(1, Number(effect?.getComputedTiming().endTime) - Number(currentTime)) : 0;

function rootsIn(root: Document | ShadowRoot): (Document | ShadowRoot)[] {
  const inner = all(root).flatMap((each) => dom.shadowRootOf(each) ?? []);
  return [root, ...inner.flatMap(rootsIn)];
}

/** Those at whose end a page may go on. */
function animationsIn(roots: (Document | ShadowRoot)[]): Animation[] {
  const isFeedback = (each: Animation) =>
    each instanceof CSSTransition &&
    ONLY_PAINTS.test(each.transitionProperty) &&
    dom.matches((each.effect as KeyframeEffect).target as Element, ":hover,:focus");
  const ends = (each: Animation) =>
    each.playState === "running" && each.effect?.getComputedTiming().endTime !== Infinity;
  const every = roots.flatMap((root) => Object.getPrototypeOf(root).getAnimations.call(root) as Animation[]);
  return every.filter((each) => ends(each) && !isFeedback(each));
}
