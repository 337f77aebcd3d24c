// A hit test costs as much as reading ten to a hundred elements. On a crowded screen, the controls that no positioned
// box lies over are therefore sampled, since what else could cover them covers their neighbours too.
import type { Control } from "./control";
import type { Covers } from "./covers";
import type { Visit } from "./visit";

/** A screen with up to this many controls has all of them tested. */
const MOST_ON_A_QUIET_SCREEN = 12;
const SKIPPED_BETWEEN_TESTS = 15;

interface Sample {
  skipped: Control[];
  sinceLastTest: number;
  hasFailed: boolean;
}

export class SpotChecks {
  /** By the box within which a ::before or an ::after may lie over things. Null stands for the rest of the screen. */
  private readonly samples = new Map<Visit | null, Sample>();
  private readonly veiled = new Set<Visit>();
  private isOver: boolean;

  constructor(
    private readonly covers: Covers,
    onScreen: readonly Control[],
  ) {
    this.isOver = onScreen.length <= MOST_ON_A_QUIET_SCREEN;
    const byHolder = new Map<Visit, Visit[]>();
    for (const { visit } of this.isOver ? [] : onScreen) {
      const holder = positionedAround(visit);
      if (holder && !byHolder.get(holder)?.push(visit)) byHolder.set(holder, [visit]);
    }
    for (const [holder, held] of byHolder) {
      // A card's link is often stretched over the card's other controls.
      const mayBeStretched = held.length > SKIPPED_BETWEEN_TESTS || (held.length > 1 && held.some(hasPositionedPseudo));
      if (mayBeStretched || hasPositionedPseudo(holder)) this.veiled.add(holder);
    }
  }

  /** `test` says whether the pointer reaches the control. */
  passes(control: Control, test: () => boolean): boolean {
    const { visit, box } = control;
    if (this.isOver || visit.style.pointerEvents === "none" || this.covers.mayTakePointer(visit, box)) return test();
    let holder = visit.parent;
    while (holder && !this.veiled.has(holder)) holder = holder.parent;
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
}

function hasPositionedPseudo({ replica }: Visit): boolean {
  const isVeil = (style: CSSStyleDeclaration) => style.content !== "none" && /absolute|fixed/.test(style.position);
  return isVeil(replica.styleAfter) || isVeil(replica.styleBefore);
}

function positionedAround(visit: Visit): Visit | null {
  let at = visit.parent;
  while (at && at.position === "static") at = at.parent;
  return at;
}
