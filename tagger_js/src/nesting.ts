// One tag for one thing to do: which of several candidates for the same action keeps the tag.
import type { Control } from "./control";
import { area, height, type Rect } from "./geometry";
import { takesText } from "./roles";

/** A listener on anything taller that holds controls is taken to be delegated, not a row's own. */
const TALLEST_ROW_PX = 130;
/** A listener on more of the viewport than this belongs to the page as a whole. */
const LARGEST_TARGET_SHARE = 0.4;
/** How many controls apart a picture and a title that link to one address can be. */
const TWIN_LINK_DISTANCE = 4;

/** Decides, once its content has been walked, whether a control stays. It may displace the one inside it. */
export function survivesNesting(control: Control, viewport: Rect): boolean {
  if (!control.inner.length && control.reason !== "listener") return true;
  const inner = control.inner.filter((each) => each.placed);
  const ownText = /[\p{L}\p{N}]/u.test(control.text);
  const only = inner.length === 1 ? inner[0] : undefined;
  if (control.reason === "label" || control.reason === "editable") return true;
  if (only && !ownText && outranks(control, only)) {
    control.drop();
    control.takeOver(only);
    return true;
  }
  if (control.pictured && only && !only.weak && only.visit.name !== "a" && !fills(only, control)) return true;
  if (inner.length && !ownText && (control.weak || control.reason === "role" || only)) {
    return control.reason === "native" && !fills(only as Control, control);
  }
  if (control.reason === "role" && only && takesText(only.subject) && control.visit.role === "combobox") return false;
  if (control.reason === "cursor") return !inner.length || area(control.box) < 0.9 * area(viewport);
  if (control.reason === "toggle" || control.reason === "focusable") return !inner.length;
  if (control.reason !== "listener") return true;
  if (inner.length) return isRowWithButtons(control, inner);
  return control.visit.name === "canvas" || area(control.box) <= LARGEST_TARGET_SHARE * area(viewport);
}

function isRowWithButtons({ box, content }: Control, inner: Control[]): boolean {
  const isBeside = (each: Control) => !!content && each.box.top < content.bottom && content.top < each.box.bottom;
  return height(box) <= TALLEST_ROW_PX && inner.length <= 8 && inner.some(isBeside);
}

function outranks(outer: Control, inner: Control): boolean {
  if (inner.weak) return !outer.weak;
  return outer.reason === "native" && !takesText(inner.subject) && fills(inner, outer) && inner.reason === "role";
}

function fills(inner: Control, outer: Control): boolean {
  return area(outer.box) <= 4 * area(inner.box);
}

/** Of an input and its labels, the input keeps the tag if it shows, and else the most telling label does. */
export function preferInputsOrLabels(controls: readonly Control[]): void {
  const labels = new Map<Element, Control[]>();
  for (const control of controls) {
    if (control.reason !== "label" || !control.placed) continue;
    labels.set(control.subject, [...(labels.get(control.subject) ?? []), control]);
  }
  for (const input of controls) {
    const own = input.reason === "native" && input.placed ? labels.get(input.element) : undefined;
    if (!own) continue;
    const labelServes = own.some((label) => label.usable);
    if (input.transparent ? labelServes || !input.usable : labelServes && !input.usable) input.drop();
    else {
      for (const label of own) label.drop();
      labels.delete(input.element);
    }
  }
  for (const own of labels.values()) {
    const usable = own.filter((label) => label.usable);
    const best = usable.find((label) => label.text) ?? usable[0] ?? own[0];
    for (const label of own) if (label !== best) label.drop();
  }
}

/** Drops a link without text where a neighbour with text goes to the same address. */
export function dropTwinLinks(controls: readonly Control[]): void {
  const links = controls.filter((control) => control.usable && control.placed);
  const addressOf = ({ element, visit }: Control) => (visit.name === "a" ? (element as HTMLAnchorElement).href : "");
  links.forEach((link, index) => {
    const address = link.text ? "" : addressOf(link);
    if (typeof address !== "string" || !/^https?:[^#]*$/.test(address)) return;
    const near = links.slice(Math.max(0, index - TWIN_LINK_DISTANCE), index + TWIN_LINK_DISTANCE + 1);
    const isButton = link.visit.role !== null && link.visit.role !== "link" && link.visit.role !== "presentation";
    if (!isButton && near.some((other) => /\p{L}/u.test(other.text) && addressOf(other) === address)) link.drop();
  });
}
