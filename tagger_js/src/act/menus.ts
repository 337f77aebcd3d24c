// What the procedure for a drop-down asks about one.

import { shownValue } from "../aria/roles";
import { clean } from "../dom/characters";
import type { Rect } from "../dom/geometry";
import { onOneLine } from "../dom/geometry";
import { shownBoxOf } from "../dom/hidden-fields";
import * as dom from "../dom/nodes";
import { elementOf, plainKey } from "../identity/registry";
import { linesOf } from "./aim";

const LARGEST_EXPANDER_PX = 36;

/** The words that a drop-down's own box shows, a choice a line. */
export function shownChoices(key: number): string[] | null {
  const element = elementOf(key);
  if (!element?.isConnected) return null;
  const box = shownBoxOf(element);
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not reach the model.
  const lines = ((box as HTMLElement).innerText ?? "").split("\n");
  const value = dom.localName(element) === "input" ? shownValue(element) : "";
  return [...lines, value]
    .map((line) => clean(line).replace(/^[×✕] ?| ?[×✕]$/g, ""))
    .filter(Boolean)
    .slice(0, 40);
}

export function isExpanded(key: number): boolean {
  const element = elementOf(key);
  const owner = element && dom.closest(element, "[aria-expanded]");
  return (
    !!owner &&
    dom.attribute(owner, "aria-expanded") === "true" &&
    (owner === element || dom.attribute(owner, "role") === "combobox")
  );
}

/** Takes the focus from a drop-down that lies in a dialog, which closes most lists. False if it is not that case. */
export function blurInDialog(key: number): boolean {
  const element = elementOf(key);
  const focused = element && (dom.rootOf(element) as Document).activeElement;
  if (!element || !dom.closest(element, "dialog,[role=dialog]") || !dom.drawnWithin(focused, shownBoxOf(element)))
    return false;
  (focused as HTMLElement).blur();
  return true;
}

/** What opens a closed node of a tree or a menu, given its label. In a tree a click on the label would choose it. */
export function expanderOf(key: number): number | null {
  const label = elementOf(key);
  const row =
    label &&
    (dom.closest(label, "[role=treeitem]") ??
      dom.closest(label, "[aria-expanded],[aria-haspopup],li") ??
      label.parentElement);
  if (!label || !row || dom.matches(row, "[aria-expanded=true],[aria-haspopup=false]")) return null;
  const words = firstWordsIn(label);
  const isArrow = (part: Element) => {
    const box = dom.boundingRect(part);
    const isSmall =
      box.width > 4 && Math.max(box.width, box.height) <= LARGEST_EXPANDER_PX && !dom.textContent(part)?.trim();
    return (
      isSmall &&
      !!words &&
      onOneLine(box, words) &&
      !dom.closest(part, "[role=checkbox],label") &&
      (dom.matches(part, "svg,i,button") || !!dom.find(part, "svg,i"))
    );
  };
  const arrow = [...dom.findAll(row, "*")].find(isArrow);
  if (arrow) return plainKey(arrow);
  return dom.matches(row, "[aria-expanded],[aria-haspopup]") && !dom.matches(row, "[role=treeitem]")
    ? plainKey(label)
    : null;
}

export function isInATree(key: number): boolean {
  const element = elementOf(key);
  return !!element && !!dom.closest(element, "[role=treeitem]");
}

/** The first line of an option that has a description under it. */
export function headlineOf(key: number): string | null {
  const option = elementOf(key) as HTMLElement | null;
  const words = option && firstWordsIn(option);
  if (!words || dom.boundingRect(option).bottom - words.bottom < 0.7 * (words.bottom - words.top)) return null;
  // biome-ignore lint/performance/useDomNodeTextContent: only the drawn text has lines.
  return clean(option.innerText?.trim().split("\n")[0]);
}

function firstWordsIn(label: Element): Rect | undefined {
  const walker = Document.prototype.createTreeWalker.call(dom.ownerDocument(label), label, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (/\S/.test(walker.currentNode.textContent ?? "")) return linesOf(walker.currentNode as Text)[0];
  return undefined;
}

/** Whether a field is the drop-down's own, in its box or its list. */
export function isFieldOf(fieldKey: number, key: number): boolean {
  const [field, widget] = [elementOf(fieldKey), elementOf(key)];
  return (
    !!field && !!widget && (dom.drawnWithin(field, shownBoxOf(widget)) || dom.drawnWithin(widget, shownBoxOf(field)))
  );
}

/** Whether an option lies in a list that scrolls, and may not draw them all. */
export function isInAScrollingList(key: number): boolean {
  for (let at = elementOf(key); at && dom.localName(at) !== "body"; at = dom.drawnParent(at)) {
    if (at.scrollHeight > at.clientHeight + 1 && getComputedStyle(at).overflowY !== "visible") return true;
  }
  return false;
}
