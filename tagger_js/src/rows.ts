// The row or card that a control belongs to. It is all that tells one "Delete" from another.
import * as dom from "./dom";
import { attribute, drawnParent, localName } from "./dom";
import { takesText } from "./roles";

export interface Row {
  readonly element: Element;
  /** Whether it is one of several alike, which a list may recycle. */
  readonly repeated: boolean;
  readonly words: string[];
}

const ROW_SELECTOR =
  "li,tr,article,dialog,[data-id],[data-key]," +
  ["row", "listitem", "article", "option", "treeitem", "dialog", "alertdialog"].map((role) => `[role=${role}]`).join();
/** Text that changes while the row stays what it is: values, clocks, and menus that open inside it. */
export const VOLATILE_SELECTOR =
  "script,style,select,textarea,output,[contenteditable],[role=timer],[role=listbox],[role=menu],[role=tooltip]";
const RELATIVE_TIME = /^(.{1,20} ago|just now)$/i;
const IDENTITY_ATTRIBUTE = /^data-(?!test|react)([\w-]+-)?(id|key)$/;
const MOST_LEVELS = 12;
const MOST_NODES = 400;
const TALLEST_LINE_PX = 64;

/** A row stays repeated when its list shrinks to one. */
const seenRepeated = new WeakSet<Element>();

/** Caches last as long as one instance, so make one for each look at the page. */
export class Rows {
  private readonly contents = new Map<Element, [Node, string][]>();
  private readonly twins = new Map<Element, boolean>();

  /** `record` is the largest element that holds this control and no other like it, if there is another. */
  of(control: Element, record: Element | undefined): Row | null {
    let fallback: Row | null = null;
    let at = drawnParent(control);
    let inRecord = !!record && record !== control;
    for (let level = 0; at && level < MOST_LEVELS && localName(at) !== "body"; at = drawnParent(at), level++) {
      const isRecord = at === record && !isLandmark(at);
      const repeated = (inRecord || !record) && (isRecord || this.isRepeated(at));
      const declared = dom.matches(at, ROW_SELECTOR);
      inRecord &&= at !== record;
      if (!repeated && !declared && (fallback || level > 2 || !isOneLine(at))) continue;
      const words = this.wordsIn(at, control);
      if (repeated && (words.length || isRecord)) {
        seenRepeated.add(at);
        return { element: at, repeated, words };
      }
      // Beside a lone control, a bare number is a count or a clock.
      const telling = declared ? words : words.filter((word) => /\p{L}/u.test(word));
      if (telling.length) fallback ??= { element: at, repeated: false, words: telling };
      if (declared && words.length) break;
    }
    return fallback;
  }

  wordsIn(row: Element, control: Element): string[] {
    let content = this.contents.get(row);
    if (!content) {
      content = contentOf(row);
      this.contents.set(row, content);
    }
    const outside = content.filter(([node]) => !Node.prototype.contains.call(control, node));
    if (!takesText(control)) return outside.map(([, words]) => words);
    // What follows a field reacts to its value: a count, an error, a total.
    const precedes = (node: Node) => control.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING;
    const before = outside.filter(([node]) => precedes(node));
    const named = before.length || !this.isRepeated(row) ? before : outside.slice(0, 1);
    return named.map(([, words]) => words);
  }

  private isRepeated(element: Element): boolean {
    let repeated = this.twins.get(element);
    if (repeated === undefined) {
      repeated = seenRepeated.has(element) || hasTwin(element);
      this.twins.set(element, repeated);
      if (repeated) seenRepeated.add(element);
    }
    return repeated;
  }
}

/** Two "Sign in" buttons, in the header and in the footer, do not make records of those. */
function isLandmark(element: Element): boolean {
  return /^(header|footer|main|nav|aside)$/.test(localName(element)) || dom.boundingRect(element).height > innerHeight;
}

function isOneLine(element: Element): boolean {
  return dom.boundingRect(element).height <= TALLEST_LINE_PX;
}

function hasTwin(element: Element): boolean {
  const name = localName(element);
  if (name === "td" || name === "th") return false;
  const siblings = [dom.previousElement(element), dom.nextElement(element)];
  const alike = siblings.filter((other): other is Element => !!other && localName(other) === name);
  if (name === "tr") return alike.length > 0;
  return alike.some((other) => shapeOf(other) === shapeOf(element));
}

/** The names of the first few descendants. */
function shapeOf(element: Element): string {
  let shape = "";
  let child = dom.firstElement(element);
  for (let count = 0; child && count < 6; child = dom.nextElement(child), count++) {
    const grandchild = dom.firstElement(child);
    shape += `${localName(child)}>${grandchild ? localName(grandchild) : ""},`;
  }
  return shape;
}

function contentOf(row: Element): [Node, string][] {
  const content: [Node, string][] = [];
  for (const name of dom.attributeNames(row)) {
    if (IDENTITY_ATTRIBUTE.test(name)) content.push([row, `${name}=${attribute(row, name)}`]);
  }
  const pending: (Node | null)[] = [dom.firstChild(row), dom.shadowRootOf(row)?.firstChild ?? null];
  for (let count = 0; pending.length && count < MOST_NODES; count++) {
    const node = pending.pop();
    if (!node) continue;
    pending.push(dom.nextSibling(node));
    const type = dom.nodeType(node);
    const words = type === dom.TEXT_NODE ? (node as Text).data.trim() : "";
    if (words && !RELATIVE_TIME.test(words)) content.push([node, words]);
    if (type !== dom.ELEMENT_NODE || dom.matches(node as Element, VOLATILE_SELECTOR)) continue;
    const standIn = pictureOrFixedValue(node as Element);
    if (standIn) content.push([node, standIn]);
    pending.push(dom.firstChild(node));
    const shadow = dom.shadowRootOf(node as Element);
    if (shadow) pending.push(shadow.firstChild);
  }
  return content;
}

function pictureOrFixedValue(element: Element): string | null {
  const name = localName(element);
  if (name === "img") return attribute(element, "alt") || (attribute(element, "src") ?? "").slice(-80);
  const isFixed = name === "input" && dom.matches(element, "[readonly]:not([type=password i])");
  return isFixed ? (element as HTMLInputElement).value : null;
}
