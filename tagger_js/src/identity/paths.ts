// Positional paths. Ids are never used: pages repeat them, generate them and put quotes in them.
import {
  closedRoots,
  DOCUMENT_NODE,
  ELEMENT_NODE,
  FRAGMENT_NODE,
  firstChild,
  firstElement,
  HTML_NAMESPACE,
  localName,
  namespace,
  nextElement,
  nextSibling,
  nodeType,
  ownerDocument,
  parentNode,
  shadowRootOf,
} from "../dom/nodes";
import type { Address } from "../wire";
import { SHADOW_STEP } from "../wire";

export interface Path {
  /** Steps within the document, then within each shadow root on the way. */
  readonly trees: string[];
  readonly closed: boolean;
}

export class Paths {
  private readonly steps = new Map<Node, string>();
  private readonly paths = new Map<Node, Path>();

  of(element: Element): Path {
    const known = this.paths.get(element);
    if (known) return known;
    const chain: Element[] = [];
    let at: Node | null = element;
    while (at && nodeType(at) === ELEMENT_NODE && !this.paths.has(at)) {
      chain.push(at as Element);
      const parent: Node | null = parentNode(at);
      at = parent && nodeType(parent) === FRAGMENT_NODE ? (parent as ShadowRoot).host : parent;
    }
    let path = (at && this.paths.get(at)) || { trees: [], closed: false };
    for (const link of chain.reverse()) {
      path = this.extended(path, link);
      this.paths.set(link, path);
    }
    return path;
  }

  private extended({ trees, closed }: Path, element: Element): Path {
    const parent = parentNode(element) as Node;
    if (nodeType(parent) === DOCUMENT_NODE) return { trees: [rootStep(parent as Document)], closed };
    if (!this.steps.has(element)) this.numberChildren(parent);
    const step = this.steps.get(element) as string;
    if (nodeType(parent) === ELEMENT_NODE) return { trees: [...trees.slice(0, -1), `${trees.at(-1)}/${step}`], closed };
    const entersClosed = closedRoots.has((parent as ShadowRoot).host);
    return { trees: [...trees, step], closed: closed || entersClosed };
  }

  /** Numbers all siblings at once, which keeps a long list linear. */
  private numberChildren(parent: Node): void {
    const counts = new Map<string, number>();
    const inShadowRoot = nodeType(parent) === FRAGMENT_NODE;
    const mayBeNamed = !inShadowRoot && ownerDocument(parent).contentType === "text/html";
    let body: Element | undefined;
    let child = inShadowRoot ? (parent as ShadowRoot).firstElementChild : firstElement(parent as Element);
    for (let position = 1; child; child = nextElement(child), position++) {
      const name = localName(child);
      // A name test matches only HTML elements, and only by a name that XPath can spell. A position always works.
      const isNamed = mayBeNamed && namespace(child) === HTML_NAMESPACE && PLAIN_NAME.test(name);
      if (isNamed) counts.set(name, (counts.get(name) ?? 0) + 1);
      if (isNamed && name === "body") body = child;
      this.steps.set(child, isNamed ? `${name}[${counts.get(name)}]` : `*[${position}]`);
    }
    if (body && counts.get("body") === 1) this.steps.set(body, "body");
  }
}

/** A path starts with "//", so its first step must match nothing further down. */
function rootStep(document: Document): string {
  const named = Document.prototype.getElementsByTagName.call(document, "html");
  const isOnlyHtml =
    document.contentType === "text/html" && named.length === 1 && parentNode(named[0] as Node) === document;
  return isOnlyHtml ? "html" : "*[not(parent::*)]";
}

const PLAIN_NAME = /^[a-z][a-z\d_-]*$/;

export function elementAtAddress(document: Document, address: Address): Element | null {
  let at: Node | null = document;
  for (const step of address) {
    if (!at) break;
    if (step === SHADOW_STEP) at = shadowRootOf(at as Element);
    else {
      at = firstChild(at);
      for (let index = 0; at && index < step; index++) at = nextSibling(at);
    }
  }
  return at && nodeType(at) === ELEMENT_NODE ? (at as Element) : null;
}

/** Names an element in a way that holds in every script world. A page may have replaced any built-in there. */
export function addressOf(element: Element): Address {
  const upwards: number[] = [];
  let at: Node = element;
  for (let parent = parentNode(at); parent; parent = parentNode(at)) {
    let index = 0;
    for (let child = firstChild(parent); child && child !== at; child = nextSibling(child)) index++;
    upwards[upwards.length] = index;
    at = parent;
    if (nodeType(parent) === FRAGMENT_NODE) {
      upwards[upwards.length] = SHADOW_STEP;
      at = (parent as ShadowRoot).host;
    }
  }
  const address: Address = [];
  for (let i = upwards.length; i--; ) address[address.length] = upwards[i] as number;
  return address;
}
