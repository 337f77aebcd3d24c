// The few lines that a driver runs on the page's side, where the tagger may be out of reach in another world.
// They use plain loops, since the page may have replaced any built-in.
import { FRAGMENT_NODE, firstChild, nextSibling, nodeType, parentNode } from "./dom";
import { elementAtAddress } from "./paths";
import { type Address, SHADOW_STEP } from "./wire";

/** Names an element in a way that holds in every script world. */
export function addressOf(element: Element): Address {
  const upwards: number[] = [];
  let at: Node = element;
  for (let parent = parentNode(at); parent; parent = parentNode(at)) {
    let index = 0;
    for (let child = firstChild(parent); child && child !== at; child = nextSibling(child)) index++;
    upwards[upwards.length] = index;
    at = parent;
    if (nodeType(parent) === FRAGMENT_NODE) {
      upwards[upwards.length] = SHADOW_STEP;
      at = (parent as ShadowRoot).host;
    }
  }
  const address: Address = [];
  for (let i = upwards.length; i--; ) address[address.length] = upwards[i] as number;
  return address;
}

type Tagger = Record<string, (...args: unknown[]) => unknown>;

/** Calls the tagger as Playwright passes a handle: as the first argument. */
export function callOnHandle(tagger: Tagger, [name, args]: [string, unknown[]]): unknown {
  return tagger[name]?.(...args);
}

export function elementAt(address: Address): Element | null {
  return elementAtAddress(document, address);
}

// WebDriver has no handles, so there the tagger is kept on the window, under a symbol and a token for this document.
const homeOf = (token: string) => Symbol.for(`tarsier ${token}`);

export function keep(token: string, tagger: Tagger): void {
  Object.defineProperty(window, homeOf(token), { value: tagger });
}

/** The result in a list, or null if this is no longer the document that the tagger was kept in. */
export async function callOnKept(token: string, name: string, args: unknown[]): Promise<[unknown] | null> {
  const tagger = (window as unknown as Record<symbol, Tagger | undefined>)[homeOf(token)];
  return tagger ? [(await tagger[name]?.(...args)) ?? null] : null;
}
