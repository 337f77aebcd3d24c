// Paint order, for what lies outside the viewport and so cannot be hit-tested.
import { isInTopLayer } from "./clipping";
import type { Visit } from "./visit";

/** A z-index, then a place in the walk. */
type Layer = readonly [z: number, order: number];

const TOP_LAYER = Number.MAX_SAFE_INTEGER;
/** Boxes that are not positioned lie above negative layers and below layer 0. */
const IN_FLOW: Layer = [-0.5, 0];

/** The stacking contexts around an element, outermost first. https://www.w3.org/TR/CSS2/zindex.html */
function stackingOf(visit: Visit): Layer[] {
  const layers: Layer[] = [];
  for (let at: Visit | null = visit; at?.parent; at = at.parent) {
    if (isInTopLayer(at)) return [[TOP_LAYER, at.order], ...layers];
    const z = at.position === "static" ? Number.NaN : Number.parseInt(at.style.zIndex, 10);
    if (!Number.isNaN(z)) layers.unshift([z, at.order]);
    else if (at.pinned === at || (at.position !== "static" && !layers.length) || at.style.transform !== "none") {
      layers.unshift([0, at.order]);
    }
  }
  return layers;
}

const known = new WeakMap<Visit, Layer[]>();

function layersOf(visit: Visit): Layer[] {
  if (!known.has(visit)) known.set(visit, stackingOf(visit));
  return known.get(visit) as Layer[];
}

export function paintsAbove(upper: Visit, lower: Visit): boolean {
  const [ours, theirs] = [layersOf(upper), layersOf(lower)];
  for (let depth = 0; depth < Math.max(ours.length, theirs.length); depth++) {
    const [a, b] = [ours[depth] ?? IN_FLOW, theirs[depth] ?? IN_FLOW];
    if (a[0] !== b[0]) return a[0] > b[0];
    if (a[1] !== b[1]) return a[1] > b[1];
  }
  return upper.order > lower.order;
}
