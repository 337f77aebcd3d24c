// Where a drag starts and where it ends.

import { centre, height, width } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { ownTimeout } from "../dom/timers";
import { isDeclaredRow } from "../identity/records";
import { elementOf, plainKey, textNodeOf, unchanged } from "../identity/registry";
import type { Aim, DropPlace, Refusal } from "../wire";
import { isRefusal } from "../wire";
import { linesOf, outOfFrames, usable } from "./aim";

const EDGE_PX = 40;
const MOST_LEVELS = 6;
const LONGEST_RETURN_MS = 2000;
const INSIDE_SHARE = 0.15;
const OUTSIDE_SHARE = 0.35;

/** The grip of an item that can be moved only by that. */
export function gripOf(key: number): number | null {
  const element = elementOf(key);
  const grabs = (each: Element) => /grab|move/.test(getComputedStyle(each).cursor);
  if (
    !element ||
    grabs(element) ||
    /resize/.test(getComputedStyle(element).cursor) ||
    dom.closest(element, "[draggable=true],[role=slider]")
  )
    return null;
  const grips = [...dom.findAll(itemAround(element, null), "*")]
    .slice(0, 200)
    .filter((each) => grabs(each) && dom.boundingRect(each).width > 0 && !grabs(each.parentElement ?? each));
  return grips.length === 1 ? plainKey(grips[0] as Element) : null;
}

/** Keeps the release of a drag that is given up from being a click. True if the browser itself carries the load. */
export function abandonDrag(key: number): boolean {
  const element = elementOf(key);
  if (!element) return false;
  const view = dom.windowOf(dom.ownerDocument(element));
  const watch = new AbortController();
  const options = { capture: true, signal: watch.signal };
  const stop = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  view.addEventListener("click", stop, options);
  view.addEventListener("pointerdown", () => watch.abort(), options);
  ownTimeout(() => watch.abort(), LONGEST_RETURN_MS);
  return !!dom.closest(element, "[draggable=true]");
}

/** The row, card or tab that some words belong to. */
function itemAround(element: Element, other: Element | null): Element {
  const path: Element[] = [];
  for (
    let at: Element | null = element;
    at && path.length < MOST_LEVELS && !dom.drawnWithin(other, at);
    at = dom.drawnParent(at)
  )
    path.push(at);
  const isLike = (a: Element, b: Element | null) =>
    !!b && dom.localName(a) === dom.localName(b) && a.classList[0] === b.classList[0];
  const declared = path.find(
    (each) => isDeclaredRow(each) || dom.matches(each, "[draggable=true],[role=tab],[role=columnheader],th"),
  );
  const moves = path.findLast((each) => /grab|move/.test(getComputedStyle(each).cursor));
  return (
    declared ??
    moves ??
    path.find((each) => isLike(each, dom.previousElement(each)) || isLike(each, dom.nextElement(each))) ??
    element
  );
}

/**
 * A point on the target, or within its item at one end. `outside` gives one just beyond that end instead: a list that
 * makes room as the pointer moves has the gap there.
 */
export function dropPoint(key: number, source: number | null, place: DropPlace, outside: boolean): Aim {
  // What is dragged may have entered the target already, and changed its words.
  const own = elementOf(key);
  const element = own?.isConnected && source !== null && dom.drawnWithin(elementOf(source), own) ? own : unchanged(key);
  if (isRefusal(element)) return element;
  const item = place === "onto" ? element : itemAround(element, source === null ? null : elementOf(source));
  // A pointer that is held near an edge makes the page scroll, so a target there is brought to the middle.
  const view = dom.windowOf(dom.ownerDocument(item));
  const [, y] = centre(dom.boundingRect(item));
  const block = y < EDGE_PX || y > view.innerHeight - EDGE_PX ? "center" : "nearest";
  Element.prototype.scrollIntoView.call(item, { block, inline: "nearest", behavior: "instant" });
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

function liesInARow(item: Element): boolean {
  const box = dom.boundingRect(item);
  return [dom.previousElement(item), dom.nextElement(item)].some((other) => {
    const beside = other && dom.boundingRect(other);
    return (
      !!beside &&
      beside.width > 0 &&
      Math.abs(beside.top - box.top) < 4 &&
      Math.abs(beside.left - box.left) > box.width / 3
    );
  });
}

/** Drops files as a file manager does. False if nothing there takes them. */
export function dropFiles(key: number, files: [name: string, type: string, base64: string][]): boolean | Refusal {
  const element = usable(key);
  if (isRefusal(element)) return element;
  const dataTransfer = new DataTransfer();
  for (const [name, type, content] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))], name, { type }));
  }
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
