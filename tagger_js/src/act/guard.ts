// The page can change between aiming and the arrival of the event. So the event itself is checked, and is
// stopped before the page's handlers see it if it would reach anything but its target.

import * as dom from "../dom/nodes";
import { elementOf, isInItsRecord, keyOf, noteArrival, unchanged } from "../identity/registry";
import { hitAt } from "../visibility/hit-test";
import type { GuardedInput, Verdict } from "../wire";
import { noteInput } from "./activity";
import { isOwnHit } from "./aim";
import { Listeners, stopEvent, viewOf } from "./basics";
import { boxesWith } from "./fields";
import { activeElement, hasFocus } from "./keyboard";

interface Press {
  readonly box: DOMRect;
  /** Whether the element outlasted the press itself, and was still there when another one lost the focus. */
  outlasted: boolean;
}

const CLICK_EVENTS = ["click", "dblclick", "auxclick", "contextmenu"];
const POINTER_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", ...CLICK_EVENTS];
const KEY_EVENTS = ["keydown", "keypress", "beforeinput", "keyup"];
const LONGEST_WATCH_MS = 5000;

let verdict: Verdict = "passed";
/** The verdict for a release that was let through although its element had gone. */
let verdictOnceGone: Verdict = "passed";
let listeners: Listeners | undefined;

/** With a null key this is a parent of the target's frame, which no event may reach. */
export function startGuard(key: number | null, device: GuardedInput): void {
  endGuard();
  const own = new Listeners(LONGEST_WATCH_MS);
  listeners = own;
  const element = key === null ? null : elementOf(key);
  if (element) noteInput(element);
  let press: Press | null = null;
  const check = (event: Event) => {
    if (!event.isTrusted || (device === "typing" && event.type === "keyup")) return;
    if (verdict === "passed") {
      try {
        if (!element || key === null) verdict = "blocked";
        else if (press && device === "typing") verdict = keepsTheFocus(key, element) ? "passed" : "interrupted";
        else if (press) verdict = verdictOnRelease(event, key, element, press);
        else if (!reachesItsTarget(event, key, element)) verdict = "blocked";
        else press = { box: dom.boundingRect(element), outlasted: false };
      } catch {
        // An event that cannot be checked must not arrive.
        verdict = press ? "broken" : "blocked";
      }
    }
    if (verdict !== "passed") stopEvent(event);
    else if (CLICK_EVENTS.includes(event.type) || device === "keyboard" || device === "press") {
      if (key !== null) noteArrival(key);
      own.remove();
    }
  };
  const noteBlur = () => {
    if (press && element) press.outlasted ||= dom.isConnected(element);
  };
  for (const view of windowsAround(element)) {
    // A field commits its value just before it loses the focus: test_click_lands_although_the_blur_redraws_its_list.
    own.add(view, ["change", "blur"], noteBlur);
    own.add(view, device === "keyboard" || device === "typing" ? KEY_EVENTS : POINTER_EVENTS, check);
  }
}

export function endGuard(): Verdict {
  listeners?.remove();
  const result = verdict === "passed" ? verdictOnceGone : verdict;
  [verdict, verdictOnceGone] = ["passed", "passed"];
  return result;
}

export function windowsAround(element: Element | null): Window[] {
  const views: Window[] = [window];
  for (let at = element; at && dom.ownerDocument(at) !== document; ) {
    const view = viewOf(at);
    if (view) views.push(view);
    at = view?.frameElement ?? null;
  }
  return views;
}

function reachesItsTarget(event: Event, key: number, element: Element): boolean {
  if (unchanged(key) !== element) return false;
  return KEY_EVENTS.includes(event.type) ? hasFocus(key, element) : isOwnHit(targetOf(event, element), element);
}

function keepsTheFocus(key: number, element: Element): boolean {
  const isInItsBoxes = boxesWith(element).includes(activeElement(element) as Element);
  return (hasFocus(key) || isInItsBoxes) && isInItsRecord(key);
}

function verdictOnRelease(event: Event, key: number, element: Element, press: Press): Verdict {
  if (isOwnHit(targetOf(event, element), element)) return isInItsRecord(key) ? "passed" : "broken";
  const now = dom.boundingRect(element);
  if (!dom.isConnected(element)) {
    // No other control may take the release for its own: test_option_that_acts_on_the_press_and_goes_is_done.
    verdictOnceGone = press.outlasted ? "blocked" : "vanished";
    return keyOf(targetOf(event, element) as Element) === undefined && event.type !== "click"
      ? "passed"
      : verdictOnceGone;
  }
  // A menu may open over the pressed button. But one that has only moved has missed its click:
  // test_click_lands_although_the_pointer_itself_changes_the_page.
  return now.width > 0 && (now.left !== press.box.left || now.top !== press.box.top) ? "blocked" : "passed";
}

function targetOf(event: Event, element: Element): Element | null {
  const target = event.composedPath()[0] as Element;
  // From outside, an event in a closed root seems to be aimed at its host.
  if (!dom.closedRoots.has(target)) return target;
  return hitAt(element, [(event as MouseEvent).clientX, (event as MouseEvent).clientY]);
}
