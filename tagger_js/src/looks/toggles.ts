// Checkboxes and switches that a page draws from plain boxes. Where the evidence is weak, there is no state.

import { chroma, rgba } from "../dom/colours";
import * as dom from "../dom/nodes";
import { namesakesOf } from "../dom/siblings";
import { bordersOf, generatedStyles, px, shows } from "../dom/styles";

export interface Toggle {
  readonly role: "checkbox" | "switch";
  readonly isOn: boolean;
}

const BOX_PX = { least: 11, most: 28 };
const MOST_PARTS = 8;
const TALLEST_OPTION_PX = 64;
const LEAST_COLOUR = 40;

export function drawnToggle(control: Element): Toggle | null {
  for (const part of wordlessParts(control)) {
    const look = lookOf(part);
    if (look === "empty" || look === "ticked") return { role: "checkbox", isOn: look === "ticked" };
    // A filled square may be a swatch, unless its like beside it is an empty box.
    if (look === "filled" && hasEmptyTwin(control)) return { role: "checkbox", isOn: true };
    const side = knobSide(part);
    if (side) return { role: "switch", isOn: (side === "right") !== (getComputedStyle(part).direction === "rtl") };
  }
  return null;
}

function wordlessParts(control: Element): Element[] {
  const parts = Element.prototype.getElementsByTagName.call(control, "*");
  if (parts.length > MOST_PARTS || dom.boundingRect(control).height > TALLEST_OPTION_PX) return [];
  return [control, ...parts].filter(
    (part) => /^(span|div|i|b)$/.test(dom.localName(part)) && !/[^\s✓✔]/.test(dom.textContent(part) ?? ""),
  );
}

function lookOf(part: Element): "empty" | "ticked" | "filled" | null {
  const { width, height } = dom.boundingRect(part);
  if (Math.abs(width - height) > 1 || width < BOX_PX.least || width > BOX_PX.most) return null;
  const style = getComputedStyle(part);
  const borders = borderCount(style);
  const fill = rgba(style.backgroundColor);
  const [red, green, blue, alpha] = fill;
  const isColoured = alpha > 0.5 && chroma(fill) > LEAST_COLOUR;
  if (
    (borders < 4 && !isColoured) ||
    style.backgroundImage !== "none" ||
    style.animationName !== "none" ||
    px(style.borderRadius) > width / 3
  )
    return null;
  const marks = marksIn(part);
  if (marks.some(isTick) || /[✓✔]/.test(dom.textContent(part) ?? "")) return "ticked";
  if (isColoured) return "filled";
  return !marks.length && (alpha < 0.1 || Math.min(red, green, blue) > 235) ? "empty" : null;
}

/** Test: test_drawn_boxes_and_switches_show_their_state. */
function hasEmptyTwin(control: Element): boolean {
  return namesakesOf(control, 1).some((other) => wordlessParts(other).some((part) => lookOf(part) === "empty"));
}

const borderCount = (style: CSSStyleDeclaration) =>
  bordersOf(style).filter(({ width, colour }) => width && shows(colour)).length;

/** The styles of what shows inside a box: its children, and its generated content. */
function marksIn(box: Element): CSSStyleDeclaration[] {
  const children = [...dom.findAll(box, ":scope > *")].map((child) => getComputedStyle(child));
  return [...generatedStyles(box), ...children].filter(
    (style) =>
      style.display !== "none" &&
      style.visibility === "visible" &&
      Number(style.opacity) > 0.5 &&
      !style.transform.startsWith("matrix(0, 0, 0, 0"),
  );
}

/** Two borders of a box that is turned, or the character. Test: test_rule[isTick]. */
function isTick(style: CSSStyleDeclaration): boolean {
  return (
    /[✓✔]/.test(style.content) || (borderCount(style) === 2 && Math.abs(new DOMMatrixReadOnly(style.transform).b) > 0.3)
  );
}

/** For a pill that holds one round knob at either end. Page: cases/drawn-switches.html. */
function knobSide(pill: Element): "left" | "right" | null {
  const { left, width, height } = dom.boundingRect(pill);
  if (height < 12 || height > 36 || width < 1.5 * height || width > 2.6 * height) return null;
  const style = getComputedStyle(pill);
  const marks = px(style.borderRadius) >= 0.4 * height ? marksIn(pill) : [];
  const knob = marks.length === 1 ? (marks[0] as CSSStyleDeclaration) : null;
  const size = Number.parseFloat(knob?.width ?? "");
  if (!knob || !(size > 0.55 * height && size < 1.2 * height) || rgba(knob.backgroundColor)[3] < 0.5) return null;
  const child = dom.firstElement(pill);
  const start = child
    ? dom.boundingRect(child).left - left
    : Number.parseFloat(knob.left) + new DOMMatrixReadOnly(knob.transform).e;
  const offset = (start + size / 2) / width - 0.5;
  return offset > 0.1 ? "right" : offset < -0.1 ? "left" : null;
}
