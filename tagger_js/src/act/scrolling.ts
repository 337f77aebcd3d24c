// Scrolls by screens. It is done in script because a wheel is animated, and goes to whatever is under the pointer.

import { startOf } from "../dom/characters";
import { readableDocument } from "../dom/frames";
import type { Point, Rect } from "../dom/geometry";
import { area, centre, height, intersection, width } from "../dom/geometry";
import { hiddenFieldOf, shownBoxOf } from "../dom/hidden-fields";
import * as dom from "../dom/nodes";
import { ownTimeout } from "../dom/timers";
import { elementOf, plainKey, unchanged } from "../identity/registry";
import { hitAt } from "../visibility/hit-test";
import { undrawnSides } from "../visibility/undrawn";
import type { Aimed, Refusal, WireScroller, WireScrollerState } from "../wire";
import { isRefusal } from "../wire";
import { outOfFrames } from "./aim";

const LONGEST_REDRAW_MS = 400;
const MOST_AREAS = 6;

/** The area that each tag was last scrolled in, since a virtual list soon drops the row that has the tag. */
const lastAreas = new Map<number, WeakRef<Element>>();

/** The area that holds a tag, or the page's main one. Null if nothing scrolls, though a map may take the wheel. */
export function scrollerOf(key: number | null, down: number, right: number): Refusal | WireScroller | null {
  const element = key === null ? null : unchanged(key);
  const last = key === null ? undefined : lastAreas.get(key)?.deref();
  if (isRefusal(element)) return last?.isConnected ? described(last) : element;
  const editor = element && hiddenFieldOf(element)?.kind === "editor" ? shownBoxOf(element) : null;
  const scroller = editor ?? (element ? scrollerAround(element, down, right) : mainScroller(down, right));
  if (lastAreas.size > MOST_AREAS) lastAreas.clear();
  if (scroller && key !== null) lastAreas.set(key, new WeakRef(scroller));
  return scroller && described(scroller);
}

/** Those that have content which they do not draw, the topmost and largest first. */
export function virtualScrollers(): WireScroller[] {
  const all: Element[] = [];
  const roots: (Document | ShadowRoot)[] = [document];
  for (const root of roots) {
    for (const each of dom.findAll(root, "*")) {
      const inner = dom.shadowRootOf(each) ?? (dom.localName(each) === "iframe" ? readableDocument(each) : null);
      if (inner) roots.push(inner);
      if (scrolls(each, 1, 0) && undrawnSides(each).length) all.push(each);
      else if (scrolls(each, 0, 1) && undrawnSides(each).length && !all.some((outer) => dom.drawnWithin(each, outer)))
        all.push(each);
    }
  }
  const inner = all.filter((each) => !all.some((other) => other !== each && dom.drawnWithin(other, each)));
  return inner
    .sort((a, b) => area(windowOnto(b)) - area(windowOnto(a)))
    .slice(0, MOST_AREAS)
    .map(described);
}

/** The part of a grid that scrolls sideways can be another element than the one that scrolls down. */
export function sidewaysPartOf(key: number): WireScroller | null {
  const outer = elementOf(key);
  const own =
    outer &&
    [outer, ...dom.findAll(outer, "*")].find(
      (each) => scrolls(each, 0, 1) && undrawnSides(each).some((side) => side === "left" || side === "right"),
    );
  return own ? described(own) : null;
}

function described(scroller: Element): WireScroller {
  const owner = dom.ownerDocument(scroller);
  const isPage = scroller === dom.scrollingElement(owner);
  if (
    !isPage &&
    area(windowOnto(scroller)) < 0.9 * Math.min(area(dom.boundingRect(scroller)), (innerWidth * innerHeight) / 2)
  ) {
    Element.prototype.scrollIntoView.call(scroller, { block: "nearest", inline: "nearest", behavior: "instant" });
  }
  const middle = outOfFrames(owner, centre(windowOnto(scroller)), false) as Aimed;
  const takesWheel = !isPage && !/auto|scroll/.test(getComputedStyle(scroller).overflow);
  return { key: plainKey(scroller), takesWheel, point: middle.point, screen: screenOf(scroller) };
}

function windowOnto(scroller: Element): Rect {
  const owner = dom.ownerDocument(scroller);
  const page = dom.scrollingElement(owner) ?? scroller;
  const viewport = { left: 0, top: 0, right: page.clientWidth, bottom: page.clientHeight };
  if (scroller === page) return viewport;
  const box = dom.boundingRect(scroller);
  const [left, top] = [box.left + scroller.clientLeft, box.top + scroller.clientTop];
  return intersection(viewport, { left, top, right: left + scroller.clientWidth, bottom: top + scroller.clientHeight });
}

/** What shows of the content at once: the window, less the bars that stay over its edges. */
function screenOf(scroller: Element): Point {
  const view = windowOnto(scroller);
  const [x, y] = centre(view);
  const covered = (axis: 0 | 1, edge: number, way: 1 | -1) => {
    const length = axis ? height(view) : width(view);
    let depth = 0;
    for (let bars = 0; bars < 4; bars++) {
      const at = edge + way * (depth + 2);
      const bar = barAt(scroller, axis ? [x, at] : [at, y]);
      const reach = bar && way * ((axis ? (way > 0 ? bar.bottom : bar.top) : way > 0 ? bar.right : bar.left) - edge);
      if (!reach || reach <= depth || reach > 0.45 * length) break;
      depth = reach;
    }
    return depth;
  };
  const wide = width(view) - covered(0, view.left, 1) - covered(0, view.right, -1);
  const high = height(view) - covered(1, view.top, 1) - covered(1, view.bottom, -1);
  return [Math.max(wide, 20), Math.max(high, 20)];
}

function barAt(scroller: Element, point: Point): Rect | null {
  const hit = hitAt(scroller, point);
  // Whatever lies over the area, and is not in it, stays where it is too.
  if (hit && !dom.drawnWithin(hit, scroller) && !dom.drawnWithin(scroller, hit)) return dom.boundingRect(hit);
  for (let at = hit; at && at !== scroller && !dom.drawnWithin(scroller, at); at = dom.drawnParent(at)) {
    if (/fixed|sticky/.test(getComputedStyle(at).position)) return dom.boundingRect(at);
  }
  return null;
}

export function scrollByScreens(key: number, down: number, right: number): void {
  const scroller = elementOf(key);
  if (!scroller) return;
  const { scrollLeft, scrollTop } = scroller;
  const go = ([wide, high]: Point) =>
    scroller.scrollTo({ left: scrollLeft + right * wide, top: scrollTop + down * high, behavior: "instant" });
  const before = screenOf(scroller);
  go(before);
  // A bar may stick only once it has been scrolled to.
  const after = screenOf(scroller);
  if (after[0] < before[0] || after[1] < before[1]) go([Math.min(before[0], after[0]), Math.min(before[1], after[1])]);
}

/** How many screens an element lies below the top of what shows of an area. */
export function screensBelow(key: number, areaKey: number): number {
  const [element, scroller] = [elementOf(key), elementOf(areaKey)];
  if (!element?.isConnected || !scroller) return 0;
  const [view, high] = [windowOnto(scroller), screenOf(scroller)[1]];
  const corner = [0, dom.boundingRect(element).top] as const;
  const owner = dom.ownerDocument(element);
  const top = owner === dom.ownerDocument(scroller) ? corner[1] : (outOfFrames(owner, corner, false) as Aimed).point[1];
  return (top - (view.bottom - high)) / high;
}

/** With `since`, it first gives the area time to draw other content than that. */
export async function scrollerState(
  key: number,
  words: string,
  since: string | null,
): Promise<WireScrollerState | Refusal> {
  const scroller = elementOf(key);
  if (!scroller?.isConnected) return { refused: "gone" };
  const content = () => textOfArea(scroller);
  const isReady = () => content() !== since && (!!content() || since === "");
  for (const end = performance.now() + LONGEST_REDRAW_MS; since !== null && performance.now() < end; ) {
    await nextFrame();
    if (isReady()) break;
  }
  const text = content();
  const hasWords = startOf(words, text) >= 0 || (text.includes(words) && isInOneCell(words, scroller));
  return { position: [scroller.scrollLeft, scroller.scrollTop], content: text, hasWords };
}

/** Inline cells run together, so the next one's digits would seem to go on from the words. */
const isInOneCell = (words: string, scroller: Element) =>
  [...dom.findAll(scroller, ":not(:has(*))")].some(
    (cell) => startOf(words, dom.squeeze(dom.textContent(cell)).toLowerCase()) >= 0,
  );

function textOfArea(scroller: Element): string {
  // biome-ignore lint/performance/useDomNodeTextContent: cells must not run together.
  const text = (scroller as HTMLElement).innerText;
  return dom.squeeze(text).toLowerCase().slice(-200_000);
}

/** A tab in the background draws no frames. */
export const nextFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve);
    ownTimeout(() => resolve(0), 50);
  });

function scrollerAround(element: Element | null, down: number, right: number): Element | null {
  let at = element;
  while (at && !scrolls(at, down, right)) {
    const owner = dom.ownerDocument(at);
    at =
      partBeside(at, down, right) ??
      dom.drawnParent(at) ??
      (owner === document ? null : dom.windowOf(owner).frameElement);
  }
  return at;
}

/** The head of a grid lies outside the body that scrolls. */
function partBeside(grid: Element, down: number, right: number): Element | undefined {
  if (!dom.matches(grid, "[role=grid],[role=treegrid],[role=table]")) return undefined;
  return largest([...dom.findAll(grid, "*")].filter((each) => scrolls(each, down, right)));
}

const largest = (areas: Element[]) =>
  areas.sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)[0];

/** An open dialog; else the document; else, in an app whose document stays put, its largest scrolling area. */
function mainScroller(down: number, right: number): Element | null {
  const middle = dom.elementAt(document, innerWidth / 2, innerHeight / 2);
  const inMiddle = scrollerAround(middle, down, right);
  const page = dom.scrollingElement(document);
  const inDialog = middle && dom.closest(middle, "dialog,[role=dialog],[aria-modal=true]");
  if (!inDialog && page && scrolls(page, down, right)) return page;
  if (inMiddle || (middle && dom.localName(middle) === "iframe")) return inMiddle;
  return largest([...dom.findAll(document, "*")].filter((each) => scrolls(each, down, right))) ?? null;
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
  if ((tall && /auto|scroll/.test(overflowY)) || (wide && /auto|scroll/.test(overflowX))) return true;
  // A virtual list often hides its overflow, and moves it by script when the wheel turns.
  return tall && overflowY === "hidden" && undrawnSides(element).some((side) => side === "above" || side === "below");
}

const SWIPE_MS = 2000;

/** The browser takes a sideways turn of the wheel that nothing uses for a swipe to another page. */
export function blockSwipeNavigation(): void {
  const root = dom.rootElement(document) as Element;
  Element.prototype.animate.call(root, { overscrollBehaviorX: ["none", "none"] }, SWIPE_MS);
}
