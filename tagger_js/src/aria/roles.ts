// What kind of control an element is, and the value and state that it shows.

import { hrefAttribute } from "../dom/kinds";
import { attribute, localName, matches, parentNode, squeeze } from "../dom/nodes";
import { placeholderIn } from "./secret-fields";

const INPUT_ROLES: Record<string, string> = {
  button: "button",
  submit: "button",
  reset: "button",
  image: "button",
  checkbox: "checkbox",
  radio: "radio",
  range: "slider",
  file: "file",
  color: "color",
  number: "spinbutton",
  search: "searchbox",
};
const ELEMENT_ROLES: Record<string, string> = {
  button: "button",
  summary: "button",
  textarea: "textbox",
  video: "video",
  audio: "audio",
};
const UNTYPED_INPUTS = new Set(["button", "submit", "reset", "image", "checkbox", "radio", "range", "file", "color"]);
/** Always this long, so that not even the length of a password shows. */
const MASK = "••••";

/** A field stays secret after a "show password" button has changed its type. */
let secretFields = new WeakSet<Element>();

export function forgetSecretFields(): void {
  secretFields = new WeakSet();
}

export function explicitRole(element: Element): string | null {
  const role = attribute(element, "role");
  return role ? (role.trim().toLowerCase().split(" ")[0] ?? null) : null;
}

export function roleOf(element: Element): string {
  const role = explicitRole(element);
  if (role && role !== "presentation" && role !== "none") return role;
  const name = localName(element);
  if (name === "input") return INPUT_ROLES[(element as HTMLInputElement).type] ?? "textbox";
  if (name === "select") return isListBox(element as HTMLSelectElement) ? "listbox" : "combobox";
  if ((name === "a" || name === "area") && hrefAttribute(element) !== null) return "link";
  return ELEMENT_ROLES[name] ?? (takesText(element) ? "textbox" : "generic");
}

const isListBox = (select: HTMLSelectElement) => select.multiple || select.size > 1;

export function takesText(element: Element): boolean {
  const name = localName(element);
  if (name === "input") return !UNTYPED_INPUTS.has((element as HTMLInputElement).type);
  if (name === "textarea") return true;
  const role = explicitRole(element);
  return (element as HTMLElement).isContentEditable === true || role === "textbox" || role === "searchbox";
}

export function isSecret(element: Element): boolean {
  if (localName(element) !== "input" && localName(element) !== "textarea") return false;
  if (secretFields.has(element)) return true;
  if (UNTYPED_INPUTS.has((element as HTMLInputElement).type)) return false;
  const masked = getComputedStyle(element).getPropertyValue("-webkit-text-security");
  if (matches(element, "[type=password i],[autocomplete*=-password i]") || /disc|circle|square/.test(masked)) {
    secretFields.add(element);
  }
  return secretFields.has(element);
}

export function shownValue(element: Element): string | undefined {
  const name = localName(element);
  if (name === "select") return [...(element as HTMLSelectElement).selectedOptions].map(optionLabel).join(", ");
  if (name !== "input" && name !== "textarea") {
    return attribute(element, "aria-valuetext") ?? attribute(element, "aria-valuenow") ?? undefined;
  }
  const { type, value, files } = element as HTMLInputElement;
  if (type === "file") return [...(files ?? [])].map((file) => file.name).join(", ");
  if (UNTYPED_INPUTS.has(type) && type !== "range" && type !== "color") return undefined;
  const isMasked = !!value && isSecret(element);
  return placeholderIn(element) ?? (isMasked ? MASK : value);
}

export function gaugeReading(gauge: Element): string {
  const number = (...names: string[]) =>
    Number.parseFloat(names.map((name) => attribute(gauge, name)).find(Boolean) ?? "");
  const least = number("min", "aria-valuemin") || 0;
  const most = number("max", "aria-valuemax") || (attribute(gauge, "role") ? 100 : 1);
  const share = (number("value", "aria-valuenow") - least) / (most - least);
  return Number.isFinite(share) ? `${Math.round(100 * share)}%` : "";
}

export function endsOf(slider: Element): [least: string, most: string] | undefined {
  if (localName(slider) === "input") return [attribute(slider, "min") || "0", attribute(slider, "max") || "100"];
  const [least, most] = [attribute(slider, "aria-valuemin"), attribute(slider, "aria-valuemax")];
  return least && most ? [least, most] : undefined;
}

export const optionLabel = (option: HTMLOptionElement) => squeeze(option.label || option.text);

export function optionsOf(element: Element): string[] | undefined {
  if (localName(element) !== "select") return undefined;
  const offered = [...(element as HTMLSelectElement).options].filter(
    (option) => !matches(option, ":disabled,[hidden]"),
  );
  return offered.map(optionLabel);
}

export function stateOf(element: Element): string[] {
  const name = localName(element);
  const input = element as HTMLInputElement;
  const state: string[] = [];
  const nativeToggle = name === "input" && (input.type === "checkbox" || input.type === "radio");
  const checked = nativeToggle ? nativeChecked(input) : attribute(element, "aria-checked");
  if (checked === "true") state.push("checked");
  else if (checked === "mixed") state.push("mixed");
  const details = name === "summary" ? (parentNode(element) as HTMLDetailsElement) : null;
  const expanded = details ? String(details.open) : attribute(element, "aria-expanded");
  if (expanded === "true") state.push("expanded");
  else if (expanded === "false") state.push("collapsed");
  if (!matches(element, ANY_FLAG)) return state;
  for (const [word, selector] of FLAGS) if (matches(element, selector)) state.push(word);
  return state;
}

/** A switch that cancels its own click keeps its state in the attribute, and its input falls behind. */
export const nativeChecked = (input: HTMLInputElement) =>
  (explicitRole(input) === "switch" && attribute(input, "aria-checked")) ||
  (input.indeterminate && input.type === "checkbox" ? "mixed" : String(input.checked));

const FLAGS = [
  ["selected", "[aria-selected=true]"],
  ["pressed", "[aria-pressed=true]"],
  ["current", "[aria-current]:not([aria-current=false],[aria-current=''])"],
  ["multiline", "textarea:not([role=combobox],[aria-multiline=false]),[aria-multiline=true]"],
  ["required", ":required,[aria-required=true]"],
  ["readonly", "input[readonly],textarea[readonly],[aria-readonly=true]"],
  ["invalid", "[aria-invalid=true],:user-invalid"],
  ["multiple", "select[multiple],input[type=file][multiple]"],
] as const;
const ANY_FLAG = FLAGS.map(([, selector]) => selector).join(",");
