/** CSS pixels, relative to the viewport of the document that is being read. */
export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export type Point = readonly [x: number, y: number];

/** From this far below the window, only a box that is positioned or transformed can come up into it. */
export const FAR_BELOW_PX = 300;

export const NOWHERE: Rect = { left: 0, top: 0, right: 0, bottom: 0 };
export const EVERYWHERE: Rect = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** A DOMRect's fields are getters that cross into the browser on each read, so copy them once. */
export function plain(rect: Rect): Rect {
  return { left: rect.left, top: rect.top, right: rect.right, bottom: rect.bottom };
}

export const width = (rect: Rect) => rect.right - rect.left;
export const height = (rect: Rect) => rect.bottom - rect.top;
export const isEmpty = (rect: Rect) => rect.right <= rect.left || rect.bottom <= rect.top;
export const area = (rect: Rect) => (isEmpty(rect) ? 0 : width(rect) * height(rect));
export const centre = (rect: Rect): Point => [(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2];

export function intersection(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function union(a: Rect, b: Rect): Rect {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function encloses(outer: Rect, inner: Rect, slackPx = 1): boolean {
  return (
    inner.left >= outer.left - slackPx &&
    inner.top >= outer.top - slackPx &&
    inner.right <= outer.right + slackPx &&
    inner.bottom <= outer.bottom + slackPx
  );
}

export function holds(rect: Rect, [x, y]: Point): boolean {
  return x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
}

export function onOneLine(a: Rect, b: Rect): boolean {
  return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.45 * Math.min(height(a), height(b));
}

/** The centre first, then points near the edges: a badge or a banner often covers only a part. */
export function samplePoints(rect: Rect): Point[] {
  const points: Point[] = [];
  for (const y of SHARES)
    for (const x of SHARES) points.push([rect.left + x * width(rect), rect.top + y * height(rect)]);
  return points;
}

const SHARES = [0.5, 0.1, 0.9];

/** The least upright box around a rectangle that a matrix has moved, scaled or turned. */
export function transformed(matrix: DOMMatrixReadOnly, x: number, y: number, wide: number, high: number): Rect {
  const xs = [0, matrix.a * wide, matrix.c * high, matrix.a * wide + matrix.c * high];
  const ys = [0, matrix.b * wide, matrix.d * high, matrix.b * wide + matrix.d * high];
  const [left, top] = [matrix.a * x + matrix.c * y + matrix.e, matrix.b * x + matrix.d * y + matrix.f];
  return {
    left: left + Math.min(...xs),
    top: top + Math.min(...ys),
    right: left + Math.max(...xs),
    bottom: top + Math.max(...ys),
  };
}
