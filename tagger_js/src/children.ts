// The children that an element draws, one at a time.
import * as dom from "./dom";
import type { Visit } from "./visit";

export function listChildren(visit: Visit): void {
  const { element, name } = visit;
  const first = dom.firstChild(visit.shadowRoot ?? element);
  if (!first && name !== "slot") return;
  if (visit.level !== "inline") {
    visit.contentVisibility = visit.style.contentVisibility;
    if (visit.contentVisibility === "hidden") return;
  }
  const assigned = name === "slot" ? ((element as HTMLSlotElement).assignedNodes?.() ?? []) : null;
  if (assigned?.length) visit.queue = assigned.reverse();
  else if (name === "details" && !(element as HTMLDetailsElement).open) {
    visit.queue = [...dom.findAll(element, ":scope > summary")].slice(0, 1);
  } else visit.next = first;
}

export function nextChild(visit: Visit): Node | null {
  if (visit.queue) return visit.queue.pop() ?? null;
  const child = visit.next;
  if (child) visit.next = dom.nextSibling(child);
  return child;
}
