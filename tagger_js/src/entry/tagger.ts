// What the drivers call.

import { noteClosedRoots, withListeners } from "../controls/listeners";
import { removeOverlay } from "../dom/overlay";
import type { Leads } from "../read/capture";
import { collect } from "../read/capture";
import { PastLimit } from "../read/limits";
import type { Options } from "../wire";

export { aim, aimAround, throughFrame } from "../act/aim";
export { aimInto, elementAtPixel, giveKeysTo, viewportSize } from "../act/canvas";
export { originOf, prepareToFill } from "../act/fields";
export { checkedState, fileInputOf, selectOptions } from "../act/forms";
export { arm, disarm } from "../act/guard";
export { focus, insertText } from "../act/keyboard";
export { addressesTo, pathsTo } from "../act/locate";
export { isLeaving, isLoading, watchDeparture } from "../act/navigation";
export { askForPageAgain, coveredLabels, newReplies, pageStatus, sendsChanges } from "../act/paging";
export {
  areaOf,
  areaState,
  holdHistory,
  screensBelow,
  scrollByScreens,
  sidewaysPartOf,
  virtualAreas,
} from "../act/scrolling";
export { removeOverlay, showOverlay } from "../dom/overlay";
export { elementOf, staleness } from "../identity/registry";

let leads: Leads = { hosts: [] };

/**
 * The page as one JSON string, which crosses to Python several times faster than objects do.
 * `listeners` is null under a driver that cannot list them. It ends with the ids of the `newListeners`.
 */
export function capture(options: Options, listeners: number[] | null, ...newListeners: Node[]): string {
  if (options.clearOverlay) removeOverlay();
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

export { activity, noteAction, watchedMs } from "../act/activity";
export { calendarStep, dateReading } from "../act/calendar";
export { abandonDrag, dropFiles, dropPoint, gripOf } from "../act/dragging";
export { blur, fieldState, holdSubmits, noteSecret, paste } from "../act/fields";
export { innerFileInput } from "../act/forms";
export { focusedElement, isMac } from "../act/keyboard";
export { regionAround } from "../act/locate";
export {
  expanderOf,
  headlineOf,
  isExpanded,
  isInATree,
  isPartOf,
  leaveInDialog,
  listAround,
  shownChoices,
} from "../act/menus";
export { isHandle, sliderReadings, trackOf } from "../act/sliders";
