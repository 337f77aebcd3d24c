// Finds a point at which a real pointer would touch an element, and nothing else.

import { backdrops, pointOnBackdrop } from "../controls/backdrop";
import { isDisabled } from "../controls/rules";
import { rangeOf } from "../controls/searched-words";
import { rgba } from "../dom/colours";
import { frameInset } from "../dom/frames";
import type { Point, Rect } from "../dom/geometry";
import { area, centre, height, intersection, plain, samplePoints, width } from "../dom/geometry";
import { shownBoxOf } from "../dom/hidden-fields";
import { areaRect, imageOf } from "../dom/image-maps";
import * as dom from "../dom/nodes";
import { elementOf, isPlainText, keyOf, spanOf, textNodeOf, unchanged } from "../identity/registry";
import { hitAt, serves } from "../visibility/hit-test";
import type { Aim, Refusal } from "../wire";
import { isRefusal } from "../wire";
import { all, bringIntoView, firstLineIn, hasWords, linesOf, MOST_PARTS, outwardsFrom, viewportOf } from "./basics";
import { coveredBy, isClearOver } from "./cover";

/** No scrolling, then each way: test_click_finds_the_uncovered_part_and_gets_out_from_under_a_bar. */
const ALIGNMENTS: (ScrollLogicalPosition | null)[] = [null, "center", "end", "start"];
const TALLEST_ROW_PX = 64;
const GRID = 9;

export function usable(key: number): Element | Refusal {
  const element = unchanged(key);
  if (isRefusal(element)) return element;
  return isDisabled(subjectOf(element)) ? { refused: "disabled" } : element;
}

/** A label stands for its control. */
export const subjectOf = (element: Element): Element =>
  (dom.localName(element) === "label" && (element as HTMLLabelElement).control) || element;

export function aim(key: number, attempt: number): Aim {
  const element = usable(key);
  if (isRefusal(element)) return element;
  if (backdrops.has(element) && !textNodeOf(key)) {
    const point = pointOnBackdrop(element);
    return point ? outOfFrames(dom.ownerDocument(element), point) : { refused: "hidden" };
  }
  const [node, span] = [textNodeOf(key), spanOf(key)];
  const words = node && span ? rangeOf(node, span) : node?.isConnected ? node : undefined;
  if (words === null) return { refused: "gone" };
  let result: Aim = { refused: "hidden" };
  // A later attempt means that a parent frame is in the way, which only scrolling can change.
  const alignments: typeof ALIGNMENTS = attempt ? [ALIGNMENTS[1 + (attempt % 3)] ?? null, "center"] : ALIGNMENTS;
  for (const block of alignments) {
    if (block) bringIntoView(drawnBoxOf(element), block, "center");
    result = pointOn(element, words);
    if (!isRefusal(result)) break;
  }
  return result;
}

/** Where to rest the pointer: test_button_that_shows_on_hover_is_known_to_an_agent_and_clicked. */
export function aimAtContainer(key: number): Aim {
  const element = elementOf(key);
  const around = outwardsFrom(element).find((each) => dom.isVisible(each) && area(dom.boundingRect(each)) > 0);
  if (!around || around === element || height(dom.boundingRect(around)) > innerHeight * 0.6)
    return { refused: "hidden" };
  bringIntoView(around, "nearest");
  return outOfFrames(dom.ownerDocument(around), centre(dom.boundingRect(around)));
}

const drawnBoxOf = (element: Element) => (dom.localName(element) === "area" && imageOf(element)) || shownBoxOf(element);

function pointOn(element: Element, words: Text | Range | undefined): Aim {
  const document = dom.ownerDocument(element);
  const viewport = viewportOf(element);
  const parts = (words ? linesOf(words) : partsOf(element)).map((part) => intersection(part, viewport));
  const showing = parts.filter((part) => width(part) >= 1 && height(part) >= 1);
  let refusal: Refusal | undefined;
  for (const points of [samplePoints, gridPoints]) {
    for (const point of showing.flatMap(points)) {
      const hit = hitAt(element, point);
      const result = isOwnHit(hit, element) ? outOfFrames(document, point) : coveredBy(refusal ? null : hit, element);
      if (!isRefusal(result)) return result;
      refusal ??= result;
    }
  }
  return refusal ?? { refused: "hidden" };
}

/** Not on another control inside it: test_click_on_a_row_avoids_the_button_in_its_middle. */
export function isOwnHit(hit: Element | null, element: Element): boolean {
  if (!serves(hit, element))
    return dom.localName(element) === "canvas" ? isClearOver(hit, element) : isOverWords(hit, element);
  const box = shownBoxOf(element);
  if (!dom.drawnWithin(hit, box)) return true;
  for (let at = hit; at && at !== box; at = dom.drawnParent(at)) {
    if (at !== subjectOf(element) && (keyOf(at) !== undefined || isUntaggedButton(at, box))) return false;
  }
  return true;
}

/** Words may let the pointer through to their box, or lie under a blank layer: test_words_under_a_blank_layer. */
function isOverWords(hit: Element | null, words: Element): boolean {
  if (!hit || !isPlainText(words)) return false;
  if (dom.drawnWithin(words, hit)) return getComputedStyle(words).pointerEvents === "none";
  const isBlank = !hasWords(hit) && rgba(getComputedStyle(hit).backgroundColor)[3] === 0;
  const isSmall = area(dom.boundingRect(hit)) < 0.5 * innerWidth * innerHeight;
  return isBlank && isSmall && keyOf(hit) === undefined && dom.drawnWithin(words, dom.drawnParent(hit) ?? hit);
}

/** One that has come since the read: test_click_lands_although_the_pointer_itself_changes_the_page. */
function isUntaggedButton(part: Element, whole: Element): boolean {
  const isButton = dom.matches(part, "a[href],button,input,select,[role=button],[role=link]");
  // Beside a drop-down's own field lies the cross that clears it: test_a_drop_down_shows_the_value_of_the_field_in_it.
  const isItsField = dom.matches(whole, "[role=combobox]") && dom.localName(part) === "input";
  return isButton && !isItsField && area(dom.boundingRect(part)) < 0.8 * area(dom.boundingRect(whole));
}

function partsOf(element: Element): Rect[] {
  const body = drawnBoxOf(element);
  if (dom.localName(element) === "area") return [areaRect(element, dom.boundingRect(body))];
  // The field itself is the one part of its box that no cross lies on.
  if (body !== element)
    return [element, body]
      .map((each) => intersection(dom.boundingRect(each), dom.boundingRect(body)))
      .filter((part) => width(part) > 8);
  const own = [...dom.clientRects(element)].slice(0, MOST_PARTS);
  const inner = all(element).slice(0, MOST_PARTS);
  const labels = [...((element as HTMLInputElement).labels ?? [])];
  return [...firstWordsOf(element, own), ...own, ...[...inner, ...labels].map(dom.boundingRect)].map(plain);
}

/** A tag stands before its first words: test_a_tall_box_that_listens_is_clicked_on_its_first_words. */
function firstWordsOf(element: Element, [own]: Rect[]): Rect[] {
  const isTall = own && height(own) > TALLEST_ROW_PX && !dom.matches(element, "a,button,textarea,[contenteditable]");
  // The middle of a row is some other cell, which may do something else: test_parts_of_a_row_are_reached.
  const isRow = dom.matches(element, "tr,li,[role=row],[role=treeitem]") && !!dom.firstElement(element);
  const line = (isTall || isRow) && firstLineIn(element);
  return line ? [line] : [];
}

function gridPoints(rect: Rect): Point[] {
  const at = (index: number) => (index + 0.5) / GRID;
  return Array.from({ length: GRID * GRID }, (_, index) => [
    rect.left + at(index % GRID) * width(rect),
    rect.top + at(Math.floor(index / GRID)) * height(rect),
  ]);
}

export function outOfFrames(inner: Document, point: Point, mustHit = true): Aim {
  const frame = inner === document ? null : dom.windowOf(inner).frameElement;
  return frame ? outOfFrame(frame, point, mustHit) : { point };
}

function outOfFrame(frame: Element, [innerX, innerY]: Point, mustHit = true): Aim {
  const [x, y, scaleX, scaleY] = frameInset(frame, dom.boundingRect(frame));
  const point: Point = [x + innerX * scaleX, y + innerY * scaleY];
  const hit = hitAt(frame, point);
  return hit === frame || !mustHit ? outOfFrames(dom.ownerDocument(frame), point, mustHit) : coveredBy(hit, frame);
}

/** Takes a point of a frame that has a world of its own into this world's viewport. */
export function throughFrame(key: number, point: Point): Aim {
  const frame = elementOf(key);
  return frame && dom.isConnected(frame) ? outOfFrame(frame, point) : { refused: "gone" };
}
