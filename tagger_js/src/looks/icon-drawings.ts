// Draws shapes off the page, and keeps each distinct drawing once. Python names them.
import type { Rgba } from "../dom/colours";
import { rgba } from "../dom/colours";
import type { Rect } from "../dom/geometry";
import { height, intersection, union, width } from "../dom/geometry";
import { memo } from "../dom/memo";
import { drawnParent, windowOf } from "../dom/nodes";
import type { WireDrawing } from "../wire";
import { inkOf } from "./icon-ink";
import type { Paint, Shape } from "./icon-shape";

const SIDE_PX = 40;
/** Bounds the time that a gallery of icons can take. */
const MOST_DRAWINGS = 200;
type Pen = OffscreenCanvasRenderingContext2D;

export class Drawings {
  readonly wire: WireDrawing[] = [];
  /** -1 for shapes that leave no ink, or that this origin may not read. */
  private readonly indexes = new Map<string, number>();
  private readonly papers = new Map<Element, Rgba>();
  private readonly squares = new Map<string, ImageData | null>();
  private pen: Pen | null = null;

  constructor(private readonly document: Document) {}

  /** The index of what the shapes draw within a box, which by default is all of them. */
  of(shapes: Shape[], within?: Rect): number | undefined {
    const [first] = shapes;
    if (!first || shapes.every(isBlank)) return undefined;
    const box = within ?? shapes.map((shape) => shape.box).reduce(union);
    const paper = this.paperUnder(first.source);
    const key = JSON.stringify([paper, relative(box, box), shapes.map((shape) => keyOf(shape, box))]);
    const index = memo(this.indexes, key, () => {
      const pixels = this.indexes.size < MOST_DRAWINGS ? this.pixelsOf(shapes, box, SIDE_PX, SIDE_PX) : null;
      const drawing = pixels && inkOf(pixels, paper);
      return drawing ? this.wire.push(drawing) - 1 : -1;
    });
    return index < 0 ? undefined : index;
  }

  /** A square of the page, with only these shapes in it. */
  pixels(shapes: Shape[], box: Rect, side: number): ImageData | null {
    const key = JSON.stringify([side, relative(box, box), shapes.map((shape) => keyOf(shape, box))]);
    return memo(this.squares, key, () => this.pixelsOf(shapes, box, side, side));
  }

  /** The part of a box that has any ink, from left to right. Glyphs and pictures do not fill their boxes. */
  inkedPart(shapes: Shape[], box: Rect): Rect | null {
    const columns = 5 * SIDE_PX;
    const data = this.pixelsOf(shapes, box, columns, SIDE_PX)?.data ?? [];
    let [first, last] = [columns, -1];
    for (let at = 0; at < data.length / 4; at++) {
      if ((data[4 * at + 3] as number) < 24) continue;
      [first, last] = [Math.min(first, at % columns), Math.max(last, at % columns)];
    }
    const step = Math.max(width(box) / columns, height(box) / SIDE_PX);
    return last < 0 ? null : { ...box, left: box.left + first * step, right: box.left + (last + 1) * step };
  }

  private pixelsOf(shapes: Shape[], box: Rect, wide: number, high: number): ImageData | null {
    // The canvas of a frame's own window has that frame's fonts.
    const { OffscreenCanvas } = windowOf(this.document) as typeof window;
    this.pen ??= new OffscreenCanvas(5 * SIDE_PX, SIDE_PX).getContext("2d", { willReadFrequently: true });
    const { pen } = this;
    const scale = Math.min(wide / width(box), high / height(box));
    if (!pen || !(scale > 0 && scale < Number.POSITIVE_INFINITY)) return null;
    try {
      pen.reset();
      pen.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
      for (const shape of shapes) draw(pen, shape, box);
      return pen.getImageData(0, 0, wide, high);
    } catch {
      this.pen = null; // A picture that is broken, or is of another origin and has tainted the canvas for good.
      return null;
    }
  }

  paperUnder(source: Element): Rgba {
    const parent = drawnParent(source) ?? source;
    return memo(this.papers, parent, () => {
      for (let at: Element | null = parent; at; at = drawnParent(at)) {
        const colour = rgba(getComputedStyle(at).backgroundColor);
        if (colour[3] > 0.5) return colour;
      }
      return [255, 255, 255, 1];
    });
  }
}

const isBlank = ({ figure }: Shape) => (figure.kind === "image" ? !figure.image : !figure.data);

const relative = ({ left, top, right, bottom }: Rect, origin: Rect) =>
  [left - origin.left, top - origin.top, right - origin.left, bottom - origin.top].map(Math.round);

function keyOf({ figure, clip, matrix: { a, b, c, d, e, f } }: Shape, box: Rect): unknown[] {
  const place = [a, b, c, d].map((each) => each.toPrecision(2));
  return [
    figure,
    place,
    Math.round(e - box.left),
    Math.round(f - box.top),
    clip && relative(intersection(clip, box), box),
  ];
}

function draw(pen: Pen, { figure, matrix, box, clip }: Shape, within: Rect): void {
  const { kind, data, fill, stroke, image, place } = figure;
  const styleOf = (paint: Paint) => {
    if (typeof paint === "string") return paint;
    const gradient = pen.createLinearGradient(box.left, 0, box.right, 0);
    for (const [offset, colour] of paint) gradient.addColorStop(Math.min(1, Math.max(0, offset)), colour);
    return gradient;
  };
  const shown = clip ? intersection(clip, within) : within;
  pen.save();
  pen.beginPath();
  pen.rect(shown.left, shown.top, Math.max(0, width(shown)), Math.max(0, height(shown)));
  pen.clip();
  pen.globalAlpha = figure.opacity;
  if (fill) pen.fillStyle = styleOf(fill);
  if (kind === "glyph" || kind === "image") pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  if (kind === "glyph") {
    Object.assign(pen, { font: figure.font, letterSpacing: figure.spacing, textBaseline: "middle" });
    pen.fillText(data, 0, 0);
  } else if (image && place) {
    pen.drawImage(image, ...place);
    pen.globalCompositeOperation = "source-atop";
    if (fill) pen.fillRect(...place);
  } else if (kind !== "image") {
    const path = new Path2D();
    path.addPath(new Path2D(data), matrix);
    if (fill) pen.fill(path, figure.rule);
    const lineWidth = (figure.lineWidth ?? 0) * Math.hypot(matrix.a, matrix.b);
    if (stroke && lineWidth) {
      Object.assign(pen, { strokeStyle: styleOf(stroke), lineWidth, lineCap: "round", lineJoin: "round" });
      pen.stroke(path);
    }
  }
  pen.restore();
}
