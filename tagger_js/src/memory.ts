// What one read has worked out from a document's nodes alone, kept for the next while those stay as they are.
import { urlOf } from "./dom";
import { Fingerprinter } from "./fingerprint";
import { Paths } from "./paths";
import { replicasOf } from "./replicas";

export interface Memory {
  readonly url: string;
  readonly paths: Paths;
  readonly look: Fingerprinter;
}

/** Whether the nodes, text and attributes are as they were at the last read. */
export function isStill(document: Document): boolean {
  return replicasOf(document).catchUp().memory !== null;
}

export function forgetMemory(document: Document): void {
  replicasOf(document).memory = null;
}

/** Only the shadow roots that are drawn are observed, so a document that has one is worked out afresh. */
export function memoryOf(document: Document, hasShadowRoots: boolean): Memory {
  const [replicas, url] = [replicasOf(document).catchUp(), urlOf(document)];
  if (hasShadowRoots || replicas.memory?.url !== url) {
    replicas.memory = { url, paths: new Paths(), look: new Fingerprinter() };
  }
  return replicas.memory;
}
