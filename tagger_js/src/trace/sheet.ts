// The words that one canvas shows now, in its own pixels.
import type { Point, Rect } from "../dom/geometry";
import { area, centre, encloses, holds, intersection } from "../dom/geometry";

export interface Drawn {
  text: string;
  box: Rect;
}

/** A canvas that is never cleared, such as a game's, keeps only its latest. */
const MOST_WORDS = 20_000;
/** Words of which less shows are no longer readable. */
const LEAST_SHOWN = 0.3;

export function transformed(matrix: DOMMatrix, x: number, y: number, wide: number, high: number): Rect {
  const xs = [0, matrix.a * wide, matrix.c * high, matrix.a * wide + matrix.c * high];
  const ys = [0, matrix.b * wide, matrix.d * high, matrix.b * wide + matrix.d * high];
  const [left, top] = [matrix.a * x + matrix.c * y + matrix.e, matrix.b * x + matrix.d * y + matrix.f];
  return {
    left: left + Math.min(...xs),
    top: top + Math.min(...ys),
    right: left + Math.max(...xs),
    bottom: top + Math.max(...ys),
  };
}

export class Sheet {
  words: Drawn[] = [];
  /** The bounds of the clipping region, with those that `save` has kept. */
  clips: Rect[] = [{ left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity }];
  /** The bounds of the present path. Null while it is empty. */
  path: Rect | null = null;
  /** Whether all of it has been painted, so that a copy of it hides what was there. */
  hasGround = false;

  get clip(): Rect {
    return this.clips.at(-1) as Rect;
  }

  write(text: string, whole: Rect): void {
    const box = intersection(whole, this.clip);
    const isTallEnough = box.bottom - box.top > (whole.bottom - whole.top) / 2;
    if (!text.trim() || !area(box) || !(isTallEnough || area(box) > LEAST_SHOWN * area(whole))) return;
    // An outline, a shadow and a second coat are the same words.
    const isAgain = (each: Drawn) => each.text === text && encloses(each.box, box, 4);
    if (this.words.slice(-4).some(isAgain)) return;
    if (this.words.push({ text, box }) > MOST_WORDS) this.words.splice(0, MOST_WORDS / 2);
  }

  /** `covers` tells whether a shape within the bounds lies over a point. */
  erase(bounds: Rect, covers: (point: Point) => boolean = () => true): void {
    const within = intersection(bounds, this.clip);
    const isErased = ({ box }: Drawn) =>
      holds(within, centre(box)) &&
      area(intersection(box, within)) > (1 - LEAST_SHOWN) * area(box) &&
      covers(centre(box));
    if (this.words.some(isErased)) this.words = this.words.filter((each) => !isErased(each));
  }
}
