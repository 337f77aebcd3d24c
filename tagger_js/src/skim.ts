// For a viewport read: finds what shows inside a subtree whose own box is off screen. Skipping such subtrees
// would lose their fixed and absolute descendants, so each element costs one rectangle, but no style.
import { boundingRect, drawnParent, firstElement, nextElement, shadowRootOf } from "./dom";
import { overlaps, type Rect } from "./geometry";

/** The elements under `root` that overlap the window, with their ancestors up to `root`. */
export function skim(root: Element, window: Rect): Set<Element> {
  const wanted = new Set<Element>();
  const pending = [root];
  while (pending.length) {
    const element = pending.pop() as Element;
    if (element !== root && overlaps(boundingRect(element), window)) {
      let at: Element | null = element;
      for (; at && !wanted.has(at); at = at === root ? null : drawnParent(at)) wanted.add(at);
    }
    for (let child = firstElement(element); child; child = nextElement(child)) pending.push(child);
    const shadow = shadowRootOf(element);
    for (let child = shadow?.firstElementChild; child; child = nextElement(child)) pending.push(child);
  }
  return wanted;
}
