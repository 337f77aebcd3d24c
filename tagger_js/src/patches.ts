// Aims at a point of a canvas, where vision has found a control.
import { type Aim, isOwnHit, outOfFrames } from "./aim";
import * as dom from "./dom";
import { holds, type Point } from "./geometry";
import { hitAt } from "./hits";
import { coveredBy, isRefusal } from "./refusal";
import { unchanged } from "./registry";

/** `place` is in shares of the canvas's box. `size` is that of the control, all of which is brought into view. */
export function aimInto(key: number, attempt: number, place: Point, size: Point): Aim {
  const canvas = unchanged(key);
  if (typeof canvas === "string") return { refused: canvas };
  const first = pointAt(canvas, place, size);
  if (!attempt && !isRefusal(first)) return first;
  Element.prototype.scrollIntoView.call(canvas, { block: "center", inline: "center", behavior: "instant" });
  // A canvas can be larger than what shows it, so each scroller around it then centres the point itself.
  for (let at = dom.drawnParent(canvas); at && isRefusal(pointAt(canvas, place, size)); at = dom.drawnParent(at)) {
    const isPage = at === dom.scrollingElement(dom.ownerDocument(at));
    if (!isPage && !/auto|scroll/.test(getComputedStyle(at).overflow)) continue;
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
  const owner = dom.ownerDocument(canvas);
  const { innerWidth, innerHeight } = dom.windowOf(owner);
  const point = positionOf(canvas, place);
  const room = { left: width / 2, top: height / 2, right: innerWidth - width / 2, bottom: innerHeight - height / 2 };
  const hit = holds(room, point) ? hitAt(canvas, point) : null;
  return isOwnHit(hit, canvas) ? outOfFrames(owner, point) : coveredBy(hit, canvas);
}

export function viewportSize(): Point {
  return [innerWidth, innerHeight];
}

/** A canvas often refuses the focus, and keys that are meant for it must not go to the field that has it. */
export function giveKeysTo(key: number): void {
  const canvas = unchanged(key);
  if (typeof canvas === "string") return;
  const owner = dom.ownerDocument(canvas);
  if (owner.activeElement !== canvas) (owner.activeElement as HTMLElement | null)?.blur?.();
  dom.windowOf(owner).focus();
  (canvas as HTMLElement).focus({ preventScroll: true });
}
