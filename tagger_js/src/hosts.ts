// Script cannot tell whether an element has a closed shadow root, but the driver can, at some cost for each.
// So the walk names the likely hosts, and each is asked about once.
import { firstChild } from "./dom";
import { height, isEmpty, width } from "./geometry";
import type { Visit } from "./visit";

/** Unlikely hosts are asked about too, while there are no more than this many. */
const MOST_UNLIKELY_HOSTS = 120;

/** The size at which each element was asked about. A root that is attached later changes it. */
const askedAt = new WeakMap<Element, number>();

export class HostSuspects {
  private readonly likely: Visit[] = [];
  private readonly unlikely: Visit[] = [];

  /** Takes a possible host without a known shadow root, after its children have been walked. */
  consider(visit: Visit): void {
    const custom = visit.name.includes("-");
    const drawsNoChild = !visit.lastChild && !visit.textCount;
    // An empty host of no size can still hold a fixed widget, and those are put at the end of the body.
    const isLikely = custom || (drawsNoChild && (!isEmpty(visit.rect) || visit.parent?.name === "body"));
    if (isLikely) {
      if (askedAt.get(visit.element) !== sizeOf(visit)) this.likely.push(visit);
    } else if (this.unlikely.length <= MOST_UNLIKELY_HOSTS && (visit.lastChild || firstChild(visit.element))) {
      this.unlikely.push(visit);
    }
  }

  take(): Element[] {
    const others = this.unlikely.length > MOST_UNLIKELY_HOSTS ? [] : this.unlikely;
    const suspects = [...this.likely, ...others.filter(({ element }) => !askedAt.has(element))];
    for (const visit of suspects) askedAt.set(visit.element, sizeOf(visit));
    return suspects.map(({ element }) => element);
  }
}

const sizeOf = ({ rect }: Visit) => Math.round(width(rect)) * 1e5 + Math.round(height(rect));
