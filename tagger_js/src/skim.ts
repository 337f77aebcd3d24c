// For a viewport read: finds what shows inside a subtree whose own box is off screen. Skipping such subtrees
// would lose their fixed and absolute descendants.
import { boundingRect, drawnParent, firstElement, nextElement, shadowRootOf } from "./dom";
import { overlaps, type Rect } from "./geometry";

/** From this far below the window, only a box that is positioned or transformed can come up into it. */
const FAR_BELOW_PX = 300;

/** The elements under `root` that overlap the window, with their ancestors up to `root`. */
export function skim(root: Element, rect: Rect, window: Rect): Set<Element> {
  const wanted = new Set<Element>();
  const isFar = ({ top }: Rect) => top > window.bottom + FAR_BELOW_PX;
  const near: Element[] = [];
  const far: Element[] = [];
  addChildren(root, isFar(rect) ? far : near);
  while (near.length || far.length) {
    const element = far.pop() ?? null;
    if (element) {
      // Two styles cost a third of what a rectangle does.
      const style = getComputedStyle(element);
      if (style.position !== "static" || style.transform !== "none") near.push(element);
      else if (!firstElement(element) ? shadowRootOf(element) : style.display !== "none") addChildren(element, far);
      continue;
    }
    const next = near.pop() as Element;
    const box = boundingRect(next);
    let at: Element | null = overlaps(box, window) ? next : null;
    for (; at && !wanted.has(at); at = at === root ? null : drawnParent(at)) wanted.add(at);
    if (box.width || box.height || !isUndisplayed(next)) addChildren(next, isFar(box) ? far : near);
  }
  return wanted;
}

const isUndisplayed = (element: Element) => getComputedStyle(element).display === "none";

function addChildren(parent: Element, pending: Element[]): void {
  for (let child = firstElement(parent); child; child = nextElement(child)) pending.push(child);
  for (let child = shadowRootOf(parent)?.firstElementChild; child; child = nextElement(child)) pending.push(child);
}
