// Which part of a document a read is about: all of it, the viewport, or one element.
import { drawnParent, isRendered, rootElement } from "./dom";
import { encloses, height, isEmpty, overlaps, type Rect } from "./geometry";
import { elementAtAddress } from "./paths";
import type { Replica } from "./replica";
import type { Replicas } from "./replicas";
import { skim } from "./skim";
import type { Visit } from "./visit";
import type { Options } from "./wire";

export class Selection {
  readonly root: Element | null;
  private readonly ancestors = new Set<Element>();
  /** Elements that are off screen but hold something that is not. */
  private readonly skimmed = new Set<Replica>();

  constructor(
    document: Document,
    private readonly replicas: Replicas,
    options: Options,
    private readonly window: Rect,
  ) {
    const address = options.scope?.[0];
    this.root = address ? elementAtAddress(document, address) : rootElement(document);
    for (let at = this.root; at; at = drawnParent(at)) this.ancestors.add(at);
  }

  startsAt(element: Element): boolean {
    return element === this.root;
  }

  /** A large box that fits the window is often a wrapper, which a whole page overflows. */
  showsWhole(rect: Rect): boolean {
    return !isEmpty(rect) && height(rect) < height(this.window) / 2 && encloses(this.window, rect);
  }

  /** `rect` is given only for a read of the viewport. */
  admits(replica: Replica, rect: Rect | null, parent: Visit): boolean {
    const { element } = replica;
    // Outside the scope only its ancestors matter, and what can lie over it.
    if (!parent.inScope) return this.ancestors.has(element) || parent.parent === null || parent.name === "body";
    if (!rect || overlaps(rect, this.window) || this.skimmed.has(replica)) return true;
    if (this.skimmed.has(parent.replica) && !overlaps(parent.rect, this.window) && !isEmpty(rect)) return false;
    // No box at all: only its children are displayed.
    if (rect.right === 0 && rect.bottom === 0 && isEmpty(rect) && !isRendered(element)) return true;
    skim(this.replicas, replica, rect, this.window, this.skimmed);
    return this.skimmed.has(replica);
  }
}
