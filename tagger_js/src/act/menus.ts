// What the procedure for a drop-down asks about one.

import { shownValue, takesText } from "../aria/roles";
import { clean } from "../dom/characters";
import { centre, height, holds, onOneLine } from "../dom/geometry";
import { shownBoxOf } from "../dom/hidden-fields";
import { memo } from "../dom/memo";
import * as dom from "../dom/nodes";
import { elementOf, keyOf, plainKey } from "../identity/registry";
import { isWheelArea } from "../visibility/wheel-areas";
import { all, DIALOG, drawnText, firstLineIn, hasWords, outwardsFrom, popupAround } from "./basics";
import { activeElement } from "./keyboard";
import { tryTheWheel } from "./wheel";

const LARGEST_EXPANDER_PX = 36;
const MOST_CHOICES = 40;
const NEAR_PX = 60;

/** The words that a drop-down's own box shows, a choice a line. */
export function shownChoices(key: number): string[] | null {
  const element = elementOf(key);
  if (!element?.isConnected) return null;
  const value = dom.localName(element) === "input" ? shownValue(element) : "";
  const lines = [...drawnText(boxOfChoices(element)).split("\n"), value];
  const choices = lines.map((line) => clean(line).replace(/^[×✕] ?| ?[×✕]$/g, ""));
  return choices.filter(Boolean).slice(0, MOST_CHOICES);
}

/** Chips lie beside the field, in a box that need not have a frame: test_chips_in_a_box_without_a_frame. */
function boxOfChoices(field: Element): Element {
  const [box, owner] = [shownBoxOf(field), dom.closest(field, "[role=combobox]")];
  return box === field && owner && !dom.find(owner, "[role=listbox],[role=option]") ? owner : box;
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

const DROP_DOWN = "[role=combobox],[role=listbox][aria-haspopup]";

/** Some call their chips options too. Such a one stands for its drop-down. */
export function ownerOf(key: number): number | null {
  const [chip, owner] = [elementOf(key), closestTo(key, DROP_DOWN)];
  return chip && owner && isChipOf(chip, owner) ? (keyOf(owner) ?? plainKey(owner)) : null;
}

/** A list that lies in the drop-down's box starts under its field, and is taller than one row. */
function isChipOf(option: Element, owner: Element): boolean {
  if (!dom.matches(option, "[role=option]") || !dom.matches(owner, DROP_DOWN)) return false;
  const [own, box] = [dom.boundingRect(option), dom.boundingRect(owner)];
  if (!holds(box, centre(own)) || !dom.drawnWithin(option, owner) || floats(option, owner)) return false;
  const field = dom.find(owner, "input");
  return (
    dom.attribute(owner, "aria-expanded") === "false" ||
    box.height < 2 * own.height ||
    (!!field && own.top < dom.boundingRect(field).bottom)
  );
}

/** Those that are no entries of a drop-down's list: test_another_field_s_chips_are_no_options. */
export function strangersAmong(key: number, keys: number[]): number[] {
  const widget = elementOf(key);
  if (!widget) return [];
  const [list, focused] = [declaredListOf(widget), activeElement(widget)];
  const isAnother = (box: Element) =>
    !dom.drawnWithin(widget, box) &&
    !dom.drawnWithin(box, widget) &&
    !dom.drawnWithin(focused, box) &&
    !dom.drawnWithin(list, box);
  const boxes = new Set(
    all(dom.rootOf(widget), "input,[role=combobox]").filter(isAField).map(shownBoxOf).filter(isAnother),
  );
  const known = new Map<Element, Element | null>();
  const boxAround = (at: Element | null): Element | null =>
    at && memo(known, at, () => (boxes.has(at) ? at : boxAround(dom.drawnParent(at))));
  return keys.filter((each) => {
    const entry = elementOf(each);
    if (!entry || isChipOf(entry, widget)) return true;
    if (list && dom.matches(entry, "[role=option]")) return !dom.drawnWithin(entry, list) && !floats(entry, widget);
    const box = boxAround(entry);
    return !!box && holds(dom.boundingRect(box), centre(dom.boundingRect(entry)));
  });
}

const isAField = (element: Element) => takesText(element) || dom.matches(element, "[role=combobox]");

/** Some name a list that is only for screen readers. */
function declaredListOf(widget: Element): Element | null {
  const ids = ["aria-controls", "aria-owns"].flatMap((name) => dom.attribute(widget, name)?.split(" ") ?? []);
  const lists = [dom.closest(widget, "[role=listbox]"), ...ids.map((id) => dom.rootOf(widget).getElementById(id))];
  return lists.find((list) => list && dom.isVisible(list) && dom.boundingRect(list).height > 8) ?? null;
}

const floats = (entry: Element, field: Element) => !!popupAround(entry, field);

/** Those in a popup that lies by a field. */
export function floatingAmong(key: number, keys: number[]): number[] {
  const field = elementOf(key);
  if (!field) return [];
  const own = dom.boundingRect(field);
  return keys.filter((each) => {
    const entry = elementOf(each);
    const box = entry && popupAround(entry, field)?.getBoundingClientRect();
    return (
      !!box &&
      Math.max(box.top - own.bottom, own.top - box.bottom, box.left - own.right, own.left - box.right) < NEAR_PX
    );
  });
}

/** What an option says of itself: selected, in a list for several, under the arrow keys. Null once it has gone. */
export function selectionOf(key: number): [isSelected: boolean, isOneOfMany: boolean, isLit: boolean] | null {
  const option = elementOf(key);
  if (!option?.isConnected || !dom.isVisible(option)) return null;
  const own = dom.closest(option, "[aria-selected]") ?? option;
  const lit = all(dom.rootOf(option), "[aria-activedescendant]").map((each) =>
    dom.attribute(each, "aria-activedescendant"),
  );
  const peers = own.parentElement ? all(own.parentElement, ":scope > [aria-selected=true]") : [];
  const isOneOfMany = peers.length > 1 || !!dom.closest(option, "[aria-multiselectable=true]");
  return [dom.attribute(own, "aria-selected") === "true", isOneOfMany, !!own.id && lit.includes(own.id)];
}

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
  if (!words) return null;
  if (dom.boundingRect(option).bottom - words.bottom < 0.7 * height(words)) return clean(drawnText(option));
  return clean(drawnText(option).trim().split("\n")[0]);
}

/** Whether a field is the drop-down's own, in its box or its list. */
export function isFieldOf(fieldKey: number, key: number): boolean {
  const [field, widget] = [elementOf(fieldKey), elementOf(key)];
  if (!field || !widget) return false;
  return dom.drawnWithin(field, shownBoxOf(widget)) || dom.drawnWithin(widget, shownBoxOf(field));
}

/** Such a list may not draw all of its options: test_selects_in_one_call. */
export async function isInAScrollingList(key: number): Promise<boolean> {
  const scrolls = (at: Element) =>
    at.scrollHeight > at.clientHeight + 1 && getComputedStyle(at).overflowY !== "visible";
  const around = outwardsFrom(elementOf(key)).filter((at) => !dom.matches(at, "body,html"));
  if (around.some(scrolls)) return true;
  await tryTheWheel(around);
  return around.some(isWheelArea);
}
