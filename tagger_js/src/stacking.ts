// Paint order, for what lies outside the viewport and so cannot be hit-tested.
import { isInTopLayer } from "./clipping";
import { isRaisedInGrid } from "./kinds";
import type { Visit } from "./visit";

/** A z-index, then a place in the walk. */
type Layer = readonly [z: number, order: number];

const TOP_LAYER = Number.MAX_SAFE_INTEGER;
/** Boxes that are not positioned lie above negative layers and below layer 0. */
const IN_FLOW: Layer = [-0.5, 0];

export interface Stacking {
  /** The stacking contexts around an element, outermost first. https://www.w3.org/TR/CSS2/zindex.html */
  readonly contexts: Layer[];
  /** The same, and then the innermost positioned box that makes no context, unless a context lies inside it. */
  readonly layers: Layer[];
}

function stackingWithin(outer: Stacking, visit: Visit): Stacking {
  const within = (layers: Layer[], z: number) => [...layers, [z, visit.order] as const];
  const z =
    visit.position === "static" && !isRaisedInGrid(visit) ? Number.NaN : Number.parseInt(visit.style.zIndex, 10);
  let contexts: Layer[] | undefined;
  if (isInTopLayer(visit)) contexts = within([], TOP_LAYER);
  else if (!Number.isNaN(z)) contexts = within(outer.contexts, z);
  else if (visit.pinned === visit || visit.style.transform !== "none") contexts = within(outer.contexts, 0);
  if (contexts) return { contexts, layers: contexts };
  return visit.position === "static" ? outer : { contexts: outer.contexts, layers: within(outer.contexts, 0) };
}

function layersOf(visit: Visit): Layer[] {
  if (visit.stacking) return visit.stacking.layers;
  const chain: Visit[] = [];
  let at = visit;
  for (; at.parent && !at.stacking; at = at.parent) chain.push(at);
  let stacking = at.stacking ?? { contexts: [], layers: [] };
  for (const link of chain.reverse()) {
    stacking = stackingWithin(stacking, link);
    link.stacking = stacking;
  }
  return stacking.layers;
}

export function paintsAbove(upper: Visit, lower: Visit): boolean {
  const ours = layersOf(upper);
  const theirs = layersOf(lower);
  for (let depth = 0; depth < Math.max(ours.length, theirs.length); depth++) {
    const a = ours[depth] ?? IN_FLOW;
    const b = theirs[depth] ?? IN_FLOW;
    if (a[0] !== b[0]) return a[0] > b[0];
    if (a[1] !== b[1]) return a[1] > b[1];
  }
  return upper.order > lower.order;
}
