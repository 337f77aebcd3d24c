// What one read has worked out from a document's nodes alone, kept for the next while those stay as they are.
import { urlOf } from "./dom";
import { Fingerprinter } from "./fingerprint";
import { Paths } from "./paths";
import { stillnessOf } from "./stillness";

export interface Memory {
  readonly url: string;
  readonly paths: Paths;
  readonly look: Fingerprinter;
}

const memories = new WeakMap<Document, Memory>();

/** No change inside a shadow root is seen from outside, so a document that has one is worked out afresh. */
export function memoryOf(document: Document, hasShadowRoots: boolean): Memory {
  const [stillness, url] = [stillnessOf(document), urlOf(document)];
  const kept = stillness.holds && !hasShadowRoots ? memories.get(document) : undefined;
  if (kept?.url === url) return kept;
  const memory = { url, paths: new Paths(), look: new Fingerprinter() };
  memories.set(document, memory);
  stillness.watch(() => memories.delete(document));
  return memory;
}
