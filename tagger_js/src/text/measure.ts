// Text nodes and generated content as they are drawn.

import type { Rect } from "../dom/geometry";
import { encloses, height, intersection, plain, union, width } from "../dom/geometry";
import type { Rendered } from "../dom/rendered";
import { generatedStyles } from "../dom/styles";

/** A stretch of text without a forced line break. */
export interface Run {
  text: string;
  first: Rect;
  last: Rect;
  box: Rect;
}

const LEAST_TEXT_HEIGHT_PX = 4;
/** Measuring one line of a text node takes time in proportion to the node, so longer nodes are interpolated. */
const MOST_MEASURED_LINES = 300;
/** A line that ends in an ellipsis is kept whole up to this length: the page itself says that there is more. */
const MOST_ELIDED_CHARACTERS = 300;

export function cased(text: string, transform: string, startsWord: boolean): string {
  if (transform === "none") return text;
  if (transform === "uppercase") return text.toUpperCase();
  if (transform === "lowercase") return text.toLowerCase();
  if (transform !== "capitalize") return text;
  return text.replace(/(?<![\p{L}\p{N}\p{M}'’])\p{Ll}/gu, (letter, at) =>
    at > 0 || startsWord ? letter.toUpperCase() : letter,
  );
}

/** Icon fonts draw a word such as "search" as one picture. Test: test_notation. */
export function isLigatureIcon(text: string, style: CSSStyleDeclaration): boolean {
  return /^\s*[a-z][a-z\d_]+\s*$/.test(text) && /^[^,]*(icon|symbols)/i.test(style.fontFamily);
}

export function isStruck(rendered: Rendered, text: string): boolean {
  rendered.struck ??= decorationsOf(rendered).includes("line-through");
  if (rendered.struck || !PRICE.test(text)) return rendered.struck;
  return hasLineAcross(rendered) || (!!rendered.parent && hasLineAcross(rendered.parent));
}

/** Decoration is not inherited, but it is drawn through descendants. Prices are never nested deeply. */
function decorationsOf(rendered: Rendered): string {
  let decorations = (rendered.style as { webkitTextDecorationsInEffect?: string }).webkitTextDecorationsInEffect;
  if (decorations) return decorations;
  decorations = "";
  for (let at: Rendered | null = rendered, depth = 0; at && depth < 4; at = at.parent, depth++) {
    decorations += at.style.textDecorationLine;
  }
  return decorations;
}

const PRICE = /\p{Sc}\s?\d|\d\s?\p{Sc}/u;

/** Shops often strike a price with a thin generated box, in order to style the line. Test: test_notation. */
function hasLineAcross(rendered: Rendered): boolean {
  return generatedStyles(rendered.element).some((line) => {
    if (line.content !== '""' || line.position !== "absolute") return false;
    const [top = 0, thickness = 0, length = 0] = [line.top, line.height, line.width].map(Number.parseFloat);
    const { rect } = rendered;
    return thickness <= 3 && length > 0.8 * width(rect) && Math.abs(top / height(rect) - 0.5) < 0.2;
  });
}

export class TextMeter {
  private readonly range: Range;

  constructor(document: Document) {
    this.range = Document.prototype.createRange.call(document);
  }

  /** The visible part of `text`, which starts at `start` of the node, or null. */
  run(node: Text, text: string, start: number, clip: Rect, rendered: Rendered): Run | null {
    const end = start + text.length;
    const lines = this.lines(node, start, end);
    const first = lines[0];
    if (!first) return null;
    const box = lines.length === 1 ? first : lines.reduce(union);
    if (encloses(clip, box)) return { text, first, last: lines[lines.length - 1] as Rect, box };
    const visible = lines.filter((line) => isLegible(line, clip)).map((line) => intersection(line, clip));
    if (!visible.length) return null;
    const kept =
      lines.length === 1 && isElided(text, rendered) ? text : this.visibleText(node, start, end, lines, clip);
    return { text: kept, first: visible[0] as Rect, last: visible.at(-1) as Rect, box: visible.reduce(union) };
  }

  /** One entry for each line of preformatted text; null for a line that does not show. */
  preformatted(node: Text, lines: string[], clip: Rect, rendered: Rendered): (Run | null)[] {
    if (lines.length > MOST_MEASURED_LINES) return this.interpolated(node, lines, clip);
    let start = 0;
    return lines.map((line) => {
      const run = line.trim() ? this.run(node, line, start, clip, rendered) : null;
      start += line.length + 1;
      return run;
    });
  }

  private interpolated(node: Text, lines: string[], clip: Rect): (Run | null)[] {
    this.range.selectNodeContents(node);
    const whole = plain(this.range.getBoundingClientRect());
    const pitch = height(whole) / lines.length;
    return lines.map((text, index) => {
      const box = { ...whole, top: whole.top + index * pitch, bottom: whole.top + (index + 1) * pitch };
      const shows = pitch >= LEAST_TEXT_HEIGHT_PX && text.trim() && isLegible(box, clip);
      return shows ? { text, first: box, last: box, box } : null;
    });
  }

  private lines(node: Text, start: number, end: number): Rect[] {
    if (start === 0 && end === node.length) this.range.selectNodeContents(node);
    else {
      this.range.setStart(node, start);
      this.range.setEnd(node, end);
    }
    const rects = this.range.getClientRects();
    const lines: Rect[] = [];
    for (let i = 0, count = rects.length; i < count; i++) {
      const line = plain(rects.item(i) as DOMRect);
      if (width(line) >= 1 && height(line) >= LEAST_TEXT_HEIGHT_PX) lines.push(line);
    }
    return lines;
  }

  /** Cuts off the words before and after those that the clip lets through. */
  private visibleText(node: Text, start: number, end: number, lines: Rect[], clip: Rect): string {
    const shows = (from: number, to: number) => this.lines(node, from, to).some((line) => isLegible(line, clip));
    const showsWhole = (line: Rect) => isLegible(line, clip) && line.left >= clip.left && line.right <= clip.right;
    let from = showsWhole(lines[0] as Rect) ? start : firstWhere(start, end, (at) => shows(start, at + 1));
    let to = showsWhole(lines.at(-1) as Rect) ? end : firstWhere(from, end, (at) => !shows(at, end));
    const { data } = node;
    const isInWord = (at: number) => /[^\s\u3000-\u9FFF]/.test(data.charAt(at));
    for (let spare = 30; from > start && spare && isInWord(from - 1); spare--) from--;
    for (let spare = 30; to < end && spare && isInWord(to) && isInWord(to - 1); spare--) to++;
    const before = data.slice(start, from).trim() ? "…" : "";
    const after = data.slice(to, end).trim() ? "…" : "";
    return before + (after ? data.slice(from, to).trimEnd() : data.slice(from, to)) + after;
  }
}

function isLegible(line: Rect, clip: Rect): boolean {
  const part = intersection(line, clip);
  return width(part) >= Math.min(2, width(line)) && height(part) >= Math.min(0.4 * height(line), 12);
}

function isElided(text: string, rendered: Rendered): boolean {
  let block = rendered;
  while (block.level === "inline" && block.parent) block = block.parent;
  return text.length <= MOST_ELIDED_CHARACTERS && block.style.textOverflow === "ellipsis";
}

/** The first index in [low, high) at which a test that only turns from false to true holds, or else high. */
function firstWhere(low: number, high: number, test: (index: number) => boolean): number {
  let [from, to] = [low, high];
  while (from < to) {
    const middle = (from + to) >> 1;
    if (test(middle)) to = middle;
    else from = middle + 1;
  }
  return from;
}
