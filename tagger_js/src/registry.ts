// Keys by which Python names elements later. A key stands for a meaning: when its element comes to mean something
// else the key goes stale, and when a re-render replaces its element the key moves to the one unmistakable successor.
import { ownerDocument } from "./dom";
import { type Candidate, type Fingerprint, Fingerprinter, isInLiveDocument, signatureOf } from "./fingerprint";
import { forgetMemory } from "./memory";

interface Entry {
  readonly key: number;
  element: WeakRef<Element>;
  print: Fingerprint;
  /** Null once two elements have had it together, since neither can then be told from the other. */
  signature: string | null;
}

export interface Tagged extends Candidate {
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

export function keysFor(tagged: readonly Tagged[], scope: string, look: Fingerprinter): number[] {
  const prints = look.takeAll(tagged);
  const signatures = prints.map((print, index) => {
    print.signature ??= `${scope} ${signatureOf(print)}`;
    const { part } = tagged[index] as Tagged;
    return part ? `${part}:${print.signature}` : print.signature;
  });
  const counts = new Map<string, number>();
  for (const signature of signatures) counts.set(signature, (counts.get(signature) ?? 0) + 1);
  const keys = tagged.map((each, index) => {
    const signature = signatures[index] as string;
    const unique = counts.get(signature) === 1;
    const entry = entryFor(each, prints[index] as Fingerprint, unique ? signature : null, look);
    sign(entry, unique ? signature : null);
    if (!unique) bySignature.delete(signature);
    return entry.key;
  });
  sweep();
  return keys;
}

function entryFor({ element, part }: Tagged, print: Fingerprint, signature: string | null, look: Fingerprinter): Entry {
  const known = byElement.get(element)?.get(part);
  if (known?.print === print) return known;
  const unaltered = signature !== null && known?.signature === signature;
  if (known?.element.deref() === element && (unaltered || look.stillFits(known.print, element))) {
    // A row that has only gained words keeps its first fingerprint, so that it may lose them again.
    const [old, now] = [known.print.place, print.place];
    const grew = old?.row && now && old.repeated === now.repeated && old.row.deref() === now.row?.deref();
    if (!grew || now.values || now.lead !== undefined) known.print = print;
    return known;
  }
  const entry = (signature === null ? undefined : orphanWith(signature, look)) ?? newEntry(element, print);
  entry.print = print;
  entry.element = new WeakRef(element);
  byElement.set(element, (byElement.get(element) ?? new Map()).set(part, entry));
  return entry;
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

/** A frame or a canvas needs no fingerprint: its document, or its pixels, have an identity of their own. */
export function frameKey(frame: Element): number {
  let key = frames.get(frame);
  if (key === undefined || !entries.has(key)) {
    const entry = newEntry(frame, { own: "", place: null });
    byElement.set(frame, (byElement.get(frame) ?? new Map()).set(-1, entry));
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
  if (frames.get(element) === key) return element;
  if (new Fingerprinter().stillFits(entry.print, element)) return element;
  // The change may be of a kind that no observer sees, such as a field's value.
  forgetMemory(ownerDocument(element));
  return "changed";
}

/** A laxer test for the middle of a click, when the element's own handlers may have relabelled it. */
export function isInItsRow(key: number): boolean {
  const entry = entries.get(key);
  const element = entry?.element.deref();
  const place = entry?.print.place;
  return !!element && (!place?.repeated || new Fingerprinter().isAt(place, element, false));
}

export function staleness(key: number): { refused: string } | null {
  const element = unchanged(key);
  return typeof element === "string" ? { refused: element } : null;
}
