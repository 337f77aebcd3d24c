// Where a known element is now, for drivers that name elements by paths or addresses.
import { closest, drawnParent, localName, matches, ownerDocument, textContent, windowOf } from "../dom/nodes";
import { HEADINGS } from "../identity/fragments";
import { addressOf, Paths } from "../identity/paths";
import { elementOf, plainKey, unchanged } from "../identity/registry";
import type { Address, Refusal, WirePath } from "../wire";
import { isRefusal } from "../wire";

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

export function pathsTo(key: number): WirePath[] {
  const paths = new Paths();
  return route(key).map((element) => paths.of(element));
}

export function addressesTo(key: number): Address[] {
  return route(key).map(addressOf);
}

const REGIONS = `dialog,form,table,section,article,nav,aside,fieldset,ul,ol,main,${["dialog", "grid", "treegrid", "table", "listbox", "tree", "menu", "tabpanel", "region", "list"].map((role) => `[role=${role}]`).join()}`;

/** The list, table, form, section or dialog that holds an element. */
export function regionAround(key: number): number | Refusal {
  const element = unchanged(key);
  if (isRefusal(element)) return element;
  const own = textContent(element)?.length ?? 0;
  let region = element;
  for (let at = drawnParent(element); at && localName(at) !== "html"; at = drawnParent(at)) {
    region = at;
    const isBox = at.scrollHeight > at.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(at).overflowY);
    const isUnderAHeading = !!closest(element, HEADINGS) && (textContent(at)?.length ?? 0) > own + 40;
    if (isBox || isUnderAHeading || matches(at, REGIONS)) break;
  }
  return plainKey(region);
}
