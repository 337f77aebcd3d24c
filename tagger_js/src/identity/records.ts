// The row or card that a control belongs to. It is all that tells one "Delete" from another.

import { memo } from "../dom/memo";
import * as dom from "../dom/nodes";
import type { Fragment } from "./fragments";
import { fragmentsOf, tells } from "./fragments";

/** An element, with those of its siblings that are of the same record, as in a flat grid or a record of two lines. */
export interface Span {
  readonly holder: Element;
  readonly before: number;
  readonly after: number;
}

/** What a record must still say to be the same one. */
export interface RecordName {
  /** Up to the first words that no neighbour has. What follows a field's name reacts to its value. */
  readonly start: readonly string[];
  readonly whole: readonly string[];
  /** Set where no words are its own, so that all of them count, or where only numbers and values differ. */
  readonly needs: "some" | "all" | "numbers";
}

const ROW_NAMES = new Set(["li", "tr", "article"]);
const ROW_SELECTOR = "[data-id],[data-key],[role=row],[role=listitem],[role=article],[role=option],[role=treeitem]";
const NEIGHBOURS_A_SIDE = 3;
const MOST_SIBLINGS_IN_A_RECORD = 16;
const MOST_LEVELS = 12;
/** A longer record is a panel whose content comes and goes, and only its first distinctive words name it. */
const FRAGMENTS_IN_A_ROW = 12;
const NAMING_FRAGMENTS_OF_A_PANEL = 2;

/** A row stays repeated when its list shrinks to one. */
const seenRepeated = new WeakSet<Element>();

/** Its caches last as long as the instance, so make one for each look at the page. */
export class Records {
  private readonly contents = new Map<Element, Fragment[]>();
  private readonly names = new Map<Fragment[], RecordName>();
  private readonly spanContents = new Map<Span, Fragment[]>();
  private readonly repeats = new Map<Element, boolean>();

  fragmentsIn(span: Span): Fragment[] {
    if (span.before || span.after) return memo(this.spanContents, span, () => fragmentsOf(nodesOf(span)));
    return memo(this.contents, span.holder, () => fragmentsOf([span.holder]));
  }

  /** Whether the page calls it a row, or a sibling has its shape. */
  isRecord(element: Element): boolean {
    return memo(this.repeats, element, () => {
      const repeated =
        seenRepeated.has(element) || isDeclaredRow(element) || (hasTwin(element) && !isLandmark(element));
      if (repeated) seenRepeated.add(element);
      return repeated;
    });
  }

  nameOf(span: Span, list: readonly Span[] | undefined, index: number): RecordName {
    const fragments = this.fragmentsIn(span);
    return memo(this.names, fragments, () => {
      const near = list?.slice(Math.max(0, index - NEIGHBOURS_A_SIDE), index + NEIGHBOURS_A_SIDE + 1);
      const neighbours = near?.filter((each) => each !== span) ?? siblingsLike(span.holder);
      return nameAmong(
        fragments,
        neighbours.map((each) => this.fragmentsIn(each)),
      );
    });
  }
}

function nameAmong(fragments: Fragment[], neighbours: Fragment[][]): RecordName {
  const words = fragments.filter(tells);
  const telling = words.length ? words : fragments.filter((fragment) => fragment.kind === "button" && fragment.name);
  const isOwn = (fragment: Fragment) => !neighbours.some((other) => other.some((each) => each.name === fragment.name));
  const keys = fragments.filter((fragment) => fragment.kind === "key").map((fragment) => fragment.name);
  const first = telling.findIndex(isOwn);
  if (first < 0) {
    const all = [...keys, ...telling.map((fragment) => fragment.name)];
    const readsAlike = neighbours.some((other) => wordsOf(other) === wordsOf(fragments));
    return { start: all, whole: all, needs: readsAlike || !telling.length ? "numbers" : "all" };
  }
  const start = [...keys, ...telling.slice(0, first + 1).map((fragment) => fragment.name)];
  const isPanel = telling.length > FRAGMENTS_IN_A_ROW;
  const later = words.length
    ? telling.slice(first + 1, isPanel ? first + NAMING_FRAGMENTS_OF_A_PANEL : undefined).filter(isOwn)
    : [];
  return { start, whole: [...start, ...later.map((fragment) => fragment.name)], needs: "some" };
}

export const wordsOf = (fragments: Fragment[]) =>
  fragments
    .filter(tells)
    .map((fragment) => fragment.name)
    .join("\t");

export const isDeclaredRow = (element: Element) =>
  ROW_NAMES.has(dom.localName(element)) || dom.matches(element, ROW_SELECTOR);

/** Two "Sign in" buttons, in the header and in the footer, do not make records of those. */
export function isLandmark(element: Element): boolean {
  return (
    /^(header|footer|main|nav|aside)$/.test(dom.localName(element)) || dom.boundingRect(element).height > innerHeight
  );
}

/** For each of some controls that read alike, the records of its list and its index there. */
export function listsOf(alike: readonly Element[]): [list: Span[], index: number][] {
  const holders = holdersOf(alike);
  const byParent = new Map<Node | null, Set<Element>>();
  for (const holder of holders) memo(byParent, dom.parentNode(holder), () => new Set()).add(holder);
  const places = new Map<Element, [Span[], number]>();
  for (const [parent, own] of byParent) {
    const list =
      parent && own.size > 1 ? spansIn(parent, own) : [...own].map((holder) => ({ holder, before: 0, after: 0 }));
    list.forEach((span, index) => {
      places.set(span.holder, [list, index]);
    });
  }
  return holders.map((holder) => places.get(holder) as [Span[], number]);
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

/** Shares out what lies between the holders, by what lies before the first and after the last. */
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
  const along = (count: number, step: (node: Node) => Node | null) => {
    const nodes: Node[] = [];
    for (let node = step(holder); node && nodes.length < count; node = step(node)) if (counts(node)) nodes.push(node);
    return nodes;
  };
  return [...along(before, dom.previousSibling).reverse(), holder, ...along(after, dom.nextSibling)];
}

function siblingsLike(element: Element): Span[] {
  const spans: Span[] = [];
  for (const step of [dom.previousElement, dom.nextElement]) {
    for (let holder = step(element), count = 0; holder && count < NEIGHBOURS_A_SIDE; holder = step(holder), count++) {
      if (dom.localName(holder) === dom.localName(element)) spans.push({ holder, before: 0, after: 0 });
    }
  }
  return spans;
}

function hasTwin(element: Element): boolean {
  const name = dom.localName(element);
  if (name === "td" || name === "th") return false;
  const isTwin = (other: Element | null) =>
    !!other && dom.localName(other) === name && shapeOf(other) === shapeOf(element);
  return isTwin(dom.previousElement(element)) || isTwin(dom.nextElement(element));
}

/** The names of the first few descendants. */
function shapeOf(element: Element): string {
  let shape = "";
  let child = dom.firstElement(element);
  for (let count = 0; child && count < 6; child = dom.nextElement(child), count++) {
    const grandchild = dom.firstElement(child);
    shape += `${dom.localName(child)}>${grandchild ? dom.localName(grandchild) : ""},`;
  }
  return shape;
}
