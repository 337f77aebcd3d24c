// Finds out by trying which boxes follow the wheel, since a listener may be anywhere above them.

import { centre } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { nextFrame } from "../dom/timers";
import { elementOf } from "../identity/registry";
import {
  firstChildrenOf,
  hiddenSides,
  isWheelArea,
  LOWEST_AREA_PX,
  overflowsInFlow,
  overhangOf,
  wheelFollowers,
} from "../visibility/wheel-areas";
import { all, drawnText, outwardsFrom, viewOf } from "./basics";

const NOTCH_PX = 100;
const FRAMES_TO_ANSWER = 4;
const LEAST_ROWS = 4;
const MOST_TRIED = 6;
const HOLD_MS = 2000;

export const hidesOverflow = (box: Element) => /hidden|clip/.test(getComputedStyle(box).overflowY);

/** Adds to `wheelFollowers`. Of boxes within one another, the innermost gets the credit. */
export async function tryTheWheel(boxes: Element[]): Promise<void> {
  const depth = (box: Element) => outwardsFrom(box).length;
  const likely = boxes
    .filter(mayFollow)
    .sort((a, b) => b.clientHeight - a.clientHeight || depth(a) - depth(b))
    .slice(0, MOST_TRIED);
  const found: Element[] = [];
  for (const box of likely.reverse()) {
    if (found.some((inner) => dom.drawnWithin(inner, box))) continue;
    // Each turn is taken back. At its lower end, only the second one moves it.
    const [down, up] = [await turn(box, 1), await turn(box, -1)];
    if (up && (down || (await turn(box, 1)))) found.push(box);
  }
  for (const box of found) wheelFollowers.add(box);
}

function mayFollow(box: Element): boolean {
  if (box.clientHeight < LOWEST_AREA_PX || dom.matches(box, "html,body") || !hidesOverflow(box)) return false;
  if (isWheelArea(box) || dom.find(box, "canvas")) return false;
  if (overflowsInFlow(box)) return true;
  const rows = rowsOf(box);
  // One that draws only the rows which fit has no overflow at all.
  const isFull = rows.reduce((sum, row) => sum + dom.boundingRect(row).height, 0) > 0.8 * box.clientHeight;
  return rows.length > 0 && (isFull || hiddenSides(box).length > 0);
}

/** The first like siblings with words, if they stand one under another, as the parts of a map do not. */
function rowsOf(box: Element): Element[] {
  for (const list of [box, ...all(box).slice(0, 40)]) {
    const children = firstChildrenOf(list, 100);
    const middle = children[children.length >> 1];
    if (!middle || children.length < LEAST_ROWS || !/\S/.test(dom.textContent(list) ?? "")) continue;
    const { left, top } = dom.boundingRect(middle);
    const isUnder = (each: Element) => dom.boundingRect(each).left === left && dom.boundingRect(each).top !== top;
    const rows = children.filter((each) => each === middle || isUnder(each));
    if (rows.length >= LEAST_ROWS) return rows;
  }
  return [];
}

/** A made-up event scrolls nothing by itself, so whatever moves was moved by the page. */
async function turn(box: Element, way: 1 | -1): Promise<boolean> {
  const state = () => `${Math.round(overhangOf(box)[0])} ${drawnText(box)}`;
  const [before, [clientX, clientY]] = [state(), centre(dom.boundingRect(box))];
  const init = { deltaY: way * NOTCH_PX, clientX, clientY, bubbles: true, cancelable: true, composed: true };
  (rowsOf(box)[0] ?? box).dispatchEvent(new WheelEvent("wheel", init));
  for (let frame = 0; frame < FRAMES_TO_ANSWER && state() === before; frame++) await nextFrame();
  return state() !== before;
}

const heldUntil = new WeakMap<Element, number>();

/** Not every page keeps the wheel from also scrolling what lies around its box. */
export async function holdSurroundingsStill(key: number): Promise<void> {
  const box = elementOf(key);
  if (!box || !isWheelArea(box) || performance.now() < (heldUntil.get(box) ?? 0)) return;
  heldUntil.set(box, performance.now() + HOLD_MS / 2);
  const stop = (event: Event) => event.composedPath().includes(box) && event.preventDefault();
  viewOf(box).addEventListener("wheel", stop, { passive: false, signal: AbortSignal.timeout(HOLD_MS) });
  // The thread that scrolls learns of a listener with the next frame.
  await nextFrame();
  await nextFrame();
}

/** What a turn of the wheel at a point could move. Null where only pixels can tell. */
export function layoutAt([x, y]: readonly [number, number]): string | null {
  const hit = dom.elementAt(document, x, y);
  const drawn = all(document, "canvas,iframe,embed,object").map(dom.boundingRect);
  if (
    !hit ||
    dom.shadowRootOf(hit) ||
    drawn.some((box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom)
  )
    return null;
  const parts = [hit, ...all(hit).slice(0, 200)].map(dom.boundingRect).map((box) => [box.top, box.left, box.height]);
  // A clock goes on by itself.
  return `${parts} ${drawnText(dom.drawnParent(hit) ?? hit)
    .replace(/\d+:[\d:]+/g, "")
    .slice(0, 2000)}`;
}
