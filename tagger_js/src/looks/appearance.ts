// How one item of a list is drawn, and in what it stands out from another.

import type { Rgba } from "../dom/colours";
import { chroma, rgba } from "../dom/colours";
import { boundingRect, firstElement, nextElement, textContent } from "../dom/nodes";
import { bordersOf, px } from "../dom/styles";
import type { Peer } from "./peers";

export interface Look {
  /** The innermost background, or nothing. */
  readonly fill: string;
  readonly ink: string;
  readonly opacity: number;
  readonly weight: number;
  /** Its borders, underlines and strips, each as a side and a colour. */
  readonly lines: readonly string[];
  /** Whatever else it paints. */
  readonly rest: string;
  /** What a state leaves as it is, and another kind of thing does not. */
  readonly size: string;
}

export interface Emphasis {
  readonly bar: boolean;
  readonly outline: boolean;
  /** A solid fill turns the words to another colour, as on a primary button. */
  readonly fill: "solid" | "tint" | null;
  readonly bold: boolean;
}

const THICKEST_BAR_PX = 6;
const LEAST_CHROMA = 30;
/** Of 255. Words that get this much lighter or darker have been inverted. */
const INVERTING_STEP = 90;
export const BOLD_WEIGHT = 600;

const isTinted = (colour: string) => rgba(colour)[3] > 0.02;
const lightness = ([red, green, blue]: Rgba) => 0.3 * red + 0.59 * green + 0.11 * blue;

/** Test: test_rule[isRed]. */
export function isRed(colour: string): boolean {
  const [red, green, blue] = rgba(colour);
  return red - green > 80 && red - blue > 80;
}

/**
 * Red, yellow and green tints tell a row's status, and grey ones a heading or a total.
 * Page: cases/current-by-looks.html.
 */
export function isBlueTint(colour: string): boolean {
  const [red, green, blue] = rgba(colour);
  return blue - red >= 8 && blue >= green && isTinted(colour);
}

export function lookOf({ chain, label, control }: Peer): Look {
  const lines: string[] = [];
  let [fill, rest] = ["", ""];
  for (const { style, element } of chain) {
    if (isTinted(style.backgroundColor)) fill = style.backgroundColor;
    if (style.backgroundImage.includes("gradient")) fill ||= style.color;
    lines.push(...markingBorders(style), ...stripsOf(element));
    if (style.textDecorationLine.includes("underline")) lines.push("underline");
    if (/ 0px 0px inset/.test(style.boxShadow)) lines.push("inset");
    rest += style.boxShadow + style.outlineStyle;
    for (const which of ["::before", "::after"]) {
      const generated = getComputedStyle(element, which);
      if (generated.content === "none" || generated.display === "none") continue;
      rest += `${which}${generated.backgroundColor}${generated.opacity}`;
      if (isStrip(generated, ...drawnSize(generated))) lines.push(`${which} ${generated.backgroundColor}`);
    }
  }
  const { style } = label;
  const box = (control?.rendered ?? label).style;
  const size = `${style.fontSize} ${box.paddingTop} ${box.paddingRight}`;
  return { fill, ink: style.color, opacity: label.opacity, weight: Number(style.fontWeight), lines, rest, size };
}

/** A thin grey line parts two items, and marks neither. Page: cases/current-item.html. */
function markingBorders(style: CSSStyleDeclaration): string[] {
  if (style.borderWidth === "0px") return [];
  return bordersOf(style).flatMap(({ side, width: thickness, colour }) => {
    const marks = thickness > 1.5 || (thickness > 0 && chroma(rgba(colour)) > LEAST_CHROMA);
    return marks && isTinted(colour) ? [`${side} ${colour}`] : [];
  });
}

/** Test: test_rule[stripsOf]. */
function stripsOf(element: Element): string[] {
  const strips: string[] = [];
  for (let child = firstElement(element), seen = 0; child && seen < 4; child = nextElement(child), seen++) {
    if (firstElement(child) || textContent(child)) continue;
    const { width, height } = boundingRect(child);
    const style = getComputedStyle(child);
    if (isStrip(style, width, height)) strips.push(`strip ${style.backgroundColor}`);
  }
  return strips;
}

function drawnSize({ width, height, transform }: CSSStyleDeclaration): [number, number] {
  const { a, d } = new DOMMatrixReadOnly(transform);
  return [px(width) * a, px(height) * d];
}

function isStrip(style: CSSStyleDeclaration, width: number, height: number): boolean {
  const [thin, long] = [Math.min(width, height), Math.max(width, height)];
  if (!(thin > 1.5 && thin <= THICKEST_BAR_PX && long >= 12)) return false;
  return isTinted(style.backgroundColor) && Number(style.opacity) > 0.5 && style.visibility === "visible";
}

export function looksAlike(a: Look, b: Look): boolean {
  const all = ({ fill, ink, opacity, weight, lines, rest }: Look) => [fill, ink, opacity, weight, lines, rest].join();
  return all(a) === all(b);
}

export function emphasisOf(look: Look, usual: Look): Emphasis {
  const added = look.lines.filter((line) => !usual.lines.includes(line)).length;
  const isInverted = Math.abs(lightness(rgba(look.ink)) - lightness(rgba(usual.ink))) > INVERTING_STEP;
  const isSolid =
    isInverted || (rgba(look.fill || "transparent")[3] > 0.8 && chroma(rgba(look.fill)) > 3 * LEAST_CHROMA);
  return {
    bar: added > 0 && added < 3,
    outline: added >= 3,
    fill: look.fill && look.fill !== usual.fill ? (isSolid ? "solid" : "tint") : null,
    bold: look.weight >= usual.weight + 100 && look.weight >= 500,
  };
}
