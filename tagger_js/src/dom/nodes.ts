// DOM access through the prototypes: a form field named "firstChild" or "getAttribute" hides that
// member on its form, and a named image does the same on the document, in every script world.

function getter<Owner extends object, Key extends keyof Owner>(prototype: Owner, key: Key) {
  const get = Object.getOwnPropertyDescriptor(prototype, key)?.get as () => Owner[Key];
  return Function.prototype.call.bind(get) as (owner: Owner) => Owner[Key];
}

export const nodeType = getter(Node.prototype, "nodeType");
export const firstChild = getter(Node.prototype, "firstChild");
export const nextSibling = getter(Node.prototype, "nextSibling");
export const previousSibling = getter(Node.prototype, "previousSibling");
export const parentNode = getter(Node.prototype, "parentNode");
export const isConnected = getter(Node.prototype, "isConnected");
export const textContent = getter(Node.prototype, "textContent");
export const ownerDocument = getter(Node.prototype, "ownerDocument") as (node: Node) => Document;
export const localName = getter(Element.prototype, "localName");
export const namespace = getter(Element.prototype, "namespaceURI");
export const firstElement = getter(Element.prototype, "firstElementChild");
export const nextElement = getter(Element.prototype, "nextElementSibling");
export const previousElement = getter(Element.prototype, "previousElementSibling");
export const openShadowRoot = getter(Element.prototype, "shadowRoot");
export const rootElement = getter(Document.prototype, "documentElement") as (document: Document) => Element | null;
export const bodyOf = getter(Document.prototype, "body") as (document: Document) => Element | null;
export const titleOf = getter(Document.prototype, "title");
export const urlOf = getter(Document.prototype, "URL");
export const windowOf = getter(Document.prototype, "defaultView") as (document: Document) => Window;
export const scrollingElement = getter(Document.prototype, "scrollingElement");
const assignedSlot = getter(Element.prototype, "assignedSlot");

export const ELEMENT_NODE = 1;
export const TEXT_NODE = 3;
export const CDATA_NODE = 4;
export const DOCUMENT_NODE = 9;
export const FRAGMENT_NODE = 11;
export const HTML_NAMESPACE = "http://www.w3.org/1999/xhtml";

const element = Element.prototype;
export const attribute = (of: Element, name: string) => element.getAttribute.call(of, name);
export const attributeNames = (of: Element) => element.getAttributeNames.call(of);
export const boundingRect = (of: Element) => element.getBoundingClientRect.call(of);
export const clientRects = (of: Element) => element.getClientRects.call(of);
export const matches = (of: Element, selector: string): boolean => element.matches.call(of, selector);
export const closest = (of: Element, selector: string): Element | null => element.closest.call(of, selector);
export const find = (within: Element, selector: string): Element | null => element.querySelector.call(within, selector);
export const contains = (outer: Node, inner: Node) => Node.prototype.contains.call(outer, inner);
export const rootOf = (node: Node) => Node.prototype.getRootNode.call(node) as Document | ShadowRoot;
export const isRendered = (of: Element, options?: CheckVisibilityOptions) => element.checkVisibility.call(of, options);
/** Rendered, and neither `visibility` nor `opacity` hides it. */
export const isVisible = (of: Element) => isRendered(of, { visibilityProperty: true, opacityProperty: true });

export function findAll(within: Document | ShadowRoot | Element, selector: string): NodeListOf<Element> {
  const type = nodeType(within);
  const owner = type === ELEMENT_NODE ? Element : type === FRAGMENT_NODE ? DocumentFragment : Document;
  return owner.prototype.querySelectorAll.call(within, selector);
}

export function elementAt(root: Document | ShadowRoot, x: number, y: number): Element | null {
  const owner = nodeType(root) === FRAGMENT_NODE ? ShadowRoot : Document;
  return owner.prototype.elementFromPoint.call(root, x, y);
}

/** Closed roots that the driver has handed over, by their host. */
export const closedRoots = new WeakMap<Element, ShadowRoot>();

export function shadowRootOf(host: Element): ShadowRoot | null {
  return openShadowRoot(host) ?? closedRoots.get(host) ?? null;
}

/** The parent in the tree that is drawn: a slot for slotted content, the host for a shadow root's child. */
export function drawnParent(child: Element): Element | null {
  const parent = parentNode(child);
  if (!parent) return null;
  if (nodeType(parent) === FRAGMENT_NODE) return (parent as ShadowRoot).host ?? null;
  if (nodeType(parent) !== ELEMENT_NODE) return null;
  return assignedSlot(child) ?? slotInClosedRoot(child, parent as Element) ?? (parent as Element);
}

function slotInClosedRoot(child: Element, host: Element): Element | undefined {
  const root = closedRoots.get(host);
  if (!root) return undefined;
  return [...findAll(root, "slot")].find((slot) => (slot as HTMLSlotElement).assignedNodes().includes(child));
}

export function drawnWithin(inner: Element | null, outer: Element): boolean {
  for (let at = inner; at; at = drawnParent(at)) if (at === outer) return true;
  return false;
}

export function singleSpaced(text: string): string {
  return /[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, " ") : text;
}

export function squeeze(text: string | null | undefined): string {
  return text ? singleSpaced(text).trim() : "";
}

/** The nodes that an element draws in its place. */
export function drawnChildren(parent: Element, name: string, shadowRoot: ShadowRoot | null): Node[] {
  const assigned = name === "slot" ? (parent as HTMLSlotElement).assignedNodes?.() : null;
  if (assigned?.length) return assigned;
  if (name === "details" && !(parent as HTMLDetailsElement).open)
    return [...findAll(parent, ":scope > summary")].slice(0, 1);
  const nodes: Node[] = [];
  for (let node = firstChild(shadowRoot ?? parent); node; node = nextSibling(node)) nodes.push(node);
  return nodes;
}

export function isInLiveDocument(element: Element): boolean {
  const owner = ownerDocument(element);
  if (!isConnected(element) || owner === document) return isConnected(element);
  // In Firefox a frame's former document still has the window, which by now may be of another origin.
  const view = windowOf(owner);
  return !!view && Object.getPrototypeOf(view) !== null && view.document === owner;
}

export function hasOwnText(element: Element): boolean {
  for (let node = firstChild(element); node; node = nextSibling(node)) {
    if (nodeType(node) === TEXT_NODE && /\S/.test((node as Text).data)) return true;
  }
  return false;
}
