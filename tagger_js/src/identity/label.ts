// What a control itself says. Its value and its checked state are no part of that.
import type { Names } from "../aria/names";
import { takesText } from "../aria/roles";
import { hrefAttribute, isField } from "../dom/kinds";
import * as dom from "../dom/nodes";
import { fragmentsOf, tells } from "./fragments";
import { mayMeasure } from "./numbers";

export interface Label {
  /** What may not change at all: its kind and its address. */
  readonly kind: string;
  /** Its spoken name, its text and its tooltip, a line each. " | " parts the text of two elements. */
  readonly words: string;
}

const LONGEST_TEXT = 400;

export function labelOf(element: Element, names: Names): Label {
  const name = dom.localName(element);
  const role = dom.attribute(element, "role") ?? "";
  // A column's name often says how it is sorted.
  const spoken = name === "th" || role === "columnheader" ? "" : (dom.attribute(element, "aria-label") ?? "");
  if (isField(name)) {
    const isChoice = /checkbox|radio|submit|button/.test((element as HTMLInputElement).type);
    const label = names.labelsOf(element)[0];
    // Only a label's first words: a hint or an error may join them.
    const words = label ? fragmentsOf([label]).filter((each) => each.kind === "words" || each.kind === "heading") : [];
    const hasAmount = isChoice && words.some((each) => /\p{Nd}/u.test(each.raw));
    const caption = hasAmount ? words.map((each) => each.raw).join(" | ") : (words.find(tells)?.raw ?? "");
    const kind = `${name}|${role}|${dom.attribute(element, "name")}|${isChoice ? dom.attribute(element, "value") : ""}`;
    return { kind, words: `${spoken}\n${caption}` };
  }
  const kind = `${name}|${role}|${hrefAttribute(element) ?? ""}`;
  if (name !== "a" && (/combobox|slider|spinbutton/.test(role) || takesText(element)))
    return { kind, words: role === "combobox" ? "" : spoken };
  // The children that a node unfolds are no part of its label.
  const own = (/treeitem|menuitem/.test(role) && ownPartOf(element)) || element;
  const text = dom.firstElement(own) ? spacedText(own) : dom.textContent(own);
  const shown = dom.squeeze(text?.slice(0, 4 * LONGEST_TEXT)).slice(0, LONGEST_TEXT);
  const tooltip = /\p{L}/u.test(shown) || spoken ? "" : tooltipOf(element);
  return { kind, words: `${spoken}\n${shown}\n${tooltip}` };
}

function ownPartOf(node: Element): Element | undefined {
  const [first, ...rest] = [...node.children].filter((child) => !dom.matches(child, "ul,[role=group],[role=menu]"));
  const hasAllTheWords = !rest.some((child) => dom.textContent(child)?.trim());
  return first && dom.textContent(first)?.trim() && hasAllTheWords && !dom.hasOwnText(node) ? first : undefined;
}

/** A count in a badge, or an age, must not run into the word before it. */
function spacedText(element: Element): string {
  const text = dom.textContent(element) ?? "";
  if (!mayMeasure(text)) return text;
  return fragmentsOf([element])
    .flatMap((fragment) => (fragment.kind === "key" || fragment.kind === "value" ? [] : fragment.raw))
    .join(" | ");
}

function tooltipOf(element: Element): string {
  // Tooltip scripts move the title to a data attribute while the pointer is there.
  const titles = dom.attributeNames(element).filter((name) => /(^|-)title$/.test(name));
  const title = titles.map((name) => dom.attribute(element, name)).find(Boolean);
  const picture = dom.localName(element) === "img" ? element : dom.find(element, "img");
  return title || (picture && (dom.attribute(picture, "alt") || dom.attribute(picture, "src")?.slice(-80))) || "";
}
