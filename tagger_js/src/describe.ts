// A control as plain data.
import type { Control } from "./control";
import { attribute, attributeNames, localName, squeeze } from "./dom";
import { hrefAttribute, isField } from "./interactable";
import { clean, hintFor, type Names } from "./names";
import type { Link } from "./replica";
import { isSecret, optionsOf, roleOf, shownValue, stateOf, takesText } from "./roles";
import { drawable } from "./text";
import type { Visit } from "./visit";
import type { WireControl } from "./wire";

const LONGEST_ATTRIBUTE = 200;
const LONGEST_NAME = 300;
const DATE_FORMATS: Record<string, string> = {
  date: "YYYY-MM-DD",
  time: "HH:MM",
  month: "YYYY-MM",
  week: "YYYY-Www",
  "datetime-local": "YYYY-MM-DDTHH:MM",
};

type Description = Omit<WireControl, "key" | "box" | "path" | "closed">;

/** `base` is the address against which the document's links are resolved. */
export function describe(control: Control, names: Names, base: string): Description {
  const { subject, element, reason, visit } = control;
  const text = squeeze(control.text);
  const link = reason === "native" && visit.name === "a" ? linkOf(visit, base) : null;
  const html = link?.html ?? openingTag(element, attributeNames(element));
  if (reason === "text") {
    return { symbol: "", role: "text", name: text, text, html, reason, textNodeIndex: control.textNodeIndex };
  }
  if (link && !link.hasAria && isPlainLink(control)) {
    return {
      symbol: "@",
      role: "link",
      name: text.slice(0, LONGEST_NAME),
      text,
      href: link.address,
      html,
      reason,
    };
  }
  const role = roleOf(subject);
  const state = stateOf(subject);
  if (control.disabled) state.push("disabled");
  const value = reason === "editable" ? undefined : shownValue(subject);
  const placeholder = placeholderOf(subject);
  const isPicker = role === "combobox" && state.includes("readonly");
  const symbol = takesText(subject) && !isPicker ? "#" : role === "link" ? "@" : "$";
  return {
    symbol,
    role,
    name: nameOf(control, text, names, !!(value || placeholder) || control.followsText).slice(0, LONGEST_NAME),
    text,
    labelled: control.labelled || undefined,
    value: value && drawable(value),
    placeholder,
    state: state.length ? state : undefined,
    href: addressOf(subject),
    options: optionsOf(subject)?.map(drawable),
    html,
    reason,
  };
}

function linkOf({ element, replica: { attributes } }: Visit, base: string): Link {
  if (attributes.link?.base !== base) {
    const names = attributeNames(element);
    const hasAria = names.some((name) => name.startsWith("aria-"));
    attributes.link = { html: openingTag(element, names), address: addressOf(element), base, hasAria };
  }
  return attributes.link;
}

/** Most controls are links with words and nothing more to ask about. */
function isPlainLink({ visit, element, text, disabled }: Control): boolean {
  if (disabled || visit.role !== null || !/\p{L}/u.test(text)) return false;
  return !visit.mayBeEdited || !(element as HTMLElement).isContentEditable;
}

function nameOf({ subject, element, reason }: Control, text: string, names: Names, explained: boolean): string {
  const given = names.given(subject);
  if (given) return given;
  if (reason === "editable") return clean(attribute(subject, "title"));
  if (/\p{L}/u.test(text)) return text;
  if (text) return clean(attribute(subject, "title")) || text;
  if (!isField(localName(subject))) return names.implied(element) || hintFor(element);
  const implied = clean(attribute(subject, "alt") ?? attribute(subject, "title"));
  if (roleOf(subject) === "button") return implied || hintFor(element);
  return implied || (explained || /checkbox|radio/.test(roleOf(subject)) ? "" : hintFor(element));
}

function placeholderOf(element: Element): string | undefined {
  if (!takesText(element)) return undefined;
  const format = localName(element) === "input" ? DATE_FORMATS[(element as HTMLInputElement).type] : undefined;
  const written = ["placeholder", "aria-placeholder", "data-placeholder"].map((name) => attribute(element, name));
  return format ?? (clean(written.find(Boolean)) || undefined);
}

export function addressOf(element: Element): string | undefined {
  const name = localName(element);
  const written = name === "a" || name === "area" ? hrefAttribute(element) : null;
  if (written === null) return undefined;
  const { href } = element as HTMLAnchorElement;
  if (typeof href === "string") return href;
  return URL.canParse(written, element.baseURI) ? new URL(written, element.baseURI).href : written;
}

function openingTag(element: Element, attributes: string[]): string {
  // Frameworks copy a field's value into attributes of any name, so a secret field shows only harmless ones.
  const secret = isSecret(element);
  let html = `<${localName(element)}`;
  for (const name of attributes) {
    if (secret && !/^(type|id|name|class|placeholder|autocomplete|aria-label)$/.test(name)) continue;
    const value = (attribute(element, name) ?? "").slice(0, LONGEST_ATTRIBUTE);
    html += ` ${name}="${/[&"]/.test(value) ? value.replaceAll("&", "&amp;").replaceAll('"', "&quot;") : value}"`;
  }
  return `${html}>`;
}
