// The headings that a control stands under. They name a pane that shows one record after another.
// Test: test_pane_that_shows_another_record_is_stale.
import { memo } from "../dom/memo";
import * as dom from "../dom/nodes";
import { fragmentsOf, HEADINGS } from "./fragments";
import type { Records } from "./records";
import { wordsOf } from "./records";

export interface Heading {
  readonly element: WeakRef<Element>;
  readonly name: string;
  readonly rank: number;
}

/** Nothing inside these is named by a heading outside, or the other way round. */
const SELF_CONTAINED =
  "nav,aside,main,dialog,body,[role=navigation],[role=main],[role=dialog],[role=alertdialog],[role=banner],body>header,body>footer";
const SECTIONS = `section,article,fieldset,table,form,${SELF_CONTAINED.replace(",body>header", "")}`;
/** A box with no more than this beside its heading, such as a subtitle and some buttons, is the head of its parent. */
const MOST_CHARACTERS_IN_A_HEAD = 120;
const MOST_LEVELS_TO_A_LATER_HEADING = 4;
const NONE: readonly Heading[] = [];

/** Its caches last as long as the instance, so make one for each look at the page. */
export class Headings {
  /** For each container, the headings in it by the child that holds each. */
  private readonly heads = new Map<Element, Map<Element, Element>>();
  private readonly indexedRoots = new Set<Node>();
  private readonly chains = new Map<Element, readonly Heading[]>();
  private readonly known = new Map<Element, Heading>();

  constructor(private readonly records: Records) {}

  /** The nearest first, and each further one of a higher rank. A toolbar has the heading below it. */
  over(control: Element): readonly Heading[] {
    const chain = this.chainOf(control);
    const later = this.laterOne(control, chain[0]);
    return later ? [later, ...chain] : chain;
  }

  private chainOf(element: Element): readonly Heading[] {
    const path: Element[] = [];
    let at: Element | null = element;
    for (; at && !this.chains.has(at); at = dom.matches(at, SELF_CONTAINED) ? null : dom.drawnParent(at)) path.push(at);
    let chain = (at && this.chains.get(at)) || NONE;
    let parent = at;
    for (const child of path.reverse()) {
      if (parent && !this.chains.has(child)) this.numberChildren(parent, chain);
      chain = this.chains.get(child) ?? chain;
      this.chains.set(child, chain);
      parent = child;
    }
    return chain;
  }

  /** All children at once, which keeps a long document linear. */
  private numberChildren(parent: Element, outer: readonly Heading[]): void {
    const heads = this.headsOf(parent);
    let chain = outer;
    for (
      let child = heads && (dom.shadowRootOf(parent)?.firstElementChild ?? dom.firstElement(parent));
      child;
      child = dom.nextElement(child)
    ) {
      if (!dom.matches(child, SELF_CONTAINED)) this.chains.set(child, chain);
      const element = heads?.get(child);
      const heading = element && this.described(element);
      if (heading?.name) chain = [heading, ...chain.filter((each) => each.rank < heading.rank || outer.includes(each))];
    }
  }

  private headsOf(container: Element): Map<Element, Element> | undefined {
    const root = dom.shadowRootOf(container) ?? dom.rootOf(container);
    if (!this.indexedRoots.has(root)) {
      this.indexedRoots.add(root);
      for (const heading of dom.findAll(root, HEADINGS)) if (dom.isRendered(heading)) this.index(heading);
    }
    return this.heads.get(container);
  }

  private index(heading: Element): void {
    const length = dom.squeeze(dom.textContent(heading)).length;
    for (
      let child = heading, parent = dom.drawnParent(child);
      parent;
      child = parent, parent = dom.drawnParent(child)
    ) {
      const heads = memo(this.heads, parent, () => new Map());
      if (heads.has(child)) return;
      heads.set(child, heading);
      if (heads.size > 1 || dom.matches(parent, SECTIONS) || this.records.isRecord(parent)) return;
      if (dom.squeeze(dom.textContent(parent)).length > length + MOST_CHARACTERS_IN_A_HEAD) return;
    }
  }

  private laterOne(control: Element, earlier: Heading | undefined): Heading | undefined {
    let child = control;
    for (let level = 0; level < MOST_LEVELS_TO_A_LATER_HEADING && !dom.matches(child, SELF_CONTAINED); level++) {
      const parent = dom.drawnParent(child);
      if (!parent || (earlier && dom.drawnWithin(earlier.element.deref() ?? null, parent))) return undefined;
      const [holder, element] = this.headsOf(parent)?.entries().next().value ?? [];
      if (holder && element && holder !== child) {
        const [bar, below] = [dom.boundingRect(child), dom.boundingRect(holder)];
        // A sidebar is beside the pane, and not its toolbar.
        return bar.height < below.height + 100 || bar.bottom <= below.top ? this.described(element) : undefined;
      }
      child = parent;
    }
    return undefined;
  }

  private described(element: Element): Heading {
    const rank = () => Number(dom.attribute(element, "aria-level") ?? dom.localName(element)[1]) || 6;
    return memo(this.known, element, () => ({
      element: new WeakRef(element),
      name: headingText(element),
      rank: rank(),
    }));
  }
}

export function headingText(element: Element | null): string {
  return element && dom.matches(element, HEADINGS) ? wordsOf(fragmentsOf([element])).replaceAll("\t", " ") : "";
}
