// Where a sign goes in the text. Most turn out to say nothing, so one beside words takes no room: it clings to them.
import type { Rect } from "../dom/geometry";
import { width } from "../dom/geometry";
import type { Marker } from "./flow";
import type { Walked } from "./walked";

interface Waiting {
  marker: Marker;
  rendered: Walked;
  line: Rect;
  holder: Walked;
}

export class SignPlaces {
  private waiting: Waiting[] = [];

  add(marker: Marker, rendered: Walked, line: Rect): void {
    const holder = holderOf(rendered);
    for (let at: Walked | null = rendered; at; at = at === holder ? null : at.parent)
      if (!this.waiting.length && at.flow.append(marker, line)) return;
    this.waiting.push({ marker, rendered, line, holder });
  }

  /** The signs that go before the words that are being written. */
  take(): Marker[] {
    return this.waiting.length ? this.waiting.splice(0).map(({ marker }) => marker) : [];
  }

  /** Signs that no words have followed get a place of their own. */
  leave(left: Walked): void {
    if (!this.waiting.length || !this.waiting.some(({ holder }) => holder === left)) return;
    for (const { marker, rendered, line } of this.waiting.splice(0)) {
      left.flow.add({ parts: [marker], first: line, last: line, box: line, rendered, atom: true, space: "" });
    }
  }
}

/** Its cell, or else the nearest box with room for words beside it. */
export function holderOf(rendered: Walked): Walked {
  const { cell, rect } = rendered;
  const hasRoom = (box: Walked) => !cell && width(box.rect) > 2 * width(rect) + 16;
  let at = rendered;
  while (at.parent && at.element !== cell?.element && !hasRoom(at)) at = at.parent;
  return at;
}
