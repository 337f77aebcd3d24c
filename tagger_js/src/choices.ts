// Selects, checkboxes and file inputs.
import { subjectOf, usable } from "./aim";
import { attribute, localName, matches } from "./dom";
import { announceChange } from "./keyboard";
import { isRefusal, type Refusal } from "./refusal";
import { elementOf } from "./registry";
import { optionLabel } from "./roles";

type Outcome = Refusal | { missing: string; options: string[] } | { single: true } | null;

/** No pointer reaches the list of a native select, which the browser draws outside the page. */
export function selectOptions(key: number, wanted: string[]): Outcome {
  const element = usable(key);
  if (isRefusal(element)) return element;
  const select = element as HTMLSelectElement;
  if (wanted.length !== 1 && !select.multiple) return { single: true };
  const offered = [...select.options].filter((option) => !matches(option, ":disabled,[hidden]"));
  const chosen = new Set<HTMLOptionElement>();
  for (const each of wanted) {
    const loosely = each.replace(/\s+/g, " ").trim().toLowerCase();
    const option =
      offered.find((option) => optionLabel(option) === each) ??
      offered.find((option) => option.value === each) ??
      offered.find((option) => optionLabel(option).toLowerCase() === loosely) ??
      onlyOneCutTo(loosely, offered);
    if (!option) return { missing: each, options: offered.map(optionLabel) };
    chosen.add(option);
  }
  select.focus({ preventScroll: true });
  for (const option of select.options) if (select.multiple || chosen.has(option)) option.selected = chosen.has(option);
  announceChange(select);
  return null;
}

/** The text cuts long options short, and a model repeats them as it saw them. */
function onlyOneCutTo(label: string, options: HTMLOptionElement[]): HTMLOptionElement | undefined {
  if (!label.endsWith("…")) return undefined;
  const fitting = options.filter((option) => optionLabel(option).toLowerCase().startsWith(label.slice(0, -1)));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** "true", "false" or "mixed"; null for what has no such state, or has gone. */
export function checkedState(key: number): string | null {
  const element = elementOf(key);
  if (!element?.isConnected) return null;
  const subject = subjectOf(element) as HTMLInputElement;
  if (localName(subject) === "input" && /checkbox|radio/.test(subject.type)) {
    return subject.indeterminate && subject.type === "checkbox" ? "mixed" : String(subject.checked);
  }
  const implied = /checkbox|radio|switch/.test(attribute(subject, "role") ?? "") ? "false" : null;
  return attribute(subject, "aria-checked") ?? attribute(subject, "aria-pressed") ?? implied;
}

export function fileInputOf(key: number): Element | null {
  const element = elementOf(key);
  return element && subjectOf(element);
}
