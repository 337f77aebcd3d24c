// The page can change between aiming and the arrival of the event. So the event itself is checked, and is
// stopped before the page's handlers see it if it would reach anything but its target.

import * as dom from "../dom/nodes";
import { ownTimeout } from "../dom/timers";
import { elementOf, isInItsRecord, keyOf, noteArrival, unchanged } from "../identity/registry";
import { hitAt } from "../visibility/hit-test";
import type { GuardedInput, Verdict } from "../wire";
import { isOwnHit } from "./aim";
import { boxesWith } from "./fields";
import { activeElement, hasFocus } from "./keyboard";

interface Press {
  readonly box: DOMRect;
  /** Whether the element outlasted the press itself, and was still there when another one lost the focus. */
  outlasted: boolean;
}

const POINTER_EVENTS = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "click",
  "dblclick",
  "auxclick",
  "contextmenu",
];
const KEY_EVENTS = ["keydown", "keypress", "beforeinput", "keyup"];
/** A guard that Python never collects, as after a cancelled task, must not keep a person from the page. */
const LONGEST_WATCH_MS = 5000;

let verdict: Verdict = "passed";
/** The verdict for a release that was let through although its element had gone. */
let ending: Verdict = "passed";
let watch: AbortController | null = null;

/** With a null key this is a parent of the target's frame, which no event may reach. "typing" is a run of keys. */
export function startGuard(key: number | null, device: GuardedInput): void {
  endGuard();
  const own = new AbortController();
  watch = own;
  ownTimeout(() => own.abort(), LONGEST_WATCH_MS);
  const element = key === null ? null : elementOf(key);
  let press: Press | null = null;
  const check = (event: Event) => {
    if (!event.isTrusted || (device === "typing" && event.type === "keyup")) return;
    if (verdict === "passed") {
      try {
        if (!element || key === null) verdict = "blocked";
        else if (press && device === "typing") verdict = goesOn(key, element) ? "passed" : "interrupted";
        else if (press) verdict = verdictOnRelease(event, key, element, press);
        else if (!startsWell(event, key, element)) verdict = "blocked";
        else press = { box: dom.boundingRect(element), outlasted: false };
      } catch {
        // An event that cannot be checked must not arrive.
        verdict = press ? "broken" : "blocked";
      }
    }
    if (verdict !== "passed") {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (/click|contextmenu/.test(event.type) || device === "keyboard" || device === "press") {
      if (key !== null) noteArrival(key);
      own.abort();
    }
  };
  const noteBlur = () => {
    if (press && element) press.outlasted ||= dom.isConnected(element);
  };
  for (const view of windowsAround(element)) {
    // A field commits its value just before it loses the focus.
    for (const type of ["change", "blur"]) view.addEventListener(type, noteBlur, { capture: true, signal: own.signal });
    for (const type of device === "keyboard" || device === "typing" ? KEY_EVENTS : POINTER_EVENTS) {
      view.addEventListener(type, check, { capture: true, signal: own.signal });
    }
  }
}

export function endGuard(): Verdict {
  watch?.abort();
  watch = null;
  const result = verdict === "passed" ? ending : verdict;
  [verdict, ending] = ["passed", "passed"];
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
  return KEY_EVENTS.includes(event.type) ? hasFocus(key, element) : isOwnHit(targetOf(event, element), element);
}

function goesOn(key: number, element: Element): boolean {
  const isInItsBoxes = boxesWith(element).includes(activeElement(element) as Element);
  return (hasFocus(key) || isInItsBoxes) && isInItsRecord(key);
}

function verdictOnRelease(event: Event, key: number, element: Element, press: Press): Verdict {
  if (isOwnHit(targetOf(event, element), element)) return isInItsRecord(key) ? "passed" : "broken";
  const now = dom.boundingRect(element);
  if (!dom.isConnected(element)) {
    // The page must still see the button come up, but no other control may take that for its own.
    ending = press.outlasted ? "blocked" : "vanished";
    return keyOf(targetOf(event, element) as Element) === undefined && event.type !== "click" ? "passed" : ending;
  }
  // A menu may open over the pressed button. But one that has only moved has missed its click, as when the field that
  // lost the focus shows an error above it.
  return now.width > 0 && (now.left !== press.box.left || now.top !== press.box.top) ? "blocked" : "passed";
}

function targetOf(event: Event, element: Element): Element | null {
  const target = event.composedPath()[0] as Element;
  // From outside, an event in a closed root seems to be aimed at its host.
  if (!dom.closedRoots.has(target)) return target;
  return hitAt(element, [(event as MouseEvent).clientX, (event as MouseEvent).clientY]);
}
