// The browser's own answer to what a pointer at some point would touch.
import { areaAt } from "./areas";
import {
  boundingRect,
  closest,
  drawnParent,
  drawnWithin,
  elementAt,
  find,
  HTML_NAMESPACE,
  localName,
  namespace,
  rootOf,
} from "./dom";
import { intersection, NOWHERE, type Point, plain, type Rect } from "./geometry";

export function hitAt(near: Element, [x, y]: Point): Element | null {
  const hit = elementAt(rootOf(near), x, y);
  // Firefox names the image where Chromium names its area.
  return hit && localName(near) === "area" && localName(hit) === "img" ? (areaAt(hit, [x, y]) ?? hit) : hit;
}

/** Whether pointer events at `hit` reach or operate `target`. */
export function serves(hit: Element | null, target: Element): boolean {
  if (!hit) return false;
  if (drawnWithin(hit, target)) return true;
  const label = closest(hit, "label") as HTMLLabelElement | null;
  if (label?.control === target) return true;
  if (localName(target) === "label" && (target as HTMLLabelElement).control === hit) return true;
  // Slotted text has no element of its own, so a hit on it names the host.
  return hit === (rootOf(target) as ShadowRoot).host && find(target, "slot") !== null;
}

/** Where what was hit instead of `target` would be hit again at every point, so that no test is needed there. */
export function solidExtent(hit: Element | null, target: Element): Rect {
  let element = hit;
  while (element && getComputedStyle(element).position === "static") element = drawnParent(element);
  if (!element || drawnWithin(target, element)) element = hit;
  if (!element || drawnWithin(target, element)) return NOWHERE;
  const style = getComputedStyle(element);
  const radius = Math.max(...style.borderRadius.split(" ").map((length) => Number(length.replace("px", ""))));
  const isUpright = /^(none|matrix\([^,]+, 0, 0,)/.test(style.transform) && style.rotate === "none";
  const isBox = namespace(element) === HTML_NAMESPACE && style.display !== "inline" && style.clipPath === "none";
  if (!isBox || !isUpright || Number.isNaN(radius) || !isTangible(style)) return NOWHERE;
  let extent = plain(boundingRect(element));
  for (let at = drawnParent(element); at && drawnParent(at); at = drawnParent(at)) {
    if (getComputedStyle(at).overflow !== "visible") extent = intersection(extent, boundingRect(at));
  }
  return { ...extent, left: extent.left + radius, right: extent.right - radius };
}

export const isTangible = (style: CSSStyleDeclaration) =>
  style.pointerEvents !== "none" && style.visibility === "visible";
