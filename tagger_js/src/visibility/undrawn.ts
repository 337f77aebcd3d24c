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
  const sides: Side[] = [];
  const add = (spans: number[][], start: number, length: number, window: [number, number], names: [Side, Side]) => {
    const blanks = blanksIn(spans, start, start + length).filter(
      ([from, to]) => to - from > Math.max(LEAST_BLANK_PX, 0.75 * window[1]),
    );
    if (blanks.some(([from]) => from < window[0] - LEAST_BLANK_PX)) sides.push(names[0]);
    if (blanks.some(([, to]) => to > window[0] + window[1] + LEAST_BLANK_PX)) sides.push(names[1]);
  };
  if (isTall)
    add(
      boxes.map((box) => [box.top, box.bottom]),
      top - scrollTop,
      scrollHeight,
      [top, clientHeight],
      ["above", "below"],
    );
  if (isWide && scrollLeft >= 0)
    add(
      boxes.map((box) => [box.left, box.right]),
      left - scrollLeft,
      scrollWidth,
      [left, clientWidth],
      ["left", "right"],
    );
  return sides;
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

function blanksIn(spans: number[][], start: number, end: number): [number, number][] {
  const blanks: [number, number][] = [];
  let reached = start;
  for (const [from = 0, to = 0] of [...spans.sort((a, b) => (a[0] ?? 0) - (b[0] ?? 0)), [end, end]]) {
    if (from > reached) blanks.push([reached, from]);
    reached = Math.max(reached, to);
  }
  return blanks;
}
