// What names a control where no row does: the heading over it, and the words that lead up to it.
import * as dom from "./dom";
import { localName } from "./dom";
import { takesText } from "./roles";
import { VOLATILE_SELECTOR } from "./rows";

const HEADING = /^(h[1-6]|legend|caption)$/;
const MOST_LEVELS = 8;
const MOST_SIBLINGS = 8;
const MOST_LEAD_WORDS = 4;
const MOST_LEAD_NODES = 60;

export class Headings {
  private readonly before = new Map<Element, Element | null>();

  over(control: Element): Element | null {
    let at: Element | null = control;
    for (let level = 0; at && level < MOST_LEVELS; at = dom.drawnParent(at), level++) {
      if (!this.before.has(at)) this.before.set(at, headingBefore(at));
      const heading = this.before.get(at);
      if (heading) return heading;
    }
    return null;
  }
}

function headingBefore(element: Element): Element | null {
  let sibling = dom.previousElement(element);
  for (let count = 0; sibling && count < MOST_SIBLINGS; sibling = dom.previousElement(sibling), count++) {
    const name = localName(sibling);
    if (HEADING.test(name)) return sibling;
    // A heading deeper inside a sibling is that sibling's own, as a card's is.
    const first = dom.firstElement(sibling);
    if (first && HEADING.test(localName(first)) && (name === "header" || !dom.nextElement(first))) return first;
  }
  return null;
}

/** A count in brackets, as in "Inbox (3)", is no part of what a heading names. */
export const headingText = (heading: Element | null | undefined) =>
  heading ? dom.squeeze(dom.textContent(heading)).replace(/\(\d+\)/g, "") : "";

/** The words before a control, back to the one like it; or where there are none, those after it. */
export function leadingWords(control: Element, isAlike: (other: Element) => boolean): string {
  const walker = Document.prototype.createTreeWalker.call(dom.ownerDocument(control), dom.rootOf(control));
  const gather = (step: () => Node | null) => {
    const words: string[] = [];
    walker.currentNode = control;
    for (let count = 0, node = step(); node && count < MOST_LEAD_NODES; node = step(), count++) {
      if (Node.prototype.contains.call(control, node) || dom.nodeType(node) !== dom.TEXT_NODE) continue;
      const parent = node.parentElement;
      const owner = parent && dom.closest(parent, CSS.escape(localName(control)));
      if (owner && isAlike(owner)) break;
      const text = !parent || dom.closest(parent, VOLATILE_SELECTOR) ? "" : (node as Text).data.trim();
      if (text && words.push(text) === MOST_LEAD_WORDS) break;
    }
    return words;
  };
  const before = gather(() => walker.previousNode());
  return (before.length || takesText(control) ? before : gather(() => walker.nextNode())).join("\t");
}
