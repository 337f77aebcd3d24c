// What a pointer cannot reach, or an eye cannot see, because something lies over it.
import type { Clipping } from "./clipping";
import type { Control } from "./control";
import { Covers } from "./covers";
import { boundingRect, clientRects, drawnParent, drawnWithin, matches } from "./dom";
import type { Phrase } from "./flow";
import * as geometry from "./geometry";
import { area, centre, encloses, holds, intersection, overlaps, type Point, type Rect } from "./geometry";
import { hitAt, isTangible, serves } from "./hits";
import { isOpaque } from "./ink";
import { SpotChecks } from "./spotchecks";
import { paintsAbove } from "./stacking";
import type { Visit } from "./visit";
import type { Walk } from "./walk";

/** A layer over this much of the viewport is a backdrop. */
const BACKDROP_SHARE = 0.95;
const MOST_TESTED_LINES = 4;

/** What is uncoverable is not hit now, but scrolling could bring it out. */
type Verdict = "hit" | "uncoverable" | "covered";

export class Occlusion {
  /** Whether a dialog or a backdrop has cost any control its tag. */
  modal = false;
  private readonly clipping: Clipping;
  private readonly dialog: Visit | undefined;
  private readonly backdrops: Visit[];
  private readonly pinned = new Map<Element, Visit>();
  private readonly opaqueBackdrops: Visit[];
  private readonly covers: Covers;
  private readonly spotChecks: SpotChecks;

  constructor({ visits, positioned, controls, clipping }: Walk) {
    this.clipping = clipping;
    for (const visit of positioned) if (visit.pinned === visit) this.pinned.set(visit.element, visit);
    this.covers = new Covers(visits, positioned, clipping);
    const onScreen = controls.filter((control) => control.placed && overlaps(control.box, clipping.viewport));
    this.spotChecks = new SpotChecks(this.covers, onScreen);
    this.dialog = topmostDialog(this.covers.onScreen);
    this.backdrops = this.covers.onScreen.filter((visit) => this.isBackdrop(visit));
    this.opaqueBackdrops = this.backdrops.filter((visit) => isOpaque(visit.element));
  }

  private isBackdrop(visit: Visit): boolean {
    if (!visit.outOfFlow || area(visit.rect) < BACKDROP_SHARE * area(this.clipping.viewport)) return false;
    const showing = intersection(visit.rect, this.clipping.ofBox(visit).shown);
    if (area(showing) < BACKDROP_SHARE * area(this.clipping.viewport)) return false;
    return isTangible(visit.style);
  }

  /** The modal dialog or the backdrop that keeps the pointer from an element. */
  barrierOf(visit: Visit, box: Rect): Visit | undefined {
    if (this.dialog && !visit.within(this.dialog)) return this.dialog;
    if (!this.backdrops.length) return undefined;
    return this.backdrops.find((backdrop) => liesOver(backdrop, visit, box));
  }

  reaches(control: Control): boolean {
    const { visit, box, content } = control;
    const { shown } = this.clipping.ofBox(visit);
    const barrier = this.barrierOf(visit, box);
    let verdict: Verdict = "uncoverable";
    const isWhole = encloses(shown, box);
    // Scrolling can bring out one that is partly off screen, whatever covers it now.
    if (!isWhole && !barrier && visit.style.pointerEvents !== "none") return true;
    if (overlaps(box, shown) || (content && overlaps(content, shown))) {
      const test = () => {
        verdict = this.tried(control, shown, !!barrier);
        return verdict === "hit";
      };
      const isPlain = !barrier && !this.dialog && control.reason !== "area" && isWhole;
      if (isPlain ? this.spotChecks.passes(control, test) : test()) return true;
    }
    if (barrier) this.modal = true;
    return !barrier && verdict === "uncoverable" && visit.style.pointerEvents !== "none";
  }

  /** Comes after all controls have been asked about, and corrects those that were passed untested. */
  finish(): void {
    this.spotChecks.finish((control) => this.reaches(control));
  }

  private tried({ element, visit, box, content, reason }: Control, shown: Rect, isBarred: boolean): Verdict {
    const parts = visit.level === "inline" && reason !== "area" ? linesOf(element) : [box];
    if (content) parts.push(content);
    let isTestable = false;
    let uncoverable = false;
    for (const whole of parts) {
      const part = intersection(whole, shown);
      if (geometry.width(part) < 2 || geometry.height(part) < 2) continue;
      isTestable = true;
      for (const point of geometry.samplePoints(part)) {
        const hit = hitAt(element, point);
        if (serves(hit, element)) return "hit";
        uncoverable ||= this.scrollingUncovers(visit, point, hit);
        // A backdrop has no gaps, so one point tells whether it is in the way.
        if (isBarred) break;
      }
    }
    return uncoverable || !isTestable ? "uncoverable" : "covered";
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
  hides({ visit, box, first }: Phrase, viewportOnly: boolean): boolean {
    if (this.opaqueBackdrops.length && this.opaqueBackdrops.some((backdrop) => liesOver(backdrop, visit, box)))
      return true;
    // A dialog hides only a passing part of the page, and a read of the whole page keeps that.
    if ((this.modal && !viewportOnly) || !overlaps(box, this.clipping.viewport)) return false;
    if (!this.covers.mayHide(visit, box) || visit.style.pointerEvents === "none") return false;
    const point = centre(first);
    const hit = holds(this.clipping.ofContent(visit).shown, point) ? hitAt(visit.element, point) : null;
    for (let at = hit; at && !drawnWithin(visit.element, at); at = drawnParent(at)) {
      if (isOpaque(at) && encloses(boundingRect(at), box)) return !this.scrollingUncovers(visit, point, hit);
    }
    return false;
  }
}

function liesOver(backdrop: Visit, visit: Visit, box: Rect): boolean {
  const spans = backdrop.position === "fixed" || holds(backdrop.rect, centre(box));
  return spans && !visit.within(backdrop) && !backdrop.within(visit) && paintsAbove(backdrop, visit);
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
