// What a read needs. `Reading` in tarsier_py/_drivers/tagger.py is its twin.

import { forgetSecretFields } from "../aria/roles";
import { noteClosedRoots, withListeners } from "../controls/listeners";
import { removeOverlay } from "../dom/overlay";
import { patternsOfThePage } from "../identity/numbers";
import { forgetRepeats } from "../identity/records";
import { forgetKeys, hasKeys } from "../identity/registry";
import type { Leads } from "../read/capture";
import { collect } from "../read/capture";
import { PastLimit } from "../read/limits";
import { PLAIN_READ } from "../read/walk";
import type { Options } from "../wire";

export { removeOverlay, showOverlay } from "../dom/overlay";
export { elementOf, staleness } from "../identity/registry";
export { addressesTo, pathsTo, regionAround } from "../read/locate";

/** Beside the read of a larger page, the gain is nothing. */
const MOST_ELEMENTS_TO_REHEARSE_ON = 20_000;

let leads: Leads = { hosts: [] };
let hasRead = false;

/**
 * The page as one JSON string, which crosses to Python several times faster than objects do.
 * `listeners` is null under a driver that cannot list them. It ends with the ids of the `newListeners`.
 */
export function capture(options: Options, listeners: number[] | null, ...newListeners: Node[]): string {
  if (options.clearOverlay) removeOverlay();
  hasRead = true;
  leads = { hosts: [] };
  try {
    const json = JSON.stringify(withListeners(listeners ?? [], newListeners, () => collect(document, options, leads)));
    // Half of a surrogate pair cannot be encoded as UTF-8. JSON escapes only those halves.
    return json.includes("\\ud") ? json.replace(/(\\\\)|\\ud[89a-f]../g, "$1") : json;
  } catch (error) {
    if (error instanceof PastLimit) return JSON.stringify(error.message);
    throw error;
  } finally {
    // A driver that cannot list listeners cannot open closed roots either.
    if (!listeners) leads.hosts = [];
  }
}

/** The elements of the last capture that may hold a closed shadow root. */
export function takeSuspectHosts(): Element[] | null {
  return leads.hosts.length ? leads.hosts.splice(0) : null;
}

export function addClosedRoots(...roots: ShadowRoot[]): void {
  roots.forEach(noteClosedRoots);
}

/** Reads the screen and throws that away, since code that has never run is half as fast. */
export function rehearse(): void {
  if (hasRead || hasKeys() || Document.prototype.getElementsByTagName.call(document, "*")[MOST_ELEMENTS_TO_REHEARSE_ON])
    return;
  try {
    collect(document, { ...PLAIN_READ, viewportOnly: true, weakControls: true }, null);
    patternsOfThePage();
  } finally {
    // Test: test_a_rehearsal_changes_no_later_read.
    for (const forget of [forgetKeys, forgetRepeats, forgetSecretFields]) forget();
  }
}

export function isLoading(): boolean {
  return document.readyState === "loading";
}
