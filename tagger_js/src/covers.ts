// The positioned boxes on screen, and what their styles say that they could lie over. Only that is worth a hit test.
import type { Clipping } from "./clipping";
import { boundingRect, firstElement, nextElement } from "./dom";
import { area, centre, encloses, FAR_BELOW_PX, holds, intersection, overlaps, plain, type Rect } from "./geometry";
import { isTangible } from "./hits";
import { isOpaque, rgba } from "./ink";
import { remembered } from "./remembered";
import { paintsAbove } from "./stacking";
import type { Visit } from "./visit";

const MOST_EXAMINED_PARTS = 300;
const MOST_UNWALKED_PARTS = 8;
/** A cover that spares the centre of a control matters only from this share of it. */
const LEAST_COVERED_SHARE = 0.2;

export class Covers {
  readonly onScreen: Visit[];
  /** Those at the height of the viewport, which may have no size or lie beside it. */
  private readonly level: Visit[];
  /** Layers under the page's own backgrounds. */
  private readonly sunken: Visit[];
  private readonly opaqueParts = new Map<Visit, Rect[]>();
  private solidParts?: { cover: Visit; extent: Rect }[];

  constructor(
    private readonly visits: readonly Visit[],
    positioned: readonly Visit[],
    private readonly clipping: Clipping,
  ) {
    this.level = levelWith(clipping.viewport, positioned);
    this.onScreen = this.level.filter((visit) => overlaps(visit.rect, clipping.viewport));
    this.sunken = this.onScreen.filter((visit) => visit.style.zIndex.startsWith("-"));
  }

  mayHide(visit: Visit, box: Rect): boolean {
    const paintsOver = (cover: Visit) =>
      encloses(cover.rect, box) &&
      !visit.within(cover) &&
      paintsAbove(cover, visit) &&
      (this.opaquePartsOf(cover).some((part) => encloses(part, box)) || isOnOpaquePanel(cover, visit, box));
    return this.isSunken(visit) || this.onScreen.some(paintsOver);
  }

  mayTakePointer(visit: Visit, box: Rect): boolean {
    this.solidParts ??= this.findSolidParts();
    const liesOver = ({ cover, extent }: { cover: Visit; extent: Rect }) =>
      overlaps(extent, box) &&
      !visit.within(cover) &&
      !cover.within(visit) &&
      (holds(extent, centre(box)) || area(intersection(extent, box)) > LEAST_COVERED_SHARE * area(box)) &&
      paintsAbove(cover, visit);
    return this.isSunken(visit) || this.solidParts.some(liesOver);
  }

  private isSunken(visit: Visit): boolean {
    return this.sunken.length > 0 && this.sunken.some((layer) => visit.within(layer));
  }

  private opaquePartsOf(cover: Visit): Rect[] {
    return remembered(this.opaqueParts, cover, () => this.outermost(cover, isPainted) ?? [cover.rect]);
  }

  /** A layer that lets the pointer through, or has no size, covers only with what it holds. */
  private findSolidParts(): { cover: Visit; extent: Rect }[] {
    return this.level.flatMap((cover) => {
      const { shown } = this.clipping.ofBox(cover);
      const extents = takesPointer(cover) ? [cover.rect] : (this.outermost(cover, takesPointer) ?? [cover.rect]);
      if (cover.outOfFlow && (!cover.inScope || !cover.lastChild || takesPointer(cover))) addChildBoxes(cover, extents);
      return extents.map((extent) => ({ cover, extent: intersection(extent, shown) }));
    });
  }

  /** The boxes of the first parts of a cover that pass a test, from the top down. Null if that cannot be told. */
  private outermost(cover: Visit, passes: (part: Visit) => boolean): Rect[] | null {
    if (!cover.inScope) return null;
    const boxes: Rect[] = [];
    let found: Visit | undefined;
    for (let order = cover.order; this.visits[order]?.within(cover); order++) {
      const part = this.visits[order] as Visit;
      if (order - cover.order === MOST_EXAMINED_PARTS) return null;
      if ((found && part.within(found) && !part.outOfFlow) || !passes(part)) continue;
      found = part;
      boxes.push(part.rect);
    }
    return boxes;
  }
}

function levelWith(viewport: Rect, positioned: readonly Visit[]): Visit[] {
  let farBelow: Visit | undefined;
  return positioned.filter((visit) => {
    const isInFarBox = !!farBelow && visit.within(farBelow);
    if (isInFarBox && visit.position === "relative") return false;
    const { top, bottom } = visit.rect;
    if (!isInFarBox || top < viewport.bottom) farBelow = top > viewport.bottom + FAR_BELOW_PX ? visit : undefined;
    return top < viewport.bottom && bottom >= 0;
  });
}

const isPainted = (part: Visit) => rgba(part.style.backgroundColor)[3] > 0 && isOpaque(part.element);

/** A transform or a z-index can raise a box that is not positioned, with the cover in it. */
function isOnOpaquePanel(cover: Visit, text: Visit, box: Rect): boolean {
  for (let at = cover.parent; at && !text.within(at); at = at.parent) {
    if (isPainted(at) && encloses(at.rect, box)) return true;
  }
  return false;
}

const takesPointer = (part: Visit) => isTangible(part.style) && area(part.rect) > 0;

/** They can overflow it, and those of a see-through layer are not walked. */
function addChildBoxes({ element }: Visit, extents: Rect[]): void {
  let child = firstElement(element);
  for (let count = 0; child && count < MOST_UNWALKED_PARTS; child = nextElement(child), count++) {
    if (isTangible(getComputedStyle(child))) extents.push(plain(boundingRect(child)));
  }
}
