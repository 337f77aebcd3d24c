// A control as plain data.

import type { Names } from "../aria/names";
import { endsOf, isSecret, optionsOf, roleOf, shownValue, stateOf, takesText } from "../aria/roles";
import { placeholderIn } from "../aria/secret-fields";
import { clean, drawable } from "../dom/characters";
import { hrefAttribute, isField } from "../dom/kinds";
import { attribute, attributeNames, localName, rootOf, squeeze } from "../dom/nodes";
import type { Toggles } from "../looks/toggles";
import type { WireControl } from "../wire";
import type { Control } from "./control";
import { naming } from "./naming";

const LONGEST_ATTRIBUTE = 200;
const DATE_FORMATS: Record<string, string> = {
  date: "YYYY-MM-DD",
  time: "HH:MM",
  month: "YYYY-MM",
  week: "YYYY-Www",
  "datetime-local": "YYYY-MM-DDTHH:MM",
};

const CHOSEN = new Set(["checked", "selected", "pressed", "current"]);

type Description = Omit<WireControl, "key" | "box" | "path" | "closed">;

/** `shown` are the states that its list, its row or its header gives it. */
export function describe(control: Control, names: Names, toggles: Toggles, shown?: string[]): Description {
  const { subject, element, reason } = control;
  const text = squeeze(control.text);
  const html = openingTag(element, attributeNames(element));
  if (reason === "backdrop") return { symbol: "$", role: "generic", name: "backdrop", text, html, reason };
  if (reason === "text") {
    return {
      symbol: "",
      role: "text",
      name: text,
      text,
      html,
      reason,
      state: shown,
      textNodeIndex: control.textNodeIndex,
    };
  }
  const spoken = roleOf(subject);
  const state = stateOf(subject);
  const mayToggle =
    spoken === "generic" ||
    (control.mayToggle && /^(link|button)$/.test(spoken) && !state.length && !isField(localName(subject)));
  const toggle = mayToggle && !control.inner.length && reason !== "hover" ? toggles.of(element) : null;
  const role =
    toggle && spoken === "generic"
      ? toggle.role
      : reason === "hidden-field" && spoken !== "slider"
        ? "combobox"
        : spoken;
  if (toggle?.isOn) state.push("checked");
  else if (toggle && role === spoken) state.push("unchecked");
  // A drop-down that looks chosen only has a choice.
  const isChosen = !!toggle || role === "combobox" || state.some((word) => CHOSEN.has(word));
  for (const word of shown ?? []) if (!(isChosen && CHOSEN.has(word))) state.push(word);
  if (control.disabled) state.push("disabled");
  if (reason === "hover") state.push("on hover");
  // A drop-down may have taken over the tag of the field that shows its value.
  const field =
    role === "combobox" ? control.inner.find((each) => each.reason === "hidden-field" && !each.placed) : null;
  const value = reason === "editable" ? undefined : (control.lines?.text ?? shownValue(field?.subject ?? subject));
  const placeholder = placeholderOf(subject);
  const isPicker = role === "combobox" && state.includes("readonly");
  // It is the field that is read-only, and the choice can be changed.
  if (isPicker) state.splice(state.indexOf("readonly"), 1);
  const symbol = takesText(subject) && !isPicker ? "#" : role === "link" ? "@" : "$";
  if (symbol === "#" && rootOf(subject).activeElement === subject) state.push("focused");
  return {
    symbol,
    role,
    ...(toggle && !text
      ? { name: names.given(subject) || names.implied(element) }
      : naming(control, text, names, !!(value || placeholder) || control.followsText || reason === "hidden-field")),
    text,
    labelled: control.labelled || undefined,
    value: value && drawable(value),
    placeholder,
    state: state.length ? state : undefined,
    href: linkTarget(subject),
    options: optionsOf(subject)?.map(drawable),
    range: role === "slider" ? endsOf(subject) : undefined,
    html,
    reason,
    undrawnLines: control.lines?.undrawn || undefined,
  };
}

function placeholderOf(element: Element): string | undefined {
  if (!takesText(element)) return undefined;
  const format = localName(element) === "input" ? DATE_FORMATS[(element as HTMLInputElement).type] : undefined;
  const written = ["placeholder", "aria-placeholder", "data-placeholder"].map((name) => attribute(element, name));
  return format ?? (clean(written.find(Boolean)) || undefined);
}

export function linkTarget(element: Element): string | undefined {
  const name = localName(element);
  const written = name === "a" || name === "area" ? hrefAttribute(element) : null;
  if (written === null) return undefined;
  const { href } = element as HTMLAnchorElement;
  if (typeof href === "string") return href;
  return URL.canParse(written, element.baseURI) ? new URL(written, element.baseURI).href : written;
}

function openingTag(element: Element, attributes: string[]): string {
  // Frameworks copy a field's value into attributes of any name, so a secret field shows only harmless ones.
  const secret = isSecret(element) || (isField(localName(element)) && !!placeholderIn(element));
  let html = `<${localName(element)}`;
  for (const name of attributes) {
    if (secret && !/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.test(name)) continue;
    const value = (attribute(element, name) ?? "").slice(0, LONGEST_ATTRIBUTE);
    html += ` ${name}="${/[&"]/.test(value) ? value.replaceAll("&", "&amp;").replaceAll('"', "&quot;") : value}"`;
  }
  return `${html}>`;
}
