// What the drivers call.
import { collect, type Leads } from "./collect";
import { introduce, noteClosedRoots, withListeners } from "./listeners";
import { removeOverlay } from "./overlay";
import type { Options } from "./wire";

export { aim, centreOf, throughFrame } from "./aim";
export { checkedState, fileInputOf, selectOptions } from "./choices";
export { isLeaving, isLoading, watchDeparture } from "./departure";
export { arm, disarm } from "./guard";
export { focus, insertText, prepareToFill } from "./keyboard";
export { removeOverlay, showOverlay } from "./overlay";
export { aimInto, giveKeysTo, viewportSize } from "./patches";
export { elementOf, staleness } from "./registry";
export { scrollByScreens } from "./scrolling";
export { addressesTo, pathsTo } from "./whereabouts";

let leads: Leads = { hosts: [] };

/** The page as one JSON string, which crosses to Python several times faster than objects do. */
export function capture(options: Options, listenerIds: number[] | null): string {
  if (options.clearOverlay) removeOverlay();
  leads = { hosts: [] };
  const page = withListeners(listenerIds ?? [], () => collect(document, options, leads));
  // A driver that cannot list listeners cannot open closed roots either.
  if (!listenerIds) leads.hosts = [];
  const json = JSON.stringify({ ...page, suspectHosts: leads.hosts.length });
  // Half of a surrogate pair cannot be encoded as UTF-8. JSON escapes only those halves.
  return json.includes("\\ud") ? json.replace(/(\\\\)|\\ud[89a-f]../g, "$1") : json;
}

/** The elements of the last capture that may hold a closed shadow root. */
export function takeSuspectHosts(): Element[] {
  return leads.hosts.splice(0);
}

export function addListeners(ids: number[], ...nodes: Node[]): void {
  introduce(ids, nodes);
}

export function addClosedRoots(...roots: ShadowRoot[]): void {
  roots.forEach(noteClosedRoots);
}

export function ownDocument(): Document {
  return document;
}
