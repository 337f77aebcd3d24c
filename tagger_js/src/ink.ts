// Whether text can be told from what lies behind it. Text in its background's colour is how pages inject prompts.
import {
  boundingRect,
  drawnParent,
  findAll,
  HTML_NAMESPACE,
  isRendered,
  localName,
  namespace,
  ownerDocument,
  rootElement,
  shadowRootOf,
} from "./dom";
import { centre, holds, plain, type Rect } from "./geometry";
import type { Visit } from "./visit";

type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

const TRANSPARENT = "rgba(0, 0, 0, 0)";
const WHITE = "rgb(255, 255, 255)";
/** The least difference in any channel, out of 255, that a person notices. */
const LEAST_CONTRAST = 8;
const PICTURES = new Set(["img", "video", "canvas", "svg", "iframe", "object", "embed"]);
const NEAR_LEVELS = 4;
const MOST_CACHED_COLOURS = 2000;

const parsed = new Map<string, Rgba>();
let palette: OffscreenCanvasRenderingContext2D | undefined;

export function rgba(colour: string): Rgba {
  let value = parsed.get(colour);
  if (!value) {
    if (parsed.size > MOST_CACHED_COLOURS) parsed.clear();
    value = parseColour(colour);
    parsed.set(colour, value);
  }
  return value;
}

function parseColour(colour: string): Rgba {
  if (colour.startsWith("rgb")) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
    return [red, green, blue, alpha];
  }
  // Other colour spaces, such as oklch(), are converted by drawing them.
  palette ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }) ?? undefined;
  if (!palette) return [0, 0, 0, 1];
  palette.clearRect(0, 0, 1, 1);
  palette.fillStyle = colour;
  palette.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = palette.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

/** The colour of the nearest ancestor that has one. */
function backgroundOf(visit: Visit): string {
  let painter = visit;
  for (; !painter.background; painter = painter.parent as Visit) {
    const own = painter.style.backgroundColor;
    if (own !== TRANSPARENT && rgba(own)[3] > 0.1) painter.background = own;
    else if (!painter.parent) painter.background = prefersDarkCanvas(painter) ? "rgb(18, 18, 18)" : WHITE;
    if (painter.background) break;
  }
  for (let at = visit; at !== painter; at = at.parent as Visit) at.background = painter.background;
  return painter.background;
}

/** A dark colour scheme shows as light default text, and the canvas is then dark. */
function prefersDarkCanvas(root: Visit): boolean {
  return root.style.color === WHITE && (root.style.colorScheme !== "normal" || !!document.querySelector(DARK_META));
}
const DARK_META = 'meta[name="color-scheme"][content*="dark"]';

export type Ink = "visible" | "invisible" | "camouflaged";

/** Camouflaged text is still visible if something else is painted behind it: see `Backdrops`. */
export function inkOf(visit: Visit): Ink {
  const { style } = visit;
  if (style.visibility !== "visible") return "invisible";
  if (visit.name === "text" || visit.name === "tspan" || visit.name === "textPath") return svgInk(visit);
  const ink = rgba(style.webkitTextFillColor);
  const strength = ink[3] * visit.opacity;
  if (strength < 0.05) return isOutlined(style) || isFilledByBackground(visit) ? "visible" : "invisible";
  const paper = rgba(backgroundOf(visit));
  const contrast = Math.max(Math.abs(ink[0] - paper[0]), Math.abs(ink[1] - paper[1]), Math.abs(ink[2] - paper[2]));
  return contrast * strength >= LEAST_CONTRAST || paper[3] < 0.9 || isOutlined(style) ? "visible" : "camouflaged";
}

function svgInk({ element, style }: Visit): Ink {
  if (namespace(element) === HTML_NAMESPACE || style.stroke !== "none") return "visible";
  const unfilled = style.fill === "none" || style.fill === TRANSPARENT || style.fillOpacity === "0";
  return unfilled ? "invisible" : "visible";
}

function isOutlined(style: CSSStyleDeclaration): boolean {
  return style.textShadow !== "none" || Number.parseFloat(style.webkitTextStrokeWidth) > 0;
}

function isFilledByBackground(visit: Visit): boolean {
  for (let at: Visit | null = visit; at; at = at.parent) if (at.style.backgroundClip.includes("text")) return true;
  return false;
}

/** Finds pictures and other colours behind camouflaged text, such as a photograph behind a white title. */
export class Backdrops {
  private readonly boxes = new Map<Element, [Element, Rect][]>();

  liesBehind(text: Visit, rect: Rect): boolean {
    const point = centre(rect);
    const paper = backgroundOf(text);
    // What lies outside the element that paints the paper is under that paper.
    let painter = text;
    for (; ; painter = painter.parent) {
      if (paintsOver(painter.element, paper)) return true;
      if (!painter.parent || painter.style.backgroundColor === paper) break;
    }
    const isOverPoint = ([element, box]: [Element, Rect]) => holds(box, point) && paintsOver(element, paper);
    // The picture is nearly always close by, and the painter can be the whole page.
    let near = text;
    for (let level = 0; level < NEAR_LEVELS && near !== painter; level++) near = near.parent as Visit;
    if (near !== painter && this.boxesIn(near.element).some(isOverPoint)) return true;
    // Text that has escaped its painter's box lies on whatever the document has there.
    const scope = holds(painter.rect, point) ? painter.element : rootElement(ownerDocument(painter.element));
    return !!scope && this.boxesIn(scope).some(isOverPoint);
  }

  private boxesIn(scope: Element): [Element, Rect][] {
    let boxes = this.boxes.get(scope);
    if (!boxes) {
      boxes = [];
      const trees: (Element | ShadowRoot | null)[] = [scope, shadowRootOf(scope)];
      for (const tree of trees) {
        for (const element of tree ? findAll(tree, "*") : []) {
          boxes.push([element, plain(boundingRect(element))]);
          const shadow = shadowRootOf(element);
          if (shadow) trees.push(shadow);
        }
      }
      this.boxes.set(scope, boxes);
    }
    return boxes;
  }
}

function paintsOver(element: Element, paper: string): boolean {
  if (!isRendered(element, { opacityProperty: true, visibilityProperty: true })) return false;
  if (PICTURES.has(localName(element))) return true;
  const paints = (style: CSSStyleDeclaration) =>
    style.backgroundImage !== "none" || (style.backgroundColor !== paper && rgba(style.backgroundColor)[3] > 0.1);
  const pseudoPaints = (style: CSSStyleDeclaration) => style.content !== "none" && paints(style);
  const style = getComputedStyle(element);
  if (paints(style) || style.boxShadow.includes("inset")) return true;
  return pseudoPaints(getComputedStyle(element, "::before")) || pseudoPaints(getComputedStyle(element, "::after"));
}

export function isOpaque(element: Element): boolean {
  if (rgba(getComputedStyle(element).backgroundColor)[3] < 0.95) return false;
  for (let at: Element | null = element; at; at = drawnParent(at)) {
    if (Number(getComputedStyle(at).opacity) < 0.95) return false;
  }
  return true;
}

export function opacityOf(style: CSSStyleDeclaration): number {
  const { opacity, filter } = style;
  if (opacity === "1" && filter === "none") return 1;
  return Number(opacity) * (filter === "none" ? 1 : Number(/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1));
}

/** The far side of a card that flips. Both sides are positioned, so that they lie on one another. */
export function showsItsBack(visit: Visit): boolean {
  if (!visit.outOfFlow || visit.style.backfaceVisibility !== "hidden") return false;
  let facing = new DOMMatrixReadOnly(visit.style.transform).m33;
  for (let at = visit.parent; at?.style.transformStyle === "preserve-3d"; at = at.parent) {
    facing *= new DOMMatrixReadOnly(at.style.transform).m33;
  }
  return facing < 0;
}
