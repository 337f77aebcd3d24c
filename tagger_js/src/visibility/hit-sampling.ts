// A hit test costs as much as reading ten to a hundred elements. On a crowded screen, the controls that no positioned
// box lies over are therefore sampled, since what else could cover them covers their neighbours too.

import type { Rect } from "../dom/geometry";
import type { Rendered } from "../dom/rendered";
import { generatedStyles } from "../dom/styles";
import type { Covers } from "./covers";

/** What hit tests need to know of a control. */
export interface Touchable {
  readonly element: Element;
  readonly rendered: Rendered;
  readonly box: Rect;
  readonly content: Rect | null;
  readonly reason: string;
  usable: boolean;
}

/** A screen with up to this many controls has all of them tested. */
const MOST_ON_A_QUIET_SCREEN = 12;
const SKIPPED_BETWEEN_TESTS = 7;

interface Sample {
  skipped: Touchable[];
  sinceLastTest: number;
  hasFailed: boolean;
}

export class HitSampling {
  /** By the positioned box that holds the controls, since a ::before or an ::after covers things within one. */
  private readonly samples = new Map<Rendered | null, Sample>();
  private readonly controlCounts = new Map<Rendered, number>();
  private isSampling: boolean;

  constructor(
    private readonly covers: Covers,
    onScreen: readonly Touchable[],
  ) {
    this.isSampling = onScreen.length > MOST_ON_A_QUIET_SCREEN;
    for (const { rendered } of this.isSampling ? onScreen : []) {
      for (let at = positionedAround(rendered); at; at = positionedAround(at)) {
        this.controlCounts.set(at, (this.controlCounts.get(at) ?? 0) + 1);
      }
    }
  }

  /** `test` says whether the pointer reaches the control. */
  passes(control: Touchable, test: () => boolean): boolean {
    const { rendered, box } = control;
    if (!this.isSampling || rendered.outOfFlow || rendered.style.pointerEvents === "none") return test();
    if (this.covers.mayTakePointer(rendered, box)) return test();
    let holder = positionedAround(rendered);
    while (holder && this.controlCounts.get(holder) === 1 && !hasPositionedPseudo(holder)) {
      holder = positionedAround(holder);
    }
    const sample = this.samples.get(holder) ?? { skipped: [], sinceLastTest: SKIPPED_BETWEEN_TESTS, hasFailed: false };
    this.samples.set(holder, sample);
    if (!sample.hasFailed && sample.sinceLastTest++ < SKIPPED_BETWEEN_TESTS) return sample.skipped.push(control) > 0;
    sample.sinceLastTest = 0;
    const passed = test();
    sample.hasFailed ||= !passed;
    return passed;
  }

  /** Ends the sampling. Where a sample or a box's last control is covered, tests all that were skipped there. */
  finish(test: (control: Touchable) => boolean): void {
    this.isSampling = false;
    for (const { skipped, sinceLastTest, hasFailed } of this.samples.values()) {
      const last = sinceLastTest ? skipped.at(-1) : undefined;
      if (hasFailed || (last && !test(last))) for (const control of skipped) control.usable = test(control);
    }
  }
}

/** Test: test_a_covered_group_among_many_controls_has_no_tags. */
function hasPositionedPseudo({ element }: Rendered): boolean {
  return generatedStyles(element).some((style) => /absolute|fixed/.test(style.position));
}

function positionedAround(rendered: Rendered): Rendered | null {
  let at = rendered.parent;
  while (at && at.position === "static") at = at.parent;
  return at;
}
