// Finds a point at which a real pointer would touch an element, and nothing else.
import { areaRect, imageOf } from "./areas";
import * as dom from "./dom";
import { frameInset } from "./frames";
import { area, centre, height, intersection, type Point, plain, type Rect, samplePoints, width } from "./geometry";
import { hitAt, serves } from "./hits";
import { isDisabled } from "./interactable";
import { coveredBy, isRefusal, type Refusal } from "./refusal";
import { elementOf, hasKey, unchanged } from "./registry";

/** A point in the viewport of this world's own document. */
export type Aim = { point: Point } | Refusal;

/** No scrolling first; then places that get out from under bars at either end. */
const ALIGNMENTS: (ScrollLogicalPosition | null)[] = [null, "center", "end", "start"];
const MOST_PARTS = 12;
const EDGE_PX = 40;
const GRID = 9;

export function usable(key: number): Element | Refusal {
  const element = unchanged(key);
  if (typeof element === "string") return { refused: element };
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
    result = pointOn(element);
    if (!isRefusal(result)) break;
  }
  return result;
}

const bodyOf = (element: Element) => (dom.localName(element) === "area" && imageOf(element)) || element;

function pointOn(element: Element): Aim {
  const document = dom.ownerDocument(element);
  const { innerWidth, innerHeight } = dom.windowOf(document);
  const viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const parts = partsOf(element).map((part) => intersection(part, viewport));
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
  if (!serves(hit, element)) return isLayerOver(hit, element);
  if (!dom.drawnWithin(hit, element)) return true;
  for (let at = hit; at && at !== element; at = dom.drawnParent(at)) {
    if (at !== subjectOf(element) && (hasKey(at) || isUntaggedButton(at, element))) return false;
  }
  return true;
}

/** Charts and maps lay canvases and empty boxes over one another, and listen on the top one or on their parent. */
function isLayerOver(hit: Element | null, canvas: Element): boolean {
  if (!hit || dom.localName(canvas) !== "canvas" || dom.drawnParent(hit) !== dom.drawnParent(canvas)) return false;
  const isBlank = !dom.firstChild(hit) && getComputedStyle(hit).backgroundColor === "rgba(0, 0, 0, 0)";
  return isBlank && /^(canvas|div)$/.test(dom.localName(hit));
}

/** One that has appeared since the read, as on hover. One that fills the element is the element. */
function isUntaggedButton(part: Element, whole: Element): boolean {
  const isButton = dom.matches(part, "a[href],button,input,select,[role=button],[role=link]");
  return isButton && area(dom.boundingRect(part)) < 0.8 * area(dom.boundingRect(whole));
}

function partsOf(element: Element): Rect[] {
  const body = bodyOf(element);
  if (body !== element) return [areaRect(element, dom.boundingRect(body))];
  const own = [...dom.clientRects(element)].slice(0, MOST_PARTS);
  const inner = [...dom.findAll(element, "*")].slice(0, MOST_PARTS);
  const labels = [...((element as HTMLInputElement).labels ?? [])];
  return [...own, ...[...inner, ...labels].map(dom.boundingRect)].map(plain);
}

function gridPoints(rect: Rect): Point[] {
  const at = (index: number) => (index + 0.5) / GRID;
  return Array.from({ length: GRID * GRID }, (_, index) => [
    rect.left + at(index % GRID) * width(rect),
    rect.top + at(Math.floor(index / GRID)) * height(rect),
  ]);
}

export function outOfFrames(inner: Document, point: Point): Aim {
  const frame = inner === document ? null : dom.windowOf(inner).frameElement;
  return frame ? outOfFrame(frame, point) : { point };
}

function outOfFrame(frame: Element, [innerX, innerY]: Point): Aim {
  const [x, y, scaleX, scaleY] = frameInset(frame, dom.boundingRect(frame));
  const point: Point = [x + innerX * scaleX, y + innerY * scaleY];
  const hit = hitAt(frame, point);
  return hit === frame ? outOfFrames(dom.ownerDocument(frame), point) : coveredBy(hit, frame);
}

/** Takes a point of a frame that has a world of its own into this world's viewport. */
export function throughFrame(key: number, point: Point): Aim {
  const frame = elementOf(key);
  return frame && dom.isConnected(frame) ? outOfFrame(frame, point) : { refused: "gone" };
}

/** For the end of a drag, when the thing that is dragged lies over the target. */
export function centreOf(key: number): Aim {
  const element = unchanged(key);
  if (typeof element === "string") return { refused: element };
  // A pointer that is held near an edge makes the page scroll, so a target there is brought to the middle.
  const view = dom.windowOf(dom.ownerDocument(element));
  const [, y] = centre(dom.boundingRect(element));
  const block = y < EDGE_PX || y > view.innerHeight - EDGE_PX ? "center" : "nearest";
  Element.prototype.scrollIntoView.call(element, { block, inline: "nearest", behavior: "instant" });
  return outOfFrames(dom.ownerDocument(element), centre(dom.boundingRect(element)));
}
