// For a viewport read: finds what shows inside a subtree whose own box is off screen. Skipping such subtrees
// would lose their fixed and absolute descendants.
import { boundingRect, drawnParent, firstElement, nextElement, shadowRootOf } from "./dom";
import { overlaps, plain, type Rect } from "./geometry";
import { styleOf } from "./styles";

/** From this far below the window, only a box that is positioned or transformed can come up into it. */
const FAR_BELOW_PX = 300;
/** A sheet that slides up lies near the top of its subtree. Deeper down, only boxes out of the flow are measured. */
const LEVELS_THAT_MAY_BE_SHIFTED = 3;

/** The elements under `root` that overlap the window, with their ancestors up to `root`. */
export function skim(root: Element, rect: Rect, window: Rect): Set<Element> {
  const wanted = new Set<Element>();
  const farEdge = window.bottom + FAR_BELOW_PX;
  const pending: Element[] = [];
  /** For each of those, how many of its ancestors in a row are known to lie far below. */
  const depths: number[] = [];
  const addChildren = (parent: Element, depth: number) => {
    for (let child = firstElement(parent); child; child = nextElement(child)) depths[pending.push(child) - 1] = depth;
    const shadow = shadowRootOf(parent);
    for (let child = shadow?.firstElementChild; child; child = nextElement(child))
      depths[pending.push(child) - 1] = depth;
  };
  addChildren(root, rect.top > farEdge ? 1 : 0);
  for (let element = pending.pop(); element; element = pending.pop()) {
    const depth = depths[pending.length] as number;
    const style = styleOf(element);
    if (depth && !mayLeaveItsPlace(style, depth)) {
      if (firstElement(element) ? style.display !== "none" : shadowRootOf(element)) addChildren(element, depth + 1);
      continue;
    }
    if (style.display === "none") continue;
    const box = plain(boundingRect(element));
    let at: Element | null = overlaps(box, window) ? element : null;
    for (; at && !wanted.has(at); at = at === root ? null : drawnParent(at)) wanted.add(at);
    const hasNoBox = box.right === 0 && box.bottom === 0;
    addChildren(element, box.top > farEdge || (depth && hasNoBox) ? depth + 1 : 0);
  }
  return wanted;
}

function mayLeaveItsPlace(style: CSSStyleDeclaration, depth: number): boolean {
  const { position } = style;
  if (depth <= LEVELS_THAT_MAY_BE_SHIFTED) return position !== "static" || style.transform !== "none";
  return position !== "static" && position !== "relative";
}
