// What to call a control that draws no words of its own.

import { clean } from "../dom/characters";
import { memo } from "../dom/memo";
import {
  attribute,
  closest,
  ELEMENT_NODE,
  findAll,
  firstChild,
  localName,
  nextSibling,
  nodeType,
  rootOf,
  shadowRootOf,
  squeeze,
  TEXT_NODE,
} from "../dom/nodes";

const MOST_NODES_IN_A_NAME = 60;
const UNSPOKEN = new Set(["script", "style", "noscript", "template", "select", "textarea", "desc", "defs"]);

export class Names {
  private readonly labelsByRoot = new Map<Node, Map<Element, Element[]>>();

  /** The name that the page gives on purpose. https://www.w3.org/TR/accname-1.2/, in short. */
  given(element: Element): string {
    const labels = () => this.labelsOf(element).map(spokenText).join(" ");
    return clean(referencedText(element)) || clean(attribute(element, "aria-label")) || clean(labels());
  }

  /** The name that its hidden text, its pictures or its tooltip give. */
  implied(element: Element): string {
    return clean(attribute(element, "alt")) || clean(spokenText(element)) || clean(attribute(element, "title"));
  }

  /** `input.labels` searches the whole document for each input, so all labels are indexed once. */
  labelsOf(element: Element): Element[] {
    if (!/^(input|select|textarea|button)$/.test(localName(element))) return [];
    const root = rootOf(element);
    const index = memo(this.labelsByRoot, root, () => {
      const labels = new Map<Element, Element[]>();
      for (const label of findAll(root, "label")) {
        const { control } = label as HTMLLabelElement;
        if (control) memo(labels, control, () => []).push(label);
      }
      return labels;
    });
    return index.get(element) ?? [];
  }
}

function referencedText(element: Element): string {
  const ids = attribute(element, "aria-labelledby");
  if (!ids) return "";
  const root = rootOf(element);
  const named = ids.split(/\s+/).map((id) => (id ? findAll(root, `#${CSS.escape(id)}`)[0] : undefined));
  return named.map((other) => (other ? attribute(other, "aria-label") || spokenText(other) : "")).join(" ");
}

export function* partsOf(element: Element): Generator<Node> {
  const pending: Node[] = [element];
  for (let count = 0; pending.length && count < MOST_NODES_IN_A_NAME; count++) {
    const node = pending.pop() as Node;
    if (node !== element && nodeType(node) === ELEMENT_NODE && isHiddenIn(node as Element, element)) continue;
    yield node;
    if (nodeType(node) !== ELEMENT_NODE || UNSPOKEN.has(localName(node as Element))) continue;
    if (node !== element && ownName(node as Element)) continue;
    const children: Node[] = [];
    for (const parent of [shadowRootOf(node as Element), node]) {
      for (let child = parent && firstChild(parent); child; child = nextSibling(child)) children.push(child);
    }
    pending.push(...children.slice(0, MOST_NODES_IN_A_NAME).reverse());
  }
}

/** The whole may be hidden itself, as a tooltip that names a button is. A drawing's title is never displayed. */
function isHiddenIn(part: Element, whole: Element): boolean {
  const { display, visibility } = getComputedStyle(part);
  if (display === "none") return localName(part) !== "title";
  return visibility === "hidden" && getComputedStyle(whole).visibility !== "hidden";
}

const ownName = (part: Element) => attribute(part, "aria-label") || attribute(part, "alt") || attribute(part, "title");

function spokenText(element: Element): string {
  const said: [words: string, mayEcho: boolean][] = [];
  for (const part of partsOf(element)) {
    if (nodeType(part) === TEXT_NODE) {
      const words = squeeze((part as Text).data);
      if (words) said.push([words, !!part.parentElement && !!closest(part.parentElement, "title,[aria-hidden=true]")]);
    } else if (part !== element && nodeType(part) === ELEMENT_NODE)
      said.push([squeeze(ownName(part as Element)), true]);
  }
  // A picture's name often repeats the words beside it. Words that repeat each other stay, as in "Bora Bora".
  const isEcho = (words: string, at: number) =>
    said.some(([other, mayEcho], index) => other === words && (!mayEcho || index < at));
  return said.flatMap(([words, mayEcho], at) => (mayEcho && isEcho(words, at) ? [] : words)).join(" ");
}
