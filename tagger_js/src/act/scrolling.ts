// Scrolls by screens. It is done in script because a wheel is animated, and goes to whatever is under the pointer.

import { startOf } from "../dom/characters";
import { readableDocument } from "../dom/frames";
import type { Point, Rect } from "../dom/geometry";
import { area, centre, height, intersection, width } from "../dom/geometry";
import { hiddenFieldOf, shownBoxOf } from "../dom/hidden-fields";
import * as dom from "../dom/nodes";
import { nextFrame } from "../dom/timers";
import { elementOf, plainKey, unchanged } from "../identity/registry";
import { hitAt } from "../visibility/hit-test";
import { undrawnSides } from "../visibility/undrawn";
import { isShifted, isWheelArea, overhangOf } from "../visibility/wheel-areas";
import type { Aimed, Refusal, WireScroller, WireScrollerState } from "../wire";
import { isRefusal } from "../wire";
import { outOfFrames } from "./aim";
import { all, bringIntoView, DIALOG, drawnText, hasScrollBars, outwardsFrom, viewOf } from "./basics";
import { hidesOverflow, tryTheWheel } from "./wheel";

const LONGEST_REDRAW_MS = 400;
const MOST_AREAS = 6;

/** The area that each tag was last scrolled in, since a virtual list soon drops the row that has the tag. */
const lastAreas = new Map<number, WeakRef<Element>>();

/** The area that holds a tag, or the page's main one. Null if nothing scrolls, though a map may take the wheel. */
export async function scrollerOf(
  key: number | null,
  down: number,
  right: number,
): Promise<Refusal | WireScroller | null> {
  const element = key === null ? null : unchanged(key);
  const last = key === null ? undefined : lastAreas.get(key)?.deref();
  if (isRefusal(element)) return last?.isConnected ? toWire(last) : element;
  const editor = element && hiddenFieldOf(element)?.kind === "editor" ? shownBoxOf(element) : null;
  // Trying the wheel may draw the element's row anew: test_an_option_that_only_the_wheel_brings.
  const around = outwardsFrom(element);
  const nearest = () =>
    element ? scrollerAround(around.find(dom.isConnected) ?? null, down, right) : mainScroller(down, right);
  if (down && !editor) {
    const outer = nearest();
    const inside = around.filter((each) => !outer || !dom.drawnWithin(outer, each));
    await tryTheWheel(element || outer ? inside : all(document));
  }
  const scroller = editor ?? nearest();
  if (lastAreas.size > MOST_AREAS) lastAreas.clear();
  if (scroller && key !== null) lastAreas.set(key, new WeakRef(scroller));
  return scroller && toWire(scroller);
}

/** Those that have content which they do not draw, the topmost and largest first. */
export async function virtualScrollers(): Promise<WireScroller[]> {
  const elements = all(document);
  for (const each of elements) {
    const inner = dom.shadowRootOf(each) ?? (dom.localName(each) === "iframe" ? readableDocument(each) : null);
    for (const part of inner ? all(inner) : []) elements.push(part);
  }
  await tryTheWheel(elements);
  const found: Element[] = [];
  for (const each of elements) {
    const isSideways = scrolls(each, 0, 1) && !found.some((outer) => dom.drawnWithin(each, outer));
    if (followsWheel(each) || ((isSideways || scrolls(each, 1, 0)) && undrawnSides(each).length)) found.push(each);
  }
  const inner = found.filter((each) => !found.some((other) => other !== each && dom.drawnWithin(other, each)));
  return inner
    .sort((a, b) => area(shownPartOf(b)) - area(shownPartOf(a)))
    .slice(0, MOST_AREAS)
    .map(toWire);
}

/** It can be another element than the one that scrolls down: test_search_scrolls_both_ways_and_tags_the_words. */
export function sidewaysPartOf(key: number): WireScroller | null {
  const outer = elementOf(key);
  const hasMore = (each: Element) => undrawnSides(each).some((side) => side === "left" || side === "right");
  const own = outer && [outer, ...all(outer)].find((each) => scrolls(each, 0, 1) && hasMore(each));
  return own ? toWire(own) : null;
}

function toWire(scroller: Element): WireScroller {
  const owner = dom.ownerDocument(scroller);
  const isPage = scroller === dom.scrollingElement(owner);
  const room = Math.min(area(dom.boundingRect(scroller)), (innerWidth * innerHeight) / 2);
  if (!isPage && area(shownPartOf(scroller)) < 0.9 * room) bringIntoView(scroller, "nearest");
  const middle = outOfFrames(owner, centre(shownPartOf(scroller)), false) as Aimed;
  const takesWheel = !isPage && (!hasScrollBars(scroller) || followsWheel(scroller));
  return { key: plainKey(scroller), takesWheel, point: middle.point, screen: screenSizeOf(scroller) };
}

function shownPartOf(scroller: Element): Rect {
  const owner = dom.ownerDocument(scroller);
  const page = dom.scrollingElement(owner) ?? scroller;
  const viewport = { left: 0, top: 0, right: page.clientWidth, bottom: page.clientHeight };
  if (scroller === page) return viewport;
  const box = dom.boundingRect(scroller);
  const [left, top] = [box.left + scroller.clientLeft, box.top + scroller.clientTop];
  return intersection(viewport, { left, top, right: left + scroller.clientWidth, bottom: top + scroller.clientHeight });
}

/** What shows, less the bars that stay over its edges: test_scrolling_a_virtual_area_skips_no_row. */
function screenSizeOf(scroller: Element): Point {
  const view = shownPartOf(scroller);
  const [x, y] = centre(view);
  const covered = (axis: 0 | 1, edge: number, way: 1 | -1) => {
    const length = axis ? height(view) : width(view);
    let depth = 0;
    for (let bars = 0; bars < 4; bars++) {
      const at = edge + way * (depth + 2);
      const bar = stickyBarAt(scroller, axis ? [x, at] : [at, y]);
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

function stickyBarAt(scroller: Element, point: Point): Rect | null {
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
  if (!scroller || (down > 0 && followsWheel(scroller) && isShifted(scroller))) return;
  const { scrollLeft, scrollTop } = scroller;
  const go = ([wide, high]: Point) =>
    scroller.scrollTo({ left: scrollLeft + right * wide, top: scrollTop + down * high, behavior: "instant" });
  const before = screenSizeOf(scroller);
  go(before);
  // A bar may stick only once it has been scrolled to.
  const after = screenSizeOf(scroller);
  if (after[0] < before[0] || after[1] < before[1]) go([Math.min(before[0], after[0]), Math.min(before[1], after[1])]);
}

/** How many screens an element lies below the top of what shows of an area. */
export function screensBelow(key: number, areaKey: number): number {
  const [element, scroller] = [elementOf(key), elementOf(areaKey)];
  if (!element?.isConnected || !scroller) return 0;
  const [view, high] = [shownPartOf(scroller), screenSizeOf(scroller)[1]];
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
  const isWheeled = followsWheel(scroller);
  const top = () => (isWheeled ? Math.round(overhangOf(scroller)[0]) : scroller.scrollTop);
  // Its words may all be there from the start, and only its place then tells what shows.
  const content = () => (isWheeled ? `${top()} ` : "") + textOfArea(scroller);
  const isReady = () => content() !== since && (!!content() || since === "");
  for (const end = performance.now() + LONGEST_REDRAW_MS; since !== null && performance.now() < end; ) {
    const last = top();
    await nextFrame();
    // A page may animate what the wheel does.
    if (isReady() && (!isWheeled || top() === last)) break;
  }
  const text = textOfArea(scroller);
  const isFound = startOf(words, text) >= 0 || (text.includes(words) && isInOneCell(words, scroller));
  return { position: [scroller.scrollLeft, top()], content: content(), hasWords: isFound };
}

/** Inline cells run together: test_search_finds_a_number_that_the_next_cell_runs_into. */
const isInOneCell = (words: string, scroller: Element) =>
  all(scroller, ":not(:has(*))").some((cell) => startOf(words, dom.squeeze(dom.textContent(cell)).toLowerCase()) >= 0);

const textOfArea = (scroller: Element) => dom.squeeze(drawnText(scroller)).toLowerCase().slice(-200_000);

const followsWheel = (box: Element) => isWheelArea(box) && hidesOverflow(box) && !dom.matches(box, "html,body");

function scrollerAround(element: Element | null, down: number, right: number): Element | null {
  for (const at of outwardsFrom(element)) {
    if (scrolls(at, down, right)) return at;
    // The head of a grid lies outside its body: test_the_head_of_a_grid_scrolls_its_body.
    const body = dom.matches(at, "[role=grid],[role=treegrid],[role=table]") && largestScrollerIn(at, down, right);
    if (body) return body;
  }
  const isInAFrame = element && dom.ownerDocument(element) !== document;
  return isInAFrame ? scrollerAround(viewOf(element).frameElement, down, right) : null;
}

function largestScrollerIn(root: Document | Element, down: number, right: number): Element | null {
  const scrollers = all(root).filter((each) => scrolls(each, down, right));
  return scrollers.sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)[0] ?? null;
}

/** An open dialog, else the document, else the largest area: test_scroll_finds_the_main_area_of_an_app. */
function mainScroller(down: number, right: number): Element | null {
  const middle = dom.elementAt(document, innerWidth / 2, innerHeight / 2);
  const inMiddle = scrollerAround(middle, down, right);
  const page = dom.scrollingElement(document);
  const inDialog = middle && dom.closest(middle, DIALOG);
  if (!inDialog && page && scrolls(page, down, right)) return page;
  if (inMiddle || (middle && dom.localName(middle) === "iframe")) return inMiddle;
  return largestScrollerIn(document, down, right);
}

function scrolls(element: Element, down: number, right: number): boolean {
  const tall = down !== 0 && element.scrollHeight > element.clientHeight + 1;
  const wide = right !== 0 && element.scrollWidth > element.clientWidth + 1;
  if ((down || wide) && followsWheel(element)) return true;
  if (!tall && !wide) return false;
  const owner = dom.ownerDocument(element);
  if (element === dom.scrollingElement(owner)) return true;
  // The body's overflow belongs to the viewport, unless the root has one of its own.
  if (element === dom.bodyOf(owner) && getComputedStyle(owner.documentElement).overflow === "visible") return false;
  const { overflowX, overflowY } = getComputedStyle(element);
  if ((tall && /auto|scroll/.test(overflowY)) || (wide && /auto|scroll/.test(overflowX))) return true;
  // A virtual list often hides its overflow, and moves it by script when the wheel turns:
  // test_a_list_that_only_the_wheel_moves_is_searched.
  return tall && overflowY === "hidden" && undrawnSides(element).some((side) => side === "above" || side === "below");
}

const SWIPE_MS = 2000;

/** A sideways turn of the wheel can be a swipe to another page: test_scrolling_sideways_never_leaves_the_page. */
export function blockSwipeNavigation(): void {
  const root = dom.rootElement(document) as Element;
  Element.prototype.animate.call(root, { overscrollBehaviorX: ["none", "none"] }, SWIPE_MS);
}
