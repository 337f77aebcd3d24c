// The DOM calls and event handling that several kinds of action share.

import type { Rect } from "../dom/geometry";
import { plain } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { ownTimeout } from "../dom/timers";

export const DIALOG = "dialog,[role=dialog],[role=alertdialog],[aria-modal=true]";
export const MOST_PARTS = 12;

export const all = (within: Document | ShadowRoot | Element, selector = "*") => [...dom.findAll(within, selector)];
export const viewOf = (element: Element) => dom.windowOf(dom.ownerDocument(element));
export const hasWords = (element: Element) => /\S/.test(dom.textContent(element) ?? "");
export const isFixed = (element: Element) => getComputedStyle(element).position === "fixed";
export const hasScrollBars = (element: Element) => /auto|scroll/.test(getComputedStyle(element).overflow);

/** Unlike `textContent`, it leaves hidden text out, and keeps lines and cells apart. */
// biome-ignore lint/performance/useDomNodeTextContent: see above.
export const drawnText = (element: Element) => (element as HTMLElement).innerText ?? "";

export const shownIn = (field: Element) =>
  (dom.localName(field) === "select"
    ? (field as HTMLSelectElement).selectedOptions[0]?.text
    : (field as HTMLInputElement).value) ?? "";

/** The element itself, and then those that are drawn around it. */
export function outwardsFrom(element: Element | null, most = Infinity): Element[] {
  const elements: Element[] = [];
  for (let at = element; at && elements.length < most; at = dom.drawnParent(at)) elements.push(at);
  return elements;
}

/** The outermost box that lies over the page, holds an element, and does not hold the field. */
export function popupAround(element: Element, field: Element): Element | undefined {
  const isOver = (at: Element) => dom.matches(at, DIALOG) || /absolute|fixed/.test(getComputedStyle(at).position);
  return outwardsFrom(element).findLast((at) => isOver(at) && !dom.drawnWithin(field, at));
}

export function viewportOf(element: Element): Rect {
  const { innerWidth, innerHeight } = viewOf(element);
  return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
}

export function bringIntoView(element: Element, block: ScrollLogicalPosition, inline = block): void {
  Element.prototype.scrollIntoView.call(element, { block, inline, behavior: "instant" });
}

export function linesOf(words: Text | Range): Rect[] {
  const range = words instanceof Range ? words : new Range();
  if (range !== words) range.selectNodeContents(words as Text);
  return [...range.getClientRects()].slice(0, MOST_PARTS).map(plain);
}

export function firstLineIn(element: Element): Rect | undefined {
  const walker = Document.prototype.createTreeWalker.call(dom.ownerDocument(element), element, NodeFilter.SHOW_TEXT);
  for (let count = 0; count < MOST_PARTS * MOST_PARTS && walker.nextNode(); count++) {
    const node = walker.currentNode as Text;
    const line = /\S/.test(node.data) && linesOf(node)[0];
    if (line) return line;
  }
  return undefined;
}

export function stopEvent(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Listeners that Python never removes, as after a cancelled task, must not keep a person from the page. */
export class Listeners {
  private readonly controller = new AbortController();

  constructor(lifetimeMs: number) {
    ownTimeout(this.remove, lifetimeMs);
  }

  readonly remove = () => this.controller.abort();

  add(target: EventTarget | undefined, types: string[], listener: (event: Event) => void): void {
    for (const type of types)
      target?.addEventListener(type, listener, { capture: true, signal: this.controller.signal });
  }
}
