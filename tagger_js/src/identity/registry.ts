import { isInLiveDocument } from "../dom/nodes";
import type { Refusal } from "../wire";
import { isRefusal } from "../wire";
import type { Fingerprint, Identifiable } from "./fingerprint";
import { Fingerprinter, hasLeapt } from "./fingerprint";

interface Entry {
  readonly key: number;
  element: WeakRef<Element>;
  print: Fingerprint;
  node?: WeakRef<Text>;
  /** Null once two elements have had it together, since neither can then be told from the other. */
  signature: string | null;
}

export interface Tagged extends Identifiable {
  /** 0 for a control. Stretches of plain text, which can share an element, count from 1. */
  readonly part: number;
}

/** Entries of elements that have gone are kept for a successor, up to this many. */
const MOST_ORPHANS = 5000;

const entries = new Map<number, Entry>();
const byElement = new WeakMap<Element, Map<number, Entry>>();
const bySignature = new Map<string, Entry>();
const plainKeys = new WeakMap<Element, number>();
let lastKey = 0;
let sizeAtLastSweep = 0;

export function keysFor(tagged: readonly Tagged[], scope: string): number[] {
  const look = new Fingerprinter();
  const prints = look.takeAll(tagged);
  const signatures = prints.map((print, index) => `${scope} ${tagged[index]?.part} ${print.signature}`);
  const counts = new Map<string, number>();
  for (const signature of signatures) counts.set(signature, (counts.get(signature) ?? 0) + 1);
  const unique = signatures.map((signature) => (counts.get(signature) === 1 ? signature : null));
  // Every entry is judged by its old fingerprint before any is renewed.
  const kept = tagged.map((each, index) => keptEntry(each, prints[index] as Fingerprint, unique[index] ?? null, look));
  const taken = new Set(kept);
  const keys = tagged.map(({ element, part, node }, index) => {
    const [print, signature] = [prints[index] as Fingerprint, unique[index] ?? null];
    let entry = kept[index];
    if (!entry) {
      const orphan = signature === null ? undefined : bySignature.get(signature);
      const isHeir = orphan && !taken.has(orphan) && !hasLeapt(orphan.print, print) && !stillFits(orphan, look);
      entry = isHeir ? orphan : newEntry(element, print);
      entry.element = new WeakRef(element);
      byElement.set(element, (byElement.get(element) ?? new Map()).set(part, entry));
    }
    // So a tag that a read has just given is never stale.
    entry.print = print;
    entry.node = node && new WeakRef(node);
    return entry;
  });
  keys.forEach((entry, index) => {
    sign(entry, unique[index] ?? null);
    if (unique[index] === null) bySignature.delete(signatures[index] as string);
  });
  sweep();
  return keys.map((entry) => entry.key);
}

function keptEntry(
  { element, part }: Tagged,
  print: Fingerprint,
  signature: string | null,
  look: Fingerprinter,
): Entry | undefined {
  const known = byElement.get(element)?.get(part);
  if (known?.element.deref() !== element) return undefined;
  const isUnaltered = signature !== null && known.signature === signature && !hasLeapt(known.print, print);
  return isUnaltered || stillFits(known, look) ? known : undefined;
}

function stillFits(entry: Entry, look: Fingerprinter): boolean {
  const element = entry.element.deref();
  return !!element && isInLiveDocument(element) && look.lostBy(entry.print, element) === null;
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

/** A key without a fingerprint: for a frame, a canvas, or a part of a widget that one action uses. */
export function plainKey(element: Element): number {
  let key = plainKeys.get(element);
  if (key === undefined || !entries.has(key)) {
    const entry = newEntry(element, {
      kind: "",
      label: "",
      counts: [],
      takenAt: 0,
      numbers: "all",
      contexts: [],
      headings: [],
      signature: "",
    });
    byElement.set(element, (byElement.get(element) ?? new Map()).set(-1, entry));
    key = entry.key;
    plainKeys.set(element, key);
  }
  return key;
}

export function elementOf(key: number): Element | null {
  return entries.get(key)?.element.deref() ?? null;
}

/** For a tag on plain text: the node in which that starts. */
export function textNodeOf(key: number): Text | undefined {
  return entries.get(key)?.node?.deref();
}

export const isPlainText = (element: Element) =>
  keyOf(element) === undefined && [...(byElement.get(element)?.keys() ?? [])].some((part) => part > 0);

export function keyOf(element: Element): number | undefined {
  return byElement.get(element)?.get(0)?.key;
}

/** The element, if it is still there and still means what it did. */
export function unchanged(key: number): Element | Refusal {
  const entry = entries.get(key);
  const element = entry?.element.deref();
  if (!entry || !element || !isInLiveDocument(element)) return { refused: "gone" };
  const lost = plainKeys.get(element) === key ? null : new Fingerprinter().lostBy(entry.print, element);
  if (lost === null) return element;
  const now = keyOf(element);
  return { refused: "changed", detail: lost.replaceAll("\t", " "), keyNow: now === key ? undefined : now };
}

/** A laxer test for the middle of a click, when the element's own handlers may have relabelled it. */
export function isInItsRecord(key: number): boolean {
  const entry = entries.get(key);
  const element = entry?.element.deref();
  return !!entry && !!element && new Fingerprinter().lostAround(entry.print, element, true) === null;
}

export function staleness(key: number): Refusal | null {
  const element = unchanged(key);
  return isRefusal(element) ? element : null;
}
