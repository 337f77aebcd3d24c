// Where a known element is now, for drivers that name elements by paths or addresses.
import { addressOf } from "./bridge";
import { ownerDocument, windowOf } from "./dom";
import { type Path, Paths } from "./paths";
import { elementOf } from "./registry";
import type { Address } from "./wire";

/** The frames of this world on the way to the element, then the element. */
function route(key: number): Element[] {
  const elements: Element[] = [];
  for (let at = elementOf(key); at?.isConnected; ) {
    elements.unshift(at);
    if (ownerDocument(at) === document) return elements;
    at = windowOf(ownerDocument(at))?.frameElement ?? null;
  }
  return [];
}

export function pathsTo(key: number): Path[] {
  const paths = new Paths();
  return route(key).map((element) => paths.of(element));
}

export function addressesTo(key: number): Address[] {
  return route(key).map(addressOf);
}
