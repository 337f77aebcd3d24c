// The cross of a chip or a tab, which acts apart from the control that it lies in.
// Test: test_crosses_and_sortable_headers_have_tags.

import { height, width } from "../dom/geometry";
import { attribute, findAll, firstElement, textContent } from "../dom/nodes";
import type { Candidate } from "./control";
import { listening } from "./listeners";

const REMOVES = /close(?!d)|remove|delete|dismiss|cancel|clear(?!fix)/i;
const CROSS = /^[×✕✖⨯╳✗]$/;
const LARGEST_CROSS_PX = 32;
const HINTS = ["class", "aria-label", "title", "data-icon", "data-testid"];

export function isCross(rendered: Candidate): boolean {
  const { name, element, control } = rendered;
  if (!control || !/^(svg|span|i|div|b|a)$/.test(name) || /^(cross|editable|editor)$/.test(control.reason))
    return false;
  // In a button, a link or a label, it is only an ornament unless it listens for itself.
  const isInOneThing = rendered.inLabel || (control.reason === "native" && control.rendered.role !== "tab");
  if (isInOneThing && !listening.has(element)) return false;
  const own = firstElement(element) ? "" : (textContent(element) ?? "").trim();
  if (own ? !CROSS.test(own) : !control.text) return false;
  // Before the words, a class with "close" marks the arrow of a closed node.
  const precedesWords = () => /\p{L}/u.test(textContent(element.parentElement?.lastElementChild ?? element) ?? "");
  const isMarked = () => REMOVES.test(HINTS.map((each) => attribute(element, each)).join());
  const isSmall = () => Math.max(width(rendered.rect), height(rendered.rect)) <= LARGEST_CROSS_PX;
  if (
    !own &&
    !isInOneThing &&
    !((isMarked() || (name === "svg" && isSmall() && drawsACross(element))) && !precedesWords())
  )
    return false;
  const label = textContent(control.rendered.element) ?? "";
  return isSmall() && /\p{L}/u.test(label) && !REMOVES.test(label);
}

/** Its diagonals are inked and the gaps between them are not, or the reverse where it is cut out of a disc. */
function drawsACross(svg: Element): boolean {
  const shapes = [...findAll(svg, "path,line,polygon")].slice(0, 3) as SVGGeometryElement[];
  const { x, y, width: wide, height: high } = (svg as SVGSVGElement).getBBox();
  if (!shapes.length || !wide || Math.abs(wide - high) > 0.1 * wide) return false;
  const inks = (shape: SVGGeometryElement, point: DOMPoint) => {
    const { fill, stroke, fillOpacity } = getComputedStyle(shape);
    const isFilled = fill !== "none" && fillOpacity !== "0" && shape.localName !== "line";
    return stroke !== "none" ? shape.isPointInStroke(point) : isFilled && shape.isPointInFill(point);
  };
  const isInked = (right: number, down: number) =>
    shapes.some((shape) => inks(shape, new DOMPoint(x + (0.5 + right) * wide, y + (0.5 + down) * high)));
  const middle = isInked(0, 0);
  const fits = (arm: number, gap: number) =>
    [-1, 1].every(
      (way) =>
        isInked(way * arm, arm) === middle &&
        isInked(way * arm, -arm) === middle &&
        isInked(way * gap, 0) !== middle &&
        isInked(0, way * gap) !== middle,
    );
  return fits(0.15, 0.3) && (!middle || fits(0.3, 0.3) || fits(0.15, 0.22));
}
