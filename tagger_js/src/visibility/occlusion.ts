// What a pointer cannot reach, or an eye cannot see, because something lies over it.

import type { Point, Rect } from "../dom/geometry";
import * as geometry from "../dom/geometry";
import { area, centre, encloses, holds, intersection, overlaps } from "../dom/geometry";
import { boundingRect, clientRects, drawnParent, drawnWithin, matches } from "../dom/nodes";
import type { Rendered } from "../dom/rendered";
import type { Clipping } from "./clipping";
import { isOpaque } from "./contrast";
import { Covers } from "./covers";
import type { Touchable } from "./hit-sampling";
import { HitSampling } from "./hit-sampling";
import { hitAt, isTangible, serves } from "./hit-test";
import { paintsAbove } from "./paint-order";

/** A layer over this much of the viewport is a backdrop. */
const BACKDROP_SHARE = 0.95;
const MOST_TESTED_LINES = 4;

/** What is uncoverable is not hit now, but scrolling could bring it out. */
type Verdict = "hit" | "uncoverable" | "covered";

export class Occlusion {
  /** Whether a dialog or a backdrop has cost any control its tag. */
  modal = false;
  private readonly clipping: Clipping;
  private readonly dialog: Rendered | undefined;
  private readonly backdrops: Rendered[];
  private readonly pinned = new Map<Element, Rendered>();
  private readonly opaqueBackdrops: Rendered[];
  private readonly covers: Covers;
  private readonly sampling: HitSampling;

  constructor(
    allRendered: readonly Rendered[],
    positioned: readonly Rendered[],
    controls: readonly Touchable[],
    clipping: Clipping,
  ) {
    this.clipping = clipping;
    for (const rendered of positioned) if (rendered.pinned === rendered) this.pinned.set(rendered.element, rendered);
    this.covers = new Covers(allRendered, positioned, clipping);
    const onScreen = controls.filter((control) => overlaps(control.box, clipping.viewport));
    this.sampling = new HitSampling(this.covers, onScreen);
    this.dialog = topmostDialog(this.covers.onScreen);
    this.backdrops = this.covers.onScreen.filter((rendered) => this.isBackdrop(rendered));
    this.opaqueBackdrops = this.backdrops.filter((rendered) => isOpaque(rendered.element));
  }

  private isBackdrop(rendered: Rendered): boolean {
    if (!rendered.outOfFlow || area(rendered.rect) < BACKDROP_SHARE * area(this.clipping.viewport)) return false;
    const showing = intersection(rendered.rect, this.clipping.ofBox(rendered).shown);
    if (area(showing) < BACKDROP_SHARE * area(this.clipping.viewport)) return false;
    return isTangible(rendered.style);
  }

  /** The modal dialog or the backdrop that keeps the pointer from an element. */
  barrierOf(rendered: Rendered, box: Rect): Rendered | undefined {
    if (this.dialog && !rendered.within(this.dialog)) return this.dialog;
    if (!this.backdrops.length) return undefined;
    return this.backdrops.find((backdrop) => liesOver(backdrop, rendered, box));
  }

  reaches(control: Touchable): boolean {
    const { rendered, box, content } = control;
    const { shown } = this.clipping.ofBox(rendered);
    const barrier = this.barrierOf(rendered, box);
    let verdict: Verdict = "uncoverable";
    const isWhole = encloses(shown, box);
    // Scrolling can bring out one that is partly off screen, whatever covers it now.
    if (!isWhole && !barrier && rendered.style.pointerEvents !== "none") return true;
    if (overlaps(box, shown) || (content && overlaps(content, shown))) {
      const test = () => {
        verdict = this.tried(control, shown, !!barrier);
        return verdict === "hit";
      };
      const isPlain = !barrier && !this.dialog && control.reason !== "area" && isWhole;
      if (isPlain ? this.sampling.passes(control, test) : test()) return true;
    }
    if (barrier) this.modal = true;
    return !barrier && verdict === "uncoverable" && rendered.style.pointerEvents !== "none";
  }

  /** Comes after all controls have been asked about, and corrects those that were passed untested. */
  finish(): void {
    this.sampling.finish((control) => this.reaches(control));
  }

  private tried({ element, rendered, box, content }: Touchable, shown: Rect, isBarred: boolean): Verdict {
    const parts = rendered.level === "inline" && element === rendered.element ? firstLinesOf(element) : [box];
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
        uncoverable ||= this.scrollingUncovers(rendered, point, hit);
        // A backdrop has no gaps, so one point tells whether it is in the way.
        if (isBarred) break;
      }
    }
    return uncoverable || !isTestable ? "uncoverable" : "covered";
  }

  /** Whether the hit is on a bar that stays put, from under which the point can be scrolled. */
  private scrollingUncovers(rendered: Rendered, [, y]: Point, hit: Element | null): boolean {
    let bar: Rendered | undefined;
    for (let at = hit; at && !bar; at = drawnParent(at)) bar = this.pinned.get(at);
    if (!bar || rendered.within(bar)) return false;
    const { shown, reach } = this.clipping.ofBox(rendered);
    if (rendered.pinned?.position === "sticky" && encloses(shown, rendered.pinned.rect)) return false;
    const movesAbove = bar.rect.top > shown.top && reach.bottom - shown.bottom > y - bar.rect.top;
    const movesBelow = bar.rect.bottom < shown.bottom && shown.top - reach.top > bar.rect.bottom - y;
    return movesAbove || movesBelow;
  }

  /** Text behind a see-through backdrop still shows. Text under something opaque does not. */
  hides(rendered: Rendered, box: Rect, first: Rect, viewportOnly: boolean): boolean {
    if (this.opaqueBackdrops.length && this.opaqueBackdrops.some((backdrop) => liesOver(backdrop, rendered, box)))
      return true;
    // A dialog hides only a passing part of the page, and a read of the whole page keeps that.
    if ((this.modal && !viewportOnly) || !overlaps(box, this.clipping.viewport)) return false;
    if (!this.covers.mayHide(rendered, box) || rendered.style.pointerEvents === "none") return false;
    const point = centre(first);
    const hit = holds(this.clipping.ofContent(rendered).shown, point) ? hitAt(rendered.element, point) : null;
    for (let at = hit; at && !drawnWithin(rendered.element, at); at = drawnParent(at)) {
      if (isOpaque(at) && encloses(boundingRect(at), box)) return !this.scrollingUncovers(rendered, point, hit);
    }
    return false;
  }
}

function liesOver(backdrop: Rendered, rendered: Rendered, box: Rect): boolean {
  const spans = backdrop.position === "fixed" || holds(backdrop.rect, centre(box));
  return spans && !rendered.within(backdrop) && !backdrop.within(rendered) && paintsAbove(backdrop, rendered);
}

function firstLinesOf(element: Element): Rect[] {
  const rects = clientRects(element);
  const count = Math.min(rects.length, MOST_TESTED_LINES);
  return Array.from({ length: count }, (_, index) => geometry.plain(rects[index] as DOMRect));
}

/** Of several modal dialogs only the one that was opened last takes the pointer. */
function topmostDialog(candidates: readonly Rendered[]): Rendered | undefined {
  const dialogs = candidates.filter((rendered) => rendered.name === "dialog" && matches(rendered.element, ":modal"));
  const takesPointer = ({ element, rect }: Rendered) => drawnWithin(hitAt(element, centre(rect)), element);
  return dialogs.findLast(takesPointer) ?? dialogs.at(-1);
}
