// Keys by which Python names elements later. A key stands for a meaning: when its element comes to mean something
// else the key goes stale, and when a re-render replaces its element the key moves to the one unmistakable successor.
import { type Fingerprint, Fingerprinter, isInLiveDocument, signatureOf } from "./fingerprint";

interface Entry {
  readonly key: number;
  element: WeakRef<Element>;
  print: Fingerprint;
  /** Null once two elements have had it together, since neither can then be told from the other. */
  signature: string | null;
}

export interface Candidate {
  readonly element: Element;
  readonly identifiedByAddress: boolean;
  /** 0 for a control. Stretches of plain text, which can share an element, count from 1. */
  readonly part: number;
}

/** Entries of elements that have gone are kept for a successor, up to this many. */
const MOST_ORPHANS = 5000;

const entries = new Map<number, Entry>();
const byElement = new WeakMap<Element, Map<number, Entry>>();
const bySignature = new Map<string, Entry>();
const frames = new WeakMap<Element, number>();
let lastKey = 0;
let sizeAtLastSweep = 0;

export function keysFor(candidates: readonly Candidate[], scope: string): number[] {
  const look = new Fingerprinter();
  const counts = new Map<string, number>();
  const taken = candidates.map(({ element, identifiedByAddress, part }) => {
    const print = look.take(element, identifiedByAddress);
    const signature = `${scope}\n${part}\n${signatureOf(print)}`;
    counts.set(signature, (counts.get(signature) ?? 0) + 1);
    return { element, part, print, signature };
  });
  const keys = taken.map(({ element, part, print, signature }) => {
    const unique = counts.get(signature) === 1;
    const known = byElement.get(element)?.get(part);
    const isOwn =
      known?.element.deref() === element && (known.signature === signature || look.stillFits(known.print, element));
    const entry =
      (isOwn ? known : undefined) ?? (unique ? orphanWith(signature, look) : undefined) ?? newEntry(element, print);
    if (entry !== known) byElement.set(element, (byElement.get(element) ?? new Map()).set(part, entry));
    // A row that has only gained words keeps its first fingerprint, so that it may lose them again.
    const keepsPrint =
      isOwn && entry.print.row && entry.signature !== signature && entry.print.repeated === print.repeated;
    if (!keepsPrint) entry.print = print;
    if (!isOwn) entry.element = new WeakRef(element);
    sign(entry, unique ? signature : null);
    if (!unique) bySignature.delete(signature);
    return entry.key;
  });
  sweep();
  return keys;
}

function orphanWith(signature: string, look: Fingerprinter): Entry | undefined {
  const entry = bySignature.get(signature);
  const element = entry?.element.deref();
  return entry && !(element && look.stillFits(entry.print, element)) ? entry : undefined;
}

function newEntry(element: Element, print: Fingerprint): Entry {
  const entry = { key: ++lastKey, element: new WeakRef(element), print, signature: null };
  entries.set(entry.key, entry);
  return entry;
}

function sign(entry: Entry, signature: string | null): void {
  if (entry.signature !== signature && entry.signature !== null && bySignature.get(entry.signature) === entry) {
    bySignature.delete(entry.signature);
  }
  entry.signature = signature;
  if (signature !== null) bySignature.set(signature, entry);
}

function sweep(): void {
  if (entries.size < 2 * sizeAtLastSweep + MOST_ORPHANS) return;
  const orphans = [...entries.values()].filter((entry) => {
    const element = entry.element.deref();
    const owned = element && [...(byElement.get(element)?.values() ?? [])].includes(entry);
    return !owned || !isInLiveDocument(element);
  });
  for (const entry of orphans.slice(0, -MOST_ORPHANS / 2)) {
    sign(entry, null);
    entries.delete(entry.key);
  }
  sizeAtLastSweep = entries.size;
}

/** A frame element needs no fingerprint: its document has an identity of its own. */
export function frameKey(frame: Element): number {
  let key = frames.get(frame);
  if (key === undefined || !entries.has(key)) {
    const entry = newEntry(frame, new Fingerprinter().take(frame, true));
    byElement.set(frame, new Map([[0, entry]]));
    key = entry.key;
    frames.set(frame, key);
  }
  return key;
}

export function elementOf(key: number): Element | null {
  return entries.get(key)?.element.deref() ?? null;
}

export function hasKey(element: Element): boolean {
  return byElement.get(element)?.has(0) ?? false;
}

/** The element, if it is still there and still means what it did. */
export function unchanged(key: number): Element | "gone" | "changed" {
  const entry = entries.get(key);
  const element = entry?.element.deref();
  if (!entry || !element || !isInLiveDocument(element)) return "gone";
  return new Fingerprinter().stillFits(entry.print, element) ? element : "changed";
}

/** A laxer test for the middle of a click, when the element's own handlers may have relabelled it. */
export function isInItsRow(key: number): boolean {
  const entry = entries.get(key);
  const element = entry?.element.deref();
  return (
    !!entry && !!element && (!entry.print.repeated || new Fingerprinter().isInItsPlace(entry.print, element, false))
  );
}

export function staleness(key: number): { refused: string } | null {
  const element = unchanged(key);
  return typeof element === "string" ? { refused: element } : null;
}
