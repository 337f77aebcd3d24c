// Aims at a point of a canvas, where vision has found a control.

import type { Point } from "../dom/geometry";
import { holds } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { plainKey, unchanged } from "../identity/registry";
import { hitAt } from "../visibility/hit-test";
import type { Aim } from "../wire";
import { isRefusal } from "../wire";
import { isOwnHit, outOfFrames } from "./aim";
import { bringIntoView, hasScrollBars, viewOf } from "./basics";
import { coveredBy } from "./cover";

/** `place` is in shares of the canvas's box. `size` is that of the control, all of which is brought into view. */
export function aimAtCanvas(key: number, attempt: number, place: Point, size: Point): Aim {
  const canvas = unchanged(key);
  if (isRefusal(canvas)) return canvas;
  const first = pointAt(canvas, place, size);
  if (!attempt && !isRefusal(first)) return first;
  bringIntoView(canvas, "center");
  // A canvas can be larger than what shows it, so each scroller around it then centres the point itself.
  for (let at = dom.drawnParent(canvas); at && isRefusal(pointAt(canvas, place, size)); at = dom.drawnParent(at)) {
    const isPage = at === dom.scrollingElement(dom.ownerDocument(at));
    if (!isPage && !hasScrollBars(at)) continue;
    const [x, y] = positionOf(canvas, place);
    const { left, top } = isPage ? { left: 0, top: 0 } : dom.boundingRect(at);
    at.scrollBy({ left: x - left - at.clientWidth / 2, top: y - top - at.clientHeight / 2, behavior: "instant" });
  }
  return pointAt(canvas, place, [0, 0]);
}

function positionOf(canvas: Element, [across, down]: Point): Point {
  const { left, top, width, height } = dom.boundingRect(canvas);
  return [left + across * width, top + down * height];
}

function pointAt(canvas: Element, place: Point, [width, height]: Point): Aim {
  const { innerWidth, innerHeight } = viewOf(canvas);
  const point = positionOf(canvas, place);
  const room = { left: width / 2, top: height / 2, right: innerWidth - width / 2, bottom: innerHeight - height / 2 };
  const hit = holds(room, point) ? hitAt(canvas, point) : null;
  return isOwnHit(hit, canvas) ? outOfFrames(dom.ownerDocument(canvas), point) : coveredBy(hit, canvas);
}

/** For a pixel of a screenshot of the viewport: a key, and the place in that element. Or -1 and the screenshot's size. */
export function elementAtPixel([across, down]: Point): [key: number, across: number, down: number] {
  const [x, y] = [across / devicePixelRatio, down / devicePixelRatio];
  let hit = dom.elementAt(document, x, y);
  for (let root = hit && dom.shadowRootOf(hit); root; ) {
    const inner = dom.elementAt(root, x, y);
    root = inner && inner !== hit ? dom.shadowRootOf(inner) : null;
    hit = inner ?? hit;
  }
  if (!hit) return [-1, innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
  const { left, top, width, height } = dom.boundingRect(hit);
  return [plainKey(hit), (x - left) / (width || 1), (y - top) / (height || 1)];
}

export const viewportSize = (): Point => [innerWidth, innerHeight];

/** A canvas often refuses the focus, and keys that are meant for it must not go to the field that has it. */
export function focusCanvas(key: number): void {
  const canvas = unchanged(key);
  if (isRefusal(canvas)) return;
  const owner = dom.ownerDocument(canvas);
  if (owner.activeElement !== canvas) (owner.activeElement as HTMLElement | null)?.blur?.();
  dom.windowOf(owner).focus();
  (canvas as HTMLElement).focus({ preventScroll: true });
}
