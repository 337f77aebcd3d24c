// Finds a point at which a real pointer would touch an element, and nothing else.

import { isDisabled } from "../controls/rules";
import { rgba } from "../dom/colours";
import { frameInset } from "../dom/frames";
import type { Point, Rect } from "../dom/geometry";
import { area, centre, height, intersection, plain, samplePoints, width } from "../dom/geometry";
import { shownBoxOf } from "../dom/hidden-fields";
import { areaRect, imageOf } from "../dom/image-maps";
import * as dom from "../dom/nodes";
import { elementOf, isPlainText, keyOf, textNodeOf, unchanged } from "../identity/registry";
import { hitAt, serves } from "../visibility/hit-test";
import type { Aim, Refusal } from "../wire";
import { isRefusal } from "../wire";
import { coveredBy, isClearOver } from "./cover";

/** No scrolling first; then places that get out from under bars at either end. */
const ALIGNMENTS: (ScrollLogicalPosition | null)[] = [null, "center", "end", "start"];
const MOST_PARTS = 12;
const TALLEST_ROW_PX = 64;
const GRID = 9;

export function usable(key: number): Element | Refusal {
  const element = unchanged(key);
  if (isRefusal(element)) return element;
  return isDisabled(subjectOf(element)) ? { refused: "disabled" } : element;
}

export function subjectOf(element: Element): Element {
  return (dom.localName(element) === "label" && (element as HTMLLabelElement).control) || element;
}

export function aim(key: number, attempt: number): Aim {
  const element = usable(key);
  if (isRefusal(element)) return element;
  let result: Aim = { refused: "hidden" };
  // A later attempt means that a parent frame is in the way, which only scrolling can change.
  for (const block of attempt
    ? [ALIGNMENTS[1 + (attempt % 3)] as ScrollLogicalPosition, "center" as const]
    : ALIGNMENTS) {
    if (block) Element.prototype.scrollIntoView.call(bodyOf(element), { block, inline: "center", behavior: "instant" });
    result = pointOn(element, textNodeOf(key));
    if (!isRefusal(result)) break;
  }
  return result;
}

/** Where to rest the pointer so that a control which shows only on hover appears. */
export function aimAtContainer(key: number): Aim {
  const element = elementOf(key);
  const shows = (each: Element) => dom.isVisible(each) && area(dom.boundingRect(each)) > 0;
  let around = element && !shows(element) ? dom.drawnParent(element) : null;
  while (around && !shows(around)) around = dom.drawnParent(around);
  if (!around || height(dom.boundingRect(around)) > innerHeight * 0.6) return { refused: "hidden" };
  Element.prototype.scrollIntoView.call(around, { block: "nearest", inline: "nearest", behavior: "instant" });
  return outOfFrames(dom.ownerDocument(around), centre(dom.boundingRect(around)));
}

const bodyOf = (element: Element) => (dom.localName(element) === "area" && imageOf(element)) || shownBoxOf(element);

function pointOn(element: Element, words: Text | undefined): Aim {
  const document = dom.ownerDocument(element);
  const { innerWidth, innerHeight } = dom.windowOf(document);
  const viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const parts = (words?.isConnected ? linesOf(words) : partsOf(element)).map((part) => intersection(part, viewport));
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

/** A row's own click must not land on the button inside it. */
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

/** Plain words often let the pointer through, to their box or to a blank layer over it. */
function isOverWords(hit: Element | null, words: Element): boolean {
  if (!hit || !isPlainText(words)) return false;
  if (dom.drawnWithin(words, hit)) return getComputedStyle(words).pointerEvents === "none";
  const isBlank = !dom.textContent(hit)?.trim() && rgba(getComputedStyle(hit).backgroundColor)[3] === 0;
  return (
    isBlank &&
    keyOf(hit) === undefined &&
    dom.drawnWithin(words, dom.drawnParent(hit) ?? hit) &&
    area(dom.boundingRect(hit)) < 0.5 * innerWidth * innerHeight
  );
}

export function linesOf(words: Text): Rect[] {
  const range = new Range();
  range.selectNodeContents(words);
  return [...range.getClientRects()].slice(0, MOST_PARTS).map(plain);
}

/** One that has appeared since the read, as on hover. One that fills the element is the element. */
function isUntaggedButton(part: Element, whole: Element): boolean {
  const isButton = dom.matches(part, "a[href],button,input,select,[role=button],[role=link]");
  return isButton && area(dom.boundingRect(part)) < 0.8 * area(dom.boundingRect(whole));
}

function partsOf(element: Element): Rect[] {
  const body = bodyOf(element);
  if (dom.localName(element) === "area") return [areaRect(element, dom.boundingRect(body))];
  // The field itself is the one part of its box that no cross lies on.
  if (body !== element)
    return [element, body]
      .map((each) => intersection(dom.boundingRect(each), dom.boundingRect(body)))
      .filter((part) => width(part) > 8);
  const own = [...dom.clientRects(element)].slice(0, MOST_PARTS);
  const inner = [...dom.findAll(element, "*")].slice(0, MOST_PARTS);
  const labels = [...((element as HTMLInputElement).labels ?? [])];
  return [...firstWordsOf(element, own), ...own, ...[...inner, ...labels].map(dom.boundingRect)].map(plain);
}

/** A tag stands before its first words. The middle of a tall box that listens can be quite another thing. */
function firstWordsOf(element: Element, own: Rect[]): Rect[] {
  if (!own[0] || height(own[0]) <= TALLEST_ROW_PX || dom.matches(element, "a,button,textarea,[contenteditable]"))
    return [];
  const walker = Document.prototype.createTreeWalker.call(dom.ownerDocument(element), element, NodeFilter.SHOW_TEXT);
  for (let count = 0; count < MOST_PARTS * MOST_PARTS && walker.nextNode(); count++) {
    const node = walker.currentNode as Text;
    const line = /\S/.test(node.data) ? linesOf(node)[0] : undefined;
    if (line) return [line];
  }
  return [];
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
