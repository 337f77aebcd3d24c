// For a viewport read: finds what shows inside a subtree whose own box is off screen. Skipping such subtrees
// would lose their fixed and absolute descendants.
import { boundingRect } from "./dom";
import { FAR_BELOW_PX, overlaps, plain, type Rect } from "./geometry";
import { REPLACED } from "./kinds";
import { Replica } from "./replica";
import type { Replicas } from "./replicas";

/** A sheet that slides up lies near the top of its subtree. Deeper down, only boxes out of the flow are measured. */
const LEVELS_THAT_MAY_BE_SHIFTED = 3;

/** Adds to `wanted` the elements under `root` that overlap the window, with their ancestors up to `root`. */
export function skim(replicas: Replicas, root: Replica, rect: Rect, window: Rect, wanted: Set<Replica>): void {
  const farEdge = window.bottom + FAR_BELOW_PX;
  const pending: Replica[] = [];
  /** For each of those, how many of its ancestors in a row are known to lie far below. */
  const depths: number[] = [];
  const addChildren = (parent: Replica, depth: number) => {
    if (REPLACED.has(parent.name) || (depth && parent.name === "svg")) return;
    const children = replicas.childrenOf(parent);
    for (let i = 0, isFirst = true; i < children.length; i++) {
      const child = children[i];
      if (!(child instanceof Replica)) continue;
      if (isFirst && parent.style.display === "none") return;
      isFirst = false;
      depths[pending.push(child) - 1] = depth;
    }
  };
  addChildren(root, rect.top > farEdge ? 1 : 0);
  for (let replica = pending.pop(); replica; replica = pending.pop()) {
    const depth = depths[pending.length] as number;
    if (depth && !mayLeaveItsPlace(replica.style, depth)) {
      addChildren(replica, depth + 1);
      continue;
    }
    const box = plain(boundingRect(replica.element));
    let at = overlaps(box, window) ? replica : null;
    for (; at && !wanted.has(at); at = at === root ? null : at.parent) wanted.add(at);
    const hasNoBox = box.right === 0 && box.bottom === 0;
    addChildren(replica, box.top > farEdge || (depth && hasNoBox) ? depth + 1 : 0);
  }
}

function mayLeaveItsPlace(style: CSSStyleDeclaration, depth: number): boolean {
  const { position } = style;
  if (depth <= LEVELS_THAT_MAY_BE_SHIFTED) return position !== "static" || style.transform !== "none";
  return position !== "static" && position !== "relative";
}
