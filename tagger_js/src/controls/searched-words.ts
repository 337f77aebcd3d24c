// Where the words that were searched for lie in a stretch of text, so that a tag can lead to these very words.

import { startOf } from "../dom/characters";

/** Some characters of a text node, and where they started when they were read. */
export interface Span {
  readonly start: number;
  readonly data: string;
}

export interface Place {
  /** Where its tag goes in the text as it is written. */
  readonly at: number;
  /** Unset if the words run on into another node, or are drawn with other letters. */
  readonly span?: Span;
}

const MOST_PLACES = 10;
const CONTEXT = 40;
const START_OF_A_WORD =
  /[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]*$/u;

const loosely = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\s+/g, "\\s+");

/** `text` is drawn from the node's characters after `from`. Of two places in one word, the later search wins. */
export function placesOf(searches: string[], text: string, node: Text, from: number): Place[] {
  const [own, places] = [text.toLowerCase(), new Map<number, Place>()];
  for (const words of searches) {
    for (let count = 0, next = 0; count < MOST_PLACES; count++) {
      const found = startOf(words, own.slice(next));
      if (found < 0) break;
      const start = next + found;
      const before = text.slice(Math.max(0, start - CONTEXT), start);
      const pattern = new RegExp(`(?<=${loosely(before)})${loosely(words)}`, "gi");
      pattern.lastIndex = from;
      const raw = pattern.exec(node.data);
      const at = raw ? start - (START_OF_A_WORD.exec(before)?.[0].length ?? 0) : 0;
      if (raw || !places.has(at)) places.set(at, { at, span: raw ? { start: raw.index, data: raw[0] } : undefined });
      next = start + words.length;
      next += /^\d*/.exec(own.slice(next))?.[0].length ?? 0;
    }
  }
  return [...places.values()].sort((a, b) => a.at - b.at);
}

/** Null once the node holds other characters there. */
export function rangeOf(node: Text, { start, data }: Span): Range | null {
  if (!node.isConnected || !node.data.startsWith(data, start)) return null;
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, start + data.length);
  return range;
}
