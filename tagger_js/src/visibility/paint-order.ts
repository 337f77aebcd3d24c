// Paint order, for what lies outside the viewport and so cannot be hit-tested.

import { isRaisedItem } from "../dom/kinds";
import type { Layer, Rendered, Stacking } from "../dom/rendered";
import { isInTopLayer } from "./clipping";

const TOP_LAYER = Number.MAX_SAFE_INTEGER;
/** Boxes that are not positioned lie above negative layers and below layer 0. */
const IN_FLOW: Layer = [-0.5, 0];

function stackingWithin(outer: Stacking, rendered: Rendered): Stacking {
  const within = (layers: Layer[], z: number) => [...layers, [z, rendered.order] as const];
  const z =
    rendered.position === "static" && !isRaisedItem(rendered) ? Number.NaN : Number.parseInt(rendered.style.zIndex, 10);
  let contexts: Layer[] | undefined;
  if (isInTopLayer(rendered)) contexts = within([], TOP_LAYER);
  else if (!Number.isNaN(z)) contexts = within(outer.contexts, z);
  else if (rendered.pinned === rendered || rendered.style.transform !== "none") contexts = within(outer.contexts, 0);
  if (contexts) return { contexts, layers: contexts };
  return rendered.position === "static" ? outer : { contexts: outer.contexts, layers: within(outer.contexts, 0) };
}

function layersOf(rendered: Rendered): Layer[] {
  if (rendered.stacking) return rendered.stacking.layers;
  const chain: Rendered[] = [];
  let at = rendered;
  for (; at.parent && !at.stacking; at = at.parent) chain.push(at);
  let stacking = at.stacking ?? { contexts: [], layers: [] };
  for (const link of chain.reverse()) {
    stacking = stackingWithin(stacking, link);
    link.stacking = stacking;
  }
  return stacking.layers;
}

export function paintsAbove(upper: Rendered, lower: Rendered): boolean {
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
