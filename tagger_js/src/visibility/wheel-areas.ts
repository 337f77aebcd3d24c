// A box that hides its overflow may still scroll: its page moves the content by script when the wheel turns.

import { boundingRect, drawnParent, firstElement, nextElement } from "../dom/nodes";
import type { Side } from "./undrawn";

/** Elements that listen for the wheel, as the driver tells, and boxes that an action has seen follow it. */
export const wheelListeners = new WeakSet<Element>();
export const wheelFollowers = new WeakSet<Element>();

export const LOWEST_AREA_PX = 50;
const SLACK_PX = 4;
const MOST_WRAPPERS = 3;

export function isWheelArea(box: Element): boolean {
  if (wheelFollowers.has(box)) return true;
  return (wheelListeners.has(box) || wheelListeners.has(drawnParent(box) ?? box)) && overflowsInFlow(box);
}

/** A map overflows and listens too, but lays all that it shows out of the flow. */
export function overflowsInFlow(box: Element): boolean {
  const isInFlow = (each: Element) => !/absolute|fixed/.test(getComputedStyle(each).position);
  return (
    box.clientHeight >= LOWEST_AREA_PX &&
    hiddenSides(box).length > 0 &&
    firstChildrenOf(box).some((each) => isInFlow(each) && boundingRect(each).height > 0)
  );
}

export function firstChildrenOf(parent: Element, most = 5): Element[] {
  const children: Element[] = [];
  for (let at = firstElement(parent); at && children.length < most; at = nextElement(at)) children.push(at);
  return children;
}

/** How far its content reaches above and below it, whether that is scrolled, shifted or transformed. */
export function overhangOf(box: Element): [above: number, below: number] {
  const { top, bottom, height } = boundingRect(box);
  let at: Element | undefined = box;
  for (let depth = 0; at && depth < MOST_WRAPPERS; depth++) {
    at = firstChildrenOf(at).find((each) => boundingRect(each).height > 0.9 * height);
    const content = at && boundingRect(at);
    if (content && top - content.top > box.scrollTop + SLACK_PX) return [top - content.top, content.bottom - bottom];
  }
  return [box.scrollTop, box.scrollHeight - box.clientHeight - box.scrollTop];
}

export function hiddenSides(box: Element): Side[] {
  const overhang = overhangOf(box);
  return (["above", "below"] as const).filter((_, at) => (overhang[at] as number) > SLACK_PX);
}

/** Setting `scrollTop` would put such content out of step with its page. */
export const isShifted = (box: Element) =>
  overhangOf(box)[0] !== box.scrollTop ||
  firstChildrenOf(box).some(
    (each) => boundingRect(each).height > box.clientHeight && getComputedStyle(each).transform !== "none",
  );
