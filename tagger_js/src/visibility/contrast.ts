// Whether text can be told from what lies behind it. Text in its background's colour is how pages inject prompts.

import { rgba } from "../dom/colours";
import type { Rect } from "../dom/geometry";
import { centre, holds, plain } from "../dom/geometry";
import { memo } from "../dom/memo";
import {
  boundingRect,
  drawnParent,
  findAll,
  HTML_NAMESPACE,
  isVisible,
  localName,
  namespace,
  ownerDocument,
  rootElement,
  shadowRootOf,
} from "../dom/nodes";
import type { Ink, Rendered } from "../dom/rendered";
import { generatedStyles, shows } from "../dom/styles";

const TRANSPARENT = "rgba(0, 0, 0, 0)";
const WHITE = "rgb(255, 255, 255)";
/** The least difference in any channel, out of 255, that a person notices. */
const LEAST_CONTRAST = 8;
const PICTURES = new Set(["img", "video", "canvas", "svg", "iframe", "object", "embed"]);
export const FAINTEST_OPACITY = 0.03;
const NEAR_LEVELS = 4;

/** The colour of the nearest ancestor that has one. */
function backgroundOf(rendered: Rendered): string {
  let painter = rendered;
  for (; !painter.background; painter = painter.parent as Rendered) {
    const own = painter.style.backgroundColor;
    if (own !== TRANSPARENT && shows(own)) painter.background = own;
    else if (!painter.parent) painter.background = canvasColourOf(painter);
    if (painter.background) break;
  }
  for (let at = rendered; at !== painter; at = at.parent as Rendered) at.background = painter.background;
  return painter.background;
}

/**
 * A dark colour scheme shows as light default text, and the canvas is then dark.
 * Test: test_light_text_on_something_darker_is_kept.
 */
export function canvasColourOf(rendered: Rendered): string {
  let root = rendered;
  while (root.parent) root = root.parent;
  const isDark =
    root.style.color === WHITE && (root.style.colorScheme !== "normal" || document.querySelector(DARK_META));
  return isDark ? "rgb(18, 18, 18)" : WHITE;
}
const DARK_META = 'meta[name="color-scheme"][content*="dark"]';

/** Camouflaged text is still visible if something else is painted behind it: see `Backdrops`. */
export function inkOf(rendered: Rendered): Ink {
  const { style } = rendered;
  if (style.visibility !== "visible") return "invisible";
  if (rendered.name === "text" || rendered.name === "tspan" || rendered.name === "textPath") return svgInk(rendered);
  const ink = rgba(style.webkitTextFillColor);
  const strength = ink[3] * rendered.opacity;
  if (strength < 0.05) return isOutlined(style) || isFilledByBackground(rendered) ? "visible" : "invisible";
  const paper = rgba(backgroundOf(rendered));
  const contrast = Math.max(Math.abs(ink[0] - paper[0]), Math.abs(ink[1] - paper[1]), Math.abs(ink[2] - paper[2]));
  return contrast * strength >= LEAST_CONTRAST || paper[3] < 0.9 || isOutlined(style) ? "visible" : "camouflaged";
}

function svgInk({ element, style }: Rendered): Ink {
  if (namespace(element) === HTML_NAMESPACE || style.stroke !== "none") return "visible";
  const unfilled = style.fill === "none" || style.fill === TRANSPARENT || style.fillOpacity === "0";
  return unfilled ? "invisible" : "visible";
}

/** Test: test_light_text_on_something_darker_is_kept. */
export function isOutlined(style: CSSStyleDeclaration): boolean {
  return style.textShadow !== "none" || Number.parseFloat(style.webkitTextStrokeWidth) > 0;
}

/** Test: test_light_text_on_something_darker_is_kept. */
function isFilledByBackground(rendered: Rendered): boolean {
  for (let at: Rendered | null = rendered; at; at = at.parent)
    if (at.style.backgroundClip.includes("text")) return true;
  return false;
}

/** Finds pictures and other colours behind camouflaged text, such as a photograph behind a white title. */
export class Backdrops {
  private readonly boxes = new Map<Element, [Element, Rect][]>();

  liesBehind(text: Rendered, rect: Rect): boolean {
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
    for (let level = 0; level < NEAR_LEVELS && near !== painter; level++) near = near.parent as Rendered;
    if (near !== painter && this.boxesIn(near.element).some(isOverPoint)) return true;
    // Text that has escaped its painter's box lies on whatever the document has there.
    const scope = holds(painter.rect, point) ? painter.element : rootElement(ownerDocument(painter.element));
    return !!scope && this.boxesIn(scope).some(isOverPoint);
  }

  private boxesIn(scope: Element): [Element, Rect][] {
    return memo(this.boxes, scope, () => {
      const boxes: [Element, Rect][] = [];
      const trees: (Element | ShadowRoot | null)[] = [scope, shadowRootOf(scope)];
      for (const tree of trees) {
        for (const element of tree ? findAll(tree, "*") : []) {
          boxes.push([element, plain(boundingRect(element))]);
          const shadow = shadowRootOf(element);
          if (shadow) trees.push(shadow);
        }
      }
      return boxes;
    });
  }
}

/** Test: test_light_text_on_something_darker_is_kept. */
function paintsOver(element: Element, paper: string): boolean {
  if (!isVisible(element)) return false;
  if (PICTURES.has(localName(element))) return true;
  const paints = (style: CSSStyleDeclaration) =>
    style.backgroundImage !== "none" || (style.backgroundColor !== paper && shows(style.backgroundColor));
  const style = getComputedStyle(element);
  return paints(style) || style.boxShadow.includes("inset") || generatedStyles(element).some(paints);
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

/**
 * The far side of a card that flips. Both sides are positioned, so that they lie on one another.
 * Test: test_what_no_eye_sees_is_left_out.
 */
export function showsItsBack(rendered: Rendered): boolean {
  if (!rendered.outOfFlow || rendered.style.backfaceVisibility !== "hidden") return false;
  let facing = new DOMMatrixReadOnly(rendered.style.transform).m33;
  for (let at = rendered.parent; at?.style.transformStyle === "preserve-3d"; at = at.parent) {
    facing *= new DOMMatrixReadOnly(at.style.transform).m33;
  }
  return facing < 0;
}
