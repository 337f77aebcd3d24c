// A hit test costs as much as reading ten elements. On a crowded screen, the controls that no positioned box lies
// over are therefore sampled, since what else could cover them, such as a card's ::after, covers their neighbours too.
import type { Control } from "./control";
import { boundingRect, firstElement, nextElement } from "./dom";
import { overlaps, plain, type Rect } from "./geometry";
import { paintsAbove } from "./stacking";
import type { Visit } from "./visit";

/** A screen with up to this many controls has all of them tested. */
const MOST_ON_A_QUIET_SCREEN = 16;
const MOST_PARTS = 8;
const SKIPPED_BETWEEN_TESTS = 7;

interface Sample {
  skipped: Control[];
  sinceLastTest: number;
  hasFailed: boolean;
}

export class SpotChecks {
  private readonly covers: { cover: Visit; extent: Rect }[];
  /** By the positioned box that holds the controls. */
  private readonly samples = new Map<Visit | null, Sample>();
  private isOver: boolean;

  constructor(covers: readonly Visit[], controlsOnScreen: number) {
    this.isOver = controlsOnScreen <= MOST_ON_A_QUIET_SCREEN;
    this.covers = covers.flatMap((cover) => extentsOf(cover).map((extent) => ({ cover, extent })));
  }

  /** `test` says whether the pointer reaches the control. */
  passes(control: Control, test: () => boolean): boolean {
    const { visit, box } = control;
    if (this.isOver || this.mayBeCovered(visit, box)) return test();
    let holder = visit.parent;
    while (holder && holder.position === "static") holder = holder.parent;
    const sample = this.samples.get(holder) ?? { skipped: [], sinceLastTest: SKIPPED_BETWEEN_TESTS, hasFailed: false };
    this.samples.set(holder, sample);
    if (!sample.hasFailed && sample.sinceLastTest++ < SKIPPED_BETWEEN_TESTS) return sample.skipped.push(control) > 0;
    sample.sinceLastTest = 0;
    const passed = test();
    sample.hasFailed ||= !passed;
    return passed;
  }

  /** Ends the sampling. Where a sample or a box's last control is covered, tests all that were skipped there. */
  finish(test: (control: Control) => boolean): void {
    this.isOver = true;
    for (const { skipped, sinceLastTest, hasFailed } of this.samples.values()) {
      const last = sinceLastTest ? skipped.at(-1) : undefined;
      if (hasFailed || (last && !test(last))) for (const control of skipped) control.usable = test(control);
    }
  }

  private mayBeCovered(visit: Visit, box: Rect): boolean {
    if (visit.style.pointerEvents === "none" || visit.outOfFlow) return true;
    return this.covers.some(
      ({ cover, extent }) =>
        overlaps(extent, box) && !visit.within(cover) && !cover.within(visit) && paintsAbove(cover, visit),
    );
  }
}

/** A layer that lets the pointer through, or has no size, covers only with what it holds. */
function extentsOf({ rect, element, style, outOfFlow }: Visit): Rect[] {
  if (!outOfFlow) return [rect];
  const letsThrough = style.pointerEvents === "none" || style.visibility !== "visible";
  const extents = letsThrough ? [] : [rect];
  for (let child = firstElement(element); child && extents.length < MOST_PARTS; child = nextElement(child)) {
    extents.push(plain(boundingRect(child)));
  }
  return extents;
}
