// Joins what lies in the lines of one block into phrases. A paragraph that wraps stays one phrase.
import type { Slot } from "./control";
import { height, onOneLine, type Rect, union } from "./geometry";
import type { Visit } from "./visit";
import type { GroupKind, STRIKE } from "./wire";

export type Part = string | Slot | typeof STRIKE;

export interface Phrase {
  kind: "phrase";
  parts: Part[];
  box: Rect;
  first: Rect;
  wrapped: boolean;
  /** The element that draws its first piece. */
  visit: Visit;
  heading: boolean;
  /** The outermost box that holds only this phrase. */
  holder: Visit | null;
  item: boolean;
  hidden: boolean;
  undrawn?: boolean;
}

export interface Group {
  kind: GroupKind;
  children: Content[];
  /** The element that it is the content of. */
  visit: Visit;
  /** Set where it is taken to lie elsewhere than that element does. */
  box: Rect | null;
  holder: Visit;
  item: boolean;
  depth: number;
  /** The index of the frame, or of the region, that fills it. */
  frame?: number;
  region?: number;
  unread?: [number, number];
}

export type Content = Phrase | Group;

export interface Piece {
  parts: Part[];
  first: Rect;
  last: Rect;
  box: Rect;
  visit: Visit;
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
    else if (this.verbatim && this.space) piece.parts.unshift(this.space);
    this.pieces.push(piece);
    this.space = "";
    this.verbatim = false;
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
    this.nodes.push(phrase);
    this.phrases.push(phrase);
  }
}

/** Running text that wraps, as opposed to a row of boxes that wraps. */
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
    const apart = !before || !onOneLine(before.last, piece.first) || (measurable && gap(before, piece) > PHRASE_GAP);
    if (apart) stretches.push([piece]);
    else stretches.at(-1)?.push(piece);
  });
  return stretches;
}

function gap({ last }: Piece, { first }: Piece): number {
  return Math.max(first.left - last.right, last.left - first.right) / Math.min(height(first), height(last), 24);
}

function separator(before: Piece, piece: Piece): string {
  if (piece.space) return piece.space;
  if (!onOneLine(before.last, piece.first)) return before.atom || piece.atom ? " " : "";
  if (gap(before, piece) > SPACE_GAP) return " ";
  // Raised cents or an exponent: "19" and "99" must not read as 1999.
  const raised = piece.first.bottom < before.last.bottom - 0.2 * height(before.last);
  const [end, start] = [before.parts.at(-1), piece.parts[0]];
  const digits =
    typeof end === "string" && typeof start === "string" && /[\da-z]$/i.test(end) && /^[-−+]?\d/.test(start);
  return raised && digits ? "^" : "";
}

function isCellBorder(part: Part): boolean {
  return typeof part === "object" && part.cell !== undefined;
}

function joined(pieces: Piece[]): Phrase {
  const head = pieces[0] as Piece;
  const parts = head.parts;
  let { box } = head;
  let heading = head.visit.heading;
  for (let i = 1; i < pieces.length; i++) {
    const piece = pieces[i] as Piece;
    const before = pieces[i - 1] as Piece;
    parts.push(separator(before, piece));
    const { cell } = piece.visit;
    if (cell !== before.visit.cell || (before.atom && before.parts.some(isCellBorder)))
      parts.push({ control: null, cell });
    for (const part of piece.parts) parts.push(part);
    box = union(box, piece.box);
    heading &&= piece.visit.heading;
  }
  const { first, visit } = head;
  const { last } = pieces[pieces.length - 1] as Piece;
  const wrapped = first !== last && !onOneLine(first, last);
  return { kind: "phrase", parts, box, first, wrapped, visit, heading, holder: null, item: false, hidden: false };
}
