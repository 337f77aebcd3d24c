// Selects, checkboxes and file inputs.
import { nativeChecked, optionLabel, shownValue } from "../aria/roles";
import { clean } from "../dom/characters";
import { attribute, localName, matches } from "../dom/nodes";
import { noteFilled } from "../identity/own-changes";
import { elementOf, plainKey } from "../identity/registry";
import { Drawings } from "../looks/icon-drawings";
import { Toggles } from "../looks/toggles";
import type { OptionFault, Refusal } from "../wire";
import { isRefusal } from "../wire";
import { subjectOf, usable } from "./aim";
import { all } from "./basics";
import { announceChange } from "./fields";

/** No pointer reaches the list of a native select, which the browser draws outside the page. */
export function selectOptions(key: number, wanted: string[]): OptionFault | Refusal | null {
  const element = usable(key);
  if (isRefusal(element)) return element;
  const select = element as HTMLSelectElement;
  if (wanted.length !== 1 && !select.multiple) return { missing: null, options: [] };
  const offered = [...select.options].filter((option) => !matches(option, ":disabled,[hidden]"));
  const chosen = new Set<HTMLOptionElement>();
  for (const each of wanted) {
    const option =
      offered.find((option) => optionLabel(option) === each) ??
      offered.find((option) => loosely(optionLabel(option)) === loosely(each)) ??
      offered.find((option) => option.value === each) ??
      onlyOneReading(loosely(each), offered);
    if (!option) return { missing: each, options: offered.map(optionLabel) };
    chosen.add(option);
  }
  for (const option of select.options) if (select.multiple || chosen.has(option)) option.selected = chosen.has(option);
  noteFilled(select, shownValue(select) ?? "");
  announceChange(select);
  return null;
}

const loosely = (label: string) => clean(label).normalize().toLowerCase();

/** A label may lack its emoji, or end in "…": test_a_native_list_never_settles_for_a_longer_label. */
function onlyOneReading(label: string, options: HTMLOptionElement[]): HTMLOptionElement | undefined {
  const fits = (own: string) =>
    /.…$/.test(label) ? own.startsWith(label.slice(0, -1)) : own.replace(/^[\p{So}\p{Mn}\p{Cf} ]+/u, "") === label;
  const fitting = options.filter((option) => fits(loosely(optionLabel(option))));
  return label && fitting.length === 1 ? fitting[0] : undefined;
}

/** "true", "false" or "mixed"; null for what has no such state, or has gone. */
export function checkedState(key: number): string | null {
  const element = elementOf(key);
  if (!element?.isConnected) return null;
  const subject = subjectOf(element) as HTMLInputElement;
  if (localName(subject) === "input" && /checkbox|radio/.test(subject.type)) {
    return nativeChecked(subject);
  }
  const implied = /checkbox|radio|switch/.test(attribute(subject, "role") ?? "") ? "false" : null;
  const declared = attribute(subject, "aria-checked") ?? attribute(subject, "aria-pressed") ?? implied;
  // A label without `for` may stand after the hidden box that a script ticks.
  const box = localName(element) === "label" ? element.previousElementSibling : element.firstElementChild;
  if (!declared && box && matches(box, "input[type=checkbox]:only-of-type"))
    return nativeChecked(box as HTMLInputElement);
  return declared ?? new Toggles(new Drawings(element.ownerDocument)).of(element)?.isOn.toString() ?? null;
}

/** A file input, that of a label, or a hidden one within a drop zone or a button. */
export function fileInputOf(
  key: number,
  hasFolder: boolean,
): [key: number, isForFolder: boolean, many: boolean] | null {
  const element = elementOf(key);
  if (!element) return null;
  const own = subjectOf(element);
  const inputs = (matches(own, "input[type=file]") ? [own] : all(element, "input[type=file]")) as HTMLInputElement[];
  const fitting = inputs.filter((each) => each.webkitdirectory === hasFolder);
  const [input, another] = fitting.length ? fitting : inputs;
  return input && !another ? [plainKey(input), input.webkitdirectory, input.multiple] : null;
}
