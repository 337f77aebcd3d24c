// Keys by which Python names elements of this page later. Nothing here keeps an element alive.

const keys = new WeakMap<Element, number>();
const elements = new Map<number, WeakRef<Element>>();
const forgetting = new FinalizationRegistry<number>((key) => elements.delete(key));
let lastKey = 0;

export function keyOf(element: Element): number {
  let key = keys.get(element);
  if (key === undefined) {
    key = ++lastKey;
    keys.set(element, key);
    elements.set(key, new WeakRef(element));
    forgetting.register(element, key);
  }
  return key;
}

export function elementOf(key: number): Element | null {
  return elements.get(key)?.deref() ?? null;
}
