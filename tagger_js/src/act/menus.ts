// What the procedure for a drop-down asks about one.

import { shownValue } from "../aria/roles";
import { clean } from "../dom/characters";
import { height, onOneLine } from "../dom/geometry";
import { shownBoxOf } from "../dom/hidden-fields";
import * as dom from "../dom/nodes";
import { elementOf, plainKey } from "../identity/registry";
import { all, DIALOG, drawnText, firstLineIn, hasWords, outwardsFrom } from "./basics";

const LARGEST_EXPANDER_PX = 36;
const MOST_CHOICES = 40;

/** The words that a drop-down's own box shows, a choice a line. */
export function shownChoices(key: number): string[] | null {
  const element = elementOf(key);
  if (!element?.isConnected) return null;
  const value = dom.localName(element) === "input" ? shownValue(element) : "";
  const lines = [...drawnText(shownBoxOf(element)).split("\n"), value];
  const choices = lines.map((line) => clean(line).replace(/^[×✕] ?| ?[×✕]$/g, ""));
  return choices.filter(Boolean).slice(0, MOST_CHOICES);
}

function closestTo(key: number, selector: string): Element | null {
  const element = elementOf(key);
  return element && dom.closest(element, selector);
}

export function isExpanded(key: number): boolean {
  const owner = closestTo(key, "[aria-expanded]");
  const isItsOwn = owner && (owner === elementOf(key) || dom.matches(owner, "[role=combobox]"));
  return !!isItsOwn && dom.attribute(owner, "aria-expanded") === "true";
}

export const isInATree = (key: number): boolean => !!closestTo(key, "[role=treeitem]");

/** That closes most lists. False outside a dialog. See test_closing_a_list_does_not_silently_close_its_dialog. */
export function blurInDialog(key: number): boolean {
  const element = elementOf(key);
  const focused = element && dom.rootOf(element).activeElement;
  if (!element || !closestTo(key, DIALOG) || !dom.drawnWithin(focused, shownBoxOf(element))) return false;
  (focused as HTMLElement).blur();
  return true;
}

/** What opens a closed node, given its label: test_a_path_unfolds_the_branches_of_a_tree_without_choosing_them. */
export function expanderOf(key: number): number | null {
  const label = elementOf(key);
  const treeItem = closestTo(key, "[role=treeitem]");
  const row = treeItem ?? closestTo(key, "[aria-expanded],[aria-haspopup],li") ?? label?.parentElement;
  if (!label || !row || dom.matches(row, "[aria-expanded=true],[aria-haspopup=false]")) return null;
  const words = firstLineIn(label);
  const isArrow = (part: Element) => {
    const box = dom.boundingRect(part);
    const isSmall = box.width > 4 && Math.max(box.width, box.height) <= LARGEST_EXPANDER_PX && !hasWords(part);
    const isIcon = dom.matches(part, "svg,i,button,:has(svg,i)") && !dom.closest(part, "[role=checkbox],label");
    return isSmall && isIcon && words && onOneLine(box, words);
  };
  const arrow = all(row).find(isArrow);
  if (arrow) return plainKey(arrow);
  return !treeItem && dom.matches(row, "[aria-expanded],[aria-haspopup]") ? plainKey(label) : null;
}

/** The first line of an option that has a description: test_a_drawn_list_never_settles_for_a_longer_label. */
export function headlineOf(key: number): string | null {
  const option = elementOf(key);
  const words = option && firstLineIn(option);
  if (!words || dom.boundingRect(option).bottom - words.bottom < 0.7 * height(words)) return null;
  return clean(drawnText(option).trim().split("\n")[0]);
}

/** Whether a field is the drop-down's own, in its box or its list. */
export function isFieldOf(fieldKey: number, key: number): boolean {
  const [field, widget] = [elementOf(fieldKey), elementOf(key)];
  if (!field || !widget) return false;
  return dom.drawnWithin(field, shownBoxOf(widget)) || dom.drawnWithin(widget, shownBoxOf(field));
}

/** Such a list may not draw all of its options: test_selects_in_one_call. */
export function isInAScrollingList(key: number): boolean {
  const scrolls = (at: Element) =>
    at.scrollHeight > at.clientHeight + 1 && getComputedStyle(at).overflowY !== "visible";
  return outwardsFrom(elementOf(key)).some((at) => !dom.matches(at, "body,html") && scrolls(at));
}
