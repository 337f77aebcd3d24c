// Gets an element ready for keys and text.
import { usable } from "./aim";
import * as dom from "./dom";
import { filledWith } from "./fingerprint";
import { isRefusal, type Refusal } from "./refusal";
import { takesText } from "./roles";

/** These take a whole value at once. Keys would go to one of their parts. */
const PICKERS = new Set(["date", "time", "month", "week", "datetime-local", "color", "range"]);

/** Where focus went for a key: a page may pass it on, from a search box to the one in its overlay. */
let focused: [key: number, WeakRef<Element>] | null = null;

function activeElement(near: Element): Element | null {
  let active = dom.ownerDocument(near).activeElement;
  const root = dom.rootOf(near);
  if (root.activeElement) active = root.activeElement;
  while (active && dom.shadowRootOf(active)?.activeElement) active = dom.shadowRootOf(active)?.activeElement ?? null;
  return active;
}

export function hasFocus(key: number): boolean {
  const element = focused?.[0] === key ? focused[1].deref() : undefined;
  return !!element && activeElement(element) === element;
}

function takeFocus(key: number, element: Element): Element | Refusal {
  const before = activeElement(element);
  dom.windowOf(dom.ownerDocument(element)).focus();
  (element as HTMLElement).focus?.({ preventScroll: true });
  const active = activeElement(element);
  const isRelated = !!active && (dom.drawnWithin(active, element) || (element as HTMLLabelElement).control === active);
  if (!active || !(isRelated || (active !== before && takesText(active)))) return { refused: "unfocused" };
  focused = [key, new WeakRef(active)];
  return active;
}

export function focus(key: number): Refusal | null {
  const element = usable(key);
  const active = isRefusal(element) ? element : takeFocus(key, element);
  return isRefusal(active) ? active : null;
}

/** Focuses a field and selects its content. Says what is left to do: nothing, or how to type. */
export function prepareToFill(key: number, text: string): Refusal | { typing: "none" | "keys" | "line" | "lines" } {
  const element = usable(key);
  if (isRefusal(element)) return element;
  if (dom.matches(element, "input[readonly],textarea[readonly],[aria-readonly=true]")) return { refused: "readonly" };
  const input = dom.localName(element) === "input" ? (element as HTMLInputElement) : null;
  if (input?.type === "number" && text.trim() && !Number.isFinite(Number(text))) {
    return { refused: "value", detail: "a number" };
  }
  const active = takeFocus(key, element);
  if (isRefusal(active)) return active;
  filledWith.set(element, text);
  if (input && PICKERS.has(input.type)) return setWhole(input, text.trim()) ?? { typing: "none" };
  if (/^(input|textarea)$/.test(dom.localName(active))) (active as HTMLInputElement).select();
  else dom.windowOf(dom.ownerDocument(active)).getSelection()?.selectAllChildren(active);
  // Boxes of one character pass the focus on as each is typed.
  if (input?.maxLength === 1) return { typing: "keys" };
  return { typing: dom.localName(active) === "input" ? "line" : "lines" };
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

/** For text that a driver's keyboard would take for keys, such as a tab. */
export function insertText(text: string): void {
  const element = focused?.[1].deref();
  if (element) Document.prototype.execCommand.call(dom.ownerDocument(element), "insertText", false, text);
}
