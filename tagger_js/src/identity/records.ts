// The row or card that a control belongs to. It is all that tells one "Delete" from another.

import type { Rect } from "../dom/geometry";
import { height } from "../dom/geometry";
import { groupBy, memo } from "../dom/memo";
import * as dom from "../dom/nodes";
import { hasTwin, namesakesOf } from "../dom/siblings";
import type { Fragment } from "./fragments";
import { fragmentsOf } from "./fragments";

/** An element, with those of its siblings that are of the same record, as in a flat grid or a record of two lines. */
export interface Span {
  readonly holder: Element;
  readonly before: number;
  readonly after: number;
}

export const alone = (holder: Element): Span => ({ holder, before: 0, after: 0 });

export type ListPlace = readonly [list: Span[], index: number];

/** What a record must still say to be the same one. */
export interface RecordName {
  /** Up to the first words that no neighbour has. What follows a field's name reacts to its value. */
  readonly start: readonly string[];
  readonly whole: readonly string[];
  /** What tells it from its neighbours. */
  readonly needs: "ownWords" | "allWords" | "figures";
  /** Whether it reads as a neighbour does, but for a serial number. */
  readonly isNumbered: boolean;
}

const ROW_NAMES = new Set(["li", "tr", "article"]);
const ROW_SELECTOR = "[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]";
/** As in "Guest 2" or "B.", which says where a row is and not whose it is. */
const SERIAL = /\p{Nd}+|(?<!\p{L})\p{Lu}(?!\p{L})/gu;
const NEIGHBOURS_A_SIDE = 3;
const MOST_SIBLINGS_IN_A_RECORD = 16;
const MOST_LEVELS = 12;
/** A longer record is a panel whose content comes and goes, and only its first distinctive words name it. */
const FRAGMENTS_IN_A_ROW = 12;
const NAMING_FRAGMENTS_OF_A_PANEL = 2;

/** A row stays repeated when its list shrinks to one. */
let seenRepeated = new WeakSet<Element>();

export function forgetRepeats(): void {
  seenRepeated = new WeakSet();
}

/** What a span says. */
class Passage {
  readonly fragments: Fragment[];
  readonly isRow: boolean;
  name?: RecordName;
  private knownNames?: Set<string>;
  private knownWords?: string;

  constructor(span: Span) {
    this.fragments = fragmentsOf(nodesOf(span));
    this.isRow = isDeclaredRow(span.holder);
  }

  get names(): Set<string> {
    this.knownNames ??= new Set(this.fragments.map(({ name }) => name));
    return this.knownNames;
  }

  get words(): string {
    this.knownWords ??= wordsOf(this.fragments);
    return this.knownWords;
  }

  get keys(): string[] {
    return this.fragments.filter(({ kind }) => kind === "key").map(({ name }) => name);
  }
}

/** Its caches last as long as the instance, so make one for each look at the page. */
export class Records {
  private readonly passages = new Map<Element | Span, Passage>();
  private readonly repeats = new Map<Element, boolean>();

  read(span: Span): Passage {
    return memo(this.passages, span.before || span.after ? span : span.holder, () => new Passage(span));
  }

  /** Whether the page calls it a row, or a sibling has its shape. */
  isRecord(element: Element): boolean {
    return memo(this.repeats, element, () => {
      const isRepeated = () => !/^t[dh]$/.test(dom.localName(element)) && hasTwin(element) && !isLandmark(element);
      const repeated = seenRepeated.has(element) || isDeclaredRow(element) || isRepeated();
      if (repeated) seenRepeated.add(element);
      return repeated;
    });
  }

  nameOf(span: Span, [list, index = 0]: ListPlace | [] = []): RecordName {
    const passage = this.read(span);
    if (passage.name) return passage.name;
    const near = list?.slice(Math.max(0, index - NEIGHBOURS_A_SIDE), index + NEIGHBOURS_A_SIDE + 1);
    const others = near?.filter((each) => each !== span) ?? namesakesOf(span.holder, NEIGHBOURS_A_SIDE).map(alone);
    const neighbours = others.map((each) => this.read(each));
    passage.name = nameAmong(passage, neighbours);
    return passage.name;
  }
}

/** Test: test_another_record_is_refused_with_the_tag_to_use. */
function nameAmong(passage: Passage, neighbours: Passage[]): RecordName {
  const words = passage.fragments.filter((each) => each.isWording);
  const naming = words.length ? words : passage.fragments.filter(({ kind, name }) => kind === "button" && name);
  const isOwn = ({ name }: Fragment) => !neighbours.some((other) => other.names.has(name));
  const first = naming.findIndex(isOwn);
  const start = [...passage.keys, ...naming.slice(0, first + 1 || undefined).map(({ name }) => name)];
  const isNumbered = [(each: Passage) => each.words, leadOf].some((textOf) => {
    const [own, unnumbered] = [textOf(passage), textOf(passage).replace(SERIAL, "")];
    return own !== unnumbered && neighbours.some((other) => textOf(other).replace(SERIAL, "") === unnumbered);
  });
  const readsAlike = first < 0 && (!naming.length || neighbours.some((other) => other.words === passage.words));
  if (first < 0) return { start, whole: start, isNumbered, needs: readsAlike ? "figures" : "allWords" };
  const end = naming.length > FRAGMENTS_IN_A_ROW ? first + NAMING_FRAGMENTS_OF_A_PANEL : undefined;
  const isNote = (each: Fragment) => each.isProgressNote && !/(…|\.\.\.)$/.test(each.raw);
  const later = words.slice(first + 1, end).filter((each) => isOwn(each) && !isNote(each));
  return { start, whole: [...start, ...later.map(({ name }) => name)], isNumbered, needs: "ownWords" };
}

const leadOf = ({ fragments }: Passage) => fragments.find(({ kind }) => kind === "words")?.raw ?? "";

export const wordsOf = (fragments: Fragment[]) =>
  fragments.flatMap((each) => (each.isWording ? each.name : [])).join("\t");

export const isDeclaredRow = (element: Element) =>
  ROW_NAMES.has(dom.localName(element)) || dom.matches(element, ROW_SELECTOR);

/** Two "Sign in" buttons, in the header and in the footer, do not make records of those. */
export function isLandmark(element: Element, rect: Rect = dom.boundingRect(element)): boolean {
  return /^(header|footer|main|nav|aside)$/.test(dom.localName(element)) || height(rect) > innerHeight;
}

/** For each of some controls that read alike, the records of its list and its index there. */
export function listsOf(alike: readonly Element[]): ListPlace[] {
  const holders = holdersOf(alike);
  const places = new Map<Element, ListPlace>();
  for (const own of groupBy([...new Set(holders)], dom.parentNode)) {
    const list = own.length > 1 ? spansIn(dom.parentNode(own[0] as Element) as Node, new Set(own)) : own.map(alone);
    for (const [index, { holder }] of list.entries()) places.set(holder, [list, index]);
  }
  return holders.map((holder) => places.get(holder) as ListPlace);
}

/** For each control, the largest element that holds it and none of the others. */
function holdersOf(alike: readonly Element[]): Element[] {
  const held = new Map<Element, number>();
  for (const element of alike) {
    // An ancestor that is known to be shared has shared ancestors too.
    for (let at = dom.drawnParent(element); at && (held.get(at) ?? 0) < 2; at = dom.drawnParent(at)) {
      held.set(at, (held.get(at) ?? 0) + 1);
    }
  }
  return alike.map((element) => {
    let holder = element;
    for (let level = 0; level < MOST_LEVELS; level++) {
      const parent = dom.drawnParent(holder);
      if (!parent || held.get(parent) !== 1) break;
      holder = parent;
    }
    return holder;
  });
}

/**
 * Shares out what lies between the holders, by what lies before the first and after the last.
 * Test: test_recycling_never_redirects_a_tag_in_any_layout[flat].
 */
function spansIn(parent: Node, holders: Set<Element>): Span[] {
  const ordered: Element[] = [];
  const gaps = [0];
  for (let node = dom.firstChild(parent); node; node = dom.nextSibling(node)) {
    if (holders.has(node as Element)) gaps[ordered.push(node as Element)] = 0;
    else if (counts(node)) gaps[ordered.length] = (gaps[ordered.length] as number) + 1;
  }
  const inner = gaps.slice(1, -1);
  const [leading = 0, trailing = 0, least] = [gaps[0], gaps.at(-1), inner.reduce((a, b) => Math.min(a, b))];
  // Rows that only lack this control, between two that have it, are records of their own.
  const areRows = ordered.every((holder) => dom.localName(holder) === "li");
  const gap = least > MOST_SIBLINGS_IN_A_RECORD || areRows ? 0 : least;
  const after = trailing < gap ? trailing : leading < gap ? gap - leading : gap;
  const isUnclear = trailing >= gap && leading >= gap;
  return ordered.map((holder, index) => {
    const between = index ? (gaps[index] as number) : Math.min(leading, gap + after);
    const before = isUnclear
      ? gap
      : Math.min(index ? between - after : Math.min(between, gap - after), MOST_SIBLINGS_IN_A_RECORD);
    return { holder, before: gap ? before : 0, after };
  });
}

const counts = (node: Node) =>
  dom.nodeType(node) === dom.ELEMENT_NODE || (dom.nodeType(node) === dom.TEXT_NODE && /\S/.test((node as Text).data));

function nodesOf({ holder, before, after }: Span): Node[] {
  if (!before && !after) return [holder];
  const along = (count: number, step: (node: Node) => Node | null) => {
    const nodes: Node[] = [];
    for (let node = step(holder); node && nodes.length < count; node = step(node)) if (counts(node)) nodes.push(node);
    return nodes;
  };
  return [...along(before, dom.previousSibling).reverse(), holder, ...along(after, dom.nextSibling)];
}
