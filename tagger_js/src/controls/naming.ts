// What a control is called.

import { iconHint, markupHint, purposeHint, tooltipOf } from "../aria/hints";
import type { Names } from "../aria/names";
import { roleOf } from "../aria/roles";
import { clean } from "../dom/characters";
import { isField } from "../dom/kinds";
import { attribute, localName } from "../dom/nodes";
import type { WireControl } from "../wire";
import type { Control } from "./control";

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

/** Null where its looks and its markup must name it. */
function nameOf({ subject, element, reason }: Control, text: string, names: Names, explained: boolean): string | null {
  const given = names.given(subject);
  if (given) return given;
  if (reason === "cross" && !text) return "remove";
  if (reason === "cursor" && !text && getComputedStyle(element).cursor.endsWith("resize")) return "resize";
  if (localName(subject) === "canvas") return clean(attribute(subject, "title")) || "canvas";
  if (reason === "editor") return "editor";
  if (reason === "editable") return clean(attribute(subject, "title"));
  if (/\p{L}/u.test(text)) return text;
  if (text) return clean(attribute(subject, "title")) || text;
  if (!isField(localName(subject))) return names.implied(element) || tooltipOf(element) || null;
  const implied = clean(attribute(subject, "alt") ?? attribute(subject, "title"));
  return implied || (explained && !/button|checkbox|radio/.test(roleOf(subject)) ? "" : tooltipOf(element) || null);
}
