// Where a frame's document lies in its parent.

import type { Box, Placement } from "../wire";
import type { Rect } from "./geometry";
import { height, width } from "./geometry";

/** Takes the frame's viewport to its parent's: past the border and the padding, at the frame's scale. */
export function frameInset(frame: Element, rect: Rect): Placement {
  const { offsetWidth, offsetHeight, clientLeft, clientTop } = frame as HTMLElement;
  const style = getComputedStyle(frame);
  const scaleX = offsetWidth ? width(rect) / offsetWidth : 1;
  const scaleY = offsetHeight ? height(rect) / offsetHeight : 1;
  const x = rect.left + (clientLeft + Number.parseFloat(style.paddingLeft)) * scaleX;
  const y = rect.top + (clientTop + Number.parseFloat(style.paddingTop)) * scaleY;
  return [x, y, scaleX, scaleY];
}

export function composed([x, y, scaleX, scaleY]: Placement, inner: Placement): Placement {
  return [x + inner[0] * scaleX, y + inner[1] * scaleY, scaleX * inner[2], scaleY * inner[3]];
}

export function placed(placement: Placement, rect: Rect): Box {
  return [
    tenths(placement[0] + rect.left * placement[2]),
    tenths(placement[1] + rect.top * placement[3]),
    tenths(placement[0] + rect.right * placement[2]),
    tenths(placement[1] + rect.bottom * placement[3]),
  ];
}

const tenths = (value: number) => Math.round(value * 10) / 10;

export function unplaced([x, y, scaleX, scaleY]: Placement, rect: Rect): Box {
  return [(rect.left - x) / scaleX, (rect.top - y) / scaleY, (rect.right - x) / scaleX, (rect.bottom - y) / scaleY];
}

/** The frame's document, if its origin lets this script read it. */
export function readableDocument(frame: Element): Document | null {
  return (frame as HTMLIFrameElement).contentDocument ?? null;
}
