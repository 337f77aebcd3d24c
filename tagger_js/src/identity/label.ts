// What a control itself says. Its value and its checked state are no part of that.
import type { Names } from "../aria/names";
import { takesText } from "../aria/roles";
import { hrefAttribute, isField } from "../dom/kinds";
import * as dom from "../dom/nodes";
import { fragmentsOf } from "./fragments";
import type { Count } from "./numbers";
import { mayMeasure, onlyCrept, withoutCounts, withoutMeasures } from "./numbers";

export interface Label {
  /** What may not change at all: its kind and its address. */
  readonly kind: string;
  /** Its spoken name, its text and its tooltip, a line each. " | " parts the text of two elements. */
  readonly words: string;
  readonly takenAt: number;
}

/** "exact" is for one that only its numbers tell from its like, and "link" for one with an address of its own. */
export type LabelUse = "exact" | "text" | "link" | "control";

/** What only shows something means the same wherever an app has gone. */
export const ONLY_SHOWS =
  "[role=tab],[aria-haspopup]:not([aria-haspopup=false],[role=combobox],[aria-haspopup=listbox])";
const MOST_PARTS_OF_A_COMMAND = 5;
const LONGEST_COMMAND = 100;
const LONGEST_TEXT = 400;

export function meansTheSame(before: Label, now: Label, use: LabelUse, element: Element): boolean {
  if (before.kind !== now.kind) return false;
  if (before.words === now.words || use === "exact") return before.words === now.words;
  const onlyLeads = use === "link" || dom.matches(element, `${ONLY_SHOWS},[role=treeitem],nav *`);
  const isRecord = use === "text" || dom.matches(element, "tr,[role=row],[role=gridcell]");
  const steadyPart = ({ words }: Label, counts: Count[]) => {
    const lines = words.split("\n").map((line) => {
      const parts = line.split(" | ");
      // A row or a card that can be clicked shows its figures as any record does.
      if (isRecord || parts.length > MOST_PARTS_OF_A_COMMAND || (parts.length > 1 && line.length > LONGEST_COMMAND))
        return parts
          .map((part, at) => withoutMeasures(part, { before: parts[at - 1], after: parts[at + 1] }))
          .join(" ");
      // The count on an icon follows the icon's name.
      return withoutCounts(/^\d+$/.test(line) && /\p{L}/u.test(words) ? `| ${line}` : line, onlyLeads, counts);
    });
    return dom.squeeze(lines.join(" "));
  };
  const [from, to]: [Count[], Count[]] = [[], []];
  return steadyPart(before, from) === steadyPart(now, to) && onlyCrept(from, to, (now.takenAt - before.takenAt) / 1000);
}

export function labelOf(element: Element, names: Names): Label {
  const takenAt = performance.now();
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
    const caption = hasAmount
      ? words.map((each) => each.raw).join(" | ")
      : (words.find((each) => each.isWording)?.raw ?? "");
    const kind = `${name}|${role}|${dom.attribute(element, "name")}|${isChoice ? dom.attribute(element, "value") : ""}`;
    return { kind, takenAt, words: `${spoken}\n${caption}` };
  }
  const kind = `${name}|${role}|${hrefAttribute(element) ?? ""}`;
  if (name !== "a" && (/combobox|slider|spinbutton/.test(role) || takesText(element)))
    return { kind, takenAt, words: role === "combobox" ? "" : spoken };
  // The children that a node unfolds are no part of its label.
  const own = (/treeitem|menuitem/.test(role) && ownPartOf(element)) || element;
  const text = dom.firstElement(own) ? spacedText(own) : dom.textContent(own);
  const shown = dom.squeeze(text?.slice(0, 4 * LONGEST_TEXT)).slice(0, LONGEST_TEXT);
  const tooltip = /\p{L}/u.test(shown) || spoken ? "" : impliedName(element);
  return { kind, takenAt, words: `${spoken}\n${shown}\n${tooltip}` };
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

function impliedName(element: Element): string {
  // Tooltip scripts move the title to a data attribute while the pointer is there.
  const titles = dom.attributeNames(element).filter((name) => /(^|-)title$/.test(name));
  const title = titles.map((name) => dom.attribute(element, name)).find(Boolean);
  const picture = dom.localName(element) === "img" ? element : dom.find(element, "img");
  return title || (picture && (dom.attribute(picture, "alt") || dom.attribute(picture, "src")?.slice(-80))) || "";
}
