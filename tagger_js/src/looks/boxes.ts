// What a small box holds. Pixels decide, since a tick can be made, and hidden, in too many ways to tell from styles.

import type { Rgba } from "../dom/colours";
import { chroma, contrast, rgba } from "../dom/colours";
import type { Rect } from "../dom/geometry";
import { height, width } from "../dom/geometry";
import { boundingRect, isVisible } from "../dom/nodes";
import { px } from "../dom/styles";
import type { Drawings } from "./icon-drawings";
import type { Shape } from "./icon-shape";
import { boundsOf, colourOfFill } from "./icon-shape";

export interface BoxLook {
  readonly content: "empty" | "ticked" | "filled";
  readonly fill: string | undefined;
  readonly size: number;
  readonly isRound: boolean;
  /** Whether it is drawn in SVG, as icons are. */
  readonly isPicture: boolean;
}

const BOX_PX = { least: 11, most: 32 };
const SIDE = 24;
const LEAST_INK = 45;
/** Of 255. The inside of an empty box is this near to the page's colour. */
const MOST_SHADE = 32;

export function isBoxSized(box: Rect): boolean {
  return Math.abs(width(box) - height(box)) <= 1.5 && width(box) >= BOX_PX.least && width(box) <= BOX_PX.most;
}

/** `written` is set where the box has a tick as its text. */
export function boxLookOf(shapes: Shape[], written: Element | null, drawings: Drawings): BoxLook | null {
  const frame = shapes.find(({ figure }) => figure.kind !== "image");
  const box = frame && boundsOf(frame);
  if (!frame || !box || !isBoxSized(box) || !frame.figure.data.includes("a") || Math.abs(frame.matrix.b) > 0.1)
    return null;
  const style = getComputedStyle(frame.source, frame.pseudo);
  if (style.animationName !== "none") return null;
  const own = shapes.filter((shape) => shape.source === frame.source && shape.pseudo === frame.pseudo);
  const paper = drawings.paperUnder(frame.source);
  const inside = colourOfFill(frame) ?? paper;
  const marks = shapes.filter((shape) => shape !== frame && (shape.figure.kind !== "box" || !own.includes(shape)));
  const hasBorder = own.some(({ figure }) => figure.stroke);
  const content = contentOf(marks, box, inside, written, drawings);
  const isBlank = contrast(inside, paper) <= MOST_SHADE || Math.min(...inside.slice(0, 3)) > 240;
  const isPicture = frame.figure.kind !== "box";
  const radius = px(/a([\d.]+)/.exec(frame.figure.data)?.[1]) * (isPicture ? frame.matrix.a : 1);
  const look = { fill: colourOfFill(frame) && String(frame.figure.fill), size: width(box), isPicture };
  const isRound = radius > width(box) / 2.8;
  if (content === "tick") return { ...look, isRound, content: "ticked" };
  if (content === "other") return null;
  if (isBlank) return hasBorder ? { ...look, isRound, content: "empty" } : null;
  return chroma(inside) > 40 ? { ...look, isRound, content: "filled" } : null;
}

function contentOf(marks: Shape[], box: Rect, inside: Rgba, written: Element | null, drawings: Drawings) {
  if (written) {
    const tick = written.firstElementChild ?? written;
    const { color, fontSize } = getComputedStyle(tick);
    return stands(color, inside) && isVisible(tick) && px(fontSize) && boundingRect(tick).width ? "tick" : "none";
  }
  if (!marks.length) return "none";
  if (marks.some(({ figure }) => figure.kind === "glyph" && /^[✓✔]$/.test(figure.data) && stands(figure.fill, inside)))
    return "tick";
  // A picture that cannot be drawn here may be anything.
  if (marks.some(({ figure }) => (figure.kind === "image" ? !figure.image : !figure.data))) return "other";
  const margin = width(box) / 4;
  const around = {
    left: box.left - margin,
    top: box.top - margin,
    right: box.right + margin,
    bottom: box.bottom + margin,
  };
  const pixels = drawings.pixels(marks, around, SIDE);
  if (!pixels) return "other";
  const columns = Array.from({ length: SIDE }, (_, x) =>
    Array.from({ length: SIDE }, (_, y) => y).filter((y) => {
      const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.data.subarray(
        4 * (y * SIDE + x),
        4 * (y * SIDE + x + 1),
      );
      return (alpha / 255) * contrast([red, green, blue, 1], inside) > LEAST_INK;
    }),
  ).filter((column) => column.length);
  return !columns.length ? "none" : isTick(columns) ? "tick" : "other";
}

const stands = (paint: unknown, inside: Rgba) =>
  typeof paint === "string" && rgba(paint)[3] > 0.3 && contrast(rgba(paint), inside) > LEAST_INK;

/** One stroke that falls a little, and then rises further. Each column lists its inked rows. Test: test_rule[isTick]. */
function isTick(columns: number[][]): boolean {
  if (columns.length < 5 || columns.some((rows) => (rows.at(-1) as number) - (rows[0] as number) > rows.length))
    return false;
  const bottoms = columns.map((rows) => rows.at(-1) as number);
  const lowest = Math.max(...bottoms);
  const turn = (bottoms.indexOf(lowest) + bottoms.lastIndexOf(lowest)) / 2 / (columns.length - 1);
  const [start, end] = [columns[0]?.[0] as number, columns.at(-1)?.[0] as number];
  return turn > 0.15 && turn < 0.48 && start - end >= 2 && lowest > start;
}
