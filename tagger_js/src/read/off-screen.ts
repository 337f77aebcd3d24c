// For a viewport read: finds what shows inside a subtree whose own box is off screen. Skipping such subtrees
// would lose their fixed and absolute descendants.

import type { Rect } from "../dom/geometry";
import { FAR_BELOW_PX, overlaps, plain } from "../dom/geometry";
import { mayBeHost, REPLACED } from "../dom/kinds";
import * as dom from "../dom/nodes";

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
    const name = dom.localName(parent.element);
    if (REPLACED.has(name) || (depth && name === "svg")) return;
    const children = drawnElements(parent.element, name);
    if (!children.length || (style ?? getComputedStyle(parent.element)).display === "none") return;
    for (const element of children) pending.push({ element, parent, depth });
  };
  addChildren({ element: root, parent: null, depth: 0 }, null, rect.top > farEdge ? 1 : 0);
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { element, depth } = next;
    const style = depth ? getComputedStyle(element) : null;
    if (style && !mayLeaveItsPlace(style, depth)) {
      addChildren(next, style, depth + 1);
      continue;
    }
    const box = plain(dom.boundingRect(element));
    for (let at = overlaps(box, window) ? next : null; at && !wanted.has(at.element); at = at.parent)
      wanted.add(at.element);
    const hasNoBox = box.right === 0 && box.bottom === 0;
    addChildren(next, style, box.top > farEdge || (depth && hasNoBox) ? depth + 1 : 0);
  }
}

/** Text is passed over where it can be, since the browser makes an object for each node that script touches. */
function drawnElements(parent: Element, name: string): Element[] {
  const shadowRoot = mayBeHost(name) ? dom.shadowRootOf(parent) : null;
  if (shadowRoot || name === "slot" || name === "details")
    return dom
      .drawnChildren(parent, name, shadowRoot)
      .filter((node) => dom.nodeType(node) === dom.ELEMENT_NODE) as Element[];
  const children: Element[] = [];
  for (let child = dom.firstElement(parent); child; child = dom.nextElement(child)) children.push(child);
  return children;
}

function mayLeaveItsPlace(style: CSSStyleDeclaration, depth: number): boolean {
  const { position } = style;
  if (depth <= LEVELS_THAT_MAY_BE_SHIFTED) return position !== "static" || style.transform !== "none";
  return position !== "static" && position !== "relative";
}
