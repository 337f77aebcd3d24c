// Tells whether an action has started a navigation, so that the next read does not see the page that is leaving.
import { ownTimeout } from "../dom/timers";

import { elementOf } from "../identity/registry";
import { windowsAround } from "./guard";

interface NavigateEvent extends Event {
  readonly destination: { readonly sameDocument: boolean };
  readonly downloadRequest: string | null;
}

const LONGEST_WATCH_MS = 10_000;
let leaving: Window | null = null;
let watch: AbortController | null = null;

export function watchNavigation(key: number | null): void {
  watch?.abort();
  leaving = null;
  const own = new AbortController();
  watch = own;
  ownTimeout(() => own.abort(), LONGEST_WATCH_MS);
  const options = { signal: own.signal };
  for (const view of windowsAround(key === null ? null : elementOf(key))) {
    const navigation = (view as { navigation?: EventTarget }).navigation;
    const onNavigate = (event: Event) => {
      const { destination, downloadRequest } = event as NavigateEvent;
      if (!destination.sameDocument && downloadRequest === null) leaving = view;
    };
    const stay = () => {
      leaving = null;
    };
    navigation?.addEventListener("navigate", onNavigate, options);
    for (const type of ["navigateerror", "navigatesuccess"]) navigation?.addEventListener(type, stay, options);
    // A frame of this world that has left is done. If this document leaves, nobody asks any more.
    if (view !== window) view.addEventListener("pagehide", stay, options);
  }
}

/** Waits for one task first, because a form is submitted in a task of its own. */
export function isLeaving(): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(leaving !== null);
    port2.postMessage(null);
  });
}
