// For a viewport read: finds what shows inside a subtree whose own box is off screen. Skipping such subtrees
// would lose their fixed and absolute descendants.

import type { Rect } from "../dom/geometry";
import { FAR_BELOW_PX, overlaps, plain } from "../dom/geometry";
import { mayBeHost, REPLACED } from "../dom/kinds";
import { boundingRect, drawnChildren, ELEMENT_NODE, localName, nodeType, shadowRootOf } from "../dom/nodes";

/** A sheet that slides up lies near the top of its subtree. Deeper down, only boxes out of the flow are measured. */
const LEVELS_THAT_MAY_BE_SHIFTED = 3;

interface Pending {
  readonly element: Element;
  readonly parent: Pending | null;
  /** How many of its ancestors in a row are known to lie far below. */
  readonly depth: number;
}

/** Adds to `wanted` the elements under `root` that overlap the window, with their ancestors up to `root`. */
export function findOnScreen(root: Element, rect: Rect, window: Rect, wanted: Set<Element>): void {
  const farEdge = window.bottom + FAR_BELOW_PX;
  const pending: Pending[] = [];
  const addChildren = (parent: Pending, style: CSSStyleDeclaration | null, depth: number) => {
    const name = localName(parent.element);
    if (REPLACED.has(name) || (depth && name === "svg")) return;
    const shadowRoot = mayBeHost(name) ? shadowRootOf(parent.element) : null;
    const children = drawnChildren(parent.element, name, shadowRoot).filter((node) => nodeType(node) === ELEMENT_NODE);
    if (!children.length || (style ?? getComputedStyle(parent.element)).display === "none") return;
    for (const element of children as Element[]) pending.push({ element, parent, depth });
  };
  addChildren({ element: root, parent: null, depth: 0 }, null, rect.top > farEdge ? 1 : 0);
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { element, depth } = next;
    const style = depth ? getComputedStyle(element) : null;
    if (style && !mayLeaveItsPlace(style, depth)) {
      addChildren(next, style, depth + 1);
      continue;
    }
    const box = plain(boundingRect(element));
    for (let at = overlaps(box, window) ? next : null; at && !wanted.has(at.element); at = at.parent)
      wanted.add(at.element);
    const hasNoBox = box.right === 0 && box.bottom === 0;
    addChildren(next, style, box.top > farEdge || (depth && hasNoBox) ? depth + 1 : 0);
  }
}

function mayLeaveItsPlace(style: CSSStyleDeclaration, depth: number): boolean {
  const { position } = style;
  if (depth <= LEVELS_THAT_MAY_BE_SHIFTED) return position !== "static" || style.transform !== "none";
  return position !== "static" && position !== "relative";
}
