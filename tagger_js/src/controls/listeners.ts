// Script cannot list event listeners. The driver can, and names their nodes by the browser's ids.
import { closedRoots, ELEMENT_NODE, FRAGMENT_NODE, nodeType, rootOf } from "../dom/nodes";
import { wheelListeners } from "../visibility/wheel-areas";

const byId = new Map<number, WeakRef<Node>>();

/** Elements that have a listener for a click, for the length of one capture. */
export const listening = new Set<Element>();

/** Any node inside a closed root gives that root away. */
export function noteClosedRoots(node: Node): void {
  for (let root = rootOf(node); nodeType(root) === FRAGMENT_NODE; root = rootOf((root as ShadowRoot).host)) {
    const shadow = root as ShadowRoot;
    if (!shadow.host) return;
    if (shadow.mode === "closed") closedRoots.set(shadow.host, shadow);
  }
}

/** A negative id is that of a node which listens for the wheel. */
export function withListeners<Result>(ids: number[], lastNodes: Node[], read: () => Result): Result {
  lastNodes.forEach((node, index) => {
    byId.set(ids[ids.length - lastNodes.length + index] as number, new WeakRef(node));
    noteClosedRoots(node);
  });
  const current = new Set(ids);
  for (const [id, reference] of byId) {
    const node = current.has(id) ? reference.deref() : undefined;
    if (!node) byId.delete(id);
    else if (nodeType(node) === ELEMENT_NODE) (id < 0 ? wheelListeners : listening).add(node as Element);
  }
  try {
    return read();
  } finally {
    listening.clear();
  }
}
