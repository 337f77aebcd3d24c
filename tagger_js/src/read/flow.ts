// Joins what lies in the lines of one block into phrases. A paragraph that wraps stays one phrase.

import type { Control, Slot } from "../controls/control";
import type { Rect } from "../dom/geometry";
import { height, onOneLine, union, width } from "../dom/geometry";
import type { GroupKind, STRIKE } from "../wire";
import type { Script } from "./scripts";
import { scriptAt } from "./scripts";
import type { Cell, InTable } from "./tables";

/** What content needs to know of the element that draws it. */
export interface Source extends InTable {
  heading: boolean;
}

export interface Marker extends Slot {
  /** Set for one that holds no tag, but marks where the phrase passes into another cell, or out of one. */
  cell?: Cell | null;
  /** Set for the place of a sign: its index. */
  sign?: number;
}

export type Part = string | Marker | typeof STRIKE;

/** One stretch of text as it was written, with the element that draws it. */
export interface Words {
  text: string;
  rendered: Source;
  box: Rect;
  isStruck: boolean;
  /** How many elements the walk had entered. */
  elementsBefore: number;
  /** The tag on plain text that covers them. */
  tag: Control | null;
  /** What parts them from the words before. Null if they start a phrase. */
  joint: string | null;
  /** The white space before them, at the start of a line of code. */
  indent?: string;
  phrase: Phrase | null;
}

export interface Phrase {
  kind: "phrase";
  /** Those that it starts with. */
  words?: Words;
  parts: Part[];
  box: Rect;
  first: Rect;
  wrapped: boolean;
  /** The element that draws its first piece. */
  rendered: Source;
  heading: boolean;
  /** The outermost box that holds only this phrase. */
  holder: Source | null;
  item: boolean;
  hidden: boolean;
  undrawn?: boolean;
}

export interface Group {
  kind: GroupKind;
  children: Content[];
  /** The element that it is the content of. */
  rendered: Source;
  /** Set where it is taken to lie elsewhere than that element does. */
  box: Rect | null;
  holder: Source;
  item: boolean;
  landmark: boolean;
  depth: number;
  /** The index of the frame, or of the region, that fills it. */
  frame?: number;
  region?: number;
  unread?: [number, number];
  undrawn?: string[];
}

export type Content = Phrase | Group;

export interface Piece {
  words?: Words;
  parts: Part[];
  first: Rect;
  last: Rect;
  box: Rect;
  rendered: Source;
  /** A box in the line rather than running text. */
  atom: boolean;
  /** The white space between it and the piece before. */
  space: string;
}

/** Gaps along a line, in line heights: one that reads as a space, and one that parts two phrases. */
const SPACE_GAP = 0.18;
const PHRASE_GAP = 1.1;
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;

export class Flow {
  readonly nodes: Content[] = [];
  /** White space that waits for the next piece. */
  space = "";
  /** Whether that white space is drawn as written, and so also counts at the start of a line. */
  verbatim = false;
  private pieces: Piece[] = [];

  constructor(private readonly phrases: Phrase[]) {}

  get isOpen(): boolean {
    return this.pieces.length > 0;
  }

  get lastLine(): Rect | undefined {
    return this.pieces.at(-1)?.last;
  }

  get atWordStart(): boolean {
    return !this.isOpen || this.space !== "";
  }

  add(piece: Piece): void {
    if (this.isOpen) piece.space = this.space;
    else if (this.verbatim && this.space) {
      piece.parts.unshift(this.space);
      if (piece.words) piece.words.indent = this.space;
    }
    this.pieces.push(piece);
    this.space = "";
    this.verbatim = false;
  }

  /** Puts a marker after the last piece, if that is on the same line, and says whether it is. */
  append(marker: Marker, line: Rect): boolean {
    const last = this.pieces.at(-1);
    if (!last || !onOneLine(last.last, line)) return false;
    last.parts.push(marker);
    return true;
  }

  /** Puts parts before all that the block holds so far, and says whether it holds anything. */
  prepend(parts: Part[]): boolean {
    let first = this.nodes[0];
    while (first && first.kind !== "phrase") first = first.children[0];
    const target = first ?? this.pieces[0];
    target?.parts.unshift(...parts);
    return !!target;
  }

  /** Ends the paragraph. */
  close(): void {
    const { pieces } = this;
    this.space = "";
    this.verbatim = false;
    if (!pieces.length) return;
    this.pieces = [];
    if (pieces.length === 1 || isProse(pieces)) this.addPhrase(pieces);
    else for (const stretch of splitAtGaps(pieces)) this.addPhrase(stretch);
  }

  private addPhrase(pieces: Piece[]): void {
    const phrase = joined(pieces);
    for (const { words } of pieces) if (words) words.phrase ??= phrase;
    this.nodes.push(phrase);
    this.phrases.push(phrase);
  }
}

/** Running text that wraps, as opposed to a row of boxes that wraps. Test: test_notation. */
function isProse(pieces: Piece[]): boolean {
  return pieces.some((piece, index) => {
    const before = pieces[index - 1];
    if (piece.first !== piece.last && !onOneLine(piece.first, piece.last)) return true;
    return !!before && !(piece.atom && before.atom) && !onOneLine(before.last, piece.first);
  });
}

function splitAtGaps(pieces: Piece[]): Piece[][] {
  // In text of mixed direction, neighbours in reading order can lie far apart.
  const mixed = pieces.some(({ parts }) => parts.some((part) => typeof part === "string" && RIGHT_TO_LEFT.test(part)));
  const stretches: Piece[][] = [];
  pieces.forEach((piece, index) => {
    const before = pieces[index - 1];
    const measurable = before && (!mixed || piece.atom || before.atom);
    const apart = !before || !onOneLine(before.last, piece.first) || (measurable && areApart(before, piece));
    // After a line's number, white space that is drawn as written is the indentation of code.
    if (apart && before?.atom && piece.space.length > 1) piece.parts.unshift(piece.space);
    if (apart) stretches.push([piece]);
    else stretches.at(-1)?.push(piece);
  });
  return stretches;
}

/** Boxes of one width are the cells of a grid, such as the days of a month, however close their words are. */
function areApart(before: Piece, piece: Piece): boolean {
  const areCells = before.atom && piece.atom && width(before.rendered.rect) === width(piece.rendered.rect);
  return gap(before, piece) > (areCells ? SPACE_GAP : PHRASE_GAP);
}

function gap({ last }: Piece, { first }: Piece): number {
  return Math.max(first.left - last.right, last.left - first.right) / Math.min(height(first), height(last), 24);
}

function separator(before: Piece, piece: Piece): string {
  if (piece.space) return piece.space;
  if (!onOneLine(before.last, piece.first)) return before.atom || piece.atom ? " " : "";
  return gap(before, piece) > SPACE_GAP ? " " : "";
}

function isCellBorder(part: Part): boolean {
  return typeof part === "object" && part.cell !== undefined;
}

function joined(pieces: Piece[]): Phrase {
  const head = pieces[0] as Piece;
  const parts = head.parts;
  let { box } = head;
  let heading = head.rendered.heading;
  let script: Script | null = null;
  for (let i = 1; i < pieces.length; i++) {
    const piece = pieces[i] as Piece;
    const before = pieces[i - 1] as Piece;
    let joint = separator(before, piece);
    if (script?.last === before) {
      joint ||= script.after;
      script = null;
    } else if (!joint && !script) {
      script = scriptAt(pieces, i);
      joint = script?.mark ?? "";
    }
    parts.push(joint);
    if (piece.words) piece.words.joint = joint;
    const { cell } = piece.rendered;
    if (cell !== before.rendered.cell || (before.atom && before.parts.some(isCellBorder)))
      parts.push({ control: null, cell });
    for (const part of piece.parts) parts.push(part);
    box = union(box, piece.box);
    heading &&= piece.rendered.heading;
  }
  const { first, rendered, words } = head;
  const { last } = pieces[pieces.length - 1] as Piece;
  const wrapped = first !== last && !onOneLine(first, last);
  return {
    kind: "phrase",
    words,
    parts,
    box,
    first,
    wrapped,
    rendered,
    heading,
    holder: null,
    item: false,
    hidden: false,
  };
}
