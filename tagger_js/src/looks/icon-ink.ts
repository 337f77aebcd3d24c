// From the coloured pixels of an icon to its ink.
import type { Rgba } from "../dom/colours";
import type { WireDrawing } from "../wire";

const FAINTEST_ALPHA = 12;
/** A colour this far from the plate's, out of 255, is a mark on it. */
const LEAST_MARK_CONTRAST = 64;
/** A disc covers 79% of its square. */
const LEAST_PLATE_SHARE = 0.7;
const LEAST_MARK_SHARE = 0.02;

export function inkOf({ data, width }: ImageData, paper: Rgba): WireDrawing | null {
  const inked: number[] = [];
  let [left, right] = [width, 0];
  for (let at = 0; at < data.length / 4; at++) {
    if ((data[4 * at + 3] as number) < FAINTEST_ALPHA) continue;
    inked.push(at);
    left = Math.min(left, at % width);
    right = Math.max(right, (at % width) + 1);
  }
  if (!inked.length) return null;
  const [top = 0, last = 0] = [inked[0], inked.at(-1)].map((at) => Math.floor((at as number) / width));
  const area = (right - left) * (last + 1 - top);
  const channel = (at: number, index: number) => data[4 * at + index] as number;
  const distance = (at: number, [red = 0, green = 0, blue = 0]: ArrayLike<number> & Iterable<number>) =>
    Math.max(Math.abs(channel(at, 0) - red), Math.abs(channel(at, 1) - green), Math.abs(channel(at, 2) - blue));

  // A mark on a plate, such as a white cross on a red disc, is read without the plate.
  const plate = inked.length > LEAST_PLATE_SHARE * area ? commonestColour(data, inked) : null;
  const marked = plate ? inked.filter((at) => channel(at, 3) * distance(at, plate) > 255 * LEAST_MARK_CONTRAST) : [];
  const onPlate = marked.length > LEAST_MARK_SHARE * area ? plate : null;
  const ink = new Float32Array(data.length / 4);
  const halves: [number, number] = [0, 0];
  let most = 0;
  for (const at of inked) {
    const [red, green, blue, alpha] = [channel(at, 0), channel(at, 1), channel(at, 2), channel(at, 3)];
    ink[at] = onPlate ? alpha * Math.min(distance(at, onPlate), 2 * LEAST_MARK_CONTRAST) : alpha;
    most = Math.max(most, ink[at] as number);
    const chroma = Math.max(red, green, blue) - Math.min(red, green, blue);
    const weight = (alpha * (distance(at, paper) + 2 * chroma)) / 255 / area;
    const side = Math.sign(2 * (at % width) + 1 - left - right);
    halves[0] += (weight * (1 - side)) / 2;
    halves[1] += (weight * (1 + side)) / 2;
  }
  let rows = "";
  for (let y = top; y <= last; y++, rows += " ")
    for (let x = left; x < right; x++)
      rows += "0123456789abcdef"[Math.round((15 * (ink[y * width + x] as number)) / most)];
  return { rows, weights: [Math.round(halves[0]), Math.round(halves[1])] };
}

function commonestColour(data: Uint8ClampedArray, inked: number[]): Uint8ClampedArray {
  const counts = new Uint16Array(512);
  let [best, most] = [0, 0];
  for (const at of inked) {
    const coarse = (index: number) => (data[4 * at + index] as number) >> 5;
    const count = ++(counts[(coarse(0) << 6) | (coarse(1) << 3) | coarse(2)] as number);
    if (count > most && coarse(3) > 3) [best, most] = [at, count];
  }
  return data.subarray(4 * best, 4 * best + 3);
}
