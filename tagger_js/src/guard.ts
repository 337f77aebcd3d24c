// The page can change between aiming and the arrival of the event. So the event itself is checked, and is
// stopped before the page's handlers see it if it would reach anything but its target.
import { isOwnHit } from "./aim";
import * as dom from "./dom";
import { hitAt } from "./hits";
import { hasFocus } from "./keyboard";
import { elementOf, hasKey, isInItsRow, unchanged } from "./registry";

/** "blocked": nothing happened. "broken": the press landed, but the page changed before the release. */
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
  let started = false;
  const check = (event: Event) => {
    if (!event.isTrusted) return;
    if (verdict === "passed") {
      const right =
        element && key !== null && (started ? endsWell(event, key, element) : startsWell(event, key, element));
      if (!right) verdict = started ? "broken" : "blocked";
      started = true;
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

/** A menu may open under the pressed button. Another tagged control that slides under it is no such thing. */
function endsWell(event: Event, key: number, element: Element): boolean {
  const target = targetOf(event, element);
  if (isOwnHit(target, element)) return isInItsRow(key);
  if (event.type === "click" || dom.drawnWithin(element, target as Element)) return true;
  for (let at = target; at; at = dom.drawnParent(at)) if (hasKey(at)) return dom.drawnWithin(element, at);
  return true;
}

function targetOf(event: Event, element: Element): Element | null {
  const target = event.composedPath()[0] as Element;
  // From outside, an event in a closed root seems to be aimed at its host.
  if (!dom.closedRoots.has(target)) return target;
  return hitAt(element, [(event as MouseEvent).clientX, (event as MouseEvent).clientY]);
}
