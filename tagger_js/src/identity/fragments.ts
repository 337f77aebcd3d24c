// What some nodes say, in the order of the document.

import { isSecret, takesText } from "../aria/roles";
import { placeholderIn } from "../aria/secret-fields";
import { hrefAttribute } from "../dom/kinds";
import * as dom from "../dom/nodes";
import { naming } from "./numbers";

/** A key is a data-id or an address. A value is a field's, or the file of a picture without a name. */
export type Kind = "words" | "heading" | "button" | "value" | "key";

export interface Fragment {
  readonly node: Node;
  readonly kind: Kind;
  raw: string;
  /** Without what measures. */
  name: string;
}

export const HEADINGS = "h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]";
/** Text that changes while a record stays what it is: values, messages, and menus that open inside it. */
const VOLATILE_NAMES = new Set(["script", "style", "select", "output", "svg", "noscript", "template"]);
const VOLATILE_ROLES = /^(timer|status|alert|listbox|menu|tooltip|combobox|progressbar|textbox)$/;
const BUTTON_ROLES = /^(button|switch|checkbox|menuitem)$/;
const KEY_ATTRIBUTE = /^data-(?!test|react)([\w-]+-)?(id|key)$/;
const MOST_NODES = 400;
const LONGEST_FRAGMENT = 300;

export function fragmentsOf(roots: readonly Node[]): Fragment[] {
  const fragments: Fragment[] = [];
  let budget = MOST_NODES;
  const add = (node: Node, kind: Kind, raw: string) => raw && fragments.push({ node, kind, raw, name: "" });
  const visit = (node: Node, kind: Kind, isRoot: boolean): void => {
    const type = dom.nodeType(node);
    if (type === dom.TEXT_NODE) {
      const { data } = node as Text;
      const last = fragments.at(-1);
      // A template writes "Invoice {number}" as two nodes.
      if (last && dom.nodeType(last.node) === dom.TEXT_NODE && last.node === previousText(node)) {
        fragments[fragments.length - 1] = { ...last, node, raw: last.raw + data };
      } else if (/\S/.test(data)) add(node, kind, data.slice(0, LONGEST_FRAGMENT));
    }
    if (type !== dom.ELEMENT_NODE) return;
    const element = node as Element;
    const name = dom.localName(element);
    const role = dom.attribute(element, "role") ?? "";
    if (VOLATILE_NAMES.has(name) || role === "slider" || (!isRoot && (VOLATILE_ROLES.test(role) || isEditor(element))))
      return;
    if (isRoot) for (const key of keysOf(element)) add(node, "key", key);
    if (name === "input" || name === "textarea" || name === "img") {
      const [standsFor, raw] = standIn(element, name);
      add(node, kind === "button" ? kind : standsFor, raw);
      return;
    }
    if (name === "a" && !fragments.some((each) => each.kind === "key")) add(node, "key", addressIn(element));
    const isHeading = role === "heading" || /^(h[1-6]|legend|caption)$/.test(name);
    const own =
      kind !== "words" ? kind : isHeading ? "heading" : name === "button" || BUTTON_ROLES.test(role) ? "button" : kind;
    for (const parent of [dom.shadowRootOf(element), element]) {
      for (let child = parent && dom.firstChild(parent); child && budget-- > 0; child = dom.nextSibling(child)) {
        visit(child, own, false);
      }
    }
  };
  for (const root of roots) visit(root, "words", true);
  return named(fragments);
}

function named(fragments: Fragment[]): Fragment[] {
  let before = "";
  fragments.forEach((fragment, index) => {
    const spaced = dom.singleSpaced(fragment.raw);
    const { kind } = fragment;
    fragment.raw = spaced.trim();
    if (kind === "key" || kind === "value") fragment.name = fragment.raw;
    else {
      const after = fragments[index + 1]?.raw.slice(0, 20);
      fragment.name = naming(fragment.raw, {
        before,
        after,
        isHeading: kind === "heading",
        isLabel: kind === "button",
      });
      before = spaced.slice(-20);
    }
  });
  return fragments;
}

function previousText(node: Node): Node | null {
  const previous = (node as Text).previousSibling;
  return previous && dom.nodeType(previous) === Node.COMMENT_NODE ? previous.previousSibling : previous;
}

const isEditor = (element: Element) => dom.attribute(element, "contenteditable") !== null;

function keysOf(element: Element): string[] {
  const names = dom.attributeNames(element).filter((name) => KEY_ATTRIBUTE.test(name));
  return names.map((name) => `${name}=${dom.attribute(element, name)}`);
}

function addressIn(link: Element): string {
  const address = hrefAttribute(link) ?? "";
  return /^(#?|javascript:.*)$/.test(address) ? "" : address.slice(0, LONGEST_FRAGMENT);
}

function standIn(element: Element, name: string): [Kind, string] {
  if (name === "img") {
    const alt = dom.attribute(element, "alt");
    return alt ? ["words", alt] : ["value", (dom.attribute(element, "src") ?? "").slice(-80)];
  }
  const isPrivate =
    !takesText(element) ||
    isSecret(element) ||
    placeholderIn(element) ||
    dom.matches(element, "[type=hidden],[tabindex='-1'][name]");
  return ["value", isPrivate ? "" : (element as HTMLInputElement).value.slice(0, LONGEST_FRAGMENT)];
}

/** Whether it has words or a number that could tell one thing from another. */
export const tells = (fragment: Fragment) =>
  (fragment.kind === "words" || fragment.kind === "heading") && /[\p{L}\p{N}]/u.test(fragment.name);
