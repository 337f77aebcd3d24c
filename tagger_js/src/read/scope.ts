// Which part of a document a read is about: all of it, the viewport, or one element.

import type { Rect } from "../dom/geometry";
import { encloses, height, isEmpty, overlaps } from "../dom/geometry";
import { drawnParent, isRendered, rootElement } from "../dom/nodes";
import type { Rendered } from "../dom/rendered";
import { elementAtAddress } from "../identity/paths";
import type { Options } from "../wire";
import { findOnScreen } from "./off-screen";

export class Scope {
  readonly root: Element | null;
  private readonly ancestors = new Set<Element>();
  /** Elements that are off screen but hold something that is not. */
  private readonly reachingIn = new Set<Element>();

  constructor(
    document: Document,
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
  admits(element: Element, rect: Rect | null, parent: Rendered): boolean {
    // Outside the scope only its ancestors matter, and what can lie over it.
    if (!parent.inScope) return this.ancestors.has(element) || parent.parent === null || parent.name === "body";
    if (!rect || overlaps(rect, this.window) || this.reachingIn.has(element)) return true;
    if (this.reachingIn.has(parent.element) && !overlaps(parent.rect, this.window) && !isEmpty(rect)) return false;
    // No box at all: only its children are displayed.
    if (rect.right === 0 && rect.bottom === 0 && isEmpty(rect) && !isRendered(element)) return true;
    findOnScreen(element, rect, this.window, this.reachingIn);
    return this.reachingIn.has(element);
  }
}
