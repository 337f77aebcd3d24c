// A virtual list draws only the rows near its window, and leaves the rest of its length blank.

import type { Rect } from "../dom/geometry";
import { isEmpty, plain } from "../dom/geometry";
import * as dom from "../dom/nodes";

export type Side = "above" | "below" | "left" | "right";

const LEAST_LINES = 3;
const MOST_LINES = 1500;
const LEAST_BLANK_PX = 150;

/** The sides of a scrolling box on which it has content that it does not draw. */
export function undrawnSides(scroller: Element): Side[] {
  const { scrollHeight, clientHeight, scrollWidth, clientWidth, scrollTop, scrollLeft } = scroller;
  const [isTall, isWide] = [
    scrollHeight > 1.8 * clientHeight && clientHeight > 50,
    scrollWidth > 1.8 * clientWidth && clientWidth > 150,
  ];
  const boxes = isTall || isWide ? drawnBoxes(scroller) : [];
  if (boxes.length < LEAST_LINES) return [];
  const isPage = scroller === dom.scrollingElement(dom.ownerDocument(scroller));
  const { left, top } = isPage ? { left: 0, top: 0 } : dom.boundingRect(scroller);
  const down = isTall
    ? blankEnds(
        boxes.map((box) => [box.top, box.bottom]),
        top,
        clientHeight,
        scrollTop,
        scrollHeight,
      )
    : [];
  const spans = boxes.map((box) => [box.left, box.right]);
  const across = isWide && scrollLeft >= 0 ? blankEnds(spans, left, clientWidth, scrollLeft, scrollWidth) : [];
  return (["above", "below", "left", "right"] as const).filter((_, at) => (at < 2 ? down[at] : across[at - 2]));
}

/** Along one axis: whether there is a long blank before the window, and whether there is one after it. */
function blankEnds(spans: number[][], start: number, window: number, scrolled: number, length: number): boolean[] {
  const [ends, end] = [[false, false], start - scrolled + length];
  let reached = start - scrolled;
  for (const [from = 0, to = 0] of [...spans.sort(([a = 0], [b = 0]) => a - b), [end, end]]) {
    if (from - reached > Math.max(LEAST_BLANK_PX, 0.75 * window)) {
      ends[0] ||= reached < start - LEAST_BLANK_PX;
      ends[1] ||= from > start + window + LEAST_BLANK_PX;
    }
    reached = Math.max(reached, to);
  }
  return ends;
}

/** None if there are so many that nothing can be left out. */
function drawnBoxes(scroller: Element): Rect[] {
  const all = Element.prototype.getElementsByTagName.call(scroller, "*");
  if (all.length > 6 * MOST_LINES) return [];
  const draws = (each: Element) =>
    /^(img|svg|canvas|video|iframe|input)$/.test(dom.localName(each)) || dom.shadowRootOf(each) || dom.hasOwnText(each);
  const drawing = [...all].filter(draws);
  return drawing.length > MOST_LINES
    ? []
    : drawing.map((each) => plain(dom.boundingRect(each))).filter((box) => !isEmpty(box));
}
