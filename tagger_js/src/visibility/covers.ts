// The positioned boxes on screen, and what their styles say that they could lie over. Only that is worth a hit test.

import { rgba } from "../dom/colours";
import type { Rect } from "../dom/geometry";
import { area, centre, encloses, FAR_BELOW_PX, holds, intersection, overlaps, plain } from "../dom/geometry";
import { memo } from "../dom/memo";
import { boundingRect, firstElement, nextElement } from "../dom/nodes";
import type { Rendered } from "../dom/rendered";
import type { Clipping } from "./clipping";
import { isOpaque } from "./contrast";
import { isTangible } from "./hit-test";
import { paintsAbove } from "./paint-order";

const MOST_EXAMINED_PARTS = 300;
const MOST_UNWALKED_PARTS = 8;
/** A cover that spares the centre of a control matters only from this share of it. */
const LEAST_COVERED_SHARE = 0.2;

export class Covers {
  readonly onScreen: Rendered[];
  /** Those at the height of the viewport, which may have no size or lie beside it. */
  private readonly level: Rendered[];
  /** Layers under the page's own backgrounds. */
  private readonly sunken: Rendered[];
  private readonly opaqueParts = new Map<Rendered, Rect[]>();
  private solidParts?: { cover: Rendered; extent: Rect }[];

  constructor(
    private readonly allRendered: readonly Rendered[],
    positioned: readonly Rendered[],
    private readonly clipping: Clipping,
  ) {
    this.level = levelWith(clipping.viewport, positioned);
    this.onScreen = this.level.filter((rendered) => overlaps(rendered.rect, clipping.viewport));
    this.sunken = this.onScreen.filter((rendered) => rendered.style.zIndex.startsWith("-"));
  }

  mayHide(rendered: Rendered, box: Rect): boolean {
    const paintsOver = (cover: Rendered) =>
      encloses(cover.rect, box) &&
      !rendered.within(cover) &&
      paintsAbove(cover, rendered) &&
      (this.opaquePartsOf(cover).some((part) => encloses(part, box)) || isOnOpaquePanel(cover, rendered, box));
    return this.isSunken(rendered) || this.onScreen.some(paintsOver);
  }

  mayTakePointer(rendered: Rendered, box: Rect): boolean {
    this.solidParts ??= this.findSolidParts();
    const liesOver = ({ cover, extent }: { cover: Rendered; extent: Rect }) =>
      overlaps(extent, box) &&
      !rendered.within(cover) &&
      !cover.within(rendered) &&
      (holds(extent, centre(box)) || area(intersection(extent, box)) > LEAST_COVERED_SHARE * area(box)) &&
      paintsAbove(cover, rendered);
    return this.isSunken(rendered) || this.solidParts.some(liesOver);
  }

  private isSunken(rendered: Rendered): boolean {
    return this.sunken.length > 0 && this.sunken.some((layer) => rendered.within(layer));
  }

  private opaquePartsOf(cover: Rendered): Rect[] {
    return memo(this.opaqueParts, cover, () => this.outermost(cover, isPainted) ?? [cover.rect]);
  }

  /** A layer that lets the pointer through, or has no size, covers only with what it holds. */
  private findSolidParts(): { cover: Rendered; extent: Rect }[] {
    return this.level.flatMap((cover) => {
      const { shown } = this.clipping.ofBox(cover);
      const extents = takesPointer(cover) ? [cover.rect] : (this.outermost(cover, takesPointer) ?? [cover.rect]);
      if (cover.outOfFlow && (!cover.inScope || !cover.lastChild || takesPointer(cover))) addChildBoxes(cover, extents);
      return extents.map((extent) => ({ cover, extent: intersection(extent, shown) }));
    });
  }

  /** The boxes of the first parts of a cover that pass a test, from the top down. Null if that cannot be told. */
  private outermost(cover: Rendered, passes: (part: Rendered) => boolean): Rect[] | null {
    if (!cover.inScope) return null;
    const boxes: Rect[] = [];
    let found: Rendered | undefined;
    for (let order = cover.order; this.allRendered[order]?.within(cover); order++) {
      const part = this.allRendered[order] as Rendered;
      if (order - cover.order === MOST_EXAMINED_PARTS) return null;
      if ((found && part.within(found) && !part.outOfFlow) || !passes(part)) continue;
      found = part;
      boxes.push(part.rect);
    }
    return boxes;
  }
}

function levelWith(viewport: Rect, positioned: readonly Rendered[]): Rendered[] {
  let farBelow: Rendered | undefined;
  return positioned.filter((rendered) => {
    const isInFarBox = !!farBelow && rendered.within(farBelow);
    if (isInFarBox && rendered.position === "relative") return false;
    const { top, bottom } = rendered.rect;
    if (!isInFarBox || top < viewport.bottom) farBelow = top > viewport.bottom + FAR_BELOW_PX ? rendered : undefined;
    return top < viewport.bottom && bottom >= 0;
  });
}

const isPainted = (part: Rendered) => rgba(part.style.backgroundColor)[3] > 0 && isOpaque(part.element);

/**
 * A transform or a z-index can raise a box that is not positioned, with the cover in it.
 * Test: test_text_under_an_opaque_panel_that_is_not_positioned_is_left_out.
 */
function isOnOpaquePanel(cover: Rendered, text: Rendered, box: Rect): boolean {
  for (let at = cover.parent; at && !text.within(at); at = at.parent) {
    if (isPainted(at) && encloses(at.rect, box)) return true;
  }
  return false;
}

const takesPointer = (part: Rendered) => isTangible(part.style) && area(part.rect) > 0;

/** They can overflow it, and those of a see-through layer are not walked. */
function addChildBoxes({ element }: Rendered, extents: Rect[]): void {
  let child = firstElement(element);
  for (let count = 0; child && count < MOST_UNWALKED_PARTS; child = nextElement(child), count++) {
    if (isTangible(getComputedStyle(child))) extents.push(plain(boundingRect(child)));
  }
}
