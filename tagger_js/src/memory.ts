// What one read has worked out from a document's nodes alone, kept for the next while those stay as they are.
import { urlOf } from "./dom";
import { Fingerprinter } from "./fingerprint";
import { Paths } from "./paths";
import { replicasOf } from "./replicas";

export interface Memory {
  readonly url: string;
  readonly revision: number;
  readonly paths: Paths;
  readonly look: Fingerprinter;
}

const memories = new WeakMap<Document, Memory>();

/** Whether the nodes, text and attributes are as they were at the last read. */
export function isStill(document: Document): boolean {
  return memories.get(document)?.revision === replicasOf(document).catchUp().revision;
}

export function forgetMemory(document: Document): void {
  memories.delete(document);
}

/** Only the shadow roots that are drawn are observed, so a document that has one is worked out afresh. */
export function memoryOf(document: Document, hasShadowRoots: boolean): Memory {
  const url = urlOf(document);
  const kept = isStill(document) && !hasShadowRoots ? memories.get(document) : undefined;
  if (kept?.url === url) return kept;
  const memory = { url, revision: replicasOf(document).revision, paths: new Paths(), look: new Fingerprinter() };
  memories.set(document, memory);
  return memory;
}
