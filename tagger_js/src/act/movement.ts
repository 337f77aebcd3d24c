// What an action moved or resized: its target, the boxes around that, and their neighbours.

import * as dom from "../dom/nodes";
import { isFixed, outwardsFrom } from "./basics";

type Place = readonly [left: number, top: number, width: number, height: number];

const MOST_LEVELS = 5;
const MOST_RESIZED = 2;

export class Movement {
  private readonly places = new Map<Element, Place>();

  constructor(private readonly target: Element) {
    for (const at of outwardsFrom(target, MOST_LEVELS)) {
      if (dom.matches(at, "body,html")) break;
      for (const each of [at, dom.previousElement(at), dom.nextElement(at)])
        if (each) this.places.set(each, placeOf(each));
    }
  }

  /** How far the target has gone right and down. */
  shift(): [right: number, down: number] {
    const [before, now] = [this.places.get(this.target), placeOf(this.target)];
    // A sticky box moves whenever the page is scrolled.
    const sticks = outwardsFrom(this.target).some((each) => getComputedStyle(each).position === "sticky");
    if (!before || !shows(before) || !shows(now) || sticks) return [0, 0];
    return [Math.round(now[0] - before[0]), Math.round(now[1] - before[1])];
  }

  /** The innermost come first, and one that only wraps them is left out. */
  resized(): [element: Element, before: number[], now: number[]][] {
    const found: [Element, number[], number[]][] = [];
    for (const [element, place] of this.places) {
      const [before = [], now = []] = [place, placeOf(element)].map((each) => each.slice(2).map(Math.round));
      const wraps = found.some(([inner]) => dom.drawnWithin(inner, element));
      if (!wraps && ![...before, ...now].includes(0) && before.join() !== now.join())
        found.push([element, before, now]);
    }
    return found.slice(0, MOST_RESIZED);
  }
}

const shows = ([, , width, height]: Place) => width > 0 && height > 0;

/** As if nothing were scrolled, since aiming scrolls. */
function placeOf(element: Element): Place {
  let { left, top, width, height } = dom.boundingRect(element);
  for (const at of outwardsFrom(element)) {
    if (at !== element) [left, top] = [left + at.scrollLeft, top + at.scrollTop];
    if (isFixed(at)) break;
  }
  return [left, top, width, height];
}
