// What a control is called.

import { iconHint, markupHint, purposeHint, tooltipOf } from "../aria/hints";
import type { Names } from "../aria/names";
import { roleOf } from "../aria/roles";
import { clean } from "../dom/characters";
import { isField } from "../dom/kinds";
import { attribute, closest, localName, matches } from "../dom/nodes";
import type { WireControl } from "../wire";
import type { Control, Reason } from "./control";

const LONGEST_NAME = 300;

/** `explained` is set where a value, a placeholder or the words before it already tell what it is for. */
export function naming(
  control: Control,
  text: string,
  names: Names,
  explained: boolean,
): Pick<WireControl, "name" | "unnamed"> {
  const { element, subject } = control;
  const name = nameOf(control, text, names, explained);
  if (name !== null) return { name: name.slice(0, LONGEST_NAME) };
  // The look of a checkbox or a radio button is its state, unless it is a swatch or an icon.
  if (/checkbox|radio/.test(roleOf(subject)) && isField(localName(subject)))
    return { name: "", unnamed: subject === element ? undefined : {} };
  return { name: "", unnamed: { hint: iconHint(element), purpose: purposeHint(element), markup: markupHint(element) } };
}

/** Null where its looks and its markup must name it. What its author wrote comes before any guess. */
function nameOf({ subject, element, reason }: Control, text: string, names: Names, explained: boolean): string | null {
  const given = names.given(subject);
  if (given) return given;
  const isInput = isField(localName(subject));
  const title = () => clean(attribute(subject, "title") ?? attribute(element, "title"));
  if (localName(subject) === "canvas") return title() || "canvas";
  if (reason === "editor") return title() || "editor";
  if (reason === "editable") return title();
  if (reason === "hidden-field" && text) return title() || nameAround(element, names) || text;
  // A lone letter is an icon, as the B of bold is.
  const isIcon = !/\p{L}/u.test(text) || (/^\p{LC}$/u.test(text) && localName(subject) !== "a");
  if (text) return (isIcon && title()) || text;
  const written = isInput ? clean(attribute(subject, "alt")) || title() : names.implied(element);
  if (written) return written;
  if (isInput && explained && !/button|checkbox|radio/.test(roleOf(subject)))
    return reason === "hidden-field" ? nameAround(element, names) : "";
  return tooltipOf(element) || nameAround(element, names) || guessedName(element, reason);
}

/** That of the drop-down that a field lies in, or of a wrapper that holds nothing else. */
function nameAround(element: Element, names: Names): string {
  const parent = element.parentElement;
  const isOnlyChild = parent?.childNodes.length === 1 && matches(parent, "div:not([role]),span:not([role])");
  const around = (parent && closest(parent, "[role=combobox]")) ?? (isOnlyChild ? parent : null);
  if (!around || (!isOnlyChild && !isField(localName(element)))) return "";
  return names.given(around) || clean(attribute(around, "title"));
}

function guessedName(element: Element, reason: Reason): string | null {
  if (reason === "cross") return "remove";
  return reason === "cursor" && getComputedStyle(element).cursor.endsWith("resize") ? "resize" : null;
}
