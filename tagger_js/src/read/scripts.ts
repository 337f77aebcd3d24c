// Raised and lowered text. Run into its line it would change a number: 19⁹⁹ is not 1999, nor 101₂ 1012.
import type { Rect } from "../dom/geometry";
import { height, onOneLine } from "../dom/geometry";

/** What is needed here of a piece of a flow. */
interface Piece {
  readonly first: Rect;
  readonly last: Rect;
  readonly parts: unknown[];
  readonly space: string;
  readonly words?: { text: string };
}

export interface Script {
  /** What goes before its first piece, and between its last piece and one that touches that. */
  readonly mark: string;
  readonly after: string;
  readonly last: Piece;
}

const DIGIT_FIRST = /^[-−–+]?\p{Nd}/u;
/** A lone letter, unless it ends an ordinal as in 2ᵉ and 1º. */
const VARIABLE = /^[-−–]?(?![aeo])\p{Ll}$/u;
const SUM = /^[^\s(]*[\p{L}\p{Nd}] ?[-−+×*/] ?[\p{L}\p{Nd}]\S*$/u;

function markOf(line: Rect, base: Rect): string {
  if (!onOneLine(line, base)) return "";
  if (line.bottom < base.bottom - 0.2 * height(base)) return "^";
  return line.bottom > base.bottom + 0.05 * height(base) && line.top > base.top + 0.2 * height(base) ? "_" : "";
}

const textOf = (part: unknown) => (typeof part === "string" ? part : "");

/**
 * The script that starts at a piece which touches the one before it, if there is one. A sum is put in brackets.
 * Test: test_notation.
 */
export function scriptAt(pieces: Piece[], at: number): Script | null {
  const [base, first] = [pieces[at - 1], pieces[at]] as [Piece, Piece];
  const mark = markOf(first.first, base.last);
  if (!mark) return null;
  let end = at + 1;
  while (end < pieces.length && markOf((pieces[end] as Piece).first, base.last) === mark) end++;
  const run = pieces.slice(at, end);
  const last = run.at(-1) as Piece;
  const text = run.every(({ parts }) => parts.length === 1)
    ? run.map(({ parts }) => textOf(parts[0])).join("")
    : textOf(first.parts[0]);
  const [before, next] = [textOf(base.parts.at(-1)), pieces[end]?.space ? "" : textOf(pieces[end]?.parts[0])];
  const [followsDigit, digitFollows] = [/\p{Nd}$/u.test(before), /^\p{Nd}/u.test(next)];
  const after = digitFollows && !/\p{Sc}$/u.test(text) ? " " : "";
  // The top of a fraction, as in 1 ¹/₂.
  if (followsDigit && DIGIT_FIRST.test(text) && /^[/⁄]$/.test(next)) return { mark: " ", after, last };
  const isSum = SUM.test(text);
  const isValue = isSum || DIGIT_FIRST.test(text) || VARIABLE.test(text);
  // H2O and x1 read well as they are.
  const matters = mark === "^" || followsDigit || digitFollows || isSum;
  if (!isValue || !matters || !/[\p{L}\p{Nd})]$/u.test(before)) return { mark: "", after, last };
  if (!isSum) return { mark, after: mark === "^" && /^[a-z]/i.test(next) ? " " : after, last };
  last.parts.push(")");
  if (last.words) last.words.text += ")";
  return { mark: `${mark}(`, after, last };
}
