// Words that are cut off, lie on other words, or cannot be told from what is behind them.
import type { Rgba } from "../dom/colours";
import { rgba } from "../dom/colours";
import type { Point, Rect } from "../dom/geometry";
import { centre, encloses, height, intersection, isEmpty, overlaps, width } from "../dom/geometry";
import { groupBy } from "../dom/memo";
import * as dom from "../dom/nodes";
import type { Walked } from "../read/walked";
import { canvasColourOf, isOutlined } from "../visibility/contrast";
import type { Found, Line, Survey } from "./survey";
import { isPatterned, selectorOf, wordsOf } from "./survey";

/** WCAG asks for 4.5. Below this, people with good eyes struggle too. */
const LEAST_READABLE_RATIO = 2;
const LEAST_LOST_PX = 5;

export function* cutText(survey: Survey): Generator<Found> {
  for (const lines of groupBy(survey.lines, (each) => each.node)) {
    const first = lines[0] as Line;
    const { reach } = survey.walk.clipping.ofContent(first.at);
    const shown = lines.find(({ ink }) => width(intersection(ink, reach)) > 12 && overlaps(ink, reach));
    const cut = shown && lines.find(({ ink }) => losesLetters(ink, reach));
    if (!shown || !cut || isMeantToBeCut(first.at, cut.ink)) continue;
    const box = intersection(shown.ink, reach);
    if (survey.beneath(shown, centre(box)))
      yield { kind: "cut-off", at: first.at, box, words: wordsOf(first), detail: "is cut off by the edge of its box" };
  }
}

function losesLetters(ink: Rect, clip: Rect): boolean {
  const kept = intersection(ink, clip);
  return width(ink) - width(kept) > LEAST_LOST_PX || height(kept) < 0.7 * height(ink);
}

/** An ellipsis or a fade says that there is more, and a track of slides moves to show it. */
function isMeantToBeCut(from: Walked, ink: Rect): boolean {
  for (let at: Walked | null = from, level = 0; at; at = at.parent, level++) {
    const { style } = at;
    const isMarked =
      style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none" || style.maskImage !== "none";
    if (isMarked || style.animationName !== "none") return true;
    if (style.overflow !== "visible" && !encloses(at.rect, ink)) {
      const isSideways = ink.right > at.rect.right || ink.left < at.rect.left;
      const isATrack = isSideways && level > 0 && at.element.scrollWidth > 1.3 * width(at.rect) && at.parent?.parent;
      return !!isATrack || (!isSideways && (style.maxHeight !== "none" || isPatterned(at.element)) && !at.control);
    }
    if (style.transform !== "none" && Math.abs(new DOMMatrixReadOnly(style.transform).e) > width(ink)) return true;
  }
  return false;
}

export function* overlappingText(survey: Survey): Generator<Found> {
  const { lines, walk } = survey;
  const seen = new Set<Text>();
  for (const [index, line] of lines.entries()) {
    for (let at = index + 1; !seen.has(line.node) && (lines[at]?.ink.top ?? Infinity) < line.ink.bottom; at++) {
      const other = lines[at] as Line;
      if (other.node === line.node || other.at.pinned !== line.at.pinned || !overlaps(line.ink, other.ink)) continue;
      const clips = [line, other].map((each) => walk.clipping.ofContent(each.at).drawn);
      const box = clips.reduce(intersection, intersection(line.ink, other.ink));
      const least = Math.min(height(line.ink), height(other.ink));
      if (isEmpty(box) || width(box) < least || height(box) < 0.4 * least) continue;
      const [words, others] = [wordsOf(line), wordsOf(other)];
      // The same words twice are a shadow, or a highlighted copy.
      if (!words || !others || (words.includes(others) && encloses(line.ink, other.ink, 3))) continue;
      if ([line, other].some((each) => each.at.opacity < 0.3 || !survey.beneath(each, centre(box)))) continue;
      seen.add(line.node).add(other.node);
      yield {
        kind: "overlap",
        at: line.at,
        box,
        words,
        detail: `overlaps the text of ${selectorOf(other.at.element)}`,
      };
    }
  }
}

export function* faintText(survey: Survey): Generator<Found> {
  for (const [line] of groupBy(survey.lines, (each) => each.at) as [Line][]) {
    const { at, ink } = line;
    const isMeant =
      at.control?.disabled || at.ariaDisabled || dom.closest(at.element, "svg,:disabled,[aria-hidden=true]");
    if (isMeant || isOutlined(at.style) || rgba(at.style.webkitTextFillColor)[3] < 0.05) continue;
    // Hit tests are slow, so they only confirm what the ancestors' colours suggest.
    const ancestors: Element[] = [];
    for (let each: Walked | null = at; each; each = each.parent) ancestors.push(each.element);
    if (ratioOn(at, ancestors) >= LEAST_READABLE_RATIO) continue;
    const points = [0.2, 0.8].map((share): Point => [ink.left + share * width(ink), centre(ink)[1]]);
    const ratio = Math.max(...points.map((point) => ratioOn(at, survey.beneath(line, point))));
    if (ratio >= LEAST_READABLE_RATIO || survey.hasAnIntangibleBackdrop(line)) continue;
    const detail = `has a contrast of only ${ratio.toFixed(1)} to 1`;
    yield { kind: "contrast", at, box: ink, words: wordsOf(line), detail };
  }
}

/** https://www.w3.org/TR/WCAG22/#dfn-contrast-ratio. Infinite where it cannot be told. */
function ratioOn(text: Walked, stack: Element[] | null): number {
  const layers: Rgba[] = [];
  for (const element of stack ?? []) {
    if (isPatterned(element)) return Infinity;
    if (layers.push(rgba(getComputedStyle(element).backgroundColor)) && layers.at(-1)?.[3] === 1) break;
  }
  const paper = layers.reduceRight((under, over) => laid(over, over[3], under), rgba(canvasColourOf(text)));
  const colour = rgba(text.style.webkitTextFillColor);
  const [a, b] = [laid(colour, colour[3] * text.opacity, paper), paper].map(luminance) as [number, number];
  return stack ? (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05) : Infinity;
}

function laid(over: Rgba, alpha: number, under: Rgba): Rgba {
  const mixed = (channel: 0 | 1 | 2) => alpha * over[channel] + (1 - alpha) * under[channel];
  return [mixed(0), mixed(1), mixed(2), 1];
}

function luminance([red, green, blue]: Rgba): number {
  const linear = (value: number) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}
