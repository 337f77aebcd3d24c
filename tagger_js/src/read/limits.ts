// Past these a read would take minutes or run out of memory, so it is refused at once.
import { findAll, windowOf } from "../dom/nodes";
import type { Options } from "../wire";

const MOST_ELEMENTS = 250_000;
const MOST_FRAMES = 500;
const MOST_CHARACTERS = 20_000_000;

export class PastLimit extends Error {
  constructor(limit: number, things: string) {
    const cure = 'Pass scope="viewport" and scroll, or a Locator for a part of it.';
    super(`The page has more than ${limit.toLocaleString("en")} ${things}, which is the limit. ${cure}`);
  }
}

/** A part of a page is never refused for the size of the rest. */
export function checkSize(document: Document, { viewportOnly, scope }: Options): void {
  if (viewportOnly || scope) return;
  const elements = Document.prototype.getElementsByTagName.call(document, "*");
  if (elements[MOST_ELEMENTS]) throw new PastLimit(MOST_ELEMENTS, "elements");
  if (windowOf(document).length > MOST_FRAMES && findAll(document, "iframe,frame").length > MOST_FRAMES) {
    throw new PastLimit(MOST_FRAMES, "frames");
  }
}

export function checkText(characters: number): void {
  if (characters > MOST_CHARACTERS) throw new PastLimit(MOST_CHARACTERS, "characters of text");
}
