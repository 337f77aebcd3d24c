// The browser's own answer to what a pointer at some point would touch.

import type { Point } from "../dom/geometry";
import { shownBoxOf } from "../dom/hidden-fields";
import { areaAt } from "../dom/image-maps";
import { closest, drawnWithin, elementAt, find, localName, rootOf } from "../dom/nodes";

export function hitAt(near: Element, [x, y]: Point): Element | null {
  const hit = elementAt(rootOf(near), x, y);
  // Firefox names the image where Chromium names its area.
  return hit && localName(near) === "area" && localName(hit) === "img" ? (areaAt(hit, [x, y]) ?? hit) : hit;
}

/** Whether pointer events at `hit` reach or operate `target`. */
export function serves(hit: Element | null, target: Element): boolean {
  if (!hit) return false;
  if (drawnWithin(hit, target) || drawnWithin(hit, shownBoxOf(target))) return true;
  const label = closest(hit, "label") as HTMLLabelElement | null;
  if (label?.control === target) return true;
  if (localName(target) === "label" && (target as HTMLLabelElement).control === hit) return true;
  // Slotted text has no element of its own, so a hit on it names the host.
  return hit === (rootOf(target) as ShadowRoot).host && find(target, "slot") !== null;
}

export const isTangible = (style: CSSStyleDeclaration) =>
  style.pointerEvents !== "none" && style.visibility === "visible";
