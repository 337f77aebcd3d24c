// Gets an element ready for keys and text.

import { takesText } from "../aria/roles";
import { readableDocument } from "../dom/frames";
import type { Rect } from "../dom/geometry";
import { area, centre, intersection } from "../dom/geometry";
import * as dom from "../dom/nodes";
import { elementOf, keyOf, plainKey } from "../identity/registry";
import type { Refusal } from "../wire";
import { isRefusal } from "../wire";
import { usable } from "./aim";
import { all, hasScrollBars, outwardsFrom, viewOf } from "./basics";

const LEAST_EDITOR_AREA = 64;

/** Where focus went for a key: a page may pass it on, from a search box to the one in its overlay. */
let focused: [key: number, active: WeakRef<Element>, own: WeakRef<Element>] | null = null;

export function activeElement(near: Element): Element | null {
  let active = dom.ownerDocument(near).activeElement;
  const root = dom.rootOf(near);
  if (root.activeElement) active = root.activeElement;
  while (active && dom.shadowRootOf(active)?.activeElement) active = dom.shadowRootOf(active)?.activeElement ?? null;
  return active;
}

/** With `own`, the focus must have gone there from that very element, and not from one that had the key before. */
export function hasFocus(key: number, own?: Element): boolean {
  if (own && focused?.[2].deref() !== own) return false;
  const element = focused?.[0] === key ? focused[1].deref() : undefined;
  return !!element && activeElement(element) === element;
}

function takeFocus(key: number, element: Element): Element | Refusal {
  const before = activeElement(element);
  viewOf(element).focus();
  (element as HTMLElement).focus?.({ preventScroll: true });
  const active = activeElement(element);
  const isRelated = !!active && (dom.drawnWithin(active, element) || (element as HTMLLabelElement).control === active);
  if (!active || !(isRelated || (active !== before && takesText(active)))) return { refused: "unfocused" };
  focused = [key, new WeakRef(active), new WeakRef(element)];
  return active;
}

export function focus(key: number): Refusal | null {
  const element = usable(key);
  const active = isRefusal(element) ? element : takeFocus(key, element);
  return isRefusal(active) ? active : null;
}

/** The element that got the focus in a key's place. */
export const receiverOf = (key: number) =>
  focused?.[0] === key && focused[2].deref() === elementOf(key) ? focused[1].deref() : undefined;

export function innermostFocused(): Element | null {
  let active = activeElement(document.documentElement);
  const rootIn = (frame: Element | null) => frame && readableDocument(frame)?.documentElement;
  for (let root = rootIn(active); root; root = rootIn(active)) active = activeElement(root);
  return active;
}

/** The key of what has the focus, and whether that takes text. A frame of another origin stands for what is in it. */
export function focusedElement(): [key: number, kind: "field" | "frame" | "other"] | null {
  const active = innermostFocused();
  const isWritable = !!active && takesText(active) && !dom.matches(active, "[readonly]");
  if (!active || (!isWritable && dom.localName(active) === "body")) return null;
  return [plainKey(active), dom.localName(active) === "iframe" ? "frame" : isWritable ? "field" : "other"];
}

const LIST = "select,input[readonly],[role=combobox]:not(input)";
const CELL = "td,[role=gridcell],[role=cell]";

export function isInACell(key: number): boolean {
  const element = elementOf(key);
  return !!element && !!dom.closest(element, CELL);
}

/** Where each tag that was asked about last showed, since its editor may take its place. */
let edited: [key: number, cell: WeakRef<Element>, box: Rect] | null = null;

/** The field that shows in a cell, or over it. A grid may also keep the focus in a hidden one, for pasting. */
export function editorOf(key: number): [key: number, localName: string, isAList: boolean] | null {
  const element = elementOf(key);
  const own = element?.isConnected ? (dom.closest(element, CELL) ?? element) : null;
  if (own && area(dom.boundingRect(own))) edited = [key, new WeakRef(own), dom.boundingRect(own)];
  if (edited?.[0] !== key) return null;
  const [cell, box] = [edited[1].deref(), edited[2]];
  const fields = [
    activeElement(cell ?? document.documentElement),
    ...(cell ? all(cell, `input,textarea,${LIST}`) : []),
  ];
  const isEditor = (each: Element | null) =>
    !!each &&
    (takesText(each) || dom.matches(each, LIST)) &&
    dom.isVisible(each) &&
    area(intersection(dom.boundingRect(each), box)) > LEAST_EDITOR_AREA;
  const editor = fields.find(isEditor);
  return editor ? [plainKey(editor), dom.localName(editor), dom.matches(editor, LIST)] : null;
}

/** A grid cuts off the list of a cell at its lower edge: test_a_cell_at_the_edge_of_its_grid_shows_its_whole_list. */
export function makeRoomBelow(key: number): void {
  const cell = elementOf(key);
  const grid = outwardsFrom(cell).find((at) => hasScrollBars(at) && at.scrollHeight > at.clientHeight);
  if (!cell || !grid || dom.matches(grid, "html,body")) return;
  const below = dom.boundingRect(cell).top - centre(dom.boundingRect(grid))[1];
  if (below > 0) grid.scrollBy({ top: below, behavior: "instant" });
}

/** The key of the tag on an element, which has a plain key too. */
export const tagKeyOf = (key: number): number | null => keyOf(elementOf(key) as Element) ?? null;

/** Whether it has gone, and nothing that takes keys has got the focus in its place. */
export function hasLostFocus(key: number): boolean {
  const element = elementOf(key);
  if (element?.isConnected && !dom.matches(element, ":disabled")) return false;
  const heir = focusedElement();
  return (
    !heir || (heir[1] === "other" && !dom.matches(elementOf(heir[0]) as Element, ":enabled,a,[role],[tabindex='0']"))
  );
}

/** The browser may run on another machine than its driver. */
export const isMac = (): boolean => /^(Mac|iP)/.test(navigator.platform);

/** For text that a driver's keyboard would take for keys, such as a tab. */
export function insertText(text: string): void {
  const element = focused?.[1].deref();
  if (element) Document.prototype.execCommand.call(dom.ownerDocument(element), "insertText", false, text);
}
