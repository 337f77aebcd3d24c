// The page can change between aiming and the arrival of the event. So the event itself is checked, and is
// stopped before the page's handlers see it if it would reach anything but its target.
import { isOwnHit } from "./aim";
import * as dom from "./dom";
import { hitAt } from "./hits";
import { hasFocus } from "./keyboard";
import { elementOf, hasKey, isInItsRow, unchanged } from "./registry";

/** "blocked": no click or key arrived, so try again. "broken": the press landed, but the page changed before the release. */
export type Verdict = "passed" | "blocked" | "broken";

const POINTER_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"];
const KEY_EVENTS = ["keydown", "keypress", "beforeinput", "keyup"];
/** A guard that Python never collects, as after a cancelled task, must not keep a person from the page. */
const LONGEST_WATCH_MS = 5000;

let verdict: Verdict = "passed";
let watch: AbortController | null = null;

/** With a null key this is a parent of the target's frame, which no event may reach. */
export function arm(key: number | null, device: "pointer" | "keyboard" | "press"): void {
  disarm();
  const own = new AbortController();
  watch = own;
  setTimeout(() => own.abort(), LONGEST_WATCH_MS);
  const element = key === null ? null : elementOf(key);
  let pressedAt: DOMRect | null = null;
  const check = (event: Event) => {
    if (!event.isTrusted) return;
    if (verdict === "passed") {
      if (!element || key === null) verdict = "blocked";
      else if (pressedAt) verdict = verdictOnRelease(event, key, element, pressedAt);
      else if (startsWell(event, key, element)) pressedAt = dom.boundingRect(element);
      else verdict = "blocked";
    }
    if (verdict !== "passed") {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" || device !== "pointer") own.abort();
  };
  for (const view of windowsAround(element)) {
    for (const type of device === "keyboard" ? KEY_EVENTS : POINTER_EVENTS) {
      view.addEventListener(type, check, { capture: true, signal: own.signal });
    }
  }
}

export function disarm(): Verdict {
  watch?.abort();
  watch = null;
  const result = verdict;
  verdict = "passed";
  return result;
}

export function windowsAround(element: Element | null): Window[] {
  const views: Window[] = [window];
  for (let at = element; at && dom.ownerDocument(at) !== document; ) {
    const view = dom.windowOf(dom.ownerDocument(at));
    if (view) views.push(view);
    at = view?.frameElement ?? null;
  }
  return views;
}

function startsWell(event: Event, key: number, element: Element): boolean {
  if (unchanged(key) !== element) return false;
  return KEY_EVENTS.includes(event.type) ? hasFocus(key) : isOwnHit(targetOf(event, element), element);
}

function verdictOnRelease(event: Event, key: number, element: Element, pressedAt: DOMRect): Verdict {
  if (isOwnHit(targetOf(event, element), element)) return isInItsRow(key) ? "passed" : "broken";
  // A menu may open over the pressed button, or the button may go. But one that has only moved has missed its click,
  // as when the field that lost the focus shows an error above it.
  const now = dom.boundingRect(element);
  const moved = now.width > 0 && (now.left !== pressedAt.left || now.top !== pressedAt.top);
  if (moved) return "blocked";
  const gone = !dom.isConnected(element);
  return gone && hasKey(targetOf(event, element) as Element) && event.type !== "click" ? "broken" : "passed";
}

function targetOf(event: Event, element: Element): Element | null {
  const target = event.composedPath()[0] as Element;
  // From outside, an event in a closed root seems to be aimed at its host.
  if (!dom.closedRoots.has(target)) return target;
  return hitAt(element, [(event as MouseEvent).clientX, (event as MouseEvent).clientY]);
}
