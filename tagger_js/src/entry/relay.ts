// Calls the tagger as the DevTools protocol passes it: as `this`. This goes with every call, so it is a bundle apart.

export function callOnThis(this: Record<string, (...args: unknown[]) => unknown>, name: string, ...args: unknown[]) {
  return this[name]?.(...args);
}
