// What a pointer cannot reach, or an eye cannot see, because something lies over it.
import type { Clipping } from "./clipping";
import type { Control } from "./control";
import { clientRects, drawnParent, drawnWithin, matches } from "./dom";
import type { Phrase } from "./flow";
import * as geometry from "./geometry";
import { area, centre, encloses, holds, intersection, overlaps, type Point, type Rect } from "./geometry";
import { hitAt, serves } from "./hits";
import { isOpaque } from "./ink";
import { paintsAbove } from "./stacking";
import type { Visit } from "./visit";

/** A layer over this much of the viewport is a backdrop. */
const BACKDROP_SHARE = 0.95;
const MOST_TESTED_LINES = 4;

export class Occlusion {
  /** Whether a dialog or a backdrop has cost any control its tag. */
  modal = false;
  private readonly dialog: Visit | undefined;
  private readonly backdrops: Visit[];
  private readonly pinned = new Map<Element, Visit>();
  private readonly covers: Visit[];

  constructor(
    positioned: readonly Visit[],
    private readonly clipping: Clipping,
  ) {
    const { viewport } = clipping;
    for (const visit of positioned) if (visit.pinned === visit) this.pinned.set(visit.element, visit);
    this.covers = positioned.filter((visit) => visit.position !== "relative" && overlaps(visit.rect, viewport));
    this.dialog = topmostDialog(this.covers);
    this.backdrops = this.covers.filter((visit) => this.isBackdrop(visit));
  }

  private isBackdrop(visit: Visit): boolean {
    if (!visit.outOfFlow) return false;
    const showing = intersection(visit.rect, this.clipping.ofBox(visit).shown);
    if (area(showing) < BACKDROP_SHARE * area(this.clipping.viewport)) return false;
    return visit.style.pointerEvents !== "none" && visit.style.visibility === "visible";
  }

  /** The modal dialog or the backdrop that keeps the pointer from an element. */
  barrierOf(visit: Visit, box: Rect): Visit | undefined {
    if (this.dialog && !visit.within(this.dialog)) return this.dialog;
    return this.backdrops.find(
      (backdrop) =>
        (backdrop.position === "fixed" || holds(backdrop.rect, centre(box))) &&
        !visit.within(backdrop) &&
        !backdrop.within(visit) &&
        paintsAbove(backdrop, visit),
    );
  }

  /** Whether an element belongs to what holds up the rest of the page. */
  isInFront(visit: Visit): boolean {
    return this.modal && !this.barrierOf(visit, visit.rect);
  }

  reaches({ element, visit, box, content, reason }: Control): boolean {
    const { shown } = this.clipping.ofBox(visit);
    const parts = visit.level === "inline" && reason !== "area" ? linesOf(element) : [box];
    const showing = [...parts, ...(content ? [content] : [])].map((part) => intersection(part, shown));
    const testable = showing.filter((part) => geometry.width(part) >= 2 && geometry.height(part) >= 2);
    let uncoverable = !testable.length || !encloses(shown, box);
    for (const part of testable) {
      for (const point of geometry.samplePoints(part)) {
        const hit = hitAt(element, point);
        if (serves(hit, element)) return true;
        uncoverable ||= this.scrollingUncovers(visit, point, hit);
      }
    }
    if (this.barrierOf(visit, box)) {
      this.modal = true;
      return false;
    }
    return uncoverable && visit.style.pointerEvents !== "none";
  }

  /** Whether the hit is on a bar that stays put, from under which the point can be scrolled. */
  private scrollingUncovers(visit: Visit, [, y]: Point, hit: Element | null): boolean {
    let bar: Visit | undefined;
    for (let at = hit; at && !bar; at = drawnParent(at)) bar = this.pinned.get(at);
    if (!bar || visit.within(bar)) return false;
    const { shown, reach } = this.clipping.ofBox(visit);
    if (visit.pinned?.position === "sticky" && encloses(shown, visit.pinned.rect)) return false;
    const movesAbove = bar.rect.top > shown.top && reach.bottom - shown.bottom > y - bar.rect.top;
    const movesBelow = bar.rect.bottom < shown.bottom && shown.top - reach.top > bar.rect.bottom - y;
    return movesAbove || movesBelow;
  }

  /** Text behind a see-through backdrop still shows. Text under something opaque does not. */
  hides({ visit, box }: Phrase): boolean {
    const opaqueBackdrop = this.backdrops.some(isOpaque) ? this.barrierOf(visit, box) : undefined;
    if (opaqueBackdrop && opaqueBackdrop !== this.dialog && isOpaque(opaqueBackdrop)) return true;
    if (this.modal || !overlaps(box, this.clipping.viewport)) return false;
    const point = centre(box);
    return this.covers.some((cover) => {
      if (!encloses(cover.rect, box) || visit.within(cover) || !isOpaque(cover)) return false;
      const hit = hitAt(cover.element, point);
      const onTop = drawnWithin(hit, cover.element) && paintsAbove(cover, visit);
      return onTop && !this.scrollingUncovers(visit, point, hit);
    });
  }
}

function linesOf(element: Element): Rect[] {
  const rects = clientRects(element);
  const count = Math.min(rects.length, MOST_TESTED_LINES);
  return Array.from({ length: count }, (_, index) => geometry.plain(rects[index] as DOMRect));
}

/** Of several modal dialogs only the one that was opened last takes the pointer. */
function topmostDialog(candidates: readonly Visit[]): Visit | undefined {
  const dialogs = candidates.filter((visit) => visit.name === "dialog" && matches(visit.element, ":modal"));
  const takesPointer = ({ element, rect }: Visit) => drawnWithin(hitAt(element, centre(rect)), element);
  return dialogs.findLast(takesPointer) ?? dialogs.at(-1);
}
