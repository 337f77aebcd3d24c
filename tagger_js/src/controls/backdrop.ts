// The layer around a dialog or a menu, a click on which may be the only way out.

import type { Point } from "../dom/geometry";
import { area, holds } from "../dom/geometry";
import { boundingRect, matches, ownerDocument, windowOf } from "../dom/nodes";
import { isOpaque } from "../visibility/contrast";
import { hitAt } from "../visibility/hit-test";
import { listening } from "./listeners";

/** Those that have been given a tag. */
export const backdrops = new WeakSet<Element>();

const INSET_PX = 24;
const LEAST_SHARE = 0.9;

function edgesOf(near: Element): Point[] {
  const { innerWidth: wide, innerHeight: high } = windowOf(ownerDocument(near));
  return [high / 2, high - INSET_PX, INSET_PX].flatMap((y) => [INSET_PX, wide - INSET_PX].map((x): Point => [x, y]));
}

/** A native dialog is hit through its backdrop too. */
const isOutside = (layer: Element, point: Point) => !matches(layer, ":modal") || !holds(boundingRect(layer), point);

export const pointOnBackdrop = (layer: Element) =>
  edgesOf(layer).find((point) => hitAt(layer, point) === layer && isOutside(layer, point));

/** An opaque layer is the page itself, unless it listens. */
export function backdropOver(root: Element): Element | null {
  const { innerWidth, innerHeight } = windowOf(ownerDocument(root));
  for (const point of edgesOf(root)) {
    const hit = hitAt(root, point);
    if (!hit || matches(hit, "html,body,iframe,canvas,video") || !isOutside(hit, point)) continue;
    if (matches(hit, ":modal")) return listening.has(hit) || matches(hit, "[closedby=any]") ? hit : null;
    const isWhole = area(boundingRect(hit)) > LEAST_SHARE * innerWidth * innerHeight;
    if (isWhole && (listening.has(hit) || !isOpaque(hit))) return hit;
  }
  return null;
}
