// Keeps the replicas of a document true, by dropping what each mutation outdates.
import * as dom from "./dom";
import { NEVER_DRAWN } from "./kinds";
import type { Memory } from "./memory";
import { type Child, Replica, TextReplica } from "./replica";

/** A page that changes this often between two reads is let go, so that it pays no more. */
const MOST_MUTATIONS = 5000;
const EVERYTHING = { subtree: true, childList: true, characterData: true, attributes: true };

export class Replicas {
  /** What a read worked out from the nodes as a whole. Any change drops it, except one of `style` or `class`. */
  memory: Memory | null = null;
  private known = new WeakMap<Node, Replica>();
  private readonly observer = new MutationObserver((records) => this.outdate(records));
  private mutations = 0;

  constructor(private readonly document: Document) {}

  /** Starts a read. */
  root(): Replica {
    this.catchUp();
    this.mutations = 0;
    this.observer.observe(this.document, EVERYTHING);
    const element = dom.rootElement(this.document) as Element;
    const known = this.known.get(element);
    return known?.parent === null ? known : this.added(element, dom.localName(element), null);
  }

  catchUp(): this {
    this.outdate(this.observer.takeRecords());
    return this;
  }

  /** The children that an element draws. */
  childrenOf(parent: Replica): readonly Child[] {
    const { element, name } = parent;
    const assigned = name === "slot" ? (element as HTMLSlotElement).assignedNodes?.() : null;
    if (assigned?.length) return this.listed(assigned, parent);
    if (name === "details" && !(element as HTMLDetailsElement).open) {
      return this.listed([...dom.findAll(element, ":scope > summary")].slice(0, 1), parent);
    }
    const shadowRoot = parent.mayBeHost ? dom.shadowRootOf(element) : null;
    if (!parent.knownChildren || shadowRoot !== parent.shadowRoot) {
      if (shadowRoot) this.observer.observe(shadowRoot, EVERYTHING);
      const nodes: Node[] = [];
      for (let node = dom.firstChild(shadowRoot ?? element); node; node = dom.nextSibling(node)) nodes.push(node);
      parent.shadowRoot = shadowRoot;
      parent.knownChildren = this.listed(nodes, parent);
    }
    return parent.knownChildren;
  }

  private listed(nodes: Node[], parent: Replica): Child[] {
    const children: Child[] = [];
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i] as Node;
      const type = dom.nodeType(node);
      if (type === dom.TEXT_NODE || type === dom.CDATA_NODE) children.push(new TextReplica(node as Text));
      if (type !== dom.ELEMENT_NODE) continue;
      const known = this.known.get(node);
      const name = known?.name ?? dom.localName(node as Element);
      if (!NEVER_DRAWN.has(name))
        children.push(known?.parent === parent ? known : this.added(node as Element, name, parent));
    }
    return children;
  }

  private added(element: Element, name: string, parent: Replica | null): Replica {
    const replica = new Replica(element, name, parent);
    this.known.set(element, replica);
    return replica;
  }

  private outdate(records: MutationRecord[]): void {
    this.mutations += records.length;
    if (this.mutations > MOST_MUTATIONS) {
      this.observer.disconnect();
      this.known = new WeakMap();
      this.memory = null;
      return;
    }
    for (const { type, target, attributeName, removedNodes } of records) {
      if (attributeName !== "style" && attributeName !== "class") this.memory = null;
      const changed = type === "characterData" ? dom.parentNode(target) : target;
      const isShadowRoot = changed && dom.nodeType(changed) === dom.FRAGMENT_NODE;
      const replica = changed && this.known.get(isShadowRoot ? (changed as ShadowRoot).host : changed);
      if (replica && type === "attributes") replica.knownAttributes = null;
      else if (replica) replica.knownChildren = null;
      // What happens to a removed element is not observed. Its descendants go with it, as their parent is then new.
      for (const node of removedNodes) this.known.delete(node);
    }
  }
}

const byDocument = new WeakMap<Document, Replicas>();

export function replicasOf(document: Document): Replicas {
  if (!byDocument.has(document)) byDocument.set(document, new Replicas(document));
  return byDocument.get(document) as Replicas;
}
