// The shapes of an inline SVG, and of the sprites that it uses.

import { plain } from "../dom/geometry";
import { hrefAttribute } from "../dom/kinds";
import { attribute, boundingRect, findAll, localName, rootOf } from "../dom/nodes";
import { px } from "../dom/styles";
import type { Paint, Shape } from "./icon-shape";
import { roundedPath } from "./icon-shape";

/** More than this is an illustration. */
const MOST_PARTS = 60;
const PAINTS = ["fill", "stroke", "stroke-width", "fill-rule", "color"] as const;
type Paints = Record<(typeof PAINTS)[number], string>;

export function svgShapes(svg: SVGSVGElement, opacity: number): Shape[] {
  const shapes: Shape[] = [];
  const box = plain(boundingRect(svg));
  let partsLeft = MOST_PARTS;

  /** `used` is set within a sprite, which inherits from the <use> and not from where it is written. */
  const visit = (part: Element, matrix: DOMMatrix, outerOpacity: number, used: Paints | null): void => {
    const [name, style] = [localName(part), getComputedStyle(part)];
    if (--partsLeft < 0 || (style.display === "none" && !(used && /^s/.test(name)))) return;
    const paints = paintsOf(part, style, used);
    const opacity = outerOpacity * Number(style.opacity || 1);
    const own = used ? withTransforms(matrix, part) : DOMMatrix.fromMatrix(screenMatrix(part) ?? matrix);
    const data = pathOf(part, name);
    if (name === "use") {
      const sprite = referenced(part, hrefAttribute(part));
      if (sprite) visit(sprite, fitted(own, part as SVGUseElement, sprite), opacity, paints);
    } else if (/^(svg|g|a)$/.test(name) || (used && name === "symbol")) {
      for (const child of part.children) visit(child, own, opacity, used && paints);
    } else if (data && (used || style.visibility === "visible")) {
      const [fill, stroke] = [paints.fill, paints.stroke].map((paint) => paintOf(part, paint, paints.color));
      const figure = {
        kind: name === "circle" ? "disc" : "path",
        data,
        opacity: opacity * (stroke ? 1 : Number(style.fillOpacity || 1)),
        fill: style.fillOpacity === "0" ? undefined : fill,
        rule: paints["fill-rule"] === "evenodd" ? "evenodd" : "nonzero",
        stroke,
        lineWidth: px(paints["stroke-width"]),
      } as const;
      if (fill || !isWithheld(part, style))
        shapes.push({ source: svg, part: used ? undefined : part, matrix: own, box, figure });
    }
  };

  visit(svg, new DOMMatrix(), opacity / Number(getComputedStyle(svg).opacity), null);
  return partsLeft < 0 ? [] : shapes;
}

/** A stroke that is to be drawn in by an animation waits in the gap of its dashes. */
function isWithheld(part: Element, { strokeDasharray, strokeDashoffset }: CSSStyleDeclaration): boolean {
  const [dash, offset] = [px(strokeDasharray), Math.abs(px(strokeDashoffset))];
  const length = () => px(attribute(part, "pathLength") ?? "") || (part as SVGGeometryElement).getTotalLength();
  return dash > 0 && Math.abs(offset - dash) <= 0.15 * dash && dash >= 0.8 * length();
}

const screenMatrix = (part: Element) => (part as Partial<SVGGraphicsElement>).getScreenCTM?.();

function paintsOf(part: Element, style: CSSStyleDeclaration, used: Paints | null): Paints {
  const written = (name: string) => (part as SVGElement).style?.getPropertyValue(name) || attribute(part, name);
  const outer = used && part.parentElement && getComputedStyle(part.parentElement);
  const paintFor = (name: keyof Paints) => {
    const computed = style.getPropertyValue(name);
    if (!used) return computed;
    if (/^currentcolor$/i.test(written(name) ?? "")) return used.color;
    const isOwn = (written(name) ?? "inherit") !== "inherit" || computed !== outer?.getPropertyValue(name);
    return isOwn ? computed : used[name];
  };
  return Object.fromEntries(PAINTS.map((name) => [name, paintFor(name)])) as Paints;
}

function paintOf(part: Element, paint: string, colour: string): Paint | undefined {
  if (!paint.startsWith("url"))
    return /^(none|rgba.*, 0\))?$/.test(paint) ? undefined : paint.replace(/^c.*r$/i, colour);
  const gradient = referenced(part, /#[^")]+/.exec(paint)?.[0]);
  const stops = [...(gradient ? findAll(gradient, "stop") : [])] as SVGStopElement[];
  const colourOf = ({ stopOpacity, stopColor }: CSSStyleDeclaration) => (stopOpacity === "0" ? "#0000" : stopColor);
  return stops.length ? stops.map((stop) => [stop.offset.baseVal, colourOf(getComputedStyle(stop))]) : colour;
}

/** A sprite in another file cannot be read without a request. */
const referenced = (from: Element, address: string | null | undefined) =>
  address?.startsWith("#") ? rootOf(from).getElementById(address.slice(1)) : null;

/** `consolidate()` would rewrite the page's attribute. */
function withTransforms(matrix: DOMMatrix, part: Element): DOMMatrix {
  const transforms = (part as Partial<SVGGraphicsElement>).transform?.baseVal ?? [];
  return [...transforms].reduce((product, each) => product.multiply(each.matrix), matrix);
}

/** https://www.w3.org/TR/SVG2/coords.html#ComputingAViewportsTransform, for the default aspect ratio. */
function fitted(matrix: DOMMatrix, use: SVGUseElement, sprite: Element): DOMMatrix {
  const moved = matrix.translate(use.x.baseVal.value, use.y.baseVal.value);
  const view = (sprite as Partial<SVGSymbolElement>).viewBox?.baseVal;
  const svg = use.ownerSVGElement;
  if (!view?.width || !view.height || !svg) return moved;
  const outer = svg.viewBox.baseVal;
  const width = use.width.baseVal.value || outer?.width || svg.clientWidth;
  const height = use.height.baseVal.value || outer?.height || svg.clientHeight;
  return moved
    .translate(width / 2, height / 2)
    .scale(Math.min(width / view.width, height / view.height))
    .translate(-view.x - view.width / 2, -view.y - view.height / 2);
}

function pathOf(part: Element, name: string): string | null {
  if (name === "path") return attribute(part, "d");
  if (name.startsWith("poly")) return `M${attribute(part, "points")}${name === "polygon" ? "z" : ""}`;
  const lengths = part as unknown as Record<string, SVGAnimatedLength | undefined>;
  const of = (length: string) => lengths[length]?.baseVal.value ?? 0;
  try {
    if (name === "line") return `M${of("x1")} ${of("y1")}L${of("x2")} ${of("y2")}`;
    if (name === "rect") return roundedPath(of("x"), of("y"), of("width"), of("height"), of("rx"));
    if (name !== "circle" && name !== "ellipse") return null;
    const [rx, ry] = [of("r") || of("rx"), of("r") || of("ry")];
    return roundedPath(of("cx") - rx, of("cy") - ry, 2 * rx, 2 * ry, rx);
  } catch {
    return null; // A percentage has no value in a sprite that is not drawn where it is written.
  }
}
