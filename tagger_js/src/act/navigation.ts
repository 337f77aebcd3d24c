// Tells whether an action has started a navigation, so that the next read does not see the page that is leaving.

import { elementOf } from "../identity/registry";
import { Listeners } from "./basics";
import { windowsAround } from "./guard";

interface NavigateEvent extends Event {
  readonly destination: { readonly sameDocument: boolean };
  readonly downloadRequest: string | null;
}

const LONGEST_WATCH_MS = 10_000;
let leaving: Window | null = null;
let listeners: Listeners | undefined;

function stay(): void {
  leaving = null;
}

export function watchNavigation(key: number | null): void {
  listeners?.remove();
  listeners = new Listeners(LONGEST_WATCH_MS);
  stay();
  for (const view of windowsAround(key === null ? null : elementOf(key))) {
    const { navigation } = view as { navigation?: EventTarget };
    listeners.add(navigation, ["navigate"], (event) => {
      const { destination, downloadRequest } = event as NavigateEvent;
      if (!destination.sameDocument && downloadRequest === null) leaving = view;
    });
    listeners.add(navigation, ["navigateerror", "navigatesuccess"], stay);
    // A frame of this world that has left is done. If this document leaves, nobody asks any more.
    if (view !== window) listeners.add(view, ["pagehide"], stay);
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
