// Where a drag starts and where it ends.

import { fileFrom } from "../dom/files";
import { centre, height, width } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { isDeclaredRow } from "../identity/records";
import { elementOf, plainKey, textNodeOf, unchanged } from "../identity/registry";
import type { Aim, DropPlace, Refusal } from "../wire";
import { isRefusal } from "../wire";
import { outOfFrames, usable } from "./aim";
import { all, bringIntoView, Listeners, linesOf, outwardsFrom, stopEvent, viewOf } from "./basics";

const EDGE_PX = 40;
const MOST_LEVELS = 6;
const LONGEST_RETURN_MS = 2000;
const INSIDE_SHARE = 0.15;
const OUTSIDE_SHARE = 0.35;

const grabs = (element: Element) => /grab|move/.test(getComputedStyle(element).cursor);

/** See test_an_item_is_dragged_by_its_grip. */
export function gripOf(key: number): number | null {
  const element = elementOf(key);
  if (!element || /grab|move|resize/.test(getComputedStyle(element).cursor)) return null;
  if (dom.closest(element, "[draggable=true],[role=slider]")) return null;
  const isGrip = (each: Element) =>
    grabs(each) && dom.boundingRect(each).width > 0 && !grabs(each.parentElement ?? each);
  const [grip, another] = all(itemAround(element, null)).slice(0, 200).filter(isGrip);
  return grip && !another ? plainKey(grip) : null;
}

/** Keeps the release of a drag that is given up from being a click. True if the browser itself carries the load. */
export function abandonDrag(key: number): boolean {
  const element = elementOf(key);
  if (!element) return false;
  const listeners = new Listeners(LONGEST_RETURN_MS);
  listeners.add(viewOf(element), ["click"], stopEvent);
  listeners.add(viewOf(element), ["pointerdown"], listeners.remove);
  return !!dom.closest(element, "[draggable=true]");
}

/** The row, card or tab that some words belong to: test_an_item_is_dragged_by_its_grip. */
function itemAround(element: Element, other: Element | null): Element {
  const path = outwardsFrom(element, MOST_LEVELS).filter((each) => !dom.drawnWithin(other, each));
  const isLike = (a: Element, b: Element | null) =>
    !!b && dom.localName(a) === dom.localName(b) && a.classList[0] === b.classList[0];
  const isDeclared = (each: Element) =>
    isDeclaredRow(each) || dom.matches(each, "[draggable=true],[role=tab],[role=columnheader],th");
  const repeats = (each: Element) => isLike(each, dom.previousElement(each)) || isLike(each, dom.nextElement(each));
  return path.find(isDeclared) ?? path.findLast(grabs) ?? path.find(repeats) ?? element;
}

/**
 * A point on the target, or within its item at one end. `outside` gives one just beyond that end instead: a list that
 * makes room as the pointer moves has the gap there: test_drag_aims_again_as_a_list_makes_room.
 */
export function dropPoint(key: number, source: number | null, place: DropPlace, outside: boolean): Aim {
  // What is dragged may have entered the target already, and changed its words.
  const own = elementOf(key);
  const element = own?.isConnected && source !== null && dom.drawnWithin(elementOf(source), own) ? own : unchanged(key);
  if (isRefusal(element)) return element;
  const item = place === "onto" ? element : itemAround(element, source === null ? null : elementOf(source));
  // A pointer that is held near an edge makes the page scroll, so a target there is brought to the middle.
  const [, y] = centre(dom.boundingRect(item));
  bringIntoView(item, y < EDGE_PX || y > viewOf(item).innerHeight - EDGE_PX ? "center" : "nearest", "nearest");
  const words = place === "onto" ? textNodeOf(key) : undefined;
  const box = (words?.isConnected && linesOf(words)[0]) || dom.boundingRect(item);
  const point: [number, number] = [...centre(box)];
  if (place !== "onto") {
    const axis = liesInARow(item) ? 0 : 1;
    const length = axis ? height(box) : width(box);
    const reach = length / 2 + Math.min(length, 60) * (outside ? OUTSIDE_SHARE : -INSIDE_SHARE);
    const isReversed = !axis && getComputedStyle(item).direction === "rtl";
    point[axis] += (place === "after") !== isReversed ? reach : -reach;
  }
  return outOfFrames(dom.ownerDocument(item), point, false);
}

/** See test_an_item_is_dragged_by_its_grip. */
function liesInARow(item: Element): boolean {
  const box = dom.boundingRect(item);
  const isBeside = ({ width, top, left }: DOMRect) =>
    width > 0 && Math.abs(top - box.top) < 4 && Math.abs(left - box.left) > box.width / 3;
  return [dom.previousElement(item), dom.nextElement(item)].some((each) => each && isBeside(dom.boundingRect(each)));
}

/** Drops files as a file manager does. False if nothing there takes them. */
export function dropFiles(key: number, files: [name: string, type: string, base64: string][]): boolean | Refusal {
  const element = usable(key);
  if (isRefusal(element)) return element;
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(fileFrom(file));
  const [clientX, clientY] = centre(dom.boundingRect(element));
  const isTaken = (type: string) =>
    !element.dispatchEvent(
      new DragEvent(type, { dataTransfer, clientX, clientY, bubbles: true, cancelable: true, composed: true }),
    );
  isTaken("dragenter");
  const takesThem = isTaken("dragover");
  isTaken(takesThem ? "drop" : "dragleave");
  return takesThem;
}
