// What a field holds, and the ways to change that which no key reaches.

import { isSecret } from "../aria/roles";
import { noteTyping } from "../aria/secret-fields";
import { onOneLine } from "../dom/geometry";
import { hiddenFieldOf, isMonospaced, passesKeysOn, shownBoxOf } from "../dom/hidden-fields";
import { isField } from "../dom/kinds";
import { decimalMarkOf } from "../dom/locale";
import * as dom from "../dom/nodes";
import { noteFilled } from "../identity/own-changes";
import { elementOf } from "../identity/registry";
import { linesOfEditor } from "../text/editor-lines";
import type { Refusal, WireField } from "../wire";
import { isRefusal } from "../wire";
import { usable } from "./aim";
import { all, drawnText, Listeners, outwardsFrom, stopEvent, viewOf } from "./basics";
import { hasFocus, receiverOf } from "./keyboard";

/** These take a whole value at once. Keys would go to one of their parts. */
const PICKERS = new Set(["date", "time", "month", "week", "datetime-local", "color", "range"]);
const WIDEST_BOX_PX = 72;
const LONGEST_CONFIRMING_MS = 2000;
const DATE_PARTS: Record<string, string> = { 12: "mm", 28: "dd", 29: "dd", 30: "dd", 31: "dd" };

export function fieldState(key: number): WireField | Refusal {
  const own = elementOf(key);
  if (!own || !dom.isInLiveDocument(own)) return { refused: "gone" };
  const element = receiverOf(key) ?? own;
  const boxes = boxesWith(own);
  const isRelay = passesKeysOn(element);
  const editor = !isRelay && hiddenFieldOf(element)?.kind === "editor" ? linesOfEditor(shownBoxOf(element)) : null;
  const kind = boxes.length ? "boxes" : editor ? "code" : kindOf(element);
  const dateParts = boxes.slice(0, 3).map(datePartOf).join("");
  return {
    kind,
    text: editor?.text ?? (boxes.length ? boxes.map(textIn).join("") : textIn(element)),
    isPart: !!editor?.undrawn || (kind === "code" && element.scrollHeight > innerHeight),
    isRelay,
    isSecret: isSecret(element),
    isReadOnly: dom.matches(element, "input[readonly],textarea[readonly],[aria-readonly=true]") && !editor,
    format: dateParts || (dom.attribute(element, "placeholder") ?? ""),
    decimalMark: dom.matches(element, "input[type=number],input[type=range]") ? "." : decimalMarkOf(element),
    mostCharacters: boxes.length ? -1 : ((element as HTMLInputElement).maxLength ?? -1),
  };
}

function kindOf(field: Element): WireField["kind"] {
  if (dom.localName(field) === "input") return PICKERS.has((field as HTMLInputElement).type) ? "picker" : "line";
  if (dom.localName(field) === "textarea") return "lines";
  return isMonospaced(field) ? "code" : "rich";
}

/** By the largest number that it takes: test_a_date_in_parts_is_typed_in_their_order. */
const datePartOf = (box: Element) =>
  DATE_PARTS[dom.attribute(box, "aria-valuemax") ?? ""] ?? (dom.matches(box, "[role=spinbutton]") ? "yyyy" : "");

const textIn = (field: Element) => (field as HTMLInputElement).value ?? drawnText(field);

/** The narrow boxes of one code or date, from this one on: test_fill_reaches_pages_that_watch_keys. */
export function boxesWith(field: Element): Element[] {
  const isNarrow = (each: Element) =>
    dom.boundingRect(each).width <= WIDEST_BOX_PX || (each as HTMLInputElement).maxLength === 1;
  if (!isNarrow(field) || dom.matches(field, "[type=number],textarea") || hiddenFieldOf(field)) return [];
  const fieldsIn = (group: Element) => all(group, "input:not([type=hidden],[aria-hidden=true]),[role=spinbutton]");
  const group = outwardsFrom(field.parentElement, 3).find((each) => fieldsIn(each).length > 1);
  if (!group || dom.find(group, "td")) return [];
  const boxes = fieldsIn(group);
  const isOneLine = boxes.every((each) => isNarrow(each) && onOneLine(dom.boundingRect(each), dom.boundingRect(field)));
  // Fields with captions between them are a row of a form.
  const isBare = dom.localName(field) !== "input" || !/\p{L}/u.test(dom.textContent(group) ?? "");
  return isOneLine && isBare && boxes.length > 2 && boxes.includes(field) ? boxes.slice(boxes.indexOf(field)) : [];
}

/** Selects the content of a field that has the focus, or with `atEnd` puts the caret after it. */
export function prepareToFill(key: number, text: string, written: string | null, atEnd: boolean): Refusal | boolean {
  const element = usable(key);
  if (isRefusal(element)) return element;
  const active = hasFocus(key, element) ? receiverOf(key) : undefined;
  if (!active) return false;
  const input = active as HTMLInputElement;
  if (input.type === "number" && text.trim() && !Number.isFinite(Number(text)))
    return { refused: "value", detail: "a number" };
  noteFilled(element, atEnd ? textIn(active) + text : text);
  noteTyping(active, text, written, atEnd);
  if (dom.localName(active) === "input" && PICKERS.has(input.type)) return setWhole(input, text.trim()) ?? true;
  if (!atEnd && isField(dom.localName(active)) && hiddenFieldOf(active)?.kind !== "editor") input.select();
  return true;
}

export function noteSecret(key: number, text: string, written: string | null): void {
  const field = elementOf(key);
  if (field) noteTyping(field, text, written, true);
}

/** Whose document a field is in. A frame without an address of its own has its parent's origin. */
export function originOf(key: number): Refusal | string {
  const element = usable(key);
  if (isRefusal(element)) return element;
  const owner = dom.ownerDocument(element);
  const url = dom.urlOf(owner);
  return /^https?:/.test(url) ? new URL(url).origin : dom.windowOf(owner).origin;
}

const FORMATS: Record<string, string> = { color: "a colour such as #ff8800", date: "a date such as 2030-12-31" };

function setWhole(input: HTMLInputElement, value: string): Refusal | null {
  // Frameworks watch the instance's own setter, and ignore an event whose value they think they set themselves.
  const set = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set as (value: string) => void;
  const before = input.value;
  set.call(input, value);
  const isRange = input.type === "range";
  if (isRange ? Number(input.value) !== Number(value) : input.value.toLowerCase() !== value.toLowerCase()) {
    set.call(input, before);
    const range = `a number from ${input.min || 0} to ${input.max || 100} in steps of ${input.step || 1}`;
    return { refused: "value", detail: isRange ? range : (FORMATS[input.type] ?? `an ISO 8601 ${input.type}`) };
  }
  announceChange(input);
  return null;
}

export function announceChange(field: Element): void {
  field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/** False if nothing took it. See test_editor_has_one_tag_and_takes_code_as_it_is. */
export function paste(key: number, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
  // Firefox gives the event a transfer of its own.
  event.clipboardData?.setData("text/plain", text);
  return hasFocus(key) && receiverOf(key)?.dispatchEvent(event) === false;
}

let submitListeners: Listeners | undefined;

/** Lets Enter confirm a field without sending its form. */
export function blockSubmits(key: number, isBlocked: boolean): void {
  submitListeners?.remove();
  const element = elementOf(key);
  if (!isBlocked || !element) return;
  submitListeners = new Listeners(LONGEST_CONFIRMING_MS);
  submitListeners.add(viewOf(element), ["submit"], stopEvent);
}

export function blur(key: number): void {
  (receiverOf(key) as HTMLElement | undefined)?.blur?.();
}
