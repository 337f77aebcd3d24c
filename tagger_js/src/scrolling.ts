// Scrolls by screens. It is done in script because a wheel is animated, and goes to whatever is under the pointer.
import * as dom from "./dom";
import type { Point } from "./geometry";
import type { Refusal } from "./refusal";
import { unchanged } from "./registry";

/** What to do if nothing here scrolls: turn the wheel, which maps, canvases and frames answer to. */
interface Wheel {
  point: Point;
  screen: Point;
}

export function scrollByScreens(key: number | null, down: number, right: number): Refusal | { wheel?: Wheel } {
  const element = key === null ? null : unchanged(key);
  if (typeof element === "string") return { refused: element };
  const scroller = element ? scrollerAround(element, down, right) : mainScroller(down, right);
  if (!scroller) return { wheel: { point: [innerWidth / 2, innerHeight / 2], screen: [innerWidth, innerHeight] } };
  scroller.scrollBy({ top: down * scroller.clientHeight, left: right * scroller.clientWidth, behavior: "instant" });
  return {};
}

function scrollerAround(element: Element | null, down: number, right: number): Element | null {
  let at = element;
  while (at && !scrolls(at, down, right)) {
    const owner = dom.ownerDocument(at);
    at = dom.drawnParent(at) ?? (owner === document ? null : dom.windowOf(owner).frameElement);
  }
  return at;
}

/** An open dialog; else the document; else, in an app whose document stays put, its largest scrolling area. */
function mainScroller(down: number, right: number): Element | null {
  const middle = dom.elementAt(document, innerWidth / 2, innerHeight / 2);
  const inMiddle = scrollerAround(middle, down, right);
  const page = dom.scrollingElement(document);
  const inDialog = middle && dom.closest(middle, "dialog,[role=dialog],[aria-modal=true]");
  if (!inDialog && page && scrolls(page, down, right)) return page;
  if (inMiddle || (middle && dom.localName(middle) === "iframe")) return inMiddle;
  const areas = [...dom.findAll(document, "*")].filter((each) => scrolls(each, down, right));
  return areas.sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)[0] ?? null;
}

function scrolls(element: Element, down: number, right: number): boolean {
  const tall = down !== 0 && element.scrollHeight > element.clientHeight + 1;
  const wide = right !== 0 && element.scrollWidth > element.clientWidth + 1;
  if (!tall && !wide) return false;
  const owner = dom.ownerDocument(element);
  if (element === dom.scrollingElement(owner)) return true;
  // The body's overflow belongs to the viewport, unless the root has one of its own.
  if (element === dom.bodyOf(owner) && getComputedStyle(owner.documentElement).overflow === "visible") return false;
  const { overflowX, overflowY } = getComputedStyle(element);
  return (tall && /auto|scroll/.test(overflowY)) || (wide && /auto|scroll/.test(overflowX));
}
