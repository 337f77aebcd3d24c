// The key of each tagged element, which passes to the element that a re-render puts in its place.
import { Names } from "../aria/names";
import type { Span } from "../controls/searched-words";
import { memo } from "../dom/memo";
import { isInLiveDocument, matches } from "../dom/nodes";
import type { Refusal } from "../wire";
import { isRefusal } from "../wire";
import type { Fingerprint, Identifiable } from "./fingerprint";
import { Fingerprinter } from "./fingerprint";
import { watchHeading } from "./own-changes";
import { follows, lostAround, lostBy } from "./staleness";

interface Entry {
  readonly key: number;
  element?: WeakRef<Element>;
  /** A plain key has none. */
  print?: Fingerprint;
  node?: WeakRef<Text>;
  span?: Span;
  /** Unset once two elements have had it together, since neither can then be told from the other. */
  signature?: string;
}

export interface Tagged extends Identifiable {
  /** 0 for a control. Stretches of plain text, which can share an element, count from 1. */
  readonly part: number;
  readonly span?: Span;
}

/** Entries of elements that have gone are kept for a successor, up to this many. */
const MOST_ORPHANS = 5000;
const PLAIN_PART = -1;

const entries = new Map<number, Entry>();
let byElement = new WeakMap<Element, Map<number, Entry>>();
const bySignature = new Map<string, Entry>();
let lastKey = 0;
let sizeAtLastSweep = 0;

export const hasKeys = () => entries.size > 0;

export function forgetKeys(): void {
  entries.clear();
  bySignature.clear();
  byElement = new WeakMap();
}

export function keysFor(tagged: readonly Tagged[], scope: number, names: Names): number[] {
  const look = new Fingerprinter(names);
  const prints = look.takeAll(tagged);
  const uses = new Map<string, number>();
  const all = tagged.map((each, index) => {
    const print = prints[index] as Fingerprint;
    const signature = `${scope} ${each.part} ${print.signature}`;
    uses.set(signature, (uses.get(signature) ?? 0) + 1);
    return { each, print, signature, entry: undefined as Entry | undefined };
  });
  const stillFits = ({ print, element: reference }: Entry) => {
    const element = reference?.deref();
    return !!print && !!element && isInLiveDocument(element) && lostBy(print, element, look) === null;
  };
  const isLike = (known: Entry, { each, print, signature }: (typeof all)[number]) =>
    known.signature === signature &&
    uses.get(signature) === 1 &&
    follows(known.print as Fingerprint, print, each.element);
  // Every entry is judged by its old fingerprint before any is renewed.
  for (const one of all) {
    const known = byElement.get(one.each.element)?.get(one.each.part);
    if (known?.element?.deref() === one.each.element && (isLike(known, one) || stillFits(known))) one.entry = known;
  }
  const kept = new Set(all.map(({ entry }) => entry));
  for (const one of all) {
    if (one.entry) continue;
    const orphan = bySignature.get(one.signature);
    const isHeir = orphan && !kept.has(orphan) && isLike(orphan, one) && !stillFits(orphan);
    one.entry = bound(one.each.element, one.each.part, isHeir ? orphan : undefined);
  }
  const keys = all.map(({ each, print, signature, entry: found }) => {
    const entry = found as Entry;
    // So a tag that a read has just given is never stale.
    entry.print = print;
    entry.node = each.node && new WeakRef(each.node);
    entry.span = each.span;
    setSignature(entry, uses.get(signature) === 1 ? signature : undefined);
    if (!entry.signature) bySignature.delete(signature);
    return entry.key;
  });
  sweep();
  return keys;
}

function bound(element: Element, part: number, entry: Entry = { key: ++lastKey }): Entry {
  entry.element = new WeakRef(element);
  entries.set(entry.key, entry);
  memo(byElement, element, () => new Map()).set(part, entry);
  return entry;
}

function setSignature(entry: Entry, signature: string | undefined): void {
  if (entry.signature && bySignature.get(entry.signature) === entry) bySignature.delete(entry.signature);
  entry.signature = signature;
  if (signature) bySignature.set(signature, entry);
}

function sweep(): void {
  if (entries.size < 2 * sizeAtLastSweep + MOST_ORPHANS) return;
  const orphans = [...entries.values()].filter((entry) => {
    const element = entry.element?.deref();
    return !element || ![...(byElement.get(element)?.values() ?? [])].includes(entry) || !isInLiveDocument(element);
  });
  for (const entry of orphans.slice(0, -MOST_ORPHANS / 2)) {
    setSignature(entry, undefined);
    entries.delete(entry.key);
  }
  sizeAtLastSweep = entries.size;
}

/** A key without a fingerprint: for a frame, a canvas, or a part of a widget that one action uses. */
export function plainKey(element: Element): number {
  return bound(element, PLAIN_PART, byElement.get(element)?.get(PLAIN_PART)).key;
}

export const keyOf = (element: Element) => byElement.get(element)?.get(0)?.key;

export const elementOf = (key: number) => entries.get(key)?.element?.deref() ?? null;

/** For a tag on plain text: the node in which that starts. */
export const textNodeOf = (key: number) => entries.get(key)?.node?.deref();

export const spanOf = (key: number) => entries.get(key)?.span;

export const isPlainText = (element: Element) =>
  keyOf(element) === undefined && [...(byElement.get(element)?.keys() ?? [])].some((part) => part > 0);

/** The element, if it is still there and still means what it did. */
export function unchanged(key: number): Element | Refusal {
  const [element, print] = [elementOf(key), entries.get(key)?.print];
  if (!element || !isInLiveDocument(element)) return { refused: "gone" };
  const lost = print ? lostBy(print, element, new Fingerprinter(new Names())) : null;
  if (lost === null) return element;
  const now = keyOf(element);
  return { refused: "changed", detail: lost.replaceAll("\t", " "), keyNow: now === key ? undefined : now };
}

/** A laxer test for the middle of a click, when the element's own handlers may have relabelled it. */
export function isInItsRecord(key: number): boolean {
  const [element, print] = [elementOf(key), entries.get(key)?.print];
  return !!element && (!print || lostAround(print, element, new Fingerprinter(new Names()), true) === null);
}

/** For a click or a key that is about to reach the page. */
export function noteArrival(key: number): void {
  const [element, print] = [elementOf(key), entries.get(key)?.print];
  const box = (element as HTMLLabelElement | null)?.control ?? element;
  const ticksARow = print?.contexts[0]?.of === "record" && box && matches(box, "[type=checkbox],[role=checkbox]");
  watchHeading(ticksARow ? print.headings[0]?.element.deref() : null);
}

export function staleness(key: number): Refusal | null {
  const element = unchanged(key);
  return isRefusal(element) ? element : null;
}
