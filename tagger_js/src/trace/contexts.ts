// Follows what 2D contexts write, clear and paint over. It wraps their methods, which a page can see.
import { rgba } from "../dom/colours";
import type { Point } from "../dom/geometry";
import { centre, EVERYWHERE, holds, intersection, transformed, union } from "../dom/geometry";
import { TRACE_ANSWER, TRACE_QUESTION } from "../wire";
import { Sheet } from "./sheet";

type Context = CanvasRenderingContext2D;
type Follower = (context: Context, sheet: Sheet, ...args: never[]) => void;

/** Each word is tested against a Path2D, whose bounds are unknown. */
const MOST_WORDS_TESTED = 300;
const [OPAQUE, FAINTEST] = [0.9, 0.05];

const sheets = new WeakMap<object, Sheet>();

function sheetOf(canvas: HTMLCanvasElement): Sheet {
  let sheet = sheets.get(canvas);
  if (sheet) return sheet;
  sheet = new Sheet();
  sheets.set(canvas, sheet);
  // Events are the only way from the reader's world to this one.
  canvas.addEventListener(TRACE_QUESTION, () => {
    const words = sheets.get(canvas)?.words.map(({ text, box }) => [text, box.left, box.top, box.right, box.bottom]);
    canvas.dispatchEvent(new CustomEvent(TRACE_ANSWER, { detail: JSON.stringify(words) }));
  });
  return sheet;
}

/** A gradient or a pattern is taken to be solid. */
const alphaOf = (context: Context, paint: unknown) =>
  context.globalAlpha * (typeof paint === "string" && paint[0] !== "#" ? rgba(paint)[3] : 1);

const paintsOver = (context: Context) =>
  alphaOf(context, context.fillStyle) >= OPAQUE &&
  /^(source-over|copy|destination-out)$/.test(context.globalCompositeOperation);

function writing(paint: "fillStyle" | "strokeStyle"): Follower {
  return (context, sheet, text: string, x: number, y: number, widest?: number) => {
    if (alphaOf(context, context[paint]) < FAINTEST) return;
    const size = context.measureText(text);
    const squeeze = widest !== undefined && widest < size.width ? widest / size.width : 1;
    const [left, right] = [size.actualBoundingBoxLeft * squeeze, size.actualBoundingBoxRight * squeeze];
    const [above, below] = [size.fontBoundingBoxAscent, size.fontBoundingBoxDescent];
    sheet.write(String(text), transformed(context.getTransform(), x - left, y - above, left + right, above + below));
  };
}

function extend(context: Context, sheet: Sheet, x: number, y: number, wide = 0, high = 0): void {
  const box = transformed(context.getTransform(), x, y, wide, high);
  sheet.path = sheet.path ? union(sheet.path, box) : box;
}

/** For a method whose arguments start with some points. */
const through =
  (count: number): Follower =>
  (context, sheet, ...numbers: number[]) => {
    for (let at = 0; at < 2 * count; at += 2) extend(context, sheet, numbers[at] as number, numbers[at + 1] as number);
  };

function fill(context: Context, sheet: Sheet, ...args: unknown[]): void {
  const isOwnPath = args[0] instanceof Path2D;
  const bounds = isOwnPath ? sheet.words.length <= MOST_WORDS_TESTED && EVERYWHERE : sheet.path;
  if (!bounds || !sheet.words.length || !paintsOver(context)) return;
  sheet.erase(bounds, ([x, y]: Point) =>
    isOwnPath ? context.isPointInPath(args[0] as Path2D, x, y) : context.isPointInPath(x, y),
  );
}

/** Many libraries draw on a canvas off the screen, and copy it. */
function drawImage(context: Context, sheet: Sheet, image: HTMLCanvasElement, ...numbers: number[]): void {
  const source = sheets.get(image);
  const isCropped = numbers.length === 8;
  const [fromX = 0, fromY = 0, fromWide = image.width, fromHigh = image.height] = isCropped ? numbers : [];
  const [x = 0, y = 0, wide = fromWide, high = fromHigh] = isCropped ? numbers.slice(4) : numbers;
  const matrix = context.getTransform();
  const from = { left: fromX, top: fromY, right: fromX + fromWide, bottom: fromY + fromHigh };
  const copied = source?.words.filter(({ box }) => holds(from, centre(box))) ?? [];
  // A picture may be see-through, and so may a canvas that was not painted all over.
  const isOpaque = source === sheet || (source?.hasGround && context.globalAlpha >= OPAQUE);
  if (isOpaque) sheet.erase(transformed(matrix, x, y, wide, high));
  const onto = matrix
    .translate(x, y)
    .scale(wide / fromWide, high / fromHigh)
    .translate(-fromX, -fromY);
  for (const { text, box } of context.globalAlpha >= FAINTEST ? copied : [])
    sheet.write(text, transformed(onto, box.left, box.top, box.right - box.left, box.bottom - box.top));
}

function wipe(canvas: object): void {
  if (sheets.has(canvas)) sheets.set(canvas, new Sheet());
}

const FOLLOWERS: Record<string, Follower> = {
  fillText: writing("fillStyle"),
  strokeText: writing("strokeStyle"),
  clearRect: (context, sheet, x: number, y: number, wide: number, high: number) =>
    sheet.erase(transformed(context.getTransform(), x, y, wide, high)),
  fillRect: (context, sheet, x: number, y: number, wide: number, high: number) => {
    if (!paintsOver(context)) return;
    const box = transformed(context.getTransform(), x, y, wide, high);
    sheet.hasGround ||= box.right - box.left >= context.canvas.width && box.bottom - box.top >= context.canvas.height;
    sheet.erase(box);
  },
  putImageData: (_, sheet, { width, height }: ImageData, x: number, y: number) =>
    sheet.erase({ left: x, top: y, right: x + width, bottom: y + height }),
  reset: (context) => wipe(context.canvas),
  save: (_, sheet) => void sheet.clips.push(sheet.clip),
  restore: (_, sheet) => void (sheet.clips.length > 1 && sheet.clips.pop()),
  clip: (_, sheet, path: unknown) => {
    if (sheet.path && !(path instanceof Path2D)) sheet.clips.splice(-1, 1, intersection(sheet.clip, sheet.path));
  },
  beginPath: (_, sheet) => {
    sheet.path = null;
  },
  rect: extend,
  roundRect: extend,
  arc: (context, sheet, x: number, y: number, r: number) => extend(context, sheet, x - r, y - r, 2 * r, 2 * r),
  ellipse: (context, sheet, x: number, y: number, a: number, b: number) => {
    const r = Math.max(a, b);
    extend(context, sheet, x - r, y - r, 2 * r, 2 * r);
  },
  moveTo: through(1),
  lineTo: through(1),
  arcTo: through(2),
  quadraticCurveTo: through(2),
  bezierCurveTo: through(3),
  fill,
  drawImage,
};

export function traceCanvases(): void {
  const once = Symbol.for(TRACE_QUESTION);
  if (once in HTMLCanvasElement) return;
  Object.defineProperty(HTMLCanvasElement, once, {});
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
    for (const [name, follow] of Object.entries(FOLLOWERS)) wrap(prototype as unknown as Methods, name, follow);
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas])
    for (const side of ["width", "height"]) wipeOnSetting(prototype, side);
  HTMLCanvasElement.prototype.setAttribute = function (name, value) {
    Element.prototype.setAttribute.call(this, name, value);
    if (name === "width" || name === "height") wipe(this);
  };
}

type Methods = Record<string, (this: Context, ...args: never[]) => unknown>;

function wrap(prototype: Methods, name: string, follow: Follower): void {
  const original = prototype[name];
  if (!original) return;
  prototype[name] = function (...args) {
    const result = original.apply(this, args);
    try {
      follow(this, sheetOf(this.canvas), ...args);
    } catch {
      // The page has drawn, and must not fail because its odd arguments could not be followed.
    }
    return result;
  };
}

function wipeOnSetting(prototype: object, side: string): void {
  const original = Object.getOwnPropertyDescriptor(prototype, side);
  Object.defineProperty(prototype, side, {
    ...original,
    set(this: object, value: number) {
      original?.set?.call(this, value);
      wipe(this);
    },
  });
}
