// What a field holds, and the ways to change that which no key reaches.

import { isSecret } from "../aria/roles";
import { noteTyping } from "../aria/secret-fields";
import { onOneLine } from "../dom/geometry";
import { hiddenFieldOf, isMonospaced, passesKeysOn, shownBoxOf } from "../dom/hidden-fields";
import { isField } from "../dom/kinds";
import { decimalMarkOf } from "../dom/locale";
import * as dom from "../dom/nodes";
import { isInLiveDocument } from "../dom/nodes";
import { noteFilled } from "../identity/own-changes";
import { elementOf } from "../identity/registry";
import { linesOfEditor } from "../text/editor-lines";
import type { Refusal, WireField } from "../wire";
import { isRefusal } from "../wire";
import { usable } from "./aim";
import { hasFocus, receiverOf } from "./keyboard";

/** These take a whole value at once. Keys would go to one of their parts. */
const PICKERS = new Set(["date", "time", "month", "week", "datetime-local", "color", "range"]);
const WIDEST_BOX_PX = 72;
const DATE_PARTS: Record<string, string> = { 12: "mm", 28: "dd", 29: "dd", 30: "dd", 31: "dd" };

export function fieldState(key: number): WireField | Refusal {
  const own = elementOf(key);
  if (!own || !isInLiveDocument(own)) return { refused: "gone" };
  const element = receiverOf(key) ?? own;
  const input = dom.localName(element) === "input" ? (element as HTMLInputElement) : null;
  const boxes = boxesWith(own);
  const isRelay = passesKeysOn(element);
  const editor = !isRelay && hiddenFieldOf(element)?.kind === "editor" ? linesOfEditor(shownBoxOf(element)) : null;
  const isNative = !!input || dom.localName(element) === "textarea";
  const isCode = !!editor || (!isNative && isMonospaced(element));
  const kind = boxes.length
    ? "boxes"
    : isCode
      ? "code"
      : !isNative
        ? "rich"
        : !input
          ? "lines"
          : PICKERS.has(input.type)
            ? "picker"
            : "line";
  const dateParts = boxes
    .map(
      (box) =>
        DATE_PARTS[dom.attribute(box, "aria-valuemax") ?? ""] ??
        (dom.attribute(box, "role") === "spinbutton" ? "yyyy" : ""),
    )
    .slice(0, 3)
    .join("");
  return {
    kind,
    text: editor?.text ?? (boxes.length ? boxes.map(textIn).join("") : textIn(element)),
    isPart: !!editor?.undrawn || (kind === "code" && element.scrollHeight > innerHeight),
    isRelay,
    isSecret: isSecret(element),
    isReadOnly: dom.matches(element, "input[readonly],textarea[readonly],[aria-readonly=true]") && !editor,
    format: dateParts || (dom.attribute(element, "placeholder") ?? ""),
    decimalMark: input?.type === "number" || input?.type === "range" ? "." : decimalMarkOf(element),
    mostCharacters: boxes.length ? -1 : ((element as HTMLInputElement).maxLength ?? -1),
  };
}

// biome-ignore lint/performance/useDomNodeTextContent: an editor's paragraphs must not run together.
const textIn = (field: Element) => (field as HTMLInputElement).value ?? (field as HTMLElement).innerText ?? "";

/** The narrow boxes of one code or date, from this one on. */
export function boxesWith(field: Element): Element[] {
  const isNarrow = (each: Element) =>
    dom.boundingRect(each).width <= WIDEST_BOX_PX || (each as HTMLInputElement).maxLength === 1;
  if (!isNarrow(field) || dom.matches(field, "[type=number],textarea") || hiddenFieldOf(field)) return [];
  let group = field.parentElement;
  for (let level = 0; group && level < 3; group = group.parentElement, level++) {
    const all = [...dom.findAll(group, "input:not([type=hidden],[aria-hidden=true]),[role=spinbutton]")];
    if (all.length < 2) continue;
    const isOneLine = all.every((each) => isNarrow(each) && onOneLine(dom.boundingRect(each), dom.boundingRect(field)));
    // Fields with captions between them are a row of a form.
    const isBare = dom.localName(field) !== "input" || !/\p{L}/u.test(dom.textContent(group) ?? "");
    return isOneLine && isBare && all.length > 2 && !dom.find(group, "td") ? all.slice(all.indexOf(field)) : [];
  }
  return [];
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
  if (
    input.type === "range" ? Number(input.value) !== Number(value) : input.value.toLowerCase() !== value.toLowerCase()
  ) {
    set.call(input, before);
    const range = `a number from ${input.min || 0} to ${input.max || 100} in steps of ${input.step || 1}`;
    return {
      refused: "value",
      detail: input.type === "range" ? range : (FORMATS[input.type] ?? `an ISO 8601 ${input.type}`),
    };
  }
  announceChange(input);
  return null;
}

export function announceChange(field: Element): void {
  field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/** An editor takes pasted text as it is, where for typed text it closes brackets and indents. False if it took none. */
export function paste(key: number, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
  // Firefox gives the event a transfer of its own.
  event.clipboardData?.setData("text/plain", text);
  return hasFocus(key) && receiverOf(key)?.dispatchEvent(event) === false;
}

let submitWatch: AbortController | null = null;

/** Lets Enter confirm a field without sending its form. */
export function blockSubmits(key: number, isHeld: boolean): void {
  submitWatch?.abort();
  const element = elementOf(key);
  if (!isHeld || !element) return;
  submitWatch = new AbortController();
  const stop = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const signal = AbortSignal.any([submitWatch.signal, AbortSignal.timeout(2000)]);
  dom.windowOf(dom.ownerDocument(element)).addEventListener("submit", stop, { capture: true, signal });
}

export function blur(key: number): void {
  (receiverOf(key) as HTMLElement | undefined)?.blur?.();
}
