// A hit test costs as much as reading ten elements. On a crowded screen, the controls that no positioned box lies
// over are therefore sampled, since what else could cover them, such as a card's ::after, covers their neighbours too.
import { boundingRect, firstElement, nextElement } from "./dom";
import { overlaps, plain, type Rect } from "./geometry";
import { paintsAbove } from "./stacking";
import type { Visit } from "./visit";

/** Up to this many are all tested. */
const ALWAYS_TESTED = 12;
const MOST_PARTS = 8;
const SKIPPED_BETWEEN_TESTS = 7;

export class SpotChecks {
  private readonly covers: [Visit, Rect][];
  /** For each positioned box, how many more of its controls may go untested. Negative once one was covered. */
  private readonly credit = new Map<Visit | null, number>();
  private count = 0;

  constructor(covers: readonly Visit[]) {
    this.covers = covers.flatMap((cover) => extentsOf(cover).map((extent): [Visit, Rect] => [cover, extent]));
  }

  /** `test` says whether the pointer reaches the box. */
  passes(visit: Visit, box: Rect, test: () => boolean): boolean {
    if (++this.count <= ALWAYS_TESTED || this.mayBeCovered(visit, box)) return test();
    let holder = visit.parent;
    while (holder && holder.position === "static") holder = holder.parent;
    const credit = this.credit.get(holder) ?? 0;
    const passed = credit > 0 || test();
    if (credit >= 0) this.credit.set(holder, passed ? (credit || SKIPPED_BETWEEN_TESTS + 1) - 1 : -1);
    return passed;
  }

  private mayBeCovered(visit: Visit, box: Rect): boolean {
    if (visit.style.pointerEvents === "none" || visit.outOfFlow) return true;
    return this.covers.some(
      ([cover, extent]) =>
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
