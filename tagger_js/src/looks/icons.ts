// What a wordless element shows: an icon, a plain colour, or a row of five shapes.
import { fileName } from "../aria/hints";
import { rgba } from "../dom/colours";
import type { Rect } from "../dom/geometry";
import { encloses, height, overlaps, union, width } from "../dom/geometry";
import type { WireSign } from "../wire";
import type { Drawings } from "./icon-drawings";
import { LARGEST_ICON_PX } from "./icon-parts";
import type { Shape } from "./icon-shape";
import { boundsOf } from "./icon-shape";

/** A thinner box is a stroke of an icon. */
const LEAST_PLATE_PX = 6;
const LEAST_STRIP_HEIGHTS = 4.4;
export const STARS = 5;

export type Look = Pick<WireSign, "drawing" | "colour">;

const isPlain = ({ figure }: Shape) => figure.kind === "box" || figure.kind === "disc";

export function lookOf(shapes: Shape[], drawings: Drawings): Look {
  const colour = colourOf(shapes);
  return colour ? { colour } : { drawing: drawings.of(withoutPlates(shapes)) };
}

/** The names of the files of its pictures, most of which this origin may not read. */
export function filesOf(shapes: Shape[]): string {
  const addresses = shapes.flatMap(({ figure }) =>
    figure.kind === "image" ? figure.data.replace(/^url\("|"\).*/g, "") : [],
  );
  return addresses
    .map((address) => fileName(address).replace(/\.\w+$/, ""))
    .join(" ")
    .trim();
}

/**
 * For a filled disc or square, with nothing on it but the rings around it.
 * Test: test_a_dot_gets_a_colour_word_if_its_colour_means_something.
 */
export function colourOf(shapes: Shape[]): number[] | undefined {
  const fill = shapes.findLast(({ figure }) => figure.fill);
  const isSquare = shapes.length === 1 && fill?.part?.localName === "rect";
  if (!fill || typeof fill.figure.fill !== "string" || !(isSquare || shapes.every(isPlain))) return undefined;
  const [wide, high] = [width, height].map((side) => side(isSquare ? boundsOf(fill) : fill.box)) as [number, number];
  const isWhole =
    fill.figure.data.includes("a") &&
    Math.abs(fill.matrix.b) < 0.1 &&
    Math.min(wide, high) >= Math.max(LEAST_PLATE_PX, wide / 5, high / 2);
  const hasMarks = shapes.some(({ box }) => !encloses(box, fill.box, 3));
  const hasParts = shapes.filter(({ figure }) => figure.kind === "disc").length > 1;
  const [red, green, blue, alpha] = rgba(fill.figure.fill);
  // A dot that pulses fades to a half.
  const isStrong = alpha > 0.6 && fill.figure.opacity >= 0.5;
  return isWhole && !hasMarks && !hasParts && isStrong ? [red, green, blue] : undefined;
}

/** The fill and the border of a button are no part of its icon. */
function withoutPlates(all: Shape[]): Shape[] {
  const shapes = all.filter(({ box }) => Math.max(width(box), height(box)) <= 2 * LARGEST_ICON_PX);
  const pictures = shapes.filter(({ figure }) => figure.kind !== "box");
  if (pictures.length) return pictures;
  const isPlate = (shape: Shape) =>
    Math.min(width(shape.box), height(shape.box)) > 2 * LEAST_PLATE_PX &&
    shapes.some(({ box }) => encloses(shape.box, box) && !encloses(box, shape.box));
  return shapes.filter((shape) => !isPlate(shape));
}

/**
 * A drawing of each fifth of a row, which serves for five stars, a strip of them, and one strip laid over another.
 * Test: test_filled_shapes_among_empty_ones_are_a_rating.
 */
export function fifthsOf(all: Shape[], drawings: Drawings): number[] | undefined {
  const shapes = all.every(isPlain) ? all : all.filter(({ figure }) => figure.kind !== "box");
  if (!shapes.length) return undefined;
  const bounds = shapes.map(({ box }) => box).reduce(union);
  const isLongEnough = ({ figure, box }: Shape) =>
    figure.font ? figure.data.length >= STARS : width(box) >= LEAST_STRIP_HEIGHTS * height(box);
  if (shapes.length < STARS && !shapes.some(isLongEnough)) return undefined;
  if (width(bounds) < LEAST_STRIP_HEIGHTS * height(bounds) && !shapes.some(({ figure }) => figure.font))
    return undefined;
  const fillTheirBoxes =
    new Set(shapes.map(({ source }) => source)).size >= STARS && shapes.every(({ figure }) => !figure.font);
  const row = fillTheirBoxes ? bounds : drawings.inkedPart(shapes, bounds);
  if (!row) return undefined;
  const fifths = Array.from({ length: STARS }, (_, at) => {
    const left = row.left + (at * width(row)) / STARS;
    const box: Rect = { ...row, left, right: left + width(row) / STARS };
    return drawings.of(
      shapes.filter((shape) => overlaps(shape.box, box)),
      box,
    );
  });
  return fifths.every((each) => each !== undefined) ? fifths : undefined;
}

export const arePlain = (shapes: Shape[]) => shapes.every(isPlain);
