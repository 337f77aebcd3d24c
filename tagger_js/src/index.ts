// What the drivers call.
import { collect, type Leads } from "./collect";
import { PastLimit } from "./limits";
import { introduce, noteClosedRoots, withListeners } from "./listeners";
import { isStill } from "./memory";
import { removeOverlay } from "./overlay";
import { leaveOutRepeats } from "./repeats";
import type { Capture, Options } from "./wire";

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

/** What a driver that can list listeners adds to a request. */
interface Extras {
  listeners: number[];
  /** The serial of the last capture that it received. */
  received: number;
  /** Set while it is still asking for the listeners, which a change to the document would have outdated. */
  onlyIfStill: boolean;
}

/** The page as one JSON string, which crosses to Python several times faster than objects do. */
export function capture(options: Options, extras: Extras | null): string {
  if (extras?.onlyIfStill && !isStill(document)) return "null";
  if (options.clearOverlay) removeOverlay();
  leads = { hosts: [] };
  let page: Capture;
  try {
    page = withListeners(extras?.listeners ?? [], () => collect(document, options, leads));
  } catch (error) {
    if (error instanceof PastLimit) return JSON.stringify({ refusal: error.message });
    throw error;
  }
  // A driver that cannot list listeners cannot open closed roots either.
  if (!extras) leads.hosts = [];
  const repeats = extras && leaveOutRepeats(page, extras.received);
  const json = JSON.stringify({ ...page, ...repeats, suspectHosts: leads.hosts.length });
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
