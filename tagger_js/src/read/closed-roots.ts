// Script cannot tell whether an element has a closed shadow root, but the driver can, at some cost for each.
// So the walk names the likely hosts, and on a page with many each is asked about only when its size is new.

import { height, isEmpty, width } from "../dom/geometry";
import { firstChild } from "../dom/nodes";
import type { Rendered } from "../dom/rendered";

/** Unlikely hosts are asked about too, while there are no more than this many. */
const MOST_UNLIKELY_HOSTS = 120;
/** A root can be attached with no change of size, so up to this many likely hosts are asked about in every read. */
const MOST_HOSTS_ASKED_AGAIN = 40;

/** The size at which each element was asked about. A root that is attached later usually changes it. */
const askedAt = new WeakMap<Element, number>();

export class ClosedRootSuspects {
  private readonly likely: Rendered[] = [];
  private readonly unlikely: Rendered[] = [];

  /** Takes a possible host without a known shadow root, after its children have been walked. */
  consider(rendered: Rendered): void {
    const custom = rendered.name.includes("-");
    const drawsNoChild = !rendered.lastChild && !rendered.textCount;
    // An empty host of no size can still hold a fixed widget, and those are put at the end of the body.
    const isLikely = custom || (drawsNoChild && (!isEmpty(rendered.rect) || rendered.parent?.name === "body"));
    if (isLikely) {
      this.likely.push(rendered);
    } else if (this.unlikely.length <= MOST_UNLIKELY_HOSTS && (rendered.lastChild || firstChild(rendered.element))) {
      this.unlikely.push(rendered);
    }
  }

  take(): Element[] {
    const others = this.unlikely.length > MOST_UNLIKELY_HOSTS ? [] : this.unlikely;
    const likely = this.likely.length > MOST_HOSTS_ASKED_AGAIN ? this.likely.filter(hasNewSize) : this.likely;
    const suspects = [...likely, ...others.filter(hasNewSize)];
    for (const rendered of suspects) askedAt.set(rendered.element, sizeOf(rendered));
    return suspects.map(({ element }) => element);
  }
}

const sizeOf = ({ rect }: Rendered) => Math.round(width(rect)) * 1e5 + Math.round(height(rect));
const hasNewSize = (rendered: Rendered) => askedAt.get(rendered.element) !== sizeOf(rendered);
