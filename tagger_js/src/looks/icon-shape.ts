// One stroke of an icon, as plain data that can be drawn again off the page.

import type { Rgba } from "../dom/colours";
import { rgba } from "../dom/colours";
import type { Rect } from "../dom/geometry";
import { centre } from "../dom/geometry";
import { boundingRect, drawnParent } from "../dom/nodes";
import { px } from "../dom/styles";

/** A colour, or the stops of a gradient from left to right. */
export type Paint = string | [offset: number, colour: string][];

export interface Shape {
  /** The element that draws it, and which of its generated boxes. */
  readonly source: Element;
  readonly pseudo?: string;
  /** From its own coordinates to the viewport's. */
  readonly matrix: DOMMatrixReadOnly;
  /** In the viewport. It need only hold the ink. */
  readonly box: Rect;
  clip?: Rect;
  /** For a shape of an SVG, whose `box` is that of the whole. */
  readonly part?: Element;
  readonly figure: Figure;
}

export interface Figure {
  /** A "box" is drawn in CSS. A "disc" is a circle of SVG. */
  readonly kind: "path" | "disc" | "box" | "glyph" | "image";
  /** Path data, a glyph, or the address of an image. */
  readonly data: string;
  readonly opacity: number;
  /** For an image, the colour that shows through it as a mask. */
  readonly fill?: Paint;
  readonly rule?: CanvasFillRule;
  readonly stroke?: Paint;
  readonly lineWidth?: number;
  readonly font?: string;
  readonly spacing?: string;
  readonly image?: HTMLImageElement;
  /** Where an image lies, in the shape's own coordinates. */
  readonly place?: readonly [x: number, y: number, width: number, height: number];
}

/** A wrapper often turns an arrow, but never from further up than this. */
const MOST_TURNING_ANCESTORS = 5;

export const boundsOf = ({ part, box }: Shape): Rect => (part ? boundingRect(part) : box);

/** That of a shape that is filled with one colour, which shows. */
export function colourOfFill({ figure: { fill, kind } }: Shape): Rgba | undefined {
  return typeof fill === "string" && kind !== "image" && kind !== "glyph" && rgba(fill)[3] > 0.3
    ? rgba(fill)
    : undefined;
}

/** Null where it has none, as most have. */
export function transformOf(style: CSSStyleDeclaration): DOMMatrix | null {
  if (style.display === "inline") return null;
  const { translate, rotate, scale, transform } = style;
  if (translate === "none" && rotate === "none" && scale === "none" && transform === "none") return null;
  const matrix = new DOMMatrix();
  if (/^[^%]*px$/.test(translate)) matrix.translateSelf(...translate.split(" ").map(px));
  if (/^\S+deg$/.test(rotate)) matrix.rotateSelf(px(rotate));
  if (scale !== "none") matrix.scaleSelf(...scale.split(" ").map(px));
  return transform === "none" ? matrix : matrix.multiplySelf(new DOMMatrix(transform));
}

/** From the corner of an element's border box, of this size before any transform, to the viewport. */
export function matrixOf(element: Element, width: number, height: number): DOMMatrix {
  const turn = new DOMMatrix();
  let at: Element | null = element;
  for (let depth = 0; at && depth <= MOST_TURNING_ANCESTORS; depth++, at = drawnParent(at)) {
    const own = transformOf(getComputedStyle(at));
    if (own) turn.preMultiplySelf(own);
  }
  [turn.e, turn.f] = centre(boundingRect(element));
  return turn.translateSelf(-width / 2, -height / 2);
}

export function roundedPath(x: number, y: number, width: number, height: number, radius: number): string {
  const r = Math.min(radius, width / 2, height / 2);
  const [across, down] = [width - 2 * r, height - 2 * r];
  const arc = (dx: number, dy: number) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${x + r} ${y}h${across}${arc(r, r)}v${down}${arc(-r, r)}h${-across}${arc(-r, -r)}v${-down}${arc(r, -r)}z`;
}
