// The words that one canvas shows now, in its own pixels.
import type { Point, Rect } from "../dom/geometry";
import { area, centre, EVERYWHERE, encloses, holds, intersection } from "../dom/geometry";

export interface Drawn {
  text: string;
  box: Rect;
}

/** A canvas that is never cleared, such as a game's, keeps only its latest. */
const MOST_WORDS = 20_000;
/** Words of which less shows are no longer readable. */
const LEAST_SHOWN = 0.3;

export class Sheet {
  words: Drawn[] = [];
  /** The bounds of the clipping region, with those that `save` has kept. */
  clips: Rect[] = [EVERYWHERE];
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
