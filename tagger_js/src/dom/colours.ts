// Colours as numbers.

export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

const MOST_CACHED_COLOURS = 2000;

const parsed = new Map<string, Rgba>();
let palette: OffscreenCanvasRenderingContext2D | undefined;

export function rgba(colour: string): Rgba {
  let value = parsed.get(colour);
  if (!value) {
    if (parsed.size > MOST_CACHED_COLOURS) parsed.clear();
    value = parseColour(colour);
    parsed.set(colour, value);
  }
  return value;
}

function parseColour(colour: string): Rgba {
  if (colour.startsWith("rgb")) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
    return [red, green, blue, alpha];
  }
  // Other colour spaces, such as oklch(), are converted by drawing them.
  palette ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }) ?? undefined;
  if (!palette) return [0, 0, 0, 1];
  palette.clearRect(0, 0, 1, 1);
  palette.fillStyle = colour;
  palette.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = palette.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

/** How far a colour is from grey, out of 255. */
export const chroma = ([red, green, blue]: Rgba) => Math.max(red, green, blue) - Math.min(red, green, blue);

/** How far two colours are apart in the channel where they differ most. */
export const contrast = (a: Rgba, b: Rgba) =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
