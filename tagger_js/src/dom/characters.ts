// Text as a person sees it: without the characters that draw nothing.
import { squeeze } from "./nodes";

// Private-use glyphs of icon fonts, lone surrogates, control codes, and characters of no width. The joiners stay,
// for emoji and Persian, and so do the tag characters of a flag, which elsewhere can spell a hidden message.
const UNDRAWN =
  /(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|[\p{Co}\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u{E0000}-\u{E007F}]|(?!\s)\p{Cc}/gu;

export function drawable(text: string): string {
  return /[^\t\n -~]/.test(text) ? text.replace(UNDRAWN, "$1") : text;
}

/** Drawable words, and the white space on either side of them. */
export interface Trimmed {
  readonly lead: string;
  readonly body: string;
  readonly trail: string;
}

export function trimmed(spaced: string): Trimmed {
  const text = drawable(spaced);
  const body = text.trim();
  if (body.length === text.length) return { lead: "", body, trail: "" };
  return { lead: text.slice(0, text.length - text.trimStart().length), body, trail: text.slice(text.trimEnd().length) };
}

export const clean = (text: string | null | undefined) => (text ? squeeze(drawable(text)) : "");

/** Where some words are in a text, both in lower case. A number is not found within a longer one. */
export function startOf(words: string, text: string): number {
  const isDigit = (character: string | undefined) => /\d/.test(character ?? "");
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
    if (!(isDigit(words[0]) && isDigit(text[at - 1])) && !(isDigit(words.at(-1)) && isDigit(text[at + words.length])))
      return at;
  }
  return -1;
}
